"""The side-on puzzle: one beacon an effect, on the fewest blocks."""

from collections.abc import Iterable
from dataclasses import dataclass

from solvers.beacon.effects import Effect


@dataclass(frozen=True)
class Pyramid:
    effects: tuple[Effect, ...]  # the beacons from left to right
    rows: tuple[int, ...]  # widths from the top down; each row starts one block further left

    @property
    def blocks(self) -> int:
        return sum(self.rows)

    def drawing(self) -> str:
        height = len(self.rows)
        lines = ["+" * len(self.effects), *("#" * width for width in self.rows)]
        return "\n".join(" " * (height - depth) + line for depth, line in enumerate(lines))


def flat_pyramid(effects: Iterable[Effect]) -> Pyramid:
    """Side by side in falling tier, each further beacon adds one block to each of its rows."""
    ordered = tuple(sorted(effects, key=lambda effect: -effect.tier))
    tiers = [effect.tier for effect in ordered]
    depths = range(1, max(tiers, default=0) + 1)
    return Pyramid(ordered, tuple(2 * d + sum(tier >= d for tier in tiers) for d in depths))
