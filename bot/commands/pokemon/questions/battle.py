"""What was said of each Pokémon, and of the battle around them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.commands.pokemon.questions.game import Game
from solvers.pokemon.chart import Type
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.pokedex import Species
from solvers.pokemon.terms import Condition, FieldEffect, Nature, Stat, Terrain, Volatile, Weather

_ANY_GAME = Game()


class Investment(NamedTuple):
    """One stat's training. With no `stat`, it is the one that the question turns on."""

    stat: Stat | None = None
    evs: int | None = None
    nature: int = 0  # 1 for a helpful one, -1 for a hindering one
    ivs: int | None = None
    is_max: bool = False  # as many EVs as the game allows; a named nature wins over `nature`
    says_evs: bool = False  # so the number is not the stat itself
    only_in: tuple[Stat, ...] = tuple(Stat)  # `offensive` puts nothing into a defence


class Stage(NamedTuple):
    stat: Stat | None
    by: int


@dataclass(frozen=True)
class Side:
    """A species, a bare typing or, with neither, no more than some traits or a move."""

    species: Species | None = None
    types: tuple[Type, ...] = ()
    moves: tuple[MoveUse, ...] = ()
    ability: str | None = None  # one that is typed is at work, as on a calculator's line
    listed_ability: str | None = None  # as an export lists it, which does not set it off
    lacks: frozenset[str] = frozenset()  # abilities and items
    item: str | None = None
    tera: Type | None = None
    listed_tera: Type | None = None  # not yet in use
    level: int | None = None
    nature: Nature | None = None
    investments: tuple[Investment, ...] = ()
    known_stats: tuple[tuple[Stat, int], ...] = ()  # said to be those of its summary screen
    stages: tuple[Stage, ...] = ()
    set_up: tuple[MoveUse, ...] = ()  # the moves that left stages on it, once for each use
    booster: Stat | None = None  # what its Booster Energy boosts
    status: Condition | None = None
    hp: float | None = None  # percent
    hp_left: int | None = None  # points
    states: frozenset[Volatile] = frozenset()
    gender: str | None = None
    fainted_allies: int = 0
    allies: frozenset[str] = frozenset()  # their abilities
    is_exported: bool = False
    is_trainers: bool = False  # it belongs to a trainer of the games
    raid: bool | None = None  # of a raid's boss: whether it has stars or the like

    @property
    def has_evs(self) -> bool:
        return any(each.evs is not None or each.is_max for each in self.investments)

    @property
    def bare_hp(self) -> int | None:
        """The number of a lone `45 HP`, which may be its EVs, its stat or what is left."""
        points = self.investments[0].evs if len(self.investments) == 1 else None
        return points if self.investments == (Investment(Stat.HP, points),) else None

    @property
    def has_numbers(self) -> bool:
        """Whether anything was said of its level or its stats."""
        return bool(self.investments or self.stages or self.set_up or self.nature or self.level)

    def with_worst_ivs(self, *stats: Stat) -> "Side":
        """In those of the stats whose IVs were left out."""
        given = {each.stat for each in self.investments if each.ivs is not None}
        left_out = [] if self.is_exported else [stat for stat in stats if stat not in given]
        return self.plus(*(Investment(stat, ivs=0) for stat in left_out))

    def with_stages_in(self, stat: Stat) -> "Side":
        """Those that name no stat are this one's."""
        return replace(self, stages=tuple(Stage(it.stat or stat, it.by) for it in self.stages))

    def plus(self, *more: Investment) -> "Side":
        return replace(self, investments=(*self.investments, *more))


@dataclass(frozen=True)
class Setting:
    game: Game = _ANY_GAME
    weather: Weather | None = None
    terrain: Terrain | None = None
    no_weather: bool = False
    no_terrain: bool = False
    effects: frozenset[FieldEffect] = frozenset()
    spikes: int = 0
    doubles: bool = False
    level: int | None = None  # typed for everyone
    is_level_shared: bool = False  # `at the same level`, whichever it is
    format_level: int | None = None
    is_calculators: bool = False  # a calculator's line, which leaves nothing out


PLAIN, NO_ONE = Setting(), Side()


@dataclass(frozen=True)
class Encounter:
    """What every question about an attacker and a defender holds."""

    attacker: Side = Side()
    defender: Side = Side()
    setting: Setting = PLAIN

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.attacker, self.defender
