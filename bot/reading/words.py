"""Splits text into words and separators, with case, accents and punctuation folded away."""

import re
import unicodedata
from dataclasses import dataclass

# Each separator that players type, and the one that a grammar sees.
_SEPARATORS = {
    **dict.fromkeys(",;\n+&、", ","),
    **dict.fromkeys("/\\", "/"),
    **dict.fromkeys(">→⇒➡➔", ">"),
    "@": "@",
    "|": "|",
}
SEPARATORS = frozenset(_SEPARATORS.values())
_IGNORED = "_-‐‑–—−.:=%'‘’‚ʼ`\"“”„«»‹›「」[](){}?!¿¡*~•·・。"

_MARKS = re.escape("".join(_SEPARATORS))
# An x beside a number stands alone, for `2xLab`. Names are matched over any run of words, so
# that splitting too finely never loses one.
_WORD = re.compile(
    rf"[{_MARKS}]|\d+(?:(?:,000){{2}})?|(?<=\d)[xX]|[xX](?=\d)|×"
    rf"|(?:[^\s\dxX×{_MARKS}{re.escape(_IGNORED)}]|[xX](?!\d))+"
)
_LINE_BREAK = re.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufe00-\ufe0f\ufeff]"
)
# Only Latin accents go: the marks that tell カ from ガ are letters in their own right.
_FOLDED: dict[int, str | int | None] = {
    **dict.fromkeys(range(0x300, 0x370)),
    **{hiragana: hiragana + 0x60 for hiragana in range(ord("ぁ"), ord("ゖ") + 1)},
    **str.maketrans({"♀": "f", "♂": "m", "×": "x", "œ": "oe", ",": ""}),
}


@dataclass(slots=True)
class Word:
    key: str
    start: int
    end: int


def cleaned(text: str) -> str:
    """The text with plain line breaks, spaces and widths, and nothing invisible."""
    if text.isascii() and text.isprintable():
        return text
    visible = _INVISIBLE.sub("", _LINE_BREAK.sub("\n", text))
    return unicodedata.normalize("NFKC", visible.replace("´", "'").replace("\t", " "))


def split(text: str) -> list[Word]:
    """The words of cleaned text."""
    return [Word(key, m.start(), m.end()) for m in _WORD.finditer(text) if (key := _folded(m[0]))]


def key_of(name: str) -> str:
    """What every way of typing a name has in common."""
    key = "".join(map(_folded, _WORD.findall(cleaned(name))))
    return name if key == name else key  # thousands are equal, and one string will do for both


def _folded(word: str) -> str:
    if word.isascii() and word.isalnum():
        return word.lower()
    return _SEPARATORS.get(word) or unicodedata.normalize(
        "NFC", unicodedata.normalize("NFD", word.casefold()).translate(_FOLDED)
    )
