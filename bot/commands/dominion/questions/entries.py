"""What /card is asked."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.asking.facts import Fact
from solvers.dominion.engine.card import Card
from solvers.dominion.reference.lists import Filter
from solvers.dominion.reference.rulings import Ruling
from solvers.dominion.reference.scores import Tally


class Detail(Enum):
    COST = auto()
    EXPANSION = auto()
    TYPES = auto()
    WORTH = auto()


@dataclass(frozen=True)
class Entries:
    """What some cards do, with one detail first if that was asked."""

    cards: tuple[Card, ...]
    detail: Detail | None = None


@dataclass(frozen=True)
class Rulings:
    """A question that can't be worked out, and what is stored that fits its words."""

    cards: tuple[Card, ...]
    fitting: tuple[Ruling, ...] = ()
    related: tuple[Ruling, ...] = ()
    rules: tuple[Fact, ...] = ()
    is_open: bool = False  # it is not sure that any of them speaks of what was asked


@dataclass(frozen=True)
class NoSuchCard:
    name: str


@dataclass(frozen=True)
class CardIs:
    card: Card
    claim: Filter


@dataclass(frozen=True)
class Blocks:
    defence: Card
    threat: Card | None = None
    is_doubted: bool = False  # `doesn't Moat stop it`, which neither Yes nor No answers


@dataclass(frozen=True)
class Repeats:
    throne: Card
    kind: str


@dataclass(frozen=True)
class CardList:
    wanted: Filter
    rule: Fact | None = None


@dataclass(frozen=True)
class SetUp:
    cards: tuple[Card, ...] = ()  # one of each pile; none asks for the whole Supply
    players: int | None = None


class Side(Enum):
    OWN = auto()
    OPPONENT = auto()


@dataclass(frozen=True)
class Holding:
    """One player's cards at the end of the game."""

    cards: frozenset[tuple[Card, int]] = frozenset()
    stated: frozenset[tuple[Tally, int]] = frozenset()
    tokens: int = 0
    player: Side | str = Side.OWN  # a string is a name


@dataclass(frozen=True)
class Score:
    own: Holding
    others: tuple[Holding, ...] = ()
    one_of: Card | None = None  # only one copy's worth is asked for
    claim: int | None = None
