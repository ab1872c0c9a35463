"""/odds"""

from importlib import import_module

from bot.asking.command import Command, Keywords, MainOption
from bot.asking.kinds import Kind
from bot.asking.options import Option, number_option
from bot.commands.dominion.grammar.cards import list_option
from bot.commands.dominion.grammar.odds import ODDS_GRAMMAR, ODDS_KEYWORDS
from bot.commands.dominion.grammar.odds_roles import HAND_SIZE, WANT
from bot.commands.dominion.interpret.odds import interpret
from bot.commands.dominion.interpret.odds.fit import unread_chance
from bot.commands.dominion.interpret.odds.request import MOST_DRAWN
from bot.commands.dominion.questions import odds
from bot.commands.dominion.replies.odds import coin_odds, whole_deck_odds
from bot.commands.dominion.replies.odds_of_cards import card_odds, split_odds
from bot.language import N_

COMMAND = Command(
    "odds",
    N_("The chances of each total of Coins for a Dominion deck or opening"),
    interpret,
    MainOption("deck", N_("Your deck, or an opening such as Silver/Smithy"), ODDS_GRAMMAR, 2000),
    kinds=(
        Kind(odds.CoinOdds, coin_odds, heavy=True),
        Kind(odds.WholeDeckOdds, whole_deck_odds, heavy=True),
        Kind(odds.CardOdds, card_odds, heavy=True),
        Kind(odds.SplitOdds, split_odds),
    ),
    options=(
        Option(
            "want",
            N_("Cards that should all be in the first five"),
            list_option(WANT),
            200,
            ends_text=True,
        ),
        number_option(HAND_SIZE, N_("How many cards you start with (5)"), range(1, MOST_DRAWN + 1)),
    ),
    examples=("7 Copper, 3 Estate, 2 Silver", "opening Silver, Silver vs Silver, Smithy"),
    guide=(
        N_("List a deck, or add to the first one: `starting deck + 2 Silver + Smithy`."),
        N_("Compare openings on turns 3 and 4: `opening Silver, Silver vs Silver, Smithy`."),
        N_("Ask whether cards meet: `starting deck + Village + Smithy want:Village, Smithy`."),
        N_("Count one card: `4 Villages in 22 cards, chance of exactly 2`."),
        N_("Add `chance of $3P`, `after Militia` or `chance to draw my deck`."),
    ),
    keywords=Keywords(ODDS_KEYWORDS, unread_chance),
    warm_up=lambda: import_module("bot.commands.dominion.pictures.odds"),
)
