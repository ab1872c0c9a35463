"""The pictures of /team: a team's grid of types, and one team against another.

Both are columns of cells. They are drawn with a palette, which is several times quicker to save
than full colour. Each style has a run of places in it that fades from its fill to its ink, so
smoothing a letter's edge gives the right shades.
"""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

from PIL import Image, ImageColor, ImageDraw

from bot import drawing
from bot.language import _
from solvers.pokemon.core.model import Field, Pokemon
from solvers.pokemon.teams.fights import BestHit, Fight
from solvers.pokemon.teams.review import TeamReview

_MARGIN, _GAP, _LINE, _ROW, _HIT = 14, 4, 23, 36, 54
_LABELS, _MEMBER, _TOTAL, _FOE, _LEGEND = 150, 112, 84, 150, 392  # widths
_LONGEST_LINE, _SHADES = 10, 24


class _Style(Enum):
    """Fill and ink. Orange stands against blue, which colour-blind players can also tell apart."""

    PLAIN = drawing.BACKGROUND, drawing.INK
    FAINT = drawing.BACKGROUND, "#b4bdcc"
    BAD = drawing.BACKGROUND, "#ff9d8a"
    GOOD = drawing.BACKGROUND, "#8cc8fb"
    VERY_WEAK = "#ff7a45", "#1a1005"
    WEAK = "#a8441c", drawing.INK
    NEUTRAL = drawing.PANEL, drawing.INK
    RESISTS = "#23609e", drawing.INK
    RESISTS_WELL = "#62b2f5", "#06182a"
    IMMUNE = "#e9edf3", "#10151d"


class _Cell(NamedTuple):
    height: int
    text: str = ""
    style: _Style = _Style.PLAIN
    size: int = 22
    below: str = ""  # a line in smaller letters
    has_dot: bool = False


def grid_picture(
    review: TeamReview, field: Field, names: Sequence[str], shown: Callable[[float], str]
) -> bytes:
    """A row for each attacking type, a column for each member, and the totals."""
    top, rows = _height_of(names), review.grid.values()
    labels = [_Cell(top + 2 * _LINE)]
    for kind in review.grid:
        is_a_hole = kind in review.holes
        labels.append(
            _Cell(_ROW, f"{_(kind)} !", _Style.BAD) if is_a_hole else _Cell(_ROW, _(kind))
        )
    columns = [(_LABELS, labels)]
    for place, member in enumerate(review.members):
        types = "\n".join(map(_, member.typing(field.gen))) if member.species else ""
        head = (
            _Cell(top, _wrapped(names[place]), size=20),
            _Cell(2 * _LINE, types, _Style.FAINT, 18),
        )
        taken = (row.multipliers[place] for row in rows)
        cells = (_Cell(_ROW, "" if it == 1 else shown(it), _style_of(it)) for it in taken)
        columns.append((_MEMBER, [*head, *cells]))
    for title, style, counts in (
        (_("Weak"), _Style.BAD, [row.weak for row in rows]),
        (_("Resist"), _Style.GOOD, [row.resist + row.immune for row in rows]),
    ):
        cells = (_Cell(_ROW, str(count or ""), style) for count in counts)
        columns.append((_TOTAL, [_Cell(top + _LINE), _Cell(_LINE, title, style, 18), *cells]))
    return _picture(columns)


def fight_picture(
    fight: Fight,
    name_of: Callable[[Pokemon], str],
    words: Callable[[BestHit, bool], tuple[str, str]],
) -> bytes:
    """`words` gives a hit's amount and move, and is told whether the hit is ours."""

    def cell(hit: BestHit, *, is_ours: bool, is_faster: bool) -> _Cell:
        amount, move = words(hit, is_ours)
        harm = hit.multiplier
        if hit.damage and harm:  # on the scale of multipliers, so that both share their colours
            harm = {1: 4, 2: 2, 3: 1, 4: 1}.get(hit.turns, 0.5)
        if is_ours:  # blue is good for us, in both halves
            harm = 1 / harm if harm else 4
        return _Cell(_HIT, amount, _style_of(harm), below=move, has_dot=is_faster)

    top, gap = _height_of([name_of(foe) for foe in fight.theirs]), _Cell(2 * _GAP)
    ours = (_Cell(2 * _HIT + gap.height, _wrapped(name_of(it)), size=20) for it in fight.ours)
    columns = [(_LABELS, [_Cell(top), *ours])]
    for place, foe in enumerate(fight.theirs):
        style = _Style.BAD if place in fight.unhandled else _Style.PLAIN
        cells = [_Cell(top, _wrapped(name_of(foe)), style, 20)]
        for duel in (duels[place] for duels in fight.duels):
            cells.append(cell(duel.ours, is_ours=True, is_faster=duel.faster > 0))
            cells += cell(duel.theirs, is_ours=False, is_faster=duel.faster < 0), gap
        columns.append((_FOE, cells))
    return _picture(columns, _("Top: your hit. Bottom: theirs.\nA dot marks the faster one."))


