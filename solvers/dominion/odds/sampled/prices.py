"""What each card of a deck is roughly worth in Coins, held or still unseen."""

from collections.abc import Sequence
from typing import NamedTuple

from solvers.dominion.engine.branching import StepBudget
from solvers.dominion.engine.card import UNKNOWN, UNNAMED_ACTION, Card, Cards, Filter, Tag, distinct
from solvers.dominion.odds.sampled.uses import Use, plain_hand, treasure_coins, uses_of
from solvers.dominion.odds.scenario import Scenario

_HANDS = (1, 1, 2), (2, 1, 0), (0, 2, 2)  # junk, Coppers and other cards
_EAGERNESS = 1, 1.3, 0.5  # for unseen cards, with each of those hands
_FOR_A_LOSS = 0.7  # of an unseen card, for giving up the worst in hand
_FOR_A_POTION = 4  # where one is needed
_MOST_CHAINED = 0.75  # cards that an unseen card draws in its turn


class Mix(NamedTuple):
    """The average card of a pile."""

    money: float = 0
    money_squared: float = 0
    junk: float = 0
    coppers: float = 0
    others: float = 0  # Treasures worth more than a Copper
    # What Actions that give an Action back add. `actions` is beyond that one.
    coins: float = 0
    cards: float = 0
    actions: float = 0
    terminals: float = 0
    terminal_coins: float = 0
    terminal_cards: float = 0
    thrones: float = 0  # the extra plays that they give
    live: float = 0  # the worth of one that is drawn with an Action left
    full: float = 0  # and of one that leaves no more to draw


class Price(NamedTuple):
    worth: float  # if there is an Action to play it
    order: tuple[int, float, str]  # lower goes first
    actions: float  # that it may give
    waits: bool = False  # it gives up cards, or draws more for a smaller hand
    goes_last: bool = False  # it gives up the whole hand, or fills it
    is_plain: bool = True  # its uses tell more than the engine would with unknown cards
    cycles: bool = False  # it draws a card for each that it gives up


