"""What a Pokémon's form, item or move says about the rest of its set."""

from dataclasses import replace

from solvers.pokemon.calculator import status
from solvers.pokemon.core.legality import check_move
from solvers.pokemon.core.model import NOBODY, PLAIN_FIELD, Field, MoveUse, Pokemon
from solvers.pokemon.core.reasons import Reason, Remark
from solvers.pokemon.core.stat_formulas import shifted
from solvers.pokemon.effects.items import BOOSTED_BY_THEIR_ITEM, ORBS
from solvers.pokemon.effects.moves import ONLY_USERS_ABILITY, stops_side_effect, tera_needed_for
from solvers.pokemon.terms import SUNNY, Condition, Stats, Volatile


def with_implied(pokemon: Pokemon, field: Field, move: MoveUse | None = None) -> Pokemon:
    """Fills in only what is missing. `move` is given for the attacker."""
    species = pokemon.species
    if field.rules == "go" or (species and species.since > field.gen):
        return pokemon
    if move and not pokemon.tera and (tera := tera_needed_for(move)):
        pokemon = replace(pokemon, tera=tera)
    if move and not (species or pokemon.ability) and move.name in ONLY_USERS_ABILITY:
        pokemon = replace(pokemon, ability=ONLY_USERS_ABILITY[move.name])
    if move and species and species.base in BOOSTED_BY_THEIR_ITEM and not pokemon.item:
        pokemon = replace(pokemon, item=species.item)
    if species and species.name.endswith("-Gmax"):
        pokemon = replace(pokemon, states=pokemon.states | {Volatile.DYNAMAX})
    if species and (species.name, pokemon.ability) == ("Dondozo", "Commander"):  # its partner's
        pokemon = replace(pokemon, ability=None, stages=Stats(0, 2, 2, 2, 2, 2))
    possible = pokemon.possible_abilities(field)
    if pokemon.fainted_allies and "Supreme Overlord" in possible:
        pokemon = replace(pokemon, ability="Supreme Overlord")
    if pokemon.item in ORBS and not pokemon.status:
        condition, wanted = ORBS[pokemon.item]
        if ability := next((each for each in wanted if each in possible), None):
            pokemon = replace(pokemon, ability=ability, status=condition)
    named = pokemon.ability == "Poison Heal" and Volatile.ACTIVATED in pokemon.states
    if named and not pokemon.status:
        pokemon = replace(pokemon, status=Condition.POISON)
    return pokemon


def after_its_item(pokemon: Pokemon) -> Pokemon:
    """For one that is said to have been set off already."""
    if pokemon.item != "Weakness Policy":
        return pokemon
    return replace(pokemon, stages=pokemon.stages._replace(atk=2, spa=2))


def status_left_by(move: MoveUse, field: Field = PLAIN_FIELD) -> Condition | None:
    """The burn or paralysis that it is sure to cause if it lands."""
    sure = move.facts(field.era).inflicts
    return sure if sure in (Condition.BURN, Condition.PARALYSIS) else None


def has_a_lasting_effect(move: MoveUse) -> bool:
    """Whether it always burns or paralyses, or always changes its user's stages or its target's."""
    facts = move.facts(PLAIN_FIELD.era)
    return bool(facts.user_stages or facts.target_stages or status_left_by(move))


def after_move(pokemon: Pokemon, move: MoveUse, field: Field, times: int = 1) -> Pokemon:
    """With what is left by its own Swords Dance, or by a foe's Screech or Thunder Wave."""
    check_move(move, field)
    if what_shields(pokemon, move, field):
        return pokemon
    if condition := status_left_by(move, field):
        return replace(pokemon, status=condition)
    facts, ability = move.facts(field.era), pokemon.known_ability(field) or ""
    doubled = move.name == "Growth" and field.gen > 4 and field.weather in SUNNY
    for stat, by in facts.user_stages or facts.target_stages:
        pokemon = shifted(pokemon, ability, stat, by * times * (1 + doubled), field.gen)
    return pokemon


def what_shields(pokemon: Pokemon, move: MoveUse, field: Field) -> tuple[Remark, ...]:
    """Why a foe's move neither lowers its stats nor gives it a status. Empty if it does."""
    if condition := status_left_by(move, field):
        outcome = status.move_inflicts(condition, NOBODY, move, pokemon, field)
    elif all(by > 0 for _stat, by in move.facts(field.era).target_stages):
        return ()
    elif stopper := stops_side_effect(move, pokemon.known_ability(field), pokemon.item):
        return (Remark(Reason.BLOCKS, stopper, move.name),)
    else:
        outcome = status.move_outcome(move, NOBODY, pokemon, field)
    fails = outcome.verdict in (status.Verdict.FAILS, status.Verdict.BOUNCED)
    return outcome.remarks if fails else ()
