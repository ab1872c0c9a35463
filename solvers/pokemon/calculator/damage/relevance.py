"""Which abilities could change a result, so that the others need not be tried.

An ability acts through its rows in the tables of `effects/`, or because a stage asks for it by
name. Those of the second kind are listed here, and a test checks the lists against the results.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

from solvers.pokemon.calculator.damage.after_effects import AFTER_A_HIT, AFTER_A_USE
from solvers.pokemon.calculator.damage.result import Damage
from solvers.pokemon.calculator.entry import EntryEvent, acting_on_entry
from solvers.pokemon.calculator.speed import SPEED_MODIFIERS
from solvers.pokemon.core.hit import Hit
from solvers.pokemon.core.reasons import Reason
from solvers.pokemon.effects import abilities, guards
from solvers.pokemon.effects.blocks import BLOCKS
from solvers.pokemon.effects.modifiers import MODIFIERS
from solvers.pokemon.effects.old_modifiers import GENS_3_AND_4
from solvers.pokemon.effects.power import BY_SPEED
from solvers.pokemon.effects.residuals import END_OF_TURN
from solvers.pokemon.effects.rule import EffectRule, EffectTable, Holder, holds, names

_OF_EITHER = names(
    """Aura Break, Comatose, Contrary, Forecast, Heavy Metal, Klutz, Light Metal, Mimicry,
    Neutralizing Gas, No Guard, Opportunist, Simple, Tera Shift, Unaware"""
).union(abilities.WEATHER_STOPPERS, abilities.LEVITATING)
_OF_THE_ATTACKER = names(
    """Adaptability, Analytic, Corrosion, Gale Wings, Liquid Voice, Long Reach, Mega Sol, Merciless,
    Normalize, Parental Bond, Piercing Drill, Skill Link, Stance Change, Technician, Triage, Truant,
    Unseen Fist"""
).union(
    abilities.HITS_GHOSTS,
    abilities.MOLD_BREAKERS,
    abilities.NORMAL_MOVES_BECOME,
    abilities.TAKES_ITS_MOVES_TYPE,
)
_OF_THE_DEFENDER = names(
    "Disguise, Ice Face, Magic Guard, Mirror Armor, Multiscale, Shadow Shield, Sturdy, Tera Shell"
)
_ABOUT_ITS_ITEM = names("Gluttony, Ripen, Sticky Hold")
_ANSWER_ON_ENTRY = names("Competitive, Defiant, Guard Dog, Mirror Armor, Rattled")
_SWAP_SIDES = names("Trace, Wandering Spirit")
_HARMS_ON_ENTRY = names("Atk, Intimidate, Spe, Sticky Web, Toxic Spikes, evasion, poison")
_OF_A_HIT = MODIFIERS, GENS_3_AND_4, BLOCKS, AFTER_A_HIT, AFTER_A_USE, END_OF_TURN


class Relevance:
    """`events` are what happened on entry, before the hit."""

    def __init__(self, result: Damage, events: Sequence[EntryEvent]) -> None:
        self._result, self._hit = result, result.first_hit
        self._after_changes = any(each.remark.kind is not Reason.SETS for each in events)
        self._held = result.attacker.ability or "", result.defender.ability or ""
        self._may_swap = any(each.remark.kind is Reason.COPIES for each in events) or any(
            side.ability in _SWAP_SIDES for side in (self._hit.attacker, self._hit.defender)
        )

    def could_matter(self, holder: Holder, ability: str) -> bool:
        """The abilities for which this is False all give the result of having none."""
        if self._may_swap or self._acts_outside_the_hit(holder, ability):
            return True
        if not (rows := _rows(holder, _OF_A_HIT).get(ability)):
            return False
        # A row's conditions can be tried only on a hit that stands for all those to come.
        if not self._result.repeats_alike or self._acts_outside_the_hit(holder, self._held[holder]):
            return True
        return any(holds(row, self._hit) for row in rows if self._hit.field.era in row.eras)

    def _acts_outside_the_hit(self, holder: Holder, ability: str) -> bool:
        """Whether it may act in a way that no row about the hit shows."""
        hit = self._hit
        if ability in _OF_EITHER or ability in acting_on_entry():
            return True
        if ability in abilities.BERRY_STOPPERS:
            return bool(hit.attacker.pokemon.item or hit.defender.pokemon.item)
        if ability in _rows(Holder.ATTACKER, (SPEED_MODIFIERS,)) and _goes_by_speed(hit):
            return True
        guarded = _guards_against(ability)
        if self._after_changes and (ability in _ANSWER_ON_ENTRY or guarded & _HARMS_ON_ENTRY):
            return True
        if holder is Holder.ATTACKER:
            return _acts_for_the_attacker(ability, hit)
        return _acts_for_the_defender(ability, hit) or bool(guarded and guarded & _harms(hit))


def _goes_by_speed(hit: Hit) -> bool:
    return not BY_SPEED.isdisjoint((hit.move.name, hit.attacker.ability, hit.attacker.item))


def _acts_for_the_attacker(ability: str, hit: Hit) -> bool:
    if ability == "Infiltrator":
        return bool(hit.field.effects or hit.defender.pokemon.states)
    return ability in _OF_THE_ATTACKER


def _acts_for_the_defender(ability: str, hit: Hit) -> bool:
    if ability in _ABOUT_ITS_ITEM:
        return bool(hit.defender.pokemon.item)
    if ability in ("Battle Armor", "Shell Armor"):
        is_sure = "always-critical" in hit.flags or hit.attacker.ability == "Merciless"
        return hit.use.critical or is_sure
    return ability in _OF_THE_DEFENDER


def _harms(hit: Hit) -> set[str]:
    """What may befall the defender besides the damage."""
    harms = {*hit.names[Holder.FIELD], *(stat.label for stat, _by in hit.move.target_stages)}
    if hit.move.inflicts:
        harms.add(hit.move.inflicts)
    if (
        hit.move.inflicts
        or hit.move.target_stages
        or hit.move.name in _rows(Holder.MOVE, _OF_A_HIT)
    ):
        harms |= {guards.SIDE_EFFECTS, "Heal Block"}
    if "max-move" in hit.flags:
        harms |= {"Def", "SpD", "Sand", "Hail"}
    return harms


@cache
def _guards_against(ability: str) -> frozenset[str]:
    rows = _rows(Holder.DEFENDER, (guards.GUARDS,)).get(ability, ())
    return frozenset(harm for row in rows for harm in row.value)


@cache
def _rows(
    holder: Holder, tables: tuple[EffectTable[Any, Any], ...]
) -> dict[str, list[EffectRule[Any, Any]]]:
    found: dict[str, list[EffectRule[Any, Any]]] = {}
    for row in (row for table in tables for row in table.rules if holder in row.holders):
        for name in row.names:
            found.setdefault(name, []).append(row)
    return found
