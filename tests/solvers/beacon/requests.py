"""Every distinct request, and a plan as a world for game.py to judge."""

from itertools import product

from solvers.beacon import Effect, Power

REQUESTS = [
    [Effect(power, level) for power, level in zip(Power, levels, strict=True) if level]
    for levels in product(*(range(power.best_level + 1) for power in Power))
    if any(levels)
]


def world_of(plan, block="iron_block"):
    world = dict.fromkeys(plan.block_positions(), block)
    for beacon in plan.beacons:
        assert beacon.spot[:3] not in world
        world[beacon.spot[:3]] = "beacon", beacon.primary, beacon.secondary
    return world
