"""The ways of asking /pokemon and /weak."""

from enum import Enum, auto

from bot.commands.pokemon.grammar import chatter, one_sided, parts, roles, setting, sides, verbs
from bot.commands.pokemon.grammar.chatter import DENIAL, OPENING_DENIAL, cue, flag, joint, link
from bot.commands.pokemon.grammar.one_sided import ASKS_FOR_HELP, SAID_TYPE, WHICH
from bot.commands.pokemon.grammar.roles import ATTACKER, DEFENDER, VERB, Joint, Open
from bot.commands.pokemon.grammar.sides import LISTS
from bot.commands.pokemon.questions.matchups import Verb
from bot.reading import Grammar, group, many, one_of, optional, pattern, phrases, sequence, some
from solvers.pokemon.reference.purposes import ABILITIES_USED_ON_A_FOE
from solvers.pokemon.terms import Condition


class Form(Enum):
    """In the order in which they are tried. The first three have a word that is also a name."""

    FACING = auto()  # I'm fighting a Gengar
    INFLICTING = auto()  # can you poison a Steel type
    SUPPOSING = auto()  # can I hit a Pidgey with Dig, where the Pidgey is not digging
    ATTACK_FIRST = auto()  # does Earthquake hit Rotom-Wash
    ATTACK_ALONE = auto()  # what is Fire good against
    DEFENDER_FIRST = auto()  # is Gengar immune to Ground
    SUFFERING = auto()  # can Steel be poisoned
    DEFENDER_ALONE = auto()  # what beats Fairy
    MOVE_LAST = auto()  # does Flamigo hit Gengar with Close Combat
    TWO_POKEMON = auto()  # Charizard vs Blastoise
    SCENE_FIRST = auto()  # Corviknight has an Iron Ball, does Earthquake hit
    SEVERAL_ATTACKS = auto()  # Rock Slide or Ice Punch on Gyarados
    SEVERAL_DEFENDERS = auto()  # does Dragon hit Fairy or Steel
    RECORD = auto()  # which typing has the fewest weaknesses
    ABILITY = auto()  # does Intimidate work on Dragonite


_ASKING = joint(Joint.CLAUSE, "does, do, did, is, are, was, can, could, will, would, should")
_CAN_I = phrases(VERB, {Verb.HITS: "can (i|you|u|we|), could"})
_INFLICT = sides.conditions("inflicting")
_ONE_TYPING, _OTHER_TYPING = group(ATTACKER, parts.TYPING), group(DEFENDER, parts.TYPING)
_FIGHTING = one_of("i'm fighting, am fighting", pattern(None, r"\Afighting\s(?:an?|against)\b"))

# What may follow the last name. A second verdict, after `or`, makes the question an open one.
_CLOSING = many(
    LISTS["closing"],
    phrases(VERB, {Verb.WEAK: "a lot, lots, hard, much, badly, extra, more"}),
    sequence(
        phrases(roles.OPEN_QUESTION, {Open.OTHER: "or (just|only|), and how hard"}),
        optional("just, only"),
        one_of(
            verbs.VERDICT, verbs.TAKES, "zero, nothing, normal, half, immune, resistant, resisted"
        ),
    ),
    sequence(LISTS["because"], some(SAID_TYPE)),
    flag(roles.DENIAL, "wrong, lying, mistaken"),
)
_AFTERTHOUGHT = optional(link("if, when, while, but, with"), some(parts.DEFENDERS_TRAIT))
_LAST_WORD = sequence(
    _CLOSING, many(sequence(optional("for"), verbs.VERDICT)), _CLOSING, _AFTERTHOUGHT
)

