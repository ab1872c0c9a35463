"""Walks a grammar through the words, longest name first, backing up where the rest fails."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.reading.grammar import START, Grammar, Step
from bot.reading.vocabulary import Name
from bot.reading.words import SEPARATORS, split

_LONGEST_KEY = 40
_MOST_CORRECTIONS = 12  # different ones; each costs a scan of the vocabularies

Point = tuple[int, str]  # words read, state


@dataclass(slots=True)
class Found:
    """A name in the text."""

    role: str
    name: Name
    typed: str
    corrected: bool
    rivals: Sequence[Name]  # other meanings that are just as likely


@dataclass(slots=True)
class Link:
    before: Point
    found: Found
    after: Point


class Search:
    def __init__(self, text: str, grammar: Grammar) -> None:
        self.text, self.words, self.grammar = text, split(text), grammar
        self.furthest: Point = 0, START
        self.reached: dict[Point, Link | None] = {self.furthest: None}
        self._to_try = [self._exact_names(self.furthest)]  # lazy: the first try nearly always wins
        self._corrections: set[str] = set()

    def ends(self) -> Iterator[Point]:
        """Goes as far as exact names allow, and yields each complete reading, best first."""
        while self._to_try:
            link = next(self._to_try[-1], None)
            if link is None:
                self._to_try.pop()
            elif (point := link.after) not in self.reached:
                self.reached[point] = link
                if point[0] > self.furthest[0]:
                    self.furthest = point
                if point[0] < len(self.words):
                    self._to_try.append(self._exact_names(point))
                elif self.grammar[point[1]].missing is None:
                    yield point

    def settle_on(self, point: Point) -> list[Found]:
        """Ends the search, and returns the names that lead to the point."""
        self._to_try.clear()  # they refer back to the search, which only the collector could free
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
            if len(key) > _LONGEST_KEY and not key.isdigit():
                break
            if key and key[-1].isdigit() and word[0].isdigit():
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
        self._to_try.append(iter([link]))

    def _exact_names(self, point: Point) -> Iterator[Link]:
        steps = self.grammar[point[1]].steps
        for end, key in self.spans(point[0]):
            for step in steps:
                if step.vocabulary.knows(key):
                    names = step.vocabulary.meanings(key)
                    if len(names) > 1:
                        names = step.vocabulary.best(names, self.typed(point[0], end))
                    yield self._link(point, end, step, names, corrected=False)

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

    def _link(
        self, at: Point, end: int, step: Step, names: Sequence[Name], *, corrected: bool
    ) -> Link:
        state = step.then if isinstance(step.then, str) else step.then(names[0].value)
        found = Found(step.role, names[0], self.typed(at[0], end), corrected, names[1:])
        return Link(at, found, (end, state))
