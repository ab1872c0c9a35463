"""Ranks stored facts by how like a question they are, and decides which to show.

A text is taken as a set of features: its stems, its question words, and its pairs of neighbouring
words, which tell `buy, then play` from `play, then buy`. A feature weighs the more, the fewer
facts are asked with it. Two texts are alike by the weight that they share (their cosine), from 0
to 1. A fact's score blends its likeness as a whole with that of its nearest ways of asking, so a
wording that nobody listed can still find it.

The score decides what a player gets:

    sure      the fact, under its own question
    near      the fact, marked as only the nearest that the bot has
    offered   a refusal, with a button for the fact
    less      nothing
"""

from array import array
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from heapq import nlargest
from itertools import pairwise, repeat
from math import hypot, log
from operator import mul
from typing import NamedTuple

from bot.asking.facts import DENIALS, Fact, Facts, Match, stem_of
from bot.language import _
from bot.reading import Fit
from bot.reading.allowance import current_allowance
from bot.reading.everyday import is_ordinary
from bot.reading.tokens import words_of
from bot.reply import quoted

_STEPS_FOR_A_RANKING = 30  # so that a text of many clauses leaves the event loop
# Each is the least score.
_WORD_FOR_WORD, _SURE, _NEAR_WITHOUT_A_WAY, _NEAR, _OFFERED = 0.72, 0.55, 0.48, 0.4, 0.3
_MOST_OF_A_WAY = 0.75
# Each is a share of the player's words, by weight.
_SOME_WORDS, _HALF_THE_WORDS, _MOST_WORDS, _NEARLY_EVERY_WORD = 0.35, 0.47, 0.7, 0.85
# A second fact is shown if it has this much of the first one's score.
_AS_GOOD = 0.88
MOST_SHOWN, _MOST_OFFERED = 2, 3
# In so few words, a number or a denial is no chatter, and the fact must have nearly every word.
_FEW_WORDS = 5

# The parts of a score, which were fitted to model-labelled questions.
_FOR_THE_WHOLE_FACT, _FOR_ITS_NEAREST_WAYS = 0.32, 0.22
_FOR_WORDS_EXPLAINED, _FOR_WORDS_IN_WHOLE_WAYS = 0.27, 0.13
_FOR_A_WAY_USED, _FOR_THE_VERY_WORDS = 0.08, 0.08
_FOR_A_CLEAR_LEAD, _CLEAR_LEAD = 0.06, 0.1
_NEAREST_WAYS, _MOST_COMPARED, _MOST_SCORED = 3, 30, 15

_FOR_A_HINT, _FOR_A_BROADER_WORD = 0.5, 0.7  # beside 1 for a stem; a hint is any other feature
_WEIGHT_OF_A_STRANGER = 3  # a word that no fact is asked with may be the point
_WAYS_THAT_AN_ANSWER_IS_WORTH = 2
_FLATTENING = 0.7  # a power, so that a word in many of a fact's ways doesn't drown the rest
_QUESTION_WORDS = {"who", "when", "where", "why", "how", "which"}
_SKIPPED_IN_A_PAIR = {"a", "an", "the", "my", "your", "i", "you", "u", "we"}

Vector = Mapping[str, float]  # the weight of each feature, scaled to a length of 1


class Likeness(NamedTuple):
    """How like the player's words one fact is."""

    match: Match
    score: float  # about 1 at best

    @property
    def fact(self) -> Fact:
        return self.match.fact

    @property
    def is_sure(self) -> bool:
        return self.score >= _SURE

    @property
    def is_word_for_word(self) -> bool:
        return self.score >= _WORD_FOR_WORD

    @property
    def is_near(self) -> bool:
        """Or better. Words that are strewn over many ways of asking are often there by chance."""
        least = _NEAR if self.has_most_of_a_way else _NEAR_WITHOUT_A_WAY
        return self.score >= least and self.match.explained >= _HALF_THE_WORDS

    @property
    def has_most_of_a_way(self) -> bool:
        return self.match.share >= _MOST_OF_A_WAY

    @property
    def is_asked_in_full(self) -> bool:
        """Whether a whole way of asking is there. One of a single word must be most of the text."""
        is_enough = len(self.match.way) > 1 or self.match.explained >= _MOST_WORDS
        return self.match.share == 1 and self.score >= _NEAR and is_enough

    @property
    def has_nearly_every_word(self) -> bool:
        return self.match.explained >= _NEARLY_EVERY_WORD

    def fit(self, signs: int) -> Fit:
        """How sure its game may be of a text that has this many other `signs` of that game.

        One word that finds a fact shows nothing, as in `did you win`. Several are a sign.
        """
        is_a_phrase = self.match.share == 1 and len(self.match.way) > 1
        signs += is_a_phrase and (self.has_nearly_every_word if signs else self.is_word_for_word)
        if signs > 1:
            return Fit.CLEAR if self.is_sure and self.has_nearly_every_word else Fit.PLAUSIBLE
        is_likely = (self.is_sure or is_a_phrase) and self.match.explained >= _MOST_WORDS
        return Fit.PLAUSIBLE if signs and is_likely else Fit.DOUBTFUL

    def goes_beside(self, best: "Likeness") -> bool:
        """Whether it is about as good, or is asked in words that the best leaves unanswered."""
        if self.is_near and self.score >= _AS_GOOD * best.score:
            return True
        is_asked = self.match.share == 1 and self.match.way.isdisjoint(best.match.way)
        is_the_rest = self.score >= _NEAR or self.match.covered >= _SOME_WORDS
        return is_asked and is_the_rest and not best.has_nearly_every_word


