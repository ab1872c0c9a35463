"""The turn that a sample plays. It deals real cards, and forks where a decision is worth weighing.

A copy of it can be imagined: that runs only to the end of the card that asked, and is dealt only
unknown cards. So no decision can depend on the order of the deck.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from solvers.dominion.engine.branching import Branching, StepBudget
from solvers.dominion.engine.card import UNKNOWN, Card, Cards, Filter, Sums, Tag, distinct
from solvers.dominion.engine.choosing import Gain, Pick, Sizes
from solvers.dominion.engine.log import Doubt, LogEntry, Option
from solvers.dominion.engine.state import ACTION_PHASE, OVER
from solvers.dominion.engine.turn import resolve
from solvers.dominion.odds.sampled.outlook import Plays, View, likeliest_play, likeliest_use
from solvers.dominion.odds.sampled.picks import Picker
from solvers.dominion.odds.sampled.prices import Prices
from solvers.dominion.odds.sampled.uses import Use
from solvers.dominion.odds.scenario import Scenario
from solvers.dominion.search.heuristics import treasure_order
from solvers.dominion.search.turn import option_sets
from solvers.dominion.sets import cards as all_cards

_Answer = TypeVar("_Answer")
_MOST_ANSWERS, _FEWEST_PICKS = 6, 2
_MORE_PATIENCE_TO_PICK = 3  # the likeliest pick is wrong more often than the likeliest play
_MOST_DEALT = 400  # cards; a turn that could go on for ever stops here
_ONLY_A_BUY = Sums(buys=1)
_FOR_A_BUY = 8  # in Coins, where one is lacking
_ACTIONS_FROM_A_CHAMPION = 9


class Picked(NamedTuple):
    number: int  # of the pick, within its step
    cards: Cards


class SampledTurn(Branching):
    knows_discards = True
    scenario: Scenario
    prices: Prices
    doubts: set[Card]
    stock: Cards = ()  # sorted, so it tells nothing of what comes next
    rolls: Sequence[float] = ()  # from 0 to 1, for the place in the stock of each card dealt
    dealt = picks_made = 0
    patience = 0  # with more Actions than this still to play, it takes the likeliest answer
    could_have = 0  # the most Coins at which it could have stopped playing Actions

    is_imagined = False
    guesses = 0  # how many of the `given` answers come after the one that is being weighed
    begins_one = False  # the answer being weighed is a play, which the engine is to run
    begun: Plays = ()  # the further plays that the card led to, which are left to the outlook
    last_view: View  # as the card left the turn

    @property
    def is_guessing(self) -> bool:
        """Whether an imagined turn is past its fork. Until then it repeats what happened."""
        return self.is_imagined and len(self.given) <= self.guesses

    def log(self, event: LogEntry) -> None:
        if type(event) is Doubt and not self.is_imagined:
            self.doubts.add(event.card)

    def deal(self, count: int) -> Cards:
        if self.is_imagined and self.is_guessing:
            return (UNKNOWN,) * count
        stock, rolls = self.stock, self.rolls
        self.prices.budget.spend(1 + len(stock) // 16 + len(self.revealed) // 8)
        dealt: Cards = ()
        while stock and len(dealt) < count:
            place = int(rolls[self.dealt % len(rolls)] * len(stock))
            dealt += (stock[place],)
            stock = stock[:place] + stock[place + 1 :]
            self.dealt += 1
        self.stock = stock
        return dealt

    def shuffle_in(self, cards: Cards) -> None:
        self.prices.budget.spend(len(cards) // 4)
        self.stock = tuple(sorted(self.stock + cards, key=_stock_order))

    def advance(self) -> None:
        self.picks_made = 0
        super().advance()
        if self.is_imagined:
            self.guesses = 0
            if not (self.owed or self.todo):
                self.last_view, self.phase = self.view(), OVER
        elif self.scenario.whole_deck and self._is_drawn_out():
            self.phase = OVER

    def begin_play(self) -> None:
        card = self.task.card
        if self.is_imagined and self.is_guessing:
            if card in self.prices.of_action and not self.begins_one:
                self.begun += ((card, 1),)
                return
            self.begins_one = False
        if (
            self.watchers
            or self.watches_plays
            or self.champions
            or card not in self.prices.only_bonus
        ):
            super().begin_play()
        else:  # most plays are of this kind, and need no log and no stages
            if self.action_plays < self.plays_that_count:
                self.action_plays += 1
            self._give_bonus(card)

    def _explain_repeats(self, card: Card) -> None:
        """Nobody reads the rulings of a sample."""

    def _is_drawn_out(self) -> bool:
        return not (self.stock or self.deck or self.bottom or self.discards or self.revealed)

    def score(self) -> int | None:
        if self.scenario.whole_deck:
            return 0 if self._is_drawn_out() else None
        return self.scenario.score(self)

    def view(self) -> View:
        begun, top = self.begun, self.deck
        for task in reversed(self.todo):
            if task.step is resolve and task.card in self.prices.of_action:
                begun += ((task.card, 1),)
        if UNKNOWN in top:
            top = tuple([card for card in top if card is not UNKNOWN])
        actions = self.spare_actions() + _ACTIONS_FROM_A_CHAMPION * self.champions
        actions *= self.phase == ACTION_PHASE
        coins, plays = self._coins_so_far(), self.action_plays
        return View(self.hand, coins, actions, plays, begun, top, self.stock, self.discards)

    def _coins_so_far(self) -> float:
        if self.scenario.whole_deck:  # each card counts as a Coin, so that all of them make 0
            known = len(self.hand) - self.hand.count(UNKNOWN)
            return -known - len(self.stock + self.deck + self.bottom + self.discards)
        coins: float = self.coins + self.coffers
        if self.extra_on_copper or self.extra_on_silver:
            coins += self.extra_on_copper * self.hand.count(self.cards["Copper"])
            coins += self.extra_on_silver * (self.cards["Silver"] in self.hand or 0.5)
        if self.scenario.counts_buys:
            needed = len(self.scenario.to_buy)
            coins += _FOR_A_BUY * min(0, self.buys + 1 - needed) + needed * self.cost_reduction
        return coins

    # Decisions

    def _weighs(self, topic: str) -> bool:
        if self.is_imagined and self.is_guessing:
            return topic in ("options", "offer", "trash")
        to_play = sum(map(self.prices.of_action.__contains__, self.hand))
        to_play += sum([task.step is resolve for task in self.todo])
        return to_play <= self.patience + _MORE_PATIENCE_TO_PICK * (topic in ("pick", "trash"))

    def _one_of(self, topic: str, answers: Sequence[_Answer]) -> _Answer:
        """The likeliest answer is the first."""
        if len(answers) == 1 or not self._weighs(topic):
            return answers[0]
        return self.fork(topic, answers[:_MOST_ANSWERS])

    def decide_play(self, fits: Filter) -> Card | None:
        prices, by = self.prices, self.task.card
        if self.dealt >= _MOST_DEALT:
            fits = _nothing
        actions = prices.actions_in(self.hand, fits)
        if self.gained and "shuffled" in self.marks:
            actions = [card for card in actions if not self._could_go_on_for_ever(card)]
        if not actions and by is not UNKNOWN and (treasures := self._treasures(fits)):
            return self._one_of("treasure", [*treasures[: _MOST_ANSWERS - 1], None])
        if self.is_imagined and self.is_guessing:
            self.begun += ((by, 1),) * bool(by.throne)
            self.actions_left += bool(actions and not by.throne)
            return None
        if not actions:
            return None
        if by is UNKNOWN:
            for card in () if actions[0].throne else actions:
                if prices.is_free(card, self.action_plays):
                    return card  # it shows more before any real choice
            money = sum([card.bonus.coins for card in self.hand if card.is_simple_treasure])
            self.could_have = max(self.could_have, self.coins + self.coffers + money)
        return self._choose_action(actions, by)

    def _could_go_on_for_ever(self, card: Card) -> bool:
        return card in self.gained and card.has(Tag.GAINS_ITS_KIND) and "shuffled" in self.marks

    def _treasures(self, fits: Filter) -> list[Card]:
        cards = [c for c in distinct(self.hand) if fits(c) and not self._could_go_on_for_ever(c)]
        return sorted(cards, key=self.prices.money_of, reverse=True)

    def _choose_action(self, actions: list[Card], by: Card) -> Card | None:
        prices = self.prices
        may_pass = self.scenario.turns == 1 and all(card.rule.sees is None for card in actions)
        if len(actions) == 1 and not may_pass:
            return actions[0]
        # What may be the last play matters most for a total, and is the cheapest to weigh.
        may_be_last = by is UNKNOWN and self.spare_actions() == 1
        may_be_last = may_be_last and not any(c.bonus.actions or c.throne for c in actions)
        weighs = may_be_last or self._weighs("play")
        if weighs and self.given:
            return self.fork("play", ())
        first: Card | None = actions[0]
        if not actions[0].throne and (actions[1:] or not weighs):
            first = likeliest_play(prices, self.view(), actions, by) or (
                None if may_pass else first
            )
        answers = [first, *actions[: _MOST_ANSWERS - 1], *[None] * may_pass]
        return self.fork("play", list(dict.fromkeys(answers))) if weighs else first

    def decide_treasure(self) -> Card | None:
        return treasure_order(self.hand)[0]

    def decide_pick(self, pick: Pick) -> Cards:
        self.picks_made += 1
        if (
            self.given
            and isinstance(self.given[0], Picked)
            and self.given[0].number == self.picks_made
        ):
            return self.fork("pick", list[Picked]()).cards  # without ranking the cards again
        picker = Picker(self, self.prices, self.stock or self.discards)
        topic = "trash" if pick.verb == "trash" and max(pick.sizes) == 1 else "pick"
        picks = picker.picks(pick, only_likeliest=not self._weighs(topic))
        if len(picks) == 1:
            return picks[0]
        picks = picks[: min(_FEWEST_PICKS + self.patience, _MOST_ANSWERS)]
        return self.fork("pick", [Picked(self.picks_made, cards) for cards in picks]).cards

    def decide_options(self, options: Sequence[Option], sizes: Sizes) -> tuple[Option, ...]:
        answers, card = option_sets(options, sizes), self.task.card
        if not self.scenario.counts_buys:
            answers = [each for each in answers if _ONLY_A_BUY not in each] or answers
        needs_no_order = (self.given or self.is_guessing) and self._weighs("options")
        if card in self.prices.of_action and not needs_no_order:
            use = likeliest_use(self.prices, self.view(), card)
            answers.sort(key=lambda chosen: _distance(use, (card.bonus, *chosen)))
        return self._one_of("options", answers)

    def decide_offer(self, verb: str, reward: Sums, usual: bool | None) -> bool:
        likely = usual is not False or reward.coins > 0
        if verb == "skip":
            likely = not self.spare_actions()
        return self._one_of("offer", (likely, not likely))

    def decide_gain(self, gain: Gain) -> Card | None:
        best = sorted(gain.suggested, key=lambda card: -card.bonus.coins)
        return self._one_of("gain", best if gain.matters else best[:1]) if best else None

    def decide_name(self) -> Card:
        pile = self.deck[:1] or self.stock or self.discards or (UNKNOWN,)
        ranking = Picker(self, self.prices, pile).ranked(distinct(pile))
        card = self.task.card
        if card in self.prices.of_action and self.prices.skips_what_is_named(card):
            return min(ranking, key=lambda pair: (pair[0], -pile.count(pair[1])))[1]
        # Even junk is better out of the way.
        return max(ranking, key=lambda pair: pile.count(pair[1]) * (pair[0] + 0.3))[1]


def first_turn(scenario: Scenario, doubts: set[Card], budget: StepBudget) -> SampledTurn:
    turn = SampledTurn(all_cards(), scenario.cards, **scenario.first_fields())
    turn.scenario, turn.doubts, turn.prices = scenario, doubts, Prices(scenario, budget)
    turn.supply = turn.prices.supply
    turn.shuffle_in(scenario.deck)
    return turn


def _nothing(_card: Card) -> bool:
    return False


@lru_cache(maxsize=1024)
def _stock_order(card: Card) -> tuple[object, ...]:
    """Like cards lie together, so that evenly spread rolls deal evenly."""
    return card.is_action, card.bonus, card.name


def _distance(use: Use, options: Sequence[Option]) -> float:
    """How far the bonuses among the options are from giving what the use does."""
    coins, cards, actions = use[:3]
    for bonus in options:
        if isinstance(bonus, Sums):
            coins, cards = coins - bonus.coins, cards - bonus.cards
            actions -= bonus.actions
    return abs(coins) + abs(cards) + abs(actions)
