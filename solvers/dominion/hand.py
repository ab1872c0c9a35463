"""A whole hand: its Actions in the best order, and its basic Treasures."""

from collections.abc import Sequence
from dataclasses import dataclass

from solvers.dominion.card import Card, Sums
from solvers.dominion.scoring import Goal, score
from solvers.dominion.search import best_order
from solvers.dominion.turn import Turn, play_turn

MOST_ACTION_CARDS = 16


@dataclass(frozen=True)
class HandPlan:
    best: Turn
    as_typed: Turn
    treasure_coins: int
    not_counted: tuple[Card, ...]  # other Treasures, and Night cards
    actions_settled: bool  # if not, an order that ties on the rest may gain more Actions

    @property
    def sums(self) -> Sums:
        """The best turn's sums with the Treasures added."""
        return self.best.sums._replace(coins=self.best.sums.coins + self.treasure_coins)


def plan_hand(hand: Sequence[Card], goal: Goal = Goal.COINS, actions: int = 1) -> HandPlan:
    """The order that gives the most of `goal`. Where the given order is as good, it stays."""
    playable = [card for card in hand if card.is_action]
    others = [card for card in hand if not card.is_action]
    if len(playable) > MOST_ACTION_CARDS:
        raise ValueError(f"at most {MOST_ACTION_CARDS} Action cards")
    as_typed = play_turn(playable, actions)
    order, actions_settled = best_order(playable, goal, actions)
    found = play_turn(order, actions)
    return HandPlan(
        max(as_typed, found, key=lambda turn: (score(turn.sums, goal), not turn.refusal)),
        as_typed,
        sum(card.bonus.coins for card in others),
        tuple(dict.fromkeys(card for card in others if card.does_more)),
        actions_settled,
    )
