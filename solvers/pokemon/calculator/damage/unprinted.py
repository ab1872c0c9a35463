"""What a calculator's line leaves out, or prints on the other side."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from solvers.pokemon.calculator.damage.situation import Situation
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.core.model import NOBODY, Pokemon
from solvers.pokemon.effects.power import MOST_RAGE
from solvers.pokemon.terms import ATK, Nature, Rules

_TEAMMATES = 5
_LEVELS = (100, 50, 5)


def possible_sources(printed: Situation, *, in_any_game: bool) -> Iterator[Situation]:
    """Each game, level and format in which a calculator prints the same line, likeliest first."""
    has_levels = printed.attacker.level or printed.defender.level
    fields = [printed.field]
    if in_any_game:
        fields.append(replace(printed.field, rules=Rules.CHAMPIONS))
        fields += (replace(printed.field, gen=gen) for gen in range(LATEST_GEN - 1, 0, -1))
    for field in fields:
        levels = _LEVELS[:1] if has_levels or field.rules is Rules.CHAMPIONS else _LEVELS
        formats = dict.fromkeys((field.doubles, field.gen > 2))
        for level, doubles, variant in product(levels, formats, unprinted_variants(printed)):
            attacker, use, defender, _ = variant
            if level != 100:
                attacker, defender = replace(attacker, level=level), replace(defender, level=level)
            yield Situation(attacker, use, defender, replace(field, doubles=doubles))


def unprinted_variants(situation: Situation) -> list[Situation]:
    """All that could have given the same line, likeliest first."""
    attacker, use, defender, _ = situation
    if use.name == "Poltergeist" and not defender.item:
        return [situation._replace(defender=replace(defender, item="Poke Ball"))]
    if use.name == "Rage Fist" and not (use.power or use.times_hit):
        return [situation._replace(use=replace(use, times_hit=n)) for n in range(MOST_RAGE + 1)]
    if use.name == "Last Respects" and not (use.power or attacker.fainted_allies):
        return [
            situation._replace(attacker=replace(attacker, fainted_allies=n))
            for n in range(_TEAMMATES + 1)
        ]
    return [situation]


def with_attack_handed_over(
    attacker: Pokemon, defender: Pokemon, *, training: bool
) -> tuple[Pokemon, Pokemon]:
    """Before Foul Play, calculators print the Attack that it uses, which is the defender's.

    The stage always moves over. With `training`, so do the EVs, the IV and the nature.
    """
    if attacker.stages.atk:
        defender = replace(defender, stages=defender.stages._replace(atk=attacker.stages.atk))
    if ATK in attacker.final_stages:
        defender = replace(defender, final_stages=defender.final_stages | {ATK})
    if training:
        pairs = zip(attacker.nature, defender.nature, strict=True)
        defender = replace(
            defender,
            evs=defender.evs._replace(atk=attacker.evs.atk),
            ivs=defender.ivs._replace(atk=attacker.ivs.atk),
            nature=Nature(*(left if left is ATK else right for left, right in pairs)),
        )
    return replace(attacker, evs=NOBODY.evs, nature=NOBODY.nature, stages=NOBODY.stages), defender
