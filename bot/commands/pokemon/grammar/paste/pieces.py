"""Cuts a paste into labelled pieces, in Showdown's layouts, PKHeX's and the translated ones."""

import re
from collections.abc import Callable, Iterator
from enum import StrEnum, auto
from itertools import pairwise
from typing import Any, NamedTuple

from bot.commands.pokemon import names
from bot.commands.pokemon.grammar.lists import ABILITY_LABELS
from bot.reading import Vocabulary
from bot.reading.tokens import key_of
from solvers.pokemon.terms import NATURES


class Label(StrEnum):
    LOOSE = auto()
    LINE = auto()
    VERSUS = auto()
    HEADER = auto()
    FORMAT = auto()
    # The rest are a set's details.
    ABILITY = auto()
    ITEM = auto()
    TERA = auto()
    MOVE = auto()
    EVS = auto()
    POINTS = auto()
    IVS = auto()
    LEVEL = auto()
    NATURE = auto()
    GENDER = auto()
    IGNORED = auto()


_OUTSIDE_A_SET = Label.LOOSE, Label.LINE, Label.VERSUS, Label.HEADER, Label.FORMAT
_NATURE = "|".join(NATURES)
_STAT = r"(?:\d{1,3}[+-]?|[+-]) ?(?:hp|atk|def|spa|spd|spe|spc|satk|sdef)\b"
_SPREAD = rf"{_STAT}(?: ?/ ?{_STAT})*"
# A group's name is a label, and its text is the value. A label with a vocabulary is followed by it.
_LABELLED = re.compile(
    "|".join(
        [
            r"===(?P<header>[^=\n]{0,200})===",
            r"\bformat ?: ?(?P<format>\[?gen ?\d\]? ?[a-z\d]*)",
            r"(?P<versus>^[ *_]*(?:vs|versus)\b\.?|(?<=\s)vs\b\.?(?=\s))",
            rf"\bevs ?: *(?P<evs>{_SPREAD})",
            rf"\b(?:sps|stat points) ?: *(?P<points>{_SPREAD})",
            rf"\b[id]vs ?: *(?P<ivs>{_SPREAD})",
            r"(?P<ignored>\b(?:(?:dynamax level|happiness|friendship|tid|sid) ?: *\d+"
            r"|(?:shiny|gigantamax|alpha) ?: *(?:yes|no|square|star)\b"
            r"|(?:pok[eé] ?ball|ball) ?: *\w+(?: ?ball)?|hidden power ?: *\w+"
            r"|(?:ot|otgender|language) ?: *\w+|moves ?:|move ?[1-4] ?:"
            r"|(?:shiny|gigantamax)\b(?! ?:| stone))|(?<!\S)[.=]\w+=\S*)",  # and PKHeX's commands
            r"\b(?:level|niveau|n[ií]vel|livello) ?: *(?P<level>\d{1,3})",
            rf"\b(?P<nature>(?:{_NATURE})(?= nature\b)|(?<=nature: )(?:{_NATURE})"
            rf"|(?<=\()(?:{_NATURE})(?=\)))"
            r"(?: nature|\))?(?: ?\([+-]\w+, ?[+-]\w+\))?",
            r"\((?P<gender>[mf])\)",
            rf"(?P<ability>\b(?:{ABILITY_LABELS}|特性) ?:"
            r"|(?<!power )(?<!\S)\[(?=[^\]\n]{3,30}\]))",
            r"(?P<tera>\b(?:tera[ -]?typ[eo]?|teratipo|type t[ée]ra(?:cristal)?) ?:)",
            r"(?P<item>@|\bitem ?:)",
            r"(?P<move>(?<!\S)[-–—•~*](?!\S)|^[-–—•~]|(?<!\S)[-–—•](?=[a-z]{3}))",
            r"(?P<line>\n)",
        ]
    ),
    re.IGNORECASE | re.MULTILINE,
)
_VOCABULARIES: dict[Label, Callable[[], Vocabulary[Any]]] = {
    Label.ABILITY: names.abilities,
    Label.TERA: names.types,
    Label.ITEM: names.items,
    Label.MOVE: names.moves,
}
_DECORATION = re.compile(  # code fences, quote marks, bold and a list's numbers
    r"```\w*$|```|^(?: *>)+|(?<=\s)>+(?!\S)|\*\*|(?<!\S)(?<!: )(?<!gen )#?\d[.)](?= +\S)",
    re.IGNORECASE | re.MULTILINE,
)
# A whole first line of a set. Its nickname, of up to 18 characters, may hold a dash, `@` or `vs`.
_NICKNAME = re.compile(
    r"(?:\A|(?<=\n\n))(?![-–—•~*] |vs\b(?! \())[^\n:]{1,18} "
    r"(?=\(([^()\n]{2,30})\)(?: \([MF]\))?(?: @[^\n@]{1,30}\n|\n(?:[-\[]|[\w ]+:)))",
    re.IGNORECASE,
)
_IN_BRACKETS = re.compile(r"\(([^()]{2,30})\)")
_WORD = re.compile(r"[^\s/,;&+|]+")
_OPTION = re.compile(r"\s*/\s*")
_EMPTY = ("", "noitem", "none", "nomove")
_MOST_WORDS = 6  # in a name


