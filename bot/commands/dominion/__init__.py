"""The Dominion commands."""

from bot.command import LONGEST_TEXT, Command, Option
from bot.commands.dominion import chain, hand, letters, reading
from bot.language import N_
from solvers.dominion import Goal

_ACTIONS = Option("actions", N_("The Actions that you start with (1)"), numbers=range(1, 100))

COMMANDS = (
    Command(
        "dominion",
        N_("What a chain of Throne Rooms and King's Courts gives"),
        chain.dominion,
        Option(
            "chain",
            N_("Cards in order, such as KC Bridge, or letters, such as 3N2BC"),
            letters.complete_chain,
            LONGEST_TEXT,
        ),
        options=(_ACTIONS,),
        examples=("KC KC 3x Bridge", "3N2BC", "Throne Room, Village, 2x Smithy"),
        warm_up=reading.grammar,
    ),
    Command(
        "hand",
        N_("The best order in which to play a Dominion hand"),
        hand.hand,
        Option("cards", N_("Your hand, in any order"), reading.complete_hand, LONGEST_TEXT),
        options=(
            Option("goal", N_("What to get the most of (coins)"), choices=tuple(map(str, Goal))),
            _ACTIONS,
        ),
        examples=("Smithy, KC, Village", "Moat, TR, Lab, Market goal:cards"),
        heavy=True,
    ),
)
