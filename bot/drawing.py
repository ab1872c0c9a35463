"""What every picture shares: the font, the colours and the file format."""

import io
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageFont

# Pictures bring their own background, so they read the same on Discord's dark and light themes.
BACKGROUND = "#232a36"
PANEL = "#313b4c"
INK = "#f4f6fa"
_FONT = Path(__file__).parent / "fonts" / "DejaVuSans-Bold.ttf"  # Pillow's own has no accents
_SMALLEST_SIZE = 12


@lru_cache(maxsize=2)  # each size maps the file again
def font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(_FONT, size, layout_engine=ImageFont.Layout.BASIC)


def font_to_fit(text: str, width: int, size: int) -> ImageFont.FreeTypeFont:
    """The largest font, up to `size`, in which every line of the text is within `width`."""
    while size > _SMALLEST_SIZE and max(map(font(size).getlength, text.split("\n"))) > width:
        size -= 2
    return font(size)


def png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    buffer.name = "picture.png"  # given a format instead, Pillow would load four more
    image.save(buffer, compress_level=3)
    return buffer.getvalue()
