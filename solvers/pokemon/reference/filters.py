"""What can be asked of a species or a move. A search is an AND of OR-groups of filters."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar

from solvers.pokemon.pokedex import Species


class Measure(StrEnum):
    """The first six are in the order of `Stats`."""

    HP = "HP"
    ATK = "Attack"
    DEF = "Defense"
    SPA = "Sp. Atk"
    SPD = "Sp. Def"
    SPE = "Speed"
    TOTAL = "total"
    WEIGHT = "weight"
    HEIGHT = "height"
    PHYSICAL_BULK = "physical bulk"  # HP times Defense, untrained at level 100, in thousands
    SPECIAL_BULK = "special bulk"
    BULK = "bulk"  # against an even mix of the two

    POWER = "power"
    ACCURACY = "accuracy"
    PP = "PP"
    PRIORITY = "priority"


BASE_STATS = tuple(Measure)[:6]
BULKS = (Measure.PHYSICAL_BULK, Measure.SPECIAL_BULK, Measure.BULK)
OF_MOVES = (Measure.POWER, Measure.ACCURACY, Measure.PP, Measure.PRIORITY)
COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "≤": operator.le,
    "=": operator.eq,
    "≥": operator.ge,
    ">": operator.gt,
}


class Bound(NamedTuple):
    measure: Measure
    comparison: str  # a key of COMPARISONS
    limit: float | Species  # a species stands for its own figure


class Order(NamedTuple):
    measure: Measure
    highest_first: bool = True


class Test(StrEnum):
    """What a filter looks at, and the value that it takes."""

    TYPE = "type"  # a Type
    BOUND = "bound"  # a Bound
    INTRODUCED = "introduced"  # a generation

    ABILITY = "ability"  # its name
    HIDDEN_ABILITY = "hidden ability"
    LEARNS = "learns"  # a Move and a Way, or None for any
    LEARNS_KIND = "learns kind"  # the Filters of a search for moves
    RESISTS = "resists"  # a Type; an immunity counts, an ability does not
    WEAK_TO = "weak to"
    DOUBLY_WEAK_TO = "doubly weak to"
    IMMUNE_TO = "immune to"
    TYPE_COUNT = "type count"  # 1 or 2
    TIER = "tier"
    BANNED_FROM = "banned from"  # a tier
    EGG_GROUP = "egg group"
    GROUP = "group"  # a Group
    REGION = "region"  # of a regional form
    GENDER = "gender"  # M, F or N, for all of its kind
    FULLY_EVOLVED = "fully evolved"  # no value; one that never evolves counts
    HAS_FORM = "has form"  # a Group or a region
    EVOLVES_BY = "evolves by"  # a Method, or an item's name
    BREEDS_WITH = "breeds with"  # a Species
    EVOLVES_FROM = "evolves from"  # a Species, at any remove

    CATEGORY = "category"  # a Category
    FLAG = "flag"  # a Flag or a Trait
    INFLICTS = "inflicts"  # a Condition
    RAISES = "raises"  # a Stat, or None for any
    LOWERS = "lowers"
    LEARNED_BY = "learned by"  # a Species and a Way, or None for any
    SIGNATURE_OF = "signature of"  # a Species, whose line alone learns it


MATCHUPS = {Test.RESISTS, Test.WEAK_TO, Test.DOUBLY_WEAK_TO, Test.IMMUNE_TO}


@dataclass(frozen=True)
class Filter:
    test: Test
    value: Any = None
    denied: bool = False


Filters = tuple[tuple[Filter, ...], ...]
# What a species must be for an item to work for it.
WORKS_FOR = {"Eviolite": Filter(Test.FULLY_EVOLVED, denied=True)}
Item = TypeVar("Item")


def passing(items: list[Item], tests: list[tuple[Callable[[Item], bool], bool]]) -> list[Item]:
    """Those that pass any of one group's tests, each of which comes with whether it is denied."""
    failing = items
    for test, denied in tests:
        failing = [item for item in failing if test(item) == denied]
    failed = {*failing}
    return [item for item in items if item not in failed]
