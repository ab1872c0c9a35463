"""Reads a text by a grammar: the names found, or a mistake that points at the part at fault."""

from typing import Any, NamedTuple

from bot.language import _
from bot.reading.grammar import Grammar
from bot.reading.search import Found, Search
from bot.reading.vocabulary import Vocabulary
from bot.reading.words import SEPARATORS, key_of
from bot.reply import Mistake, quoted

_MOST_SUGGESTIONS = 3


class Reading(NamedTuple):
    found: list[Found]

    def all(self, role: str) -> list[Any]:
        return [found.name.value for found in self.found if found.role == role]

    def counts(self, role: str) -> list[int]:
        """How many of each name in the role, from a `count` before it and any `times` after."""
        counts: list[int] = []
        count = 1
        for found in self.found:
            if found.role == role:
                counts.append(count)
                count = 1
            elif found.role == "count":
                count = int(found.name.value)
            elif found.role == "times":
                counts[-1] *= int(found.name.value)
        if 0 in counts:
            raise Mistake(_("A count must be at least 1."))
        return counts

    def notes(self) -> list[str]:
        """A sentence for each name that was corrected, or that could have meant another."""
        return list({_note(found): None for found in self.found if found.corrected or found.rivals})


def read(text: str, grammar: Grammar) -> Reading:
    search = Search(text, grammar)
    while not (end := next(search.ends(), None)):
        stuck, state = search.furthest
        if stuck == len(search.words) and (missing := grammar[state].missing):
            raise Mistake(_(missing))
        if misplaced := _misplaced(search):
            raise misplaced
        miss = search.near_miss()
        if not miss:
            raise _unknown(search)
        if miss.found.rivals:
            names = [entry.spelling for entry in (miss.found.name, *miss.found.rivals)]
            message = _(grammar[miss.before[1]].unknown).format(text=quoted(miss.found.typed))
            raise Mistake(message, names[:_MOST_SUGGESTIONS])
        search.correct(miss)
    return Reading([found for found in search.settle_on(end) if found.role])


def _note(found: Found) -> str:
    if found.corrected:
        message = _("Read {typed} as {name}.")
        return message.format(typed=quoted(found.typed), name=found.name.spelling)
    others = ", ".join(rival.spelling for rival in found.rivals)
    return _("{typed} can also mean {name}.").format(typed=quoted(found.typed), name=others)


def _misplaced(search: Search) -> Mistake | None:
    """A separator or a real name in the wrong place, which no correction should paper over."""
    start, state = search.furthest
    vocabularies = _vocabularies(search)
    for end, key in search.spans(start):
        known = (n for v in vocabularies for n in v.meanings(key) if n.language == "en")
        if key in SEPARATORS or any(known):
            needed = search.grammar[state].missing
            sentences = [_(needed)] if needed else []
            if typed := search.typed(start, end).strip():
                sentences.insert(0, _("{text} does not belong there.").format(text=quoted(typed)))
            return Mistake(" ".join(sentences))
    return None


def _vocabularies(search: Search) -> set[Vocabulary]:
    return {step.vocabulary for state in search.grammar.values() for step in state.steps}


def _unknown(search: Search) -> Mistake:
    start, state_name = search.furthest
    state = search.grammar[state_name]
    typed = search.typed(start, _next_known_word(search, start + 1))
    alike = state.steps[0].vocabulary.resembling(key_of(typed), _MOST_SUGGESTIONS)
    message = _(state.unknown).format(text=quoted(typed))
    return Mistake(message, [entry.spelling for entry in alike])


def _next_known_word(search: Search, start: int) -> int:
    vocabularies = _vocabularies(search)
    last = min(start + 5, len(search.words))
    for position in range(start, last):
        keys = [key for _end, key in search.spans(position)]
        if keys[0] in SEPARATORS or any(v.meanings(key) for v in vocabularies for key in keys):
            return position
    return last
