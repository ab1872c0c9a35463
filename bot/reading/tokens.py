"""Cuts text into tokens. Nothing is lost: each token knows its place in the text."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

# Each separator that players type, and the one that a grammar sees.
_SEPARATORS = {
    **dict.fromkeys(",;\n+&、", ","),
    **dict.fromkeys("/\\", "/"),
    **dict.fromkeys(">→⇒➡➔", ">"),
    "<": "<",
    "@": "@",
    "|": "|",
}
_PUNCTUATION = "_-‐‑–—−.:=%#'‘’‚ʼ`\"“”„«»‹›「」[](){}?!¿¡*~•·・。"
_HEART = r"(?<!\S)</?3+(?![^\s.,!?])"  # skipped like a mark, unless a pattern reads "under 3"

_SEPARATOR, _MARK = re.escape("".join(_SEPARATORS)), re.escape(_PUNCTUATION)
# An x beside a number stands alone, for `2xLab`, and so does the s of `Garchomp's`. Names are
# matched over any run of tokens, so cutting too finely never loses one.
_LETTER = rf"[^\s\dxX×{_SEPARATOR}{_MARK}]"
_TOKEN = re.compile(
    rf"((?:(?<![\w+-])[+-])?\d+(?:\.\d+|(?:,000){{2}})?)"
    rf"|({_HEART}|[{_MARK}])"
    rf"|([{_SEPARATOR}])"
    rf"|((?<=\d)[xX]|[xX](?=\d)|×|(?:{_LETTER}+|[xX](?!\d)|(?<=\w)['’](?=[tmd]\b))+)"
)
_NUMBERING = re.compile(r"(?<![^\s,;])(?:#(\d\d?)[.):]?|\(?(\d\d?)[.):])(?!\d)(?= *[^\s,;])")
_PLAIN_WORDS = re.compile("[A-Za-z ]*")
_LINE_BREAK = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufe00-\ufe0f\ufeff]"
)
# Only Latin accents go: the marks that tell カ from ガ are letters in their own right.
_FOLDED: dict[int, str | int | None] = {
    **dict.fromkeys(range(0x300, 0x370)),
    **{hiragana: hiragana + 0x60 for hiragana in range(ord("ぁ"), ord("ゖ") + 1)},
    **dict.fromkeys(map(ord, f" ,{_PUNCTUATION}")),
    **str.maketrans({"♀": "f", "♂": "m", "×": "x", "œ": "oe"}),
}


class Kind(Enum):
    NUMBER = auto()  # with its sign, if it has one: `+2`
    SEPARATOR = auto()  # no name runs across one
    MARK = auto()  # punctuation, which is skipped unless the grammar asks for it
    NUMBERING = auto()  # the `2)` of a list: a comma, which may also be skipped
    WORD = auto()


@dataclass(slots=True)
class Token:
    kind: Kind
    key: str
    start: int
    end: int


def cleaned(text: str) -> str:
    """The text with plain line breaks, spaces and widths, and nothing invisible."""
    if text.isascii() and text.isprintable():
        return text
    visible = _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text))
    return unicodedata.normalize("NFKC", visible.replace("´", "'").replace("\t", " "))


def key_of(name: str) -> str:
    """What every way of typing a name has in common."""
    if name.isascii():
        return name.lower().translate(_FOLDED)
    parted = unicodedata.normalize("NFKD", name.casefold())
    return unicodedata.normalize("NFC", parted.translate(_FOLDED))


def tokens_of(text: str) -> list[Token]:
    """The tokens of cleaned text."""
    tokens: list[Token] = []
    done = 0
    for start, end in _list_numbers(text) if "1" in text or "\n" in text else ():
        tokens += [*_cut(text, done, start), Token(Kind.NUMBERING, ",", start, end)]
        done = end
    return tokens + _cut(text, done, len(text))


def words_of(text: str) -> list[str]:
    """The keys of its words and numbers."""
    if _PLAIN_WORDS.fullmatch(text):  # as thousands of stored phrases are
        return text.lower().split()
    return [token.key for token in tokens_of(text) if token.kind in (Kind.WORD, Kind.NUMBER)]


def _cut(text: str, start: int, end: int) -> list[Token]:
    tokens = []
    for found in _TOKEN.finditer(text, start, end):
        number, mark, separator, word = found.groups()
        if word:
            tokens.append(Token(Kind.WORD, key_of(word), *found.span()))
        elif separator:
            tokens.append(Token(Kind.SEPARATOR, _SEPARATORS[separator], *found.span()))
        elif number:
            tokens.append(Token(Kind.NUMBER, number.replace(",", ""), *found.span()))
        else:
            tokens.append(Token(Kind.MARK, mark, *found.span()))
    return tokens


def _list_numbers(text: str) -> list[tuple[int, int]]:
    """`1)`, `2.` or `#3`, where it opens a line or follows the number before it.

    The 2 of `(haste 2) speed` does neither, so it stays a number.
    """
    spans: list[tuple[int, int]] = []
    expected = None
    for found in _NUMBERING.finditer(text):
        number = int(found[1] or found[2])
        before = text[max(0, found.start() - 8) : found.start()].rstrip(" `\"'*")[-1:]
        if before in ("", "\n") or number == expected or (before, number) == (":", 1):
            spans.append(found.span())
            expected = number + 1
    return spans
