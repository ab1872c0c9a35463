"""Finds a best order of play, exactly: A* over positions, guided by `Ceiling`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import NamedTuple

from solvers.dominion.card import Card
from solvers.dominion.ceiling import ANY_THRONE, Ceiling, ideal_timing
from solvers.dominion.places import Cards, picks
from solvers.dominion.rules import ORDER_MATTERS
from solvers.dominion.scoring import Goal, Scorer, score
from solvers.dominion.tally import History


class _Position(NamedTuple):
    hand: Cards
    waiting: Cards  # Throne plays still to come, the next one last
    actions: int
    history: History


_END = _Position((), (), 0, History())
# Champion pays an Action for every play, so among many Thrones the tie on Actions can be dear
# to settle. Past this much work, that one tie-break is given up.
_PATIENCE = 25_000


def best_order(hand: Sequence[Card], goal: Goal, actions: int) -> tuple[list[Card], bool]:
    """The whole hand in an order that no other beats, and whether that holds for Actions too."""
    stand_ins = _stand_ins(hand)
    simple = sorted(stand_ins, key=lambda c: (ideal_timing(c), -score(c.bonus, goal), c.name))
    start = _Position(tuple(simple), (), actions, History())
    found = _search(start, Scorer(goal, counts_actions=True), _PATIENCE)
    actions_settled = found is not None
    if not actions_settled:
        found = _search(start, Scorer(goal, counts_actions=False), inf)
    unplayed = list(zip(stand_ins, hand, strict=True))
    order = []
    for stand_in in found or ():
        order.append(unplayed.pop([other for other, _ in unplayed].index(stand_in))[1])
    return order + [card for _, card in unplayed], actions_settled


def _stand_ins(hand: Sequence[Card]) -> list[Card]:
    """For each card, one that stands for all that play alike in this hand."""
    bars = {
        card.throne.never
        for index, card in enumerate(hand)
        for other in (*hand[:index], *hand[index + 1 :])
        if card.throne and card.throne.never in other.types
    }
    alike: dict[object, Card] = {}
    stand_ins = []
    for card in hand:
        types = tuple(kind for kind in card.types if kind in bars)
        throne = card.throne
        if throne and throne.never not in bars:
            throne = throne._replace(never="")
        behaviour = card.bonus, types, throne, card.name in ORDER_MATTERS and card.name
        stand_ins.append(alike.setdefault(behaviour, replace(card, types=types, throne=throne)))
    return stand_ins


def _search(start: _Position, scorer: Scorer, patience: float) -> Cards | None:
    ceiling = Ceiling(start.hand, scorer)
    reached = {start: 0}
    arrival = count(1)
    queue: list[tuple[int, int, int, _Position, Cards]] = [(-ceiling.of(*start), 0, 0, start, ())]
    while ceiling.steps + 2 * len(reached) < patience:
        hope, _, points, position, order = heappop(queue)
        if position is _END:
            return order
        if points < reached[position]:
            continue
        # A position inherits its parent's hope; its own, dearer to work out, waits until now.
        if (own_hope := -points - ceiling.of(*position)) > hope:
            heappush(queue, (own_hope, next(arrival), points, position, order))
            continue
        # Follow the first move that keeps the hope. After a dead end, go back to the oldest
        # position rather than the newest: the mistake is more often an early one.
        diving = False
        for played, gained, after in _moves(position, scorer):
            total = points + gained
            if total > reached.get(after, -1):
                reached[after] = total
                child_hope, turn = hope, next(arrival)
                if after is _END:
                    child_hope, turn = -total, -turn
                elif not diving:
                    child_hope = max(hope, -total - ceiling.of(*after))
                    if diving := child_hope == hope:
                        turn = -turn
                heappush(queue, (child_hope, turn, total, after, order + played))
    return None


def _moves(position: _Position, scorer: Scorer) -> Iterator[tuple[Cards, int, _Position]]:
    """Each next card, with its score and the position that follows."""
    hand, waiting, actions, history = position
    ending = scorer.plays(ANY_THRONE, len(waiting), history)[0]
    if not hand or not (waiting or actions):
        yield (), ending, _END
        return
    if waiting and (throne := waiting[-1].throne):
        times, never = throne
        base, gained, history = scorer.plays(ANY_THRONE, 1, history)
        actions, waiting = actions + gained, waiting[:-1]
    else:
        times, never, base, actions = 1, "", 0, actions - 1
    for card, rest in picks(hand):
        if never in card.types:
            yield (card,), ending, _END
        elif card.throne:
            stacked = waiting + (card,) * times
            yield (card,), base, _Position(rest, stacked, min(actions, len(rest)), history)
        else:
            points, gained, after = scorer.plays(card, times, history)
            spare = min(actions + gained, len(rest))
            yield (card,), base + points, _Position(rest, waiting, spare, after)
