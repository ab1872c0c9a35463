"""Which moves a Pokémon learns, and how.

A species learns what its own list has, and what the lists of its base form and its earlier stages
have. Only an edition's own ways count: a move that must be brought from another game does not.
"""

import json
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from itertools import compress
from typing import NamedTuple

from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.pokedex import CHAMPIONS, Move, Species, dex
from solvers.pokemon.reference.database import rows

# CROSS JOIN keeps SQLite to this order, which the keys suit.
_LESSONS = """
    FROM sources CROSS JOIN lessons USING (edition, source)
    WHERE edition = ?1 AND (NOT eggs_only OR way = 'E')
"""
_SPECIES_ID, _MOVE_ID = (
    f"(SELECT id FROM {table} WHERE name = ?{number})"
    for number, table in ((2, "species"), (3, "moves"))
)
MOST_MOVES = 4
_HM_GENS = dict.fromkeys(("Cut", "Fly", "Surf", "Strength"), range(1, 7)) | {
    "Waterfall": range(2, 7),
    "Flash": range(1, 4),
    "Whirlpool": (2, 4),
    "Rock Smash": (3, 4, 6),
    "Dive": (3, 5, 6),
    "Defog": (4,),
    "Rock Climb": (4,),
}


class Way(StrEnum):
    """The values are the letters of Showdown's codes."""

    LEVEL = "L"
    MACHINE = "M"
    TUTOR = "T"
    EGG = "E"
    FORM_CHANGE = "R"
    DREAM_WORLD = "D"
    EVENT = "S"
    SKETCH = "K"
    TRANSFER = "V"


class Lesson(NamedTuple):
    move: Move
    way: Way
    level: int  # 0 is on evolving, and for the other ways
    source: Species  # whose list has it: the species itself, its base form or an earlier stage


def is_known(species: Species, edition: int) -> bool:
    """Whether the edition has the species, and its list is in the data."""
    query = f"SELECT 1 FROM sources WHERE edition = ?1 AND species = {_SPECIES_ID}"
    return bool(rows(query, edition, species.name))


def learnset(species: Species, edition: int = LATEST_GEN) -> list[Lesson]:
    """Its own lessons first, and then each earlier stage's, by level. Sketch adds nothing here."""
    return [each for each in _lessons(species, edition) if each.way is not Way.TRANSFER]


def ways_to_learn(species: Species, move: Move, edition: int = LATEST_GEN) -> list[Lesson]:
    found = [each for each in _lessons(species, edition, move) if each.way is not Way.TRANSFER]
    if not found and _can_be_sketched(move, edition) and _lessons(species, edition, _sketch()):
        return [Lesson(move, Way.SKETCH, 0, species)]
    return found


def comes_by_transfer(species: Species, move: Move, edition: int) -> bool:
    """Whether one that learned it in another generation keeps it in this one."""
    if edition >= LATEST_GEN or not move.is_in(edition):
        return False  # from generation 9 on, a Pokémon's moves are reset when it arrives
    # The first two generations trade with each other, and generation 3 made a new start.
    others = (1, 2) if edition < 3 else range(3, edition + 1)
    return any(_lessons(species, other, move) for other in others)


def can_learn(species: Species, move: Move, era: int = LATEST_GEN) -> bool | None:
    """Whether it can know the move in that era's battles, by transfer too.

    None where that can't be said: its list is not known, or nobody learns such a move.
    """
    if not is_known(species, era) or not is_ever_learned(move):
        return None
    return bool(ways_to_learn(species, move, era)) or comes_by_transfer(species, move, era)


def learners(moves: Sequence[Move], editions: Iterable[int]) -> set[str]:
    """The names of the species and forms that learn any of the moves, in any of the editions."""
    query = """
        WITH wanted AS (SELECT moves.id FROM json_each(?2) CROSS JOIN moves ON name = value)
        SELECT species FROM json_each(?1) AS editions CROSS JOIN learners ON edition = value
        WHERE move IN wanted OR move = (SELECT id FROM moves WHERE name = 'Sketch') AND EXISTS (
            SELECT 1 FROM sketchable WHERE edition = editions.value AND move IN wanted)"""
    bits = 0
    for (found,) in rows(query, json.dumps([*editions]), json.dumps([it.name for it in moves])):
        bits |= int.from_bytes(found, "little")
    return {*compress(_names_by_id(), map(int, f"{bits:b}"[::-1]))}


