"""The ways of asking /damage, from a calculator's whole line to a casual sentence."""

from enum import Enum, auto

from bot.commands.pokemon import names as known
from bot.commands.pokemon.grammar import (
    advice,
    chatter,
    numbers,
    parts,
    results,
    roles,
    setting,
    word_lists,
)
from bot.commands.pokemon.grammar.chatter import DENIAL, cue, flag
from bot.commands.pokemon.grammar.lists import EXPORT
from bot.commands.pokemon.grammar.parts import TRAIT, TRAITS
from bot.commands.pokemon.grammar.roles import ATTACKER, DEFENDER, Open
from bot.language import N_
from bot.reading import (
    Piece,
    Role,
    expect,
    group,
    many,
    names,
    one_of,
    optional,
    pattern,
    phrases,
    sequence,
    some,
)
from bot.reading.lists import number, whole_number
from solvers.pokemon.terms import Volatile


class Form(Enum):
    """In the order in which they are tried."""

    EXPORT = auto()
    ATTACK_FIRST = auto()  # 252+ Atk Garchomp Earthquake vs. 252 HP / 0 Def Heatran
    MOVE_LAST = auto()  # does Garchomp KO Heatran with Earthquake
    DEFENDER_FIRST = auto()  # can Heatran survive Earthquake from Garchomp
    DEFENDER_LAST = auto()  # how much bulk to survive Garchomp's Earthquake with Heatran
    UNNAMED = auto()  # Eruption at half HP, Seismic Toss on 404 HP
    NO_MOVE = auto()  # it is read only so that the refusal can ask for the move
    REMARK = auto()  # a calculator's line, with talk after its verdict


NAME_THE_ATTACKER = N_("Name the attacker.")
NAME_THE_DEFENDER = N_("Name the defender, after `vs`.")
_WORDS = word_lists("damage")
_LISTS = _WORDS.table("lists")


def _numbered(role: Role[int], table: str) -> Piece:
    return phrases(role, {int(key): row for key, row in _WORDS.table(table).items()})


# The move.
_DETAIL = one_of(
    parts.MOVE_DETAIL,
    pattern(roles.DAMAGE_TAKEN, r"(\d{1,4}) (?:damage )?taken", whole_number),
    phrases(roles.GOES_FIRST, {True: _LISTS["going_first"], False: _LISTS["going_second"]}),
    sequence(_LISTS["after_hits"], number(roles.TIMES_HIT), "hit, hits, times"),
    sequence("(on|) turn", number(roles.TURN_IN_A_ROW)),
    sequence(optional("on"), _numbered(roles.TURN_IN_A_ROW, "ordinals"), "turn, hit, use"),
)
_MOVE_NAME = one_of(
    parts.move(advice.damaging_move),
    names(roles.MOVE, known.moves_by_initials),
    names(roles.MOVE, known.moves_at_a_foe, advice.never),  # these may be plurals
    sequence(
        names(roles.MOVE, known.max_and_z_moves, advice.never),
        optional("from, off, off of, based on, via"),
        names(roles.BASE_MOVE, known.moves, advice.never),
    ),
)
_MOVE = sequence(
    optional(flag(roles.Z_MOVE, "z, z move")),
    optional(number(roles.HITS), "hit, hits, hits of"),
    expect(_MOVE_NAME, N_("I don't know a move called {text}."), N_("Name the move.")),
    many(
        _DETAIL,
        parts.MOVE_TYPE,
        pattern(roles.HITS, r"[x×] (\d\d?)", whole_number),
        pattern(roles.TURNS, r"over ([2-5]) turns", whole_number),
    ),
)
_CHOICE = group(roles.CHOICE, _MOVE)
_CHOICES = sequence(_CHOICE, some(sequence("or, /, than", _CHOICE)), optional("better"))
_MOVES = one_of(_MOVE, _CHOICES)

# The two sides. A signature move needs no user.
_SPECIES = parts.a_species(NAME_THE_ATTACKER, parts.SETUP_MOVE)
_USER = group(ATTACKER, _SPECIES)
_ITS_USER = sequence(optional("from, by, off, off of, after, for"), _SPECIES, many(_DETAIL))
_ATTACK = group(
    ATTACKER,
    one_of(
        sequence(_SPECIES, _MOVES, many(TRAIT, parts.OWN_TERA, _DETAIL)),
        sequence(TRAITS, _MOVES, one_of(_ITS_USER, TRAITS)),
    ),
)
# With no word between the sides, what follows the move is the defender's.
_BARE_ATTACK = group(
    ATTACKER, one_of(sequence(_SPECIES, _MOVE), sequence(TRAITS, _MOVE, optional(_ITS_USER)))
)
# After a Pokémon with no EVs, `at 50` might as well be its HP.
_AT_A_LEVEL = sequence(some(numbers.INVESTMENT), parts.SPECIES, numbers.BARE_LEVEL)
_TARGET = group(DEFENDER, one_of(parts.a_species(NAME_THE_DEFENDER), _AT_A_LEVEL))
_UNNAMED_TARGET = group(DEFENDER, optional("on"), some(TRAIT), optional("target"))

