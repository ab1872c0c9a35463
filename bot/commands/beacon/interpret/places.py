"""Makes the questions about areas, rooms, distances and coordinates."""

from dataclasses import replace

from bot.commands.beacon.assume.builds import highest_tier
from bot.commands.beacon.grammar import places, sizes
from bot.commands.beacon.grammar.amounts import BLOCK
from bot.commands.beacon.grammar.cues import ASK, Ask, Cue, Link
from bot.commands.beacon.grammar.effects import EFFECT
from bot.commands.beacon.grammar.places import POINT
from bot.commands.beacon.interpret.measures import BASE, OWNED, RANGES, ROOM, SIZES
from bot.commands.beacon.interpret.sentence import (
    CLAIM,
    Mood,
    Sentence,
    leave_to_the_facts,
)
from bot.commands.beacon.questions import builds as questions
from bot.commands.beacon.questions.builds import EXTENT, Build, Claim, Figure, Places, Reach
from bot.language import _
from bot.reading import Found
from bot.reply import Mistake, Unreadable
from solvers.beacon.effects import TOP_TIER
from solvers.beacon.plan import MOST_BEACONS
from solvers.beacon.reach import Room, tier_for_range

LONGEST_SIDE = 2048
_BEFORE_A_BEACON = sizes.TIER, sizes.BEACONS, Link.BEACON, Link.PYRAMID, Link.PUT, Link.FROM
_BEFORE_A_TARGET = places.DISTANCE, EFFECT, Link.STAND, Link.GIVE, Link.TO, *EXTENT


def cover(said: Sentence, build: Build) -> questions.CoverArea:
    area, *others = said.all(places.AREA)
    if others:
        raise Mistake(_("Give one area at a time."))
    if not 1 <= min(area[:2]) <= max(area[:2]) <= LONGEST_SIDE:
        raise Mistake(_("An area's sides go from 1 to {limit} blocks.").format(limit=LONGEST_SIDE))
    if not (area.west or area.north) and (centre := said.one(places.CENTRE)):
        area = area.around(*centre)
    # A count is of the beacons in all, unless they are said to stand on one pyramid.
    owned, claim, beacons = tuple(said.all(OWNED)), said.one(CLAIM), None
    if not (build.across or said.take(Cue.SHARE)) or (build.beacons or 1) > MOST_BEACONS:
        beacons, build = build.beacons, replace(build, beacons=None, across=None, separate=False)
    means_one = said.has(Link.BEACON) or not said.has(Ask.CAN, Link.PYRAMID)
    builds = 1 if claim is Claim.ENOUGH and means_one and not (beacons or owned) else None
    return questions.CoverArea(area, build, builds, beacons, claim, owned, _places_in(said))


def room(said: Sentence, build: Build) -> questions.FitsRoom:
    space = said.one(ROOM) or Room()
    space = space._replace(height=said.one(places.HEIGHT) or space.height)
    if said.has(sizes.BIGGEST) or (said.has(Mood.OPEN) and not build.is_named):
        build = replace(build, tier=highest_tier(Build(), space.holds) or 1)
    return questions.FitsRoom(space, build, Claim.ENOUGH if said.has(CLAIM) else None)


def stated_base(said: Sentence, build: Build) -> questions.FitsRoom:
    if said.one(sizes.LAYER) not in (None, -1):
        leave_to_the_facts()
    side, tier = 2 * said.all(BASE)[-1] + 1, said.take(sizes.TIER, sizes.BIGGEST)[-1]
    return questions.FitsRoom(Room(side, side), replace(build, tier=tier), Claim.NEEDED)


def placement(said: Sentence, build: Build) -> questions.Placement | None:
    beacon, *others = said.all(POINT)
    if others:
        return None
    as_commands = None not in beacon and bool(said.take(Figure.COMMANDS))
    if (layer := said.one(sizes.LAYER)) and said.take(Cue.EITHER_END):
        layer = -layer  # a pyramid is laid from the ground
    return questions.Placement(beacon, build, layer, as_commands)