class _Way(NamedTuple):
    """A way of asking. There are thousands, so each goes without a vector of its own."""

    features: tuple[str, ...]
    length: float


class _Whole(NamedTuple):
    """A fact's ways of asking and its answer as one text. It is a vector, packed small."""

    features: tuple[str, ...]
    weights: Sequence[float]

    def cosine(self, asked: Vector) -> float:
        return float(sum(map(mul, map(asked.get, self.features, repeat(0)), self.weights)))


class _Index(NamedTuple):
    weights: dict[str, float]
    wholes: dict[Fact, _Whole]
    ways: dict[Fact, list[_Way]]


class Ranking:
    """The search in one file of facts."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts

    def prepare(self) -> None:
        self._facts.prepare()
        _index = self._index

    def chosen(self, words: Sequence[str]) -> Sequence[Likeness]:
        """The best if it is sure or near, and the next if it is hard to tell which was meant."""
        found = self.ranked(words)
        if len(words) <= _FEW_WORDS and any(word.isdecimal() or word in DENIALS for word in words):
            found = [each for each in found if each.has_nearly_every_word]
        if not found or not found[0].is_near:
            return []
        return [found[0], *(each for each in found[1:MOST_SHOWN] if each.goes_beside(found[0]))]

    def chosen_in_parts(
        self, words: Sequence[str], parts: Sequence[Sequence[str]]
    ) -> Sequence[Likeness]:
        """A text may ask two things, or set the scene before it asks one."""
        whole = self.chosen(words)
        alone = [part for part in parts if parts[1:] and len(self._facts.stems(part)) > 1]
        best = (each for part in alone for each in self.chosen(part)[:1])
        sure = [*{each.fact: each for each in best if each.is_sure}.values()]
        if len(sure) == 1:
            is_settled = whole and whole[0].is_sure
            return whole if is_settled or sure[0].fact not in self.offered(words) else sure
        return sure[:MOST_SHOWN] or whole

    def chosen_on(self, topic: str, words: Sequence[str]) -> Sequence[Likeness]:
        """Prefers a question with a word of the `topic`, which the player took as understood."""
        understood, offered = words_of(topic), self.offered(words)
        stems = self._facts.stems(understood)
        on_it = [fact for fact in offered if stems & self._facts.stems(words_of(fact.question))]
        if (plainly := self.chosen(words)) and plainly[0].fact in on_it:
            return plainly
        best = (each for word in understood for each in self.chosen([*words, word])[:1])
        return [each for each in best if each.fact in on_it][:1] or plainly

    def notes(self, words: Sequence[str], found: Sequence[Likeness]) -> list[str]:
        """Names any denial, number or strange word that the chosen facts pass over."""
        unused = set(words).intersection(*(self._facts.strangers(words, it.fact) for it in found))
        unasked = DENIALS.difference(*(it.match.way for it in found))
        skipped = [
            term
            for term in self._facts.terms(words)
            if (term in unused and not is_ordinary(term)) or (term in unasked and term in words)
        ]
        return notes_on_skipping(skipped) if found else []

    def offered(self, words: Sequence[str]) -> list[Fact]:
        return [each.fact for each in self.ranked(words)[:_MOST_OFFERED] if each.score >= _OFFERED]

    def ranked(
        self, words: Sequence[str], implied: Sequence[str] = (), least: float = 0
    ) -> Sequence[Likeness]:
        """The best first. `implied` words and the `least` share are as for `Facts.matches`."""
        current_allowance().spend(_STEPS_FOR_A_RANKING)
        meant = (each for stem in self._facts.stems(implied) for each in self._facts.meanings(stem))
        return self._ranked(tuple(words), frozenset(meant), least)

    def between(self, words: Sequence[str], others: Sequence[str]) -> float:
        """How alike any two texts are, by this file's weights."""
        first, second = self._vector(words), self._vector(others)
        return sum(weight * second.get(key, 0) for key, weight in first.items())

    @lru_cache(maxsize=8)  # noqa: B019 - a game asks several times about the same words
    def _ranked(
        self, words: tuple[str, ...], implied: frozenset[str], least: float
    ) -> Sequence[Likeness]:
        asked, (weights, wholes, _ways) = self._vector(words), self._index
        matches = self._facts.matches(self._facts.stems(words), implied, least)[:_MOST_COMPARED]
        as_a_whole = {match.fact: wholes[match.fact].cosine(asked) for match in matches}
        worth = {key: weight * weights.get(key, 0) for key, weight in asked.items()}
        found = [
            self._scored(match, as_a_whole[match.fact], worth)
            for match in nlargest(_MOST_SCORED, matches, key=lambda match: as_a_whole[match.fact])
        ]
        return _with_a_clear_leader(sorted(found, key=lambda each: -each.score))

    def _scored(self, match: Match, as_a_whole: float, worth: Vector) -> Likeness:
        """`worth` is what each of the player's features adds to the cosine of a way that has it."""
        cosines = (
            sum(worth[key] for key in way.features if key in worth) / way.length
            for way in self._index.ways[match.fact]
        )
        nearest = sorted(cosines)[-_NEAREST_WAYS:]
        score = (
            _FOR_THE_WHOLE_FACT * as_a_whole
            + _FOR_ITS_NEAREST_WAYS * sum(nearest) / len(nearest)
            + _FOR_WORDS_EXPLAINED * match.explained
            + _FOR_WORDS_IN_WHOLE_WAYS * match.in_whole_ways
            + _FOR_A_WAY_USED * match.share
            + _FOR_THE_VERY_WORDS * (match.share == match.covered == 1)
        )
        return Likeness(match, score)

    def _vector(self, words: Sequence[str]) -> Vector:
        weights = self._index.weights
        broader = (key for stem in self._facts.stems(words) for key in self._facts.meanings(stem))
        implied = {key: _FOR_A_BROADER_WORD * _weight(key, weights) for key in sorted(broader)}
        return _unit(implied | {key: _weight(key, weights) for key in self._features(words)})

    def _features(self, words: Sequence[str]) -> tuple[str, ...]:
        """Only a hint has a space in it."""
        stems = [*map(stem_of, self._facts.terms(words))]
        plain = [word.removesuffix("s") for word in words if word not in _SKIPPED_IN_A_PAIR]
        hints = [*map(" ".join, pairwise(plain)), *map(" + ".join, pairwise(stems))]
        hints += [f"{word} ?" for word in words if word in _QUESTION_WORDS]
        return tuple(dict.fromkeys([*stems, *hints]))

    @cached_property
    def _index(self) -> _Index:
        shared: dict[str, str] = {}  # one copy of each feature, however many ways have it
        askings = {
            fact: [
                [shared.setdefault(key, key) for key in self._features(way)]
                for way in self._facts.ways(fact)
            ]
            for fact in self._facts.all
        }
        uses = Counter(key for ways in askings.values() for key in set[str]().union(*ways))
        # The features that are as rare as each other share one number, to save memory.
        rarity = {count: log(1 + len(askings) / count) for count in set(uses.values())}
        of_a_hint = {count: _FOR_A_HINT * weight for count, weight in rarity.items()}
        weights = {key: (of_a_hint if " " in key else rarity)[count] for key, count in uses.items()}
        index = _Index(weights, {}, {})
        for fact, features in askings.items():
            ways = index.ways[fact] = [_way(each, weights) for each in features]
            told = self._features(words_of(fact.answer))
            answer = _way((shared.get(key, key) for key in told), weights)
            index.wholes[fact] = _blend([*ways, *[answer] * _WAYS_THAT_AN_ANSWER_IS_WORTH], weights)
        return index


