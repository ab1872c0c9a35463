"""A species' number, size, tiers and breeding."""

from bisect import bisect
from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.pokedex import Form, Species, dex
from solvers.pokemon.reference.database import rows
from solvers.pokemon.reference.editions import WITHOUT_ABILITIES, gen_of
from solvers.pokemon.reference.evolutions import exists_in

UNDISCOVERED, DITTO = "Undiscovered", "Ditto"
EGG_GROUPS = (
    *("Amorphous", "Bug", DITTO, "Dragon", "Fairy", "Field", "Flying", "Grass", "Human-Like"),
    *("Mineral", "Monster", UNDISCOVERED, "Water 1", "Water 2", "Water 3"),
)
TIERS = ("AG", "Uber", "OU", "UUBL", "UU", "RUBL", "RU", "NUBL", "NU", "PUBL", "PU", "ZUBL", "ZU")
DOUBLES_TIERS = ("DUber", "DOU", "DUU")


class Group(StrEnum):
    """What players call some Pokémon."""

    LEGENDARY = "legendary"
    RESTRICTED = "restricted"
    MYTHICAL = "mythical"
    ULTRA_BEAST = "Ultra Beast"
    PARADOX = "Paradox"
    STARTER = "starter"
    PSEUDO_LEGENDARY = "pseudo-legendary"
    FOSSIL = "fossil"
    BABY = "baby"
    EEVEELUTION = "Eeveelution"
    MEGA = "Mega"
    GIGANTAMAX = "Gigantamax"
    REGIONAL = "regional form"


FORM_GROUPS = (Group.MEGA, Group.GIGANTAMAX, Group.REGIONAL)
_TAGS = {
    Group.LEGENDARY: {"Sub-Legendary", "Restricted Legendary"},
    Group.RESTRICTED: {"Restricted Legendary"},
    Group.MYTHICAL: {"Mythical"},
    Group.ULTRA_BEAST: {"Ultra Beast"},
    Group.PARADOX: {"Paradox"},
}
# Each generation's nine starters follow one another from this number.
_FIRST_STARTERS = (1, 152, 252, 387, 495, 650, 722, 810, 906)
_NUMBERS = {
    Group.STARTER: {first + later for first in _FIRST_STARTERS for later in range(9)},
    Group.PSEUDO_LEGENDARY: {149, 248, 373, 376, 445, 635, 706, 784, 887, 998},
    Group.FOSSIL: {
        *range(138, 143),
        *range(345, 349),
        *range(408, 412),
        *range(564, 568),
        *range(696, 700),
        *range(880, 884),
    },
    Group.BABY: {
        *(172, 173, 174, 175, 236, 238, 239, 240, 298, 360),
        *(406, 433, 438, 439, 440, 446, 447, 458, 848),
    },
    Group.EEVEELUTION: {134, 135, 136, 196, 197, 470, 471, 700},
}
_ADDED_IN_GEN_8 = {  # egg groups, by family
    "Bergmite": "Mineral",
    "Hawlucha": "Flying",
    "Noibat": "Dragon",
    "Ralts": "Human-Like",
    "Trapinch": "Dragon",
}
_REGIONS = ("Alola", "Galar", "Hisui", "Paldea")


class Details(NamedTuple):
    number: int
    metres: float
    egg_groups: tuple[str, ...]
    female_share: float | None  # None if it has no gender
    tags: frozenset[str]


class Tiers(NamedTuple):
    singles: str | None
    doubles: str | None


class Breeding(StrEnum):
    POSSIBLE = "possible"
    NO_EGGS = "no eggs"  # one of them is Undiscovered
    TWO_DITTO = "two Ditto"
    NEEDS_DITTO = "needs Ditto"  # one of them has no gender
    SAME_GENDER = "same gender"
    NO_SHARED_GROUP = "no shared group"


@cache
def _all_details() -> dict[str, Details]:
    query = "SELECT name, number, metres, egg_groups, female_share, tags FROM species"
    return {
        name: Details(number, metres, tuple(groups.split("/")), female, frozenset(tags.split("/")))
        for name, number, metres, groups, female, tags in rows(query)
    }


