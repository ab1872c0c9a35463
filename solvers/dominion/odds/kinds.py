"""Cards that stand for a whole kind, in a deck of which only so much is known."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from solvers.dominion.engine.card import Card, Cards, Sums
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
_UNPLAYABLE = frozenset({TREASURE, ACTION, TERMINAL, ATTACK, DRAW_CARD, TRASHER, RUINS, KNIGHT})
_PLAYABLE = OTHER_CARD, GIVEN_CARD, PURCHASE, DEAD_CARD, VICTORY_CARD, CANTRIP
BY_NAME = {card.name: card for card in (*_UNPLAYABLE, *_PLAYABLE)}


def is_starting_card(card: Card) -> bool:
    return card.is_a("Copper", "Estate")


def is_dear(card: Card) -> bool:
    """Whether an opening aims for it, and is unlikely to hold it."""
    return card.cost.coins > 4 or card.cost.potions > 0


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


def among(cards: Iterable[Card], kind: Card) -> list[Card]:
    """Those that are this very card, or that it stands for."""
    return [card for card in cards if card is kind or (kind in COVERS and COVERS[kind](card))]


def can_be_played_out(deck: Cards, is_for_drawing: bool) -> bool:
    """Whether enough of the deck is known to tell its Coins, or else how much of it is drawn."""
    if is_for_drawing:
        gives_something = any(card.pile or card.bonus.cards for card in deck)
    else:
        gives_something = any(card.bonus.coins or card.is_treasure for card in deck)
    return (gives_something or all(card.pile for card in deck)) and _UNPLAYABLE.isdisjoint(deck)
