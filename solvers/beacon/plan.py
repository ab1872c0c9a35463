"""The real build: the fewest beacons, then the fewest blocks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from solvers.beacon.effects import TOP_TIER, Effect, Power
from solvers.beacon.layouts import Heights, Spot, best_layout, heights


class Material(StrEnum):
    IRON = "iron"
    GOLD = "gold"
    EMERALD = "emerald"
    DIAMOND = "diamond"
    NETHERITE = "netherite"

    @property
    def block_id(self) -> str:
        return f"minecraft:{self}_block"


@dataclass(frozen=True)
class Beacon:
    spot: Spot
    primary: Power
    secondary: Power | None  # the primary again for level II, or Regeneration

    @property
    def range(self) -> int:
        return 10 + 10 * self.spot.tier

    @property
    def preset(self) -> dict[str, str]:
        """The block entity's tags that select its effects."""
        chosen = {"primary_effect": self.primary, "secondary_effect": self.secondary}
        return {tag: f"minecraft:{power}" for tag, power in chosen.items() if power}


@dataclass(frozen=True)
class Plan:
    effects: tuple[Effect, ...]  # as asked, with duplicates merged
    beacons: tuple[Beacon, ...]
    heights: Heights
    filler: Power | None  # a primary that nobody asked for, there to carry Regeneration

    @property
    def blocks(self) -> int:
        return sum(self.heights.values())

    @property
    def size(self) -> tuple[int, int, int]:
        """The extent in x, y and z, beacons included."""
        xs, zs = zip(*self.heights, strict=True)
        return max(xs) + 1, max(self.heights.values()) + 1, max(zs) + 1

    def block_positions(self) -> Iterator[tuple[int, int, int]]:
        return ((x, y, z) for (x, z), height in self.heights.items() for y in range(height))


class _Job(NamedTuple):
    tier: int
    primary: Power
    secondary: Power | None


def merged(effects: Iterable[Effect]) -> tuple[Effect, ...]:
    """Each power once, at the highest level asked."""
    best: dict[Power, Effect] = {}
    for effect in effects:
        if effect.level > best.setdefault(effect.power, effect).level:
            best[effect.power] = effect
    return tuple(best.values())


def plan_build(effects: Iterable[Effect], *, full_range: bool = False) -> Plan:
    """The cheapest build; with `full_range`, the cheapest with every beacon on four layers."""
    wanted = merged(effects)
    if not wanted:
        raise ValueError("a build needs an effect")
    plans = [_placed(wanted, jobs, filler, full_range) for jobs, filler in _divisions(wanted)]
    return min(plans, key=lambda plan: (plan.blocks, -sum(b.range for b in plan.beacons)))


def _divisions(wanted: tuple[Effect, ...]) -> Iterator[tuple[list[_Job], Power | None]]:
    """Each way to share the effects among the fewest beacons, with its filler if it needs one."""
    primaries = [effect for effect in wanted if effect.power is not Power.REGENERATION]
    jobs = [_Job(e.tier, e.power, e.power if e.level == 2 else None) for e in primaries]
    hosts = [job for job in jobs if not job.secondary]
    if len(primaries) == len(wanted):
        yield jobs, None
    elif hosts:
        for host in hosts:
            shared = _Job(TOP_TIER, host.primary, Power.REGENERATION)
            yield [shared if job is host else job for job in jobs], None
    else:
        taken = {effect.power for effect in wanted}
        filler = next((power for power in Power if power not in taken), Power.SPEED)
        yield [*jobs, _Job(TOP_TIER, filler, Power.REGENERATION)], filler


def _placed(
    wanted: tuple[Effect, ...], jobs: list[_Job], filler: Power | None, full_range: bool
) -> Plan:
    jobs = sorted(jobs, key=lambda job: -job.tier)
    spots = best_layout(tuple(TOP_TIER if full_range else job.tier for job in jobs))
    beacons = (Beacon(s, job.primary, job.secondary) for s, job in zip(spots, jobs, strict=True))
    return Plan(wanted, tuple(beacons), heights(spots), filler)
