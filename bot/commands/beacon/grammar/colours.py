"""How a player names a colour or a stack of glass."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from functools import cache
from typing import Any

from bot.commands.beacon.grammar.leaves import Words
from bot.commands.beacon.grammar.small_talk import A_PURPOSE, SMALL_TALK
from bot.commands.beacon.names.colours import Colour, colour_names, dye_names
from bot.language import N_, _
from bot.reading import Advice, Grammar, Group, Piece, Reading, Role, Vocabulary
from bot.reading.lists import AND, counted, number
from bot.reading.pieces import expect, group, many, names, one_of, optional, phrases, sequence, some
from bot.reading.word_lists import each_phrase
from bot.reply import Mistake
from solvers.beacon.beam import Dye, Shade
from solvers.beacon.colours import Rgb


class End(Enum):
    BOTTOM = auto()
    TOP = auto()


class Remark(Enum):
    """What may be said anywhere around the colours."""

    BEAM = auto()  # or its glass
    SEVERAL_BEAMS = auto()
    COLOUR = auto()  # shows that the names are meant as colours
    FEWEST = auto()
    WITH_ERROR = auto()


PANE, STACK, CHOICE = Group("pane"), Group("stack"), Group("choice")
COLOUR, CODE, DYE = Role[Colour]("colour"), Role[Rgb]("colour"), Role[Dye]("glass")
SHADE = Role[tuple[str, Shade | Dye]]("shade")  # `pale` or `reddish`, and what it does
FAMILY = Role[Dye]("colour")  # the red of `crimson red`
AT_END, FIRST = Role[End]("place"), Role[End]("order")  # of one pane; of the whole list
REMARK, MOST_PANES = Role[Remark]("remark"), Role[int]("panes")
USING, NO_DIFFERENCE = Role[bool]("with"), Role[bool]("edition")

_WORDS = Words("colours")


@cache
def _colours() -> Vocabulary[Colour]:
    return Vocabulary(colour_names())


@cache
def _dyes() -> Vocabulary[Dye]:
    return Vocabulary(dye_names())


def _from_channels(found: re.Match[str]) -> Rgb:
    if max(rgb := Rgb(*map(int, found.groups()))) > 255:
        raise Mistake(_("Red, green and blue each go from 0 to 255."))
    return rgb


def _shades(rows: Mapping[Any, str]) -> Piece:
    """Each keeps its word, by which the reply calls the colour."""
    return phrases(SHADE, {(it, shade): it for shade in rows for it in each_phrase(rows[shade])})


def is_two_words(reading: Reading) -> bool:
    """A name such as `hot pink` can only be a colour, unlike `gold` or `violet`."""
    return reading.has(COLOUR) and " " in reading.quote(SHADE, COLOUR)


_A_CODE = one_of(
    _WORDS.pattern(CODE, "hex", lambda found: Rgb.from_hex(found[1])),
    _WORDS.pattern(CODE, "short_hex", lambda found: Rgb(*(17 * int(n, 16) for n in found[0][1:]))),
    _WORDS.pattern(CODE, "rgb", _from_channels),
    _WORDS.pattern(CODE, "hsl", lambda found: Rgb.from_hsl(*map(int, found.groups()))),
)
_PLAIN = many(_WORDS["plain"], _WORDS.pattern(None, "pure"))
_A_SHADE, _TINGES = _shades(_WORDS.members(Shade)), _WORDS.members(Dye, "tinges")
_AFTER_A_NAME = one_of(
    phrases(FAMILY, {dye: dye for dye in _TINGES}),
    sequence(many("but, bit, little, slightly, only"), _A_SHADE),
)
_A_NAME = sequence(
    _PLAIN, many(_A_SHADE, _shades(_TINGES)), names(COLOUR, _colours), optional(_AFTER_A_NAME)
)
A_COLOUR = one_of(_A_CODE, _A_NAME)
A_DYE = names(DYE, _dyes)
_BEAMS = one_of("beams, lights, lasers", _WORDS["glass"])
A_COLOURED_BEAM = one_of(
    sequence(A_DYE, some(sequence(many(AND, "one"), A_DYE)), optional(_BEAMS)),
    sequence(A_COLOUR, optional("(colour|color)(|ed)"), "beam, beams, light, laser, lazer"),
    sequence("beam (|colour|color|in)", A_COLOUR),
    sequence(A_COLOUR, _WORDS["glass"], optional("on top")),
)

# The rest is the grammar of /beam.
_GLASS = phrases(REMARK, {Remark.BEAM: _WORDS["glass"]})
_THE_BEAM = sequence(
    optional("(over|above|on top of) (|my)"),
    one_of(_GLASS, phrases(REMARK, _WORDS.members(Remark, "the_beam"))),
)
_A_LIMIT = one_of(
    sequence(
        optional(_WORDS["at_most"]),
        number(MOST_PANES),
        one_of(_GLASS, _WORDS["panes"]),
        optional(_WORDS["or_fewer"]),
    ),
    _WORDS.pattern(MOST_PANES, "at_most_panes"),
    _WORDS.pattern(MOST_PANES, "fewer_than", lambda found: int(found[1]) - 1),
    phrases(MOST_PANES, {1: "single"}),
)
_TALK = many(
    _THE_BEAM,
    _A_LIMIT,
    phrases(REMARK, _WORDS.members(Remark)),
    phrases(NO_DIFFERENCE, {True: "(bedrock|java) (|edition)"}),
    _WORDS.pattern(None, "skipped"),
    AND,
    one_of(SMALL_TALK["joining"], SMALL_TALK["chat"], _WORDS["small_talk"]),
    A_PURPOSE,
)

_UNKNOWN = N_("I don't know a colour called {text}. A hex code such as `#ff69b4` works for any.")
_MISSING = N_("Name a colour, or list the glass from the bottom up.")
_A_PANE = group(
    PANE,
    optional(phrases(AT_END, _WORDS.members(End, "end_is"))),
    counted(sequence(_PLAIN, expect(A_DYE, _UNKNOWN, _MISSING), optional(_GLASS))),
    optional(phrases(AT_END, _WORDS.members(End))),
)
_AN_ORDER = phrases(FIRST, _WORDS.members(End, "listed_first"))
_ORDER = optional(_AN_ORDER, _TALK)
# Not all talk joins panes. In `my beacon is white, how do I make it blue` the two are no stack.
_THEN = many(_AN_ORDER, _THE_BEAM, AND, SMALL_TALK["joining"], _WORDS["then"])
_PANES = sequence(_A_PANE, many(sequence(_THEN, _A_PANE)))
_A_CHOICE_OF_DYES = sequence(
    phrases(USING, {True: _WORDS["using"], False: _WORDS["lacking"]}),
    optional("only, just"),
    some(sequence(A_DYE, optional(_GLASS)), one_of(AND, "or, /")),
)
_MAKES, _WHICH, _A_STACK = _WORDS["makes"], many(_WORDS["compared"]), group(STACK, _PANES)
# In `red, white, next is blue`, the `is` only joins two panes.
_THEY_MAKE = one_of(sequence(_THEN, _MAKES), "is")
# Several colours are read only to be refused, so autocomplete offers none of them.
_UNOFFERED = names(COLOUR, _colours, lambda _reading: Advice(allows=lambda _colour: False))
_A_CHOICE = group(CHOICE, one_of(_A_CODE, sequence(many(_A_SHADE), _UNOFFERED)))
_ANY_NAME = one_of(_A_NAME, _WORDS.pattern(NO_DIFFERENCE, "any_name", True))

GRAMMAR = Grammar(
    {
        "dyes first": sequence(_TALK, _A_CHOICE_OF_DYES, _TALK, _MAKES, _TALK, A_COLOUR, _TALK),
        "dyes last": sequence(_TALK, A_COLOUR, _TALK, _A_CHOICE_OF_DYES, _TALK),
        "hope": sequence(_TALK, _A_PANE, _THEN, _PANES, _THEY_MAKE, A_COLOUR, _TALK),
        "glass": sequence(_TALK, _ORDER, _PANES, _TALK, _ORDER),
        "colour": sequence(_TALK, expect(A_COLOUR, _UNKNOWN, _MISSING), _TALK),
        "name first": sequence(_TALK, _ANY_NAME, _TALK, _A_CODE, _TALK),
        "code first": sequence(_TALK, _A_CODE, _TALK, _A_NAME, _TALK),
        "two stacks": sequence(_TALK, _WHICH, _A_STACK, _WORDS["versus"], _A_STACK, _TALK, _WHICH),
        "several": sequence(
            _TALK, _A_CHOICE, some(sequence(_TALK, optional("or"), _A_CHOICE)), _TALK
        ),
    }
)
