"""A beam from the side, through its glass, beside the colour that was asked for."""

from PIL import Image, ImageDraw

from bot import drawing
from bot.commands.beacon.names.colours import dye_name
from bot.commands.beacon.pictures.isometric import BEACON_COLOUR, BEACON_SIDES
from bot.language import _
from solvers.beacon.beam import DYE_COLOURS, Glass, beam_colour
from solvers.beacon.colours import Rgb

_WIDTH, _MARGIN, _SWATCH, _ROW, _BLOCK, _BEAM = 640, 24, 170, 56, 96, 36
_MOST_ROWS = 8  # the panes under these hardly show in the beam


def beam_picture(glass: Glass, asked: Rgb | None) -> bytes:
    """The beam ends in a wide swatch, which touches the other, so that the two can be compared."""
    first = max(0, len(glass) - _MOST_ROWS)
    top = _MARGIN + 44 + _SWATCH
    bottom = top + (len(glass) - first + 1) * _ROW
    image = Image.new("RGB", (_WIDTH, bottom + _ROW // 2 + _MARGIN), drawing.BACKGROUND)
    pen, made = ImageDraw.Draw(image), beam_colour(glass)
    swatches = [(_("Beam"), made), *([(_("Asked"), asked)] if asked else [])]
    width = (_WIDTH - 2 * _MARGIN) // len(swatches)
    for column, (heading, colour) in enumerate(swatches):
        left, text = _MARGIN + column * width, f"{heading} {colour}"
        pen.rectangle((left, top - _SWATCH, left + width, top), colour)
        font = drawing.font_to_fit(text, width - 12, 26)
        pen.text((left + width // 2, _MARGIN + 16), text, drawing.INK, font, anchor="mm")
    pen.rectangle((_MARGIN, top - _SWATCH, _WIDTH - _MARGIN, top), outline=drawing.INK, width=2)

    def bar(width: int, upper: int, lower: int, colour: Rgb | str, rim: str | None = None) -> None:
        middle = _WIDTH // 4
        pen.rectangle((middle - width // 2, upper, middle + width // 2, lower), colour, rim, 2)

    def label(text: str, y: int) -> None:
        pen.text((_WIDTH // 4 + _BLOCK, y), text, drawing.INK, drawing.font(26), anchor="lm")

    bar(_BEAM, bottom - _ROW, bottom, beam_colour(glass[:first]) if first else "white")
    for row, index in enumerate(range(first, len(glass)), start=1):
        y = bottom - row * _ROW
        upper = top - 2 if y - _ROW == top else y - _ROW  # the beam cuts the swatch's rim
        bar(_BEAM, upper, y, beam_colour(glass[: index + 1]))
        bar(_BLOCK, y - 12, y + 12, DYE_COLOURS[glass[index]], drawing.INK)
        label(f"{index + 1}. {dye_name(glass[index])}", y)
    bar(_BLOCK, bottom - 18, bottom + _ROW // 2, BEACON_SIDES, BEACON_COLOUR)
    label(_("{count} more below").format(count=first) if first else _("beacon"), bottom + 5)
    return drawing.png(image)
