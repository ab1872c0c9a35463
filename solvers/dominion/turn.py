"""The one resolver: plays cards in the order given, as letters or by name."""

from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from solvers.dominion.card import Card, Sums
from solvers.dominion.rules import LATER_EFFECT_ONCE, THRONES
from solvers.dominion.tally import History, tally

LETTER_CARDS = {
    **{letter: Card(letter) for letter in ascii_uppercase},
    "2": Card("2", throne=THRONES["Throne Room"]),
    "3": Card("3", throne=THRONES["King's Court"]),
}


class Play(NamedTuple):
    card: Card
    depth: int  # how many Thrones stand above it
    repeat: int  # 0 the first time that this copy is played, then 1 and 2


class Refusal(NamedTuple):
    """A Throne met a card that it may not play, which ends the turn."""

    throne: Card
    card: Card


@dataclass(frozen=True)
class Turn:
    plays: tuple[Play, ...]
    sums: Sums  # as gained, without the turn's own Action and Buy
    actions_left: int
    unplayed: tuple[Card, ...]
    refusal: Refusal | None

    @property
    def letters(self) -> str:
        """For letter notation: the plain actions as they resolve."""
        return "".join([play.card.name for play in self.plays if not play.card.throne])

    @property
    def partly_counted(self) -> tuple[Card, ...]:
        return tuple(dict.fromkeys(play.card for play in self.plays if play.card.does_more))

    @property
    def durations(self) -> dict[Card, int]:
        """How often each Duration's later effect will come."""
        played = Counter(play.card for play in self.plays if "Duration" in play.card.types)
        return {c: 1 if c.name in LATER_EFFECT_ONCE else times for c, times in played.items()}


def play_turn(order: Sequence[Card], actions: int = 1) -> Turn:
    """Plays Action cards from left to right, until they or the Actions run out."""
    if not all(card.is_action for card in order):
        raise ValueError("only Action cards can be played in the Action phase")
    hand = deque(order)
    plays: list[Play] = []
    waiting: list[Play] = []  # a stack, since a play resolves fully before the next
    gained, history, refusal = [Sums()], History(), None
    while waiting or (hand and actions and not refusal):
        if waiting:
            play = waiting.pop()
        else:
            play, actions = Play(hand.popleft(), 0, 0), actions - 1
        plays.append(play)
        gains, history = tally(play.card, history)
        gained.append(gains)
        actions += gains.actions
        if (throne := play.card.throne) and hand and not refusal:
            if throne.never in hand[0].types:
                refusal = Refusal(play.card, hand[0])
            else:
                target, depth = hand.popleft(), play.depth + 1
                waiting += [Play(target, depth, n) for n in reversed(range(throne.times))]
    sums = Sums(*map(sum, zip(*gained, strict=True)))
    return Turn(tuple(plays), sums, actions, tuple(hand), refusal)


def play_letters(chain: str) -> Turn:
    """Plays `A` to `Z`, `2` and `3`, with an Action for every card."""
    return play_turn([LETTER_CARDS[letter] for letter in chain], actions=len(chain))