class Prices:
    """One deck's. Its caches last for one question, so that the work counted always repeats."""

    def __init__(self, scenario: Scenario, budget: StepBudget) -> None:
        self._scenario, self.budget = scenario, budget
        self.counts_cards = scenario.whole_deck  # and not Coins
        self._uses: dict[tuple[Card, int, int, int, int], tuple[Use, ...]] = {}
        self.fixed_uses: dict[Card, tuple[Use, ...]] = {}  # the same for any hand
        self._mixes: dict[Cards, Mix] = {(): Mix()}
        self._free: dict[tuple[Card, bool], bool] = {}
        self._actions: dict[tuple[frozenset[Card], Filter], list[Card]] = {}
        self._rows: dict[Card, Sequence[float]] = {}
        self.money: dict[Card, float] = {}
        self.of_action: dict[Card, Price] = {}
        self.worths: dict[Card, float] = {}  # of each Price, where they are summed quickly
        self.supply = tuple(c for c in distinct(scenario.cards) if c.is_action and c.in_supply)
        self.only_bonus = set(filter(_gives_only_its_bonus, scenario.cards))
        self.unseen = 1.0
        for _ in range(2):  # the worth of an unseen card and of those that draw it set each other
            for card in distinct(scenario.cards):
                self.learn(card)
            self.unseen = _average([self._rows[card] for card in scenario.cards]).live

    def uses(self, card: Card, junk: int, coppers: int, others: int, plays: int) -> tuple[Use, ...]:
        plays = 2 if plays > 1 and Tag.COUNTS_PLAYS in card.tags else 0
        if card.rule.sees == ():
            key = card, 0, 0, 0, plays
        else:
            junk, coppers = junk if junk < 4 else 4, coppers if coppers < 3 else 3
            key = card, junk, coppers, others if others < 4 else 4, plays
        if not (found := self._uses.get(key)):
            found = uses_of(card, plain_hand(*key[1:4]), key[4], self.budget, self.supply)
            if self.counts_cards:
                found = tuple([use._replace(coins=0) for use in found])
            self._uses[key] = found
            if card.rule.sees == () and not card.has(Tag.COUNTS_PLAYS):
                self.fixed_uses[card] = found
        return found

    def money_of(self, card: Card) -> float:
        """What it gives as a Treasure. A card that was gained in the turn may be new here."""
        return self.money[card] if card in self.money else self.learn(card).money

    def order_of(self, card: Card) -> tuple[int, float, str]:
        return self.of_action[card].order

    def actions_in(self, hand: Cards, fits: Filter) -> list[Card]:
        """The different Actions that fit, in the order in which they are best played."""
        if (found := self._actions.get(key := (frozenset(hand), fits))) is None:
            cards = list(filter(fits, distinct(hand)))
            for card in cards:
                self.money_of(card)  # which learns a new one
            found = sorted(filter(self.of_action.__contains__, cards), key=self.order_of)
            self._actions[key] = found
        return found

    def is_free(self, card: Card, plays: int) -> bool:
        """Whether the Action gives its Action back, and the same whatever the hand holds."""
        if not card.rule.steps:
            return card.bonus.actions > 0
        if (found := self._free.get(key := (card, plays > 1))) is None:
            uses = self.uses(card, *_HANDS[0], plays)
            is_plain = len(uses) == 1 and uses[0].actions > 0 and not any(uses[0][3:])
            other = (*plain_hand(3, 2, 2), UNNAMED_ACTION)
            is_plain = is_plain and uses == uses_of(card, other, 2 * (plays > 1), self.budget)
            found = self._free[key] = is_plain
        return found

    def skips_what_is_named(self, card: Card) -> bool:
        """Such a card draws although the name is wrong."""
        return self.uses(card, *_HANDS[0], 0)[0].cards >= card.bonus.cards + 2

    def mix(self, pile: Cards) -> Mix:
        if not (found := self._mixes.get(pile)):
            self.budget.spend(3 + len(pile) // 3)
            rows = self._rows
            found = self._mixes[pile] = _average([rows.get(c) or self.learn(c) for c in pile])
        return found

    def learn(self, card: Card) -> Mix:
        money: float = treasure_coins(card, self.budget) if card.is_treasure else 0
        money += _FOR_A_POTION * bool(self._scenario.potions and card.name == "Potion")
        self.money[card] = money = 1 if self.counts_cards else money
        row = Mix(money, money * money, money == 0, money == 1, money > 1)
        if card.is_action and not card.is_treasure and card is not UNKNOWN:
            row = self._learn_action(card, Mix(money, money))
            self.worths[card] = self.of_action[card].worth
        self._rows[card] = tuple(map(float, row))  # sums of plain tuples of floats are quickest
        return row

    def _learn_action(self, card: Card, row: Mix) -> Mix:
        """By the average of its best uses in a few hands."""
        if card.throne:
            self.of_action[card] = Price(card.throne.times * self.unseen, (-1, 0, card.name), 1)
            return row._replace(thrones=card.throne.times - 1)
        rows, worth, actions, waits = [], 0.0, 0.0, bool(card.draws_to)
        for hand, eagerness in zip(_HANDS, _EAGERNESS, strict=True):
            uses = self.uses(card, *hand, 2)
            waits |= any(use.lost_before or use.lost_after for use in uses)
            ranked = sorted(
                [self._net(use, *hand) for use in uses],
                key=lambda use: -use.coins - eagerness * self.unseen * use.cards - use.actions / 10,
            )
            going_on = [use for use in ranked if use.actions]
            best, village = ranked[0], next(iter(going_on), Use())
            # A card that may be either, such as Nobles, counts as half of each.
            share = 0.5 if self._worth(best) > self._worth(village) + 1 else 1.0
            share *= bool(going_on)
            rows.append(
                row._replace(
                    coins=share * village.coins,
                    cards=share * village.cards,
                    actions=share * (village.actions - 1),
                    terminals=1 - share,
                    terminal_coins=(1 - share) * best.coins,
                    terminal_cards=(1 - share) * best.cards,
                )
            )
            worth += max(0, self._worth(best)) / len(_HANDS)
            actions = max(actions, village.actions)
        row = _average(rows)
        uses = self.uses(card, *_HANDS[0], 2)
        cycles = any(use.cards == use.lost_before == 1 for use in uses)
        empties = not cycles and any(use.lost_before == sum(_HANDS[0]) for use in uses)
        sifts = any(use.lost_after or use.coppers_paid or use.cards % 1 for use in uses)
        is_plain = card.rule.sees is not None or sifts or cycles or empties
        is_plain &= not (card.bonus.buys and self._scenario.counts_buys)
        # Those that give their Action back come first, and among terminals those that draw.
        stage = waits if row.terminals < 0.4 else 2 + (not actions) + bool(card.draws_to)
        order = stage, -worth - 9 * bool(row.terminal_cards), card.name
        self.of_action[card] = Price(
            worth, order, actions, waits, empties or bool(card.draws_to), is_plain, cycles
        )
        return row

    def _worth(self, use: Use) -> float:
        return use.coins + self.unseen * use.cards

    def _net(self, use: Use, junk: int, coppers: int, others: int) -> Use:
        """With what it gives up of that hand taken off its Coins, and then off its cards."""
        coins = use.coins - sum(([0] * junk + [1] * coppers + [2] * others)[: use.lost_before])
        cards = use.cards - _FOR_A_LOSS * use.lost_after + min(0, coins) / max(1, self.unseen)
        return Use(max(0, coins), max(0, cards), use.actions)


def _gives_only_its_bonus(card: Card) -> bool:
    return card.types == ("Action",) and not (card.rule.steps or card.rule.before)


def blend(mix: Mix, size: float, junk: float, coppers: float, others: float, money: float) -> Mix:
    """A pile of that size with more cards in it. `money` is what the others give."""
    added = Mix(coppers + money, coppers + 2.5 * money, junk, coppers, others)
    total = size + junk + coppers + others
    return _priced([(old * size + new) / total for old, new in zip(mix, added, strict=True)])


def _average(rows: Sequence[Sequence[float]]) -> Mix:
    size = len(rows)
    return _priced([total / size for total in map(sum, zip(*rows, strict=True))])


def _priced(fields: list[float]) -> Mix:
    """The Mix of these fields, with the last two worked out from the others."""
    mix = Mix._make(fields)
    # About half the terminals that come get played, and fewer with an Action to spare.
    coins = mix.money + mix.coins + mix.terminal_coins / 2 + 2 * mix.thrones
    live = coins / (1 - min(_MOST_CHAINED, mix.cards + mix.terminal_cards / 3))
    return Mix._make([*fields[:-2], live, coins + mix.terminal_coins / 2])
