"""The record of a card or landscape: its printed facts, its tags, and the steps of its rule."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from solvers.dominion.engine.turn import Turn

Step = Callable[["Turn"], object]


class Sums(NamedTuple):
    cards: int = 0
    actions: int = 0
    buys: int = 0
    coins: int = 0
    cost_reduction: int = 0


NOTHING = Sums()


class Cost(NamedTuple):
    coins: int = 0
    potions: int = 0
    debt: int = 0

    def plus(self, coins: int) -> "Cost":
        return Cost(self.coins + coins, self.potions, self.debt)

    def covers(self, other: "Cost") -> bool:
        return all(ours >= theirs for ours, theirs in zip(self, other, strict=True))


class Throne(NamedTuple):
    """Plays a card `times` times, unless that card has the type `never`."""

    times: int
    never: str = ""


class Tag(StrEnum):
    """What sets a card apart, for code that must treat it differently without naming it."""

    ADDS_COINS = auto()  # an Action that Capitalism makes a Treasure
    ADDS_TO_EACH_PLAY = auto()  # so it is best played first
    BASIC = auto()  # no Kingdom card
    CHANGES_ACTIONS = auto()  # it changes how many Actions later plays give
    COUNTS_PLAYS = auto()
    DOUBLES_COINS = auto()
    DRAWS_AFTER_SIFTING = auto()
    DRAWS_AS_PRINTED = auto()  # although it has a rule
    EMPTIES_HAND = auto()
    GAINS_ITS_KIND = auto()
    GAINS_TO_HAND = auto()  # for a card that it trades, so a repeat can trade the new one
    GOES_ON_A_PILE = auto()
    HOLDS_CARDS = auto()  # from one turn for the next
    JUNK = auto()
    LATER_ONCE = auto()  # repeating it adds nothing to the next turn
    ONCE_A_TURN = auto()
    ONLY_SIFTS = auto()  # all that it does with the cards it looks at is to change later draws
    PLAYED_LAST = auto()  # a Treasure that counts the others
    PLAYS_OTHERS = auto()
    PLAYS_TOP_CARD = auto()
    RETURNS_TO_ACTIONS = auto()  # when it is bought
    STOPS_ATTACKS = auto()
    TAKES_ANY_NUMBER = auto()  # so `Cellar 3` discards three
    TRASHES_ITS_TWIN = auto()  # so a second one in a chain is not played
    USED_ON_A_CARD = auto()  # so `Remodel a Gold` is one play


class Hint(NamedTuple):
    """What more a card would give with cards or choices that nobody named, and when."""

    key: str
    gain: Sums


class Later(NamedTuple):
    """What a Duration does at the start of the next turn, or a Project at the start of each."""

    bonus: Sums = NOTHING
    steps: tuple[Step, ...] = ()


@dataclass(frozen=True, slots=True)
class CardRule:
    """What a card or landscape does beyond its printed bonus.

    `sees` is a promise that lets the searches take short cuts: the steps give bonuses or gain
    to the discard pile, and look at nothing but cards in hand with these names or types.
    None promises nothing, and is always safe.
    """

    steps: tuple[Step, ...] = ()
    sees: tuple[str, ...] | None = ()

    # When it is played
    throne: Throne | None = None
    takes_treasure: bool = False  # it plays a Treasure several times
    before: Step | None = None  # comes ahead of the printed bonus
    whole_turn: Step | None = None  # a last step that the odds leave out, as it is about gains
    follows_card: bool = False  # a Way that keeps the card's instructions, but for swapping

    # When it is active as the turn starts
    lasting: Step | None = None  # what goes on working; it decides nothing
    later: Later | None = None
    attack: Step | None = None  # if it is an opponent's
    needs_card: bool = False  # as a token needs its pile
    goes_with: "Filter" = bool  # the cards that it can be on

    # In any game that has it
    setup: Step | None = None  # starts each turn
    changes: "Callable[[Card], Card] | None" = None  # gives cards other types
    on: Mapping[str, Step] = field(default_factory=dict)  # as in "when you trash this"
    gained_to: str = "discard"

    # Costs and buying
    discount: Callable[["Turn"], int] | None = None
    costs_as: "Callable[[Turn], Card | None] | None" = None
    barred_by: str = ""  # it cannot be bought with this card in play
    paid_otherwise: Step | None = None  # tells whether it was
    when_buying: Step | None = None  # while it is in play, for each card bought


@dataclass(frozen=True, eq=False, repr=False)
class Card:
    """A card, or a landscape: an Event, Way, Boon or the like, whose one type is its kind."""

    name: str
    types: tuple[str, ...] = ("Action",)
    bonus: Sums = NOTHING
    throne: Throne | None = None
    does_more: bool = False  # it is not modelled, and could change a sum
    cost: Cost = field(default_factory=Cost)
    in_supply: bool = True
    effects: tuple[str, ...] = ()  # what it does outside the sums, such as "discard_to:3"
    rule: CardRule = field(default_factory=CardRule)
    limit: str = ""  # for a gain that nobody named: "up to", "under", "exactly" or "any"
    is_landscape: bool = False
    has_cost: bool = True
    cost_mark: str = ""  # as printed: "*" for a cost with a catch, "+" for overpaying
    expansion: str = ""
    edition: int = 0  # the only edition that has it, if there is one
    points: int = 0  # as printed, and 0 for a formula
    pile: str = ""
    tags: frozenset[Tag] = frozenset()
    reads: frozenset[str] = frozenset()  # the fields of the turn that its rule looks back at
    sets_off: str = ""  # an event that it can cause in other cards, although it has a `sees`
    draws_to: int = 0
    reveals: int = 0  # the cards that it turns up or deals, after any that it draws first
    boons: int = 0  # where it takes several
    hint: Hint | None = None

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def has(self, tag: Tag) -> bool:
        return tag in self.tags

    @property
    def is_removed(self) -> bool:
        return self.edition == 1

    @property
    def can_be_bought(self) -> bool:
        return self.has_cost if self.is_landscape else self.in_supply

    @cached_property
    def is_action(self) -> bool:
        return "Action" in self.types

    @cached_property
    def is_treasure(self) -> bool:
        return "Treasure" in self.types

    @cached_property
    def plays_others(self) -> bool:
        return Tag.PLAYS_OTHERS in self.tags

    @cached_property
    def is_playable(self) -> bool:
        return self.is_a("Action", "Treasure", "Night")

    @cached_property
    def is_simple_treasure(self) -> bool:
        """Whether it gives the same whenever it is played."""
        return self.is_treasure and self.rule.sees == ()

    def is_a(self, *labels: str) -> bool:
        """Whether any of the labels is its name or one of its types."""
        return not self._labels.isdisjoint(labels)

    @cached_property
    def _labels(self) -> frozenset[str]:
        return frozenset({self.name, *self.types})


# What a card must list under `reads` if it looks at it. "discards" includes caring when the pile
# is shuffled, and putting cards between it and the stock.
READABLE_FIELDS = frozenset(
    {"coins", "coffers", "debt", "exiled", "gained", "tavern", "in_play", "trashed", "discards"}
)

Cards = tuple[Card, ...]
Filter = Callable[[Card], bool]

UNKNOWN = Card("?", ())  # drawn from the stock, or held but never typed
UNNAMED_ACTION = Card("Action")  # as in "with 3 Actions in play"


@lru_cache(maxsize=256)
def unnamed(cost: Cost, limit: str, kind: str) -> Card:
    """Stands for a gain that nobody named."""
    return Card("?", (kind,) if kind else (), cost=cost, limit=limit)


def distinct(cards: Iterable[Card]) -> Cards:
    return tuple(dict.fromkeys(cards))


def without(zone: Cards, cards: Iterable[Card]) -> Cards:
    """The zone less those cards. One that is not there was among its unknown cards, if any."""
    left = list(zone)
    for card in cards:
        if card in left:
            left.remove(card)
        elif UNKNOWN in left:
            left.remove(UNKNOWN)
    return tuple(left)
