"""Compares the answers to a decision by their outlooks: for the average, and for each total."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from solvers.dominion.engine.branching import Position, StepBudget, proceed
from solvers.dominion.engine.card import UNKNOWN, Card, without
from solvers.dominion.odds.chances import MOST_COINS
from solvers.dominion.odds.sampled.outlook import Forecast, View, forecasts
from solvers.dominion.odds.sampled.player import SampledTurn

_MOST_FORKS = 2  # of one card, that are tried every way while it is imagined
_FAR_FROM_A_SHUFFLE = 8  # cards in the stock
_FOR_THE_LIKELIEST = 0.1  # in Coins: the outlooks are too rough to overrule it by less
_WORTH_A_SPLIT = 0.05  # the gain in a total's chance, and less for a long shot


class Choice(NamedTuple):
    usual: int  # the answer with the best average
    others: dict[int, list[int]]  # by answer: the numbers of Coins still needed that favour it


class Weigher:
    def __init__(self, budget: StepBudget) -> None:
        self._budget = budget
        self._choices: dict[Hashable, Choice] = {}

    def choose(self, position: Position) -> Choice:
        turn, budget = position.midway, self._budget
        budget.spend(14 + len(turn.hand))
        if not (choice := self._choices.get(key := _situation(position))):
            outlooks = [self.outlook(position, answer) for answer in position.answers()]
            choice = self._choices[key] = _choose(outlooks, turn.coins + turn.coffers, budget)
        return choice

    def outlook(self, position: Position, answer: Any) -> list[Forecast]:
        """Where the turn may end after that answer, for each way to go on."""
        prices, is_play = position.midway.prices, position.topic == "play"
        if is_play and (answer is None or prices.of_action[answer].is_plain):
            return forecasts(prices, _after_playing(position.midway, answer))
        turn = position.turn.copy()
        turn.is_imagined, turn.begins_one = True, is_play
        return self._imagine(proceed(turn, self._budget, (*position.given, answer)), 0)

    def _imagine(self, position: Position, forks: int) -> list[Forecast]:
        if not position.topic:
            return forecasts(position.turn.prices, position.turn.last_view)
        position = position._replace(turn=position.turn.copy())
        position.turn.guesses += 1
        answers = list(position.answers())[: None if forks < _MOST_FORKS else 1]
        following = (position.after(answer, self._budget) for answer in answers)
        return [forecast for each in following for forecast in self._imagine(each, forks + 1)]


def _situation(position: Position) -> Hashable:
    """What a decision mostly depends on, but for the Coins so far. Each is weighed only once."""
    turn = position.midway
    discards = turn.discards if len(turn.stock) < _FAR_FROM_A_SHUFFLE else ()
    piles = [pile and tuple(sorted(map(id, pile))) for pile in (turn.hand, discards, turn.revealed)]
    tasks = tuple([task[:2] for task in (*turn.todo, turn.task)])
    counts = turn.spare_actions(), min(turn.action_plays, 2), turn.owed, turn.extra_on_silver
    return *piles, turn.stock, turn.deck, tasks, counts, tuple(position.answers())


def _after_playing(turn: SampledTurn, card: Card | None) -> View:
    view, by = turn.view(), turn.task.card
    if card is None:
        return view._replace(actions=0) if by is UNKNOWN else view
    begun = ((card, by.throne.times if by.throne else 1), *view.begun)
    hand, actions = without(view.hand, (card,)), view.actions - (by is UNKNOWN)
    return View(hand, view.coins + turn.prices.money[card], actions, view.plays, begun, *view[5:])


def _choose(outlooks: Sequence[list[Forecast]], coins: int, budget: StepBudget) -> Choice:
    means = [round(max(each).mean, 6) for each in outlooks]
    means[0] += _FOR_THE_LIKELIEST
    usual = means.index(max(means))
    ours = outlooks[usual]
    rivals = [
        (forecast, index)
        for index, each in enumerate(outlooks)
        for forecast in each
        if index != usual and not any(_covers(own, forecast) for own in ours)
    ]
    others: dict[int, list[int]] = {}
    if rivals:
        every = ours + [forecast for forecast, _ in rivals]
        low = int(min([mean - 2 * spread for mean, spread in every]))
        high = int(max([mean + 2.5 * spread for mean, spread in every])) + 1
        close = range(max(low, coins + 1), min(high, MOST_COINS) + 1)
        budget.spend(len(close) * len(every) // 3)
        by_total = zip(*[forecast.chances(close) for forecast in every], strict=True)
        for total, chances in zip(close, by_total, strict=True):
            own, theirs = max(chances[: len(ours)]), chances[len(ours) :]
            if (best := max(theirs)) > own and best > own + _WORTH_A_SPLIT * min(1, 0.2 + 4 * own):
                others.setdefault(rivals[theirs.index(best)][1], []).append(total - coins)
    return Choice(usual, others)


def _covers(forecast: Forecast, other: Forecast) -> bool:
    """Whether it is as good for every total that either is likely to reach."""
    return forecast.mean - other.mean + 0.1 >= 2 * abs(forecast.spread - other.spread)
