"""The lines and notes that /dominion and /hand share."""

from collections.abc import Iterator, Sequence

from bot.commands.dominion.questions.turns import Start
from bot.commands.dominion.replies import faults, remarks, wording
from bot.language import _, ngettext
from solvers.dominion.claims import open_doubts
from solvers.dominion.engine.card import Card
from solvers.dominion.engine.log import Why
from solvers.dominion.played import PlayedTurn


def block(turn: PlayedTurn, *, always: bool = False) -> list[str]:
    """The Treasures are shown where their order matters, or with `always` if they are all."""
    matters = not all(play.card.is_simple_treasure for play in turn.later_plays)
    with_treasures = matters or bool(turn.bought) or (always and not turn.plays)
    return [tree] if (tree := wording.tree(turn, with_treasures=with_treasures)) else []


def settings(start: Start) -> Iterator[str]:
    """For a caption: what the turn starts with."""
    units = "coins", "buys", "coffers", "villagers", "debt"
    counts = ((unit, getattr(start, unit)) for unit in units)
    had = [wording.so_many(unit, count) for unit, count in counts if count is not None]
    if had := had + [wording.active(each) for each in start.active]:
        yield _("with {things}").format(things=wording.caption_list(had))
    if piles := start.empty_piles:
        empty = ngettext("with {count} empty pile", "with {count} empty piles", piles)
        yield empty.format(count=piles)


def opponent(start: Start) -> Iterator[str]:
    if start.opponent_played:
        line = _("I did not play your opponent's {cards}, which came before your turn.")
        yield line.format(cards=wording.card_list(start.opponent_played))


def lines(turn: PlayedTurn, *, with_purse: bool = True) -> Iterator[str]:
    yield _total(turn)
    if turn.shortfall:
        yield _("{reason} Not bought: {cards}.").format(
            reason=faults.shortfall(turn.shortfall), cards=wording.card_list(turn.not_bought)
        )
    if any(turn.next_turn) or turn.set_aside:
        later = wording.gains(turn.next_turn)
        if turn.set_aside:
            later.append(_("{cards} into your hand").format(cards=wording.pile(turn.set_aside)))
        yield _("Next turn: {sums}.").format(sums=", ".join(later))
    if turn.trashed:
        yield _("Trashed: {cards}.").format(cards=wording.pile(turn.trashed))
    if gained := [card for card in turn.gained if card.limit != "exactly"]:
        yield _("Gained: {cards}.").format(cards=wording.pile(gained))
    yield from (remarks.ruling(each) for each in turn.rulings if each.why is Why.PRINTED_COST)
    if exact := wording.pile(card for card in turn.gained if card.limit == "exactly"):
        yield _("If the Supply has it, you gain {cards}.").format(cards=exact)
    if turn.exiled:
        yield _("Exiled: {cards}.").format(cards=wording.pile(turn.exiled))
    if with_purse and (turn.to_spend or turn.bought or turn.total.cost_reduction > 1):
        yield _to_spend(turn)
    if choices := wording.choices(turn):
        yield _("I chose: {choices}.").format(choices="; ".join(choices))
    if unplayed := wording.card_list(turn.unplayed):
        line = _("Not played, for lack of Actions: {cards}.")
        if turn.refusal or turn.actions_left:
            line = _("Not played: {cards}.")
        yield line.format(cards=unplayed)
    if partly := turn.partly_counted:
        yield partly_counted(partly)
    yield from remarks.hints(open_doubts(turn))


def partly_counted(partly: Sequence[Card]) -> str:
    line = ngettext(
        "Partly counted, since it does more than this: {cards}.",
        "Partly counted, since they do more than this: {cards}.",
        len(partly),
    )
    return line.format(cards=wording.card_list(partly))


def _total(turn: PlayedTurn) -> str:
    gains = wording.gains(turn.total) + wording.gains(turn.tokens)
    does_something = turn.trashed or turn.gained
    listed = ", ".join(gains) or (_("no bonuses") if does_something else _("nothing"))
    if less := turn.total.cost_reduction:
        line = _("Total: {sums}. Cards cost {less} less.").format(sums=listed, less=less)
    else:
        line = _("Total: {sums}.").format(sums=listed)
    if turn.action_cost_reduction:
        line += " " + _("Actions cost {less} less.").format(less=less + turn.action_cost_reduction)
    return line


def _to_spend(turn: PlayedTurn) -> str:
    purse = purse_of(turn)
    if turn.coffers_left:
        purse = _("{coins_and_buys}, with the Coffers").format(coins_and_buys=purse)
    if turn.debt_left:
        debt = wording.so_many("debt", turn.debt_left)
        return _("To spend: {purse}. You still have {debt}.").format(purse=purse, debt=debt)
    if turn.tokens.debt:
        purse = _("{coins_and_buys}, after the Debt").format(coins_and_buys=purse)
    if best := turn.best_purchase():
        return _("To spend: {purse}, enough for {cards}.").format(
            purse=purse, cards=wording.card_list(best)
        )
    return _("To spend: {purse}.").format(purse=purse)


def purse_of(turn: PlayedTurn) -> str:
    return _("{coins} and {buys}").format(
        coins=wording.so_many("coins", turn.to_spend), buys=wording.so_many("buys", turn.buys_left)
    )


def notes(turn: PlayedTurn) -> list[str]:
    found = [remarks.ruling(each) for each in turn.rulings if each.why is not Why.PRINTED_COST]
    found.append(remarks.effects(turn))
    if turn.actions_left and turn.plays:
        left = ngettext("{count} Action left.", "{count} Actions left.", turn.actions_left)
        found.append(left.format(count=turn.actions_left))
    return [note for note in dict.fromkeys(found) if note]
