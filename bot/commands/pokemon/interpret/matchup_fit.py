"""Tells whether a text that /pokemon or /weak can read is meant for them."""

from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.matchup import Form
from bot.commands.pokemon.grammar.roles import ATTACKER, DEFENDER, Joint, Open, Topic
from bot.reading import Fit, Reading
from solvers.pokemon.calculator.matchups import touches_multipliers
from solvers.pokemon.reference import purposes
from solvers.pokemon.terms import Rules

ASKING = roles.CUE, roles.TOPIC, roles.VERB, roles.CONDITION, roles.EXACTLY
FIELD = roles.EFFECTS, roles.WEATHER, roles.TERRAIN
_NUMBERS = roles.INVESTMENTS, roles.KNOWN_STAT, roles.LEVEL, roles.STAGE, roles.NATURE
_DIVIDERS = {Joint.ON, Joint.ONTO, Joint.AGAINST, *roles.VERSUS_JOINTS}


def fit_of(reading: Reading) -> Fit:
    match reading.form:
        case Form.FACING | Form.RECORD:
            return Fit.CLEAR
        case Form.DEFENDER_ALONE:
            return _of_a_defender(reading)
        case Form.ATTACK_ALONE if reading.has(roles.INVESTMENTS, roles.NATURE):
            return Fit.DOUBTFUL  # what a trained Pokémon "hits" is a stat
        case Form.ATTACK_ALONE:
            return Fit.PLAUSIBLE if reading.each(roles.CHOICE) else Fit.CLEAR  # or for /coverage
        case Form.SEVERAL_DEFENDERS if not reading.side(ATTACKER).found:
            return Fit.CLEAR if reading.has(*ASKING, roles.OPEN_QUESTION) else Fit.DOUBTFUL
    return _of_two_sides(reading)


def _of_a_defender(reading: Reading) -> Fit:
    """It is meant if a word asks for it, and may be if the Pokémon is marked as a foe."""
    joints, types = reading.all(roles.JOINT), _count_types(reading)
    if reading.has(*FIELD):  # a Yes or No would be about the field, as in `will hail kill Mew`
        is_open = reading.has(roles.OPEN_QUESTION) or Joint.CLAUSE not in joints
        return Fit.PLAUSIBLE if reading.has(*ASKING) and is_open else Fit.DOUBTFUL
    is_theirs = reading.has(roles.RAID) or Joint.THEIRS in joints
    if types > 2 or (_may_be_the_players(reading) and not is_theirs):
        return Fit.DOUBTFUL
    if reading.has(*ASKING):
        return Fit.CLEAR
    if reading.has(roles.RAID) or (is_theirs and reading.has(roles.STORY)):
        return Fit.PLAUSIBLE
    is_inverse = any(item.value is Rules.INVERSE for item in reading.found)
    is_marked = reading.has(roles.TRAINER, roles.TERA) or is_inverse or _is_shielded(reading)
    return Fit.PLAUSIBLE if (is_marked or types == 2) and not _says_more(reading) else Fit.DOUBTFUL


def _of_two_sides(reading: Reading) -> Fit:
    attack, defence, is_asked = (
        reading.side(ATTACKER),
        reading.outside(ATTACKER),
        reading.has(*ASKING),
    )
    uses = [item.value for item in attack.found if item.role is roles.MOVE]
    if uses and not purposes.is_status(uses[0]) and defence.has(roles.SPECIES):
        # Numbers, or a user and no word about types, make it a question for /damage.
        wants_damage = Open.AMOUNT in reading.all(roles.OPEN_QUESTION) or not is_asked
        if attack.has(roles.SPECIES) and (wants_damage or reading.has(*_NUMBERS)):
            return Fit.DOUBTFUL
        if reading.has(*_NUMBERS):
            return Fit.PLAUSIBLE
    if is_asked:
        return (
            Fit.CLEAR
            if any(it.groups for it in defence.found) or reading.has(*FIELD)
            else Fit.PLAUSIBLE
        )
    if _is_divided(reading):
        is_a_matchup = defence.has(roles.SPECIES, roles.TYPING) or not reading.has(roles.STAGE)
    else:  # two types side by side are likelier a typing
        is_a_typing = attack.has(roles.ATTACK_TYPE) and _count_types(defence) == 1
        is_a_matchup = defence.has(roles.SPECIES, roles.TYPING) and not is_a_typing
    return Fit.PLAUSIBLE if is_a_matchup else Fit.DOUBTFUL


def is_for_the_dex(reading: Reading) -> bool:
    """Whether nothing speaks of a fight: `shiny Mew`, `is there a Bug Dragon`."""
    joints = reading.all(roles.JOINT)
    if reading.form is Form.DEFENDER_ALONE and reading.fit is Fit.DOUBTFUL:
        has_traits = reading.has(roles.SPECIES) and len(reading.side(DEFENDER).found) > 1
        return (
            reading.has(*ASKING, roles.STORY)
            or _says_more(reading)
            or (has_traits and not reading.has(roles.RULES))
        )
    if reading.has(*ASKING):
        return False
    if reading.form is Form.TWO_POKEMON:
        families = [species.family for species in reading.all(roles.SPECIES)]
        return Joint.INTO in joints and len(families) > len(set(families))
    is_a_sentence = Joint.CLAUSE in joints or Joint.MINE in joints
    return reading.form is Form.ATTACK_FIRST and is_a_sentence and not _is_divided(reading)


def _says_more(reading: Reading) -> bool:
    """Whether there is talk around the name, which may ask something else."""
    has_a_clause = {Joint.CLAUSE, Joint.COMMA}.intersection(reading.all(roles.JOINT))
    return any([*has_a_clause, *reading.all(roles.STORY)]) or reading.has(
        roles.OPEN_QUESTION, *_NUMBERS
    )


def _is_divided(reading: Reading) -> bool:
    return not _DIVIDERS.isdisjoint(reading.all(roles.JOINT))


def _count_types(reading: Reading) -> int:
    return sum(item.role is roles.TYPING for item in reading.found)


def _is_shielded(reading: Reading) -> bool:
    """Whether a species has an ability or item that changes how it takes a type."""
    traits = [item.value for item in reading.found if item.role in (roles.ABILITY, roles.ITEM)]
    return reading.has(roles.SPECIES) and bool(traits) and touches_multipliers(*traits)


def _may_be_the_players(reading: Reading) -> bool:
    """Whether only a choice is asked about a species: `what moves should I use for Mew`."""
    is_a_choice = set(reading.all(roles.TOPIC)) == {Topic.CHOICE} and reading.has(roles.SPECIES)
    return is_a_choice and not reading.has(roles.CUE, roles.TRAINER)
