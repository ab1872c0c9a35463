"""Answers /dominion's chains, letters and logs."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from bot.asking.kinds import Slow, worked_out
from bot.commands.dominion.assume.turns import Trial, paid_for, with_actions
from bot.commands.dominion.names.cards import card_names
from bot.commands.dominion.questions.turns import Chain, Letters, PastedTurn
from bot.commands.dominion.replies import faults, report, wording
from bot.language import _, ngettext
from bot.reply import Mistake, Reply
from solvers.dominion.chain.items import Fault, Misplay
from solvers.dominion.chain.logs import play_log
from solvers.dominion.chain.play import QUICK_STEPS, play_letters
from solvers.dominion.engine.card import Card, Tag
from solvers.dominion.played import PlayedTurn

Asked = TypeVar("Asked")
_QUICK_LETTERS = 60


def quickly(
    work: Callable[[Asked, int | None], Reply], steps: int | None, question: Asked
) -> Reply | Slow:
    """Works with so many steps, and starts again with the solver's own limit if they run out."""
    try:
        return work(question, steps)
    except Misplay as misplay:
        if steps and misplay.fault is Fault.TOO_LONG:
            return Slow(lambda: worked_out(quickly(work, None, question)))
        raise faults.misplay(misplay) from None


def _chain_reply(chain: Chain, steps: int | None) -> Reply:
    trial = Trial(chain, chain.start, steps)
    if chain.was_played and chain.start.actions is None and not chain.hand:
        trial = with_actions(trial)
    trial = paid_for(trial)
    turn = trial.play()
    if turn.refusal:
        raise Mistake(faults.refusal(*turn.refusal))
    return reply_for(trial, turn)


answer_chain = partial(quickly, _chain_reply, QUICK_STEPS)


def reply_for(trial: Trial, turn: PlayedTurn) -> Reply:
    start, typed, assumed = trial.chain.start, trial.typed, []
    if start.actions != typed.actions:
        assumed.append(_("I assumed that you have the Actions to play them all."))
    if (start.coins, start.buys) != (typed.coins, typed.buys):
        assumed.append(_("I assumed that you can pay for what you buy."))
    lines = [*report.lines(turn), *_remarks(trial.chain, turn)]
    blocks = report.block(turn, always=True)
    return Reply(_caption(trial.chain), blocks, lines, [*assumed, *report.notes(turn)])


def _caption(chain: Chain) -> str:
    actions = 1 if chain.start.actions is None else chain.start.actions
    message = ngettext(
        "**{cards}**, from {actions} Action", "**{cards}**, from {actions} Actions", actions
    )
    cards = wording.caption_list([*map(wording.chain_item, chain.items)])
    parts = [message.format(cards=cards, actions=actions) if cards else _("**No cards played**")]
    if chain.held:
        parts.append(_("holding {cards}").format(cards=wording.pile(chain.held)))
    if others := chain.other_cards:
        more = ngettext(
            "with {count} other card in hand", "with {count} other cards in hand", others
        )
        parts.append(more.format(count=others))
    return ", ".join([*parts, *report.settings(chain.start)])


def is_reordered(chain: Chain, turn: PlayedTurn) -> bool:
    """Whether a Treasure that was typed before an Action had to wait for the Buy phase."""
    waited = {play.card for play in turn.later_plays} - {play.card for play in turn.plays}
    return chain.has_treasure_first and bool(waited) and not turn.bought


def _treasure_kept_for_last(chain: Chain, turn: PlayedTurn) -> Card | None:
    """One such as Bank, if it was typed before a plain Treasure and played after them all."""
    typed = [card for card in chain.played if card.is_treasure]
    last = turn.later_plays[-1].card if turn.later_plays else None
    is_moved = last in typed and typed[-1].is_simple_treasure
    return last if last and is_moved and last.has(Tag.PLAYED_LAST) else None


def _remarks(chain: Chain, turn: PlayedTurn) -> Iterator[str]:
    if is_reordered(chain, turn):
        yield _("Actions come before Treasures, so I played them first.")
    if late := _treasure_kept_for_last(chain, turn):
        message = _("I played {card} after the other Treasures, where it gives the most.")
        yield message.format(card=late.name)
    yield from report.opponent(chain.start)
    if chain.has_no_curses:
        yield _("With their pile empty, nobody gains a Curse. You still get the total.")
    met = tuple(card for card in turn.cards_played if card.is_a("Attack"))
    line = _("{defender} keeps {cards} off its owner, on every play. You still get the total.")
    if not met:
        met, line = (
            turn.cards_played[-1:],
            _("{defender} stops only Attacks, and {cards} is not one."),
        )
    for defender in dict.fromkeys(chain.defence):
        yield line.format(defender=defender.name, cards=wording.card_list(met))
    if not turn.proven:
        yield _("There were too many choices to try them all, so others may give more.")


def answer_letters(question: Letters) -> Reply | Slow:
    work = partial(_by_letter, question.chain)
    return work() if len(question.chain) <= _QUICK_LETTERS else Slow(work)


def _by_letter(chain: str) -> Reply:
    turn = play_letters(chain)
    caption = _("**{chain}** in letter notation").format(chain=chain)
    if not (letters := turn.letters):
        line = _("Nothing resolves: the Thrones have no action to play.")
        return Reply(caption, blocks=[""], lines=[line])
    if not chain.isalpha():
        legend = _("2 (Throne Room) plays the next card twice, 3 (King's Court) three times.")
        return Reply(caption, blocks=[letters, wording.tree(turn)], notes=[legend])
    hint = _("Capitals are read as letters. For the card, type `{card}`.")
    namesake = card_names().by_key.get(chain.lower())
    return Reply(
        caption, [letters], notes=[hint.format(card=namesake.spelling)] if namesake else []
    )


def answer_log(question: PastedTurn) -> Reply:
    try:
        logged = play_log(question.lines)
    except Misplay as misplay:
        raise faults.misplay(misplay) from None
    turn = logged.turn
    caption = _("**The turn** from the log")
    if question.number is not None:
        caption = _("**Turn {number}** from the log").format(number=question.number)
    lines = list(report.lines(turn, with_purse=False))  # a log hides discounts and old Debt
    if turn.total.coins != logged.log_coins:
        message = _("The log has {theirs}, and I count {ours}.")
        theirs, ours = (wording.so_many("coins", n) for n in (logged.log_coins, turn.total.coins))
        lines.insert(1, message.format(theirs=theirs, ours=ours))
    notes = report.notes(turn)
    if unnamed := wording.gains(logged.trusted):
        message = _("The total takes {sums} from the log, for tokens and cards from earlier turns.")
        notes.insert(0, message.format(sums=", ".join(unnamed)))
    return Reply(caption, blocks=report.block(turn, always=True), lines=lines, notes=notes)
