"""Tells whether a text that /pokemon or /weak can read is meant for them."""

from enum import Enum, auto
from typing import Any

from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.matchup import Form
from bot.commands.pokemon.grammar.roles import ATTACKER, DEFENDER, Joint, Open, Topic
from bot.commands.pokemon.interpret.signs import When, judged, signs_in
from bot.commands.pokemon.questions.matchups import Verb
from bot.reading import Fit, Reading, Role
from solvers.pokemon.calculator.matchups import touches_multipliers
from solvers.pokemon.reference.purposes import is_status
from solvers.pokemon.terms import Rules


class _Sign(Enum):
    ONE_TYPE = auto()
    TWO_TYPES = auto()
    MORE_TYPES = auto()
    HIT = auto()  # a move that does damage, on a species
    SHIELDED = auto()  # a species whose ability or item changes how it takes a type
    DESCRIBED = auto()  # a species with any trait
    ONE_FAMILY = auto()  # two species of it


ASKING: set[Role[Any]] = {roles.CUE, roles.TOPIC, roles.VERB, roles.CONDITION, roles.EXACTLY}
_FIELD = {roles.EFFECTS, roles.WEATHER, roles.TERRAIN}
_NUMBERS = {roles.INVESTMENTS, roles.KNOWN_STAT, roles.LEVEL, roles.STAGE, roles.NATURE}
_TALK = {roles.STORY, roles.OPEN_QUESTION, Joint.CLAUSE, Joint.COMMA, *_NUMBERS}
_DIVIDERS = {Joint.ON, Joint.ONTO, Joint.AGAINST, *roles.VERSUS_JOINTS}
_LIKE_A_FOE = {roles.TRAINER, roles.TERA, Rules.INVERSE, _Sign.SHIELDED, _Sign.TWO_TYPES}
_A_FOES = {roles.TRAINER, roles.RAID, Joint.THEIRS}
_USER = ATTACKER, roles.SPECIES

_OF_A_DEFENDER = (
    # A Yes or No beside the weather is about the weather, as in `will hail kill Mew`.
    When(Fit.DOUBTFUL, _FIELD, Joint.CLAUSE, unless={roles.OPEN_QUESTION}),
    When(Fit.PLAUSIBLE, _FIELD, ASKING),
    When(Fit.DOUBTFUL, {*_FIELD, _Sign.MORE_TYPES}),
    # `What should I use for Mew` may be about the player's own.
    When(Fit.DOUBTFUL, Topic.CHOICE, roles.SPECIES, unless={roles.CUE, *_A_FOES}),
    When(Fit.CLEAR, ASKING),
    When(Fit.PLAUSIBLE, roles.RAID),
    When(Fit.PLAUSIBLE, Joint.THEIRS, roles.STORY),
    When(Fit.PLAUSIBLE, _LIKE_A_FOE, unless=_TALK),
)
_OF_THE_REST = (
    When(Fit.CLEAR, {Form.FACING, Form.RECORD}),
    # What a trained Pokémon "hits" is a stat, and several attacks may be for /coverage.
    When(Fit.DOUBTFUL, Form.ATTACK_ALONE, {roles.INVESTMENTS, roles.NATURE}),
    When(Fit.PLAUSIBLE, Form.ATTACK_ALONE, roles.CHOICE),
    When(Fit.CLEAR, Form.ATTACK_ALONE),
    # Several Pokémon with no attack and no question are a team.
    When(Fit.CLEAR, roles.MEMBER, roles.OPEN_QUESTION, unless={ATTACKER}),
    When(Fit.DOUBTFUL, roles.MEMBER, unless={ATTACKER, *ASKING}),
    # Numbers, or a user and no word about types, make a hit a question for /damage.
    When(Fit.DOUBTFUL, _Sign.HIT, _USER, {Open.AMOUNT, Verb.TAKES, *_NUMBERS}),
    When(Fit.DOUBTFUL, _Sign.HIT, _USER, unless=ASKING),
    When(Fit.PLAUSIBLE, _Sign.HIT, _NUMBERS),
    When(Fit.CLEAR, ASKING, {DEFENDER, roles.MEMBER, *_FIELD}),
    # Two types side by side are likelier a typing.
    When(Fit.DOUBTFUL, roles.ATTACK_TYPE, _Sign.ONE_TYPE, unless=ASKING | _DIVIDERS),
    When(Fit.PLAUSIBLE, {*ASKING, roles.MEMBER, roles.TYPING, (DEFENDER, roles.SPECIES)}),
    When(Fit.PLAUSIBLE, _DIVIDERS, unless={roles.STAGE}),
)
# Nothing in these speaks of a fight: `is Mew in Violet`, `shiny Mew`, `Eevee into Espeon` and
# `is there a Bug Dragon`.
_FOR_THE_DEX = (
    When(True, Form.DEFENDER_ALONE, Fit.DOUBTFUL, {Joint.ON, *ASKING, *_TALK}),
    When(True, Form.DEFENDER_ALONE, Fit.DOUBTFUL, _Sign.DESCRIBED, unless={roles.RULES}),
    When(True, Form.TWO_POKEMON, _Sign.ONE_FAMILY, Joint.INTO, unless=ASKING),
    When(True, Form.ATTACK_FIRST, {Joint.CLAUSE, Joint.MINE}, unless=ASKING | _DIVIDERS),
)


def judge(reading: Reading) -> tuple[Fit, bool]:
    """The fit, and whether /pokemon should leave the text to /dex."""
    signs = _signs(reading)
    rules = _OF_A_DEFENDER if reading.form is Form.DEFENDER_ALONE else _OF_THE_REST
    fit = judged(signs, rules, Fit.DOUBTFUL)
    return fit, judged({fit, *signs}, _FOR_THE_DEX, False)


def _signs(reading: Reading) -> set[object]:
    types, species = len(reading.peek(roles.TYPING)), reading.peek(roles.SPECIES)
    uses, defence = reading.peek(roles.MOVE), reading.side(DEFENDER)
    held = reading.peek(roles.ABILITY, roles.ITEM)
    own = {
        _Sign.ONE_TYPE: types == 1,
        _Sign.TWO_TYPES: types == 2,
        _Sign.MORE_TYPES: types > 2,
        _Sign.HIT: uses and not is_status(uses[0]) and defence.has(roles.SPECIES),
        _Sign.SHIELDED: species and held and touches_multipliers(*held),
        _Sign.DESCRIBED: species and len(defence.found) > 1,
        _Sign.ONE_FAMILY: len({each.family for each in species}) < len(species),
    }
    return signs_in(reading, own)
