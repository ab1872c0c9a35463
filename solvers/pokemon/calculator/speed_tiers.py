"""Where a Speed stands among a game's species, and the stat that it takes to reach one."""

from bisect import bisect_left
from collections.abc import Container
from dataclasses import replace

from solvers.pokemon.calculator.speed import Speed, speed_order
from solvers.pokemon.core.model import Field, Pokemon
from solvers.pokemon.core.stat_formulas import summary_stats
from solvers.pokemon.pokedex import Form, Species, dex
from solvers.pokemon.terms import Stats

POSSIBLE_STATS = range(1, 1000)


def base_speed(species: Species | None, field: Field) -> int:
    assert species
    return species.facts(field.gen).base_stats.spe


def with_stat(stat: int, pokemon: Pokemon, field: Field) -> Speed:
    """Its Speed with its boosts, if that were the stat on its summary screen."""
    return speed_order([replace(pokemon, known_stats=Stats(spe=stat))], field)[0]


def stat_to_reach(speed: int, pokemon: Pokemon, field: Field) -> int:
    """The least stat that its boosts raise to that Speed."""
    place = bisect_left(POSSIBLE_STATS, speed, key=lambda s: with_stat(s, pokemon, field).speed)
    return POSSIBLE_STATS.start + place


def all_base_speeds(field: Field) -> dict[str, int]:
    """Of every species that had arrived by that generation, even if its games lack it."""
    known = (each for each in dex().species.values() if each.since <= field.gen)
    return {each.name: base_speed(each, field) for each in known if each.form is not Form.COSMETIC}


class SpeedTiers:
    """The species of a game, from the slowest. A `build` is the set that each of them is given."""

    def __init__(self, field: Field) -> None:
        def place(species: Species) -> tuple[int, bool, bool]:
            is_final = species.is_final_and_usable(field.gen)
            return base_speed(species, field), not species.form, is_final

        self._field = field
        self._species = sorted((s for s in dex().species.values() if s.is_in(field.era)), key=place)

    def fastest_under(self, speed: int, build: Pokemon) -> Species | None:
        place = self._count_under(speed, build)
        return self._species[place - 1] if place else None

    def base_to_reach(self, speed: int, build: Pokemon) -> int | None:
        enough = self._species[self._count_under(speed, build) :]
        return base_speed(enough[0], self._field) if enough else None

    def names(self, bases: Container[int]) -> list[str]:
        """The fastest first, with one form for those that share their Speed."""
        found: dict[tuple[int, str], str] = {}
        for species in reversed(self._species):
            if (base := base_speed(species, self._field)) in bases:
                found.setdefault((base, species.base), species.name)
        return list(found.values())

    def _count_under(self, speed: int, build: Pokemon) -> int:
        def speed_of(species: Species) -> int:
            stat = summary_stats(replace(build, species=species), self._field).spe
            return with_stat(stat, build, self._field).speed

        return bisect_left(self._species, speed, key=speed_of)
