"""The lines and notes that /dominion and /hand share."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from bot.commands.dominion.questions.turns import Start
from bot.commands.dominion.replies import remarks, wording
from bot.language import N_, _, ngettext
from bot.reply import counted_list
from solvers.dominion.claims import every_play, open_doubts, unseen_picks
from solvers.dominion.engine.card import Card
from solvers.dominion.engine.log import Lack, Ruling, Shortfall, Why
from solvers.dominion.played import PlayedTurn

_LACKS = {
    Lack.COINS: N_("You are {coins} short of {card}."),
    Lack.BUYS: N_("There is no Buy left for {card}."),
    Lack.POTIONS: N_("{card} also costs a Potion."),
    Lack.DEBT: N_("You can't buy {card} with {count} Debt unpaid."),
    Lack.FORBIDDEN: N_("You can't buy {card} at that point."),
}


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
            reason=shortfall(turn.shortfall), cards=wording.card_list(turn.not_bought)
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
    yield from (ruling(each) for each in turn.rulings if each.why is Why.PRINTED_COST)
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
    yield from hints(open_doubts(turn))


def hints(doubts: Mapping[Card, str]) -> list[str]:
    return _by_remark({card: [_hint(card, about)] for card, about in doubts.items()})


def shortfall(short: Shortfall) -> str:
    if short.lack is Lack.FORBIDDEN and (other := short.card.rule.barred_by):
        return _("You can't buy {card} with {other} in play.").format(
            card=short.card.name, other=other
        )
    card, coins = wording.copies(short.card), wording.so_many("coins", short.amount)
    return _(_LACKS[short.lack]).format(card=card, coins=coins, count=short.amount)


def ruling(found: Ruling) -> str:
    other = found.other and wording.copies(found.other)
    return _(remarks.RULINGS[found.why]).format(card=found.card.name, other=other)


def effects_of(card: Card, plays: int) -> str:
    return " ".join(_by_remark({card: _effects(card, plays)})) if card.effects else ""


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


def _hint(card: Card, about: str) -> str:
    if about == "size" and card.draws_to:
        return _(remarks.DRAWS_TO).format(count=card.draws_to)
    if not card.hint:
        return _(remarks.DOUBTS.get(about, remarks.OTHER_DOUBT))
    return _(remarks.HINTS[card.hint.key]).format(gain=", ".join(wording.gains(card.hint.gain)))


def _effects(card: Card, plays: int) -> list[str]:
    said = []
    for tag, _colon, count in (effect.partition(":") for effect in card.effects):
        words = _(remarks.EFFECTS[tag]).format(count=count)
        if plays > 1 and card.effects == (f"discard_to:{count}",):
            words = _("{effect}, and a repeat takes no more").format(effect=words)
        said.append(f"{words} (x{plays})" if plays > 1 and tag in remarks.ON_EACH_PLAY else words)
    return said


def _by_remark(remarks_on: dict[Card, list[str]]) -> list[str]:
    """`Militia, Goons: others discard to 3.`"""
    grouped: dict[str, list[str]] = {}
    for card, said in remarks_on.items():
        grouped.setdefault("; ".join(said), []).append(card.name)
    return [f"{counted_list(names)}: {said}." for said, names in grouped.items()]


def notes(turn: PlayedTurn) -> list[str]:
    found = list(dict.fromkeys(ruling(r) for r in turn.rulings if r.why is not Why.PRINTED_COST))
    plays = Counter(card for card in every_play(turn) if card.effects)
    effects = {card: _effects(card, count) for card, count in plays.items()}
    # `I chose:` has nothing to say of unknown cards that had to leave the hand.
    for (card, verb), count in unseen_picks(turn).items():
        if verb in remarks.LOSSES:
            effects.setdefault(card, []).insert(0, _(remarks.LOSSES[verb]).format(count=count))
    if said := _by_remark(effects):
        found.append(" ".join(said))
    if turn.actions_left and turn.plays:
        left = ngettext("{count} Action left.", "{count} Actions left.", turn.actions_left)
        found.append(left.format(count=turn.actions_left))
    return found
