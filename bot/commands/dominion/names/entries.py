"""The names of all that /card looks up: cards and landscapes, expansions and types."""

from functools import cache

from bot.commands.dominion.names.cards import card_names
from bot.commands.dominion.names.landscapes import landscape_names
from bot.commands.dominion.names.nicknames import nicknames
from bot.reading import Name, Vocabulary, name
from solvers.dominion.engine.card import Card
from solvers.dominion.sets import records

_MOST_ASKED = "Throne Room", "Moat", "Chapel", "Sentry", "Merchant", "Library", "Gardens", "Witch"


@cache
def entry_names() -> Vocabulary[Card]:
    titled = [*landscape_names().by_key.values(), *nicknames(str, "verbs")]
    others = [Name(it.key, it.spelling, records()[it.value], it.language) for it in titled]
    featured = [records()[title] for title in _MOST_ASKED]
    return Vocabulary([*card_names().by_key.values(), *others], featured=featured, plurals=True)


@cache
def expansion_names() -> Vocabulary[str]:
    return _with_nicknames({card.expansion for card in records().values()}, "expansions")


@cache
def type_names() -> Vocabulary[str]:
    return _with_nicknames({kind for card in records().values() for kind in card.types}, "types")


def _with_nicknames(titles: set[str], table: str) -> Vocabulary[str]:
    full = [name(title, title) for title in sorted(titles)]
    return Vocabulary([*full, *nicknames(str, table)], plurals=True)