_FACING = one_of(
    sequence(_FIGHTING, one_sided.DEFENDER_ALONE),
    sequence(sides.USER, LISTS["meeting"], sides.TARGET, ASKS_FOR_HELP),
)
_ASLEEP = phrases(roles.CONDITION, {Condition.SLEEP: "to sleep, asleep"})
_INFLICTING = sequence(
    one_of(_ASKING, OPENING_DENIAL),
    one_of("you, u, i, we", sides.USER_OR_ABILITY, sides.ATTACK),
    optional(DENIAL),
    one_of(
        sequence(optional("get, land"), _INFLICT, optional(LISTS["onto"]), sides.ANY_TARGET),
        sequence("put", sides.ANY_TARGET, _ASLEEP),
    ),
    optional("with, using", one_of(sides.ATTACK, sides.USER_OR_ABILITY)),
)
_SUPPOSING = one_of(
    sequence(_INFLICT, sides.TARGET, "with, using", sides.ATTACK),
    sequence(_OTHER_TYPING, _ASKING, sides.ATTACK, verbs.VERDICT, _CLOSING),
    sequence(_CAN_I, phrases(VERB, {Verb.HITS: "hit, hurt"}), sides.TARGET, "with", sides.ATTACK),
    sequence(_CAN_I, sides.BARE_ATTACK, sides.TARGET, "with", sides.USER),
    sequence(cue(LISTS["worried"]), sides.ATTACK, "with, on, for", sides.TARGET),
)
_ATTACK_FIRST = sequence(
    optional(one_of(_CAN_I, OPENING_DENIAL, cue(LISTS["worth_using"]))),
    optional(group(DEFENDER, parts.LEFT_BY_A_MOVE), "then, and then, followed by"),
    one_of(
        sequence(sides.BARE_ATTACK, sides.TARGET),
        sequence(one_of(sides.ATTACK, sides.MOVE_THEN_USER), verbs.DOES, sides.ANY_TARGET),
    ),
    optional("from, used by", one_of(sides.USER, some(parts.ATTACKERS_TRAIT))),
    _LAST_WORD,
)
_ABILITY_AT_IT = group(ATTACKER, phrases(roles.ABILITY, {it: it for it in ABILITIES_USED_ON_A_FOE}))
_IS_HIT = sequence(verbs.TAKES, one_of(sides.ATTACK, _ABILITY_AT_IT), _CLOSING, _AFTERTHOUGHT)
_A_WEAKNESS = sequence(optional(verbs.DEGREE), group(ATTACKER, sides.MOVE), verbs.listed("having"))
# Whether it loses a weakness is an open question, since it may never have had it.
_HAS_OR_LOSES = one_of(
    "have, keep, keeps", phrases(roles.OPEN_QUESTION, {Open.OTHER: "lose, loses"})
)
_DEFENDER_FIRST = one_of(
    sequence(sides.TARGET, _HAS_OR_LOSES, _A_WEAKNESS, many(parts.DEFENDERS_TRAIT)),
    # With no defender, the field may stop the attack, as Gravity does Fly.
    sequence(optional(OPENING_DENIAL), optional(sides.ANY_TARGET), _IS_HIT),
    # With the move's user, this is a question for /damage.
    sequence(
        optional(cue(LISTS["safe_to_switch"])),
        sides.TARGET,
        LISTS["switching_into"],
        group(ATTACKER, sides.MOVE),
    ),
)
_HOLDING = optional(link("(if|when|while|) holding, with"), group(DEFENDER, parts.ITEM))
_WHAT_STAGE = phrases(roles.OPEN_QUESTION, {Open.AMOUNT: LISTS["what_stage"]})
_SUFFERING = one_of(
    sequence(optional(OPENING_DENIAL), sides.ANY_TARGET, verbs.SUFFERS, _HOLDING),
    sequence(sides.TARGET, optional("get, gets"), verbs.INTIMIDATED, _HOLDING, _WHAT_STAGE),
)
_MOVE_LAST = sequence(
    optional(OPENING_DENIAL),
    optional(sides.USER),
    verbs.DOES,
    sides.TARGET,
    LISTS["with_a_move"],
    sides.ATTACK,
    _LAST_WORD,
)
_VERSUS = joint(Joint.VERSUS, "vs, versus, against")
_SCENE_FIRST = sequence(
    sides.ANY_TARGET,
    one_of(
        sequence(one_of(_ASKING, _CAN_I, _VERSUS), sides.ATTACK, _LAST_WORD),
        sequence(sides.ATTACK, one_of(cue("multiplier, effectiveness"), verbs.VERDICT), _CLOSING),
        sequence(verbs.VERDICT, "with, using", sides.ATTACK),
        sequence(_CAN_I, _INFLICT),
    ),
)

_WHO_WINS, _BEATS = cue(LISTS["who_wins"]), cue(LISTS["one_type_beats"])
_STRONGER, _OR = cue("stronger, better"), joint(Joint.OR, "or")
_MEETS = one_of(
    parts.VERSUS,
    _OR,
    "on, do to, do against",
    sequence(verbs.VERDICT, many(verbs.ONTO)),
    cue("(good|bad) for"),
    sequence(_CAN_I, cue("beat, defeat, win against, take on")),
)
_OR_THE_REVERSE = one_of(LISTS["or_the_reverse"], sequence("or", SAID_TYPE, _BEATS, SAID_TYPE))
_TWO_POKEMON = one_of(
    sequence(
        optional(_WHO_WINS),
        group(ATTACKER, sides.POKEMON),
        _MEETS,
        sides.TARGET,
        optional(_WHO_WINS),
    ),
    sequence(OPENING_DENIAL, sides.USER, verbs.VERDICT, many(verbs.ONTO), sides.TARGET),
    sequence(cue("beat, defeat", LISTS["worried"]), sides.TARGET, "with, using", sides.USER),
    # These take only typings, since of two species `stronger` asks about their stats.
    sequence(_ONE_TYPING, _BEATS, _OTHER_TYPING, _OR_THE_REVERSE),
    sequence(many(WHICH, _STRONGER), _ONE_TYPING, _OR, _OTHER_TYPING, optional(_STRONGER)),
    sequence(_ONE_TYPING, phrases(VERB, {Verb.WEAK: "(stronger|better) than"}), _OTHER_TYPING),
)

