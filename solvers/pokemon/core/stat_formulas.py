"""A Pokémon's stats, and what stages make of them."""

from dataclasses import replace
from itertools import product
from math import ceil

from solvers.pokemon.chart import Type, types_in
from solvers.pokemon.core.hit import Fighter
from solvers.pokemon.core.legality import Fault, Impossible, check_battle, check_set
from solvers.pokemon.core.model import PERFECT_IVS, PLAIN_FIELD, ZEROS, Field, Pokemon
from solvers.pokemon.pokedex import CHAMPIONS
from solvers.pokemon.terms import ATK, DEF, HP, SPA, SPD, SPE, Nature, Stat, Stats

_SIX = range(6)
_OLD_DROPS = (100, 66, 50, 40, 33, 28, 25)  # percent, in generations 1 and 2


def stats(pokemon: Pokemon, field: Field = PLAIN_FIELD) -> Stats:
    """As its summary would show them."""
    check_battle(field)
    check_set(pokemon, field)
    return summary_stats(pokemon, field)


def level_of(pokemon: Pokemon, field: Field) -> int:
    return 50 if field.era == CHAMPIONS else pokemon.level or 100


def summary_stats(pokemon: Pokemon, field: Field) -> Stats:
    assert pokemon.species
    bases, level = pokemon.species.facts(field.gen).base_stats, level_of(pokemon, field)
    ivs, evs = pokemon.ivs, pokemon.evs
    if field.era == CHAMPIONS:
        values = [bases[i] + evs[i] + 20 for i in _SIX]
    elif field.gen < 3:  # a DV is half an IV, and stat experience is taken to be full
        values = [(2 * (bases[i] + ivs[i] // 2) + 63) * level // 100 + 5 for i in _SIX]
    else:
        values = [(2 * bases[i] + ivs[i] + evs[i] // 4) * level // 100 + 5 for i in _SIX]
    values[0] = 1 if bases.hp == 1 else values[0] + level + 5
    up, down = pokemon.nature
    if up != down and field.gen > 2:
        if up:
            values[up] = values[up] * 11 // 10
        if down:
            values[down] = values[down] * 9 // 10
    if pokemon.known_stats is not ZEROS:
        known = pokemon.known_stats
        if field.gen == 1:  # one Special, under either name
            known = known._replace(spa=known.spa or known.spd, spd=known.spd or known.spa)
        values = [given or value for given, value in zip(known, values, strict=True)]
    return Stats._make(values)


def possible_values(pokemon: Pokemon, stat: Stat, field: Field = PLAIN_FIELD) -> range:
    """From the least to the most that its species can have at its level."""
    bare = Pokemon(pokemon.species, pokemon.types, level=pokemon.level)
    trained = ZEROS.with_(stat, field.most_evs)
    most = stats(replace(bare, evs=trained, nature=Nature(up=stat or None)), field)[stat]
    worst = replace(bare, ivs=ZEROS, nature=Nature(down=stat or None))
    if field.gen < 3 and bare.species:  # `summary_stats` takes stat experience to be full
        level, base = level_of(bare, field), bare.species.facts(field.gen).base_stats[stat]
        return range(2 * base * level // 100 + (level + 10 if stat is HP else 5), most + 1)
    return range(summary_stats(worst, field)[stat], most + 1)


def percent_for(hp: int, full: int) -> float:
    """Rounded up, so that it gives that very HP again."""
    steps = 1000 if full < 1000 else 1_000_000
    return ceil(steps * hp / full) * 100 / steps


def substitutes_hp(makers_hp: int) -> int:
    return max(makers_hp // 4, 1)


def ev_amounts(field: Field) -> range:
    """Each amount in one stat that makes a difference."""
    if field.gen < 3:
        raise Impossible(Fault.NOT_YET, "EVs", 3)
    return range(0, field.most_evs + 1, 1 if field.era == CHAMPIONS else 4)


def ivs_for_hidden_power(kind: Type, gen: int) -> Stats:
    """The best IVs that give it that type. From generation 7, Hyper Training lifts them anyway."""
    order = [each for each in types_in(5) if each is not Type.NORMAL]
    if gen > 6 or kind not in order:
        return PERFECT_IVS
    place = order.index(kind)
    if gen == 2:  # the type is in the last two bits of the Attack and Defense DVs
        atk, defense = 12 + place // 4, 12 + place % 4
        hp = atk % 2 * 8 + defense % 2 * 4 + 3
        return PERFECT_IVS._replace(hp=2 * hp + 1, atk=2 * atk + 1, defense=2 * defense + 1)
    weights = Stats(hp=1, atk=2, defense=4, spe=8, spa=16, spd=32)  # of each odd IV
    fitting = (
        ivs
        for ivs in map(Stats._make, product((31, 30), repeat=6))
        if sum(iv % 2 * weight for iv, weight in zip(ivs, weights, strict=True)) * 15 // 63 == place
    )
    return max(fitting, key=lambda ivs: (ivs.spe, ivs.spa, sum(ivs), ivs.hp))


def best_stat(values: Stats, stages: Stats) -> Stat:
    """The one that Protosynthesis and Quark Drive boost."""
    return max((ATK, DEF, SPA, SPD, SPE), key=lambda stat: staged(values[stat], stages[stat], 9))


def shifted(pokemon: Pokemon, ability: str, stat: Stat, by: int, gen: int) -> Pokemon:
    """With one stage changed, as that ability makes it."""
    if stat > SPE:
        return pokemon
    by *= {"Contrary": -1, "Simple": 2 if gen > 4 else 1}.get(ability, 1)
    stage = max(-6, min(pokemon.stages[stat] + by, 6))
    return replace(pokemon, stages=pokemon.stages.with_(stat, stage))


def staged(value: int, stage: int, gen: int) -> int:
    if stage >= 0:
        value = value * (2 + stage) // 2
    else:
        value = value * _OLD_DROPS[-stage] // 100 if gen < 3 else value * 2 // (2 - stage)
    return max(1, min(value, 999)) if gen < 3 else value


def stage_of(fighter: Fighter, stat: Stat, gen: int) -> int:
    stages = fighter.pokemon.stages
    if gen == 1 and stat in (SPA, SPD):  # one Special, under either name
        return stages[stat] or stages.spa or stages.spd
    if gen == 4 and fighter.ability == "Simple":  # later it doubles the changes as they happen
        return max(-6, min(2 * stages[stat], 6))
    return stages[stat]
