"""How a player gives a rectangle, a place by its coordinates, or a distance."""

import re
from enum import Enum, auto
from math import floor
from typing import NamedTuple

from bot.commands.beacon.grammar.cues import Link, cue
from bot.commands.beacon.grammar.leaves import Words
from bot.reading import Group, Role, group, one_of, optional, phrases, sequence
from bot.reading.lists import whole_number
from solvers.beacon.area import Area
from solvers.beacon.reach import CHUNK, Point


class Measure(Enum):
    """What a rectangle's sides are said to be of."""

    CHUNKS = auto()
    AREA = auto()
    BEACONS = auto()
    ROOM = auto()


class Rise(NamedTuple):
    blocks: int  # up, or down if negative
    is_the_beacons: bool | None  # `60 blocks above me`; None where it does not say above what


RECTANGLE = Group("rectangle")  # an area, a room, a pyramid's base, or rows of beacons
SIDES, MEASURE = Role[tuple[int, ...]]("area"), Role[Measure]("unit")
AREA, HEIGHT = Role[Area]("area"), Role[int]("height")
CENTRE, POINT = Role[tuple[int, ...]]("centre"), Role[Point]("place")
DISTANCE, RISE = Role[int]("range"), Role[Rise]("distance")
RANGE, RADIUS = Role[int]("range"), Role[int]("range")  # a beacon's own; or else an area's
SPACING = Role[int]("distance")  # from one beacon to the next
FULL_RANGE = Role[bool]("full_range")

_WORDS = Words("places")


def _numbers(found: re.Match[str]) -> tuple[int, ...]:
    """The game shows a position with decimals, and its block is the one below that."""
    typed = (digits.replace(",", "").lower() for digits in found.groups() if digits)
    return tuple(floor(float(digits.replace("k", "e3"))) for digits in typed)


def _between_corners(found: re.Match[str]) -> Area:
    return Area.between(*_numbers(found))


def _between_spans(found: re.Match[str]) -> Area:
    x1, x2, z1, z2 = _numbers(found)
    return Area.between(x1, z1, x2, z2)


def _point(found: re.Match[str]) -> Point:
    x, *y, z = _numbers(found)
    return Point(x, y[0] if y else None, z)


def _rise(found: re.Match[str]) -> Rise:
    is_the_beacons = False if found[3] else True if found[4] else None
    return Rise(whole_number(found) * (1 if found[2] else -1), is_the_beacons)


_SIDES = one_of(
    _WORDS.pattern(SIDES, "two_sides", _numbers),
    _WORDS.pattern(SIDES, "three_sides", _numbers),
    _WORDS.pattern(SIDES, "wide_and_long", _numbers),
    _WORDS.pattern(SIDES, "square", lambda found: _numbers(found) * 2),
)
A_RECTANGLE = one_of(
    _WORDS.pattern(AREA, "corners", _between_corners),
    _WORDS.pattern(AREA, "corners_with_y", _between_corners),
    _WORDS.pattern(AREA, "spans", _between_spans),
    _WORDS.pattern(AREA, "length", lambda found: Area(whole_number(found), 1)),
    phrases(AREA, {Area(CHUNK, CHUNK): _WORDS["one_chunk"]}),
    group(
        RECTANGLE,
        optional(phrases(MEASURE, {Measure.ROOM: "room (is|is only|thats|of)"})),
        _SIDES,
        optional("block, blocks"),
        optional(phrases(MEASURE, _WORDS.members(Measure))),
    ),
    _WORDS.pattern(CENTRE, "centre", _numbers),
)
A_HEIGHT = sequence(
    optional("ceiling (|is|is only), ceilings are"),
    _WORDS.pattern(HEIGHT, "height"),
    optional("ceiling, ceilings"),
)
A_POINT = one_of(
    _WORDS.pattern(POINT, "point_xyz", _point),
    _WORDS.pattern(POINT, "point_xz", _point),
    _WORDS.pattern(POINT, "point_y", lambda found: Point(y=_numbers(found)[0])),
    phrases(POINT, {Point(y=int(y)): row for y, row in _WORDS.table("landmarks").items()}),
    _WORDS.pattern(POINT, "bedrock", Point(y=-60)),
)
A_DISTANCE = one_of(
    phrases(FULL_RANGE, {True: "(full|max|maximum|longest) range"}),
    _WORDS.pattern(DISTANCE, "chunks_away", lambda found: CHUNK * int(found[1])),
    _WORDS.pattern(SPACING, "spacing"),
    _WORDS.pattern(RADIUS, "radius"),
    _WORDS.pattern(DISTANCE, "blocks_away"),
    _WORDS.pattern(DISTANCE, "at_blocks"),
    _WORDS.pattern(RANGE, "range"),
    _WORDS.pattern(DISTANCE, "within"),
    _WORDS.pattern(RISE, "rise", _rise),
)
# In `put it on my tower 80 blocks high`, the tower is no place that it is to reach.
A_PERCH = sequence(
    one_of(cue(Link.BEACON, "beacon (|is)"), cue(Link.PUT, "(put|place|build) it")),
    cue(Link.PUT, _WORDS["on_top_of"]),
    optional("my, our"),
    _WORDS["high_places"],
    optional(_WORDS.pattern(RISE, "tall", lambda found: Rise(whole_number(found), True))),
)
