"""A team's grid as a picture: a row for each attacking type, a column for each member."""

import re
from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot import drawing
from bot.commands.pokemon.type_names import label
from bot.commands.pokemon.wording import number
from solvers.pokemon.teams import TeamReport

_MARGIN, _GAP = 14, 4
_LABELS, _COLUMN, _ROW, _NAME_LINE = 150, 112, 36, 22
_LONGEST_LINE = 10
_HOLE = "#ff9d8a"


def _colours(multiplier: float) -> tuple[str, str]:
    """Fill and ink. Orange against blue, which colour-blind players can also tell apart."""
    if multiplier > 2:
        return "#ff7a45", "#1a1005"
    if multiplier > 1:
        return "#a8441c", drawing.INK
    if multiplier >= 0.5:
        return "#23609e", drawing.INK
    return ("#62b2f5", "#06182a") if multiplier else ("#e9edf3", "#10151d")


def _wrapped(name: str) -> str:
    """A name in lines short enough to stay large."""
    parts = re.split(r"(?<=\w{3})[- ](?=\w{2})", name)
    return "\n".join(f"{p[:6]}-\n{p[6:]}" if len(p) > _LONGEST_LINE else p for p in parts)


def grid_picture(species: Sequence[str], report: TeamReport) -> bytes:
    headings = list(map(_wrapped, species))
    top = 2 * _MARGIN + _NAME_LINE * max(heading.count("\n") + 1 for heading in headings)
    size = 2 * _MARGIN + _LABELS + _COLUMN * len(species), top + _ROW * len(report.grid) + _MARGIN
    image = Image.new("RGB", size, drawing.BACKGROUND)
    pen = ImageDraw.Draw(image)
    middles = [_MARGIN + _LABELS + _COLUMN * i + _COLUMN // 2 for i in range(len(species))]
    for x, heading in zip(middles, headings, strict=True):
        font = drawing.font_to_fit(heading, _COLUMN - _GAP, 20)
        pen.multiline_text((x, top - 10), heading, drawing.INK, font, "md", 3, "center")
    for index, (kind, row) in enumerate(report.grid.items()):
        y = top + _ROW * index + _ROW // 2
        name, ink = label(kind), drawing.INK
        if kind in report.holes:
            name, ink = f"{name} !", _HOLE
        pen.text((_MARGIN, y), name, ink, drawing.font_to_fit(name, _LABELS - _GAP, 22), "lm")
        for x, multiplier in zip(middles, row.multipliers, strict=True):
            _cell(pen, x, y, multiplier)
    return drawing.png(image)


def _cell(pen: ImageDraw.ImageDraw, x: int, y: int, multiplier: float) -> None:
    across, down = (_COLUMN - _GAP) // 2, (_ROW - _GAP) // 2
    fill, ink = (drawing.PANEL, None) if multiplier == 1 else _colours(multiplier)
    pen.rounded_rectangle((x - across, y - down, x + across, y + down), 5, fill)
    if ink:
        text = f"{number(multiplier)}x"
        pen.text((x, y), text, ink, drawing.font_to_fit(text, 2 * across - _GAP, 22), "mm")
