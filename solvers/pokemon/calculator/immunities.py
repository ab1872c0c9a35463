"""Every type, ability, item and terrain that stops a status move, a condition or a hazard."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from solvers.pokemon.calculator.status import Judge, Verdict
from solvers.pokemon.chart import Type, types_in
from solvers.pokemon.core.model import Field, Pokemon
from solvers.pokemon.pokedex import dex
from solvers.pokemon.terms import Rules, Terrain


class Immunities(NamedTuple):
    types: Sequence[Type]
    abilities: Sequence[str] = ()
    items: Sequence[str] = ()
    terrains: Sequence[Terrain] = ()  # for a Pokémon on the ground


def immunities(
    judges: Sequence[Judge], attacker: Pokemon, field: Field, *, whatever_its_type: bool = False
) -> Immunities:
    """What stops all that is judged.

    `whatever_its_type` is for attacks that stand for a kind of move, in which any type occurs.
    """

    def stops(defender: Pokemon, around: Field = field) -> bool:
        verdicts = (judge(attacker, defender, around).verdict for judge in judges)
        return all(verdict in (Verdict.FAILS, Verdict.BOUNCED) for verdict in verdicts)

    bare = [Pokemon(types=(kind,)) for kind in types_in(field.gen)]
    types = [each.types[0] for each in bare if stops(each) and not whatever_its_type]
    ordinary = (p for p in bare if all(judge(attacker, p, field).is_ordinary for judge in judges))
    holder = next(ordinary, None)
    if not holder or field.rules is Rules.GO:
        return Immunities(types)
    abilities = [name for name, since in dex().abilities.items() if since <= field.gen]
    if whatever_its_type and "Wonder Guard" in abilities:
        abilities.remove("Wonder Guard")
    items = [name for name, since in dex().items.items() if since <= field.gen]
    terrains = [each for each in Terrain if dex().moves[each].since <= field.gen]
    return Immunities(
        types,
        [name for name in abilities if stops(replace(holder, ability=name))],
        [name for name in items if stops(replace(holder, item=name))],
        [each for each in terrains if stops(holder, replace(field, terrain=each))],
    )
