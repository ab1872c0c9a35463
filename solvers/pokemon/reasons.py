"""A multiplier, with the reasons for it."""

from dataclasses import dataclass
from enum import Enum, auto

from solvers.pokemon.chart import Type


@dataclass(frozen=True, slots=True)
class Factor:
    """One term of the product: a defending type, an ability or an item."""

    source: str
    multiplier: float
    changed_by: str | None = None  # what made a type's term differ from the chart


class Twist(Enum):
    RETYPES = auto()  # the cause gives the attack the subject as its type
    CANCELS = auto()  # the cause switches the subject off
    FLATTENS = auto()  # the cause makes Ground neutral on a Flying type, whatever its other type
    RESISTS_ALL = auto()
    FIXED_DAMAGE = auto()
    TYPELESS = auto()
    STELLAR = auto()


@dataclass(frozen=True, slots=True)
class Remark:
    """Something that shaped the result without being a number."""

    twist: Twist
    cause: str
    subject: str = ""


@dataclass(frozen=True, slots=True)
class Matchup:
    multiplier: float  # the product of the factors
    attack_type: Type | None  # None for a typeless move
    factors: tuple[Factor, ...]
    remarks: tuple[Remark, ...]

    def involves(self, name: str) -> bool:
        """Whether an ability or item is among the reasons."""
        return any(name in (f.source, f.changed_by) for f in self.factors) or any(
            name in (r.cause, r.subject) for r in self.remarks
        )
