"""Stored answers. Each is shown under its own question, and only where it fits the words asked.

A file of facts is TOML:

    ignored = "beacon, minecraft"      # words that say nothing in this game
    also = "block build"               # words that may come with any question

    [synonyms]
    move = "relocate, pick up"         # each is read as the word on the left

    [broader]
    mineral = "iron, gold"             # each keeps its meaning, and has the one on the left too

    [[fact]]
    question = "Can a beacon be moved?"
    answer = "It drops itself when it is broken."
    asked = ["silk touch", "break it and get it back"]   # more ways to ask the same thing
    also = "pickaxe fist"              # words that may come with the question

`matches` measures how much of a way of asking the player used, and how many of their words a fact
accounts for. Rare words count for more, and SQLite reduces each word to its stem. `likeness.py`
ranks the facts by those measures, and decides which to show.
"""

import re
import threading
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import repeat
from math import log
from pathlib import Path
from sys import intern
from typing import TYPE_CHECKING, Any, NamedTuple

from bot.asking.kinds import Kind
from bot.language import _
from bot.reading.everyday import FILLER, GLUE, is_ordinary
from bot.reading.tokens import words_of
from bot.reading.vocabulary import KeysByLength
from bot.reply import Reply

if TYPE_CHECKING:
    import sqlite3

_FOR_AN_ANSWERS_WORD, _FOR_A_WORD_OF_ANY_QUESTION = 0.7, 0.5  # beside 1 for a word that is asked
_LONGEST_SYNONYM, _SHORTEST_MENDED = 4, 5
_SCALE = 10_000  # weights are whole numbers, so that the order of adding cannot break a tie
DENIALS = frozenset({"no", "not", "without", "never", "except"})
_SPELT_OUT = dict.fromkeys(["dont", "doesnt", "didnt", "isnt", "arent", "wont", "cant"], "not")
_CONTRACTION = re.compile(r"\w+nt|(?:they|you|what|that|who)(?:s|d|ll|re|ve)")  # with no apostrophe
_STEMMER_LOCK = threading.Lock()


@dataclass(frozen=True)
class Fact:
    """The question that a stored answer belongs to."""

    question: str
    answer: str
    is_only_nearest: bool = False  # it may not be what was asked, and says so

    @property
    def shown(self) -> str:
        mark = _("The nearest that I have to your question:") + "\n" if self.is_only_nearest else ""
        return f"{mark}**{_(self.question)}** {_(self.answer)}"


STORED_FACT = Kind(Fact, lambda fact: Reply(fact.shown))


class Match(NamedTuple):
    """How well a fact fits some words."""

    fact: Fact
    way: frozenset[str]  # the stems of the nearest way of asking
    share: float  # how much of that way the player used
    covered: float  # how much of the player's words that way uses
    explained: float  # how much of them the whole fact uses
    score: float
    in_whole_ways: float  # how much of them are in any ways that the player used in full


class _Way(NamedTuple):
    fact: Fact
    stems: tuple[str, ...]  # there are thousands of ways, and a set takes many times the memory
    weight: int


class _Row(NamedTuple):
    asked: str  # its ways of asking, a line each
    also: str
    flags: tuple[str, ...]


class _File(NamedTuple):
    rows: dict[Fact, _Row]
    lists: dict[str, Any]  # all that is no fact


class _Index(NamedTuple):
    asked: dict[Fact, tuple[str, ...]]  # the stems of its ways of asking and of its `also`
    answered: dict[Fact, tuple[str, ...]]
    weights: dict[str, int]
    ways: list[_Way]
    ways_with: dict[str, Sequence[int]]  # for each stem, the places in `ways` that have it


