"""The names for one kind of thing: exact look-up, near misses and completion."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, JaroWinkler

from bot.language import language_code
from bot.reading.words import key_of

_NICKNAME = ""
_MOST_DIGITS = 12  # still past every limit, where int() would refuse thousands
_LENGTHS_FOR_SLIPS = (3, 8, 13)  # from each of these lengths, one more slip is forgiven


@dataclass(frozen=True, slots=True, eq=False)
class Name:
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
    """The full names in one language."""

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
        # Nearly every key has one meaning, and a container for each would cost megabytes.
        self._first: dict[str, Name] = {}
        self._shared: dict[str, list[Name]] = {}
        self._pools: dict[str, _Pool] = {}
        self._dominant = frozenset(dominant)
        # Asked dozens of times for each text, so it is a built-in method and not one of ours.
        self.knows: Callable[[str], object] = self._first.__contains__
        self._ranked = lru_cache(maxsize=64)(self._rank)
        offered_first = self._dominant.union(featured)
        for entry in names:
            first = self._first.setdefault(entry.key, entry)
            if first is not entry and (entry.value != first.value or not entry.is_nickname):
                self._shared.setdefault(entry.key, [first]).append(entry)
            if not entry.is_nickname:
                pool = self._pools.setdefault(entry.language, _Pool([], [], []))
                pool.names.append(entry)
                if entry.value in offered_first:
                    pool.featured.append(entry)
        for pool in self._pools.values():
            pool.names.sort(key=attrgetter("key"))
            pool.keys.extend([entry.key for entry in pool.names])

    @property
    def is_offered(self) -> bool:
        """Whether it has full names, as keywords and patterns do not."""
        return bool(self._pools)

    def meanings(self, key: str) -> Sequence[Name]:
        if key not in self._first:
            return ()
        return self._shared.get(key) or (self._first[key],)

    def best(self, meanings: Sequence[Name], typed: str) -> Sequence[Name]:
        """The likeliest meaning, followed, by its English name, by any that is just as likely."""
        if len(meanings) == 1:
            return meanings
        return self._ranked(meanings[0].key, " ".join(typed.casefold().split()), language_code())

    def _rank(self, key: str, spelt: str, language: str) -> Sequence[Name]:
        meanings, order = self._shared[key], (language, "en", _NICKNAME)

        def rank(entry: Name) -> tuple[bool, bool, int]:
            exact = spelt == (entry.key if entry.is_nickname else entry.spelling.casefold())
            place = order.index(entry.language) if entry.language in order else len(order)
            return not exact, entry.value not in self._dominant, place

        ranks = list(map(rank, meanings))
        top = min(ranks)
        first, *rivals = _distinct(n for n, its in zip(meanings, ranks, strict=True) if its == top)
        return [first, *map(self._in_english, rivals)]

    def closest(self, key: str, *, foreign: bool = False) -> tuple[int, list[Name]]:
        """The fewest typing slips that lead to a name, and the names that they lead to."""
        slips = sum(len(key) >= length for length in _LENGTHS_FOR_SLIPS)
        near = [
            (int(distance), pool.names[index])
            for pool in (self._pools.values() if foreign else self._familiar())
            for _key, distance, index in process.extract(
                key, pool.keys, scorer=OSA.distance, score_cutoff=slips
            )
        ]
        fewest = min((distance for distance, _entry in near), default=0)
        return fewest, _distinct(entry for distance, entry in near if distance == fewest)

    def starting_with(self, key: str, limit: int) -> list[Name]:
        pools = self._familiar()
        names = [n for pool in pools for n in pool.featured if n.key.startswith(key)]
        following = []
        for pool in pools:
            first = bisect_left(pool.keys, key)
            following += [n for n in pool.names[first : first + limit] if n.key.startswith(key)]
        return (names + sorted(following, key=attrgetter("key")))[:limit]

    def resembling(self, key: str, limit: int) -> list[Name]:
        """Names that hold the text, then those that look like it, best first."""
        alike: list[tuple[float, Name]] = []
        for pool in self._familiar():
            if len(key) > 3:
                alike += [(1, n) for n in pool.names if key in n.key]
            scored = process.extract(
                key, pool.keys, scorer=JaroWinkler.similarity, score_cutoff=0.8
            )
            alike += [(likeness, pool.names[index]) for _key, likeness, index in scored]
        alike.sort(key=lambda pair: -pair[0])
        return _distinct(entry for _likeness, entry in alike)[:limit]

    def _familiar(self) -> list[_Pool]:
        """The player's language, then English."""
        languages = dict.fromkeys((language_code(), "en"))
        return [self._pools[language] for language in languages if language in self._pools]

    def _in_english(self, entry: Name) -> Name:
        return next((n for n in self._pools["en"].names if n.value == entry.value), entry)


class Pattern(Vocabulary):
    """Words that follow a rule, such as numbers. The value is the pattern's first group."""

    def __init__(self, pattern: str) -> None:
        super().__init__(())
        self._pattern = re.compile(pattern)
        self.knows = self._pattern.fullmatch

    def meanings(self, key: str) -> Sequence[Name]:
        found = self._pattern.fullmatch(key)
        return (Name(key, key, found[1][:_MOST_DIGITS], _NICKNAME),) if found else ()


def keywords(*words: str) -> Vocabulary:
    return Vocabulary(nickname(word, word, word) for word in words)


def _distinct(names: Iterable[Name]) -> list[Name]:
    """The first name for each value."""
    by_value: dict[Hashable, Name] = {}
    for entry in names:
        by_value.setdefault(entry.value, entry)
    return list(by_value.values())
