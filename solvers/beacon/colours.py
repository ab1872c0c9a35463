"""Colours by name, and how different two of them look."""

from collections.abc import Mapping
from colorsys import hls_to_rgb
from functools import cache
from math import atan2, cbrt, cos, exp, hypot, inf, pi, sin, sqrt, tau
from pathlib import Path
from typing import NamedTuple

Lab = tuple[float, float, float]

_LINEAR = [v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in range(256)]
_NEAR_BLACK = 216 / 24389
_DEGREE = pi / 180


class Rgb(NamedTuple):
    red: int
    green: int
    blue: int

    @classmethod
    def from_hex(cls, digits: str) -> "Rgb":
        return cls(*bytes.fromhex(digits))

    @classmethod
    def from_hsl(cls, degrees: int, saturation: int, lightness: int) -> "Rgb":
        """The last two are percentages."""
        channels = hls_to_rgb(degrees / 360, lightness / 100, saturation / 100)
        return cls(*(round(255 * channel) for channel in channels))

    def __str__(self) -> str:
        return f"#{bytes(self).hex().upper()}"


@cache
def css_colours() -> Mapping[str, Rgb]:
    """From scripts/list_css_colours.py."""
    rows = Path(__file__).with_name("css_colours.tsv").read_text(encoding="ascii").splitlines()
    return {name: Rgb.from_hex(digits) for name, digits in map(str.split, rows)}


def lab(red: int, green: int, blue: int) -> Lab:
    """From sRGB to CIELAB, under D65."""
    r, g, b = _LINEAR[red], _LINEAR[green], _LINEAR[blue]
    x = 0.4338873 * r + 0.3762241 * g + 0.1898886 * b
    y = 0.2126390 * r + 0.7151687 * g + 0.0721923 * b
    z = 0.0177500 * r + 0.1094476 * g + 0.8728024 * b
    x = cbrt(x) if x > _NEAR_BLACK else x * 841 / 108 + 4 / 29
    y = cbrt(y) if y > _NEAR_BLACK else y * 841 / 108 + 4 / 29
    z = cbrt(z) if z > _NEAR_BLACK else z * 841 / 108 + 4 / 29
    return 116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)


def ciede2000(first: Lab, second: Lab, limit: float = inf) -> float:
    """The CIE's colour difference. At about 1, two colours can just be told apart side by side.

    A search needs thousands of these, which is too many for coloraide. The tests compare the two.
    Where lightness alone takes it past the `limit`, the rest is not worked out.
    """
    (l1, a1, b1), (l2, a2, b2) = first, second
    mean_l = (l1 + l2) / 2.0 - 50.0
    lightness = abs(l2 - l1) / (1.0 + 0.015 * mean_l * mean_l / sqrt(20.0 + mean_l * mean_l))
    if lightness > limit:
        return lightness
    stretch = 1.5 - _vividness((hypot(a1, b1) + hypot(a2, b2)) / 2.0) / 2.0
    c1, c2 = hypot(a1 * stretch, b1), hypot(a2 * stretch, b2)
    h1, h2 = atan2(b1, a1 * stretch), atan2(b2, a2 * stretch)
    turn = (h2 - h1 + pi) % tau - pi
    mean_c, mean_h = (c1 + c2) / 2.0, (h1 + turn / 2.0) % tau
    hue_weight = (
        1.0
        - 0.17 * cos(mean_h - 30.0 * _DEGREE)
        + 0.24 * cos(2.0 * mean_h)
        + 0.32 * cos(3.0 * mean_h + 6.0 * _DEGREE)
        - 0.20 * cos(4.0 * mean_h - 63.0 * _DEGREE)
    )
    chroma = (c2 - c1) / (1.0 + 0.045 * mean_c)
    hue = 2.0 * sqrt(c1 * c2) * sin(turn / 2.0) / (1.0 + 0.015 * mean_c * hue_weight)
    from_blue = (mean_h / _DEGREE - 275.0) / 25.0
    rotation = -2.0 * _vividness(mean_c) * sin(60.0 * _DEGREE * exp(-from_blue * from_blue))
    return sqrt(lightness * lightness + chroma * chroma + hue * hue + rotation * chroma * hue)


def _vividness(chroma: float) -> float:
    power = chroma**7.0
    return sqrt(power / (power + 25.0**7))


def difference(first: Rgb, second: Rgb) -> float:
    return ciede2000(lab(*first), lab(*second))
