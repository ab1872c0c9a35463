"""The chances of a deck's coins: exact where the budget allows, and otherwise sampled."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from math import sqrt

from solvers.dominion.engine.branching import OutOfSteps, StepBudget
from solvers.dominion.engine.card import NOTHING, Card, Cards, distinct
from solvers.dominion.odds import chances
from solvers.dominion.odds.draws import mean_and_variance
from solvers.dominion.odds.exact import Solver
from solvers.dominion.odds.sampled.gaps import played_roughly
from solvers.dominion.odds.sampled.sampler import Sampler
from solvers.dominion.odds.scenario import Scenario
from solvers.dominion.search.turn import is_simple
from solvers.dominion.sets import as_in_game, cards

MOST_CARDS = 100
_SMALL_DECK, _LARGE_DECK, _FEW_ACTIONS, _MANY_WAYS_TO_DRAW = 14, 20, 10, 6
_QUICK_STEPS, _STEPS = 50_000, 700_000
_LEAST_SAMPLED, _MOST_SAMPLED = 0.2, 0.85  # of the steps, if the deck is not solved with the rest
# What these do after the turn is not counted, and could change an opening's turn 4.
_LASTING = frozenset(
    {"returns", "saves_a_card", "tavern", "extra_turn", "plays_later", "later_per_gain"}
    | {"artifact", "upgrades", "night", "cycles", "watches"}
)


class Totals(tuple[float, ...]):
    """The chance of 0 coins or more, of 1 or more, and so on up to the most possible."""

    __slots__ = ()

    def chance(self, coins: int) -> float:
        return self[coins] if coins < len(self) else 0.0

    @property
    def variance(self) -> float:
        return mean_and_variance([each - self.chance(n + 1) for n, each in enumerate(self)])[1]


@dataclass(frozen=True)
class Odds:
    at_least: Totals  # for an opening: on turn 3 or on turn 4
    mean: float  # coins a turn
    margin: float  # of a sampled chance, at 95%; 0 if the figures are exact
    partly_counted: Cards
    on_both: Totals  # these two are for an opening
    on_second: Totals
    played_roughly: Cards = ()  # a sample may fall over 3 points short of the best play with these

    def chance(self, coins: int) -> float:
        return self.at_least.chance(coins)

    @property
    def has_one_best_play(self) -> bool:
        """Whether one way to play gives the best chance of every total."""
        return not self.margin and abs(sum(self.at_least[1:]) - self.mean) < 1e-6


def starting_deck(has_shelters: bool = False, others: Iterable[Card] = ()) -> Cards:
    """Without the Copper that each Heirloom among the `others` has replaced."""
    coppers = (cards()["Copper"],) * (7 - len({card for card in others if card.is_a("Heirloom")}))
    if has_shelters:
        return coppers + tuple(card for card in cards().values() if card.is_a("Shelter"))
    return coppers + (cards()["Estate"],) * 3


def turn_odds(deck: Sequence[Card]) -> Odds:
    """One turn from a full shuffle. Each total is played for on its own, and so is the mean."""
    return odds_of(Scenario(tuple(deck)))


def opening_odds(bought: Sequence[Card]) -> Odds:
    """Turn 3 or turn 4, after buying those cards. Actions are played, and no more is bought."""
    return odds_of(Scenario((*starting_deck(), *bought), turns=2))


def quick_odds(scenario: Scenario) -> Odds | None:
    """The exact odds, if they take little work."""
    scenario = _as_played(scenario)
    return None if _is_large_engine(scenario) else _solved(scenario, _QUICK_STEPS)


def odds_of(scenario: Scenario, shares: int = 1) -> Odds:
    """`shares` is how many such questions must share one budget."""
    scenario = _as_played(scenario)
    steps, doubts = _STEPS // shares, set[Card]()
    # A deck whose turns are dear to sample is also the least likely to be solved.
    sampler = Sampler(scenario, doubts)
    spent, needed = sampler.steps_needed(steps // 10)
    if _is_often_solved(scenario.cards):
        needed //= 3
    to_sample = int(min(max(needed, steps * _LEAST_SAMPLED), steps * _MOST_SAMPLED))
    is_hopeless = needed > steps * _MOST_SAMPLED and _is_large_engine(scenario)
    if not is_hopeless and (odds := _solved(scenario, steps - spent - to_sample)):
        return odds
    found = sampler.sample(to_sample)
    return _odds(scenario, found[:3], found.mean, doubts, 0.98 / sqrt(found.size))


def _is_often_solved(deck: Cards) -> bool:
    actions = sum(card.is_action for card in deck)
    return len(deck) <= _SMALL_DECK or (actions <= _FEW_ACTIONS and is_simple(deck))


def _is_large_engine(scenario: Scenario) -> bool:
    """Its turns branch too often to be solved with a small part of the steps."""
    deck = scenario.deck
    drawing = [c for c in deck if c.bonus.cards or c.throne or (c.bonus.actions and c.rule.steps)]
    ways = {card.rule.steps or card.bonus._replace(buys=0, cost_reduction=0) for card in drawing}
    is_large = len(deck) >= _LARGE_DECK and len(drawing) > _FEW_ACTIONS and not scenario.hand
    return is_large and len(ways) >= _MANY_WAYS_TO_DRAW


def _as_played(scenario: Scenario) -> Scenario:
    if not 0 < len(scenario.deck) <= MOST_CARDS:
        raise ValueError(f"a deck has 1 to {MOST_CARDS} cards")
    swap = as_in_game(scenario.cards)
    piles = [swap(scenario.deck), swap(scenario.hand)]
    if cards()["Grand Market"] in scenario.to_buy:
        piles = [tuple(_idle_copper() if c.name == "Copper" else c for c in pile) for pile in piles]
    return replace(scenario, deck=piles[0], hand=piles[1])


@cache
def _idle_copper() -> Card:
    """Grand Market can't be bought with a Copper in play."""
    return replace(cards()["Copper"], bonus=NOTHING)


def _solved(scenario: Scenario, steps: int) -> Odds | None:
    doubts: set[Card] = set()
    joins = (chances.either, chances.both, chances.second)[: 3 if scenario.turns > 1 else 1]
    with suppress(OutOfSteps):
        solver = Solver(scenario, doubts, StepBudget(steps))
        found = [solver.solve(join) for join in joins]
        return _odds(scenario, list(map(chances.listed, found)), chances.mean(found[0]), doubts)
    return None


def _odds(
    scenario: Scenario,
    found: Sequence[Sequence[float]],
    coins: float,
    doubts: set[Card],
    margin: float = 0.0,
) -> Odds:
    either, both, second = map(Totals, (*found, (), ())[:3])
    kinds = distinct(scenario.cards)
    if scenario.turns > 1:
        doubts |= {c for c in kinds if "gain" in c.rule.on or not _LASTING.isdisjoint(c.effects)}
    partly = tuple(c for c in kinds if c.does_more or c in doubts or c.is_a("Shadow", "Stash"))
    rough = played_roughly(kinds) if margin else ()
    return Odds(either, coins / scenario.turns, margin, partly, both, second, rough)
