"""Questions about builds: what they cost, what they give and how far they reach."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.asking.facts import Fact
from bot.commands.beacon.names.colours import Colour
from solvers.beacon.area import Area
from solvers.beacon.effects import Effect
from solvers.beacon.plan import Material
from solvers.beacon.reach import Point, Room


class Figure(Enum):
    METAL = auto()  # ingots, gems or stacks
    NUGGETS = auto()
    DEBRIS = auto()
    SLOTS = auto()
    RECIPE = auto()  # of the beacons themselves
    PAYMENT = auto()
    LAYERS = auto()
    SIZE = auto()
    TIER = auto()
    BEACONS = auto()
    EFFECTS = auto()
    SAVING = auto()  # of one shared pyramid against several
    MORE = auto()  # than the player has
    RANGE = auto()
    SQUARE = auto()  # the area that a beacon covers, and so the spacing of several
    COMMANDS = auto()


class Claim(Enum):
    ENOUGH = auto()  # what was named will do
    NEEDED = auto()  # it is just what it takes


class Unit(Enum):
    BLOCKS = auto()
    PIECES = auto()


class Amount(NamedTuple):
    number: int
    unit: Unit | None = None
    metal: Material | None = None
    in_stacks: bool = False


class Places(NamedTuple):
    beacon: Point = Point()
    target: Point = Point()
    y: int | None = None  # of either


Figures = frozenset[Figure]
SUPPLIES = Figure.METAL, Figure.NUGGETS, Figure.DEBRIS, Figure.SLOTS, Figure.RECIPE, Figure.PAYMENT
EXTENT = Figure.RANGE, Figure.SQUARE
OUTCOMES = *EXTENT, Figure.SIZE, Figure.EFFECTS  # what a build is and does, beside its cost
_NOWHERE = Places()


@dataclass(frozen=True)
class Build:
    effects: tuple[Effect, ...] = ()
    tier: int | None = None
    beacons: int | None = None
    across: int | None = None  # they stand on one flat top, so many to a row
    columns: tuple[tuple[int, int], ...] = ()  # or at these X and Z
    separate: bool = False
    range: int | None = None
    material: Material | None = None
    colours: tuple[Colour, ...] = ()  # one for all the beams, or one for each
    bedrock: bool = False

    @property
    def is_named(self) -> bool:
        return bool(self.effects or self.tier or self.beacons or self.range)

    @property
    def needed_tier(self) -> int:
        return max((effect.tier for effect in self.effects), default=1)


@dataclass(frozen=True)
class SideOn:
    effects: tuple[Effect, ...]


@dataclass(frozen=True)
class Cost:
    build: Build
    figures: Figures = frozenset()
    layer: int | None = None  # counted from the top, or from the ground if negative
    people: int | None = None  # who share the cost
    per_hour: int | None = None  # pieces
    halves: tuple[Material, ...] = ()
    from_either_end: bool = False  # the player did not say where the count of layers starts
    repeats: int = 0  # how many typed effects add nothing to the others


@dataclass(frozen=True)
class Ingredients:
    beacons: int | None = None
    skulls: int | None = None  # that the player has


@dataclass(frozen=True)
class Suffices:
    """Whether the build's tier and beacons give its effects."""

    build: Build
    claim: Claim | None = None


@dataclass(frozen=True)
class Afford:
    """Without a named build, it asks for the best that the amounts buy."""

    amounts: tuple[Amount, ...]
    build: Build = Build()
    built: Build | None = None
    claim: Claim | None = None
    figures: Figures = frozenset()
    layer: int | None = None  # that is said to take just this amount


@dataclass(frozen=True)
class Upgrade:
    built: Build
    goal: Build
    figures: Figures = frozenset()


@dataclass(frozen=True)
class Cheaper:
    builds: tuple[Build, ...]


@dataclass(frozen=True)
class TierTable:
    figure: Figure | None = None
    material: Material | None = None


@dataclass(frozen=True)
class CoverArea:
    area: Area
    build: Build = Build()
    builds: int | None = None  # a limit on the copies
    beacons: int | None = None  # or on the beacons in all
    claim: Claim | None = None
    amounts: tuple[Amount, ...] = ()
    places: Places = _NOWHERE


@dataclass(frozen=True)
class Reach:
    build: Build = Build()  # its `range` is the distance that is asked about
    rise: int | None = None  # above the beacon, or below it if negative
    places: Places = _NOWHERE
    apart: int | None = None  # from one beacon to the next
    claim: Claim | None = None
    as_a_square: bool = False


@dataclass(frozen=True)
class FitsRoom:
    room: Room
    build: Build = Build()
    claim: Claim | None = None


@dataclass(frozen=True)
class Placement:
    """Where the layers lie under a beacon at these coordinates."""

    beacon: Point
    build: Build = Build()
    layer: int | None = None
    as_commands: bool = False


@dataclass(frozen=True)
class TwoFacts:
    """For a question that touches on both."""

    first: Fact
    second: Fact
