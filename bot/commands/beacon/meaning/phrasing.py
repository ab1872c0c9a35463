"""What the order and form of a question's words say, which its cues alone do not."""

import re
from functools import lru_cache
from itertools import pairwise

from bot.commands.beacon.syntax.amounts import AMOUNT
from bot.commands.beacon.syntax.distances import DISTANCE
from bot.commands.beacon.syntax.effects import EFFECT, ENTRY
from bot.commands.beacon.syntax.grammar import CUE
from bot.commands.beacon.syntax.ground import RECTANGLE
from bot.commands.beacon.syntax.parts import text_of
from bot.commands.beacon.syntax.sizes import TIER
from bot.reading import Group, Reading
from bot.reading.lists import count_of

_NUMBERED = r"\d(?:st|nd|rd|th)|first|second|third|fourth|last"
_AND_ANOTHER = r"(?: beacons?)? ?(?:and|plus|[+&]) ?(?:an?|one|two|\d)? ?"
_CHECKS_A_CLAIM = r"(?<!:)(?<!:\s)(?<!=)(?:right|true|correct)(?=\W*$)"
# With these, `high`, `deep` and `area` are not about reach.
PYRAMIDS_OWN_SIZE = (
    r"how (?:high|deep) is (?!.*(?:range|reach|effect))|how (?:deep|far down) .*(?:dig|hole)"
    r"|area .*takes?|takes? up"
)
_ASKS_OPENLY = r"\A(?:how|what|which)|what (?:size|tier|level)|\w+est (?:i|we) can"
_OWNS = r"(?:(?<!can\si\s)\bhave|\bgot|\bfrom|\bupgrade|\bupgrading)(?: an?| my)? $"
# All the skipped words that a plain `can I get ...` may hold.
_PLAIN_WORDS = (
    "i we you u me it there thing real right only one both together to from with on in of and plus"
    " also , get have give gives provide make build run use put add work possible doable available"
    " survival vanilla java minecraft beacon tier level lvl layer layers at once the same time"
)


def has(reading: Reading, regex: str) -> bool:
    return bool(re.search(rf"\b(?:{regex})\b", tidied(reading)))


@lru_cache(maxsize=2)
def tidied(reading: Reading, without: Group | None = None) -> str:
    """The text in lower case with its typos mended, so that `dimonds` counts as `diamonds`."""
    text = reading.text
    for found in reversed(reading.found):
        if without in found.groups:
            text = f"{text[: found.start]}#{text[found.end :]}"
        elif found.role is not EFFECT and found.spelling[0].isalpha():
            text = text[: found.start] + found.spelling + text[found.end :]
    return text.lower()


def _says(reading: Reading, *cues: str) -> bool:
    return not set(cues).isdisjoint(reading.all(CUE))


def is_yes_or_no(reading: Reading) -> bool:
    """`is` and `do` ask only at the start: in `my base is 200x200` they don't."""
    asks = reading.found[0].value == "is" or _says(reading, "can_i", "does", "is_it", "enough")
    asks = asks or has(reading, _CHECKS_A_CLAIM)
    is_open = _says(reading, "what", "where", "how_much", "why", "or", "which_figure", "farming")
    is_open = is_open or has(reading, "how big can")
    return asks and not (is_open or has(reading, _ASKS_OPENLY))


def is_plain(reading: Reading) -> bool:
    """`can I get haste 2` is, and may get a bare Yes. `can I stand on a full beacon` is not."""
    skipped = " ".join(found.spelling for found in reading.found if not found.role).split()
    return set(skipped) <= set(_PLAIN_WORDS.split()) and not _says(
        reading, "cost", "how_big", "cover"
    )


def count_of_effects_built(reading: Reading) -> int:
    """How many of the first effects the player has: one in `I have haste 2, add speed`."""
    entries = reading.each(ENTRY)
    if not entries[1:]:
        return 0
    text = reading.text.lower()
    if not re.search(_OWNS, text[: entries[0].found[0].start]):
        return 0
    gaps = (text[a.found[-1].end : b.found[0].start] for a, b in pairwise(entries))
    turns = (
        n for n, gap in enumerate(gaps, 1) if re.search(r"\b(?:to|add|adding|want|more)\b", gap)
    )
    return next(turns, 0)


def has_built_the_tier(reading: Reading) -> bool:
    """`I have a tier 2`"""
    starts = [found.start for found in reading.found if found.role is TIER]
    before = reading.text[: starts[0]].lower() if starts else ""
    if has(reading, r"built .*(?:with|from|out of)(?: my)? \d+"):  # the amount went into it
        return False
    owns = re.search(r"\b(?:have|has|got|built)(?: a| my)? $", before)
    return bool(owns or (starts and has(reading, r"(?:\d|layers?|tiers?) (?:done|built)")))


def asks_what_is_left(reading: Reading) -> bool:
    """`I have 2 layers, how much to finish`"""
    return has_built_the_tier(reading) and has(reading, "finish|complete|left|more|remaining")


def asks_how_low_it_works(reading: Reading) -> bool:
    """A lone height is then the beacon's, unless the player says that they are there."""
    is_the_players = has(reading, r"(?:mining|mine|digging|dig|i'?m|am|we'?re) (?:is )?(?:at|on)")
    asks = has(reading, "how (?:low|deep|far down) (?:does|will|can) (?:it|that|they)")
    return asks and not is_the_players


