"""The names for one kind of thing: exact look-up, near misses and completion."""

import re
from bisect import bisect_left
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from itertools import islice, takewhile
from typing import Any, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, JaroWinkler

from bot.language import language_code
from bot.reading.words import key_of

_NICKNAME = ""
_EVERY_LANGUAGE = "*"


class Name(NamedTuple):
    key: str
    spelling: str  # for a nickname, that of the full name
    value: Any
    language: str

    @property
    def is_nickname(self) -> bool:
        return self.language == _NICKNAME


def name(spelling: str, value: Hashable, language: str = "en") -> Name:
    return Name(key_of(spelling), spelling, value, language)


def nickname(typed: str, full_name: str, value: Hashable) -> Name:
    """A name that is understood, but never offered and never the target of a correction."""
    return Name(key_of(typed), full_name, value, _NICKNAME)


class _Pool(NamedTuple):
    keys: list[str]  # sorted
    names: list[Name]
    featured: list[Name]


class Vocabulary:
    """`featured` values are offered first; `dominant` ones also win where a spelling is shared."""

    def __init__(
        self,
        names: Iterable[Name],
        *,
        featured: Collection[Hashable] = (),
        dominant: Collection[Hashable] = (),
    ) -> None:
        self._by_key: dict[str, tuple[Name, ...]] = {}
        for entry in names:
            self._by_key[entry.key] = (*self._by_key.get(entry.key, ()), entry)
        self._dominant = frozenset(dominant)
        self._featured = self._dominant.union(featured)
        self._languages = {entry.language for entry in self._names()}
        self._pools: dict[str, _Pool] = {}

    @property
    def is_offered(self) -> bool:
        """Whether it has full names, as keywords and patterns do not."""
        return "en" in self._languages

    def meanings(self, key: str) -> Sequence[Name]:
        return self._by_key.get(key, ())

    def best(self, meanings: Sequence[Name], typed: str) -> list[Name]:
        """The likeliest meaning, followed, by its English name, by any that is just as likely."""
        if len(meanings) == 1:
            return list(meanings)
        spelt = " ".join(typed.casefold().split())
        order = (language_code(), "en", _NICKNAME)

        def rank(entry: Name) -> tuple[bool, bool, int]:
            exact = spelt == (entry.key if entry.is_nickname else entry.spelling.casefold())
            place = order.index(entry.language) if entry.language in order else len(order)
            return not exact, entry.value not in self._dominant, place

        top = min(map(rank, meanings))
        first, *rivals = _distinct(entry for entry in meanings if rank(entry) == top)
        return [first, *map(self._in_english, rivals)]

    def _in_english(self, entry: Name) -> Name:
        return next((n for n in self._pool("en").names if n.value == entry.value), entry)

    def closest(self, key: str, *, any_language: bool) -> tuple[int, list[Name]]:
        """The fewest typing slips that lead to a name, and the names that they lead to."""
        slips = sum(len(key) >= length for length in (3, 8, 13))
        pool = self._pool(_EVERY_LANGUAGE if any_language else language_code())
        near = process.extract(key, pool.keys, scorer=OSA.distance, score_cutoff=slips, limit=8)
        fewest = min((distance for _key, distance, _index in near), default=0)
        return int(fewest), _distinct(pool.names[i] for _key, d, i in near if d == fewest)

    def starting_with(self, key: str, limit: int) -> list[Name]:
        pool = self._pool(language_code())
        first = bisect_left(pool.keys, key)
        following = takewhile(lambda n: n.key.startswith(key), pool.names[first : first + limit])
        featured = (entry for entry in pool.featured if entry.key.startswith(key))
        return [*islice(featured, limit), *following]

    def resembling(self, key: str, limit: int) -> list[Name]:
        """Names that hold the text, then those that look like it, best first."""
        pool = self._pool(language_code())
        holding = [i for i, other in enumerate(pool.keys) if key in other] if len(key) > 3 else []
        alike = process.extract(
            key, pool.keys, scorer=JaroWinkler.similarity, score_cutoff=0.8, limit=2 * limit
        )
        places = [*holding, *(index for _key, _likeness, index in alike)]
        return _distinct(pool.names[index] for index in places)[:limit]

    def _names(self) -> Iterator[Name]:
        return (entry for entries in self._by_key.values() for entry in entries)

    def _pool(self, language: str) -> _Pool:
        """The full names in English and in that language."""
        if language not in self._languages and language != _EVERY_LANGUAGE:
            language = "en"
        if language not in self._pools:
            wanted = self._languages if language == _EVERY_LANGUAGE else {"en", language}
            names = [n for n in self._names() if n.language in wanted and not n.is_nickname]
            names.sort(key=lambda entry: (entry.key, entry.language != language))
            featured = [entry for entry in names if entry.value in self._featured]
            featured.sort(key=lambda entry: entry.language != language)
            self._pools[language] = _Pool([entry.key for entry in names], names, featured)
        return self._pools[language]


class Pattern(Vocabulary):
    """Words that follow a rule, such as numbers. The value is the pattern's first group."""

    def __init__(self, pattern: str) -> None:
        super().__init__(())
        self._pattern = re.compile(pattern)

    def meanings(self, key: str) -> Sequence[Name]:
        found = self._pattern.fullmatch(key)
        return (Name(key, key, found[1], _NICKNAME),) if found else ()


def keywords(*words: str) -> Vocabulary:
    return Vocabulary(nickname(word, word, word) for word in words)


def _distinct(names: Iterable[Name]) -> list[Name]:
    """The first name for each value."""
    by_value: dict[Hashable, Name] = {}
    for entry in names:
        by_value.setdefault(entry.value, entry)
    return list(by_value.values())
