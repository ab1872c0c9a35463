"""Walks a grammar through the words, longest name first, backing up where the rest fails."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.reading.grammar import START, Grammar, Step
from bot.reading.vocabulary import Name
from bot.reading.words import SEPARATORS, split

_LONGEST_KEY = 40
_MOST_CORRECTIONS = 12  # different ones; each costs a scan of the vocabularies

Point = tuple[int, str]  # words read, state


class Found(NamedTuple):
    """A name in the text."""

    role: str
    name: Name
    typed: str
    corrected: bool
    rivals: Sequence[Name]  # other meanings that are just as likely


class Link(NamedTuple):
    before: Point
    found: Found
    after: Point


class Search:
    def __init__(self, text: str, grammar: Grammar) -> None:
        self.text, self.words, self.grammar = text, split(text), grammar
        self.reached: dict[Point, Link | None] = {}
        self.furthest: Point = 0, START
        self._to_try: list[tuple[Point, Link | None]] = [(self.furthest, None)]
        self._corrections: set[str] = set()

    def ends(self) -> Iterator[Point]:
        """Goes as far as exact names allow, and yields each complete reading, best first."""
        while self._to_try:
            point, link = self._to_try.pop()
            if point in self.reached:
                continue
            self.reached[point] = link
            if point[0] > self.furthest[0]:
                self.furthest = point
            if point[0] < len(self.words):
                self._queue_exact_names(point)
            elif self.grammar[point[1]].missing is None:
                yield point

    def path(self, point: Point) -> list[Found]:
        found = []
        while link := self.reached[point]:
            found.append(link.found)
            point = link.before
        return found[::-1]

    def spans(self, start: int) -> list[tuple[int, str]]:
        """The end and key of each run of words from `start` that could be a name, longest first."""
        spans: list[tuple[int, str]] = []
        key = ""
        for end in range(start, len(self.words)):
            word = self.words[end].key
            if word in SEPARATORS:
                return spans[::-1] or [(end + 1, word)]
            too_long = len(key) > _LONGEST_KEY and not key.isdigit()
            if too_long or (key[-1:].isdigit() and word[0].isdigit()):
                break
            key += word
            spans.append((end + 1, key))
        return spans[::-1]

    def typed(self, start: int, end: int) -> str:
        return self.text[self.words[start].start : self.words[end - 1].end]

    def near_miss(self) -> Link | None:
        """The closest misspelt name over the word at which the search is stuck."""
        if len(self._corrections) < _MOST_CORRECTIONS:
            for foreign in (False, True):
                if misses := list(self._near_misses(foreign)):
                    return min(misses, key=lambda miss: miss[0])[1]
        return None

    def correct(self, link: Link) -> None:
        self._corrections.add(link.found.typed)
        self._to_try.append((link.after, link))

    def _queue_exact_names(self, point: Point) -> None:
        steps = self.grammar[point[1]].steps
        for end, key in reversed(self.spans(point[0])):
            for step in reversed(steps):
                if meanings := step.vocabulary.meanings(key):
                    names = step.vocabulary.best(meanings, self.typed(point[0], end))
                    link = self._link(point, end, step, names, corrected=False)
                    self._to_try.append((link.after, link))

    def _near_misses(self, foreign: bool) -> Iterator[tuple[tuple[int, int], Link]]:
        stuck = self.furthest[0]
        for point in [point for point in self.reached if stuck - 4 <= point[0] <= stuck]:
            start = point[0]
            spans = self.spans(start)
            # A correction mends letters. It never drops a whole word, such as a count.
            parts = {key for _end, key in (*spans, *self.spans(start + 1))}
            for end, key in (span for span in spans if stuck < span[0] <= stuck + 4):
                for step in (step for step in self.grammar[point[1]].steps if step.role):
                    slips, names = step.vocabulary.closest(key, foreign=foreign)
                    if names and names[0].key not in parts:
                        link = self._link(point, end, step, names, corrected=True)
                        yield (slips, start - end), link

    def _link(self, at: Point, end: int, step: Step, names: list[Name], *, corrected: bool) -> Link:
        state = step.then if isinstance(step.then, str) else step.then(names[0].value)
        found = Found(step.role, names[0], self.typed(at[0], end), corrected, names[1:])
        return Link(at, found, (end, state))
