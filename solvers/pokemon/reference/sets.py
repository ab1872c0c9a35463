"""Showdown's Battle Factory and Random Battle sets."""

import json
from enum import StrEnum
from typing import NamedTuple

from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.pokedex import CHAMPIONS, Form, Species, dex
from solvers.pokemon.reference.database import rows
from solvers.pokemon.terms import NATURES, Category, Nature, Stat, Stats

_STATS = ("hp", "atk", "def", "spa", "spd", "spe")
# The first generation in which a set has each of these.
FIRST_GENS = {"item": 2, "nature": 3, "ability": 3, "evs": 3, "tera": 9}
_FAST = 70  # the base Speed from which a nature is usually spent on Speed


class Format(StrEnum):
    FACTORY = "factory"
    STADIUM = "stadium"
    RANDOM = "random"
    DOUBLES = "doubles"
    BABY = "baby"


class PokemonSet(NamedTuple):
    species: Species
    format: Format
    label: str | None  # a Battle Factory set's tier, or a random set's role
    moves: tuple[str, ...]
    ability: str | None
    item: str | None
    tera: str | None
    natures: tuple[str, ...]  # a random set has none, nor EVs
    evs: Stats
    ivs: Stats


def sets_for(species: Species, era: int = LATEST_GEN) -> list[PokemonSet]:
    """The likeliest first. A form with none of its own has those of the form that it comes from."""
    query = """SELECT format, label, build FROM sets JOIN species ON id = species
        WHERE era = ? AND name = ? ORDER BY rank"""
    found = [_set(species, *row) for row in rows(query, era, species.name)]
    if found or species.form not in (Form.BATTLE, Form.COSMETIC):
        return found
    return sets_for(dex().species[(*species.origins, species.base)[0]], era)


def latest_era_with_sets(species: Species) -> int | None:
    eras = (*range(LATEST_GEN, 0, -1), CHAMPIONS)
    return next((era for era in eras if sets_for(species, era)), None)


def fitting_natures(built: PokemonSet, era: int) -> list[str]:
    """Two for a set that has none: they lower the attacking stat that its moves use less."""
    moves = dex().moves
    categories = [moves[name].facts(era).category for name in built.moves if name in moves]
    base = built.species.facts(era).base_stats
    physical = (categories.count(Category.PHYSICAL), base.atk)
    special = (categories.count(Category.SPECIAL), base.spa)
    used, unused = (Stat.ATK, Stat.SPA) if physical > special else (Stat.SPA, Stat.ATK)
    if max(base.defense, base.spd) > max(base[used], base.spe) and "Support" in (built.label or ""):
        raised = [Stat.DEF, Stat.SPD] if base.defense >= base.spd else [Stat.SPD, Stat.DEF]
    elif base.spe >= _FAST:
        raised = [Stat.SPE, used]
    else:
        raised = [used, Stat.DEF if base.defense >= base.spd else Stat.SPD]
    names = {nature: name for name, nature in NATURES.items()}
    return [names[Nature(stat, unused)] for stat in raised]


def _set(species: Species, kind: str, label: str | None, build: str) -> PokemonSet:
    parts = json.loads(build)
    return PokemonSet(
        species,
        Format(kind),
        label,
        tuple(parts["moves"]),
        parts.get("ability"),
        parts.get("item"),
        parts.get("tera"),
        tuple(parts.get("natures", ())),
        Stats(*(parts.get("evs", {}).get(stat, 0) for stat in _STATS)),
        Stats(*(parts.get("ivs", {}).get(stat, 31) for stat in _STATS)),
    )
