"""A calculator's line leaves out the level, doubles and the game. Its numbers give them away."""

from contextlib import suppress

from bot.commands.pokemon.questions.calculations import Pasted
from bot.commands.pokemon.questions.game import Game
from solvers.pokemon.calculator.damage.situation import Situation
from solvers.pokemon.calculator.damage.totals import total_over
from solvers.pokemon.calculator.damage.unprinted import possible_sources
from solvers.pokemon.core.legality import Impossible

_ROUNDING = 0.15  # calculators cut or round a percentage, to one or two decimals


def recovered(asked: Situation, pasted: Pasted, game: Game, turns: int) -> Situation | None:
    """The likeliest one that gives the pasted numbers."""
    for candidate in possible_sources(asked, in_any_game=not (game.gen or game.rules)):
        with suppress(Impossible):
            total = total_over(turns, candidate)
            is_close = pasted.percent is None or abs(total.percents[0] - pasted.percent) < _ROUNDING
            if (total.lowest, total.highest) == (pasted.lowest, pasted.highest) and is_close:
                return candidate
    return None