def details(species: Species) -> Details:
    return _all_details()[species.name]


def egg_groups(species: Species, gen: int = LATEST_GEN) -> tuple[str, ...]:
    added = _ADDED_IN_GEN_8.get(species.family) if gen < 8 else None
    return tuple(group for group in details(species).egg_groups if group != added and gen > 1)


def numbered(number: int) -> Species | None:
    """The species with that number in the National Pokédex."""
    found = (dex().species[name] for name, own in _all_details().items() if own.number == number)
    return next((species for species in found if species.form is None), None)


def last_number() -> int:
    return max(own.number for own in _all_details().values())


def all_tiers(edition: int = LATEST_GEN) -> dict[str, Tiers]:
    """By the name of every species and form that the edition has."""
    query = "SELECT name, singles, doubles FROM tiers JOIN species ON id = species"
    return {row[0]: Tiers(*row[1:]) for row in rows(f"{query} WHERE edition = ?", edition)}


def tiers(species: Species, edition: int = LATEST_GEN) -> Tiers | None:
    """None if the edition does not have it."""
    query = "SELECT singles, doubles FROM tiers JOIN species ON id = species"
    found = rows(f"{query} WHERE edition = ? AND name = ?", edition, species.name)
    return Tiers(*found[0]) if found else None


def region_of(species: Species) -> str | None:
    """The region of a regional form."""
    region, _dash, rest = species.name.removeprefix(f"{species.base}-").partition("-")
    is_regional = species.base != "Pikachu" and rest not in ("Totem", "Zen")
    return region if is_regional and region in _REGIONS else None


def is_in_group(species: Species, group: Group) -> bool:
    match group:
        case Group.MEGA:
            return species.form is Form.MEGA and not species.name.endswith("-Primal")
        case Group.GIGANTAMAX:
            return species.name.endswith("-Gmax")
        case Group.REGIONAL:
            return region_of(species) is not None
    own = details(species)
    return own.number in _NUMBERS.get(group, ()) or not own.tags.isdisjoint(_TAGS.get(group, ()))


def is_no_legend(species: Species) -> bool:
    """Whether it is neither legendary nor mythical, nor an Ultra Beast or a Paradox."""
    return not any(is_in_group(species, group) for group in _TAGS)


def low_kick_power(species: Species, gen: int) -> int:
    """Of Low Kick and Grass Knot against it, from generation 3."""
    return 20 + 20 * bisect((100, 250, 500, 1000, 2000), species.facts(gen).hectograms)


def forms_of(species: Species) -> list[Species]:
    """All of its species' forms, the plain one first."""
    found = [each for each in dex().species.values() if each.base == species.base]
    return sorted(found, key=lambda each: each.form is not None)


def other_forms(species: Species, edition: int) -> list[Species]:
    return [each for each in forms_of(species) if each is not species and exists_in(each, edition)]


def ability_slots(species: Species, edition: int) -> Mapping[str, str]:
    """By Showdown's names for the slots, where H is the hidden one."""
    return {} if edition in WITHOUT_ABILITIES else species.facts(gen_of(edition)).slots


def breeding(first: Species, second: Species, gen: int = LATEST_GEN) -> Breeding:
    """Whether some pair of these two can have an Egg."""
    groups = [set(egg_groups(parent, gen)) for parent in (first, second)]
    if any(UNDISCOVERED in own for own in groups):
        return Breeding.NO_EGGS
    if dittos := sum(DITTO in own for own in groups):
        return Breeding.TWO_DITTO if dittos == 2 else Breeding.POSSIBLE
    if "N" in (first.gender, second.gender):
        return Breeding.NEEDS_DITTO
    if groups[0].isdisjoint(groups[1]):
        return Breeding.NO_SHARED_GROUP
    same_gender = first.gender is not None and first.gender == second.gender
    return Breeding.SAME_GENDER if same_gender else Breeding.POSSIBLE
