"""Cards that stand for a whole kind, in a deck of which only so much is known."""

from collections.abc import Callable
from functools import lru_cache

from solvers.dominion.engine.card import Card, Sums
from solvers.dominion.odds.turn import played_alone

OTHER_CARD = Card("other card", ())  # fills the deck up to its size
GIVEN_CARD = Card("given card", ())  # one that is hoped for, whatever it is
PURCHASE = Card("purchase", ())  # each of an opening's two
DEAD_CARD, VICTORY_CARD = Card("dead card", ()), Card("Victory card", ("Victory",))
TREASURE, ACTION = Card("Treasure", ("Treasure",)), Card("Action")
TERMINAL, CANTRIP = Card("terminal"), Card("cantrip", bonus=Sums(1, 1))
ATTACK, DRAW_CARD = Card("Attack", ("Action", "Attack")), Card("draw card")
TRASHER, RUINS = Card("trasher"), Card("Ruins", ("Action", "Ruins"))
KNIGHT = Card("Knight", ("Action", "Attack"), reveals=2)

# What these give is unknown, so no turn can be played out with them.
UNPLAYABLE = frozenset({TREASURE, ACTION, TERMINAL, ATTACK, DRAW_CARD, TRASHER, RUINS, KNIGHT})
_PLAYABLE = OTHER_CARD, GIVEN_CARD, PURCHASE, DEAD_CARD, VICTORY_CARD, CANTRIP
BY_NAME = {card.name: card for card in (*UNPLAYABLE, *_PLAYABLE)}


def is_starting_card(card: Card) -> bool:
    return card.is_a("Copper", "Estate")


def is_terminal(card: Card) -> bool:
    return card.is_action and not (card.throne or _gives_actions(card))


@lru_cache(maxsize=1024)
def _gives_actions(card: Card) -> bool:
    """By its bonus, or by a choice other than a gain."""
    return card.bonus.actions > 0 or any(t.actions and not t.gained for t in played_alone(card))


# The real cards that a kind takes in.
COVERS: dict[Card, Callable[[Card], bool]] = {
    TREASURE: lambda card: card.is_treasure,
    ACTION: lambda card: card.is_action,
    TERMINAL: lambda card: is_terminal(card) and card is not ACTION,
    ATTACK: lambda card: card.is_a("Attack"),
    DRAW_CARD: lambda card: card.bonus.cards > 1 or bool(card.draws_to),
    CANTRIP: lambda card: bool(card.bonus.cards and card.bonus.actions),
    PURCHASE: lambda card: not is_starting_card(card),
    VICTORY_CARD: lambda card: card.is_a("Victory"),
    DEAD_CARD: lambda card: bool(card.types) and not card.is_a("Action", "Treasure", "Night"),
}
