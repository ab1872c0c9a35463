"""A score that the rest of a turn cannot beat, and nearly always reaches.

It is the exact answer to an easier game in which timing is free: Actions may be spent before
they are gained, Champion comes first, Snowy Village last, and Conspirator is always active.
All that is left to decide is how many places the Thrones offer and which cards fill them.
"""

from solvers.dominion.card import Card
from solvers.dominion.places import Cards, Places, Seating, capped
from solvers.dominion.scoring import Scorer
from solvers.dominion.tally import History

ANY_THRONE = Card("any Throne")
_OVERDRAWN = -(1 << 100)
_TIMINGS = {"Champion": -20, "Crossroads": -3, "Conspirator": -1, "Snowy Village": 10}


def ideal_timing(card: Card) -> int:
    """The order that `Ceiling` expects of a hand: Champion, villages, the rest, Thrones, Snowy."""
    if card.throne:
        return 10 - card.throne.times
    return _TIMINGS.get(card.name, -card.bonus.actions)


class Ceiling:
    def __init__(self, hand: Cards, scorer: Scorer) -> None:
        plays_score = scorer.counts_actions and any(card.name == "Champion" for card in hand)
        self._seating = Seating(hand, plays_score=plays_score)
        self._scorer = scorer
        self._scores: dict[tuple[Cards, Places, int, History], int] = {}

    @property
    def steps(self) -> int:
        """A measure of the work done so far."""
        return len(self._scores) + self._seating.steps

    def of(self, hand: Cards, waiting: Cards, actions: int, history: History) -> int:
        """`waiting` holds the Throne plays still to come from cards on the table."""
        if not (waiting or actions):
            return 0
        thrones = tuple(card for card in hand if card.throne)
        others = tuple(card for card in hand if not card.throne)
        history = history._replace(plays=2)
        championed = history.champions or any(card.name == "Champion" for card in others)
        if free := bool(championed) and not history.snowed_in:
            actions = 2 * len(hand)  # every play pays for the next, so there is no shortage
        layouts = self._seating.layouts(thrones, waiting, free=free)
        return max(
            self._champions_first(others, places, actions - spent, history, plays + len(waiting))
            for (places, spent), plays in layouts.items()
        )

    def _champions_first(
        self, cards: Cards, places: Places, actions: int, history: History, throne_plays: int
    ) -> int:
        if not cards or cards[0].name != "Champion":
            points, gained, _ = self._scorer.plays(ANY_THRONE, throne_plays, history)
            return points + self._fill(cards, places, actions + gained, history)
        best = _OVERDRAWN
        for times, left in self._seating.ways_to_play(cards[0], places):
            points, gained, after = self._scorer.plays(cards[0], times, history)
            spare = actions + gained - (times == 1)
            rest = self._champions_first(cards[1:], left, spare, after, throne_plays)
            best = max(best, points + rest)
        return best

    def _fill(self, cards: Cards, places: Places, actions: int, history: History) -> int:
        if not cards:
            return 0 if actions >= 0 else _OVERDRAWN
        key = cards, capped(places, len(cards)), min(actions, len(cards)), history
        if (best := self._scores.get(key)) is None:
            card, rest = cards[0], cards[1:]
            best = self._fill(rest, places, actions, history)
            for times, left in self._seating.ways_to_play(card, places):
                points, gained, after = self._scorer.plays(card, times, history)
                spare = actions + gained - (times == 1)
                best = max(best, points + self._fill(rest, left, spare, after))
            self._scores[key] = best
        return best
