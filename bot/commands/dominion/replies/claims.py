"""Answers a question about a chain: the verdict first, and then the turn that it rests on.

Where something that was assumed, or left out, could turn the answer, the first line says "But".
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.commands.dominion.assume.claims import compared, for_claims, is_a_total
from bot.commands.dominion.assume.turns import Trial, with_actions
from bot.commands.dominion.questions import claims
from bot.commands.dominion.questions.claims import Check, Claim, Effect, Figure, Purchase
from bot.commands.dominion.questions.turns import ChainClaims
from bot.commands.dominion.replies import faults, remarks, turns, wording
from bot.commands.dominion.replies.verdicts import Verdict, judge, together
from bot.language import _, ngettext
from bot.reply import Reply
from solvers.dominion import claims as rules
from solvers.dominion import variations
from solvers.dominion.chain.items import Fault, Misplay
from solvers.dominion.chain.play import QUICK_STEPS
from solvers.dominion.engine.log import Lack
from solvers.dominion.played import PlayedTurn

_ASK_IF_LEGAL = Check.PLAYABLE, Check.CHOICE_ALLOWED


def _reply(question: ChainClaims, steps: int | None) -> Reply:
    if question.alternatives:
        return _for_each_alternative(question, steps)
    chain, asked = question.chain, question.claims
    if isinstance(asked[0], claims.Repeats) and len(chain.items) == 1:
        chain = replace(chain, items=chain.items * 2)  # `do Bridges stack` means two
    typed = Trial(chain, chain.start, steps)
    try:
        trial = for_claims(typed, asked)
        turn = trial.play()
        verdicts = [_verdict(claim, trial, turn) for claim in asked]
    except Misplay as misplay:
        is_legality = asked[0] in _ASK_IF_LEGAL or isinstance(asked[0], Purchase | claims.Gains)
        if misplay.fault is Fault.TOO_LONG or not is_legality:
            raise
        return Reply(together([Verdict(False, _why_not(misplay, chain.items))], question))
    if isinstance(asked[0], Figure) and trial.chain.items != chain.items and (was := typed.tried()):
        vouched = {card: about for card, about in was.doubts.items() if card not in turn.doubts}
        if hints := " ".join(remarks.hints(vouched)):
            verdicts[-1] += _("But that depends on this. {hints}").format(hints=hints)
    reply = turns.reply_for(trial, turn)
    return replace(reply, caption=f"{together(verdicts, question)}\n{reply.caption}".strip())


answer_claims = partial(turns.quickly, _reply, 4 * QUICK_STEPS)


def _for_each_alternative(question: ChainClaims, steps: int | None) -> Reply:
    lines = []
    for card, items in variations.with_each_as_last(question.chain.items, question.alternatives):
        alone = replace(question, chain=replace(question.chain, items=items), alternatives=())
        lines.append(f"{card.name}: {_reply(alone, steps).caption.splitlines()[0]}")
    return Reply("\n".join(lines))


def _why_not(misplay: Misplay, items: rules.Chain) -> str:
    name, choice = misplay.card.name, misplay.choice
    if most := rules.limit_exceeded(misplay, items):
        reason = ngettext(
            "{card} takes up to {count} card.", "{card} takes up to {count} cards.", most
        )
        return reason.format(card=name, count=most)
    if choice and choice.card and choice.word and misplay.fault is Fault.NO_SUCH_CHOICE:
        return _("{card} can't {choice} there.").format(card=name, choice=wording.wish(choice))
    return faults.misplay(misplay).message


def _verdict(claim: Claim, trial: Trial, turn: PlayedTurn) -> Verdict:
    """`judge` needs only the turn. What depends on how it was typed is settled here."""
    chain = trial.chain
    if turn.refusal:
        return Verdict(False, faults.refusal(*turn.refusal))
    if turn.shortfall and claim not in _ASK_IF_LEGAL:
        return Verdict(None, faults.shortfall(turn.shortfall))
    match claim:
        case Check.PLAYABLE if turns.is_reordered(chain, turn):
            return Verdict(False, _("Actions come before Treasures."))
        case Check.PLAYABLE if dead := rules.unplayable(chain.items, turn):
            return Verdict(False, _("{card} can't be played there.").format(card=dead.name))
        case claims.Others(Effect.CURSES, count) if chain.has_no_curses:
            return Verdict(compared(0, count), _("Nobody gains a Curse from an empty pile."))
        case Figure() if claim.of:
            return _share(claim, trial, turn)
    verdict = judge(claim, turn)
    for message, other in _other_readings(trial, turn) if is_a_total(claim) else ():
        if (played := other.tried()) and (second := judge(claim, played)).differs_from(verdict):
            return verdict + message.format(answer=second)
    if isinstance(claim, Purchase) and not (verdict.is_so or turn.gained):
        return _with_what_is_lacking(verdict, claim, trial, turn)
    return verdict


def _other_readings(trial: Trial, turn: PlayedTurn) -> Iterator[tuple[str, Trial]]:
    typed = trial.typed
    if trial.chain.start.actions != typed.actions and not turn.gained:
        yield _("But with no +Actions before them: {answer}"), trial.starting_with(actions=None)
    if turn.unplayed and not turn.actions_left:
        yield _("But with the Actions to play them all: {answer}"), with_actions(trial)
    if typed.coins and turn.total.coins:
        poorer = trial.starting_with(coins=max(0, typed.coins - turn.total.coins))
        yield _("But if your Coins already count these cards: {answer}"), poorer


def _with_what_is_lacking(no: Verdict, claim: Purchase, trial: Trial, turn: PlayedTurn) -> Verdict:
    """The player may have named only the money, or only the Actions."""
    short, start = turn.if_buying(claim.cards).shortfall, trial.chain.start
    if short and short.lack is Lack.BUYS and start.buys is None and not turn.plays:
        with_buys = trial.starting_with(buys=len(claim.cards)).play()
        if judge(claim, with_buys).is_so:
            return no + _("But with a Buy for each, you can.")
    has_money = start.coins is not None or turn.later_plays or trial.chain.hand
    if short and short.lack is Lack.COINS and not has_money:
        return Verdict(None, faults.shortfall(short)) + _("That is before any Treasures.")
    return no


def _share(claim: Figure, trial: Trial, turn: PlayedTurn) -> Verdict:
    """What one card adds to the turn."""
    card, unit, items = claim.of, claim.unit, trial.chain.items
    assert card
    if (
        card in turn.doubts
        or turn.unplayed
        or turn.gained
        or claim.is_next_turn
        or trial.chain.hand
    ):
        whole = judge(claim, turn)
        return whole if turn.cards_played == (card,) else Verdict(None, whole.reason)
    share = variations.share_of(card, unit, items, trial.starting_with(actions=len(items)).play)
    reason = _("{card} gives {gain} there, for {amount} in all.").format(
        card=card.name,
        gain=wording.amount(unit, share),
        amount=wording.so_many(unit, rules.given(turn, unit)),
    )
    is_one_copy = [item.card for item in items].count(card) == 1
    return Verdict(compared(share, claim.count, claim.or_more) if is_one_copy else None, reason)
