"""The damage of several uses of a move, added up as calculators do."""

from typing import NamedTuple

from solvers.pokemon.calculator.damage.result import damage
from solvers.pokemon.calculator.damage.situation import Situation
from solvers.pokemon.calculator.implied import after_move


class Total(NamedTuple):
    lowest: int
    highest: int
    max_hp: int

    @property
    def percents(self) -> tuple[float, float]:
        return 1000 * self.lowest // self.max_hp / 10, 1000 * self.highest // self.max_hp / 10


def total_over(turns: int, situation: Situation) -> Total:
    """Each use comes after the stages that the last one left on its user."""
    attacker, use, defender, field = situation
    results = []
    for _turn in range(turns):
        results.append(damage(attacker, use, defender, field))
        if turns > 1 and use.facts(field.era).user_stages:
            attacker = after_move(attacker, use, field)
    return Total(sum(r.lowest for r in results), sum(r.highest for r in results), results[0].max_hp)
