"""Finds every name, word and pattern that starts at a token, whether or not it fits there."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from bot.reading.allowance import current_allowance
from bot.reading.everyday import GLUE
from bot.reading.grammar import Machine
from bot.reading.pieces import Words
from bot.reading.tokens import Kind, Token, tokens_of
from bot.reading.vocabulary import Name, Vocabulary
from bot.reading.word_lists import each_phrase

_LONGEST_KEY = 40
_LOOK_UPS_FOR_A_STEP = 3  # cutting so many tokens, or looking up so many keys, takes about a step
_SKIPPABLE, _ENDS_A_NAME = (Kind.MARK, Kind.NUMBERING), (Kind.SEPARATOR, Kind.NUMBERING)
_ARTICLES, _PREPOSITIONS = ("a", "an"), ("in", "on", "or", "at", "as")
_TAKE_A_NOUN = ("is", "isnt", "was", "wasnt", "give", "gave", "make", "makes", "teach")
_NEVER_AFTER_AN_ARTICLE = {*each_phrase(GLUE), "weak", "immune", "faster", "slower", "a", "an"}


@dataclass(slots=True)
class Match:
    source: object  # a vocabulary, or a leaf of words or a pattern
    end: int  # the token after it
    found: Any  # the names that it may be, likeliest first; a pattern's `re.Match`; a word's key
    unlikely: bool = False  # a plural or a foreign name, which loses to a plain one
    mended: bool = False

    @property
    def name(self) -> Name[Any]:
        """The likeliest. Most matches of a word are never used, so its name is made only here."""
        if isinstance(self.source, Words) and not self.mended:
            return self.source.named(self.found)
        likeliest: Name[Any] = self.found[0]
        return likeliest

    @property
    def is_foreign(self) -> bool:
        return isinstance(self.source, Vocabulary) and self.name.is_foreign

    @property
    def is_english_name(self) -> bool:
        return isinstance(self.source, Vocabulary) and self.name.language == "en"


class _Cut(NamedTuple):
    """What is the same about a text for every grammar that tries it."""

    tokens: list[Token]
    after: dict[int, int]  # from where a token ends, to the place of the next
    spans: dict[int, list[tuple[int, str]]]  # filled in as they are needed


@lru_cache(maxsize=4)
def _cut(text: str, meaningful: str) -> _Cut:
    tokens = tokens_of(text)
    for token in tokens if meaningful else ():
        if token.kind is Kind.MARK and token.key in meaningful:
            token.kind = Kind.SEPARATOR
    return _Cut(tokens, {token.end: index for index, token in enumerate(tokens, 1)}, {})


class Text:
    """One text, and what a grammar knows in it."""

    def __init__(self, text: str, machine: Machine) -> None:
        self.text, self.machine = text, machine
        meaningful = "".join(mark for mark in machine.meaningful if mark in text)
        self.tokens, self._after, self._spans = _cut(text, meaningful)
        self.allowance = current_allowance()
        self.allowance.spend(1 + len(self.tokens) // _LOOK_UPS_FOR_A_STEP)
        self._matches: dict[int, list[Match]] = {}
        self._mends: dict[str, list[tuple[object, Name[Any]]]] = {}

    @cached_property
    def has_commas(self) -> bool:
        return any(token.key == "," for token in self.tokens)

    def typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def spans(self, start: int) -> list[tuple[int, str]]:
        """The end and key of each run of tokens from `start` that could be a name."""
        if spans := self._spans.get(start):
            return spans
        first = self.tokens[start]
        key, spans = first.key, [(start + 1, first.key)]
        if first.kind is Kind.WORD or first.kind is Kind.NUMBER:
            for end, token in enumerate(self.tokens[start + 1 : start + 12], start + 2):
                if token.kind is Kind.MARK:
                    continue
                two_numbers = token.kind is Kind.NUMBER and key[-1:].isdigit()
                if token.kind in _ENDS_A_NAME or two_numbers or len(key) > _LONGEST_KEY:
                    break
                key += token.key
                spans.append((end, key))
        self._spans[start] = spans
        return spans

    def matches(self, start: int) -> list[Match]:
        if (matches := self._matches.get(start)) is None:
            matches = self._matches[start] = self._find(start)
        return matches

    def mend(self, key: str, meanings: Sequence[tuple[object, Name[Any]]]) -> None:
        """From here on, reads the key as these names, wherever it stands."""
        self._mends[key] = list(meanings)
        for start in [at for at in self._matches if key.startswith(self.tokens[at].key)]:
            del self._matches[start]

    def _find(self, start: int) -> list[Match]:
        machine, token = self.machine, self.tokens[start]
        matches = []
        for pattern, regex in machine.patterns:
            found = regex.match(self.text, token.start)
            if found and found[0] and (end := self._after.get(found.end())):
                matches.append(Match(pattern, end, found))
        is_possessive = token.key == "s" and self.text[token.start - 1] in "'’"
        if token.kind in _SKIPPABLE or is_possessive:
            matches.append(Match(machine.filler, start + 1, ()))
        vocabularies = () if token.kind is Kind.MARK else machine.vocabularies
        spans = self.spans(start)
        self.allowance.spend(1 + len(spans) // _LOOK_UPS_FOR_A_STEP)
        for end, key in spans:
            may_be_plural = key.endswith("s")
            for leaf in machine.words.get(key, ()):
                matches.append(Match(leaf, end, key))
            for vocabulary in vocabularies:
                if key in vocabulary.by_key:
                    matches += self._named(vocabulary, key, start, end)
                elif may_be_plural and vocabulary.plurals and (one := vocabulary.singular(key)):
                    matches.append(Match(vocabulary, end, (one,), unlikely=True))
            if key in self._mends:
                matches += [Match(s, end, (entry,), mended=True) for s, entry in self._mends[key]]
        return matches

    def _named(self, vocabulary: Vocabulary[Any], key: str, start: int, end: int) -> list[Match]:
        typed = self.typed(start, end)
        meanings = vocabulary.meanings(key, typed)
        best = meanings[0]
        first, _space, rest = typed.lower().partition(" ")
        if rest in _PREPOSITIONS and " " not in best.spelling and first in vocabulary.by_key:
            return []  # `Villa in play` has no Villain
        if best.language == "en":
            return [Match(vocabulary, end, meanings)]
        # `a Marowak` is any Marowak. Only `a-Marowak` is short for the Alolan one.
        if best.is_nickname and (first in _ARTICLES or self._ends_in_an_article(start, end)):
            return []
        unlikely = best.is_foreign and best.value not in vocabulary.dominant
        return [Match(vocabulary, end, meanings, unlikely)]

    def _ends_in_an_article(self, start: int, end: int) -> bool:
        """`Marowak a` is the Alolan one too, but not in `is Marowak a Ghost type`."""
        if not (end < len(self.tokens) and self.typed(start, end)[-2:].lower() == " a"):
            return False
        before, after = self.tokens[max(0, start - 4) : start], self.tokens[end]
        may_follow = after.kind is Kind.WORD and after.key not in _NEVER_AFTER_AN_ARTICLE
        return may_follow and any(token.key in _TAKE_A_NOUN for token in before)
