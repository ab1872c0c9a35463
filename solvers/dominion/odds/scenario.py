"""What the odds are asked about: a deck, how its turn starts, and what the player needs."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from solvers.dominion.engine.card import Card, Cards, Tag
from solvers.dominion.engine.state import Task
from solvers.dominion.engine.turn import HAND_SIZE, Turn
from solvers.dominion.sets import cards


@dataclass(frozen=True)
class Scenario:
    deck: Cards  # shuffled
    turns: int = 1  # two for an opening, in which Actions are always played and nothing is bought
    hand_size: int = HAND_SIZE  # the cards drawn at the start
    discard_to: int | None = None  # an Attack leaves so many of them, unless one blocks it
    hand: Cards = ()  # held already, besides the deck
    coins: int = 0  # made already
    potions: int = 0  # a total counts only with so many Potions
    to_buy: Cards = ()  # a total counts only with a Buy for each, and their discounts add to it
    whole_deck: bool = False  # the aim is to have nothing left in the deck or the discard pile

    @property
    def cards(self) -> Cards:
        return self.deck + self.hand

    @cached_property
    def counts_buys(self) -> bool:
        """Whether Buys or lower costs can change a score."""
        lowers_costs = any(card.bonus.cost_reduction or card.is_a("Quarry") for card in self.cards)
        return len(self.to_buy) > (not lowers_costs)

    def attacked_by(self, attack: Card | None) -> "Scenario":
        if not attack:
            return self
        hand_size = self.hand_size + 1 if makes_others_draw(attack) else self.hand_size
        return replace(self, hand_size=hand_size, discard_to=discards_to(attack))

    def first_fields(self) -> dict[str, Any]:
        """For a turn that has not drawn its hand yet."""
        attack = Task(_discard_down, cards()["Militia"], self.discard_to, True, depth=-1)
        todo = () if self.discard_to is None else (attack,)
        return {"owed": self.hand_size, "hand": self.hand, "coins": self.coins, "todo": todo}

    def score(self, turn: Turn) -> int | None:
        """The total that a finished turn reaches, or None if it lacks a Potion or a Buy."""
        if turn.potions < self.potions or turn.buys + 1 < len(self.to_buy):
            return None
        total = turn.coins + turn.coffers
        for card in self.to_buy:
            total += turn.cost_reduction + turn.action_cost_reduction * card.is_action
        return total


def blocks_attacks(card: Card) -> bool:
    """From the hand."""
    return card.has(Tag.STOPS_ATTACKS) and card.is_a("Reaction")


def discards_to(attack: Card) -> int | None:
    """The hand size that the card leaves the others, if it is like Militia."""
    sizes = (effect.split(":")[1] for effect in attack.effects if effect.startswith("discard_to:"))
    return next(map(int, sizes), None)


def makes_others_draw(attack: Card) -> bool:
    return "others_draw" in attack.effects


def is_attacked(turn: Turn) -> bool:
    """Whether the Attack's discards are still to come."""
    return any(task.step is _discard_down for task in turn.todo)


def _discard_down(turn: Turn) -> None:
    if not any(map(blocks_attacks, turn.hand)):
        turn.discard(max(0, len(turn.hand) - turn.task.cause))