def tiers_named(reading: Reading) -> list[int]:
    """In `a full tier 3` and `a complete 7x7`, the first word names no tier."""
    sizes = [f for f in reading.found if f.role is TIER or RECTANGLE in f.groups]
    starts = {found.start for found in sizes}
    return [
        found.value
        for found in sizes
        if found.role is TIER
        and not (found.spelling in ("full", "complete") and found.end + 1 in starts)
    ]


def uses_as_a_base(reading: Reading) -> bool:
    """`can I use slabs` is not about what the beam passes through."""
    is_overhead = _says(reading, "beam", "above", "through", "cover", "roof", "sky", "stops")
    return not is_overhead and has(reading, "use(?! (?:it|a beacon|one))|out of|made|counts?")


def tells_what_is_missing(amount: Reading) -> bool:
    """`missing 10 blocks` and `10 blocks short` are not what the player has."""
    text = amount.text.lower()
    before, after = text[: amount.found[0].start], text[amount.found[-1].end :]
    return bool(
        re.search(r"\b(?:missing|short(?: by)?) $", before)
        or (re.search(r"\bneed $", before) and re.search(r"\bmore\b", text_of(amount).lower()))
        or re.match(r" (?:is |are )?(?:missing|short)\b", after)
    )


def adds_a_beacon(reading: Reading) -> bool:
    return has(reading, rf"(?:{_NUMBERED}) beacon|add|adding|extra")


def four_meaning_for(reading: Reading) -> re.Match[str] | None:
    """The 4 in `how much gold 4 full beacon`, which may as well be a count."""
    return re.search(r"(?:much|many)(?: \w+){1,2} (4) (?:\w+ ){0,2}beacon\b", reading.text.lower())


def counts_builds(reading: Reading) -> bool:
    asks = has(reading, r"how many (?!more)(?:\S+ ){0,3}?(?:beacons|pyramids|ones|t?\d'?s)")
    return asks and not _says(reading, "need")


def states_a_figure(reading: Reading) -> bool:
    """`is tier 2 30 blocks`: it ends with a figure, and no word such as `with` leads up to that."""
    if has(reading, f"says?|said|{_CHECKS_A_CLAIM}") and reading.each(AMOUNT):
        return not has(reading, "have|has|got|with")  # `he says it's 200 blocks, is that true`
    if reading.found[0].value not in ("is", "is_it"):
        return False
    if _says(reading, "enough", "better", "cheaper", "or", "affect") or has(
        reading, "with|w|for|on|to|at|in|within|from|away|if|have|got|or|vs"
    ):
        return False
    last = [found for found in reading.found if found.role][-1]
    if last is not reading.found[-1] and not has(reading, "blocks?|base|wide|total|right|true"):
        return False  # `is tier 3 good`
    return last.role in (DISTANCE, TIER) or AMOUNT in last.groups or RECTANGLE in last.groups


def lists_unlike_tiers(reading: Reading) -> bool:
    """`a tier 4 and a tier 1` are two beacons, where other pairs of tiers are compared."""
    return not has(reading, r"between|compar\w+|differ\w+") and any(
        first.value != second.value
        and re.fullmatch(_AND_ANOTHER, reading.text[first.end : second.start].lower())
        for first, second in pairwise(found for found in reading.found if found.role is TIER)
    )


def asks_for_the_biggest(reading: Reading) -> bool:
    """In `the biggest beacon with 800 ingots`, the tier is the answer and not a demand."""
    if not reading.has(TIER) or is_yes_or_no(reading) or _says(reading, "need", "how_much"):
        return False
    typed = reading.typed(TIER).lower()
    if has(reading, rf"(?:for|to|off|from|of|till?|until)(?: a| the)? {re.escape(typed)}"):
        return False
    is_open = _says(reading, "what") or has(reading, "(?:i|we) can")
    return typed.endswith("est") or (typed in ("max", "maximum") and is_open)


def asks_what_an_effect_does(reading: Reading) -> bool:
    """`how much does resistance block`, `how high is jump boost 2`"""
    if not reading.has(EFFECT) or _says(reading, "cost", "need", "reach", "cover", "units"):
        return False
    how_much = has(reading, r"\Ahow much (?:does|do|will)") and not has(reading, "use|uses")
    return how_much or (has(reading, "how high") and has(reading, "jump|jb"))


def asks_for_regeneration_alone(reading: Reading) -> bool:
    is_alone = has(reading, r"(?:only|just) regen\w*|regen\w* only")
    return is_alone and is_yes_or_no(reading) and len(reading.all(EFFECT)) == 1


def asks_for_a_figure(reading: Reading) -> bool:
    return _says(reading, "how_much") or has(reading, "how (?:far|short|close)|missing|am i short")


def beacons_of_one_effect(reading: Reading) -> int | None:
    """`3 haste beacons` counts beacons, where `3x haste` repeats an effect."""
    entries = reading.each(ENTRY)
    if len(entries) != 1 or count_of(entries[0]) == 1:
        return None
    after = reading.text[entries[0].found[-1].end :].lower()
    return count_of(entries[0]) if re.match(r"\s+(?:beacons|pyramids)", after) else None


def shares_the_cost(reading: Reading) -> bool:
    """`speed for 10 people` does not."""
    return _says(reading, "split") or has(reading, "each|per|ways|share|sharing|between")
