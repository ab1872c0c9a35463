"""The questions of /dominion and /hand."""

from dataclasses import dataclass
from functools import cached_property

from bot.commands.dominion.questions.claims import Claim
from solvers.dominion.chain.items import ChainItem, Choice
from solvers.dominion.chain.logs import LogLine
from solvers.dominion.engine.active import Active
from solvers.dominion.engine.card import Cards, Tag
from solvers.dominion.search.ranking import Goal


@dataclass(frozen=True)
class Start:
    """What the player has before the first card is played."""

    actions: int | None = None
    coins: int | None = None
    buys: int | None = None
    coffers: int | None = None
    villagers: int | None = None
    debt: int | None = None
    empty_piles: int | None = None
    deck: Cards = ()
    active: tuple[Active, ...] = ()
    opponent_played: Cards = ()


@dataclass(frozen=True)
class Chain:
    """Cards to play in the order given."""

    items: tuple[ChainItem, ...]
    start: Start = Start()
    hand: Cards = ()  # all of it
    held: Cards = ()  # besides the chain's cards and unknown others
    other_cards: int | None = None  # how many unknown ones there are
    defence: Cards = ()  # what an opponent answers with
    has_no_curses: bool = False
    has_treasure_first: bool = False  # an Action was said to follow a Treasure
    was_played: bool = False  # the player says so, and doesn't just list the cards
    asks_what_follows: bool = False  # from its buys, rather than whether they can be paid

    @cached_property
    def played(self) -> Cards:
        return tuple(item.card for item in self.items if not item.is_buy)

    @property
    def bought(self) -> Cards:
        return tuple(item.card for item in self.items if item.is_buy)

    @property
    def named(self) -> Cards:
        return (*(item.card for item in self.items), *(each.card for each in self.start.active))

    @cached_property
    def choices(self) -> tuple[Choice, ...]:
        return tuple(choice for item in self.items for play in item.choices for choice in play)

    @property
    def is_bare(self) -> bool:
        """Whether nothing was said but the names of cards."""
        has_more = self.hand or self.held or self.defence or self.has_no_curses
        return self.start == Start() and self.other_cards is None and not (has_more or self.choices)

    @property
    def is_in_action_phase(self) -> bool:
        return all(card.has(Tag.RETURNS_TO_ACTIONS) for card in self.bought)


@dataclass(frozen=True)
class ChainClaims:
    """A chain, and what was asked about it."""

    chain: Chain
    claims: tuple[Claim, ...]
    is_either_or: bool = False  # `once or twice`, which neither Yes nor No answers
    alternatives: Cards = ()  # for the last choice: `can Workshop gain a Gold or a Duchy`


@dataclass(frozen=True)
class Letters:
    chain: str


@dataclass(frozen=True)
class PastedTurn:
    """The lines of the player whose turn it is."""

    lines: tuple[LogLine, ...]
    number: int | None = None


@dataclass(frozen=True)
class Hand:
    """Cards to play in their best order."""

    cards: Cards
    start: Start = Start()
    goal: Goal | None = None
    keeps: int | None = None  # after an Attack
    claims: tuple[Claim, ...] = ()
    is_either_or: bool = False
