from itertools import combinations_with_replacement

import pytest

from scripts.search_layouts import cheapest
from solvers.beacon import Effect, Power, plan_build
from solvers.beacon.layouts import layouts
from tests.helpers import table
from tests.solvers.beacon import game
from tests.solvers.beacon.requests import REQUESTS, world_of

MINIMUM = {
    tuple(sorted(map(int, row["tiers"]), reverse=True)): int(row["fewest"])
    for row in table("beacon-3d-minimum.tsv")
}


def tier_choices(request):
    """The tiers of each way to give the effects with the fewest beacons."""
    levels = {effect.power: effect.level for effect in request}
    regeneration = levels.pop("regeneration", None)
    tiers = {power: 4 if level == 2 else game.UNLOCKS[power] for power, level in levels.items()}
    choices = [tiers]
    if regeneration:
        shared = [tiers | {power: 4} for power in levels if levels[power] == 1]
        choices = shared or [tiers | {"a beacon of its own": 4}]
    return [tuple(sorted(choice.values(), reverse=True)) for choice in choices]


@pytest.mark.parametrize("full_range", [False, True])
def test_every_request_works_in_the_game(full_range):
    assert len(REQUESTS) == 485
    for request in REQUESTS:
        plan = plan_build(request, full_range=full_range)
        world = world_of(plan)
        given = game.effects_given(world)
        assert all(given.get(effect.power, 0) >= effect.level for effect in request), request
        assert not game.hanging(world)
        assert len(world) == plan.blocks + len(plan.beacons)
        assert len(plan.beacons) == len(tier_choices(request)[0])
        for beacon in plan.beacons:
            assert beacon.range == (20, 30, 40, 50)[game.level(world, beacon.spot[:3]) - 1]
            assert beacon.range == 50 or not full_range


def test_the_checker_notices_a_missing_block_and_a_blocked_beam():
    world = world_of(plan_build([Effect(Power.HASTE, 2)]))
    with pytest.raises(AssertionError, match="too few layers"):
        game.effects_given({place: block for place, block in world.items() if any(place)})
    with pytest.raises(AssertionError, match="a blocked beam"):
        game.effects_given(world | {(4, 6, 4): "iron_block"})


def test_the_table_equals_the_reference():
    assert {tiers: layouts()[tiers][0] for tiers in MINIMUM} == MINIMUM


def test_every_request_gets_the_fewest_blocks_of_its_choices():
    for request in REQUESTS:
        fewest = min(layouts()[tiers][0] for tiers in tier_choices(request))
        assert plan_build(request).blocks == fewest, request


def test_searching_again_gives_the_shipped_layouts():
    for size in (1, 2, 3):
        for tiers in combinations_with_replacement((4, 3, 2, 1), size):
            assert cheapest(tiers) == layouts()[tiers]


def test_among_equal_plans_the_ranges_are_the_longest():
    for request in REQUESTS:
        plan = plan_build(request)
        equals = [
            sum(10 + 10 * tier for tier in tiers)
            for tiers, (blocks, _spots) in layouts().items()
            for needed in tier_choices(request)
            if blocks == plan.blocks and len(tiers) == len(needed)
            if all(have >= need for have, need in zip(tiers, needed, strict=True))
        ]
        assert sum(beacon.range for beacon in plan.beacons) == max(equals)
