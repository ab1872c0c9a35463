"""The names that players use for cards."""

from functools import cache

from bot.commands.dominion.names.nicknames import nicknames
from bot.reading import Name, Vocabulary, name, nickname
from bot.reading.everyday import is_common
from bot.reading.tokens import key_of
from solvers.dominion import cards
from solvers.dominion.engine.card import Card

_MOST_PLAYED = (
    "Copper, Silver, Gold, Estate, Duchy, Province, Throne Room, King's Court, Village, Smithy,"
    " Market, Laboratory, Festival, Bridge, Militia, Moat, Witch"
)


@cache
def card_names() -> Vocabulary[Card]:
    full = [name(card.name, card) for card in cards().values()]
    short = nicknames(_card, "cards", "abroad", "participles")
    featured = [*map(_card, _MOST_PLAYED.split(", "))]
    return Vocabulary([*full, *short], featured=featured, plurals=True)


@cache
def plural_names() -> Vocabulary[Card]:
    """`Smithies`, for a list in which a plural with no count leaves the number open."""
    known = card_names().by_key
    singular = {key for key, one in known.items() if not one.is_nickname} | {"kings"}
    plurals = [nickname(_plural(key), one.spelling, one.value) for key, one in known.items()]
    return Vocabulary(p for p in plurals if p.key not in singular and not _is_another_word(p))


@cache
def participles() -> Vocabulary[Card]:
    """`throned`, which may stand after the card that was repeated."""
    return Vocabulary(nicknames(_card, "participles"))


def _card(title: str) -> Card:
    return cards()[title]


def _is_another_word(plural: Name[Card]) -> bool:
    return is_common(plural.key) and plural.key != key_of(_plural(plural.spelling))


def _plural(title: str) -> str:
    if title.endswith(("s", "x", "ch", "sh")):
        return title + "es"
    return title[:-1] + "ies" if title[-1] == "y" and title[-2] not in "aeou" else title + "s"
