"""How many places a hand's Thrones can offer to its other cards."""

from collections.abc import Iterator
from itertools import compress
from operator import ge

from solvers.dominion.card import Card

Cards = tuple[Card, ...]
Places = tuple[int, ...]  # open places under each kind of Throne
Layouts = dict[tuple[Places, int], int]  # (places, Actions spent): the most Throne plays


class Seating:
    def __init__(self, hand: Cards, *, plays_score: bool) -> None:
        self._kinds = kinds = list(dict.fromkeys(card.throne for card in hand if card.throne))
        self._others = sum(not card.throne for card in hand)
        self._plays_score = plays_score
        # For each kind, those that are at least as good. The last row, all of them, keeps a
        # place that takes any card from standing in for two others.
        self._as_good = [
            *([k.times >= kind.times and k.never in ("", kind.never) for k in kinds]
              for kind in kinds),
            [True] * len(kinds),
        ]  # fmt: skip
        self._known: dict[tuple[Cards, Places, bool], Layouts] = {}
        self.steps = 0

    def layouts(self, thrones: Cards, waiting: Cards, *, free: bool) -> Layouts:
        """The good ways to play some of the Thrones, by hand or under one another.

        With `free`, playing one by hand costs no Action.
        """
        kinds = [card.throne for card in waiting]
        return self._arrange(thrones, tuple(map(kinds.count, self._kinds)), free)

    def ways_to_play(self, card: Card, places: Places) -> Iterator[tuple[int, Places]]:
        """How often the card is played, and the places left. Once means by hand, for an Action."""
        yield 1, places
        for index, kind in enumerate(self._kinds):
            if places[index] and kind.never not in card.types:
                yield kind.times, _added(places, index, -1)

    def _arrange(self, thrones: Cards, places: Places, free: bool) -> Layouts:
        places = capped(places, len(thrones) + self._others)
        if known := self._known.get((thrones, places, free)):
            return known
        layouts = {(capped(places, self._others), 0): 0}
        for card, rest in picks(thrones):
            assert card.throne
            kind = self._kinds.index(card.throne)
            for times, left in self.ways_to_play(card, places):
                after = self._arrange(rest, _added(left, kind, times), free)
                for (final, spent), plays in after.items():
                    key = final, spent + (times == 1 and not free)
                    if plays + times > layouts.get(key, -1):
                        layouts[key] = plays + times
        self.steps += len(layouts)
        layouts = self._known[thrones, places, free] = self._unbeaten(layouts)
        return layouts

    def _unbeaten(self, layouts: Layouts) -> Layouts:
        """Drops each layout that another matches in every way."""
        merits = {
            (*self._room(places), -spent, plays * self._plays_score): (places, spent)
            for (places, spent), plays in layouts.items()
        }
        kept: list[tuple[int, ...]] = []
        for merit in sorted(merits, reverse=True):
            if not any(all(map(ge, better, merit)) for better in kept):
                kept.append(merit)
        return {merits[merit]: layouts[merits[merit]] for merit in kept}

    def _room(self, places: Places) -> list[int]:
        return [min(sum(compress(places, row)), self._others) for row in self._as_good]


def picks(hand: Cards) -> Iterator[tuple[Card, Cards]]:
    """Each different card, with the hand that it leaves."""
    for card in dict.fromkeys(hand):
        index = hand.index(card)
        yield card, hand[:index] + hand[index + 1 :]


def capped(places: Places, most: int) -> Places:
    return tuple([count if count < most else most for count in places])


def _added(places: Places, index: int, count: int) -> Places:
    return (*places[:index], places[index] + count, *places[index + 1 :])
