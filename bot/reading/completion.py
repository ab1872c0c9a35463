"""Autocomplete: finishes the name being typed and keeps what came before."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.reading.grammar import Grammar
from bot.reading.search import Search
from bot.reading.vocabulary import Vocabulary
from bot.reading.words import SEPARATORS, cleaned

MOST_CHOICES = 25
LONGEST_CHOICE = 100
_FEW = 5  # with fewer choices than this, near misses are added


class _Opening(NamedTuple):
    """A place where the name being typed may have begun."""

    before: str
    key: str
    vocabulary: Vocabulary


def complete(text: str, grammar: Grammar) -> list[str]:
    """Whole texts: the input if it is complete, then exact names, prefixes and near misses."""
    if len(text) > LONGEST_CHOICE:
        return []
    search = Search(cleaned(text).replace("\n", ", ").lstrip(), grammar)
    whole = _whole_input(search)
    if any(len(choice) > LONGEST_CHOICE for choice in whole):
        return []
    choices = whole + _finished(search)
    while not choices and _mend_earlier_slip(search):
        choices = _whole_input(search) + _finished(search)
    if len(choices) < _FEW:
        choices += _near_misses(search)
    fitting = [choice for choice in dict.fromkeys(choices) if 0 < len(choice) <= LONGEST_CHOICE]
    return fitting[:MOST_CHOICES]


def _whole_input(search: Search) -> list[str]:
    """The input itself, with its last name properly spelt, if it reads to the end."""
    ends = list(search.ends())
    link = search.reached[ends[0]] if ends else None
    if link is None:
        return []
    if link.found.name.is_nickname or link.found.rivals:
        return [search.text.strip()]
    first, last = search.words[link.before[0]], search.words[-1]
    return [search.text[: first.start] + link.found.name.spelling + search.text[last.end :].strip()]


def _openings(search: Search) -> Iterator[_Opening]:
    """The longest beginnings come first; after a space or separator, so does a new name."""
    words, text = search.words, search.text
    in_a_word = bool(words) and words[-1].end == len(text) and words[-1].key not in SEPARATORS
    for start, state in sorted(search.reached, key=lambda point: point[0]):
        if start < len(words):
            (end, key), before = search.spans(start)[0], text[: words[start].start]
            if end < len(words) or key in SEPARATORS:
                continue
        elif in_a_word:
            continue
        else:
            key, before = "", text
        for step in search.grammar[state].steps:
            if step.role:
                yield _Opening(before, key, step.vocabulary)


def _finished(search: Search) -> list[str]:
    openings = list(_openings(search))
    choices = [
        before + vocabulary.best(meanings, search.text[len(before) :])[0].spelling
        for before, key, vocabulary in openings
        if (meanings := vocabulary.meanings(key)) and vocabulary.is_offered
    ]
    for before, key, vocabulary in openings:
        if len(choices) < 2 * MOST_CHOICES:
            choices += [before + n.spelling for n in vocabulary.starting_with(key, MOST_CHOICES)]
    return choices


def _near_misses(search: Search) -> list[str]:
    # Only the last place and its first vocabulary: scanning all would be slow, and noisy.
    openings = [opening for opening in _openings(search) if len(opening.key) > 2]
    if not openings:
        return []
    before, key, vocabulary = max(openings, key=lambda opening: len(opening.before))
    return [before + entry.spelling for entry in vocabulary.resembling(key, _FEW)]


def _mend_earlier_slip(search: Search) -> bool:
    stuck = search.furthest[0] < len(search.words) - 1
    if miss := stuck and search.near_miss():
        search.correct(miss)
    return bool(miss)
