"""Fills in what a turn starts with, by playing it until nothing is short."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from bot.commands.dominion.questions.turns import Chain, Start
from solvers.dominion import claims as rules
from solvers.dominion import variations
from solvers.dominion.chain.items import Fault, Misplay
from solvers.dominion.chain.play import play_chain
from solvers.dominion.engine.card import UNKNOWN
from solvers.dominion.engine.log import Lack
from solvers.dominion.played import PlayedTurn
from solvers.dominion.reference.supply import is_basic

_MOST_PAID_FOR = 12  # each shortfall takes another play


def position(start: Start, steps: int | None) -> dict[str, Any]:
    """What the solver takes, whether it plays a chain or a hand."""
    left = rules.left_by(start.active)
    return {
        "actions": 1 if start.actions is None else start.actions,
        "deck": start.deck,
        "active": start.active,
        "coins": left.coins if start.coins is None else start.coins,
        "buys": left.buys if start.buys is None else start.buys - 1,
        "coffers": start.coffers or 0,
        "villagers": start.villagers or 0,
        "debt": start.debt or 0,
        "empty_piles": start.empty_piles or 0,
        **({"steps": steps} if steps else {}),
    }


@dataclass(frozen=True)
class Trial:
    """A chain with what has been assumed so far, beside the start as it was typed."""

    chain: Chain
    typed: Start
    steps: int | None  # None is the solver's own limit

    def play(self, items: rules.Chain | None = None) -> PlayedTurn:
        """Plays the chain, or these items in its place. Raises `Misplay`."""
        chain = self.chain if items is None else replace(self.chain, items=items)
        hand = chain.hand or None
        if chain.other_cards is not None and not hand:
            hand = (*chain.played, *chain.held, *[UNKNOWN] * chain.other_cards) or None
        setting = position(chain.start, self.steps)
        turn = play_chain(chain.items, hand=hand, held=chain.held, **setting)
        if self.steps and not turn.proven:
            raise Misplay(Fault.TOO_LONG, UNKNOWN)
        return turn

    def tried(self) -> PlayedTurn | None:
        return variations.tried(self.play, self.chain.items)

    def changed(self, **fields: Any) -> "Trial":
        return replace(self, chain=replace(self.chain, **fields))

    def starting_with(self, **amounts: Any) -> "Trial":
        return self.changed(start=replace(self.chain.start, **amounts))


def with_actions(trial: Trial) -> Trial:
    """With enough Actions to play every card."""
    items = trial.chain.items
    while (actions := trial.chain.start.actions or 1) <= len(items):
        turn = trial.tried() or trial.play(tuple(item._replace(choices=()) for item in items))
        if not turn.unplayed or turn.actions_left or turn.refusal:
            break
        trial = trial.starting_with(actions=actions + (len(turn.unplayed) + 1) // 2)
    return trial


def paid_for(trial: Trial) -> Trial:
    """Whoever asks what a buy sets off, and names no money, is taken to have enough."""
    chain = trial.chain
    played = takewhile(lambda item: not item.is_buy, chain.items)
    has_treasure = any(is_basic(item.card) and item.card.bonus.coins for item in played)
    has_money = has_treasure or chain.hand or chain.start.coins is not None
    if has_money or not chain.asks_what_follows or len(chain.items) > _MOST_PAID_FOR:
        return trial
    while (short := trial.play().shortfall) and short.lack in (Lack.COINS, Lack.BUYS):
        had = position(trial.chain.start, None)
        if short.lack is Lack.COINS:
            trial = trial.starting_with(coins=had["coins"] + short.amount)
        else:
            trial = trial.starting_with(buys=had["buys"] + 2)  # one more, and the turn's own
    return trial
