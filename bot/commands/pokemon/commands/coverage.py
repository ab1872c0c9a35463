"""/coverage"""

from bot.asking.command import Command, MainOption
from bot.asking.kinds import Kind
from bot.commands.pokemon.grammar import options
from bot.commands.pokemon.grammar.coverage import COVERAGE
from bot.commands.pokemon.interpret.coverage import coverage
from bot.commands.pokemon.questions.matchups import SeveralDefenders
from bot.commands.pokemon.questions.teams import Moveset
from bot.commands.pokemon.replies.comparisons import several_defenders
from bot.commands.pokemon.replies.coverage import moveset
from bot.language import N_

COMMAND = Command(
    "coverage",
    N_("How many Pokémon a set of attacks hits, and which resist them all"),
    coverage,
    MainOption("attacks", N_("Moves or types, such as Ice Beam, Thunderbolt"), COVERAGE, 1000),
    kinds=(
        Kind(Moveset, moveset, heavy=True),
        Kind(SeveralDefenders, several_defenders, heavy=True),
    ),
    options=(options.GEN,),
    examples=("Surf, Ice Beam", "ghost fighting gen:4", "Garchomp"),
    guide=(
        N_("A Pokémon alone attacks with its own types. Status moves are left out."),
        options.GAMES_GUIDE,
    ),
)
