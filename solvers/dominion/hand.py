"""The best order and choices for a whole hand.

A small hand is searched in full. A large one gets wider and wider beams, which `Ceiling`
guides, until a pass is a proof or the budget is spent.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Unpack

from solvers.dominion.chain.items import ChainItem, Fault, Misplay
from solvers.dominion.chain.play import go_on_buying, play_chain
from solvers.dominion.chain.setting import Setting, first_fields
from solvers.dominion.engine.branching import OutOfSteps, StepBudget, proceed
from solvers.dominion.engine.card import UNKNOWN, Card, Cards, Sums
from solvers.dominion.played import PlayedTurn
from solvers.dominion.search.beam import Beam, first_finish
from solvers.dominion.search.ceiling import Ceiling
from solvers.dominion.search.heuristics import timing
from solvers.dominion.search.order import OrderTurn
from solvers.dominion.search.ranking import Goal, sums_of
from solvers.dominion.search.turn import is_simple, starts_simply

MOST_ACTION_CARDS = 16
QUICK_STEPS = 8_000  # enough for most hands, in a few hundredths of a second
_STEPS, _STEPS_AS_TYPED = 180_000, 20_000
_SMALL = 60  # the widest stage of a hand that is searched without guidance
_OFFERS = frozenset({"trash", "discard"})
_WIDTHS = 1, 4, 16, 64, 256, 4096


@dataclass(frozen=True)
class HandPlan:
    best: PlayedTurn
    as_typed: PlayedTurn
    actions_settled: bool  # if not, an order that ties on the rest may gain more Actions

    @property
    def sums(self) -> Sums:
        """The best turn's sums with the Treasures added."""
        return self.best.total

    @property
    def is_comparable(self) -> bool:
        """The order typed declines most offers, and a margin won by one is not the order's."""
        has_declined = not _OFFERS.isdisjoint(self.as_typed.doubts.values())
        return self.best.plays == self.as_typed.plays or not has_declined

    def margin(self, goal: Goal) -> tuple[str, int]:
        """The first sum in the goal's ranking on which the two turns differ, and by how much."""
        ours, typed = self.sums._asdict(), self.as_typed.total._asdict()
        field = next((field for field in goal.ranking if ours[field] != typed[field]), goal)
        return field, ours[field] - typed[field]


class _OrderSearch(Beam):
    ceiling: Ceiling
    keeps_ties = False  # the ceiling cannot see Actions, and they are all that is left to win

    def score(self, turn: OrderTurn) -> int:
        return turn.score()

    def hope(self, turn: OrderTurn) -> int:
        return self.ceiling.of(turn)

    def is_hopeless(self, turn: OrderTurn) -> bool:
        if not self.ceiling.is_sure:
            return False
        ceiling, best = self.ceiling.of(turn), self.best.score()
        ceiling, best = (
            sums_of(s, with_actions=self.ceiling.counts_actions) for s in (ceiling, best)
        )
        return ceiling < best if self.keeps_ties else ceiling <= best


