"""The side-on puzzle: one beacon an effect, on the fewest blocks."""

from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter

from solvers.beacon.effects import Effect


@dataclass(frozen=True)
class Pyramid:
    effects: tuple[Effect, ...]  # the beacons from left to right
    rows: tuple[int, ...]  # widths from the top down; each row starts one block further left

    @property
    def blocks(self) -> int:
        return sum(self.rows)

    def drawing(self) -> str:
        indent = len(self.rows)
        lines = [" " * indent + "+" * len(self.effects)]
        lines += [" " * (indent - depth) + "#" * width for depth, width in enumerate(self.rows, 1)]
        return "\n".join(lines)


def flat_pyramid(effects: Iterable[Effect]) -> Pyramid:
    """Side by side in falling tier, each further beacon adds one block to each of its rows."""
    ordered = tuple(sorted(effects, key=attrgetter("tier"), reverse=True))
    rows = [2 * depth for depth in range(1, ordered[0].tier + 1)] if ordered else []
    for effect in ordered:
        for row in range(effect.tier):
            rows[row] += 1
    return Pyramid(ordered, tuple(rows))
