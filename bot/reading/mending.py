"""Reads a typo, or the start of a name, as that name.

A mend repairs letters and nothing else. It never turns an ordinary word, a number or another
language's fragment into a name, and it never swallows a word. Only names that could stand where
the search got stuck are considered, and if several fit equally well the player is asked.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from bot.reading.everyday import is_common, is_ordinary
from bot.reading.pieces import Words
from bot.reading.search import Search
from bot.reading.tokens import Kind, key_of
from bot.reading.vocabulary import Name, Vocabulary, distinct

_LENGTHS_FOR_SLIPS = (3, 8, 13)  # from each of these lengths, one more slip is forgiven
_SHORTEST_START, _SHORTEST_PLURAL = 3, 6
_SHORTEST_UNFAMILIAR = 6  # for a typo in a nickname, a keyword or another language
_MOST_WORDS = 4  # in a mended name, on either side of the word at fault
_MOST_STARTS = 30
_NAMES_FOR_A_STEP = 400  # scanning a vocabulary of this size takes about as long as a step
# Between equally close mends: `Squre` is the card Squire sooner than the small talk `sure`.
_EXPECTED, _ONLY_JOINS, _UNEXPECTED = range(3)
_DIGITS = re.compile(r"\d+")


class Span(NamedTuple):
    start: int
    end: int
    key: str
    parts: list[str]  # the keys of its words


class Candidate(NamedTuple):
    rank: tuple[int, int, int]  # the lowest is the best
    span: Span
    source: object
    name: Name[Any]


def best_candidates(search: Search) -> list[Candidate]:
    """The mends that fit best over the word at which the search is stuck."""
    stuck = search.stuck_at
    openings = list(_openings(search, stuck))
    over = [opening for opening in openings if opening[0].end > stuck]
    # A typo may be a name by chance, and the search then gets stuck just after it: `Ice Beem`.
    just_before = [o for o in openings if o[0].end == stuck and len(o[0].parts) > 1]
    for find, spans in ((_familiar, over), (_unfamiliar, over), (_unfamiliar, just_before)):
        candidates = []
        for span, vocabularies in spans:
            search.spend(2 + sum(3 + len(v.by_key) // _NAMES_FOR_A_STEP for v in vocabularies))
            candidates += [
                Candidate(
                    (-len(span.parts), slips, _EXPECTED if expected else _UNEXPECTED),
                    span,
                    vocabulary,
                    entry,
                )
                for vocabulary, expected in vocabularies.items()
                for slips, entry in find(span, vocabulary)
                if slips < 2 or not _ends_in_a_keyword(search, span)
                if not (slips and _is_plain_speech(span, entry))
                if slips < 2 or not _is_a_name_and_a_word(search, span)
            ]
            candidates += _keywords(search, span) if find is _familiar else ()
        if candidates:
            best = min(candidate.rank for candidate in candidates)
            return [candidate for candidate in candidates if candidate.rank == best]
    return []


def words_of_a_phrase(search: Search, best: Candidate) -> list[Candidate]:
    """Where `probabilty of` is mended as a phrase, the grammar may need `probability` alone."""
    span, candidates = best.span, []
    if isinstance(best.source, Words) and len(span.parts) > 1:
        for start in range(span.start, span.end):
            key = search.text.tokens[start].key
            candidates += _keywords(search, Span(start, start + 1, key, [key]))
    return candidates


def close_names(key: str, vocabularies: Sequence[Vocabulary[Any]]) -> list[Name[Any]]:
    """Names worth suggesting for what could not be mended."""
    if len(key) < _SHORTEST_START or (len(key) < 5 and is_common(key)):
        return []
    close = [(0, n) for v in vocabularies for n in islice(v.starting_with(key), _MOST_STARTS)]
    slips = 1 if is_ordinary(key) or len(key) < 6 else _slips_forgiven(key) + 1
    close += [pair for v in vocabularies for pair in v.within(key, slips) if len(key) > 3]
    close += [
        (1, entry)
        for vocabulary in vocabularies
        for entry in islice(vocabulary.with_later_word(key), _MOST_STARTS)
        if entry.key.endswith(key) and not is_common(key)
    ]
    fewest = min((slips for slips, _entry in close), default=0)
    return distinct(entry for slips, entry in close if slips == fewest)


def _openings(search: Search, stuck: int) -> Iterator[tuple[Span, dict[Vocabulary[Any], bool]]]:
    """Each span near the stuck word, with the vocabularies that fit there and are expected."""
    text = search.text
    fitting: dict[int, dict[Vocabulary[Any], bool]] = {}
    for place in search.reached.values():
        if place.position >= stuck - _MOST_WORDS:
            vocabularies = fitting.setdefault(place.position, {})
            for vocabulary, way in place.state.named:
                vocabularies[vocabulary] = vocabularies.get(vocabulary) or bool(way.expected)
    for start, vocabularies in fitting.items():
        known = {match.end for match in text.matches(start)}
        for end, key in text.spans(start)[:_MOST_WORDS]:
            if end >= stuck and end not in known:
                parts = [t.key for t in text.tokens[start:end] if t.kind is not Kind.MARK]
                # The words before the typo were spelt well, so its name begins with them.
                spelt = "".join(
                    t.key for t in text.tokens[start : min(stuck, end - 1)] if t.key in parts
                )
                able = {
                    v: is_expected for v, is_expected in vocabularies.items() if _begins(v, spelt)
                }
                yield Span(start, end, key, parts), able


def _begins(vocabulary: Vocabulary[Any], key: str) -> bool:
    return not key or any(True for _entry in vocabulary.starting_with(key))


def _familiar(span: Span, vocabulary: Vocabulary[Any]) -> list[tuple[int, Name[Any]]]:
    """In English or the player's language: the names that start so, or else the near misses."""
    if len(span.key) < _SHORTEST_START:
        return []
    starts = distinct(islice(vocabulary.starting_with(span.key), _MOST_STARTS))
    if starts := [entry for entry in starts if _may_be_start(span, entry)]:
        meant = vocabulary.stands_for([entry.value for entry in starts]) if starts[1:] else None
        return [(0, entry) for entry in starts if meant is None or entry.value == meant]
    near = vocabulary.within(span.key, _slips_forgiven(span.key))
    typos = [(slips, entry) for slips, entry in near if _may_be_typo(span, entry.key, slips)]
    return typos or _plural_typos(span, vocabulary)


