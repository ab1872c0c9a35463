"""The types, and the chart of each generation."""

from enum import StrEnum
from functools import cache

LATEST_GEN = 9


class Type(StrEnum):
    NORMAL = "Normal"
    FIGHTING = "Fighting"
    FLYING = "Flying"
    POISON = "Poison"
    GROUND = "Ground"
    ROCK = "Rock"
    BUG = "Bug"
    GHOST = "Ghost"
    STEEL = "Steel"
    FIRE = "Fire"
    WATER = "Water"
    GRASS = "Grass"
    ELECTRIC = "Electric"
    PSYCHIC = "Psychic"
    ICE = "Ice"
    DRAGON = "Dragon"
    DARK = "Dark"
    FAIRY = "Fairy"
    STELLAR = "Stellar"  # only for Terastallized Pokémon and their attacks

    @property
    def since(self) -> int:
        return _ARRIVALS.get(self, 1)


_ARRIVALS = {Type.STEEL: 2, Type.DARK: 2, Type.FAIRY: 6, Type.STELLAR: 9}

# Attacking type: (2x against, 0.5x against, 0x against)
_TODAY = {
    "Normal": ("", "Rock Steel", "Ghost"),
    "Fighting": ("Normal Rock Steel Ice Dark", "Flying Poison Bug Psychic Fairy", "Ghost"),
    "Flying": ("Fighting Bug Grass", "Rock Steel Electric", ""),
    "Poison": ("Grass Fairy", "Poison Ground Rock Ghost", "Steel"),
    "Ground": ("Poison Rock Steel Fire Electric", "Bug Grass", "Flying"),
    "Rock": ("Flying Bug Fire Ice", "Fighting Ground Steel", ""),
    "Bug": ("Grass Psychic Dark", "Fighting Flying Poison Ghost Steel Fire Fairy", ""),
    "Ghost": ("Ghost Psychic", "Dark", "Normal"),
    "Steel": ("Rock Ice Fairy", "Steel Fire Water Electric", ""),
    "Fire": ("Bug Steel Grass Ice", "Rock Fire Water Dragon", ""),
    "Water": ("Ground Rock Fire", "Water Grass Dragon", ""),
    "Grass": ("Ground Rock Water", "Flying Poison Bug Steel Fire Grass Dragon", ""),
    "Electric": ("Flying Water", "Grass Electric Dragon", "Ground"),
    "Psychic": ("Fighting Poison", "Steel Psychic", "Dark"),
    "Ice": ("Flying Ground Grass Dragon", "Steel Fire Water Ice", ""),
    "Dragon": ("Dragon", "Steel", "Fairy"),
    "Dark": ("Ghost Psychic", "Fighting Dark Fairy", ""),
    "Fairy": ("Fighting Dragon Dark", "Poison Steel Fire", ""),
    "Stellar": ("", "", ""),
}

# (last generation in which it held, attacking type, defending type, multiplier)
_FORMERLY = (
    (5, Type.GHOST, Type.STEEL, 0.5),
    (5, Type.DARK, Type.STEEL, 0.5),
    (1, Type.BUG, Type.POISON, 2.0),
    (1, Type.POISON, Type.BUG, 2.0),
    (1, Type.GHOST, Type.PSYCHIC, 0.0),
    (1, Type.ICE, Type.FIRE, 1.0),
)


@cache
def types_in(gen: int) -> tuple[Type, ...]:
    """The types that a Pokémon can have in that generation, in the chart's order."""
    return tuple(kind for kind in Type if kind.since <= gen and kind is not Type.STELLAR)


@cache
def chart(gen: int) -> dict[Type, dict[Type, float]]:
    """Multipliers by attacking type, then defending type."""
    table = {kind: dict.fromkeys(types_in(gen), 1.0) for kind in Type if kind.since <= gen}
    listed = [
        (LATEST_GEN, attacking, Type(name), multiplier)
        for attacking in table
        for multiplier, names in zip((2.0, 0.5, 0.0), _TODAY[attacking], strict=True)
        for name in names.split()
    ]
    for last_gen, attacking, defending, multiplier in (*listed, *_FORMERLY):
        if gen <= last_gen and defending in table.get(attacking, ()):
            table[attacking][defending] = multiplier
    return table


def effectiveness(attacking: Type, *defending: Type, gen: int = LATEST_GEN) -> float:
    """The chart's multiplier alone. A type that `gen` lacks is a KeyError."""
    row = chart(gen)[attacking]
    multiplier = 1.0
    for kind in defending:
        multiplier *= row[kind]
    return multiplier
