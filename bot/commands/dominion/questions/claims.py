"""What may be asked about a turn. A number that is None is asked for, and any other is checked."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import TypeAlias

from solvers.dominion.engine.card import Card, Cards


class Unit(StrEnum):
    """Each is a field of the solver's `Sums` or `Tokens`."""

    CARDS = auto()
    ACTIONS = auto()
    BUYS = auto()
    COINS = auto()
    COST_REDUCTION = auto()
    COFFERS = auto()
    VILLAGERS = auto()
    DEBT = auto()
    POINTS = auto()


class Effect(StrEnum):
    """What a card does to each opponent."""

    CURSES = auto()
    CARDS = auto()  # they draw
    DISCARD = auto()  # its number is the size that they discard down to
    ATTACK = auto()  # any of them


class Scope(Enum):
    """Whether a figure holds the turn's own Action and Buy, and what was used up."""

    GAINED = auto()  # `does Market give 1 Buy`
    HELD = auto()  # `do I have 2 Buys`


@dataclass(frozen=True)
class Figure:
    """`do I draw 6`, `how many Actions are left`"""

    unit: Unit
    count: int | None = None
    scope: Scope | None = None
    or_more: bool = False
    is_next_turn: bool = False
    of: Card | None = None  # only this card's share
    may_be_gains: bool = False  # `do I get two cards`, which a Feast gains and a Moat draws

    @property
    def asks_for_any(self) -> bool:
        """`does it draw`, which may be about one card of several."""
        return self.count == 1 and self.or_more and self.scope is not Scope.HELD


@dataclass(frozen=True)
class Others:
    """What befalls each opponent: `do they get 2 Curses`."""

    unit: Effect
    count: int | None = None
    or_more: bool = False


@dataclass(frozen=True)
class Purchase:
    """`can I afford Province`"""

    cards: Cards
    may_be_gains: bool = False  # `can I get a Duchy`


@dataclass(frozen=True)
class Gains:
    """`do I get two Golds`"""

    cards: Cards


@dataclass(frozen=True)
class MostCopies:
    """`how many Provinces can I buy`"""

    card: Card


@dataclass(frozen=True)
class Price:
    """`what does Province cost`, `is Gold cheaper`"""

    card: Card
    coins: int | None = None
    is_cut: bool = False  # it is about how much less


@dataclass(frozen=True)
class MostPicked:
    """`how many cards can I trash`"""

    verb: str  # the solver's word for the choice


@dataclass(frozen=True)
class ActionsUsed:
    """`does that cost 2 Actions`"""

    count: int | None = None


@dataclass(frozen=True)
class TimesPlayed:
    """`is it played 4 times`"""

    count: int | None = None


@dataclass(frozen=True)
class Repeats:
    """`does Highway stack`, `do they discard twice`"""

    about: Unit | Effect | None = None
    times: int | None = None


class Check(Enum):
    PLAYABLE = auto()  # `can I play Village Smithy Smithy`
    CHOICE_ALLOWED = auto()  # `can Workshop gain a Duchy`
    ANOTHER_ACTION = auto()  # `can I keep going`
    GAIN_USABLE = auto()  # `Mine Silver into Gold, can I spend it`
    LAST_USES_ACTION = auto()  # `does Smithy use an Action`
    STAYS_OUT = auto()
    TRIGGERS = auto()  # `is Conspirator active`


Claim: TypeAlias = (
    Figure
    | Others
    | Purchase
    | Gains
    | MostCopies
    | Price
    | MostPicked
    | ActionsUsed
    | TimesPlayed
    | Repeats
    | Check
)
