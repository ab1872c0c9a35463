"""A quick estimate of where a turn will end, without the engine.

It plays the Actions in hand greedily, by their `Use`s. An unseen card counts as a fraction of each
card in its pile, so a hand may hold 0.4 junk cards, and 0.4 Actions left stands for two chances in
five of having one. The result is a mean and a spread, which give the chance of any total.
"""

from collections.abc import Iterable
from math import exp, sqrt
from typing import NamedTuple

from solvers.dominion.engine.card import UNKNOWN, Card, Cards
from solvers.dominion.odds.sampled.prices import Prices, blend
from solvers.dominion.odds.sampled.uses import Use

_BOLD = 3.0  # how much more a player who is far short of the total wants an unseen card
_SWING = 2.5  # the variance that each Coin from an unseen Action adds
_DOUBT = 0.12  # the variance that each draw adds, since the plan itself is rough
_ROUNDS = 4  # of playing the terminals that are yet to be drawn
_NOTHING_THROWN = 0.0, 0.0, 0.0, 0.0

Plays = tuple[tuple[Card, int], ...]  # each with how many times it is played


class Forecast(NamedTuple):
    mean: float
    spread: float

    def chances(self, totals: range) -> list[float]:
        """By a logistic curve, which is close to a normal one."""
        mean, width = self.mean, self.spread + 0.05
        leads = [(mean - total + 0.5) * 1.7 / width for total in totals]
        return [1.0 / (1.0 + exp(-lead)) if lead > -20.0 else 0.0 for lead in leads]


class View(NamedTuple):
    """What the player knows of the turn."""

    hand: Cards
    coins: float
    actions: int
    plays: int
    begun: Plays  # these need no Action, and come first
    top: Cards  # known cards on the deck
    stock: Cards
    discards: Cards


