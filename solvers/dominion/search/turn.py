"""A turn that leaves every decision to a search, less those that cannot matter."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations
from typing import Any

from solvers.dominion.engine.active import Active
from solvers.dominion.engine.branching import Branching
from solvers.dominion.engine.card import UNKNOWN, Card, Cards, Filter, Step, Sums, Tag, distinct
from solvers.dominion.engine.choosing import Gain, Pick, Sizes, anything
from solvers.dominion.engine.keys import Unkeyed
from solvers.dominion.engine.log import Option
from solvers.dominion.engine.state import ACTION_PHASE
from solvers.dominion.search.heuristics import (
    candidates,
    play_order,
    possible_sizes,
    selections,
    treasure_order,
)
from solvers.dominion.sets import cards


def is_simple(game: Iterable[Card]) -> bool:
    """Whether every card keeps the promise of a `sees`, so that `brief_key` is enough."""
    game = distinct(game)
    sets_off = {card.sets_off for card in game}
    return all(card.rule.sees is not None and sets_off.isdisjoint(card.rule.on) for card in game)


def starts_simply(active: Iterable[Active]) -> bool:
    """Whether all that is active keeps the promise of a `sees` too, with Ways left aside."""
    for card, *_, is_opponents in active:
        rule = card.rule
        changes_plays = rule.lasting and (card.is_landscape or card.is_a("Reserve"))
        if is_opponents or changes_plays or rule.changes or (rule.later and rule.later.steps):
            return False
    return True


def holds_back(card: Card) -> bool:
    """Whether it can pay to keep a Village in hand until this card has been played."""
    return bool(card.throne) or card.has(Tag.ADDS_TO_EACH_PLAY)


def option_sets(options: Sequence[Option], sizes: Sizes) -> list[tuple[Option, ...]]:
    return [chosen for size in sizes for chosen in combinations(options, size)]


class SearchingTurn(Branching):
    simple: Unkeyed[bool] = False  # see `is_simple`
    most_repeats: Unkeyed[int] = 0
    thrones_to_come = 0

    def __init__(self, pile: Sequence[Card], **fields: Any) -> None:
        """`pile` is every known card of the player's."""
        super().__init__(fields.pop("cards", cards()), pile, **fields)
        self.supply = tuple(card for card in self.game if card.is_action and card.in_supply)
        self.thrones_to_come = sum(map(holds_back, pile))
        if not any(card.has(Tag.COUNTS_PLAYS) for card in self.game):
            self.plays_that_count = 0
        self.most_repeats = max([card.throne.times for card in pile if card.throne], default=0)

    def key(self) -> Hashable:
        return self.brief_key() if self.simple else self.full_key()

    def play(
        self, card: Card, times: int = 1, source: str | None = "hand", after: Step | None = None
    ) -> None:
        self.thrones_to_come -= holds_back(card)
        super().play(card, times, source, after)

    def decide_play(self, fits: Filter) -> Card | None:
        if self.given:
            return self.fork("play", ())
        cards = sorted(filter(fits, set(self.hand)), key=play_order)
        by_hand = self.task.card is UNKNOWN
        if by_hand and self.simple and not (self.thrones_to_come or "snowed in" in self.marks):
            for card in cards:
                if card.bonus.actions and not card.rule.steps:
                    return card  # it costs nothing, and every other card is better played later
        return self.fork("play", self.plays_to_try(cards, by_hand)) if cards else None

    def plays_to_try(self, cards: list[Card], by_hand: bool) -> Sequence[Card | None]:
        """In a simple game an extra play never hurts, unless the card has a better use later."""
        if not self.simple:
            may_pass = True
        elif by_hand:
            may_pass = any(card.is_treasure for card in cards)
        else:
            throne = self.task.card.throne
            is_best_place = throne and not throne.never and throne.times == self.most_repeats
            may_pass = not is_best_place or all(card.rule.steps for card in cards)
        return *cards, *[None] * may_pass

    def decide_treasure(self) -> Card | None:
        order = treasure_order(self.hand)
        return self.fork("treasure", order) if len(order) > 1 else order[0]

    def decide_pick(self, pick: Pick) -> Cards:
        cards = candidates(self, pick)
        if pick.fits is not anything and pick.source == "hand" and not cards:
            self.knows_hand()
        sizes = possible_sizes(pick.sizes, len(cards))
        if sizes in ([0], [len(cards)]) or (pick.verb == "keep" and not self.may_draw_again()):
            return tuple(cards[: sizes[0]])
        return self.fork("pick", lambda: selections(cards, sizes))

    def may_draw_again(self) -> bool:
        can_act = self.phase == ACTION_PHASE and self.spare_actions()
        could_draw = (c.rule.steps if c.is_treasure else c.is_action and can_act for c in self.hand)
        draws_next = self.task.card.has(Tag.DRAWS_AFTER_SIFTING)
        return bool(self.todo or self.owed or draws_next or any(could_draw))

    def decide_way(self, card: Card) -> Card | None:
        if not self.ways:
            return None
        # The card that a Way plays could take that Way again, without end.
        ways = [way for way in self.ways if (way, card) not in self.stand_ins]
        return self.fork("way", (None, *ways))

    def decide_options(self, options: Sequence[Option], sizes: Sizes) -> tuple[Option, ...]:
        return self.fork("options", option_sets(options, sizes))

    def decide_offer(self, verb: str, reward: Sums, usual: bool | None) -> bool:
        return self.fork("offer", (bool(usual), not usual))

    def decide_gain(self, gain: Gain) -> Card | None:
        answers = (*gain.suggested[: 1 if self.simple else None], *[None] * gain.optional)
        return self.fork("gain", answers) if len(answers) > 1 else next(iter(answers), None)

    def decide_name(self) -> Card:
        return self.fork("name", (*distinct(self.deck[:6]), UNKNOWN))
