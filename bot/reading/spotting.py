"""Picks out the names and keywords in a text that no grammar reads."""

from collections.abc import Callable, Iterator

from bot.language import _
from bot.reading.everyday import GLUE, is_ordinary
from bot.reading.grammar import Grammar
from bot.reading.matching import Match, Text
from bot.reading.pieces import Pattern, Role
from bot.reading.reading import Found, Reading
from bot.reading.tokens import Kind, Token
from bot.reading.vocabulary import Vocabulary
from bot.reply import quoted

WORD = Role[str]("word")
_MOST_MENDS, _SHORTEST_PROPER_NAME = 2, 4
_SMALL_WORDS = {*GLUE.split(", "), "a", "the", "one"}


def spot(text: str, keywords: Grammar, mend: Callable[[str], str] = str) -> Reading:
    """The longest match at each place, from a grammar that is `one_of` some leaves.

    Besides, every word and number that is not filler comes as a `WORD`, spotted or not. `mend`
    gives the right spelling of a word that nothing matches.
    """
    known = Text(text, keywords.machine)
    unmatched = [known.tokens[start] for start, _end, matches in _runs(known) if not matches]
    typos = [(token, word) for token in unmatched if (word := mend(token.key)) != token.key]
    if not 0 < len(typos) <= _MOST_MENDS:  # with more, it is likelier another language
        return _reading(known)
    notes: list[str] = []
    for token, word in reversed(typos):
        typed = quoted(text[token.start : token.end])
        notes.insert(0, _("Read {typed} as {name}.").format(typed=typed, name=word))
        text = text[: token.start] + word + text[token.end :]
    reading = _reading(Text(text, keywords.machine))
    reading.notes, reading.mends = notes, len(typos)
    return reading


def _runs(text: Text) -> Iterator[tuple[int, int, list[Match]]]:
    """From each start to its end, the longest matches. A token with none is a run of its own."""
    start = 0
    while start < len(text.tokens):
        # With no grammar around it, a name in another language is more likely an English word.
        matches = [match for match in text.matches(start) if not match.is_foreign]
        end = max((match.end for match in matches), default=start + 1)
        yield start, end, [match for match in matches if match.end == end]
        start = end


def _reading(text: Text) -> Reading:
    (state,) = text.machine.starts.values()
    found, named = [], 0
    for start, end, matches in _runs(text):
        place = text.tokens[start].start, text.tokens[end - 1].end
        for match in matches:
            for edge in state.edges(match.source):
                if isinstance(edge.leaf, Pattern):
                    value, spelling = edge.leaf.convert(match.found), ""
                else:
                    value, spelling = match.name.value, match.name.spelling
                found.append(Found(edge.leaf.role, value, spelling, *place))
        words = [t for t in text.tokens[start:end] if t.kind in (Kind.WORD, Kind.NUMBER)]
        if not matches or any(match.source is not text.machine.filler for match in matches):
            found += [Found(WORD, word.key, word.key, word.start, word.end) for word in words]
        if any(isinstance(match.source, Vocabulary) for match in matches) and _is_proper(words):
            named += place[1] - place[0]
    reading = Reading(found, text.text)
    reading.named = named
    return reading


def _is_proper(words: list[Token]) -> bool:
    """Garchomp and Shadow Ball are seldom meant as anything else, unlike Ball or As One."""
    keys = [word.key for word in words if word.key not in _SMALL_WORDS]
    return len(keys) > 1 or any(
        len(k) >= _SHORTEST_PROPER_NAME and not is_ordinary(k) for k in keys
    )
