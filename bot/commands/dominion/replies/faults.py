"""Says why a card can't be played, chosen or bought."""

from bot.commands.dominion.replies import wording
from bot.language import N_, _
from bot.reply import Mistake
from solvers.dominion.chain.items import Choice, Misplay
from solvers.dominion.engine.card import Card
from solvers.dominion.engine.log import Lack, Shortfall

_FAULTS = {
    "not_in_hand": N_("{card} is not in your hand at that point."),
    "not_there": N_("{card} finds no {other} at that point."),
    "no_such_choice": N_("{card} has no use for the choice **{choice}** there."),
    "out_of_reach": N_("{card} can't gain {other} there. It gains {limit}."),
    "too_many_choices": N_("{card} is not played often enough for all those choices."),
    "not_for_sale": N_("{card} is not in the Supply, so it can't be bought."),
    "not_playable": N_("{card} is not a card, so it can't be played."),
    "needs_a_card": N_("Say which card {card} goes with."),
    "too_long": N_("That turn is too long for me to work out. Try it with fewer cards."),
}
_LACKS = {
    Lack.COINS: N_("You are {coins} short of {card}."),
    Lack.BUYS: N_("There is no Buy left for {card}."),
    Lack.POTIONS: N_("{card} also costs a Potion."),
    Lack.DEBT: N_("You can't buy {card} with {count} Debt unpaid."),
    Lack.FORBIDDEN: N_("You can't buy {card} at that point."),
}


def shortfall(short: Shortfall) -> str:
    if short.lack is Lack.FORBIDDEN and (other := short.card.rule.barred_by):
        return _("You can't buy {card} with {other} in play.").format(
            card=short.card.name, other=other
        )
    card, coins = wording.copies(short.card), wording.so_many("coins", short.amount)
    return _(_LACKS[short.lack]).format(card=card, coins=coins, count=short.amount)


def refusal(throne: Card, card: Card) -> str:
    if throne.throne and throne.throne.never == "Duration":
        message = _("{throne} can't play {card}, because it is a Duration.")
    else:
        message = _("{throne} can't play {card}, because it is a Reward.")
    return message.format(throne=throne.name, card=card.name)


def misplay(error: Misplay) -> Mistake:
    said = error.choice or Choice()
    message = _(_FAULTS[error.fault]).format(
        card=error.card.name,
        choice=wording.wish(said),
        other=said.card and said.card.name,
        limit=error.limit and wording.copies(error.limit),
    )
    return Mistake(message)
