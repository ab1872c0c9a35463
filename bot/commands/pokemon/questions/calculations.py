"""The questions of /damage and /speed."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bot.commands.pokemon.questions.battle import NO_ONE, PLAIN, Encounter, Setting, Side


class Goal(StrEnum):
    DAMAGE = "damage"
    SURVIVE = "survive"
    KO = "ko"


class KnockoutClaim(NamedTuple):
    goal: Goal
    uses: int = 1
    surely: bool = False


class Pasted(NamedTuple):
    """The result that came with a calculator's line."""

    lowest: int
    highest: int
    percent: float | None  # the lowest


class Order(Enum):
    """What is said of the first Pokémon against the others."""

    FIRST = auto()
    LAST = auto()
    SLOWER = auto()  # by its Speed alone, even in Trick Room
    TIE = auto()


@dataclass(frozen=True)
class EitherSide:
    """Two questions that differ in who has one trait: `does A outspeed B in Tailwind`."""

    likelier: Hashable
    other: Hashable
    trait: str  # as typed
    owner: str  # in the other reading; empty for the player's unnamed Pokémon


@dataclass(frozen=True)
class Calculation(Encounter):
    """The damage of each of the attacker's moves."""

    claim: KnockoutClaim | None = None
    is_denied: bool = False  # `why doesn't it KO`
    pasted: Pasted | None = None
    turns: int = 1  # over which the damage is added up


@dataclass(frozen=True)
class FewestEvs(Encounter):
    goal: Goal = Goal.SURVIVE


class Power(Encounter):
    """The power of each of the attacker's moves. Either Pokémon may be unnamed."""


class SetDamage(Calculation):
    """A move that takes a set amount, against no more than a number of HP."""


@dataclass(frozen=True)
class Race:
    racers: tuple[Side, ...]
    setting: Setting = PLAIN
    claim: Order | None = None
    wants_slowest: bool = False


class MoveRace(Race):
    """Each racer is only a move: `Aqua Jet vs Extreme Speed`."""


class NumberRace(Race):
    """Each racer is only a Speed stat and its boosts. The player's is the first."""


class SpeedRecord(Race):
    """Whether its one racer is the fastest, or the slowest, of all species."""


@dataclass(frozen=True)
class SpeedToReach:
    """What it takes: EVs where the racer is named, and otherwise a base Speed."""

    speed: int
    racer: Side = NO_ONE
    setting: Setting = PLAIN


class SameSpeed(Race):
    """The species that tie with its one racer."""


@dataclass(frozen=True)
class SpeedToBeat(Race):
    """The Speed that it takes to move before its one racer."""

    own: int | None = None  # `I have 120 Speed, do I outspeed it`
    traits: Side = NO_ONE  # of the player's own: `with my Tailwind up`


class Outsped(Race):
    """The base Speeds that its one racer beats."""


class EvsToOutspeed(Race):
    """The fewest that let the first racer outspeed the second."""
