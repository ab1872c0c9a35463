"""How a player gives a rectangle, a place by its coordinates, or a distance."""

import re
from enum import Enum, auto
from math import floor
from typing import NamedTuple

from bot.commands.beacon.grammar.cues import Link, cue
from bot.commands.beacon.grammar.leaves import Words, rule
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
# A single digit is left alone, since in `haste 2 range` it is a level.
_LONG_NUMBER = r"(\d{1,3}(?:,\d{3}){1,2}(?!\d)|\d{2,9})"
_SIGNED = r"([+-]?\d{1,9}(?:\.\d{1,6})?)"
_MAYBE_BLOCKS = "(?: -? blocks?)?"
_BLOCKS = _LONG_NUMBER + _MAYBE_BLOCKS


def _numbers(found: re.Match[str]) -> tuple[int, ...]:
    """The game shows a position with decimals, and its block is the one below that."""
    typed = (digits.replace(",", "").lower() for digits in found.groups() if digits)
    return tuple(floor(float(digits.replace("k", "e3"))) for digits in typed)


def _between_spans(found: re.Match[str]) -> Area:
    x1, x2, z1, z2 = _numbers(found)
    return Area.between(x1, z1, x2, z2)


def _point(found: re.Match[str]) -> Point:
    x, *y, z = _numbers(found)
    return Point(x, y[0] if y else None, z)


def _rise(found: re.Match[str]) -> Rise:
    is_the_beacons = False if found[3] else True if found[4] else None
    return Rise(whole_number(found) * (1 if found[2] else -1), is_the_beacons)


# `256x256`, `16 by 16 chunks`, `2x3`, `12x12x3`, `300 blocks across`, `from 0 0 to 300 150`
_SIDE = r"(\d{1,3}(?:,\d{3}){1,2}(?!\d)|\d{1,9}k?)"
_GAP = r"[\s,/;:=()~]"
_X, _Y, _Z = (rf"\(?(?:{axis}{_GAP}*+)?{_SIGNED}" for axis in "xyz")
_ANY_Y = rf"(?:y{_GAP}*+)?[+-]?\d+"
_POINTS = rf"{_X}{_GAP}++{_Z}", rf"{_X}{_GAP}++{_ANY_Y}{_GAP}++{_Z}"
_TO = rf"{_GAP}*+(?:to|and|through|->|→){_GAP}*+"
_SPAN = rf"{_GAP}*+(?:from )?{_SIGNED}{_TO}{_SIGNED}"
_FIRST_UNIT = r"(?: blocks?| chunks?(?= (?:x|by) \d+ chunk))?"
_MEASURED = rf"{_SIDE}{_MAYBE_BLOCKS} (?:wide|long)"
_BY = " (?:[x×*]|by) "
_A_SQUARE = rf"(?![12]\D){_SIDE}{_MAYBE_BLOCKS} (?:wide|across|square(?! blocks)|diameter)"
_SIDES = one_of(
    rule(SIDES, rf"{_SIDE}{_FIRST_UNIT} (?:wide)?{_BY}{_SIDE}(?: long)?", _numbers),
    rule(SIDES, rf"{_SIDE}{_BY}{_SIDE}{_BY}{_SIDE}(?: high| tall)?", _numbers),
    rule(SIDES, rf"{_MEASURED} (?:and|,|by)? {_MEASURED}", _numbers),
    rule(SIDES, _A_SQUARE, lambda found: _numbers(found) * 2),
)
_WAY = _WORDS.regex("ways")
_LENGTH = (
    rf"{_BLOCKS} (?:long(?: {_WAY})?|(?:of )?{_WAY})"
    rf"|{_WAY} (?:of|is)? {_LONG_NUMBER} blocks(?: long)?(?! (?:wide|away|from|down|below|under))"
)
_AROUND = r"(?:around|(?:cent(?:er|re|ere)d?) (?:on|at|is)?)"
A_RECTANGLE = one_of(
    *(rule(AREA, p + _TO + p, lambda found: Area.between(*_numbers(found))) for p in _POINTS),
    rule(AREA, rf"x{_SPAN}{_GAP}*+(?:and )?z{_SPAN}", _between_spans),
    rule(AREA, _LENGTH, lambda found: Area(whole_number(found), 1)),
    phrases(AREA, {Area(CHUNK, CHUNK): _WORDS["one_chunk"]}),
    group(
        RECTANGLE,
        optional(phrases(MEASURE, {Measure.ROOM: "room (is|is only|thats|of)"})),
        _SIDES,
        optional("block, blocks"),
        optional(phrases(MEASURE, _WORDS.members(Measure))),
    ),
    rule(CENTRE, rf"{_AROUND} (?:{_POINTS[1]}|{_POINTS[0]})", _numbers),
)
A_HEIGHT = sequence(
    optional("ceiling (|is|is only), ceilings are"),
    rule(HEIGHT, r"(\d\d?)(?: -? blocks?)? -? (?:high|tall|of height|of headroom|ceiling)"),
    optional("ceiling, ceilings"),
)

