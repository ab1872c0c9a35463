"""The options that describe a turn."""

from bot.asking.options import Option, number_option
from bot.commands.dominion.grammar import turn_roles as roles
from bot.commands.dominion.grammar.cards import list_option
from bot.commands.dominion.grammar.turns import ACTIVE_LIST
from bot.commands.dominion.interpret.turns.start import MOST_EMPTY_PILES, MOST_TOKENS
from bot.language import N_
from bot.reading import Piece

_LONGEST_LIST = 2000


def _list(name: str, description: str, piece: Piece) -> Option:
    return Option(name, description, piece, _LONGEST_LIST, ends_text=True)


ACTIONS = number_option(
    roles.ACTIONS, N_("The Actions that you start with (1)"), range(1, MOST_TOKENS + 1)
)
EMPTY_PILES = number_option(
    roles.EMPTY_PILES, N_("How many Supply piles are empty (0)"), range(MOST_EMPTY_PILES + 1)
)
HAND = _list("hand", N_("Your whole hand at the start"), list_option(roles.HAND))
DECK = _list("deck", N_("The cards that you will draw, top first"), list_option(roles.DECK))
ACTIVE = _list(
    "active", N_("Your Projects, tokens, Traits and Durations from last turn"), ACTIVE_LIST
)
