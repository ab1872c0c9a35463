"""Ranks turns: the goal first, the other sums as tie-breaks."""

from enum import StrEnum
from functools import cache, partial

from solvers.dominion.card import Card, Sums
from solvers.dominion.tally import History, tally


class Goal(StrEnum):
    COINS = "coins"
    CARDS = "cards"
    BUYS = "buys"


def ranking(goal: Goal) -> tuple[str, ...]:
    """The fields of `Sums`, from the one that matters most."""
    return (goal, *(other for other in Goal if other is not goal), "actions", "cost_reduction")


def score(sums: Sums, goal: Goal) -> int:
    """The ranked sums packed into one number, so that scores can be added and compared."""
    packed = 0
    for field in ranking(goal):
        packed = (packed << 16) + getattr(sums, field)
    return packed


class Scorer:
    """Scores plays for one search, and remembers them for as long as it lives."""

    def __init__(self, goal: Goal, *, counts_actions: bool) -> None:
        self.counts_actions = counts_actions
        self.plays = cache(partial(_plays, goal, counts_actions))


def _plays(
    goal: Goal, counts_actions: bool, card: Card, times: int, history: History
) -> tuple[int, int, History]:
    """The score, the Actions gained and the history after playing `card` that often."""
    points = actions = 0
    for _ in range(times):
        gains, history = tally(card, history)
        points += score(gains if counts_actions else gains._replace(actions=0), goal)
        actions += gains.actions
    return points, actions, history