class Piece(NamedTuple):
    label: Label
    value: str
    breaks: int = 0  # line breaks since the piece before it
    trails: bool = False  # loose text after a label or its value
    is_known: bool = True  # false for a value that is no name as it stands

    @property
    def is_detail(self) -> bool:
        return self.label not in _OUTSIDE_A_SET


def pieces_of(text: str) -> list[Piece]:
    text = _DECORATION.sub(" ", text)
    text = "\n".join(line.strip() for line in text.strip().split("\n"))
    if "\n" not in text.replace("\n\n", ""):
        text = text.replace("\n\n", "\n")  # every line is followed by an empty one
    text = _NICKNAME.sub(_without_nickname, text)
    pieces: list[Piece] = []
    label, start, breaks = Label.LINE, 0, 0
    for found in (*_LABELLED.finditer(text), None):
        between = text[start : found.start() if found else None].strip(' "“”').rstrip("( ")
        for piece in _after(label, between.removesuffix("Nature:").strip()):
            pieces.append(piece._replace(breaks=breaks))
            breaks = 0
        if found:
            label, start = Label(found.lastgroup or ""), found.end()
            if label is Label.LINE:
                breaks += 1
            elif label not in _VOCABULARIES:
                pieces.append(Piece(label, found[label], breaks))
                breaks = 0
    return pieces


def species_at_the_end(text: str) -> str:
    """The longest name of a species that ends the text, or nothing."""
    starts = [word.start() for word in re.finditer(r"\S+", text)][-4:]
    return next((text[start:] for start in starts if _is_a_species(text[start:])), "")


def _without_nickname(found: re.Match[str]) -> str:
    is_a_list = "," in found[0] and _leading(names.species(), found[0])  # `Mew, Bob (Muk)`
    return "" if _is_a_species(found[1]) and not is_a_list else found[0]


def _is_a_species(text: str) -> bool:
    return key_of(text) in names.species().by_key


def _after(kind: Label, text: str) -> Iterator[Piece]:
    """The pieces in the text between one label and the next."""
    if key_of(text) in _EMPTY:
        return
    if kind not in _VOCABULARIES:
        yield from _loose(text, trails=kind not in _OUTSIDE_A_SET)
        return
    if (
        kind is Label.ITEM
        and _leading(names.abilities(), text)
        and not _leading(names.items(), text)
    ):
        kind = Label.ABILITY  # `Bronzong @ Levitate`
    vocabulary = _VOCABULARIES[kind]()
    value = _leading(vocabulary, text)
    is_nicknamed = not value and _is_a_species(text.partition(" (")[2].partition(")")[0])
    if kind is Label.MOVE and (is_nicknamed or len(_leading(names.species(), text)) > len(value)):
        yield from _loose(text, trails=False)  # a list of names with bullets, or an empty move slot
        return
    is_known = bool(value)
    if is_nicknamed:
        value = text.partition(" ")[0]  # the rest may be the next member, with its nickname
    elif not is_known:
        value = text.removesuffix(species_at_the_end(text)).strip() or text
    yield Piece(kind, value, is_known=is_known)
    rest = text[len(value) :]
    # Of `Knock Off / Close Combat`, the first is the one in use.
    while (slash := _OPTION.match(rest)) and (other := _leading(vocabulary, rest[slash.end() :])):
        rest = rest[slash.end() + len(other) :]
    if key_of(rest):
        yield from _loose(rest, trails=True)


def _loose(text: str, *, trails: bool) -> Iterator[Piece]:
    """A nicknamed member ends with its species, so what follows that is a piece of its own."""
    ends = [found.end() for found in _IN_BRACKETS.finditer(text) if _is_a_species(found[1])]
    for start, end in pairwise([0, *ends, len(text)]):
        if key_of(text[start:end]):
            yield Piece(Label.LOOSE, text[start:end].strip(), trails=trails or start > 0)


def _leading(vocabulary: Vocabulary[Any], text: str) -> str:
    """The text up to the end of the longest name that opens it, or nothing."""
    ends = [word.end() for word in _WORD.finditer(text[:80])][:_MOST_WORDS]
    return next((text[:end] for end in ends[::-1] if key_of(text[:end]) in vocabulary.by_key), "")
