"""Says why a text could not be read: which part is at fault, and which names are close to it."""

from collections.abc import Sequence
from typing import Any

from bot.language import _
from bot.reading.matching import Text
from bot.reading.mending import close_names
from bot.reading.search import Search
from bot.reading.tokens import Kind, key_of
from bot.reading.vocabulary import Name
from bot.reply import Suggestion, Unfinished, Unreadable, quoted

_MOST_SUGGESTIONS = 3
_MOST_WORDS_QUOTED = 5


def at_fault(search: Search) -> Unreadable:
    text, start = search.text, search.stuck_at
    places = search.places_at(start)
    expected = places[0].state.expected
    missing = _(expected.missing) if expected and expected.missing else None
    if start == len(text.tokens):
        return Unfinished(missing) if missing else _unfinished(search)
    known = [m.end for m in text.matches(start) if not m.unlikely and not m.is_foreign]
    if known or text.tokens[start].kind is Kind.SEPARATOR:
        typed = text.typed(start, max(known, default=start + 1)).strip()
        sentences = [_("{text} does not belong there.").format(text=quoted(typed))] if typed else []
        needed = [missing] if missing and not places[0].state.may_end else []
        return Unreadable(" ".join(sentences + needed) or _("A name or number is missing."))
    end = _end_of_unknown(text, start)
    return unknown(search, start, end, _close_to(search, start, end))


def _unfinished(search: Search) -> Unreadable:
    """Every word was read, but to no end. The last may be the start of another name: `Charm`."""
    last = len(search.text.tokens) - 1
    if last >= 0 and (close := _close_to(search, last, last + 1)):
        message = _("The question stops short after {text}.")
        typed = quoted(search.text.typed(last, last + 1))
        return Unreadable(message.format(text=typed), _suggestions(search, last, last + 1, close))
    return Unfinished(_("A name or number is missing."))


def _close_to(search: Search, start: int, end: int) -> list[Name[Any]]:
    places, key = search.places_at(start), key_of(search.text.typed(start, end))
    fitting = [v for place in places for v, way in place.state.named if way.expected]
    others = [v for place in places[:1] for v, _way in place.state.named]
    close = close_names(key, list(dict.fromkeys(fitting or others)))
    return [entry for entry in close if entry.key != key]


def _end_of_unknown(text: Text, start: int) -> int:
    end = start + 1
    for position in range(start + 1, min(start + _MOST_WORDS_QUOTED, len(text.tokens))):
        kind = text.tokens[position].kind
        if kind is not Kind.MARK:
            apart = text.tokens[position].start > text.tokens[position - 1].end
            if kind is Kind.SEPARATOR or (apart and text.matches(position)):
                break
            end = position + 1
    return end


def unknown(search: Search, start: int, end: int, close: Sequence[Name[Any]]) -> Unreadable:
    typed = quoted(search.text.typed(start, end))
    if not (expected := search.places_at(start)[0].state.expected):
        message = _("I don't understand {text} there.").format(text=typed)
    elif isinstance(expected.unknown, str):
        message = _(expected.unknown).format(text=typed)
    else:
        message = expected.unknown(typed)
    return Unreadable(message, _suggestions(search, start, end, close))


def _suggestions(
    search: Search, start: int, end: int, close: Sequence[Name[Any]]
) -> list[Suggestion]:
    text = search.text
    before, after = text.text[: text.tokens[start].start], text.text[text.tokens[end - 1].end :]
    spellings = list(dict.fromkeys(entry.spelling for entry in close))[:_MOST_SUGGESTIONS]
    return [Suggestion(spelling, before + spelling + after) for spelling in spellings]