def learners_by(way: Way, move: Move, editions: Iterable[int]) -> set[str]:
    lessons = _LESSONS.replace("= ?1", "IN (SELECT value FROM json_each(?1))")
    query = f"SELECT DISTINCT species {lessons} AND way = ?2 AND move = {_MOVE_ID}"
    names = _names_by_id()
    return {names[at] for (at,) in rows(query, json.dumps([*editions]), way, move.name)}


@cache
def _names_by_id() -> list[str]:
    return [name for (name,) in rows("SELECT name FROM species ORDER BY id")]


def taught_moves(edition: int) -> set[str]:
    """The names of the moves that anyone learns there."""
    query = "SELECT name FROM moves WHERE id IN (SELECT move FROM learners WHERE edition = ?)"
    return {name for (name,) in rows(query, edition)}


def level_up_moves(species: Species, edition: int = LATEST_GEN) -> list[Lesson]:
    """Its own, without those of its earlier stages."""
    by_level = (each for each in learnset(species, edition) if each.way is Way.LEVEL)
    own = (each for each in by_level if each.source.base == species.base)
    return sorted(own, key=lambda each: each.level)


def wild_moves(species: Species, level: int, edition: int = LATEST_GEN) -> list[Lesson]:
    """The last four moves that it has met by that level.

    The data has no order within a level. The games put last those level 1 moves that it or an
    earlier stage has at a later level. Where the four end among others, all of those are given.
    """
    lessons = level_up_moves(species, edition)
    later = (each for each in reversed(learnset(species, edition)) if each.level > 1)
    again = {each.move: each.level for each in later}

    def place(lesson: Lesson) -> tuple[int, int]:
        return lesson.level, again.get(lesson.move, 0) if lesson.level == 1 else 0

    met: list[Lesson] = []
    for lesson in sorted(lessons, key=place):
        if lesson.level <= level and lesson.move not in [it.move for it in met[-MOST_MOVES:]]:
            met = [*(each for each in met if each.move is not lesson.move), lesson]
    return [each for each in met if place(each) >= place(met[-MOST_MOVES:][0])]


def editions_that_teach(species: Species, move: Move) -> list[int]:
    """The generations, and Champions, in which it learns the move."""
    return [era for era in range(1, CHAMPIONS + 1) if ways_to_learn(species, move, era)]


def signature_moves(species: Species, edition: int) -> set[Move]:
    """Those that it learns, and nothing outside its line does but by Sketch."""
    line = [it.name for it in dex().species.values() if it.family in (species.family, "Smeargle")]
    others = ~sum(1 << _names_by_id().index(name) for name in line)
    query = "SELECT name, species FROM learners JOIN moves ON id = move WHERE edition = ?"
    rare = {
        name for name, bits in rows(query, edition) if not int.from_bytes(bits, "little") & others
    }
    return {each.move for each in learnset(species, edition) if each.move.name in rare}


def other_machine(move: Move, edition: int) -> str | None:
    """HM or TR, where the data's "machine" may be one of those."""
    if edition == 8:
        return "TR"
    return "HM" if edition in _HM_GENS.get(move.name, ()) else None


def _lessons(species: Species, edition: int, move: Move | None = None) -> list[Lesson]:
    query = f"""
        SELECT (SELECT name FROM moves WHERE id = move), way, level,
            (SELECT name FROM species WHERE id = source)
        {_LESSONS} AND species = {_SPECIES_ID} AND {f"move = {_MOVE_ID}" if move else "?3 IS NULL"}
        ORDER BY rank, level, 1"""
    moves, everyone = dex().moves, dex().species
    return [
        Lesson(moves[name], Way(way), level, everyone[source])
        for name, way, level, source in rows(query, edition, species.name, move and move.name)
    ]


def _sketch() -> Move:
    return dex().moves["Sketch"]


def _can_be_sketched(move: Move, edition: int) -> bool:
    query = "SELECT 1 FROM sketchable JOIN moves ON id = move WHERE edition = ? AND name = ?"
    return bool(rows(query, edition, move.name))


def is_ever_learned(move: Move) -> bool:
    """Z-Moves, Max Moves and Struggle are not, nor the moves that another turns into."""
    never = {"Struggle", "Behemoth Bash", "Behemoth Blade"}
    return move.name not in never and move.facts().flags.isdisjoint({"z-move", "max-move"})
