"""Works out what each rectangle and each amount in a sentence stands for."""

from collections.abc import Callable
from itertools import pairwise
from operator import attrgetter
from typing import Any, NoReturn

from bot.commands.beacon.grammar import amounts, places, sizes
from bot.commands.beacon.grammar.cues import CUE, Ask, Cue, Link
from bot.commands.beacon.grammar.effects import EFFECT
from bot.commands.beacon.grammar.places import AREA, Measure
from bot.commands.beacon.interpret.sentence import CLAIM, Sentence
from bot.commands.beacon.questions.builds import EXTENT, Amount, Figure, Unit
from bot.language import _
from bot.reading import Found, Group, Reading, Role
from bot.reply import Mistake, Unreadable
from solvers.beacon.area import Area
from solvers.beacon.effects import TIERS, TOP_TIER
from solvers.beacon.plan import MOST_BEACONS
from solvers.beacon.reach import CHUNK, Room, tier_for_range
from solvers.beacon.recipes import STACK

OWNED, ROOM = Role[Amount]("amount"), Role[Room]("room")
BASE = Role[int]("tier")  # a tier that is given by its bottom layer, such as 7x7
GRID = Role[tuple[int, int]]("layout")  # how many beacons, and how many to a row
SIZES = sizes.TIER, sizes.BIGGEST, sizes.COMPARED, BASE
RANGES = places.DISTANCE, places.RANGE, places.RADIUS

_SMALLEST_SURE_AREA = 16  # a smaller `8x8` may be meant as chunks, or as a pyramid
_Meaning = tuple[Role[Any], object]


def ask_which(part: Reading, *meanings: str) -> NoReturn:
    message = _("{typed} could mean more than one thing here.")
    raise Unreadable(message.format(typed=part.quote()), [*map(part.suggest, meanings)])


def measured(said: Sentence) -> Sentence:
    """The sentence with one item in place of each rectangle and each amount."""
    said = _with_one_item_each(said, places.RECTANGLE, _rectangle)
    _join_layers(said)
    # What a layer gives, or is needed for, is a matter of the tier that it completes.
    is_gain = said.has(Figure.EFFECTS) or said.has_each(Ask.WHAT, Link.GIVE)
    is_needed = said.has_each(EFFECT, CLAIM) and said.has(Link.NEED, Link.ENOUGH)
    if (is_gain or is_needed) and not said.has(amounts.BLOCK) and said.take(Cue.EITHER_END):
        for item in said.items(sizes.LAYER):
            item.role = sizes.TIER
    # A radius that no one beacon has is that of an area, unless the player only asks if it is so.
    for item in said.items(places.RADIUS):
        if not (tier_for_range(item.value) or said.has(Cue.OR, Cue.DISPUTE, Ask.TAG, Ask.IS)):
            side = 2 * item.value + 1
            item.role, item.value = AREA, Area(side, side)
    return _with_one_item_each(said.part(said.found), amounts.AMOUNT, _amount)


def _with_one_item_each(
    said: Sentence, group: Group, meaning: Callable[[Reading, Sentence], _Meaning]
) -> Sentence:
    found = [*said.outside(group).found]
    for part in said.each(group):
        span = part.found[0].start, part.found[-1].end
        found.append(Found(*meaning(part, said), part.quote(), *span))
    return said.part(sorted(found, key=attrgetter("start")))


def _join_layers(said: Sentence) -> None:
    """`7x7 5x5 3x3` are the layers of one pyramid, where `3x3 to 5x5` are two pyramids."""
    bases = said.items(BASE)
    are_two = len(bases) == 2 and said.has(Link.TO, Cue.OR) and not said.has(Cue.NEXT)
    if sorted(item.value for item in bases) == [*TIERS[: len(bases)]] and not are_two:
        for item in bases:
            item.value = len(bases)


def _rectangle(part: Reading, said: Sentence) -> _Meaning:
    (sides,), measure = part.all(places.SIDES), part.one(places.MEASURE)
    short, long = sorted(sides[:2])
    is_small = long < _SMALLEST_SURE_AREA
    counts = [item.value for item in said.items(sizes.BEACONS)]
    is_a_grid = measure is Measure.BEACONS or (not measure and counts == [short * long])
    if is_a_grid and is_small and short:
        return GRID, (short * long, long)
    # Asked whether several beacons go on a small square, that is the room which they have.
    is_a_floor = not measure and max(counts, default=1) > 1 and said.has(CLAIM)
    is_a_room = said.has(Cue.FIT) or (is_small and (measure is Measure.ROOM or is_a_floor))
    if is_a_room and measure is not Measure.CHUNKS and not said.has(*EXTENT, Figure.BEACONS):
        is_as_xyz = sides[2:] and sides[0] == sides[2] != sides[1]
        return ROOM, Room(sides[0], sides[2], sides[1]) if is_as_xyz else Room(*sides)
    if sides[2:]:
        raise Mistake(_("Give an area's two sides without its height, as in `100x100`."))
    if measure or not is_small:
        scale = CHUNK if measure is Measure.CHUNKS else 1
        return AREA, Area(sides[0] * scale, sides[1] * scale)
    if short == long and short % 2 and short > 1:
        return BASE, short // 2
    margin = 2 * TOP_TIER if short > 2 * TOP_TIER else 0  # 10x11 is the base under 2x3 beacons
    rows, across = short - margin, long - margin
    if not 1 <= rows * across <= MOST_BEACONS:
        ask_which(part, *(f"{long}x{short} {word}" for word in ("chunks", "area", "beacons")))
    return GRID, (rows * across, across)


def _amount(part: Reading, said: Sentence) -> _Meaning:
    """An amount is what the player has, unless the words around it say otherwise."""
    stacks, gems = part.one(amounts.STACKS), part.one(amounts.GEMS)
    quantity = sum(part.all(amounts.QUANTITY) or [1])
    count = int(quantity * STACK * stacks if stacks else quantity) + sum(part.all(amounts.LOOSE))
    unit, metal = (Unit.PIECES, gems) if gems else (part.one(amounts.UNIT), part.one(amounts.METAL))
    if not (unit or metal or stacks) and said.has(Figure.METAL):
        unit = Unit.PIECES  # a bare number is in the ingots that are asked for
    first, last = part.found[0], part.found[-1]
    is_owned = said.follows(first, Link.HAVE, Link.WITH)
    # `100 more blocks` and `10 blocks short` are what the player lacks.
    is_more = part.says(amounts.MORE) and not said.has(Link.HAVE, Link.WITH)
    is_short = any(a is last and b.value is Figure.MORE for a, b in pairwise(said.found))
    # In `3 layers of iron and 1 of gold`, nobody has one ingot.
    if is_more or is_short or (count <= TOP_TIER and not is_owned):
        raise Unreadable(_("Say how much you have, as in `tier 4 with 150 blocks`."))
    amount = Amount(count, unit, metal, bool(stacks))
    if amount == Amount(count, Unit.BLOCKS) and not (is_owned or said.has(AREA)):
        is_an_aim = said.follows(first, Link.TO) and said.has_each(Link.NEED, Ask.WHAT)
        if is_an_aim or said.has(*EXTENT):
            ask_which(part, f"{count} blocks away", f"{count}x{count}", f"{count} iron blocks")
    if said.has(Cue.DISPUTE) and not said.has(Link.HAVE, Link.ENOUGH):
        return CUE, Cue.GUESSES
    return OWNED, amount
