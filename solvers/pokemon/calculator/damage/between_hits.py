"""What the defender gains, loses or eats between hits."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from solvers.pokemon.calculator.damage.distribution import Distribution
from solvers.pokemon.calculator.damage.preparation import full_hp
from solvers.pokemon.calculator.damage.single_hit import HitDamage
from solvers.pokemon.calculator.damage.situation import Situation
from solvers.pokemon.calculator.hazards import damaging_hazards, hurt_by
from solvers.pokemon.calculator.in_force import NO_MOVE, resolve
from solvers.pokemon.core.hit import Hit
from solvers.pokemon.core.stat_formulas import shifted
from solvers.pokemon.effects.guards import CHIP, HEALING, guards
from solvers.pokemon.effects.residuals import END_OF_TURN, PINCH_ITEMS
from solvers.pokemon.terms import Stats

HitKind = tuple[int, int]  # hits of one kind in one situation have the same rolls
_ACT_AT_THE_END = {name for rule in END_OF_TURN.rules for name in rule.names}


class Residual(NamedTuple):
    source: str
    hp: int  # a loss is negative


class ItemEaten(NamedTuple):
    at: int  # the HP at or below which it is eaten
    heals: int
    after: Situation


class BattleState:
    """A situation, with what follows from it, so that each is worked out once."""

    def __init__(self, situation: Situation, stats: Stats) -> None:
        self.situation, self._stats = situation, stats  # the defender's
        self.damages: dict[HitKind, HitDamage] = {}
        self.results: dict[HitKind, tuple[list[int], Distribution, BattleState]] = {}
        self.next_turn: BattleState | None = None
        self.after_berry: BattleState | None = None

    @cached_property
    def _no_move(self) -> Hit:
        """Between moves, no ability is being ignored."""
        return resolve(*self.situation, NO_MOVE, on_entry=False)

    def hazards(self) -> Iterator[Residual]:
        for source in damaging_hazards(self.situation.field):
            if share := hurt_by(self._no_move, source).share:
                yield Residual(source, -max(1, int(self._stats.hp * share)))

    @cached_property
    def residuals(self) -> tuple[Residual, ...]:
        """Those at the end of the turn, in order."""
        attacker, _, defender, field = self.situation
        held = attacker.known_ability(field), defender.known_ability(field), defender.item
        is_affected = defender.status or defender.states or field.weather or field.terrain
        if not is_affected and _ACT_AT_THE_END.isdisjoint(held):
            return ()
        return tuple(
            Residual(name, _share(self._stats.hp, rule.value))
            for name, rule in END_OF_TURN.on(self._no_move)
            if not guards(self._no_move, *_harms(name, rule.value))
        )

    @cached_property
    def eaten(self) -> ItemEaten | None:
        if not self.situation.defender.item:
            return None
        hit = self._no_move
        for item, rule in PINCH_ITEMS.on(hit):
            at, heals, raises = rule.value
            if heals and guards(hit, HEALING):
                break
            times = 2 if hit.defender.ability == "Ripen" and item.endswith("Berry") else 1
            defender = replace(self.situation.defender, item=None)
            if raises:
                defender = shifted(defender, hit.defender.ability, raises, times, hit.gen)
            full = full_hp(self._stats, "Dynamax" in defender.states)
            return ItemEaten(
                int(full * (1 / 2 if hit.defender.ability == "Gluttony" else at)),
                times * int(self._stats.hp * heals if heals < 1 else heals),
                self.situation._replace(defender=defender),
            )
        return None


def _share(hp: int, share: float) -> int:
    return max(1, int(hp * abs(share) + 1e-9)) * (1 if share > 0 else -1)


def _harms(source: str, share: float) -> tuple[str, ...]:
    if share > 0:
        return (HEALING,)
    return (CHIP, source) if source in ("Sand", "Hail") else (CHIP,)
