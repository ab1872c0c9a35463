"""The questions of /pokemon and /weak. The attacks in question are the attacker's moves."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from bot.commands.pokemon.questions.battle import Encounter, Side
from solvers.pokemon.terms import Condition, FieldEffect, Weather

_DOUBLED_IN_GO = {2.56: 4.0, 0.39: 0.25}  # what its players call a double weakness or resistance


class Verb(Enum):
    """What is said of an attack and its defender."""

    HITS = auto()
    TAKES = auto()  # `does it take sand damage` asks Yes or No, and `can it take a hit` does not
    IMMUNE = auto()
    WEAK = auto()
    RESISTS = auto()
    HALVED = auto()  # by exactly that much, where RESISTS is anything less than neutral
    NEUTRAL = auto()
    BOUNCES = auto()
    # These are only read. A claim has HITS or WEAK for them, where a multiplier can settle it.
    AFFECTS = auto()  # `slow`, `chip`: by something other than its damage
    TRIGGERS = auto()
    BEATS = auto()


class Record(Enum):
    BEST_ATTACK = auto()
    WORST_ATTACK = auto()
    BEST_DEFENCE = auto()
    WORST_DEFENCE = auto()


class Claim(NamedTuple):
    verb: Verb
    exactly: float | None = None  # the multiplier, as in `4x weak`
    is_denied: bool = False  # `isn't it weak`, where Yes could mean either

    def holds_for(self, multiplier: float) -> bool | None:
        return None if self.is_denied or self.verb is Verb.TAKES else self.fits(multiplier)

    @property
    def is_about_working(self) -> bool:
        """Whether it asks if the attack gets through at all, rather than how hard it hits."""
        return self.verb in (Verb.HITS, Verb.IMMUNE)

    def selects(self, multiplier: float) -> bool:
        """Whether a question with `what` is after a type with that multiplier."""
        return self.fits(multiplier) != self.is_denied

    def fits(self, multiplier: float) -> bool:
        """Whatever the denial."""
        if self.exactly:
            multiplier = _DOUBLED_IN_GO.get(round(multiplier, 2), multiplier)
            return multiplier == (1 / self.exactly if self.verb is Verb.RESISTS else self.exactly)
        return {
            Verb.BOUNCES: False,
            Verb.HITS: multiplier > 0,
            Verb.TAKES: multiplier > 0,
            Verb.IMMUNE: multiplier == 0,
            Verb.WEAK: multiplier > 1,
            Verb.RESISTS: multiplier < 1,
            Verb.HALVED: multiplier == 0.5,
            Verb.NEUTRAL: multiplier == 1,
        }[self.verb]


@dataclass(frozen=True)
class Weaknesses(Encounter):
    """How the defender takes each type."""

    wanted: Claim | None = None  # the types to name first
    only: bool = False  # whether the attacker's are the only such types


@dataclass(frozen=True)
class Profile(Weaknesses):
    """A name alone under /pokemon, which may as well ask for its stats or abilities."""


@dataclass(frozen=True)
class Strengths(Encounter):
    """How the attacker, or its moves, hit each type."""

    wanted: Claim | None = None


@dataclass(frozen=True)
class BothWays(Encounter):
    """What the defender takes, and how its own types hit."""


@dataclass(frozen=True)
class TeraOrNot(Encounter):
    """How the defender takes each type before and after it Terastallizes."""


@dataclass(frozen=True)
class ChartRecord(Encounter):
    """The best or the worst types, at attacking or at defending."""

    record: Record = Record.BEST_DEFENCE


@dataclass(frozen=True)
class Matchup(Encounter):
    """The multiplier of one attack on one defender."""

    claim: Claim | None = None
    any_of_its_kind: bool = False  # the move stands for `priority` or `sound moves`


@dataclass(frozen=True)
class SideEffect(Matchup):
    """What an attack does besides damage, which its multiplier does not settle."""


@dataclass(frozen=True)
class SeveralDefenders(Matchup):
    """One attack on each defender or, with no attack, what beats them all."""

    defenders: tuple[Side, ...] = ()


@dataclass(frozen=True)
class SeveralAttacks(Matchup):
    """Each attack on one defender."""


@dataclass(frozen=True)
class TwoPokemon(Matchup):
    """How each hits the other with its own types."""


@dataclass(frozen=True)
class AbilityMatchup(Matchup):
    """What the attacker's ability changes against the defender, with no move named."""


@dataclass(frozen=True)
class Works(Matchup):
    """Whether a condition, a hazard, the weather or a status move takes hold.

    With no `effect`, it is about the attacker's status move, or else its ability.
    """

    effect: Condition | Weather | FieldEffect | None = None
    asks_how_much: bool = False  # of Intimidate, or of a hazard, which has then been laid
    sets_off: str | None = None  # the ability or item in `does Intimidate trigger Defiant`


@dataclass(frozen=True)
class WhatStops(Works):
    """Everything that keeps it from taking hold."""
