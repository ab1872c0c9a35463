"""The names of the colours and the dyes."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bot.language import N_, _
from bot.reading import Name, name, nickname
from bot.reading.word_lists import WordLists, each_phrase
from bot.reply import counted_list
from solvers.beacon.beam import DYE_COLOURS, Dye, Glass
from solvers.beacon.colours import Rgb, css_colours

_LISTS = WordLists(Path(__file__).with_name("data") / "colours.toml")
_DYES = (
    N_("white"), N_("orange"), N_("magenta"), N_("light blue"), N_("yellow"), N_("lime"),
    N_("pink"), N_("gray"), N_("light gray"), N_("cyan"), N_("purple"), N_("blue"),
    N_("brown"), N_("green"), N_("red"), N_("black"),
)  # fmt: skip


class Colour(NamedTuple):
    name: str
    rgb: Rgb

    @classmethod
    def of(cls, dye: Dye) -> "Colour":
        return cls(_DYES[list(Dye).index(dye)], DYE_COLOURS[dye])


def colour_names() -> Iterator[Name[Colour]]:
    """A dye's name means that dye, whatever CSS makes of it."""
    known = dict(map(Colour.of, Dye))
    rows = _LISTS.table("colours").items()
    others = {typed: key for key, row in rows for typed in each_phrase(row)}
    taken = {spelling.replace(" ", "") for spelling in (*known, *others)}
    known |= {spelling: rgb for spelling, rgb in css_colours().items() if spelling not in taken}
    for spelling, rgb in known.items():
        yield name(spelling, Colour(spelling, rgb))
    for typed, key in others.items():
        colour = Colour(key, known[key]) if key in known else Colour(typed, Rgb.from_hex(key))
        yield nickname(typed, colour.name, colour)


def dye_names() -> Iterator[Name[Dye]]:
    for dye, spelling in zip(Dye, _DYES, strict=True):
        yield name(spelling, dye)
        yield from (nickname(it, spelling, dye) for it in each_phrase(_LISTS.table("dyes")[dye]))


def dye_name(dye: Dye) -> str:
    return _(Colour.of(dye).name)


def glass_list(glass: Glass) -> str:
    return counted_list(map(dye_name, glass))
