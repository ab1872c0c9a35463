"""A build's tier, layout and metal, where the player named none."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache

from bot.commands.beacon.questions.builds import Amount, Build
from solvers.beacon.effects import TIERS, TOP_TIER
from solvers.beacon.plan import MOST_BEACONS, Material, Plan, Shape, merged, plan_build
from solvers.beacon.reach import tier_for_range


def tier_of(build: Build) -> int | None:
    """None leaves each beacon as low as its effect allows."""
    if build.range:
        return max(build.tier or 1, tier_for_range(build.range) or TOP_TIER)
    if not build.effects:
        return build.tier or TOP_TIER
    has_spare_beacons = (build.beacons or 1) > len(merged(build.effects))
    return build.tier or (build.needed_tier if has_spare_beacons else None)


@lru_cache(maxsize=4)  # a reply asks for it several times
def planned(build: Build) -> Plan:
    count, tier = build.beacons or 1, tier_of(build)
    if not (build.separate or build.columns or count > MOST_BEACONS):
        return plan_build(build.effects, shape=Shape(count, tier, build.across))
    one = plan_build(build.effects, shape=Shape(tier=tier))
    if build.columns:
        return Plan.on_one_top(build.columns, one.tier)
    if build.across and not build.separate:
        return Plan.on_one_top([divmod(n, build.across)[::-1] for n in range(count)], one.tier)
    return one.times(max(1, count // len(one.beacons)))


def highest_tier(build: Build, will_do: Callable[[Plan], bool]) -> int | None:
    return next((t for t in reversed(TIERS) if will_do(planned(replace(build, tier=t)))), None)


def metal_of(build: Build, amounts: Sequence[Amount] = ()) -> Material:
    return build.material or next((a.metal for a in amounts if a.metal), Material.IRON)