class Facts:
    """One game's file, which is read when it is first needed."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __getitem__(self, question: str) -> Fact:
        return next(fact for fact in self.all if fact.question == question)

    @cached_property
    def all(self) -> list[Fact]:
        return list(self._file.rows)

    def ways(self, fact: Fact) -> list[list[str]]:
        """The words of each way of asking, from its own question on."""
        return [*map(words_of, self._file.rows[fact].asked.splitlines())]

    def has_flag(self, fact: Fact, flag: str) -> bool:
        """Whether its row sets a key of the game's own to true."""
        return flag in self._file.rows[fact].flags

    def is_asked_with(self, stem: str) -> bool:
        is_in_a_way = any(each in self._index.weights for each in self.meanings(stem))
        return is_in_a_way or stem in self._of_any_question

    def strangers(self, words: Sequence[str], fact: Fact) -> list[str]:
        """The terms that this fact never uses."""
        known = {*self._index.asked[fact], *self._index.answered[fact], *self._of_any_question}
        return [term for term in self.terms(words) if stem_of(term) not in known]

    def matches(
        self, said: Set[str], implied: Set[str] = frozenset(), least: float = 0
    ) -> list[Match]:
        """Each fact that is asked with these stems, in the `least` share of a way. Best first.

        Those that are only `implied` may complete a way of asking, but needn't be explained.
        """
        found, total = [], self._weight(said)
        meant = {each for stem in said for each in self.meanings(stem)}
        for fact, ways in self._ways_touched(meant.union(implied)).items():
            way, met = max(ways, key=lambda pair: pair[1] ** 3 / pair[0].weight ** 2)
            if met < least * way.weight:
                continue
            whole = [each.stems for each, weight in ways if weight == each.weight]
            stems = frozenset(way.stems)
            share, covered = met / way.weight, self._share(said, stems)
            in_whole_ways = self._share(said, frozenset[str]().union(*whole)) if whole else 0
            asked = meant.intersection(self._index.asked[fact])
            explained = self.explained(said, asked, said & {*self._index.answered[fact]})
            score = (met * share**2 + 2 * explained * total) / _SCALE
            found.append(Match(fact, stems, share, covered, explained, score, in_whole_ways))
        return sorted(found, key=lambda match: -match.score)

    def _ways_touched(self, stems: Set[str]) -> dict[Fact, list[tuple[_Way, int]]]:
        """Each fact's ways that have any of these stems, with the weight that they have of them."""
        met: Counter[int] = Counter()
        for stem in stems:
            met.update(dict.fromkeys(self._index.ways_with.get(stem, ()), self._weight([stem])))
        touched: dict[Fact, list[tuple[_Way, int]]] = {}
        for place, weight in sorted(met.items()):
            way = self._index.ways[place]
            touched.setdefault(way.fact, []).append((way, weight))
        return touched

    def explained(self, said: Set[str], asked: Set[str], answered: Set[str] = frozenset()) -> float:
        """The share of what was said that a text accounts for."""
        weights = dict.fromkeys([1, _FOR_AN_ANSWERS_WORD, _FOR_A_WORD_OF_ANY_QUESTION, 0], 0)
        for stem in said:
            if not asked.isdisjoint(self.meanings(stem)):
                credit: float = 1
            elif stem in answered:
                credit = _FOR_AN_ANSWERS_WORD
            else:
                credit = _FOR_A_WORD_OF_ANY_QUESTION if stem in self._of_any_question else 0
            weights[credit] += self._index.weights.get(stem, self._weight_of_a_stranger)
        earned = sum(credit * weight for credit, weight in weights.items())
        return earned / sum(weights.values()) if said else 0

    def _share(self, said: Set[str], stems: Set[str]) -> float:
        among = [stem for stem in said if not stems.isdisjoint(self.meanings(stem))]
        return self._weight(among) / (self._weight(said) or 1)

    def meanings(self, stem: str) -> Sequence[str]:
        """The stem itself, and any broader ones."""
        return self._with_broader.get(stem) or (stem,)

    def prepare(self) -> None:
        _ = self._index, self._with_broader, self._spellings

    def stems(self, words: Sequence[str]) -> frozenset[str]:
        return frozenset(map(stem_of, self.terms(words)))

    def terms(self, words: Sequence[str]) -> list[str]:
        """The different words that say something, with each synonym replaced."""
        terms, at = [], 0
        while at < len(words):
            term, size = _SPELT_OUT.get(words[at], words[at]), 1
            for synonym, word in self._synonyms.get(words[at], ()):
                if synonym == tuple(words[at : at + len(synonym)]):
                    term, size = word, len(synonym)
                    break
            terms.append(term)
            at += size
        return [t for t in dict.fromkeys(terms) if t not in self._ignored and t.isalnum()]

    def mended(self, word: str) -> str:
        """For a typo, the word of the file that is one slip away, if only one is."""
        is_short = len(word) < _SHORTEST_MENDED
        if is_short or not word.isalpha() or is_ordinary(word) or _CONTRACTION.fullmatch(word):
            return word
        near = {other for _slips, other in self._spellings.near(word, 1) if other[0] == word[0]}
        return min(near) if word not in near and len({*map(stem_of, near)}) == 1 else word

    @cached_property
    def _spellings(self) -> KeysByLength:
        text = self._path.read_text(encoding="utf-8").lower()
        return KeysByLength(dict.fromkeys(map(intern, re.findall("[a-z]{4,}", text))))

    @cached_property
    def _file(self) -> _File:
        import tomllib

        lists, rows = tomllib.loads(self._path.read_text(encoding="utf-8")), {}
        for row in lists.pop("fact"):
            asked = "\n".join([row["question"], *row.get("asked", ())])
            flags = tuple(key for key, value in row.items() if value is True)
            rows[Fact(row["question"], row["answer"])] = _Row(asked, row.get("also", ""), flags)
        return _File(rows, lists)

    @cached_property
    def _ignored(self) -> set[str]:
        listed = f"{FILLER}, {GLUE}, {self._file.lists.get('ignored', '')}".split(", ")
        return {words[0] for words in map(words_of, listed) if len(words) == 1}

    @cached_property
    def _synonyms(self) -> dict[str, list[tuple[tuple[str, ...], str]]]:
        """By their first word, and the longest first. Each comes with the word it stands for."""
        meanings = {
            tuple(map(intern, words_of(synonym))): word
            for word, listed in self._file.lists.get("synonyms", {}).items()
            for synonym in listed.split(", ")
        }
        found: dict[str, list[tuple[tuple[str, ...], str]]] = {}
        for synonym in sorted(meanings, key=len, reverse=True):
            if 0 < len(synonym) <= _LONGEST_SYNONYM:
                found.setdefault(synonym[0], []).append((synonym, meanings[synonym]))
        return found

    @cached_property
    def _with_broader(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word, listed in self._file.lists.get("broader", {}).items():
            for stem in self.stems(words_of(listed)):
                found.setdefault(stem, [stem]).append(stem_of(word))
        return found

    @cached_property
    def _of_any_question(self) -> frozenset[str]:
        return self.stems(words_of(self._file.lists.get("also", "")))

    @cached_property
    def _index(self) -> _Index:
        ways = {fact: [*map(self.stems, self.ways(fact))] for fact in self.all}
        asked = {
            fact: tuple(self.stems(words_of(row.also)).union(*ways[fact]))
            for fact, row in self._file.rows.items()
        }
        answered = {fact: tuple(self.stems(words_of(fact.answer))) for fact in self.all}
        # A word says the more, the fewer facts are asked with it.
        uses = Counter(stem for stems in asked.values() for stem in stems)
        weights = {stem: int(_SCALE * log(1 + len(ways) / count)) for stem, count in uses.items()}
        weighed = [
            _Way(fact, tuple(way), sum(weights[stem] for stem in way))
            for fact in self.all
            for way in ways[fact]
        ]
        places: dict[str, list[int]] = {}
        for place, way in enumerate(weighed):
            for stem in way.stems:
                places.setdefault(stem, []).append(place)
        return _Index(asked, answered, weights, weighed, {s: array("I", places[s]) for s in places})

    def _weight(self, stems: Iterable[str]) -> int:
        return sum(map(self._index.weights.get, stems, repeat(self._weight_of_a_stranger)))

    @cached_property
    def _weight_of_a_stranger(self) -> int:
        """A word that no fact is asked with may be the point, or only chatter."""
        return int(_SCALE * 0.6 * log(1 + len(self.all)))


@lru_cache(maxsize=4096)
def stem_of(term: str) -> str:
    if not term.isascii():  # SQLite would cut a long word in the middle of a letter
        return term
    with _STEMMER_LOCK:
        row = _stemmer().execute("SELECT token FROM stems WHERE input = ?", (term,)).fetchone()
    return intern(row[0] if row else term)


@cache
def _stemmer() -> "sqlite3.Connection":
    import sqlite3  # the terminal starts sooner without it

    stemmer = sqlite3.connect(":memory:", check_same_thread=False)
    stemmer.execute("CREATE VIRTUAL TABLE stems USING fts3tokenize(porter)")
    return stemmer