def square(_said: Sentence, build: Build) -> Reach:
    return Reach(build, as_a_square=True)


def distance(said: Sentence, build: Build) -> Reach | None:
    """Effects with a range that some tier has are an order for a build, unless more is asked."""
    is_an_order = build.effects and tier_for_range(build.range or 0)
    is_asked = said.has(CLAIM, *SIZES, Ask.WHY, Cue.OR, Cue.TOO, Cue.DISPUTE)
    return reach(said, build) if is_asked or not is_an_order else None


def reach(said: Sentence, build: Build) -> Reach:
    claim, rise, where = said.one(CLAIM), _rise_in(said), _places_in(said)
    if said.one(places.FULL_RANGE) and not said.has(*RANGES):  # it is no distance to check
        build = replace(build, range=None, tier=build.tier or TOP_TIER)
    if said.take(Cue.LEAST) and not (build.tier or build.range or said.has(POINT, places.RISE)):
        build = replace(build, tier=1)
    if said.take(Cue.EACH) and not build.tier:  # `is it 16 blocks per level` gets every range
        build, claim = replace(build, range=None), None
    if build.range:
        said.take(Cue.OR)
    said.set_aside(BLOCK)
    if said.has(Link.NEED) and not said.has(Link.ENOUGH):
        claim = None  # `do I need tier 4 to reach 35 blocks` gets the tier that it takes
    elif claim and said.has(places.RANGE, places.RADIUS):  # `is the range 40` must be exact
        is_offered = said.has(EFFECT, Ask.CAN, Link.ENOUGH, Figure.SQUARE)
        claim = Claim.ENOUGH if is_offered else Claim.NEEDED
    return Reach(build, rise, where, said.one(places.SPACING), claim, said.has(Figure.SQUARE))


def _places_in(said: Sentence) -> Places:
    found = said.items(POINT)
    owners = [_is_the_beacons(said, item) for item in found[:2]]
    match said.all(POINT):
        case []:
            return Places()
        case [point] if point.x is not None or owners[0]:  # an X and Z alone are the beacon's
            return Places(beacon=point)
        case [point]:
            return Places(y=point.y) if owners == [None] else Places(target=point)
        case [first, second] if not all(owners) or first.y == second.y:
            is_named = said.before(found[0]).has(*_BEFORE_A_BEACON)
            is_second = not owners[0] and (owners[1] or (owners == [False, None] and not is_named))
            return Places(second, first) if is_second else Places(first, second)
    raise Unreadable(_("Give two places, as in `does a beacon at 0 64 0 reach 48 20 48`."))


def _rise_in(said: Sentence) -> int | None:
    """How far the target is above the beacon."""
    if not (rise := said.one(places.RISE)):
        return None
    item, is_the_beacons = said.items(places.RISE)[0], rise.is_the_beacons
    if is_the_beacons is None:
        # The height is the beacon's own only where the player tells it, and does not ask it.
        earlier = said.before(item)
        is_told = rise.blocks > 0 and said.follows(item, Link.BEACON) and not earlier.has(ASK)
        is_put = is_told or earlier.has(Link.PUT) or said.follows(item, Ask.IS)
        is_the_beacons = is_put and _is_the_beacons(said, item)
    return -rise.blocks if is_the_beacons else rise.blocks


def _is_the_beacons(said: Sentence, place: Found) -> bool | None:
    """The nearest word that tells whose a place is decides, if it comes after any other place."""
    earlier = said.before(place)
    words = earlier.items(POINT, *_BEFORE_A_BEACON, *_BEFORE_A_TARGET)
    if not words or words[-1].role is POINT:
        return None
    # In `beacon at 0 64 0, tier 4. Is 9 9 9 covered` the tier belongs to the first place.
    roles = [item.role for item in earlier.found if item.value is not Link.ENOUGH]
    if roles[-3:] == [POINT, sizes.TIER, ASK] and sizes.TIER not in roles[:-3]:
        return None
    return words[-1].is_one_of(*_BEFORE_A_BEACON)
