"""What hazards, sand and hail do to a Pokémon that comes in."""

from fractions import Fraction
from math import prod

from solvers.pokemon.calculator.status import (
    StatusOutcome,
    Verdict,
    changed,
    inflicted,
    judged,
    outcome,
)
from solvers.pokemon.chart import Type, chart
from solvers.pokemon.core.hit import Hit
from solvers.pokemon.core.legality import Fault, Impossible, check_circumstance
from solvers.pokemon.core.model import NOBODY, PLAIN_FIELD, Field, Pokemon
from solvers.pokemon.core.reasons import Factor, Reason, Remark
from solvers.pokemon.effects.abilities import WEATHER_STOPPERS
from solvers.pokemon.effects.guards import CHIP, guards
from solvers.pokemon.terms import SPE, Condition, FieldEffect, Weather

_SPIKES = {1: Fraction(1, 8), 2: Fraction(1, 6), 3: Fraction(1, 4)}
DAMAGING = (FieldEffect.STEALTH_ROCK, FieldEffect.SPIKES)
SNARES = (FieldEffect.TOXIC_SPIKES, FieldEffect.STICKY_WEB)
HURTFUL = (*DAMAGING, Weather.SAND, Weather.HAIL, Weather.SNOW)


def field_outcome(
    source: FieldEffect | Weather, defender: Pokemon, field: Field = PLAIN_FIELD
) -> StatusOutcome:
    """Spikes have the field's layers, or one. Weather's share is for each turn."""
    if source not in (*HURTFUL, *SNARES):
        raise Impossible(Fault.NO_TARGET, source)
    check_circumstance(source, field)
    judge = hurt_by if source in HURTFUL else snared_by
    return judged(lambda hit: judge(hit, source), NOBODY, defender, field)


def hazards_outcome(defender: Pokemon, field: Field) -> StatusOutcome:
    """The field's Stealth Rock and Spikes together."""
    each = [field_outcome(hazard, defender, field) for hazard in damaging_hazards(field)]
    if len(each) == 1:
        return each[0]
    share = sum((one.share or Fraction(0) for one in each), Fraction(0))
    remarks = tuple(dict.fromkeys(remark for one in each for remark in one.remarks))
    return StatusOutcome(Verdict.LANDS if share else Verdict.FAILS, remarks, share)


def damaging_hazards(field: Field) -> list[FieldEffect]:
    laid = field.effects | {FieldEffect.SPIKES} if field.spikes else field.effects
    return [hazard for hazard in DAMAGING if hazard in laid]


def hurt_by(hit: Hit, source: str) -> StatusOutcome:
    obstacles = guards(hit, source, CHIP)
    if source in ("Sand", "Hail") and hit.defender.ability in WEATHER_STOPPERS:
        obstacles.append(Remark(Reason.BLOCKS, hit.defender.ability, source))
    if obstacles or source == "Snow":
        return StatusOutcome(Verdict.FAILS, tuple(obstacles), Fraction(0))
    if source == "Stealth Rock":
        factors = tuple(_rock_factor(hit, kind) for kind in hit.defender.types)
        share = Fraction(prod(factor.multiplier for factor in factors)) / 8
        return StatusOutcome(Verdict.LANDS, (), share, factors)
    by_weather = Fraction(1, 8 if hit.gen == 2 else 16)
    return StatusOutcome(
        Verdict.LANDS, (), _SPIKES[hit.field.spikes or 1] if source == "Spikes" else by_weather
    )


def _rock_factor(hit: Hit, kind: Type) -> Factor:
    plain = chart(hit.gen)[Type.ROCK][kind]
    return Factor(kind, 1 / plain if hit.field.rules == "inverse" else plain)


def snared_by(hit: Hit, source: str) -> StatusOutcome:
    obstacles = guards(hit, source)
    if source == "Toxic Spikes" and "Poison" in hit.defender.types and hit.defender.grounded:
        return outcome(Verdict.FAILS, Remark(Reason.CLEARS, Type.POISON, source))
    if obstacles:
        return outcome(Verdict.FAILS, *obstacles)
    return changed(hit, SPE, -1) if source == "Sticky Web" else inflicted(hit, Condition.POISON)