# `100 64 -200`, `x=100 z=-200`, `y -59`
_NO_UNIT = r"(?![\d.]*+ (?:[x×*] \d+(?! z)|by|block|stack|beacon|layer|iron|gold|ingot|chunk))"
_NO_LEVEL = r"(?:(?![12]\D)|(?<=at\s)|(?<=to\s)|(?<=reach\s))"  # `haste 2 100 -200`
_A_Y = rf"(?:y (?:level|lvl)?|height) (?:[:=]|of|is)? {_SIGNED}|(-\d\d?)"
A_POINT = one_of(
    rule(POINT, rf"{_NO_LEVEL}{_X}{_GAP}++{_Y}{_GAP}++{_Z}{_NO_UNIT}", _point),
    rule(POINT, rf"{_NO_LEVEL}{_POINTS[0]}{_NO_UNIT}", _point),
    rule(POINT, _A_Y, lambda found: Point(y=_numbers(found)[0])),
    phrases(POINT, {Point(y=int(y)): row for y, row in _WORDS.table("landmarks").items()}),
    rule(POINT, r"(?:(?<=to\s)|(?<=reach\s)|(?<=at\s))bedrock", Point(y=-60)),
)

# `range 40`, `60 blocks away`, `60 blocks down`
_FAR = rf"(?:{_WORDS.regex('away')}|out\b(?! of))"
_UP_OR_DOWN = f"({_WORDS.regex('up')})|{_WORDS.regex('down')}"
_NOT_VERTICAL = rf"(?!\d|{_BY}\d|{_GAP}++[+-]?\d|{_MAYBE_BLOCKS} (?:{_UP_OR_DOWN}))"
_SO_MANY = (
    rf"(?:of|is|[:=])? (?:at least|really|only)? {_LONG_NUMBER}{_NOT_VERTICAL}{_MAYBE_BLOCKS}"
)
_NO_DIRECTION = rf"(?! (?:{_FAR}|apart|{_UP_OR_DOWN}))"
A_DISTANCE = one_of(
    phrases(FULL_RANGE, {True: "(full|max|maximum|longest) range"}),
    rule(DISTANCE, rf"(\d\d?) chunks? {_FAR}", lambda found: CHUNK * int(found[1])),
    rule(SPACING, rf"{_BLOCKS} apart|every {_LONG_NUMBER} blocks"),
    rule(RADIUS, rf"{_BLOCKS} radius|radius (?:of|is)? {_BLOCKS}"),
    rule(DISTANCE, rf"{_BLOCKS} (?:of )?{_FAR}"),
    rule(DISTANCE, rf"(?:at|past|beyond|go) {_LONG_NUMBER} blocks{_NO_DIRECTION}"),
    rule(RANGE, rf"range {_SO_MANY}|{_BLOCKS} (?:of )?range"),
    rule(DISTANCE, rf"(?:reach(?:es)?|within) {_SO_MANY}"),
    rule(
        RISE,
        rf"{_BLOCKS} (?:straight )?(?:{_UP_OR_DOWN})\b"
        r"(?:( (?:it|(?:my|the|a|our) (?:\w+\s){0,2}?beacon))\b|( (?:me|us|my|our|the|where))\b)?",
        _rise,
    ),
)
# In `put it on my tower 80 blocks high`, the tower is no place that it is to reach.
A_PERCH = sequence(
    one_of(cue(Link.BEACON, "beacon (|is)"), cue(Link.PUT, "(put|place|build) it")),
    cue(Link.PUT, _WORDS["on_top_of"]),
    optional("my, our"),
    _WORDS["high_places"],
    optional(rule(RISE, rf"{_BLOCKS} (?:high|tall)", lambda n: Rise(whole_number(n), True))),
)
