"""Reads a text by a grammar: the values found, or a mistake that points at the part at fault."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import groupby
from typing import Any

from bot.language import _
from bot.reading.everyday import is_ordinary
from bot.reading.faults import at_fault, unknown
from bot.reading.grammar import Grammar
from bot.reading.matching import Match, Text
from bot.reading.mending import best_candidates, words_of_a_phrase
from bot.reading.pieces import Pattern
from bot.reading.reading import Found, Reading
from bot.reading.search import Place, Search, TooTangled
from bot.reading.tokens import Kind
from bot.reading.vocabulary import Name, Vocabulary
from bot.reply import Unreadable, quoted

_LOOK_AHEAD = 10  # tokens
_MOST_MENDS = 12  # different ones; the same typo again costs nothing


class NotExact(Unreadable):
    def __init__(self, search: Search) -> None:
        super().__init__(_("I can't read that."))
        self._search = search

    @cached_property
    def unknown(self) -> list[str]:
        """The words that the grammar does not know, from where it got stuck."""
        text, start = self._search.text, self._search.stuck_at
        unknown, known_up_to = [], start
        for position in range(start, min(len(text.tokens), start + _LOOK_AHEAD)):
            ends = [m.end for m in text.matches(position) if not isinstance(m.source, Pattern)]
            known_up_to = max([known_up_to, *ends])
            if position >= known_up_to and text.tokens[position].kind is Kind.WORD:
                unknown.append(text.tokens[position].key)
        return unknown


def read(text: str, grammar: Grammar, *, exactly: bool = False) -> Reading:
    """The reading of cleaned text. With `exactly`, nothing is mended or suggested."""
    search = Search(Text(text, grammar.machine))
    for mends in range(_MOST_MENDS + 1):
        if end := next(search.ends(), None):
            return _settled(search, *end)
        if exactly or mends == _MOST_MENDS or not mend(search):
            break
    fault = NotExact(search) if exactly else at_fault(search)
    fault.read_up_to = search.text.tokens[search.stuck_at - 1].end if search.stuck_at else 0
    raise fault


def mend(search: Search) -> bool:
    """Mends the word at which the search is stuck. Several equally good mends are a Mistake."""
    if search.stuck_at == len(search.text.tokens):
        return False
    if not (candidates := best_candidates(search)):
        return False
    span = candidates[0].span
    candidates = [candidate for candidate in candidates if candidate.span == span]
    if len({candidate.name.key for candidate in candidates}) > 1:
        raise unknown(search, span.start, span.end, [candidate.name for candidate in candidates])
    candidates += words_of_a_phrase(search, candidates[0])
    for key, alike in groupby(candidates, key=lambda candidate: candidate.span.key):
        search.text.mend(key, [(candidate.source, candidate.name) for candidate in alike])
    return True


def found_along(text: Text, path: Sequence[Place]) -> list[Found]:
    found = []
    for place in path:
        edge, match = place.edge, place.match
        if edge and match and place.before:
            start, end = text.tokens[place.before.position].start, text.tokens[match.end - 1].end
            if isinstance(edge.leaf, Pattern):
                value, spelling = edge.leaf.convert(match.found), quoted(match.found[0])
            else:
                value, spelling = match.name.value, match.name.spelling
            found.append(
                Found(edge.leaf.role, value, spelling, start, end, edge.groups, edge.opens)
            )
    return found


def _settled(search: Search, form: Hashable, end: Place) -> Reading:
    text, path = search.text, end.path()
    notes: dict[str, None] = {}
    for place in path:
        if place.match and place.before and (doubt := _doubt(search, place.before, place.match)):
            notes[doubt] = None
    reading = Reading(found_along(text, path), text.text, form, notes)
    for place in path:
        if place.match:
            reading.mends += place.match.mended
            reading.filler += not place.edge and text.tokens[place.position - 1].kind is Kind.WORD
    return reading


def _doubt(search: Search, before: Place, match: Match) -> str | None:
    """A sentence for a name that was mended, or that could have meant something else."""
    vocabulary, text, start = match.source, search.text, before.position
    if match.mended:
        return _read_as(text.typed(start, match.end), match.name)
    if not isinstance(vocabulary, Vocabulary):
        return None
    best, *rivals = match.found
    if rivals:
        others = ", ".join(vocabulary.in_english(rival.value).spelling for rival in rivals)
        typed = quoted(text.typed(start, match.end))
        return _("{typed} can also mean {name}.").format(typed=typed, name=others)
    if best.is_foreign and is_ordinary(best.key):
        return _read_as(text.typed(start, match.end), vocabulary.in_english(best.value))
    if match.end > start + 1 and (halves := _halves(search, start, match)):
        message = _("Read {typed} as one name. For two, type {halves}.")
        return message.format(typed=quoted(text.typed(start, match.end)), halves=quoted(halves))
    return None


def _read_as(typed: str, entry: Name[Any]) -> str:
    return _("Read {typed} as {name}.").format(typed=quoted(typed), name=entry.spelling)


def _halves(search: Search, start: int, whole: Match) -> str | None:
    """`Silver, Mine`, where `Silver Mine` could as well be two names in a list without commas."""
    text = search.text

    def named(position: int) -> list[Match]:
        same_kind = (match for match in text.matches(position) if match.source is whole.source)
        return [match for match in same_kind if match.is_english_name]

    beside = text.tokens[max(start - 1, 0) : start] + text.tokens[whole.end : whole.end + 1]
    if text.has_commas and all(token.kind is not Kind.WORD for token in beside):
        return None
    if not {"'", "’"}.isdisjoint(text.typed(start, whole.end)):  # `Fool's Gold`
        return None
    for first in named(start):
        for second in named(first.end) if first.end < whole.end else ():
            if second.end == whole.end and _reads_with(search, second, whole):
                return f"{first.name.spelling}, {second.name.spelling}"
    return None


def _reads_with(search: Search, half: Match, without: Match) -> bool:
    try:
        end = next(search.ends(without), None)
    except TooTangled:
        return False
    return end is not None and any(place.match is half for place in end[1].path())
