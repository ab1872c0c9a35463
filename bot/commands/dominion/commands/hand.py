"""/hand"""

from bot.asking.command import Command, MainOption
from bot.asking.kinds import Kind
from bot.asking.options import LONGEST_TEXT, choice_option
from bot.commands.dominion.commands import options
from bot.commands.dominion.grammar.turn_roles import GOAL
from bot.commands.dominion.grammar.turns import HAND_GRAMMAR
from bot.commands.dominion.interpret.hands import hand_question
from bot.commands.dominion.questions.turns import Hand
from bot.commands.dominion.replies.hands import answer_hand
from bot.language import N_
from solvers.dominion.search.ranking import Goal

COMMAND = Command(
    "hand",
    N_("The best order in which to play a Dominion hand"),
    hand_question,
    MainOption("cards", N_("Your hand, in any order"), HAND_GRAMMAR, LONGEST_TEXT),
    kinds=(Kind(Hand, answer_hand, heavy=True),),
    options=(
        choice_option(GOAL, N_("What to get the most of (coins)"), list(Goal)),
        options.ACTIONS,
        options.DECK,
        options.EMPTY_PILES,
        options.ACTIVE,
    ),
    examples=("Smithy, KC, Village", "Moat, TR, Lab, Market goal:cards"),
    guide=(
        N_(
            "Type your whole hand, and I pick the order and the choices: `Smithy,"
            " Moneylender, 3 Coppers`."
        ),
        N_("With `deck`, it plays what you draw: `Village, Smithy deck:Gold, Market, Silver`."),
        N_(
            "With `active`, it counts Projects and Durations, and may use a Way:"
            " `Moat, Gold active:Way of the Sheep`."
        ),
        N_("After a Militia, it picks the discards: `Gold, Moat, 3 Coppers, what do I keep`."),
    ),
)
