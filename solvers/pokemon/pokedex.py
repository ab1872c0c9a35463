"""Species, moves, abilities and items, as each generation had them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from solvers.pokemon.chart import LATEST_GEN, Type

Facts = TypeVar("Facts")
Eras = tuple[tuple[int, Facts], ...]  # (first generation, what held from then on), oldest first


class Flag(StrEnum):
    BULLET = "bullet"
    CONTACT = "contact"
    SOUND = "sound"
    WIND = "wind"
    PRIORITY = "priority"
    ONE_HIT = "one-hit"
    IGNORES_ABILITY = "ignores-ability"
    Z_MOVE = "z-move"
    STATUS = "status"


def _as_of(eras: Eras[Facts], gen: int) -> Facts:
    for first_gen, facts in reversed(eras):
        if first_gen <= gen:
            return facts
    raise ValueError(f"not in generation {gen}")


@dataclass(frozen=True, slots=True, eq=False)
class Species:
    """A species or one of its forms."""

    name: str
    base: str
    tera: Type | None  # for forms that exist only while Terastallized
    _final_in: str = field(repr=False)
    _eras: Eras[tuple[tuple[Type, ...], tuple[str, ...]]] = field(repr=False)

    @property
    def since(self) -> int:
        return self._eras[0][0]

    def types(self, gen: int = LATEST_GEN) -> tuple[Type, ...]:
        return _as_of(self._eras, gen)[0]

    def abilities(self, gen: int = LATEST_GEN) -> tuple[str, ...]:
        return _as_of(self._eras, gen)[1]

    def is_final_and_usable(self, gen: int = LATEST_GEN) -> bool:
        """Whether that generation's games have it, with no evolution."""
        return str(gen) in self._final_in


@dataclass(frozen=True, slots=True, eq=False)
class Move:
    name: str
    _eras: Eras[tuple[Type, tuple[Flag, ...]]] = field(repr=False)

    @property
    def since(self) -> int:
        return self._eras[0][0]

    def type(self, gen: int = LATEST_GEN) -> Type:
        return _as_of(self._eras, gen)[0]

    def flags(self, gen: int = LATEST_GEN) -> tuple[Flag, ...]:
        return _as_of(self._eras, gen)[1]


@dataclass(frozen=True, eq=False, repr=False)
class Dex:
    """Everything by its English name. Abilities and items map to their first generation."""

    species: Mapping[str, Species]
    moves: Mapping[str, Move]
    abilities: Mapping[str, int]
    items: Mapping[str, int]
    aliases: Mapping[str, tuple[str, ...]]


@cache
def dex() -> Dex:
    """The packaged data, read on first use."""
    rows = json.loads((Path(__file__).parent / "data" / "dex.json").read_bytes())
    seen: dict[Any, Any] = {}

    def shared(value: Facts) -> Facts:
        """One object for all equal values: most entries repeat another's facts."""
        return cast(Facts, seen.setdefault(value, value))

    def species_eras(eras: list[Any]) -> Any:
        return tuple(
            shared((gen, (shared(tuple(map(Type, types))), shared(tuple(map(shared, abilities))))))
            for gen, types, abilities in eras
        )

    def move_eras(eras: list[Any]) -> Any:
        return shared(tuple((gen, (Type(t), tuple(map(Flag, flags)))) for gen, t, flags in eras))

    species = {
        name: Species(name, base or name, tera and Type(tera), shared(final), species_eras(eras))
        for name, base, tera, final, eras in rows["species"]
    }
    moves = {name: Move(name, move_eras(eras)) for name, eras in rows["moves"]}
    aliases = {name: tuple(nicknames) for name, nicknames in rows["aliases"]}
    return Dex(species, moves, dict(rows["abilities"]), dict(rows["items"]), aliases)
