from itertools import combinations_with_replacement, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solvers.beacon import Effect, Power, flat_pyramid

BY_TIER = {
    1: Effect(Power.SPEED),
    2: Effect(Power.JUMP_BOOST),
    3: Effect(Power.STRENGTH),
    4: Effect(Power.HASTE, 2),
}


def needed(x, y, tier):
    return {(x + i, y + down) for down in range(1, tier + 1) for i in range(-down, down + 1)}


def fewest_by_trying_everything(tiers):
    """Beacons may stand anywhere nearby, ledges included, so long as nothing is above them."""
    places = list(product(range(-6, 7), range(-3, 4)))
    counts = []
    for others in product(places, repeat=len(tiers) - 1):
        beacons = [(0, 0), *others]
        blocks = set().union(*(needed(*at, tier) for at, tier in zip(beacons, tiers, strict=True)))
        covered = any((x, y - up) in blocks for x, y in beacons for up in range(8))
        if len({x for x, _y in beacons}) == len(beacons) and not covered:
            counts.append(len(blocks))
    return min(counts)


@given(st.lists(st.sampled_from(list(BY_TIER)), min_size=1, max_size=64))
def test_the_drawing_powers_each_beacon(tiers):
    pyramid = flat_pyramid(BY_TIER[tier] for tier in tiers)
    lines = pyramid.drawing().split("\n")
    marks = {(x, y): mark for y, line in enumerate(lines) for x, mark in enumerate(line)}
    blocks = {place for place, mark in marks.items() if mark == "#"}
    beacons = sorted(place for place, mark in marks.items() if mark == "+")
    assert sorted(effect.tier for effect in pyramid.effects) == sorted(tiers)
    for place, effect in zip(beacons, pyramid.effects, strict=True):
        assert needed(*place, effect.tier) <= blocks
    assert len(blocks) == pyramid.blocks
    assert not any(line.endswith(" ") for line in lines)


@pytest.mark.parametrize("size", [1, 2, 3])
def test_no_arrangement_takes_fewer_blocks(size):
    for tiers in combinations_with_replacement((4, 3, 2, 1), size):
        pyramid = flat_pyramid(BY_TIER[tier] for tier in tiers)
        assert pyramid.blocks == fewest_by_trying_everything(tiers), tiers
