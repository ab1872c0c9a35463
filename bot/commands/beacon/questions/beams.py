"""Questions about the colour of a beam."""

from dataclasses import dataclass

from bot.commands.beacon.names.colours import Colour
from solvers.beacon.beam import Dye, Glass


@dataclass(frozen=True)
class GlassFor:
    colour: Colour
    dyes: frozenset[Dye] | None = None  # that may be used
    most_panes: int | None = None
    fewest: bool = False  # that look the same
    with_error: bool = False


@dataclass(frozen=True)
class TwoBeams:
    first: Glass
    second: Glass


@dataclass(frozen=True)
class BeamOf:
    glass: Glass
    hoped_for: Colour | None = None
