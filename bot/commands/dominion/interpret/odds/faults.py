"""The refusals that several parts of /odds give."""

from bot.language import N_, _
from bot.reply import Mistake

NO_DECK = N_("Tell me the deck too, as in `starting deck + 2 Silver` or `3 Gold in 20 cards`.")
TWO_QUESTIONS = N_("Ask about the Coins or about the cards drawn, one at a time.")
ONE_PURCHASE = N_("Ask about one purchase, or about totals such as `$5, $6`.")
WHICH_CARDS = N_("Say which cards you mean, as in `want:Village, Smithy`.")
HOW_MANY_DRAWN = N_("Say how many cards you draw, as in `draw 3`.")
HOW_MANY_COPIES = N_("Say how many of each card there are, as in `4 Village in 22 cards`.")
TOO_FEW = N_("The deck has too few of {card}.")
OTHER_ATTACK = N_("The only Attack that I count is one that makes you discard down.")
OUT_OF_REACH = N_(
    "I can't work out that chance. Give the deck and what you hope for, as in"
    " `3 Gold in 20 cards, chance of 2 Gold`."
)


def refuse_if(is_wrong: object, message: str, **details: object) -> None:
    """`message` is marked with `N_`."""
    if is_wrong:
        raise Mistake(_(message).format(**details))
