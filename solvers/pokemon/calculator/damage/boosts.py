"""A move's power, and what multiplies it besides the stats."""

from math import prod

from solvers.pokemon.calculator.damage.result import Damage
from solvers.pokemon.core.reasons import Factor
from solvers.pokemon.terms import Step


def own_power(result: Damage) -> int:
    """With the move's own boost, as Facade's, but with no other."""
    own = prod(each.multiplier for each in result.modifiers if each.source == result.move.name)
    return int(result.base_power * own)


def boosts(result: Damage, *, with_stab: bool, with_types: bool) -> list[Factor]:
    """All that scales the hit as more power would. What raises a defence is left out."""
    skipped = [Step.DEFENSE, Step.DEFENSE_ALONE] + ([] if with_stab else [Step.STAB])
    factors = [Factor(m.source, m.multiplier) for m in result.modifiers if m.step not in skipped]
    return [*factors, *result.factors] if with_types else factors
