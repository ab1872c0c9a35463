"""How many cards each pile starts with."""

from solvers.dominion.engine.card import Card
from solvers.dominion.sets import cards

PLAYERS = range(2, 7)
BASIC_CARDS = "Copper", "Silver", "Gold", "Estate", "Duchy", "Province", "Curse"
OCCASIONAL_BASIC_CARDS = "Platinum", "Colony", "Potion"
STARTING_COPPERS = 7
_FIXED = {
    "Platinum": 12, "Potion": 16, "Rats": 20, "Port": 12, "Knights": 10, "Prizes": 5, "Spoils": 15,
    "Horse": 30, "Loot": 30, "Will-o'-Wisp": 12, "Imp": 13, "Ghost": 6, "Wish": 12, "Teacher": 5,
    "Champion": 5, "Augurs": 16, "Clashes": 16, "Forts": 16, "Odysseys": 16, "Townsfolk": 16,
    "Wizards": 16,
}  # fmt: skip


def is_basic(card: Card) -> bool:
    return card.name in BASIC_CARDS or card.name in OCCASIONAL_BASIC_CARDS


def is_dealt(card: Card) -> bool:
    """Whether the starting decks hold it."""
    return card.name in ("Copper", "Estate")


def usual_card(kind: str) -> Card:
    """A card whose pile has the usual size for this type."""
    of_that_kind = (card for card in cards().values() if card.is_a(kind))
    return cards()["Duchy"] if kind == "Victory" else next(of_that_kind)


def has_a_pile(card: Card) -> bool:
    return not (card.is_landscape or card.is_a("Shelter", "Heirloom", "Zombie"))


def pile_size(card: Card, players: int) -> int:
    """The size of the card's whole pile, once the starting decks are dealt."""
    boxes = 2 if players > 4 else 1  # five or six players need two sets of Treasures
    by_players = {
        "Copper": 60 * boxes - STARTING_COPPERS * players,
        "Silver": 40 * boxes,
        "Gold": 30 * boxes,
        "Province": 8 if players == 2 else max(12, 3 * players),
        "Curse": 10 * (players - 1),
        "Ruins": 10 * (players - 1),
        "Rewards": 6 if players == 2 else 12,
    }
    if size := by_players.get(card.pile) or _FIXED.get(card.pile):
        return size
    if card.is_a("Victory"):
        return 8 if players == 2 else 12
    return 5 if card.is_a("Traveller") and not card.in_supply else 10


def piles_to_end(players: int) -> int:
    return 4 if players > 4 else 3
