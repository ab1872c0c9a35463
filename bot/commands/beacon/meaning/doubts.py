"""Refuses what reads word by word, but would be answered as a different question.

Each check is for words that are small talk elsewhere: `each` changes nothing in `blocks for each
tier`, but multiplies the budget in `we have 50 blocks each`.
"""

from bot.commands.beacon.meaning import phrasing
from bot.commands.beacon.meaning.phrasing import has
from bot.commands.beacon.meaning.question import Question
from bot.commands.beacon.syntax.effects import ENTRY
from bot.language import N_, _
from bot.reading import Reading
from bot.reply import Mistake

_EACH = r"each(?! (?:tier|layer|level|other|way|direction))"
_A_PLACE = r"(?:at|in|for) (?:my|our|the)"


def refuse_doubtful(question: Question, reading: Reading) -> None:
    for is_doubtful, message in _DOUBTS:
        if is_doubtful(question, reading):
            raise Mistake(_(message))


def _multiplies_the_budget(question: Question, reading: Reading) -> bool:
    return bool(question.budget and (has(reading, f"{_EACH}|per") or question.people))


def _is_shared_by_unknown_people(question: Question, reading: Reading) -> bool:
    """`me and my brother, how much each`"""
    with_others = has(reading, _EACH) and has(reading, "me and|and i|and me")
    return not question.people and (with_others or question.says("split") or question.people == 0)


def _is_part_of_a_pyramid(question: Question, reading: Reading) -> bool:
    """A tier is counted from the top, so `the bottom two layers` are not tier 2."""
    sums_layers = has(reading, r"(?<!between\s)\d ?x ?\d (?:and|plus) (?:the )?\d ?x ?\d")
    return (
        has(reading, r"(?:placed|built|finished|have|got) the (?:9 ?x ?9|bottom)")
        or has(reading, r"(?:top|bottom|last|lowest) (?:\d|two|three) (?:layers|rows)")
        or (sums_layers and len(question.tiers) > 1 and not question.says("next_tier"))
    )


def _adds_several_layers(_question: Question, reading: Reading) -> bool:
    return has(reading, r"add(?:ing)? (?:[23]|two|three)(?: more)? layers")


def _names_two_builds(question: Question, reading: Reading) -> bool:
    """`haste at my mine and speed at my house`, `how much more is haste 2 than haste 1`"""
    two_places = has(reading, rf"{_A_PLACE} \w+,? and \w+(?: \w+){{0,2}} {_A_PLACE}")
    compares = has(reading, "than") and not question.says("reach")
    compares = compares and not (question.says("cheaper") and len(question.effects) == 2)
    return len(question.effects) > 1 and (two_places or compares)


def _names_unlike_tiers(_question: Question, reading: Reading) -> bool:
    return phrasing.lists_unlike_tiers(reading)


def _leaves_out_of_nothing(question: Question, reading: Reading) -> bool:
    """`full beacon no regen` is one beacon, and not five for all the other effects."""
    is_one_pyramid = question.tiers and not (question.beacons or reading.each(ENTRY))
    return bool(is_one_pyramid and question.effects and has(reading, "no|not|without"))


def _adds_to_unknown_effects(question: Question, reading: Reading) -> bool:
    """`I have a full beacon, how much to add speed` turns on what that beacon gives now."""
    if question.tiers and has(reading, r"beacon (?:and|plus) an? \w+(?: \w+)? beacon"):
        return True
    is_high_enough = question.effects and question.needed_tier <= (question.tier or 0)
    adds = phrasing.has_built_the_tier(reading) and has(reading, "add|adding|too|also")
    return bool(is_high_enough and adds and not question.effects_built)


_DOUBTS = (
    (
        _multiplies_the_budget,
        N_("Give all that you have as one total, as in `tier 4 with 150 blocks`."),
    ),
    (
        _is_shared_by_unknown_people,
        N_("Say how many share the cost, as in `full beacon split 4 ways`."),
    ),
    (
        _is_part_of_a_pyramid,
        N_("Ask for one layer, as in `bottom layer of tier 4`, or `blocks per layer`."),
    ),
    (_adds_several_layers, N_("Name both tiers, as in `from tier 1 to tier 3`.")),
    (_names_two_builds, N_("Ask about one build at a time.")),
    (
        _names_unlike_tiers,
        N_("For beacons of different tiers, name their effects: `haste 2, speed`."),
    ),
    (
        _leaves_out_of_nothing,
        N_("Name the effects that you want, or leave some out as in `all but jump`."),
    ),
    (
        _adds_to_unknown_effects,
        N_("Name all the effects that you want, old and new: `haste 2, speed`."),
    ),
)
