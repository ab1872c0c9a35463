"""Reads a text by a grammar: the names found, or a mistake that points at the part at fault."""

from typing import Any, NamedTuple

from bot.language import _
from bot.reading.grammar import Grammar
from bot.reading.search import Found, Search
from bot.reading.words import SEPARATORS, key_of
from bot.reply import Mistake, quoted

_MOST_SUGGESTIONS = 3


class Reading(NamedTuple):
    found: list[Found]

    def all(self, role: str) -> list[Any]:
        return [found.name.value for found in self.found if found.role == role]

    def notes(self) -> list[str]:
        """A sentence for each name that was corrected, or that could have meant another."""
        doubtful = (found for found in self.found if found.corrected or found.rivals)
        return list(dict.fromkeys(map(_note, doubtful)))


def read(text: str, grammar: Grammar) -> Reading:
    search = Search(text, grammar)
    while not (end := next(search.ends(), None)):
        stuck, state = search.furthest
        if stuck == len(search.words):
            raise Mistake(_(grammar[state].missing or ""))
        miss = search.near_miss()
        if not miss:
            raise _unknown(search)
        if miss.found.rivals:
            names = [entry.spelling for entry in (miss.found.name, *miss.found.rivals)]
            message = _(grammar[miss.before[1]].unknown).format(text=quoted(miss.found.typed))
            raise Mistake(message, names[:_MOST_SUGGESTIONS])
        search.correct(miss)
    return Reading([found for found in search.path(end) if found.role])


def _note(found: Found) -> str:
    if found.corrected:
        message = _("Read {typed} as {name}.")
        return message.format(typed=quoted(found.typed), name=found.name.spelling)
    return _("{typed} names more than one thing; the first line shows which I took.").format(
        typed=quoted(found.typed)
    )


def _unknown(search: Search) -> Mistake:
    start, state_name = search.furthest
    state = search.grammar[state_name]
    if search.words[start].key in SEPARATORS:
        mark = search.typed(start, start + 1).strip()
        misplaced = _("{text} does not belong there.").format(text=quoted(mark))
        return Mistake(_(state.missing) if state.missing and not mark else misplaced)
    typed = search.typed(start, _next_known_word(search, start + 1))
    alike = state.steps[0].vocabulary.resembling(key_of(typed), _MOST_SUGGESTIONS)
    message = _(state.unknown).format(text=quoted(typed))
    return Mistake(message, [entry.spelling for entry in alike])


def _next_known_word(search: Search, start: int) -> int:
    vocabularies = {step.vocabulary for state in search.grammar.values() for step in state.steps}
    last = min(start + 5, len(search.words))
    for position in range(start, last):
        keys = [key for _end, key in search.spans(position)]
        if keys[0] in SEPARATORS or any(v.meanings(key) for v in vocabularies for key in keys):
            return position
    return last