def _plural_typos(span: Span, vocabulary: Vocabulary[Any]) -> list[tuple[int, Name[Any]]]:
    """`estaets` is one slip from `estates`, which is no name but reads as one."""
    last = span.parts[-1]
    if not (vocabulary.plurals and last.endswith("s") and len(last) >= _SHORTEST_PLURAL):
        return []
    near = vocabulary.within(span.key[:-1], 1)
    return [(1, entry) for _slips, entry in near if _may_be_typo(span, f"{entry.key}s", 1)]


def _unfamiliar(span: Span, vocabulary: Vocabulary[Any]) -> list[tuple[int, Name[Any]]]:
    is_short = len(span.key) < _SHORTEST_UNFAMILIAR and span.key.isascii()
    if is_short or all(map(is_ordinary, span.parts)):
        return []
    return [
        (1, entry)
        for entry in vocabulary.one_slip_from(span.key)
        if _may_be_typo(span, entry.key, 1) and not entry.key.startswith(span.key)
    ]


def _keywords(search: Search, span: Span) -> list[Candidate]:
    """The grammar's own words, for `efective` and `agaisnt`."""
    machine = search.text.machine
    if len(span.key) < _SHORTEST_UNFAMILIAR - 1:
        return []
    close = [near for _slips, near in machine.words_by_length.near(span.key, 1)]
    # A plural stays one: `layrs` is `layers`, wherever another word is just as close.
    for near in sorted(close, key=lambda near: near.endswith("s") != span.key.endswith("s")):
        if _may_be_typo(span, near, 1) and not all(map(is_ordinary, span.parts)):
            has_a_role = any(leaf.role for leaf in machine.words[near])
            rank = -len(span.parts), 1, _EXPECTED if has_a_role else _ONLY_JOINS
            return [Candidate(rank, span, leaf, leaf.named(near)) for leaf in machine.words[near]]
    return []


def _is_plain_speech(span: Span, entry: Name[Any]) -> bool:
    """Short words are a slip from many names: `in rain` from Ingrain, `bug gym` from Bug Gem.

    Only a dropped letter in a name of several words is believed, as in `knock of`.
    """
    first, last = span.parts[0], span.parts[-1]
    has_a_short_end = len(span.parts) > 1 and (len(first) < 3 or len(last) <= 3)
    lacks_a_letter = len(entry.key) > len(span.key) and not entry.spelling.isalpha()
    are_words = all(len(part) < 3 or is_ordinary(part) for part in span.parts)
    return has_a_short_end and are_words and not lacks_a_letter


def _ends_in_a_keyword(search: Search, span: Span) -> bool:
    """`Hearthflame vs` is a few slips from Hearthflame Mask, but is not meant as it."""
    return len(span.parts) > 1 and span.parts[-1] in search.text.machine.words


def _is_a_name_and_a_word(search: Search, span: Span) -> bool:
    """`Charizard obey` is a few slips from Charizardite Y, but both words are spelt well."""
    if len(span.parts) < 2 or not is_ordinary(span.parts[-1]):
        return False
    before = search.text.matches(span.start)
    return any(match.is_english_name and match.end == span.end - 1 for match in before)


def _slips_forgiven(key: str) -> int:
    return sum(len(key) >= length for length in _LENGTHS_FOR_SLIPS)


def _may_be_start(span: Span, entry: Name[Any]) -> bool:
    """`luca`, `mega ray` and `headlong` start names. `good` and `trade` are only words."""
    if len(span.parts) > 1:
        rest = key_of(entry.spelling.replace("-", " ").partition(" ")[2])
        ends_a_word = rest.startswith("".join(span.parts[1:]))
        return ends_a_word and (len(span.parts[-1]) > 2 or not is_common(span.parts[0]))
    first_word = key_of(entry.spelling.replace("-", " ").partition(" ")[0])
    return not is_ordinary(span.key) or (span.key == first_word and not is_common(span.key))


def _may_be_typo(span: Span, target: str, slips: int) -> bool:
    from rapidfuzz.distance import OSA  # slow to import, and only a typo needs it

    key, parts = span.key, span.parts
    if _DIGITS.findall(key) != _DIGITS.findall(target):
        return False
    if len(parts) == 1:
        # A letter in front often names a form, as in `gmoltres`. A doubled one is only a slip.
        marks_a_form = key[1:] == target and key[0] != key[1]
        return not (is_ordinary(key) or marks_a_form or (len(key) < 5 and key[0] != target[0]))
    if all(map(is_ordinary, parts)) and slips > 1:
        return False
    shorter = "".join(parts[1:]), "".join(parts[:-1])
    return all(OSA.distance(without_a_word, target) > slips for without_a_word in shorter)
