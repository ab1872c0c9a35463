"""The questions of /odds."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.reply import counted_list
from solvers.dominion.engine.card import Card, Cards
from solvers.dominion.odds.draws import Wanted


class Turns(Enum):
    """Which hands count. Two are turns 3 and 4 of an opening, or 1 and 2 before any purchase."""

    ONE = auto()
    EITHER = auto()
    BOTH = auto()
    SECOND = auto()
    LEFT_OVER = auto()  # the cards after the last full hand, which miss the shuffle


@dataclass(frozen=True)
class Deck:
    cards: Cards  # sorted
    bought: Cards = ()  # for an opening

    @property
    def name(self) -> str:
        if self.bought:
            return "/".join(card.name for card in self.bought)
        return counted_list(card.name for card in Counter(self.cards).elements())


class Relation(Enum):
    AT_LEAST = auto()
    EXACTLY = auto()
    UNDER = auto()


class Total(NamedTuple):
    coins: int
    relation: Relation = Relation.AT_LEAST
    up_to: int = 0  # for a range


@dataclass(frozen=True)
class TurnStart:
    hand_size: int | None = None
    attack: Card | None = None
    hand: Cards = ()  # in mid-turn, when the deck is what is left to draw
    coins: int = 0
    coffers: int = 0  # from the setup, for either of the first two turns


USUAL_START = TurnStart()


@dataclass(frozen=True)
class CoinOdds:
    decks: tuple[Deck, ...]
    turns: Turns = Turns.ONE
    totals: tuple[Total, ...] = ()
    potions: int = 0
    to_buy: Cards = ()  # their price is the one total
    start: TurnStart = USUAL_START
    asks_average: bool = False
    asks_variance: bool = False
    asks_meeting: bool = False  # `Merchant with Silver` may also ask how often the two meet


@dataclass(frozen=True)
class WholeDeckOdds:
    decks: tuple[Deck, ...]
    start: TurnStart = USUAL_START
    denied: bool = False


class Goal(NamedTuple):
    """A chance to reach, with more copies or else by drawing more cards."""

    percent: int
    by_drawing: bool


@dataclass(frozen=True)
class CardOdds:
    decks: tuple[Deck, ...]
    wanted: tuple[Wanted, ...]
    turns: Turns = Turns.ONE
    drawn: int | None = None  # in place of five
    denied: bool = False
    asks_average: bool = False  # how many of them a hand holds
    given: Card | None = None  # known to be in the hand
    bottom: int | None = None  # so many last cards, in place of those that miss the shuffle
    discards: Cards = ()  # shuffled in once the deck is drawn
    games: int = 1  # it is to happen in each
    goal: Goal | None = None


class Split(Enum):
    """The Coins of the first two hands."""

    FIVE_TWO = "5/2"
    TWO_FIVE = "2/5"
    FOUR_THREE = "4/3"
    THREE_FOUR = "3/4"
    SAME = "same"  # any one of them, for two players


@dataclass(frozen=True)
class SplitOdds:
    split: Split  # with the higher hand first, unless it is `in_order`
    deals: int = 1  # players or games
    span: tuple[int, int] | None = None  # in so many of them, at the least and at the most
    in_order: bool = False
    is_only_one: bool = False  # one given player has it, and the other does not
