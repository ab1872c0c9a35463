"""Finds the Pokémon that pass some filters."""

from collections.abc import Callable, Iterable
from functools import cache

from solvers.pokemon.chart import LATEST_GEN, Type, effectiveness
from solvers.pokemon.pokedex import Form, Species, dex
from solvers.pokemon.reference.editions import NATIONAL, NATIONAL_GENS, era_of, gen_of
from solvers.pokemon.reference.evolutions import evolutions_in, evolving_form, later_stages
from solvers.pokemon.reference.filters import (
    BASE_STATS,
    BULKS,
    COMPARISONS,
    Filter,
    Filters,
    Measure,
    Order,
    Test,
    passing,
)
from solvers.pokemon.reference.learnsets import learners, learners_by
from solvers.pokemon.reference.move_search import find_moves
from solvers.pokemon.reference.species_details import (
    TIERS,
    Breeding,
    Group,
    all_tiers,
    breeding,
    details,
    egg_groups,
    is_in_group,
    region_of,
)

_MULTIPLIERS: dict[Test, Callable[[float], bool]] = {
    Test.RESISTS: lambda multiplier: multiplier < 1,
    Test.WEAK_TO: lambda multiplier: multiplier > 1,
    Test.DOUBLY_WEAK_TO: lambda multiplier: multiplier > 2,
    Test.IMMUNE_TO: lambda multiplier: multiplier == 0,
}


def find_species(
    filters: Filters, edition: int = LATEST_GEN, order: Order | None = None
) -> list[Species]:
    """In alphabetical order, unless another is given.

    A form is left out when its base form is found too, with the same figure for the order. Regional
    forms and Ogerpon's masks always stay.
    """
    wants_gigantamax = any(Filter(Test.GROUP, Group.GIGANTAMAX) in group for group in filters)
    found = [
        species
        for species in _everyone_in(edition)
        if species.form is not Form.COSMETIC
        and (wants_gigantamax or not species.name.endswith(("-Gmax", "-Eternamax")))
    ]
    for group in filters:
        found = found and passing(found, [(_test(it, edition), it.denied) for it in group])
    figures = {it.name: measured(it, order.measure, edition) if order else 0 for it in found}
    found = [it for it in found if figures.get(_folds_into(it)) != figures[it.name]]
    is_reversed = bool(order and order.highest_first)
    return sorted(found, key=lambda species: figures[species.name], reverse=is_reversed)


def passes(species: Species, filters: Filters, edition: int = LATEST_GEN) -> bool:
    return all(any(_test(it, edition)(species) != it.denied for it in group) for group in filters)


def measured(species: Species, measure: Measure, edition: int = LATEST_GEN) -> float:
    """Weight is in kilograms, and height in metres."""
    gen = max(gen_of(edition), species.since)
    facts = species.facts(gen)
    match measure:
        case Measure.WEIGHT:
            return facts.hectograms / 10
        case Measure.HEIGHT:
            return details(species).metres
        case Measure.TOTAL:  # generation 1 has one Special stat
            return sum(facts.base_stats) - (facts.base_stats.spd if gen == 1 else 0)
    if measure in BULKS:
        base = facts.base_stats  # with perfect IVs; Shedinja's HP is always 1
        hp, defense, special = 2 * base.hp + 141, 2 * base.defense + 36, 2 * base.spd + 36
        guard = (defense, special, 2 * defense * special / (defense + special))[
            BULKS.index(measure)
        ]
        return round((hp if base.hp > 1 else 1) * guard / 1000, 1)
    return facts.base_stats[BASE_STATS.index(measure)]


def _everyone_in(edition: int) -> list[Species]:
    names = dex().species if edition == NATIONAL else all_tiers(edition)
    return [dex().species[name] for name in sorted(names)]


def _folds_into(form: Species) -> str:
    """The name of the form that stands for this one in a list, if any does."""
    if form.base == "Ogerpon":
        return form.origins[0] if form.tera else ""
    return "" if form.name == form.base or region_of(form) else form.base


def _test(wanted: Filter, edition: int) -> Callable[[Species], bool]:
    gen, value = gen_of(edition), wanted.value
    lists = NATIONAL_GENS if edition == NATIONAL else [edition]
    match wanted.test:
        case Test.TYPE:
            return lambda species: value in species.types(gen)
        case Test.TYPE_COUNT:
            return lambda species: len(species.types(gen)) == value
        case Test.ABILITY:
            return lambda it: _without_form(value) in map(_without_form, it.abilities(gen))
        case Test.HIDDEN_ABILITY:
            return lambda species: species.facts(gen).slots.get("H") == value
        case Test.INTRODUCED:
            return lambda species: species.since == value
        case Test.BOUND:
            measure, comparison, limit = value
            limit = measured(limit, measure, edition) if isinstance(limit, Species) else limit
            return lambda it: COMPARISONS[comparison](measured(it, measure, edition), limit)
        case Test.LEARNS:
            move, way = value
            return _among(learners_by(way, move, lists) if way else learners([move], lists))
        case Test.LEARNS_KIND:
            return _among(learners(find_moves(value, edition), lists))
        case Test.TIER | Test.BANNED_FROM:
            tiers = all_tiers(era_of(edition) if edition == NATIONAL else edition)
            fitting = {value} if wanted.test is Test.TIER else set(TIERS[: TIERS.index(value)])
            return _among(name for name, own in tiers.items() if fitting.intersection(own))
        case Test.EGG_GROUP:
            return lambda species: value in egg_groups(species, gen)
        case Test.GROUP:
            return lambda species: is_in_group(species, value)
        case Test.REGION:
            return lambda species: region_of(species) == value
        case Test.GENDER:
            return lambda species: species.gender == value
        case Test.FULLY_EVOLVED:
            evolving = {each.species for each in evolutions_in(edition)}
            return lambda species: evolving_form(species) not in evolving
        case Test.HAS_FORM:
            has = _test(
                Filter(Test.GROUP if isinstance(value, Group) else Test.REGION, value), edition
            )
            bases = {form.base for form in _everyone_in(edition) if has(form)}
            return lambda species: species.base in bases
        case Test.EVOLVES_BY:
            steps = evolutions_in(edition)
            return _among(it.species.name for it in steps if it.happens_by(value))
        case Test.EVOLVES_FROM:
            return _among(each.name for each in later_stages(value, edition))
        case Test.BREEDS_WITH:
            return lambda species: breeding(species, value, gen) is Breeding.POSSIBLE
    return _matchup(_MULTIPLIERS[wanted.test], value, gen)


def _matchup(fits: Callable[[float], bool], attack: Type, gen: int) -> Callable[[Species], bool]:
    of_a_typing = cache(lambda types: fits(effectiveness(attack, *types, gen=gen)))
    return lambda species: of_a_typing(species.types(gen))


def _among(names: Iterable[str]) -> Callable[[Species], bool]:
    known = set(names)
    return lambda species: species.name in known


def _without_form(ability: str) -> str:
    """Showdown tells apart abilities that the games call the same, such as As One."""
    return ability.partition(" (")[0]