def forecasts(prices: Prices, view: View) -> list[Forecast]:
    """For the best average and, where a card leaves a choice, for a long shot."""
    found = []
    for boldness in 1, _BOLD:
        plan = _Plan(prices, view, boldness)
        found.append(plan.forecast())
        prices.budget.spend(8 + len(view.hand) + 3 * plan.work // 2)
        if prices.counts_cards or not plan.could_be_bolder:
            break
    return found


def likeliest_play(prices: Prices, view: View, cards: Iterable[Card], by: Card) -> Card | None:
    """Which of those cards in hand the plan would have `by` play, or play for an Action."""
    plan = _Plan(prices, view, 1)
    plan.actions -= by is UNKNOWN
    chosen = plan.likeliest(cards, by.throne.times if by.throne else 1)
    prices.budget.spend(10 + len(view.hand) + plan.work)
    return chosen[0] if chosen else None


def likeliest_use(prices: Prices, view: View, card: Card) -> Use:
    """How the plan would use a card that has just been played."""
    plan = _Plan(prices, view, 1)
    use = plan.best_use(card, view.begun.count((card, 1)))[1]
    prices.budget.spend(10 + len(view.hand) + plan.work)
    return use


class _Plan:
    """This is a sample's inner loop, so it compares numbers without calling `min` or `max`."""

    def __init__(self, prices: Prices, view: View, boldness: float) -> None:
        self.prices, self.view, self.boldness = prices, view, boldness
        _hand, coins, actions, self.plays, _begun, self.top, stock, self.later = view
        self.coins, self.actions, self.left = float(coins), float(actions), float(len(stock))
        self.could_be_bolder, self.work, self.draws, self.peak = False, 0, 0, -1e9
        self.junk = self.coppers = self.others = 0.0  # in hand
        self.money = 0.0  # what the others give
        self.terminals = self.thrones = 0.0  # unseen, and not yet played
        self.variance = self.drawn = 0.0
        self.thrown = _NOTHING_THROWN  # what it has discarded: junk, Coppers, others and money
        self.mix = self.source = prices.mix(view.stock)  # `source` gave the unseen terminals
        self.waiting: list[Card] = []
        self.times: list[int] = []  # of the Thrones that still need a card
        for card, times in view.begun:
            if card.throne:
                self.times += [card.throne.times] * times
        self.hold(view.hand)

    def live(self) -> float:
        """The chance that an Action is left."""
        return self.actions if self.actions < 1.0 else 1.0

    def hold(self, cards: Cards) -> None:
        money, of_action = self.prices.money, self.prices.of_action
        for card in cards:
            if (coins := money.get(card)) is None:
                coins = self.prices.learn(card).money
            if card in of_action:
                self.waiting.append(card)
                self.coins += coins
            elif coins > 1:
                self.others += 1.0
                self.money += coins
            elif card is UNKNOWN:
                pass
            elif coins:
                self.coppers += 1.0
            else:
                self.junk += 1.0

    def forecast(self) -> Forecast:
        view, waiting = self.view, self.waiting
        if unseen := view.hand.count(UNKNOWN):
            self.draw(unseen, 1.0 if view.begun else self.live())
        for card, times in view.begun:
            if not card.throne:
                self.play(card, times, 1.0)
        while waiting and (self.actions > 0.05 or self.times):
            self.play_next()
        self.play_unseen_actions()
        mean = self.coins + self.coppers + self.money
        if self.prices.counts_cards:
            return Forecast(max(mean, self.peak), 0)
        size = self.drawn + self.left + len(self.later)
        variance = max(0.0, self.variance * (1 - self.drawn / size)) if size else 0
        return Forecast(mean, sqrt(variance + _DOUBT * self.draws))

    def play_next(self) -> None:
        waiting = self.waiting
        if len(waiting) > 1:
            waiting.sort(key=self.prices.order_of)
        if self.times:
            times, share = self.times.pop(), 1.0
        else:
            times, share = 1, self.live()
            self.actions -= share
        card = waiting[0]
        if card.throne:
            self.times += [card.throne.times] * times
            del waiting[0]
        elif times == 1 and self.prices.is_free(card, self.plays):
            self.play(waiting.pop(0), 1, share)
        elif chosen := self.likeliest(dict.fromkeys(waiting), times):
            waiting.remove(chosen[0])
            self.play(chosen[0], times, share, chosen[1])
        else:
            waiting.clear()
            self.actions += share

    def likeliest(self, cards: Iterable[Card], times: int) -> tuple[Card, Use] | None:
        """The first card that gives its Action back, or else the one that gives most."""
        best, most, sifter = None, 0.0, None
        has_spare = self.actions >= 1
        for card in cards:
            worth, use = self.best_use(card, times - 1, is_held=True)
            if worth > 0 and times == 1:
                if use.actions and has_spare and self.prices.of_action[card].waits:
                    sifter = sifter or (card, use)  # it does better with what the others bring
                    continue
                if use.actions or (use.cards and has_spare):
                    return sifter if sifter and card.draws_to else (card, use)
            if worth > most:
                best, most = (card, use), worth
        if sifter and not (best and self.prices.of_action[sifter[0]].goes_last):
            return sifter
        return best

    def play(self, card: Card, times: int, share: float, use: Use | None = None) -> None:
        for left in range(times - 1, -1, -1):
            coins, cards, actions, before, after, coppers = use or self.best_use(card, left)[1]
            use = None
            self.plays += 1
            self.coins += share * (coins + coppers)
            if coppers:
                self.coppers -= share * coppers
                self.thrown = self.thrown[0], self.thrown[1] + share * coppers, *self.thrown[2:]
            self.actions += share * actions
            if before:
                self.lose(share * before)
            if cards:
                goes_on = self.times or (left and self.prices.of_action[card].actions)
                self.draw(share * cards, 1.0 if goes_on or self.actions > 1.0 else self.actions)
            if after:
                self.lose(share * after)

    def best_use(self, card: Card, repeats: int, is_held: bool = False) -> tuple[float, Use]:
        """With its worth, which is needed only of a card that is still held."""
        waiting, prices, actions = self.waiting, self.prices, self.actions
        uses = prices.fixed_uses.get(card)
        if not uses:
            uses = prices.uses(card, *self.kinds_held(is_held), self.plays)
        if len(uses) == 1 and not is_held:
            return 0, uses[0]
        self.work += 2 + len(uses)
        mix = self.mix if self.left or not self.later else prices.mix(self.later)
        junk, coppers, others, _money = self.thrown
        to_draw = self.left + len(self.top) + len(self.later) + (junk + coppers + others)
        if repeats and is_held:
            to_draw /= 1 + repeats
        price = prices.of_action[card]
        rest = sum(map(prices.worths.__getitem__, waiting)) - (price.worth if is_held else 0.0)
        if self.times or (repeats and price.actions and len(uses) > 1):
            actions += 1
        best, most_cards = (-1e9, uses[0]), 0.0
        for use in uses:
            coins, cards, more, before, after, _ = use
            if cards:
                live, money = actions + more, mix.money
                each = money + (live if live < 1.0 else 1.0) * (mix.live - money)
                gain, most = (cards if cards < to_draw else to_draw) * each, to_draw * mix.full
                coins += (gain if gain < most else most) * self.boldness
                if cards > most_cards:
                    most_cards = cards
            if more:
                coins += 0.15 * more + (rest / (1 + repeats) if actions < 1 else 0)
            if before or after:
                lost = before + after - min(cards, to_draw) * mix.junk * bool(after)
                coins -= self.cost_of_losing(lost, len(waiting) - is_held, rest)
                if (
                    rest
                    and before >= sum(self.kinds_held(is_held))
                    and self.can_play_first(is_held)
                ):
                    continue
            if coins > best[0]:
                best = coins, use
        if best[1].cards < most_cards and to_draw > 0:
            self.could_be_bolder = True
        return best

    def kinds_held(self, but_one: bool) -> tuple[int, int, int]:
        """The junk, the Coppers and the other cards in hand, in whole numbers."""
        others = int(self.others + self.terminals + 0.5) + len(self.waiting) - but_one
        return int(self.junk + 0.5), int(self.coppers + 0.5), others

    def can_play_first(self, is_held: bool) -> bool:
        """Whether another Action in hand could be played, and leave an Action for this one."""
        of_action = self.prices.of_action
        return sum([bool(of_action[each].actions) for each in self.waiting]) > is_held

    def cost_of_losing(self, count: float, actions: int, worth: float) -> float:
        count -= self.junk
        if count <= self.coppers:
            return max(0.0, count)
        rest = self.others + actions
        share = min(1.0, (count - self.coppers) / rest) if rest else 0
        return self.coppers + share * (self.money + worth)

    def lose(self, count: float) -> None:
        """Discards the cheapest cards in hand."""
        before = (
            self.junk + self.terminals + len(self.waiting),
            self.coppers,
            self.others,
            self.money,
        )
        self.give_up(count)
        junk, coppers, others, money = self.thrown
        self.thrown = (
            junk + before[0] - self.junk - self.terminals - len(self.waiting),
            coppers + before[1] - self.coppers,
            others + before[2] - self.others,
            money + before[3] - self.money,
        )
        self.work += 2

    def give_up(self, count: float) -> None:
        if count <= self.junk:
            self.junk -= count
            return
        count, self.junk = count - self.junk, 0.0
        of_action, waiting = self.prices.of_action, self.waiting
        terminals = [card for card in waiting if not of_action[card].actions]
        spare = self.actions + sum([max(0, of_action[card].actions - 1) for card in waiting])
        unseen = min(count, self.terminals, max(0.0, self.terminals + len(terminals) - spare))
        self.terminals, count = self.terminals - unseen, count - unseen
        while count > 0.5 and terminals and len(terminals) > spare + 0.5:
            waiting.remove(terminals.pop())
            count -= 1
        coppers = max(0.0, min(count, self.coppers))
        self.coppers, count = self.coppers - coppers, count - coppers
        if count > 0 and self.others:
            kept = max(0.0, 1 - count / self.others)
            count -= self.others
            self.others, self.money = self.others * kept, self.money * kept
        if count > 0.5:
            del waiting[-round(count) :]

    def draw(self, count: float, live: float) -> None:
        """`live` is the chance that an Action is left for what comes."""
        if self.top:
            known = int(count + 0.5)
            self.hold(self.top[:known])
            count, self.top = count - len(self.top[:known]), self.top[known:]
        while count > 0.01:
            if self.left <= 0 and not self.shuffle():
                break
            money, squared, junk, coppers, others, coins, cards, actions, terminals = self.mix[:9]
            self.work += 2
            self.draws += 1
            # Some of the cards drawn draw more in their turn.
            ends = 1.0 - live * cards if live * cards < 0.75 else 0.25
            seen = count / ends if count / ends < self.left else self.left
            count, played = count - seen * ends, seen * live
            self.left -= seen
            self.drawn += seen
            self.junk += seen * junk + (seen - played) * (1.0 - junk - coppers - others)
            self.coppers += seen * coppers
            self.others += seen * others
            self.money += seen * (money - coppers)
            self.coins += played * coins
            self.actions += played * actions
            self.terminals += played * terminals
            self.thrones += played * self.mix.thrones
            self.variance += seen * (squared - money * money) + _SWING * played * (coins + cards)
        if self.prices.counts_cards:
            self.peak = max(self.peak, self.coins + self.coppers + self.money)

    def shuffle(self) -> bool:
        self.mix, self.left = self.prices.mix(self.later), len(self.later)
        if (thrown := sum(self.thrown[:3])) > 0.1:
            self.mix = blend(self.mix, self.left, *self.thrown)
            self.left += thrown
            self.work += 4
        if self.mix.terminals * self.left > self.terminals:
            self.source = self.mix
        self.later, self.thrown = (), _NOTHING_THROWN
        return self.left > 0

    def play_unseen_actions(self) -> None:
        """The Thrones and terminals among the unseen cards, with the Actions that are left."""
        mix = self.source
        extra = self.thrones * self.live() + sum(self.times) / 2
        if extra and (kinds := 1.0 - mix.junk - mix.coppers - mix.others) > 0.01:
            plays = extra * (1 - exp(-self.drawn * kinds)) / kinds
            self.play_unseen(plays, mix.coins + mix.terminal_coins, mix.cards + mix.terminal_cards)
        for _ in range(_ROUNDS):
            share, mix = self.live() * (1.0 - exp(-self.terminals)), self.source
            if share < 0.05 or not mix.terminals:
                return
            self.actions = (
                self.actions - 1.0 if self.actions > 1.0 else 0.0
            )  # it is spent, or else of no use
            self.terminals -= share
            self.play_unseen(share / mix.terminals, mix.terminal_coins, mix.terminal_cards)

    def play_unseen(self, plays: float, coins: float, cards: float) -> None:
        self.coins += plays * coins
        self.variance += _SWING * plays * (coins + cards / 2)
        self.draw(plays * cards, self.live())
