"""Fills in a turn so that it serves the question about it.

Players leave out what does not interest them, such as the Village before two Bridges.
"""

from collections.abc import Sequence
from functools import partial

from bot.commands.dominion.assume.turns import Trial, paid_for, with_actions
from bot.commands.dominion.questions import claims
from bot.commands.dominion.questions.claims import Check, Claim, Figure, Scope, Unit
from bot.commands.dominion.questions.turns import Chain
from solvers.dominion import claims as rules
from solvers.dominion import variations
from solvers.dominion.played import PlayedTurn

_ASSUME_ACTIONS = Check.CHOICE_ALLOWED, Check.STAYS_OUT


def for_claims(trial: Trial, asked: Sequence[Claim]) -> Trial:
    chain = trial.chain
    if not any(isinstance(claim, Figure) and claim.unit is Unit.COINS for claim in asked):
        trial = paid_for(trial)
    if chain.start.actions is None and any(_assumes_actions(c, trial.chain) for c in asked):
        trial = with_actions(trial)
    return trial.changed(items=_with_choices(trial, asked[0]))


def is_a_total(claim: Claim) -> bool:
    """Whether it grows with each card that there is an Action for."""
    if isinstance(claim, Figure):
        return claim.unit is not Unit.ACTIONS
    return isinstance(claim, claims.Purchase | claims.MostCopies | claims.Others)


def figure_of(claim: Figure, turn: PlayedTurn) -> int:
    is_held = claim.scope is Scope.HELD
    return rules.figure(turn, claim.unit, is_held=is_held, is_next_turn=claim.is_next_turn)


def compared(have: int, count: int | None, or_more: bool = False) -> bool | None:
    """None where the number is asked for, and not claimed."""
    if count is None:
        return None
    return have >= count if or_more else have == count


def _assumes_actions(claim: Claim, chain: Chain) -> bool:
    """What cards can do always assumes them, and a total does if the cards were played."""
    if is_a_total(claim):
        return bool(_as_gains(claim, chain)) or (chain.was_played and not chain.hand)
    return claim in _ASSUME_ACTIONS or not isinstance(claim, Figure | Check)


def _as_gains(claim: Claim, chain: Chain) -> rules.Chain | None:
    """`can I get a Duchy with Workshop` is no question about Coins."""
    has_money = chain.start.coins or any(item.card.is_treasure for item in chain.items)
    if isinstance(claim, claims.Gains):
        return variations.as_gains(chain.items, claim.cards)
    if isinstance(claim, claims.Purchase) and claim.may_be_gains and not has_money:
        return variations.as_gains(chain.items, claim.cards)
    return None


def _with_choices(trial: Trial, claim: Claim) -> rules.Chain:
    """What was left open is chosen so as to make the claim true."""
    chain, items = trial.chain, trial.chain.items
    match claim:
        case Check.CHOICE_ALLOWED:
            return variations.with_target(variations.as_one_trade(items), trial.play)
        case Check.ANOTHER_ACTION:
            return _with_choices(trial, Figure(Unit.ACTIONS, 1, Scope.HELD, or_more=True))
        case claims.Purchase(wanted) | claims.Gains(wanted) if gaining := _as_gains(claim, chain):
            if not ((turn := trial.tried()) and rules.has_gained(turn, wanted)):
                return variations.with_target(gaining, trial.play)
        case Figure(unit, count):
            value = partial(figure_of, claim)
            knows_hand = chain.hand or chain.held or any(item.card.is_treasure for item in items)
            if not compared(value(trial.play()), count, claim.or_more):
                return variations.at_best(items, trial.play, unit, value, vouch=not knows_hand)
    return items
