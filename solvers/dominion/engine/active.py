"""What is already at work when a turn starts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from solvers.dominion.engine.card import NOTHING, Card, Cards, Tag
from solvers.dominion.engine.log import Why
from solvers.dominion.engine.state import Task, TurnState

if TYPE_CHECKING:
    from solvers.dominion.engine.turn import Turn

ACTION_PLAYED = "an Action was played"  # a mark, for Citadel


class Active(NamedTuple):
    """A landscape, a Duration from the turn before, or a card that is in play already."""

    card: Card
    on: Card | None = None  # the pile of a token or Trait, or the card that it holds or plays
    throne: Card | None = None  # which repeated the Duration
    choices: tuple[Any, ...] = ()  # for the decider
    is_opponents: bool = False  # an Attack that still bears on this turn

    @property
    def decisions(self) -> tuple[Any, ...]:
        """The choices, less those that only name a card that it holds."""
        holds = self.card.has(Tag.HOLDS_CARDS)
        return tuple(c for c in self.choices if not (holds and c.card and c.word in ("", "aside")))

    @property
    def held(self) -> Cards:
        named = [choice.card for choice in self.choices if choice not in self.decisions]
        return tuple(card for card in (self.on, *named) if card)


def start_with(turn: "Turn", active: Sequence[Active]) -> None:
    """Bonuses come before the steps, so that those see the cards drawn, but for a Siren's."""
    ours = [each for each in active if not each.is_opponents]
    is_protected = any(e.card.has(Tag.STOPS_ATTACKS) and e.card.is_a("Duration") for e in ours)
    for each in active:
        turn.task = Task(_recall, each.card, each.on, depth=-1)
        if not each.is_opponents:
            _activate(turn, each)
        elif not is_protected:
            (each.card.rule.attack or TurnState.uncounted)(turn)
    tasks: list[Task] = []
    for each in sorted(ours, key=lambda each: not each.card.draws_to):
        turn.task = Task(_recall, each.card, each.held, depth=-1, intent=each)
        for repeat in range(_times_followed(turn, each)):
            task = turn.task._replace(repeat=repeat)
            tasks += [task] if each.decisions else []
            if later := each.card.rule.later:
                turn.plus(*later.bonus[:4])
                turn.cost_reduction += later.bonus.cost_reduction
                tasks += [task._replace(step=step) for step in later.steps]
    turn.todo = (*reversed(tasks), *turn.todo)


def _times_followed(turn: "Turn", active: Active) -> int:
    card, throne = active.card, active.throne and active.throne.throne
    if card.has(Tag.LATER_ONCE):
        return 1
    return (throne.times if throne else 1) * (2 if card.pile in turn.reckless_piles else 1)


def _activate(turn: "Turn", active: Active) -> None:
    card, times = active.card, _times_followed(turn, active)
    in_play = (card, active.throne) if active.throne else (card,)
    if card.is_landscape:
        if card.does_more:
            turn.uncounted()
        if card.is_a("Project", "Artifact"):
            turn.marks |= {card.name}
        turn.ways += (card,) * card.is_a("Way")
    elif card.is_a("Reserve"):
        turn.tavern += (card,)
    else:
        turn.in_play += in_play
        if card.is_a("Duration"):
            turn.carried_over += len(in_play)
        else:
            _played_earlier(turn, card, times)
    if card.rule.lasting:
        for _ in range(times):
            card.rule.lasting(turn)


def _played_earlier(turn: "Turn", card: Card, times: int) -> None:
    if card.bonus._replace(cost_reduction=0) != NOTHING:
        turn.ruling(Why.ALREADY_IN_PLAY)
    turn.cost_reduction += card.bonus.cost_reduction * times
    turn.marks |= {card.name}  # for "the first time that you play a Crossroads" and the like
    if card.is_action:
        turn.marks |= {ACTION_PLAYED}
        turn.action_plays = min(turn.plays_that_count, turn.action_plays + times + (times > 1))


def _recall(turn: "Turn") -> None:
    turn.recall_choices()
