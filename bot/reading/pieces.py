"""The pieces from which a grammar is put together.

`names`, `words`, `phrases` and `pattern` each take some text. The others arrange pieces, and among
those a plain string stands for `words`. Where two pieces could take the same text, the one that
takes more wins, then the one that is written first.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from bot.reading.tokens import key_of
from bot.reading.vocabulary import NICKNAME, Name, Vocabulary
from bot.reading.word_lists import each_phrase

if TYPE_CHECKING:
    from bot.reading.reading import Reading

Value = TypeVar("Value")
Named = TypeVar("Named", bound=Hashable)
_SPACING = r"(?:[ _]{0,8}+)"  # with no bound, each token of a long run would scan the rest


@dataclass(frozen=True, eq=False)
class Role(Generic[Value]):
    """What a value means to a command. A player sees the name if they give it twice."""

    name: str


@dataclass(frozen=True, eq=False)
class Group:
    """A part of the text with roles of its own: a side, or an entry in a list."""

    name: str


@dataclass(frozen=True)
class Advice(Generic[Named]):
    """What autocomplete should offer, in the light of what is already typed."""

    first: Iterable[Named] = ()
    allows: Callable[[Named], bool] = lambda _value: True


@dataclass(frozen=True, eq=False)
class Names:
    role: Role[Any]
    vocabulary: Callable[[], Vocabulary[Any]]
    advise: "Callable[[Reading], Advice[Any]] | None"


@dataclass(frozen=True, eq=False)
class Words:
    role: Role[Any] | None
    values: Mapping[str, Any]  # by key
    spellings: Mapping[str, str]  # where a key is not spelt as itself

    def named(self, key: str) -> Name[Any]:
        return Name(key, self.spellings.get(key, key), self.values[key], NICKNAME)


@dataclass(frozen=True, eq=False)
class Pattern:
    role: Role[Any] | None
    regex: str
    convert: Callable[[re.Match[str]], Any]

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return re.compile(self.regex.replace(" ", _SPACING), re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Sequence:
    pieces: tuple["Piece", ...]


@dataclass(frozen=True, eq=False)
class OneOf:
    pieces: tuple["Piece", ...]


@dataclass(frozen=True, eq=False)
class Many:
    piece: "Piece"


@dataclass(frozen=True, eq=False)
class Grouped:
    group: Group
    piece: "Piece"


@dataclass(frozen=True, eq=False)
class Expected:
    piece: "Piece"
    unknown: str | Callable[[str], str]
    missing: str | None


Leaf = Names | Words | Pattern
Piece = Leaf | Sequence | OneOf | Many | Grouped | Expected


def names(
    role: Role[Named],
    vocabulary: Callable[[], Vocabulary[Named]],
    advise: "Callable[[Reading], Advice[Named]] | None" = None,
) -> Piece:
    """One name, which autocomplete offers. `vocabulary` is a cached function."""
    return Names(role, vocabulary, advise)


@cache  # the same words are one leaf, which is matched and stored once
def words(*lists: str) -> Piece:
    """Any one of these words or phrases, which only join others: `words("vs, against, >")`.

    `words(",")` takes a comma, a semicolon, a line break, `+` or `&`.
    """
    return _words(None, ((None, listed) for listed in lists))


def phrases(role: Role[Value], meanings: Mapping[Value, str]) -> Piece:
    """Words that stand for a value: `phrases(GOAL, {Goal.KO: "ko, kill, knock out"})`."""
    return _words(role, meanings.items())


def _words(role: Role[Any] | None, lists: Iterable[tuple[Any, str]]) -> Words:
    values, spellings = {}, {}
    for value, listed in lists:
        for phrase in each_phrase(listed):
            key = key_of(phrase) or phrase  # a separator or a mark is its own key
            values[key] = value
            if key != phrase or key in spellings:
                spellings[key] = phrase
    return Words(role, values, spellings)


def pattern(
    role: Role[Value] | None,
    regex: str,
    convert: Callable[[re.Match[str]], Value] | None = None,
) -> Piece:
    """Text that follows a rule, such as a number, from a token's start to a token's end.

    Case is ignored, and a space in `regex` stands for any spacing or none. `convert` runs only
    once the whole text is read, and may raise a Mistake.
    """
    return Pattern(role, regex, convert or (lambda found: found[0]))


def sequence(*pieces: Piece | str) -> Piece:
    return Sequence(_as_pieces(pieces))


def one_of(*pieces: Piece | str) -> Piece:
    return OneOf(_as_pieces(pieces))


def _as_pieces(pieces: Iterable[Piece | str]) -> tuple[Piece, ...]:
    return tuple(words(piece) if isinstance(piece, str) else piece for piece in pieces)


def optional(*pieces: Piece | str) -> Piece:
    """All of these in a row, or nothing."""
    return one_of(sequence(*pieces), sequence())


@cache  # so that a repeat that several forms have leads to the same states
def many(*pieces: Piece | str) -> Piece:
    """Any of these, any number of times, or nothing."""
    return Many(one_of(*pieces))


def some(piece: Piece | str, between: Piece | str | None = None) -> Piece:
    """Once or more, with any number of `between` in the gaps."""
    return sequence(piece, many(sequence(many(between), piece) if between else piece))


def any_order(required: Piece | str, *extras: Piece | str) -> Piece:
    """`required` once, with any of the extras before and after it."""
    return sequence(many(*extras), required, many(*extras))


def group(which: Group, *pieces: Piece | str) -> Piece:
    """These in a row, as one side or one entry: see `Reading.side` and `Reading.each`."""
    return Grouped(which, sequence(*pieces))


def expect(piece: Piece, unknown: str | Callable[[str], str], missing: str | None = None) -> Piece:
    """Says what belongs here. Its names are also the first to be suggested and mended to.

    `unknown` is the message for a {text} that is not it, or makes one from the quoted text.
    `missing` is the message if the text ends here. Both are marked with `N_`.
    """
    return Expected(piece, unknown, missing)