def to_show(found: Sequence[Likeness]) -> list[Fact]:
    """The chosen facts, with the first marked unless it is sure."""
    facts = [each.fact for each in found]
    if found and not found[0].is_sure:
        facts[0] = replace(facts[0], is_only_nearest=True)
    return facts


def notes_on_skipping(words: Sequence[str]) -> list[str]:
    note = _("I went by the names and keywords, and skipped {words}.")
    return [note.format(words=", ".join(map(quoted, words)))] if words else []


def _with_a_clear_leader(found: list[Likeness]) -> list[Likeness]:
    """A fact that is asked in full gains some more if no other comes close."""
    for match, score in found[:1]:
        is_alone = all(score - each.score >= _CLEAR_LEAD for each in found[1:])
        if is_alone and match.share == 1 and match.explained >= _MOST_WORDS:
            found[0] = Likeness(match, score + _FOR_A_CLEAR_LEAD)
    return found


def _weight(feature: str, weights: Vector) -> float:
    return weights.get(feature) or (0 if " " in feature else _WEIGHT_OF_A_STRANGER)


def _way(features: Iterable[str], weights: Vector) -> _Way:
    weighed = {key: weight for key in features if (weight := _weight(key, weights))}
    return _Way(tuple(weighed), hypot(*weighed.values()) or 1)


def _blend(ways: Iterable[_Way], weights: Vector) -> _Whole:
    total: dict[str, float] = {}
    for features, length in ways:
        for key in features:
            total[key] = total.get(key, 0) + 1 / length
    whole = _unit({key: (_weight(key, weights) * total[key]) ** _FLATTENING for key in total})
    return _Whole(tuple(whole), array("f", whole.values()))


def _unit(vector: Vector) -> Vector:
    length = hypot(*vector.values())
    return {key: weight / length for key, weight in vector.items() if weight}
