"""/dominion"""

from bot.asking.command import Command, MainOption
from bot.asking.kinds import Kind
from bot.asking.options import LONGEST_TEXT
from bot.commands.dominion.commands import options
from bot.commands.dominion.grammar.turns import CHAIN_GRAMMAR
from bot.commands.dominion.interpret.turns.question import turn_question
from bot.commands.dominion.questions.entries import Blocks
from bot.commands.dominion.questions.turns import Chain, ChainClaims, Letters, PastedTurn
from bot.commands.dominion.replies.claims import answer_claims
from bot.commands.dominion.replies.entries import blocking
from bot.commands.dominion.replies.turns import answer_chain, answer_letters, answer_log
from bot.language import N_

COMMAND = Command(
    "dominion",
    N_("What a Dominion turn gives, played in the order typed"),
    turn_question,
    MainOption(
        "chain",
        N_("Cards in order, such as KC Bridge, or letters, such as 3N2BC"),
        CHAIN_GRAMMAR,
        LONGEST_TEXT,
    ),
    kinds=(
        Kind(Chain, answer_chain),
        Kind(ChainClaims, answer_claims, heavy=True),
        Kind(Blocks, blocking),
        Kind(Letters, answer_letters),
        Kind(PastedTurn, answer_log, heavy=True),
    ),
    options=(options.ACTIONS, options.HAND, options.DECK, options.EMPTY_PILES, options.ACTIVE),
    examples=("KC KC 3x Bridge", "3N2BC", "Throne Room, Steward for coins, Gold"),
    guide=(
        N_("Type the cards in the order played, Treasures too: `Village, TR, Smithy, 2 Golds`."),
        N_("Give choices in brackets or words: `Remodel (Gold to Province)`, `Nobles for cards`."),
        N_("Add Ways and what you buy: `Smithy as Way of the Sheep, Gold, buy Duchy`."),
        N_("Say what is on the table: `Smithy with Citadel and Wharf from last turn`."),
        N_(
            "With `hand` and `deck`, it counts what depends on them: `Library hand:Library,"
            " Copper`."
        ),
        N_("Ask for a yes or no: `can I afford Province with Gold Gold Silver`."),
        N_("Or paste a turn from a dominion.games log."),
    ),
)
