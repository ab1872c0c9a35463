"""A move's PP and target, and the effects that its data describes."""

import json
from fractions import Fraction
from functools import cache, lru_cache
from typing import Any, NamedTuple

from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.pokedex import Move
from solvers.pokemon.reference.database import rows
from solvers.pokemon.terms import Stat

_STATS = dict(
    zip(("hp", "atk", "def", "spa", "spd", "spe", "accuracy", "evasion"), Stat, strict=True)
)
StageChanges = tuple[tuple[Stat, int], ...]


class Chance(NamedTuple):
    """Something that may follow a hit."""

    percent: int
    status: str | None  # Showdown's name: brn, flinch, lockedmove…
    stages: StageChanges  # of the target
    own_stages: StageChanges


class MoveDetails(NamedTuple):
    pp: int
    target: str  # Showdown's name: normal, allAdjacentFoes…
    flags: frozenset[str]  # charge, recharge, defrost, nosketch, protect
    chances: tuple[Chance, ...]
    drain: Fraction | None  # of the damage dealt, like the recoil
    recoil: Fraction | None
    heal: Fraction | None  # of the user's HP
    scripted: bool  # it does more than this says


@lru_cache(maxsize=2048)  # a search asks about every move, again for each condition
def move_details(move: Move, era: int = LATEST_GEN) -> MoveDetails:
    history = _histories()[move.name]
    return next((own for since, own in history if since <= era), history[-1][1])


def average_hits(era: int) -> float:
    """Of a move that hits two to five times."""
    return 3.1 if era > 4 else 3


def _decoded(pp: int, target: str, flags: str, text: str) -> MoveDetails:
    effects = json.loads(text)
    drain, recoil, heal = (
        Fraction(*effects[key]) if key in effects else None for key in ("drain", "recoil", "heal")
    )
    chances = tuple(
        Chance(each["chance"], each.get("status"), _stages(each), _stages(each, "own_stages"))
        for each in effects["chances"]
    )
    return MoveDetails(
        pp, target, frozenset(flags.split("/")), chances, drain, recoil, heal, "scripted" in effects
    )


@cache
def _histories() -> dict[str, list[tuple[int, MoveDetails]]]:
    """Each move's rows, the latest first."""
    query = """SELECT name, since, pp, target, flags, effects
        FROM move_details JOIN moves ON id = move ORDER BY since DESC"""
    histories: dict[str, list[tuple[int, MoveDetails]]] = {}
    for name, since, *row in rows(query):
        histories.setdefault(name, []).append((since, _decoded(*row)))
    return histories


def _stages(chance: dict[str, Any], key: str = "stages") -> StageChanges:
    return tuple((_STATS[stat], by) for stat, by in chance.get(key, {}).items())
