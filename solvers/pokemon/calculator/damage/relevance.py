"""Which abilities could change a result, so that the others need not be tried.

An ability acts through its rows in the tables of `effects/`, or because a stage asks for it by
name. Those of the second kind are listed here, and a test checks the lists against the results.
"""

from functools import cache
from typing import Any

from solvers.pokemon.calculator.damage.after_effects import AFTER_A_HIT, AFTER_A_USE
from solvers.pokemon.calculator.damage.result import Damage
from solvers.pokemon.calculator.entry import acting_on_entry
from solvers.pokemon.calculator.speed import SPEED_MODIFIERS
from solvers.pokemon.core.hit import Hit
from solvers.pokemon.effects import abilities, modifiers, old_modifiers
from solvers.pokemon.effects.blocks import BLOCKS
from solvers.pokemon.effects.guards import ANSWERS, GUARDS
from solvers.pokemon.effects.power import BY_SPEED
from solvers.pokemon.effects.residuals import END_OF_TURN
from solvers.pokemon.effects.rule import EffectRule, EffectTable, Holder, holds, names

_OF_EITHER = names(
    """Aura Break, Comatose, Contrary, Forecast, Heavy Metal, Klutz, Light Metal, Mimicry,
    Neutralizing Gas, No Guard, Opportunist, Simple, Tera Shift, Unaware"""
).union(abilities.WEATHER_STOPPERS, abilities.LEVITATING)
_OF_THE_ATTACKER = names(
    """Adaptability, Analytic, Corrosion, Gale Wings, Infiltrator, Liquid Voice, Long Reach,
    Mega Sol, Merciless, Normalize, Parental Bond, Piercing Drill, Skill Link, Stance Change,
    Technician, Triage, Truant, Unseen Fist"""
).union(
    abilities.BERRY_STOPPERS,
    abilities.HITS_GHOSTS,
    abilities.MOLD_BREAKERS,
    abilities.NORMAL_MOVES_BECOME,
    abilities.TAKES_ITS_MOVES_TYPE,
)
_OF_THE_DEFENDER = names(
    """Battle Armor, Disguise, Gluttony, Guard Dog, Ice Face, Magic Guard, Mirror Armor, Multiscale,
    Ripen, Shadow Shield, Shell Armor, Shield Dust, Sticky Hold, Sturdy, Tera Shell"""
)
# These move an ability to the other side.
_SWAPPERS = names("Trace, Wandering Spirit")
_OF_A_HIT = modifiers.MODIFIERS, BLOCKS, AFTER_A_HIT, AFTER_A_USE, END_OF_TURN
_OF_ITS_SURROUNDINGS = old_modifiers.GENS_3_AND_4, GUARDS, ANSWERS, SPEED_MODIFIERS


class Relevance:
    """With `after_entry_events`, something acted or was stopped as the two came in."""

    def __init__(self, result: Damage, *, after_entry_events: bool) -> None:
        hit = self._hit = result.first_hit
        held = hit.attacker.ability, hit.defender.ability
        by_speed = not BY_SPEED.isdisjoint((hit.move.name, hit.attacker.ability))
        self._either_side_counts = after_entry_events or by_speed or not _SWAPPERS.isdisjoint(held)
        self._is_plain = _stands_alone(hit) and result.repeats_alike

    def could_matter(self, holder: Holder, ability: str) -> bool:
        """The abilities for which this is False all give the result of having none."""
        if self._either_side_counts:
            return ability in _named(Holder.ATTACKER) or ability in _named(Holder.DEFENDER)
        fighter = self._hit.attacker if holder is Holder.ATTACKER else self._hit.defender
        if not self._is_plain or fighter.pokemon.ability in _asked_by_name(holder):
            return ability in _named(holder)
        rows = _rows(holder, _OF_A_HIT).get(ability, ())
        return ability in _asked_by_name(holder) or any(holds(row, self._hit) for row in rows)


def _stands_alone(hit: Hit) -> bool:
    """Whether the hit is all that happens, so that a guard has nothing to stop."""
    field, move = hit.field, hit.move
    around = field.weather, field.effects, field.spikes, hit.attacker_allies, hit.defender_allies
    sides = hit.attacker.pokemon, hit.defender.pokemon
    is_affected = any(side.status or side.states for side in sides)
    return hit.gen > 4 and not (any(around) or is_affected or move.target_stages or move.inflicts)


@cache
def _asked_by_name(holder: Holder) -> frozenset[str]:
    own = _OF_THE_ATTACKER if holder is Holder.ATTACKER else _OF_THE_DEFENDER
    return acting_on_entry() | _OF_EITHER | own


@cache
def _named(holder: Holder) -> frozenset[str]:
    return _asked_by_name(holder).union(_rows(holder, _OF_A_HIT + _OF_ITS_SURROUNDINGS))


@cache
def _rows(
    holder: Holder, tables: tuple[EffectTable[Any, Any], ...]
) -> dict[str, list[EffectRule[Any, Any]]]:
    found: dict[str, list[EffectRule[Any, Any]]] = {}
    for row in (row for table in tables for row in table.rules if holder in row.holders):
        for name in row.names:
            found.setdefault(name, []).append(row)
    return found
