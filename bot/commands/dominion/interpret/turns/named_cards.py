"""A card as the text names it, with its count and the words on either side."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, auto

from bot.commands.dominion.grammar.turn_roles import ASKS, Join, Place, Verb
from bot.commands.dominion.interpret.cards import MOST_CARDS, check_card_count
from bot.commands.dominion.interpret.turns.words import LeadIn, Words
from bot.reading import Reading
from solvers.dominion.chain.items import Choice
from solvers.dominion.engine.card import Card, Cards, Tag

# The joins in `Remodel a Gold`, in `TR on Smithy`, in `Gold and a Silver` and in `Gold, Silver`.
STRAIGHT_AFTER = Join.NONE, Join.ARTICLE
ATTACHED = *STRAIGHT_AFTER, Join.ON
TOGETHER = *STRAIGHT_AFTER, Join.AND
IN_A_LIST = *TOGETHER, Join.COMMA
INTO = Join.INTO, Join.ARROW
ONE_MORE = *INTO, Join.THEN, Join.AFTER  # a name after one of these is a further copy


class Purpose(Enum):
    """Why a card is named."""

    PLAYED = auto()  # unless its words say otherwise; in /hand, it is there to be played
    BOUGHT = auto()
    HELD = auto()  # `with a Copper in hand`
    ACTIVE = auto()  # `Wharf from last turn`
    CHOSEN = auto()  # apart from the card that chooses: `gain a Mill with Ironworks`
    OFFERED = auto()  # as another choice: `can Workshop gain a Gold or a Duchy`
    WANTED = auto()  # `can I buy a Gold`, `do I get a Gold`
    PRICED = auto()  # `what does Gold cost`
    THEIRS = auto()  # `after my opponent's Militia`


MINE = Purpose.PLAYED, Purpose.BOUGHT, Purpose.HELD, Purpose.ACTIVE


@dataclass(eq=False)
class Named:
    card: Card
    count: int
    own: Reading  # its name and count
    lead: LeadIn = field(default_factory=LeadIn)
    previous: "Named | None" = None
    next: "Named | None" = None
    next_verb: Verb | None = None  # as in `Gold costs`
    places: set[Place] = field(default_factory=set)
    choice_words: Words = field(default_factory=Words)
    purpose: Purpose = Purpose.PLAYED
    choices: list[list[Choice]] = field(default_factory=list)  # for each play
    pile: Card | None = None  # that a token or a Trait is on

    def __post_init__(self) -> None:
        self.join = self.lead.join  # it changes when cards are put into their order
        self.start = self.own.found[0].start

    @property
    def is_buy(self) -> bool:
        return self.purpose is Purpose.BOUGHT

    @property
    def is_listed(self) -> bool:
        """Whether it only goes on from the card before."""
        return self.join in IN_A_LIST and self.lead.only_joins

    @property
    def is_subject(self) -> bool:
        """As Smithy is in `does Smithy draw 3`, but not in `can I Smithy`."""
        return bool(self.lead.last(ASKS)) and not self.lead.player

    @property
    def is_throned(self) -> bool:
        follows = self.join in TOGETHER and self.lead.only_joins
        return bool(follows and self.previous and self.previous.card.throne)

    @property
    def is_a_verb(self) -> bool:
        """As in `Remodel the Gold` and `Throne on a Smithy`."""
        is_used = self.card.throne or self.card.has(Tag.USED_ON_A_CARD)
        return bool(is_used and self.following(Join.ARTICLE, Join.ON))

    def following(self, *joins: Join) -> "list[Named]":
        """The cards that go on from it with nothing but one of the joins between them."""
        found, last = [], self
        while (after := last.next) and after.lead.only_joins and after.join in joins:
            if after.lead.follows_an_amount:  # in `buy a Gold with 5 Coins and a Bridge`
                break
            found.append(last := after)
        return found

    def with_following(self, *joins: Join) -> "list[Named]":
        return [self, *self.following(*joins)]

    def with_previous(self, is_joined: "Callable[[Named], object]") -> "list[Named]":
        """The list that ends in it, back to a card that is not joined to the one before."""
        found = [self]
        while (first := found[0]).previous and first.is_listed and is_joined(first):
            found.insert(0, first.previous)
        return found


def cards_of(listed: Iterable[Named]) -> Cards:
    cards: Cards = ()
    for named in listed:
        cards += (named.card,) * named.count
        check_card_count(len(cards), MOST_CARDS)
    return cards


def count_of(listed: Iterable[Named]) -> int:
    return sum(named.count for named in listed)


def has_choices(card: Card) -> bool:
    return bool(card.rule.steps or card.rule.before) and not card.throne
