"""The ways of asking /speed. The first racer stands as attacker, and its rival as defender."""

from enum import Enum, auto

from bot.commands.pokemon import names as known
from bot.commands.pokemon.grammar import advice, chatter, numbers, parts, roles, setting, word_lists
from bot.commands.pokemon.grammar.chatter import DENIAL, OPENING_DENIAL, as_named, cue, link
from bot.commands.pokemon.grammar.lists import EXPORT
from bot.commands.pokemon.grammar.parts import ATTACKERS_TRAIT
from bot.commands.pokemon.grammar.roles import ATTACKER, DEFENDER, MEMBER, Open
from bot.commands.pokemon.questions.battle import Stage
from bot.commands.pokemon.questions.calculations import Order
from bot.reading import (
    Piece,
    Role,
    any_order,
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
from bot.reading.lists import AND, whole_number
from bot.reading.tokens import key_of
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.terms import Condition, Stat, Volatile


class Form(Enum):
    """In the order in which they are tried."""

    EXPORT = auto()
    RACE = auto()  # does Gyarados outspeed Jolteon after a Dragon Dance
    RIVAL_FIRST = auto()  # how many EVs to outspeed Gholdengo with Garchomp
    RECORD = auto()  # is Electrode the fastest
    NUMBERS = auto()  # I have 87 Speed and they have 120, do I outspeed
    MARK = auto()  # how many EVs for Garchomp to hit 300
    RIVAL_ALONE = auto()  # what Speed do I need to outspeed Flutter Mane
    RACER_ALONE = auto()  # what does Garchomp outspeed
    LIST = auto()  # Mew, Muk, Onix
    STAT = auto()  # what Speed does Iron Bundle hit with Booster Energy
    NUMBER = auto()  # what is 150 Speed with Tailwind
    MOVES = auto()  # does Sucker Punch go before Aqua Jet


_WORDS = word_lists("speed")
_LISTS = _WORDS.table("lists")


def _listed_moves(role: Role[MoveUse], listed: str) -> Piece:
    regex = chatter.as_regex(_LISTS[listed])
    return pattern(role, regex, lambda found: known.moves().by_key[key_of(found[0])].value)


# A racer, with the traits that only a race has.
_WEBS = phrases(roles.STATE, {Volatile.STICKY_WEB: "(sticky|) (web|webs), webbed"})
_SLOWING = _listed_moves(roles.SETUP, "slowing")
_BOOSTS = {
    Stage(Stat.SPE, 1): "1, one",
    Stage(Stat.SPE, 2): "2, two",
    Stage(Stat.SPE, 3): "3, three",
}
_EXTREMES = {
    numbers.LEAST_SPEED: "min, minimum, minimal, how slow can",
    numbers.MOST_SPEED: "how fast can",
}
_EXTRA = one_of(
    sequence(optional(link("after, with, in, on, under")), _WEBS, optional("up")),
    sequence(link("after, with, at"), phrases(roles.STAGE, _BOOSTS), _LISTS["speed_boosts"]),
    phrases(roles.INVESTMENTS, _EXTREMES),
    # `has 70 Speed` is read off the summary screen, but for the usual EVs.
    pattern(
        roles.KNOWN_STAT,
        r"(?:has|had) (?!(?:248|252)\b)([1-9]\d\d?)"
        r"(?: speed\b(?! (?:[ei]vs?|invest))|(?= [,?.]| $))",
        lambda found: (Stat.SPE, int(found[1])),
    ),
    phrases(roles.STATUS, {Condition.PARALYSIS: "paralyze, paralyse, para"}),
    sequence(_SLOWING, "make, makes"),
    sequence(parts.SETUP_MOVE, optional("on")),
    sequence(names(roles.MOVE, known.moves_at_a_foe, advice.never), optional("from, by")),
    cue("speed, in speed, speed stat"),
)
_BASE_SPEED = pattern(
    roles.BASE_SPEED, r"base (?:speed (?:of )?)?(\d{1,3})(?:['’]?s)?(?: speed)?\b", whole_number
)
_NAMED = parts.a_species(parts.NAME_ONE, _EXTRA)

# Right after its user, a move may be in use, where `with Tailwind` is always in effect already.
_USER, _ANY_MOVE = sequence(parts.TRAITS, parts.SPECIES), parts.move(advice.never)
_IN_EFFECT = one_of(parts.TRAIT, _EXTRA, sequence(link("with"), setting.FIELD))
_USING_A_MOVE = sequence(_USER, one_of(_ANY_MOVE, _IN_EFFECT), parts.TRAITS)
_RACER = one_of(
    sequence(_USER, _listed_moves(roles.MOVE, "leaving_speed_alone"), parts.TRAITS),
    sequence(as_named(roles.ABILITY, "Prankster"), _USING_A_MOVE),
    _NAMED,
    any_order(_BASE_SPEED, parts.TRAIT, _EXTRA),
)
_FIRST, _SECOND = group(ATTACKER, _RACER), group(DEFENDER, _RACER)

# The words around the racers.
_SMALL_WORD = _LISTS["small_words"]
_TALK, _OWN_TRAITS = many(_SMALL_WORD), many(ATTACKERS_TRAIT)
_OPENING = many(_SMALL_WORD, sequence(some(ATTACKERS_TRAIT), _SMALL_WORD))
_RACES = phrases(roles.ORDER, _WORDS.members(Order))
_MOVE_GOES = phrases(roles.ORDER, {Order.FIRST: "(go|goes) before", Order.LAST: "(go|goes) after"})
_BEATS = one_of(_RACES, "beat, beats")  # `beat` is no order, since it may mean a whole battle
_VERSUS = one_of(parts.VERSUS, "or, than, compared (to|with)")
_BETWEEN = one_of(AND, sequence(_RACES, optional("both")), _VERSUS, "/, |")
# What lets the first one outspeed, by slowing, is done to its rival.
_SLOWS_THE_RIVAL = sequence(
    group(DEFENDER, one_of(_SLOWING, _WEBS)),
    "(make|let|help)(|s)",
    _FIRST,
    phrases(roles.ORDER, {Order.FIRST: _WORDS.members(Order)[Order.FIRST]}),
)
_WITH_THE_FIRST = sequence("with, on, for, as", _FIRST)
_IS_FASTER = one_of(_RACES, phrases(roles.ORDER, {Order.FIRST: "go first, move first, faster"}))
_TIE = phrases(roles.ORDER, {Order.TIE: "(speed|) tie (between|), tied, same speed"})

# Speed stats.
_UP_TO_999 = r"([1-9]\d\d?)"
_OWN_SPEED = pattern(roles.OWN_SPEED, rf"{_UP_TO_999} (?:speed|spe)\b", whole_number)
_WITH_OWN_SPEED = pattern(
    roles.OWN_SPEED, rf"(?:with|if i have) (?!252){_UP_TO_999} (?:speed|spe)\b", whole_number
)
_NUMBER = pattern(roles.OWN_SPEED, rf"{_UP_TO_999}(?: (?:speed|spe)\b)?(?! %)", whole_number)
_MARK = sequence(
    one_of(_RACES, phrases(roles.ORDER, {Order.TIE: "hit, hits, reach, reaches, (get|gets) to"})),
    pattern(roles.SPEED_MARK, rf"{_UP_TO_999}(?: (?:speed|spe))?", whole_number),
)
_AROUND_NUMBERS = many(_SMALL_WORD, _BEATS, _VERSUS, parts.TRAIT, _EXTRA)
_AROUND_A_NUMBER = many(_SMALL_WORD, parts.TRAIT)
_A_MOVE = group(MEMBER, _ANY_MOVE)
_PRIORITY = many(cue("(higher|more|) priority, bracket, brackets"), _SMALL_WORD)

_FORMS = {
    Form.EXPORT: EXPORT,
    Form.RACE: sequence(
        one_of(
            _SLOWS_THE_RIVAL,
            sequence(_TALK, group(ATTACKER, _USING_A_MOVE), _MOVE_GOES),
            sequence(_TALK, _FIRST, _TALK, one_of(_BEATS, _VERSUS)),
            sequence(optional(OPENING_DENIAL), _OPENING, _FIRST, _TALK, optional(DENIAL), _RACES),
        ),
        _SECOND,
        many(_SMALL_WORD, parts.DEFENDERS_TRAIT),
    ),
    Form.RIVAL_FIRST: one_of(
        sequence(_SECOND, many(",, base speed"), _LISTS["asking"], _FIRST, _IS_FASTER, _OWN_TRAITS),
        sequence(_TALK, _BEATS, _SECOND, _WITH_THE_FIRST),
    ),
    Form.RECORD: sequence(
        "is",
        _FIRST,
        phrases(roles.ORDER, {Order.FIRST: "fastest, quickest", Order.SLOWER: "slowest"}),
        many("one, ever, in the world, all, there is, all time"),
    ),
    Form.NUMBERS: sequence(_AROUND_NUMBERS, _NUMBER, _AROUND_NUMBERS, _NUMBER, _AROUND_NUMBERS),
    Form.MARK: sequence(
        _TALK,
        one_of(
            sequence(_FIRST, _TALK, _MARK),
            sequence(optional(cue("base, base speed")), _TALK, _MARK, optional(_WITH_THE_FIRST)),
        ),
        _OWN_TRAITS,
    ),
    Form.RIVAL_ALONE: one_of(
        sequence("(do|will|can|would) i", _RACES, _SECOND, _WITH_OWN_SPEED),
        sequence(
            many(_SMALL_WORD, cue("base speed"), _OWN_SPEED, ATTACKERS_TRAIT), _BEATS, _SECOND
        ),
    ),
    Form.RACER_ALONE: sequence(
        "what, who, which", _FIRST, cue("outspeed, outrun, faster than"), _OWN_TRAITS
    ),
    Form.LIST: sequence(
        many(_SMALL_WORD, _TIE, sequence(numbers.LEVEL, _SMALL_WORD)),
        some(group(MEMBER, _NAMED), _BETWEEN),
        many(_SMALL_WORD, _TIE),
    ),
    Form.STAT: sequence(_OPENING, _FIRST, many(_SMALL_WORD, ATTACKERS_TRAIT)),
    Form.NUMBER: sequence(_AROUND_A_NUMBER, _OWN_SPEED, _AROUND_A_NUMBER),
    Form.MOVES: sequence(
        _PRIORITY, _A_MOVE, some(sequence(_PRIORITY, _BETWEEN, _A_MOVE)), _PRIORITY
    ),
}
_FEWEST_EVS = pattern(
    roles.FEWEST_EVS,
    rf"{numbers.HOW_MANY} (?:(?:speed|spe) )?(?:evs?|investment|(?:stat )?points|sps)\b"
    r"|(?:how much|what) speed(?=.*\b(?:needs?|to)\b)|how fast(?=.*\bneeds?\b)"
    r"|(?:(?:speed|spe) )?(?:evs|investment)\s (?:needed|to|for)\b",
    bool,
)
_ANYWHERE = (
    phrases(roles.WHICH_FIRST, {True: _LISTS["which_first"], False: _LISTS["which_last"]}),
    phrases(roles.OPEN_QUESTION, {Open.OTHER: "why, how come, (by|) how much"}),
    cue(_LISTS["cues"]),
    parts.FOR_ALL,
    sequence("at", numbers.LEVEL),
    numbers.BARE_LEVEL,
    _FEWEST_EVS,
)
SPEED = parts.battle_grammar(_FORMS, _ANYWHERE, chatter.AROUND_A_CALCULATION, _LISTS["filler"])
