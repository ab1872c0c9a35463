"""Finds the moves that pass some filters."""

from collections.abc import Callable
from enum import StrEnum
from functools import cache

from solvers.pokemon.chart import LATEST_GEN, Type
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.pokedex import CHAMPIONS, Flag, Move, MoveFacts, dex
from solvers.pokemon.reference.editions import NATIONAL, NATIONAL_GENS, era_of
from solvers.pokemon.reference.filters import (
    COMPARISONS,
    Filter,
    Filters,
    Measure,
    Order,
    Test,
    passing,
)
from solvers.pokemon.reference.learnsets import learnset, signature_moves, taught_moves
from solvers.pokemon.reference.move_details import MoveDetails, move_details
from solvers.pokemon.terms import Category, Condition, Stat


class Trait(StrEnum):
    """Kinds of move that have no `Flag`."""

    DAMAGING = "damaging"
    DRAINING = "draining"
    MULTI_HIT = "multi-hit"
    NEVER_MISSES = "never misses"
    TWO_TURN = "two-turn"
    RECHARGE = "recharge"
    PIVOT = "pivot"
    FORCES_SWITCH = "forces a switch"
    HAZARD = "hazard"
    HAZARD_REMOVAL = "hazard removal"
    SET_UP = "set-up"
    WEATHER = "weather"
    REDIRECTION = "redirection"
    SCREEN = "screen"


_TRAITS: dict[Trait, Callable[[MoveFacts, MoveDetails], bool]] = {
    Trait.DAMAGING: lambda facts, _details: facts.category is not Category.STATUS,
    Trait.DRAINING: lambda _facts, details: bool(details.drain),
    Trait.MULTI_HIT: lambda facts, _details: facts.hits[-1] > 1,
    Trait.NEVER_MISSES: lambda facts, _details: not facts.accuracy and Flag.AIMED in facts.flags,
    Trait.TWO_TURN: lambda _facts, details: "charge" in details.flags,
    Trait.RECHARGE: lambda _facts, details: "recharge" in details.flags,
    Trait.SET_UP: lambda facts, _details: (
        facts.category is Category.STATUS and any(by > 0 for _stat, by in facts.user_stages)
    ),
}
# What only the simulator's code does.
_LISTED: dict[object, str] = {
    Trait.PIVOT: "U-turn, Volt Switch, Flip Turn, Parting Shot, Baton Pass, Teleport, Shed Tail,"
    " Chilly Reception",
    Trait.FORCES_SWITCH: "Roar, Whirlwind, Dragon Tail, Circle Throw",
    Trait.HAZARD: "Stealth Rock, Spikes, Toxic Spikes, Sticky Web, Stone Axe, Ceaseless Edge",
    Trait.HAZARD_REMOVAL: "Rapid Spin, Defog, Mortal Spin, Tidy Up, Court Change",
    Trait.WEATHER: "Rain Dance, Sunny Day, Sandstorm, Hail, Snowscape, Chilly Reception",
    Trait.REDIRECTION: "Follow Me, Rage Powder",
    Trait.SCREEN: "Reflect, Light Screen, Aurora Veil",
    Condition.BURN: "Tri Attack, Beak Blast, Burning Bulwark, Burning Jealousy",
    Condition.FREEZE: "Tri Attack",
    Condition.PARALYSIS: "Tri Attack, Dire Claw",
    Condition.POISON: "Dire Claw, Baneful Bunker, Toxic Spikes",
    Condition.SLEEP: "Dire Claw, Yawn",
    Condition.CONFUSION: "Alluring Voice",
    Condition.TRAPPING: "Anchor Shot, Block, Fairy Lock, Jaw Lock, Mean Look, Octolock, Spider Web,"
    " Spirit Shackle, Thousand Waves",
    (Test.RAISES, Stat.ATK): "Fell Stinger",
    (Test.RAISES, Stat.DEF): "Skull Bash",
    (Test.RAISES, Stat.SPA): "Meteor Beam, Electro Shot",
    (Test.LOWERS, Stat.ATK): "Parting Shot, Strength Sap, Venom Drench, King's Shield",
    (Test.LOWERS, Stat.DEF): "Octolock, Obstruct",
    (Test.LOWERS, Stat.SPA): "Parting Shot, Venom Drench",
    (Test.LOWERS, Stat.SPD): "Octolock",
    (Test.LOWERS, Stat.SPE): "Sticky Web, Syrup Bomb, Silk Trap, Venom Drench",
    (Test.LOWERS, Stat.EVASION): "Defog",
}
# The first generation in which a move did what it is listed for.
_LISTED_SINCE = {"Teleport": 8, "Roar": 2, "Whirlwind": 2, "Tri Attack": 2, "Skull Bash": 2}
CONDITIONS = {
    "brn": Condition.BURN,
    "frz": Condition.FREEZE,
    "par": Condition.PARALYSIS,
    "psn": Condition.POISON,
    "tox": Condition.POISON,
    "slp": Condition.SLEEP,
    "confusion": Condition.CONFUSION,
    "flinch": Condition.FLINCH,
    "partiallytrapped": Condition.TRAPPING,
}
BOOSTED_BY = {
    "Iron Fist": Flag.PUNCH,
    "Mega Launcher": Flag.PULSE,
    "Punk Rock": Flag.SOUND,
    "Reckless": Flag.RECOIL,
    "Sharpness": Flag.SLICING,
    "Sheer Force": Flag.SECONDARY,
    "Strong Jaw": Flag.BITE,
    "Tough Claws": Flag.CONTACT,
}
BLOCKED_BY = {
    "Bulletproof": Flag.BULLET,
    "Overcoat": Flag.POWDER,
    "Soundproof": Flag.SOUND,
    "Wind Rider": Flag.WIND,
}


