"""What evolves into what, and how."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.pokedex import Form, Species, dex
from solvers.pokemon.reference.database import rows
from solvers.pokemon.reference.editions import LEGENDS_ARCEUS, LETS_GO, gen_of


class Method(StrEnum):
    LEVEL = "level"
    FRIENDSHIP = "friendship"
    ITEM = "item"  # it is used on the Pokémon
    TRADE = "trade"  # holding the item, if there is one
    HOLDING = "holding"  # any level-up, holding the item
    KNOWING = "knowing"  # any level-up, knowing the move
    SPECIAL = "special"  # told by a written description


class Evolution(NamedTuple):
    species: Species
    into: Species
    method: Method
    level: int | None = None
    item: str | None = None
    move: str | None = None
    time: str | None = None  # day or night
    region: str | None = None
    gender: str | None = None  # M or F

    def happens_by(self, way: str | int) -> bool:
        """For a Method, an item's name or a level."""
        is_a_swap = way is Method.TRADE and self.into.name in _SWAPPED
        return is_a_swap or way in (self.method, self.item, self.level)


_SWAPPED = ("Accelgor", "Escavalier")  # each is traded for the other's earlier stage
# Items that evolve a Pokémon today, where the data has another way or none.
_ITEMS = {
    "Probopass": "Thunder Stone",
    "Ursaluna": "Peat Block",
    "Urshifu": "Scroll of Darkness",
    "Urshifu-Rapid-Strike": "Scroll of Waters",
}
# Stones that took the place of a location, with the first generation in which they did.
_STONES_SINCE = {"Magnezone": 8, "Leafeon": 8, "Glaceon": 8, "Vikavolt": 8}
_STONES_SINCE |= {"Probopass": 9, "Crabominable": 9}
# In Hisui nothing is held or traded: the item is used, and a Linking Cord stands for a trade.
_LINKING_CORD = "Linking Cord"


@cache
def _all_evolutions() -> list[Evolution]:
    everyone, found = dex().species, []
    for name, evolved, method, level, item, move, time, region in rows("SELECT * FROM evolutions"):
        before, after = everyone[name], everyone[evolved]
        if evolved in _ITEMS:
            method, item = Method.ITEM, _ITEMS[evolved]
        gender = after.gender if after.gender in ("M", "F") and not before.gender else None
        how = (Method(method), level, item, move, time, region, gender)
        found.append(Evolution(before, after, *how))
    return found


def _as_in(evolution: Evolution, edition: int) -> Evolution:
    is_replaced = evolution.method in (Method.TRADE, Method.HOLDING) and edition == LEGENDS_ARCEUS
    if is_replaced:
        return evolution._replace(method=Method.ITEM, item=evolution.item or _LINKING_CORD)
    if edition != LEGENDS_ARCEUS and gen_of(edition) < _STONES_SINCE.get(evolution.into.name, 0):
        return evolution._replace(method=Method.SPECIAL, item=None)
    return evolution


def exists_in(species: Species, edition: int) -> bool:
    """Whether it had been made by then, in those games or not."""
    if edition == LETS_GO:
        return species.since == 1 or species.since == gen_of(LETS_GO)
    is_hisuian = species.since == gen_of(LEGENDS_ARCEUS) and not species.is_in(species.since)
    return species.since <= gen_of(edition) and not (is_hisuian and edition == species.since)


@cache
def evolutions_in(edition: int = LATEST_GEN) -> list[Evolution]:
    return [
        _as_in(each, edition)
        for each in _all_evolutions()
        if exists_in(each.species, edition) and exists_in(each.into, edition)
    ]


def evolving_form(species: Species) -> Species:
    """The form that evolutions are listed under: Charizard for a Mega, Burmy for a cloak."""
    if species.form is Form.COSMETIC:
        return dex().species[species.base]
    return evolving_form(dex().species[species.origins[0]]) if species.origins else species


def family(species: Species, edition: int = LATEST_GEN) -> list[Evolution]:
    """Every step of its line, from the first stage on."""
    steps = [each for each in evolutions_in(edition) if each.species.family == species.family]
    first = evolving_form(species)
    while earlier := next((each.species for each in steps if each.into is first), None):
        first = earlier
    line = [each for each in steps if each.species is first]
    for step in line:
        line += [each for each in steps if each.species is step.into]
    return line


def later_stages(species: Species, edition: int = LATEST_GEN) -> list[Species]:
    later = [evolving_form(species)]
    for step in family(species, edition):
        if step.species in later:
            later.append(step.into)
    return later[1:]


def steps_between(first: Species, last: Species, edition: int = LATEST_GEN) -> list[Evolution]:
    """Empty if the one does not become the other. A plain name also stands for a regional form."""
    for step in (step for step in family(first, edition) if step.species is first):
        if last.name in (step.into.name, step.into.base):
            return [step]
        if rest := steps_between(step.into, last, edition):
            return [step, *rest]
    return []
