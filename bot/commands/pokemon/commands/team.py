"""/team"""

from importlib import import_module

from bot.asking.command import Command, MainOption
from bot.asking.kinds import Kind
from bot.asking.options import LONGEST_TEXT
from bot.commands.pokemon.grammar import options
from bot.commands.pokemon.grammar.team import TEAM
from bot.commands.pokemon.interpret.teams import team
from bot.commands.pokemon.questions.matchups import Strengths
from bot.commands.pokemon.questions.teams import Team, TeamChange, TwoTeams
from bot.commands.pokemon.replies.comparisons import strengths
from bot.commands.pokemon.replies.fight import two_teams
from bot.commands.pokemon.replies.team import changed_team, one_team
from bot.language import N_

COMMAND = Command(
    "team",
    N_("A team's shared weaknesses, or a plan against another team"),
    team,
    MainOption(
        "team", N_("Up to six Pokémon, or a Showdown export pasted whole"), TEAM, LONGEST_TEXT
    ),
    kinds=(
        Kind(Team, one_team, heavy=True),
        Kind(TeamChange, changed_team, heavy=True),
        Kind(Strengths, strengths),
        Kind(TwoTeams, two_teams, heavy=True),
    ),
    options=(options.GEN, options.RULES),
    examples=(
        "Garchomp, Rotom-Wash",
        "Heatran @ Air Balloon, Bronzong with Levitate, Water/Ground",
        "marshtomp, swellow vs altaria, skarmory emerald",
    ),
    guide=(
        N_("Paste an export or a packed team, with or without its line breaks."),
        N_("Put `vs` between two teams for each pair's best hits, and whom to send."),
        options.GAMES_GUIDE,
    ),
    warm_up=lambda: import_module("bot.commands.pokemon.pictures.teams"),
)