def find_moves(
    filters: Filters, edition: int = LATEST_GEN, order: Order | None = None
) -> list[Move]:
    """In alphabetical order, unless another is given. That leaves out those with no such figure."""
    asked = {each.value for group in filters for each in group if each.test is Test.FLAG}
    unwanted = frozenset({Flag.Z_MOVE, Flag.MAX_MOVE} - asked)
    era, found = era_of(edition), [*_moves_in(edition, unwanted)]
    for group in filters:
        found = passing(found, [(_test(each, edition), each.denied) for each in group])
    if not order:
        return found
    figures = {move: figure for move in found if (figure := measured(move, order.measure, era))}
    return sorted(figures, key=figures.__getitem__, reverse=order.highest_first)


def passes(move: Move, filters: Filters, edition: int = LATEST_GEN) -> bool:
    return all(any(_test(it, edition)(move) != it.denied for it in group) for group in filters)


def measured(move: Move, measure: Measure, era: int) -> float | None:
    """None for a power that varies, and for the accuracy of a move that can't miss."""
    facts = move.facts(era)
    match measure:
        case Measure.POWER:
            return facts.power if facts.power > 1 else None
        case Measure.ACCURACY:
            return facts.accuracy
        case Measure.PRIORITY:
            return facts.priority
    return move_details(move, era).pp


def editions_with_move(move: Move) -> list[int]:
    eras = [era for era in range(1, CHAMPIONS + 1) if move.is_in(era)]
    return eras + [it for it in range(CHAMPIONS + 1, NATIONAL) if move.name in taught_moves(it)]


@cache
def _moves_in(edition: int, unwanted: frozenset[Flag]) -> list[Move]:
    moves = dex().moves.values()
    if CHAMPIONS < edition < NATIONAL:
        taught = taught_moves(edition)
        return [move for move in moves if move.name in taught]
    had = moves if edition == NATIONAL else (move for move in moves if move.is_in(edition))
    return [move for move in had if unwanted.isdisjoint(move.facts(era_of(edition)).flags)]


def _test(wanted: Filter, edition: int) -> Callable[[Move], bool]:
    era, value = era_of(edition), wanted.value
    listed = _LISTED.get((wanted.test, value)) or _LISTED.get(value) or ""
    names = {name for name in listed.split(", ") if _LISTED_SINCE.get(name, 1) <= era}
    match wanted.test:
        case Test.TYPE:
            return lambda move: move.facts(era).type is value
        case Test.CATEGORY:
            return lambda move: move.facts(era).category is value
        case Test.INTRODUCED:
            return lambda move: move.since == value
        case Test.BOUND:
            compare = COMPARISONS[value.comparison]
            return lambda move: (
                (figure := measured(move, value.measure, era)) is not None
                and compare(figure, value.limit)
            )
        case Test.FLAG if isinstance(value, Flag):
            return lambda move: value in move.facts(era).flags
        case Test.FLAG if value in _TRAITS:
            return lambda move: _TRAITS[value](move.facts(era), move_details(move, era))
        case Test.FLAG:
            return lambda move: move.name in names
        case Test.INFLICTS:
            return lambda move: move.name in names or value in _conditions(move, era)
        case Test.RAISES | Test.LOWERS:
            sign = 1 if wanted.test is Test.RAISES else -1
            return lambda move: move.name in names or _changes(move, value, sign, era)
        case Test.LEARNED_BY:
            species, way = value
            editions = NATIONAL_GENS if edition == NATIONAL else [edition]
            lessons = (lesson for each in editions for lesson in learnset(species, each))
            return {each.move for each in lessons if way in (None, each.way)}.__contains__
        case Test.SIGNATURE_OF:
            return signature_moves(value, era if edition == NATIONAL else edition).__contains__
    raise ValueError(f"a move has no {wanted.test}")


def _conditions(move: Move, era: int) -> list[Condition | None]:
    return [CONDITIONS.get(chance.status or "") for chance in move_details(move, era).chances]


def _changes(move: Move, stat: Stat | None, sign: int, era: int) -> bool:
    """Whether it can move the stat that way, for the user or for the target."""
    # The calculator's table is today's, so it only fills in for what the details never list.
    changes = [*move.facts(era).user_stages]
    if changes and any(chance.own_stages for chance in move_details(move, LATEST_GEN).chances):
        changes = []
    for chance in move_details(move, era).chances:
        changes += [*chance.stages, *chance.own_stages]
    return bool(changes) and any(stat in (None, it) and by * sign > 0 for it, by in changes)


def charted_type(use: MoveUse) -> Type | None:
    """The type whose row of the chart tells what resists the move, if one does."""
    facts = use.facts(LATEST_GEN)
    has_its_own = use.name in ("Freeze-Dry", "Flying Press", "Thousand Arrows")
    return (
        None if has_its_own or facts.category is Category.STATUS else use.named_type or facts.type
    )
