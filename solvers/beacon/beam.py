"""The colour that stained glass gives a beam, and the glass that comes closest to a colour.

From the beacon up, the first pane sets the colour, and each later one is averaged with the beam.
So the top pane weighs a half, the next a quarter, and so on: a pane slipped in at the bottom of a
stack changes its colour only a little. The search therefore grows stacks downward, and keeps only
those of each height that would come closest with average glass beneath them.
"""

from collections.abc import Iterable, Sequence
from colorsys import hsv_to_rgb, rgb_to_hsv
from enum import Enum, StrEnum, auto
from heapq import heapreplace
from math import inf
from operator import add

from solvers.beacon.colours import Lab, Rgb, ciede2000, difference, lab

MOST_PANES = 6  # a seventh would weigh 1/64
_KEPT = {1: 16, 2: 150, 3: 400, 4: 400, 5: 200}  # stacks of each height
_INVISIBLE = 0.35  # in CIEDE2000; no pane is added for less
LOOKS_THE_SAME, LOOKS_CLOSE = 2, 5
_DARK_ALREADY, _PALE_ALREADY = 15, 80  # in lightness


class Dye(StrEnum):
    """The values are the game's own ids."""

    WHITE = "white"
    ORANGE = "orange"
    MAGENTA = "magenta"
    LIGHT_BLUE = "light_blue"
    YELLOW = "yellow"
    LIME = "lime"
    PINK = "pink"
    GRAY = "gray"
    LIGHT_GRAY = "light_gray"
    CYAN = "cyan"
    PURPLE = "purple"
    BLUE = "blue"
    BROWN = "brown"
    GREEN = "green"
    RED = "red"
    BLACK = "black"

    @property
    def block_id(self) -> str:
        return f"minecraft:{self}_stained_glass"


class Shade(Enum):
    PALE = auto()
    DARK = auto()
    BRIGHT = auto()


Glass = tuple[Dye, ...]  # from the bottom up

_HEX = (
    "F9FFFE F9801D C74EBD 3AB3DA FED83D 80C71F F38BAA 474F52"
    " 9D9D97 169C9C 8932B8 3C44AA 835432 5E7C16 B02E26 1D1D21"
)
DYE_COLOURS = dict(zip(Dye, map(Rgb.from_hex, _HEX.split()), strict=True))
_CHANNELS = zip(*DYE_COLOURS.values(), strict=True)
_AVERAGE_DYE = Rgb(*(sum(channel) // len(Dye) for channel in _CHANNELS))


def beam_colour(glass: Sequence[Dye]) -> Rgb:
    """Above the top pane."""
    red, green, blue = DYE_COLOURS[glass[0]]
    for r, g, b in map(DYE_COLOURS.__getitem__, glass):
        red, green, blue = (red + r) // 2, (green + g) // 2, (blue + b) // 2
    return Rgb(red, green, blue)


def shaded(rgb: Rgb, shade: Shade | Dye) -> Rgb:
    """Pale and dark are as under a white or a black pane, unless the colour is so already."""
    if isinstance(shade, Dye):
        return Rgb(*((2 * a + b) // 3 for a, b in zip(rgb, DYE_COLOURS[shade], strict=True)))
    if shade is Shade.BRIGHT:
        hue, saturation, _value = rgb_to_hsv(*rgb)
        return Rgb(*map(round, hsv_to_rgb(hue, min(1, 1.3 * saturation), 255)))
    lightness, is_pale = lab(*rgb)[0], shade is Shade.PALE
    is_so = lightness > _PALE_ALREADY if is_pale else lightness < _DARK_ALREADY
    if is_so and rgb not in DYE_COLOURS.values():
        return rgb
    pane = DYE_COLOURS[Dye.WHITE if is_pale else Dye.BLACK]
    return Rgb(*((ours + its) // 2 for ours, its in zip(rgb, pane, strict=True)))


def glass_for(
    colour: Rgb, dyes: Iterable[Dye] = Dye, most_panes: int = MOST_PANES, *, fewest: bool = False
) -> Glass:
    """The fewest panes of these dyes that look no further from the colour than the closest.

    With `fewest`, the first stack that looks the same as the colour, or as the closest, will do.
    """
    target, palette = lab(*colour), sorted(dyes)

    def distance(glass: Glass) -> float:
        return difference(colour, beam_colour(glass))

    stacks: list[Glass] = [()]
    closest = []  # of each height
    for height in range(1, most_panes + 1):
        if height < most_panes:
            stacks = _best_grown(stacks, palette, target, _KEPT[height], beneath=_AVERAGE_DYE)
        else:
            stacks = _best_grown(stacks, palette, target, 1)
        closest.append(min(stacks, key=distance))
        if distance(closest[-1]) <= (LOOKS_THE_SAME if fewest else _INVISIBLE):
            return closest[-1]
    least = min(map(distance, closest))
    best = next(glass for glass in closest if distance(glass) <= least + _INVISIBLE)
    alike = (g for g in closest if difference(beam_colour(g), beam_colour(best)) <= LOOKS_THE_SAME)
    return next(alike) if fewest else best


def _best_grown(
    stacks: list[Glass], palette: list[Dye], target: Lab, count: int, beneath: Rgb | None = None
) -> list[Glass]:
    """Of these stacks with one more pane at the bottom, those nearest the target, the best first.

    `beneath` is the colour of the beam where it enters the glass. Halving at each pane, rounded
    down, is the same as halving so many times a sum in which each pane weighs twice the one below.
    """
    height = len(stacks[0]) + 1
    bottoms = [
        tuple(map(add, rgb, beneath or rgb)) for rgb in map(DYE_COLOURS.__getitem__, palette)
    ]
    best = [(-inf, 0, 0)] * min(count, len(stacks) * len(palette))  # a heap, the worst on top
    for row, glass in enumerate(stacks):
        red = green = blue = 0
        for r, g, b in map(DYE_COLOURS.__getitem__, reversed(glass)):
            red, green, blue = 2 * (red + r), 2 * (green + g), 2 * (blue + b)
        for column, (r, g, b) in enumerate(bottoms):
            made = lab((red + r) >> height, (green + g) >> height, (blue + b) >> height)
            worst = -best[0][0]
            if (apart := ciede2000(target, made, worst)) < worst:
                heapreplace(best, (-apart, -row, -column))
    return [(palette[-column], *stacks[-row]) for _apart, row, column in sorted(best, reverse=True)]
