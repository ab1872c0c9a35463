"""Judges a claim about a played turn: Yes, No or neither, and the figure that decides it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from bot.commands.dominion.assume.claims import compared, figure_of
from bot.commands.dominion.questions import claims
from bot.commands.dominion.questions.claims import Check, Claim, Effect, Figure, Scope, Unit
from bot.commands.dominion.questions.turns import ChainClaims, Hand
from bot.commands.dominion.replies import faults, remarks, report, wording
from bot.commands.dominion.replies.wording import amount, so_many
from bot.language import N_, _, ngettext
from bot.reply import Mistake, answered
from solvers.dominion import claims as rules
from solvers.dominion.engine.card import Card, distinct
from solvers.dominion.engine.log import Lack, Why
from solvers.dominion.played import PlayedTurn

_COSTS_AN_ACTION = N_("A card costs an Action unless another card plays it.")
_PLAYS_COUNT = N_("Every play of an Action counts, a Throne's and each repeat too.")
_STAYS = N_("A Duration stays in play, and so does a card that repeated one.")
# For these checks, the solver has the answer and one sentence has the reason.
_BY_ONE_RULE = {
    Check.LAST_USES_ACTION: (rules.last_uses_an_action, _COSTS_AN_ACTION),
    Check.STAYS_OUT: (rules.throne_stays_out, _STAYS),
    Check.TRIGGERS: (rules.is_triggered, _PLAYS_COUNT),
}


@dataclass(frozen=True)
class Verdict:
    is_so: bool | None
    reason: str

    def __add__(self, sentence: str) -> "Verdict":
        return Verdict(self.is_so, f"{self.reason} {sentence}".strip())

    def __str__(self) -> str:
        return answered(self.is_so, self.reason)

    def differs_from(self, other: "Verdict") -> bool:
        """Without a Yes or No, the reason is the answer."""
        return self != other if self.is_so is None else self.is_so != other.is_so


def judge(claim: Claim, turn: PlayedTurn) -> Verdict:
    return _JUDGES[type(claim)](claim, turn)


def together(verdicts: Sequence[Verdict], question: ChainClaims | Hand) -> str:
    """The first line of the reply. It says Yes only if every claim holds."""
    answers = {verdict.is_so for verdict in verdicts}
    reasons = " ".join(dict.fromkeys(verdict.reason for verdict in verdicts))
    return answered(None if question.is_either_or or None in answers else all(answers), reasons)


def _hedged(verdict: Verdict, turn: PlayedTurn, *, draws_help: bool = False) -> Verdict:
    """A No is not certain where a card may do more than was counted."""
    if verdict.is_so:
        return verdict
    if turn.partly_counted:
        return Verdict(None, verdict.reason) + _("But not all of it is counted.")
    if turn.doubts or (draws_help and turn.drew_unseen and verdict.is_so is False):
        return verdict + _("But cards that I can't see could change that.")
    return verdict


def _figure(claim: Figure, turn: PlayedTurn) -> Verdict:
    draws_help = claim.unit is Unit.COINS and (claim.or_more or claim.scope is Scope.HELD)
    verdict = _in_another_sense(claim, turn) or _plain_figure(claim, turn)
    return _hedged(verdict, turn, draws_help=draws_help)


def _in_another_sense(claim: Figure, turn: PlayedTurn) -> Verdict | None:
    """Cards may be gained and not drawn, and Coins may come on top of the Treasures."""
    have = figure_of(claim, turn)
    if claim.is_next_turn:
        return None
    if claim.may_be_gains and not have and turn.gained:
        is_so = compared(len(turn.gained), claim.count, claim.or_more)
        may_buy_more = turn.to_spend and not is_so
        return Verdict(None if may_buy_more else is_so, _you_gain(turn))
    extra = have - rules.printed_on_treasures(turn)
    is_extra = claim.count == extra or (claim.asks_for_any and turn.plays)
    if claim.unit is Unit.COINS and claim.scope is Scope.GAINED and extra != have and is_extra:
        message = _("You get {gain} on top of your Treasures, for {amount} in all.")
        reason = message.format(gain=amount(Unit.COINS, extra), amount=so_many(Unit.COINS, have))
        return Verdict(extra >= (claim.count or 0), reason)
    return None


def _plain_figure(claim: Figure, turn: PlayedTurn) -> Verdict:
    unit, have, is_held = claim.unit, figure_of(claim, turn), claim.scope is Scope.HELD
    is_so, shown, size = compared(have, claim.count, claim.or_more), have, None
    later = 0 if claim.is_next_turn else rules.figure(turn, unit, is_next_turn=True)
    if unit is Unit.COST_REDUCTION:
        return Verdict(is_so, _("Cards cost {less} less.").format(less=have))
    if claim.is_next_turn:
        is_all = is_held and unit is not Unit.CARDS
        message = _("Next turn you have {amount}.") if is_all else _("Next turn adds {amount}.")
    elif unit is Unit.POINTS and not turn.bought and rules.scores_on_purchases(turn):
        return Verdict(None, _("Those VP depend on what you buy. Add it, as in `buy Duchy`."))
    elif unit is Unit.CARDS:
        message = _("You draw {amount}.")
        if is_held:  # the rest of the hand is not known
            is_so, size = None, rules.hand_size(turn)
    elif is_held:
        is_left = unit is Unit.ACTIONS or turn.bought
        message = _("You have {amount} left.") if is_left else _("You have {amount}.")
    elif unit in (Unit.ACTIONS, Unit.BUYS):
        message = _("You get {gain}, which leaves you with {amount}.")
        shown = rules.figure(turn, unit, is_held=True)
        if claim.scope is None and claim.count == shown:  # `do I get 2 Buys` holds for both
            is_so = None if claim.asks_for_any and not have else True
    else:
        message = _("You get {amount}.")
    if later and not (have or is_held):
        is_so = compared(later, claim.count, claim.or_more)
    verdict = Verdict(is_so, message.format(gain=amount(unit, have), amount=so_many(unit, shown)))
    if size is not None:
        verdict += _("From a hand of five, you then hold {count}.").format(count=size)
    if later:
        verdict += _("Next turn adds {amount}.").format(amount=so_many(unit, later))
    return verdict


def _you_gain(turn: PlayedTurn) -> str:
    if not turn.gained:
        return _("Nothing is gained there.")
    return _("You gain {cards}.").format(cards=wording.pile(turn.gained))


def _gains(claim: claims.Gains | claims.Purchase, turn: PlayedTurn) -> Verdict:
    is_so = rules.has_gained(turn, claim.cards) if turn.gained or turn.bought else None
    return _hedged(Verdict(is_so, _you_gain(turn)), turn)


def _purchase(claim: claims.Purchase, turn: PlayedTurn) -> Verdict:
    if claim.may_be_gains and turn.gained and (not turn.to_spend or _gains(claim, turn).is_so):
        return _gains(claim, turn)
    after = turn.if_buying(claim.cards)
    short = after.shortfall
    if short and short.lack is Lack.FORBIDDEN:
        return _hedged(Verdict(False, faults.shortfall(short)), turn, draws_help=True)
    reason = _("The price of {cards} is {price}, and you have {purse}.").format(
        cards=wording.card_list(claim.cards),
        price=wording.price(rules.price_of_all(turn, claim.cards)),
        purse=report.purse_of(turn),
    )
    verdict = Verdict(not short, reason)
    if short and short.lack not in (Lack.COINS, Lack.BUYS):
        verdict += faults.shortfall(short)
    if ruling := after.ruling(Why.COPPERS_STAY):
        verdict += remarks.ruling(ruling)
    if not short and (points := after.tokens.points - turn.tokens.points):
        verdict += _("Buying that gives {count} VP.").format(count=points)
    return _hedged(verdict, turn, draws_help=True)


def _most_copies(claim: claims.MostCopies, turn: PlayedTurn) -> Verdict:
    reason = _("You can buy {count} of {card}: it costs {price}, and you have {purse}.").format(
        count=rules.most_copies(turn, claim.card),
        card=claim.card.name,
        price=wording.price(turn.price(claim.card)),
        purse=report.purse_of(turn),
    )
    return Verdict(None, reason)


def _it_costs(card: Card, turn: PlayedTurn) -> str:
    return _("{card} costs {price}.").format(card=card.name, price=wording.price(turn.price(card)))


def _price(claim: claims.Price, turn: PlayedTurn) -> Verdict:
    card, cost = claim.card, turn.price(claim.card)
    if not card.has_cost:
        raise Mistake(_("{card} has no cost.").format(card=card.name))
    if claim.is_cut:
        is_so = compared(card.cost.coins - cost.coins, claim.coins or 1, or_more=not claim.coins)
    else:  # a card that costs a Potion or Debt is never free
        is_so = not any(cost) if claim.coins == 0 else compared(cost.coins, claim.coins)
    reason = _it_costs(card, turn)
    if card.is_landscape:
        reason += " " + _("What makes cards cheaper leaves Events and Projects as they are.")
    return _hedged(Verdict(None, reason), turn) if turn.partly_counted else Verdict(is_so, reason)


def _others(claim: claims.Others, turn: PlayedTurn) -> Verdict:
    if (count := rules.to_the_others(turn, claim.unit)) is None:
        return Verdict(None, _("That depends on the others, and I only describe their side."))
    messages = {
        Effect.DISCARD: _("The others discard down to {count} cards, and a repeat takes no more."),
        Effect.CURSES: ngettext(
            "Each opponent gains {count} Curse.", "Each opponent gains {count} Curses.", count
        ),
        Effect.CARDS: ngettext(
            "Each opponent draws {count} card.", "Each opponent draws {count} cards.", count
        ),
    }
    reason = messages[claim.unit].format(count=count)
    return Verdict(compared(count, claim.count, claim.or_more), reason)


def _repeats(claim: claims.Repeats, turn: PlayedTurn) -> Verdict:
    about, plays = claim.about, rules.plays_of_each(turn)
    if ruling := rules.limit_on_repeats(turn, about):
        return Verdict(False if rules.is_ruled_out(ruling, about) else None, remarks.ruling(ruling))
    if about is Unit.COST_REDUCTION:
        return Verdict(True, _plain_figure(Figure(about), turn).reason)
    if not plays or turn.partly_counted:
        return Verdict(None, _("I can't tell that from these cards."))
    ((card, count),) = plays.most_common(1)
    if count == 1:
        return Verdict(None, _("No card is played more than once here."))
    is_so, played = claim.times in (None, count), _it_is_played(card, count)
    if rules.adds_nothing_again(card) and about in (None, Effect.DISCARD, Effect.ATTACK):
        is_ruled_out = about and rules.only_shrinks_hands(card)
        return Verdict(False if is_ruled_out else None, played) + remarks.effects(turn)
    if isinstance(about, Unit):
        figure = _plain_figure(Figure(about), turn)
        return Verdict(is_so if rules.gives_any(turn, about) else None, played) + figure.reason
    return Verdict(is_so, played)


def _it_is_played(card: Card, count: int) -> str:
    reason = ngettext("{card} is played {count} time.", "{card} is played {count} times.", count)
    return reason.format(card=card.name, count=count)


def _times_played(claim: claims.TimesPlayed, turn: PlayedTurn) -> Verdict:
    if not (plays := rules.plays_of_each(turn)):
        return Verdict(None, _("Each play of a Throne takes a card of its own. Name them."))
    is_so = None if claim.count is None else set(plays.values()) == {claim.count}
    return Verdict(is_so, " ".join(_it_is_played(card, count) for card, count in plays.items()))


def _actions_used(claim: claims.ActionsUsed, turn: PlayedTurn) -> Verdict:
    used = rules.actions_used(turn)
    reason = ngettext("That uses {count} Action.", "That uses {count} Actions.", used)
    return Verdict(compared(used, claim.count), reason.format(count=used)) + _(_COSTS_AN_ACTION)


def _most_picked(claim: claims.MostPicked, turn: PlayedTurn) -> Verdict:
    count = rules.most_from_hand(rules.every_play(turn), claim.verb)
    reason = ngettext("Up to {count} card.", "Up to {count} cards.", count).format(count=count)
    return Verdict(None, _("As many as you hold.") if count > rules.MOST_PICKED else reason)


def _check(check: Check, turn: PlayedTurn) -> Verdict:
    if check is Check.STAYS_OUT and (ruling := turn.ruling(Why.STAYS_IN_PLAY)):
        return Verdict(True, remarks.ruling(ruling))
    if check in _BY_ONE_RULE:
        is_so, rule = _BY_ONE_RULE[check]
        return Verdict(is_so(turn), _(rule))
    if ruling := turn.ruling(Why.AFTER_BUYING):
        return Verdict(False, remarks.ruling(ruling))
    if turn.unplayed:
        reason = _(
            "There is no Action left for {card}. That takes +Actions first, as from a Village."
        )
        if turn.has_an_action:
            reason = _("{card} can't be played there.")
        return Verdict(False, reason.format(card=turn.unplayed[0].name))
    if check is Check.ANOTHER_ACTION:
        left = _("You have {amount} left.").format(amount=so_many(Unit.ACTIONS, turn.actions_left))
        return _hedged(Verdict(turn.has_an_action, left), turn)
    return _is_usable(turn) if check is Check.GAIN_USABLE else _is_allowed(check, turn)


def _is_allowed(check: Check, turn: PlayedTurn) -> Verdict:
    if ruling := turn.ruling(Why.ONLY_ACTIONS):
        return Verdict(False, remarks.ruling(ruling))
    if turn.shortfall:
        return Verdict(False, faults.shortfall(turn.shortfall))
    if check is Check.PLAYABLE and not turn.bought:
        return Verdict(True, _("That can all be played."))
    cheaper = distinct(turn.gained) if turn.total.cost_reduction else ()
    prices = [_it_costs(card, turn) for card in cheaper if not card.limit]
    return Verdict(True, _("That is allowed.")) + " ".join(prices)


def _is_usable(turn: PlayedTurn) -> Verdict:
    if not turn.gained:
        return Verdict(None, _you_gain(turn))
    if (gain := turn.gained[-1]) in turn.put_away:
        return Verdict(False, _("What you gain there does not go to your hand."))
    if gain.is_action and gain in turn.hand_left and not turn.has_an_action:
        return Verdict(False, _("There is no Action left for {card}.").format(card=gain.name))
    is_so = gain.is_a("Action", "Treasure") or None
    return Verdict(is_so, _("What you gain there goes to your hand."))


_JUDGES: dict[type, Callable[[Any, PlayedTurn], Verdict]] = {
    Figure: _figure,
    claims.Gains: _gains,
    claims.Purchase: _purchase,
    claims.MostCopies: _most_copies,
    claims.Price: _price,
    claims.Others: _others,
    claims.Repeats: _repeats,
    claims.TimesPlayed: _times_played,
    claims.ActionsUsed: _actions_used,
    claims.MostPicked: _most_picked,
    Check: _check,
}