# The words between them.
_BREAKABLE = chatter.as_regex(_LISTS["breakable"])
_KNOCKS_OUT = one_of(
    pattern(roles.KO_IN, rf"breaks?\b(?!.*s\s(?:{_BREAKABLE})\b)", lambda _found: 1),
    _numbered(roles.KO_IN, "knocking_out"),
    pattern(roles.KO_IN, r"([1-9]) (?:hkos?|hit ko)", whole_number),
)
_SO_MANY = phrases(roles.KO_IN, {1: "one, 1", 2: "two, 2", 3: "three, 3"})
_SURVIVES = sequence(
    flag(roles.SURVIVES, _LISTS["surviving"]), optional(_SO_MANY, optional("hit, hits"))
)
_SUFFERS = one_of(
    sequence(optional(DENIAL), _SURVIVES),
    cue(_LISTS["taking"]),
    _numbered(roles.KO_IN, "knocked_out_by"),
    sequence("in", parts.CRITICAL, phrases(roles.KO_IN, {1: "range (of|for)"})),
)
# The share in `does it do half` is the damage that is asked about, and not the attacker's HP.
_DOES_A_SHARE = pattern(
    roles.CUE, r"(?:do|does|deals?) (?:over|at least|(?:more|less) than|) (?:half|\d\d? %)", bool
)
_HITS = some(one_of(parts.VERSUS, _DOES_A_SHARE, _LISTS["dealing"]))
_KILLS = sequence(optional(one_of(DENIAL, "to")), _KNOCKS_OUT, optional(_HITS))
_STRIKES = one_of(_HITS, _KILLS)

_OPENING = many("to, for, on, from", chatter.OPENING_DENIAL)
_OUTCOME = one_of(_KNOCKS_OUT, _SURVIVES, phrases(roles.KO_IN, {1: "die, dies, dead, get ko'd"}))
_CLOSING = many(_OUTCOME, "to, on, do, does, deal", parts.DEFENDERS_TRAIT, group(ATTACKER, _DETAIL))
_RECOIL = sequence(
    cue("recoil (damage|)"), group(ATTACKER, _SPECIES, "(take|takes|get) (from|)", _MOVE), _HITS
)
_ATTACK_FIRST = sequence(
    _OPENING,
    optional(_KNOCKS_OUT),
    one_of(sequence(_ATTACK, _STRIKES), _BARE_ATTACK, _RECOIL),
    _TARGET,
)
_BEFORE_THE_MOVE = one_of(
    sequence(optional(_USER), _STRIKES, _TARGET, "with, w, using"),
    sequence(_STRIKES, _TARGET, ",, from"),
)
_FACES = one_of(
    sequence(_SUFFERS, optional("from")),
    "will, does, can, would",
    sequence(",", "is"),
    parts.VERSUS,
)
_IS_SENT_IN = sequence(
    one_of(_OPENING, some(parts.DEFENDERS_TRAIT)),
    flag(roles.SURVIVES, "switch, swap, bring, send, pivot, save, saves"),
    _TARGET,
    "into, in on, in against, from, against, vs",
)
_FORMS = {
    Form.EXPORT: EXPORT,
    Form.ATTACK_FIRST: sequence(
        _ATTACK_FIRST, one_of(results.RESULT, _CLOSING, sequence("from", _USER))
    ),
    Form.MOVE_LAST: sequence(_OPENING, _BEFORE_THE_MOVE, _ATTACK, _CLOSING),
    Form.DEFENDER_FIRST: sequence(
        one_of(sequence(_OPENING, _TARGET, _OPENING, _FACES), _IS_SENT_IN), _ATTACK, _CLOSING
    ),
    Form.DEFENDER_LAST: sequence(_OPENING, _SURVIVES, _ATTACK, "with, w, on, as, for", _TARGET),
    Form.UNNAMED: sequence(
        _OPENING,
        optional(many(parts.ATTACKERS_TRAIT), cue("boost, boosts, add to")),
        _ATTACK,
        many("to, do, does, deal"),
        optional(_STRIKES, _UNNAMED_TARGET),
        many(_OUTCOME, "to, at"),
    ),
    Form.NO_MOVE: one_of(
        sequence(_USER, _KILLS, _TARGET),
        sequence(_TARGET, _SURVIVES, optional("hit, hit from"), _USER),
    ),
    Form.REMARK: sequence(_ATTACK_FIRST, results.WITH_A_REMARK),
}
_FEWEST_EVS = pattern(
    roles.FEWEST_EVS,
    rf"{numbers.HOW_MANY}(?: (?:{numbers.ANY_STAT} )?(?:evs?|investment|spread|bulk)"
    rf"| (?!hp|health){numbers.ANY_STAT}(?= (?:to|for|on|do|does|is|needed)\b)"
    r"| hp(?=.*\bneed| to (?:live|survive|tank)))"
    rf"|(?:{numbers.ANY_STAT} )?(?:evs|investment|bulk|spread)\s (?:needed|to|for)"
    r"|how (?:bulky|tanky|fat|invested)",
    bool,
)
_ANYWHERE = (
    setting.NOT_MODELLED,
    flag(roles.SOME_TERRAIN, "(in|on|under|) (the|) terrain"),
    sequence(optional("on"), parts.CRITICAL),
    group(ATTACKER, phrases(roles.STATE, {Volatile.INTIMIDATED: _LISTS["intimidated"]})),
    group(DEFENDER, phrases(roles.ALLY, {"Friend Guard": "through friend guard"})),
    sequence("in", number(roles.USES), "hit, hits, shot, shots, turn, turns, go"),
    parts.FOR_ALL,
    phrases(roles.ASKS_POWER, {True: _LISTS["power"], False: _LISTS["strength"]}),
    flag(roles.SURELY, _LISTS["surely"]),
    _FEWEST_EVS,
    pattern(
        roles.OPEN_QUESTION, r"(?:number of )?(?:hits|turns|uses)(?= to\b)", lambda _: Open.AMOUNT
    ),
    chatter.OPEN_QUESTION,
    cue(_LISTS["cues"]),
)
DAMAGE = parts.battle_grammar(
    _FORMS, _ANYWHERE, ",", chatter.AROUND_A_CALCULATION, _LISTS["filler"]
)
