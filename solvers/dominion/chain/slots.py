"""What a card asks its player, found by trying it, so that a reader needs no list of cards."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple

from solvers.dominion.chain.choices import StatedTurn
from solvers.dominion.chain.items import ChainItem, Choice, Misplay
from solvers.dominion.engine.active import Active
from solvers.dominion.engine.branching import OutOfSteps, Position, StepBudget, proceed
from solvers.dominion.engine.card import UNKNOWN, Card, Cards, Cost, Filter, Sums, Tag
from solvers.dominion.engine.choosing import Gain, Pick
from solvers.dominion.engine.keys import Unkeyed
from solvers.dominion.engine.state import BUY_PHASE
from solvers.dominion.sets import cards

_SAMPLES = "Silver", "Smithy", "Estate", "Copper", "Province", "Gold", "Militia"
_STEPS = 4_000
_RICH = 100


class Role(Enum):
    PLAYED = auto()
    BOUGHT = auto()
    ACTIVE = auto()


class Slot(NamedTuple):
    """A place for cards in a card's choices."""

    verb: str
    most: int
    source: str


class _Trial(StatedTurn):
    """One card alone, with an unknown hand and no limit to the cost of a gain."""

    holds_more = True
    choices_may_wait: Unkeyed[bool] = False

    def awaited(self) -> list[Card]:
        return []

    def decide_play(self, fits: Filter) -> Card | None:
        if self.task.card.is_landscape:  # after a card, the next is a play of its own
            self.take_named(fits, "play")
        return None

    def decide_treasure(self) -> Card | None:
        self.hand = ()
        return None

    def gain_costing(self, cost: Cost | int | None, *kind: Any, **how: Any) -> Card | None:
        how.update(exactly=False, less=False)
        return super().gain_costing(None, *kind, **how)

    def requires(self, condition: object) -> bool:
        return True

    def finish(self) -> None:
        self.check_choices(is_last=not self.choices_may_wait)
        super().finish()


class _Survey(_Trial):
    """Takes every offer, and notes each pick and gain."""

    found: tuple[Slot, ...] = ()

    def decide_pick(self, pick: Pick) -> Cards:
        if pick.verb == "keep":
            return self.revealed[:1]
        self.found += (Slot(pick.verb, max(pick.sizes[0], pick.sizes[-1]), pick.source),)
        fitting = [card for card in map(self.cards.__getitem__, _SAMPLES) if pick.fits(card)]
        is_played = pick.verb in ("play", "replay")
        return () if is_played else tuple(fitting[:1]) * min(self.found[-1].most, 3)

    def decide_offer(self, verb: str, reward: Sums, usual: bool | None) -> bool:
        return self.fork("offer", (False, True))

    def decide_gain(self, gain: Gain) -> Card | None:
        self.found += (Slot("gain", 1, "supply"),)
        return None


def _start(kind: type[_Trial], item: ChainItem, times: int, role: Role) -> _Trial:
    card, choices = item.card, tuple(item.choices[0]) if item.choices else ()
    active = [Active(card, choices=choices)] if role is Role.ACTIVE else []
    turn = kind(cards(), (), active, choices_may_wait=role is Role.ACTIVE)
    if role is Role.PLAYED:
        turn.intent = item
        turn.play(card, times, source=None)
    elif role is Role.BOUGHT:
        turn.phase, turn.coins, turn.potions = BUY_PHASE, _RICH, 1
        turn.buy(card, item)
    return turn


def _endings(turn: _Trial) -> list[Any]:
    """The ends of the ways to play the turn out, as far as a small budget goes."""
    budget = StepBudget(_STEPS)
    endings: list[Any] = []
    with suppress(OutOfSteps, Misplay):
        positions: list[Position] = [proceed(turn, budget)]
        while positions:
            position = positions.pop()
            if not position.topic:
                endings.append(position.turn)
            for answer in reversed(list(position.answers())):
                with suppress(Misplay):
                    positions.append(position.after(answer, budget))
    return endings


def _usual_role(card: Card, role: Role) -> Role:
    if role is Role.PLAYED and card.is_a("Event", "Project"):
        return Role.BOUGHT
    return role


@lru_cache(maxsize=2048)
def slots(card: Card, role: Role = Role.PLAYED) -> tuple[Slot, ...]:
    """In the order in which it asks. Those of different options follow one another."""
    role = _usual_role(card, role)
    if card.rule.needs_card and role is not Role.BOUGHT:
        return ()
    found: list[Slot] = []
    for end in _endings(_start(_Survey, ChainItem(card), 1, role)):
        found += (Counter(end.found) - Counter(found)).elements()
    return tuple(found)


def fixed_gains(played: Cards) -> set[Card]:
    """What they can gain without the player naming it, as Bandit does a Gold."""
    starts = (_start(_Survey, ChainItem(card), 1, Role.PLAYED) for card in set(played))
    return {gain for start in starts for end in _endings(start) for gain in end.gained}


def can_take(
    card: Card, choices: Sequence[Choice], times: int = 1, role: Role = Role.PLAYED
) -> bool:
    """Whether that many plays of the card have a use for all these choices, at some cost."""
    if role is Role.ACTIVE and (card.rule.needs_card or card.has(Tag.HOLDS_CARDS)):
        return not Active(card, choices=tuple(choices)).held and not card.rule.needs_card
    item = ChainItem(card, (tuple(choices),))
    return bool(_endings(_start(_Trial, item, times, _usual_role(card, role))))


def named_from_hand(bought: ChainItem) -> Cards:
    """The cards among a buy's choices that it takes from the hand."""
    named = [c.card for play in bought.choices for c in play if c.card and c.word != "gain"]
    if not named or bought.card is UNKNOWN:
        return ()
    room = sum(slot.most for slot in slots(bought.card, Role.BOUGHT) if slot.source == "hand")
    return tuple(named[:room])