def plan_hand(
    hand: Sequence[Card],
    goal: Goal = Goal.COINS,
    actions: int = 1,
    *,
    steps: int = _STEPS,
    **setting: Unpack[Setting],
) -> HandPlan:
    """The order that gives the most of `goal`. Where the given order is as good, it stays.

    It may choose any Way that is `active`. Raises `Misplay`.
    """
    if sum(card.is_action for card in hand) > MOST_ACTION_CARDS:
        raise ValueError(f"at most {MOST_ACTION_CARDS} Action cards")
    goal = Goal(goal)
    fields = first_fields(hand, hand, actions, setting)
    start = OrderTurn(fields.pop("game"), goal=goal, **fields)
    is_simple_but_for_ways = is_simple(start.game) and starts_simply(setting.get("active", ()))
    start.simple = is_simple_but_for_ways and not start.ways
    found, proven, settled = _search(start, steps)
    if not proven and start.ways:  # so many more choices may hide a good turn that needs no Way
        plain = start.copy()
        plain.ways, plain.simple = (), is_simple_but_for_ways
        found = max(_search(plain, steps // 2)[0], found, key=OrderTurn.score)
    unplayed = tuple(card for card in found.hand if card.is_action)
    best = PlayedTurn(found, go_on_buying, unplayed, proven=proven)
    as_typed = _as_typed(fields["hand"], goal, actions, setting)
    if _is_as_good(as_typed, best) or (
        not proven and _amount(as_typed, goal) > _amount(best, goal)
    ):
        best = replace(as_typed, proven=proven)
    # The search has weighed every offer, so one that it declined leaves no doubt.
    best.doubts = {card: about for card, about in best.doubts.items() if about not in _OFFERS}
    return HandPlan(best, as_typed, settled)


def best_to_keep(
    hand: Cards, size: int, goal: Goal, actions: int, **setting: Unpack[Setting]
) -> Cards:
    """Of hands that play equally well, the one with the dearest cards that can be played."""

    def rank(kept: Cards) -> tuple[int, ...]:
        sums = plan_hand(kept, goal, actions, steps=QUICK_STEPS // 8, **setting).sums
        worth = sum(card.cost.coins + 1 for card in kept if card.is_action or card.is_treasure)
        return *(getattr(sums, field) for field in goal.ranking), worth

    by_name = sorted(hand, key=lambda card: card.name)
    return max(dict.fromkeys(combinations(by_name, size)), key=rank)


def _search(turn: OrderTurn, steps: int) -> tuple[OrderTurn, bool, bool]:
    """The best turn found, whether it is proven, and whether that holds for Actions too."""
    budget = StepBudget(steps)
    try:
        start = proceed(turn, budget)
        search = _OrderSearch(start, first_finish(start, budget), budget)
    except OutOfSteps:
        raise Misplay(Fault.TOO_LONG, next(iter(turn.hand), UNKNOWN)) from None
    proven = False
    with suppress(OutOfSteps):
        if search.sweep(_SMALL, guided=False):
            return search.best, True, True
        search.ceiling = Ceiling(turn, budget)
        proven = any(search.sweep(width) for width in _WIDTHS)
        if search.ceiling.counts_actions or not (proven and search.ceiling.is_sure):
            return search.best, proven, proven
        search.keeps_ties = True
        settled = any(search.sweep(width) for width in _WIDTHS[2:])
        return search.best, True, settled
    return search.best, proven, False


def _as_typed(hand: Cards, goal: Goal, actions: int, setting: Setting) -> PlayedTurn:
    """The Actions from left to right. They end at one that has left the hand."""
    items = [ChainItem(card) for card in hand if card.is_action]
    steps = _STEPS_AS_TYPED
    while items:
        try:
            return play_chain(items, actions, hand=hand, goal=goal, steps=steps, **setting)
        except Misplay as misplay:
            missing = ChainItem(misplay.card)
            is_missing = misplay.fault is Fault.NOT_IN_HAND and missing in items
            items = items[: items.index(missing) if is_missing else 0]
            steps //= 2
    return play_chain((), hand=hand, steps=_STEPS_AS_TYPED + 50 * len(hand), **setting)


def _amount(turn: PlayedTurn, goal: Goal) -> int:
    return int(getattr(turn.total, goal)) + turn.tokens.coffers * (goal is Goal.COINS)


def _is_as_good(typed: PlayedTurn, found: PlayedTurn) -> bool:
    """Whether it does the same with the same plays, and no more of them at an odd time."""

    def outcome(turn: PlayedTurn) -> tuple[object, ...]:
        names = (
            sorted(card.name for card in pile)
            for pile in (turn.trashed, turn.gained, turn.unplayed)
        )
        return (
            turn.total,
            turn.tokens,
            turn.next_turn,
            turn.refusal,
            sum("Attack" in play.card.types for play in turn.plays),
            *names,
        )

    def oddities(turn: PlayedTurn) -> int:
        timings = [
            timing(play.card) for play in turn.plays if not play.repeat and not play.card.throne
        ]
        return sum(first > second >= 1 for first, second in combinations(timings, 2))

    return outcome(typed) == outcome(found) and oddities(typed) <= oddities(found)
