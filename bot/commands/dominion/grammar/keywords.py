"""Spots the names and keywords in a Dominion question that no grammar reads."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple

from bot.commands.dominion.grammar import word_lists
from bot.commands.dominion.names.entries import entry_names, expansion_names
from bot.commands.dominion.names.rules import FACTS
from bot.language import N_
from bot.reading import WORD, Found, Grammar, Reading, Role, names, one_of, pattern, phrases
from bot.reading.everyday import is_ordinary
from bot.reading.tokens import words_of
from bot.reading.word_lists import each_phrase
from solvers.dominion.engine.card import Card
from solvers.dominion.reference.supply import is_basic


class Sign(Enum):
    """What a word or phrase shows about the text that it is in."""

    QUESTION = auto()
    JARGON = auto()  # it is heard nowhere but in Dominion
    PILES = auto()
    COUNT = auto()
    SUM = auto()
    TURN = auto()  # it asks for a chance or an order
    ADVICE = auto()
    SMALL_TALK = auto()  # it is about Dominion only if the player chose one of its commands
    ANOTHER_GAME = auto()
    PLAIN_ENGLISH = auto()  # a name or a word of strategy within it is only a word


SIGN, MENTIONED, EXPANSION = Role[Sign]("sign"), Role[Card]("card"), Role[str]("expansion")
MECHANIC, TABLE_TALK = Role[str]("mechanic"), Role[str]("game word")
UNCOVERED, SOUGHT = Role[str]("subject"), Role[str]("name")

_LISTS = word_lists("keywords")
_WORDS = {name: [*each_phrase(listed)] for name, listed in _LISTS.table("words").items()}
_SUBJECTS = _LISTS.table("uncovered")
_SHORTEST_MENDED, _LARGEST_IN_A_RULE = 5, 10
STRATEGY = N_("Dominion strategy")
_UNCOVERED = {
    STRATEGY: _SUBJECTS["strategy"],
    N_("making or judging kingdoms"): _SUBJECTS["kingdoms"],
    N_("card art"): _SUBJECTS["art"],
    N_("buying, storing or playing Dominion online"): _SUBJECTS["products"],
    N_("fan cards and house rules"): _SUBJECTS["fan_cards"],
}
_AS_A_VERB = rf"(?:i|you|u|we|to|they|it|that|not|still)\s+(?:{'|'.join(_WORDS['everyday_names'])})"
_MINE = r"(?:is|are|to|not) mine(?!['’\s]*\w)|of mine(?! ?\?)"
_OPENS_SMALL_TALK = (
    r"^(?:did|have|see) (?:you|u|ya)\b"
    r"|^can it be (?:black|blue|green|orange|purple|red|white|yellow)"
)
_MIXES_DYES = r"(?:blue|yellow|green) \+ (?:blue|yellow|green)"
_IS_THERE = (
    r"is there an? (?!graphics|sim |credit|debit|gift|memory|video|sound)"
    r"(?:([a-z]{3,20}) card|card (?:called|named) ([a-z]{3,20}))"
)
_BETWEEN_QUESTIONS = r"\?|\b(?:and|also),? (?=(?:can|do|does|how|what'?s?|when|where|who|is|are)\b)"
_BEFORE_A_NAME = r"\b(?:can|does|will|get|on|with|against|play|played|use|used|point of) $"

KEYWORDS = Grammar(
    one_of(
        names(MENTIONED, entry_names),
        names(EXPANSION, expansion_names),
        # A word may be several signs, so each has a piece of its own.
        *(phrases(SIGN, {sign: listed}) for sign, listed in _LISTS.members(Sign).items()),
        pattern(SIGN, f"{_AS_A_VERB}|{_MINE}", lambda _found: Sign.PLAIN_ENGLISH),
        pattern(SIGN, _OPENS_SMALL_TALK, lambda _found: Sign.SMALL_TALK),
        pattern(SIGN, _MIXES_DYES, lambda _found: Sign.ANOTHER_GAME),
        pattern(SOUGHT, _IS_THERE, lambda found: found[1] or found[2]),
        phrases(UNCOVERED, _UNCOVERED),
        phrases(MECHANIC, {term: term for term in _WORDS["mechanics"]}),
        phrases(TABLE_TALK, {word: word for word in _WORDS["table_talk"]}),
    )
)


class Spotted(NamedTuple):
    """A text as its cards and its words, by which the stored rules and rulings are ranked."""

    signs: frozenset[Sign]
    cards: list[Card]  # each time that one is named
    words: list[str]
    besides_names: list[str]  # the words that are no part of those cards' names
    for_any_card: list[str]  # the same, but with the basic cards' names, which rules use
    unknown: list[str]  # the words that are neither English nor the game's
    is_doubtful: bool  # every name among them is more often a plain word
    is_used_as_a_name: bool  # `does Chapel`, where plain English has `does the chapel`

    @property
    def is_general(self) -> bool:
        """Whether it names no card but those that the general rules speak of."""
        return self.is_doubtful or all(map(is_basic, self.cards))

    @property
    def figures(self) -> int:
        """How many cards and numbers it has. Many of them show a sum, and not a rule."""
        return len(self.cards) + sum(map(str.isdecimal, self.words))


def spotted(reading: Reading) -> Spotted:
    mentions = reading.items(MENTIONED)
    mentions = [item for item in mentions if not _is_run_together(item, reading.text)]
    sure = [item for item in mentions if _is_sure(item, reading.text)]
    named, words = sure or mentions, list(_telling_words(reading))
    special = [item for item in named if not is_basic(item.value)]
    return Spotted(
        frozenset(reading.all(SIGN)),
        [item.value for item in named],
        [word.value for word in words],
        [word.value for word in words if not _is_within(word, named)],
        [word.value for word in words if not _is_within(word, special)],
        [word.value for word in words if _is_strange(word, reading)],
        is_doubtful=not sure,
        is_used_as_a_name=not reading.mends and any(_is_bare(item, reading.text) for item in sure),
    )


def questions_in(reading: Reading) -> list[list[str]]:
    """The words of each question, where the text may ask several."""
    parts = re.split(_BETWEEN_QUESTIONS, reading.text, flags=re.IGNORECASE)
    return [words for part in parts if (words := list(words_of(part)))]


def mended(word: str) -> str:
    """For a typo, the one word of the rules, or else the one name, that is a slip away."""
    if (term := FACTS.mended(word)) != word or len(word) < _SHORTEST_MENDED or _is_known(word):
        return term
    near = {name.spelling for _slips, name in entry_names().within(word.removesuffix("s"), 1)}
    name = near.pop() if len(near) == 1 else word
    return name if name[0].lower() == word[0] else word  # a slip is seldom in the first letter


def _telling_words(reading: Reading) -> Iterator[Found]:
    """Without scores, decks' sizes and players' names, which no rule has."""
    words = reading.items(WORD)
    for word, following in zip_longest(words, words[1:]):
        is_large = word.value.isdecimal() and int(word.value[:3]) > _LARGEST_IN_A_RULE
        is_a_subject = following and following.value in _WORDS["after_a_player"]
        if not (is_large or (is_a_subject and _is_strange(word, reading))):
            yield word


def _is_sure(name: Found, text: str) -> bool:
    """An everyday word is a name in `does Replace curse`, `Upgrade on…` and `the Keep landmark`."""
    card, before, after = name.value, text[: name.start].lower(), text[name.end :].lower()
    has_its_type = card.is_landscape and after.split()[:1] == [card.types[0].lower()]
    is_a_heading = not before and after.startswith((" on ", ":", " vs", " +", ","))
    is_everyday = card.name in _WORDS["everyday_names"]
    return not is_everyday or before == "does " or has_its_type or is_a_heading


def _is_bare(name: Found, text: str) -> bool:
    spelt, before = text[name.start : name.end], text[: name.start][-10:]
    is_capitalised = spelt == name.value.name and re.search(r"[a-z] $", before)
    is_after_a_verb = re.search(_BEFORE_A_NAME, before, re.IGNORECASE)
    return spelt.lower() == name.value.name.lower() and bool(is_capitalised or is_after_a_verb)


def _is_run_together(name: Found, text: str) -> bool:
    """`im p1` has no Imp, nor `go at` a Goat."""
    typed = text[name.start : name.end].split()
    return len(typed) > len(name.value.name.split()) and min(map(len, typed)) <= 2


def _is_strange(word: Found, reading: Reading) -> bool:
    keywords = (item for item in reading.found if item.role is not WORD)
    return not (_is_known(word.value) or _is_within(word, keywords))


def _is_known(word: str) -> bool:
    if len(word) <= 2 or not word.isalpha() or word in _WORDS["chat"]:
        return True
    is_english = is_ordinary(word) or is_ordinary(word.replace("is", "iz"))
    return is_english or all(map(FACTS.is_asked_with, FACTS.stems([word])))


def _is_within(word: Found, spans: Iterable[Found]) -> bool:
    return any(span.start <= word.start < span.end for span in spans)