_BETTER = many(cue(LISTS["better"]), "more, which one, for, move, type, pick, choose")
_AND_ALSO = cue("(and|) (what|how) about")
_SEVERAL_ATTACKS = one_of(
    sequence(_BETTER, sides.SEVERAL_ATTACKS, _BETTER, optional(verbs.DOES), sides.TARGET, _CLOSING),
    sequence(
        _BETTER,
        one_of(verbs.DOES, _FIGHTING),
        sides.TARGET,
        _BETTER,
        sides.SEVERAL_ATTACKS,
        _BETTER,
    ),
    sequence(sides.TARGET, verbs.TAKES, optional("both"), sides.SEVERAL_ATTACKS),
    sequence(sides.ONE_OF_THE_MOVES, verbs.DOES, sides.TARGET, _AND_ALSO, sides.ONE_OF_THE_MOVES),
)

_MEMBER, _FEWER = group(roles.MEMBER, sides.POKEMON), cue(LISTS["fewer_weaknesses"])
_ANY_OF_THEM = sequence(_MEMBER, some(sequence("or, and, ,", _MEMBER)))
_COMPARED = one_of(_ANY_OF_THEM, sequence(_MEMBER, "vs, versus", _MEMBER))
# With `or`, those after the first would be the player's own choices.
_ALL_OF_THEM = sequence(optional("both"), some(_MEMBER, ","), "and", _MEMBER, optional("both"))
_HARD = phrases(VERB, {Verb.WEAK: LISTS["hard"]})
_SEVERAL_DEFENDERS = one_of(
    sequence(sides.ATTACK, verbs.DOES, optional("both, either"), _ANY_OF_THEM),
    sequence(WHICH, one_sided.HITTING, _ALL_OF_THEM, optional(_HARD)),
    sequence(optional(WHICH), one_sided.BEATING, one_sided.HOW_TO_BEAT, _ALL_OF_THEM),
    sequence(WHICH, _ALL_OF_THEM, cue("weak (to|against)")),
    sequence(LISTS["they_have"], _ALL_OF_THEM, ASKS_FOR_HELP),
    sequence(optional(WHICH), _FEWER, _COMPARED),
    sequence(optional(WHICH), _COMPARED, optional(WHICH), _FEWER),
)

_FORMS = {
    Form.FACING: _FACING,
    Form.INFLICTING: _INFLICTING,
    Form.SUPPOSING: _SUPPOSING,
    Form.ATTACK_FIRST: _ATTACK_FIRST,
    Form.ATTACK_ALONE: one_sided.ATTACK_ALONE,
    Form.DEFENDER_FIRST: _DEFENDER_FIRST,
    Form.SUFFERING: _SUFFERING,
    Form.DEFENDER_ALONE: one_sided.DEFENDER_ALONE,
    Form.MOVE_LAST: _MOVE_LAST,
    Form.TWO_POKEMON: _TWO_POKEMON,
    Form.SCENE_FIRST: _SCENE_FIRST,
    Form.SEVERAL_ATTACKS: _SEVERAL_ATTACKS,
    Form.SEVERAL_DEFENDERS: _SEVERAL_DEFENDERS,
    Form.RECORD: one_sided.RECORD_HOLDER,
    Form.ABILITY: one_of(
        sequence(sides.USER_OR_ABILITY, verbs.DOES, sides.ANY_TARGET, _LAST_WORD),
        sequence(sides.ANY_TARGET, verbs.TAKES, sides.USER_OR_ABILITY),
    ),
}
_ANYWHERE = (
    setting.NOT_MODELLED,
    sequence("attacker, attacker ability", parts.ATTACKER_ABILITY),
    chatter.OPEN_QUESTION,
    chatter.aside(LISTS["what_happened"], LISTS["within_what_happened"]),
    chatter.TAG,
)


def _grammar(*forms: Form) -> Grammar:
    chosen = {form: _FORMS[form] for form in forms}
    return parts.battle_grammar(chosen, _ANYWHERE, ",", chatter.EVERYDAY, LISTS["filler"])


MATCHUP = _grammar(*Form)
# Without the forms that open with an attack, `Fire Flying` is a typing.
WEAK = _grammar(
    Form.FACING,
    Form.INFLICTING,
    Form.SUFFERING,
    Form.ATTACK_ALONE,
    Form.DEFENDER_ALONE,
    Form.DEFENDER_FIRST,
)