def _style_of(multiplier: float) -> _Style:
    if multiplier > 1:
        return _Style.VERY_WEAK if multiplier > 2 else _Style.WEAK
    if multiplier >= 0.5:
        return _Style.NEUTRAL if multiplier == 1 else _Style.RESISTS
    return _Style.RESISTS_WELL if multiplier else _Style.IMMUNE


def _picture(columns: Sequence[tuple[int, Sequence[_Cell]]], legend: str = "") -> bytes:
    """Each column comes with its width."""
    width = max(sum(own for own, _cells in columns), _LEGEND if legend else 0)
    height = sum(cell.height for cell in columns[0][1])
    foot = _Cell(2 * _LINE if legend else 0, legend, _Style.FAINT, 18)
    image = Image.new("L", (width + 2 * _MARGIN, height + foot.height + 2 * _MARGIN))
    tile, x = cache(_tile), _MARGIN  # most cells have a twin
    for own, cells in columns:
        y = _MARGIN
        for cell in cells:
            image.paste(tile(own, cell), (x, y))
            y += cell.height
        x += own
    image.paste(_tile(width, foot), (_MARGIN, _MARGIN + height))
    image.putpalette(_palette())
    return drawing.png(image)


def _tile(width: int, cell: _Cell) -> Image.Image:
    tile = Image.new("L", (width, cell.height))
    if not (cell.text or cell.style is _Style.NEUTRAL):
        return tile
    pen, fill = ImageDraw.Draw(tile), _SHADES * list(_Style).index(cell.style)
    # Nothing is written outside the fill, where it would fade through other styles' colours.
    inset = 0 if cell.style.value[0] == drawing.BACKGROUND else _GAP // 2
    pen.rounded_rectangle((inset, inset, width - inset, cell.height - inset), 2 * inset + 1, fill)
    x, y, ink = width // 2, cell.height // 2, fill + _SHADES - 1
    if cell.below:
        y -= 10
        pen.text(
            (x, y + _LINE), cell.below, ink, drawing.font_to_fit(cell.below, width - 12, 16), "mm"
        )
    if cell.has_dot:
        pen.circle((16, y), 6, ink)
    font = drawing.font_to_fit(cell.text, width - 2 * _GAP, cell.size)
    pen.text((x, y), cell.text, ink, font, "mm", spacing=3, align="center")
    return tile


@cache
def _palette() -> list[int]:
    return [
        fill + (ink - fill) * shade // (_SHADES - 1)
        for style in _Style
        for shade in range(_SHADES)
        for fill, ink in zip(*map(ImageColor.getrgb, style.value), strict=True)
    ]


def _wrapped(name: str) -> str:
    """A name in lines short enough to stay large."""
    parts: list[str] = []
    for word in name.replace("/", " ").replace("-", " -").split():
        if parts and (len(parts[-1]) < 3 or len(word.lstrip("-")) < 2):  # Ho-Oh, Porygon-Z
            parts[-1] += word if word.startswith("-") else f" {word}"
        else:
            parts.append(word.lstrip("-"))
    return "\n".join(f"{p[:6]}-\n{p[6:]}" if len(p) > _LONGEST_LINE else p for p in parts)


def _height_of(names: Sequence[str]) -> int:
    return _GAP + _LINE * max(_wrapped(name).count("\n") + 1 for name in names)
