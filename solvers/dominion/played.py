"""A finished turn, as callers see it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from solvers.dominion.engine.card import UNKNOWN, Card, Cards, Cost, Sums, distinct
from solvers.dominion.engine.log import (
    Bought,
    Decision,
    Doubt,
    Play,
    Ruling,
    Shortfall,
    Uncounted,
    Why,
)
from solvers.dominion.engine.state import ACTION_PHASE, BUY_PHASE
from solvers.dominion.engine.turn import Turn

_BASIC_VICTORY = "Colony", "Province", "Duchy", "Estate"
_PILE = 12


class Refusal(NamedTuple):
    """A Throne met a card that it may not play, which ends the turn."""

    throne: Card
    card: Card


class Tokens(NamedTuple):
    coffers: int = 0
    villagers: int = 0
    points: int = 0
    potions: int = 0
    debt: int = 0


@dataclass
class PlayedTurn:
    _end: Turn = field(repr=False, compare=False)
    _go_on_buying: "Callable[[Turn, Sequence[Card]], PlayedTurn]" = field(repr=False, compare=False)
    unplayed: Cards
    refusal: Refusal | None = None
    proven: bool = True  # no other way to take the open choices is better
    not_bought: Cards = ()  # the buy that could not be made, and those after it
    plays: tuple[Play, ...] = field(init=False)  # of the Action phase
    sums: Sums = field(init=False)  # without the turn's own Action and Buy, or the Treasures
    actions_left: int = field(init=False)

    def __post_init__(self) -> None:
        self._read_log()
        self._count()
        end = self._end
        self.next_turn, self.set_aside = end.later, end.set_aside
        self.trashed, self.exiled = end.trashed, end.exiled
        self.gained = tuple([card for card in end.gained if card is not UNKNOWN])
        self.drew_unseen = end.drawn > 0 and UNKNOWN in end.hand
        self.cards_in_play, self.hand_left = end.in_play, end.hand
        self.put_away = end.discards + end.deck + end.set_aside
        self.known_deck = end.deck + end.bottom

    def _read_log(self) -> None:
        log = self._end.events()
        entries: dict[type, list[Any]] = defaultdict(list)
        for entry in log:
            entries[type(entry)].append(entry)
        plays: list[Play] = entries[Play]
        self.timeline = tuple([entry for entry in log if isinstance(entry, Play | Bought)])
        self.plays = tuple([play for play in plays if play.phase == ACTION_PHASE])
        self.later_plays = tuple([play for play in plays if play.phase != ACTION_PHASE])
        self.cards_played = distinct([play.card for play in plays])
        self.bought: tuple[Bought, ...] = tuple(entries[Bought])
        self.shortfall: Shortfall | None = next(iter(entries[Shortfall]), None)
        self.choices: list[Decision] = entries[Decision]  # those that the player left open
        self.rulings: list[Ruling] = list(dict.fromkeys(entries[Ruling]))
        self.doubts: dict[Card, str] = dict(reversed(entries[Doubt]))  # each one's first
        self._uncounted = [entry.card for entry in entries[Uncounted]]

    def _count(self) -> None:
        end = self._end
        began, left = end.began_with, end.after_buying
        self.total = Sums(end.drawn, end.actions, end.buys, end.coins, end.cost_reduction)
        self.sums = self.total._replace(coins=end.after_actions.coins)
        self.tokens = Tokens(
            max(0, end.coffers + end.coffers_spent - began.coffers),
            max(0, end.villagers - began.villagers),
            end.points,
            end.potions,
            end.debt + end.debt_repaid - began.debt,
        )
        self.action_cost_reduction = end.action_cost_reduction  # on top of that for all cards
        self.actions_left, self.buys_left = end.actions_left, left.buys
        self.coffers_left = left.coffers
        self.to_spend = max(0, left.coins + left.coffers - left.debt)
        self.debt_left = max(0, left.debt - left.coins - left.coffers)  # after paying all it can

    def if_buying(self, cards: Sequence[Card]) -> "PlayedTurn":
        """The same turn, with these bought as well."""
        return self._go_on_buying(self._end, cards)

    def ruling(self, why: Why) -> Ruling | None:
        """The last one on that point of the rules."""
        return next((each for each in reversed(self.rulings) if each.why is why), None)

    @property
    def has_an_action(self) -> bool:
        return self.actions_left + self.tokens.villagers > 0

    @property
    def letters(self) -> str:
        """For letter notation: the plain actions as they resolve."""
        return "".join([play.card.name for play in self.plays if not play.card.throne])

    @property
    def partly_counted(self) -> Cards:
        """What is not modelled. A Shadow is one while it could come from the deck."""
        shadows = [card for card in self.known_deck if "Shadow" in card.types]
        # A card with a `whole_turn` step says so itself, if the player did not name its Boon.
        plays = self.plays + self.later_plays
        played = [play.card for play in plays if not (play.way or play.card.rule.whole_turn)]
        unmodelled = [card for card in (*played, *self.unplayed) if card.does_more]
        return distinct([*self._uncounted, *unmodelled, *shadows])

    def price(self, card: Card) -> Cost:
        """What the card costs in this turn's Buy phase."""
        buying = self._end.copy()
        buying.phase = BUY_PHASE
        return buying.cost(buying.cards.get(card.name, card))

    def best_purchase(self) -> Cards:
        """The basic Victory cards with the most points that the coins and Buys pay for."""
        end = self._end
        piles = [end.cards[name] for name in _BASIC_VICTORY]
        if piles[0] not in end.game and end.cards["Platinum"] not in end.game:
            del piles[0]
        offers = [(card, end.cost(card).coins) for card in piles]
        return _buy(offers, self.to_spend, self.buys_left)[1]


def _buy(offers: list[tuple[Card, int]], coins: int, buys: int) -> tuple[int, Cards]:
    """The most points, and the cards. Of equal ways, the one with the dearest cards."""
    (card, price), *rest = offers
    most = min(buys, _PILE, coins // price if price else _PILE)
    best: tuple[int, Cards] = 0, ()
    for count in range(most, -1, -1) if rest else (most,):
        left = buys - count
        points, others = _buy(rest, coins - count * price, left) if rest and left else (0, ())
        if (points := points + count * card.points) > best[0]:
            best = points, (card,) * count + others
        if count == buys:
            break  # every Buy takes the best card
    return best
