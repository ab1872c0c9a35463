"""Answers /hand."""

from functools import partial

from bot.commands.dominion.assume.turns import position
from bot.commands.dominion.questions.claims import Figure
from bot.commands.dominion.questions.turns import Hand
from bot.commands.dominion.replies import report, wording
from bot.commands.dominion.replies.turns import quickly
from bot.commands.dominion.replies.verdicts import judge, together
from bot.language import N_, _
from bot.reply import Mistake, Reply
from solvers.dominion import hand as search
from solvers.dominion.chain.items import Fault, Misplay
from solvers.dominion.engine.card import UNKNOWN, without
from solvers.dominion.search.ranking import Goal

_MOST_BEFORE_AN_ATTACK = 7
_CAPTIONS = {
    Goal.COINS: N_("**{cards}**: the order for the most Coins"),
    Goal.CARDS: N_("**{cards}**: the order for the most Cards"),
    Goal.BUYS: N_("**{cards}**: the order for the most Buys"),
}


def _reply(hand: Hand, steps: int | None) -> Reply:
    if (playable := sum(card.is_action for card in hand.cards)) > search.MOST_ACTION_CARDS:
        message = _("That is {count} Action cards. I can order up to {limit}.")
        raise Mistake(message.format(count=playable, limit=search.MOST_ACTION_CARDS))
    if hand.keeps and len(hand.cards) > _MOST_BEFORE_AN_ATTACK:
        message = _("I can pick what to keep from up to {limit} cards.")
        raise Mistake(message.format(limit=_MOST_BEFORE_AN_ATTACK))
    asked = [claim.unit.value for claim in hand.claims if isinstance(claim, Figure)]
    goal, cards = (
        hand.goal or next((goal for goal in Goal if goal in asked), Goal.COINS),
        hand.cards,
    )
    if hand.keeps:
        cards = search.best_to_keep(cards, hand.keeps, goal, **position(hand.start, None))
    plan = search.plan_hand(cards, goal, **position(hand.start, steps))
    turn = plan.best
    if steps and not (turn.proven and plan.actions_settled):
        raise Misplay(Fault.TOO_LONG, UNKNOWN)
    captions = [together([judge(c, turn) for c in hand.claims], hand)] if hand.claims else []
    if discarded := without(hand.cards, cards):
        captions.append(_("Discard **{cards}**.").format(cards=wording.pile(discarded)))
    caption = _(_CAPTIONS[goal]).format(cards=wording.caption_list([card.name for card in cards]))
    captions.append(", ".join([caption, *report.settings(hand.start)]))
    lines, notes = [*report.lines(turn), *report.opponent(hand.start)], report.notes(turn)
    if turn.drew_unseen:
        notes.insert(0, _("Unknown draws are not played. Give them with `deck`."))
    if turn.proven and not plan.actions_settled:
        notes.append(_("An order that ties on everything else may leave more Actions."))
    if not turn.proven:
        lines.append(_("This is the best that I found in the time. It is not proven."))
    elif playable > 1 and not hand.keeps and plan.is_comparable:
        lines.append(_comparison(plan, goal))
    return Reply("\n".join(captions), report.block(turn), lines, notes)


answer_hand = partial(quickly, _reply, search.QUICK_STEPS)


def _comparison(plan: search.HandPlan, goal: Goal) -> str:
    field, count = plan.margin(goal)
    if plan.best.plays == plan.as_typed.plays:
        return _("No order beats the one that you typed.")
    if count <= 0:
        return _("The order typed gives as much.")
    if field == "cost_reduction":
        return _("The order typed ties on the goal, but this one lowers costs further.")
    margin = wording.amount(field, count)
    if field == goal:
        return _("This beats the order typed by {margin}.").format(margin=margin)
    return _("The order typed ties on the goal, but this one adds {margin}.").format(margin=margin)
