"""Gives rectangles and coordinates their meaning: an area, a base, rows of beacons or a place."""

from bot.commands.beacon.meaning import phrasing
from bot.commands.beacon.meaning.question import LONGEST_RANGE, Question
from bot.commands.beacon.syntax.distances import DISTANCE
from bot.commands.beacon.syntax.ground import CENTRE, CORNERS, PLACE, RECTANGLE, SIDES
from bot.commands.beacon.syntax.parts import CHUNK, UNIT, Unit, ask_which
from bot.language import _
from bot.reading import Reading
from bot.reply import Mistake
from solvers.beacon import MOST_BEACONS, TIERS, TOP_TIER, Area

_SMALLEST_SURE_AREA = 16  # a smaller `8x8` may be meant as chunks, or as a pyramid


def add_places(question: Question, reading: Reading) -> None:
    """A beacon's X and Z, and perhaps a second place that it is to reach."""
    if not (places := reading.all(PLACE)):
        return
    if question.area or question.distance or places[2:]:
        raise Mistake(_("Place an area as in `200x200 around 0 0` or `from 0 0 to 300 150`."))
    if places[1:]:
        question.distance = max(abs(there - here) for here, there in zip(*places, strict=True))
    elif question.is_yes_or_no:
        raise Mistake(_("Give both places, as in `does a beacon at 0 0 reach 48 48`."))
    else:
        question.place = places[0]


def add_rectangles(question: Question, reading: Reading) -> None:
    named = len(question.tiers)
    for rectangle in reading.each(RECTANGLE):
        _add_rectangle(question, rectangle)
    # `7x7 5x5 3x3` are the layers of one pyramid, where `3x3 to 5x5` are two pyramids.
    bases = question.tiers[named:]
    is_whole = sorted(bases) == list(TIERS[: len(bases)]) and not question.says("or")
    if is_whole and bases[1:] and not phrasing.has(reading, "to|than|between"):
        question.tiers[named:] = [len(bases)]


def _add_rectangle(question: Question, part: Reading) -> None:
    """Small sides are rows of beacons (`2x3`) or a pyramid's base (`9x9`), large ones an area."""
    area, unit = part.one(CORNERS), part.one(UNIT)
    width, length = part.one(SIDES) or (0, 0)
    is_small = not area and max(width, length) < _SMALLEST_SURE_AREA
    are_beacons = unit is Unit.BEACONS or (not unit and width * length == question.beacons)
    if are_beacons and is_small and width * length > MOST_BEACONS:
        question.beacons, question.across = width * length, width
    elif is_small and unit in (None, Unit.BEACONS):
        _add_pyramid(question, part, *sorted((width, length)))
    elif question.area:
        raise Mistake(_("Give one area at a time."))
    else:
        scale = CHUNK if unit is Unit.CHUNKS else 1
        question.area = area or Area(scale * width, scale * length)
        question.has_coordinates = bool(area and (area.west or area.north))


def _add_pyramid(question: Question, part: Reading, short: int, long: int) -> None:
    if short == long and short in (2 * tier + 1 for tier in TIERS):
        question.tiers.append(short // 2)
        question.base = short
        return
    margin = 2 * TOP_TIER if short > 2 * TOP_TIER else 0  # 10x11 is the base under 2x3 beacons
    rows, across = short - margin, long - margin
    if not 1 <= rows * across <= MOST_BEACONS:
        ask_which(part, f"{long}x{short} chunks", f"{long}x{short} area", f"{long}x{short} beacons")
    if question.across and question.says("or") and not question.other_layout:
        question.other_layout = question.beacons or 1, question.across
    elif question.across:
        raise Mistake(_("Give one layout at a time."))
    question.beacons, question.across, question.is_one_build = rows * across, across, True


def add_radius(question: Question, reading: Reading) -> None:
    """A radius that no one beacon has is that of an area."""
    radius = question.distance or 0
    is_area = radius > LONGEST_RANGE and "radius" in reading.typed(DISTANCE).lower()
    if is_area and not question.area:
        question.area, question.distance = Area(2 * radius + 1, 2 * radius + 1), None


def add_centre(question: Question, reading: Reading) -> None:
    if centre := reading.one(CENTRE):
        if not question.area or question.has_coordinates:
            raise Mistake(_("Give a size with that centre, as in `200x200 around 0 0`."))
        width, length = question.area[:2]
        question.area = Area(width, length, centre[0] - width // 2, centre[1] - length // 2)
        question.has_coordinates = True
