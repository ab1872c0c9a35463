"""Where to put beacons of given tiers so that they need the fewest blocks."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

Tiers = tuple[int, ...]  # highest first
Heights = Mapping[tuple[int, int], int]  # blocks in the column at (x, z)


class Spot(NamedTuple):
    """A beacon's place. x runs east and z south; y is also the number of blocks under it."""

    x: int
    y: int
    z: int
    tier: int


def heights(spots: Iterable[Spot]) -> Heights:
    """The columns that power these beacons, each solid down to the ground."""
    columns: dict[tuple[int, int], int] = {}
    for x, y, z, tier in spots:
        for east in range(-tier, tier + 1):
            for south in range(-tier, tier + 1):
                needed = y + 1 - max(abs(east), abs(south), 1)
                column = x + east, z + south
                columns[column] = max(needed, columns.get(column, 0))
    return columns


@cache
def layouts() -> Mapping[Tiers, tuple[int, tuple[Spot, ...]]]:
    """Blocks and spots for every set of up to six tiers, from scripts/search_layouts.py."""
    table = json.loads(Path(__file__).with_name("layouts.json").read_bytes())
    found = (tuple(Spot(*spot) for spot in spots) for spots in table)
    return {
        tuple(spot.tier for spot in spots): (sum(heights(spots).values()), spots) for spots in found
    }


@cache
def best_layout(needed: Tiers) -> tuple[Spot, ...]:
    """The cheapest layout that meets the tiers; among equals, the one that reaches furthest."""
    enough = [
        (blocks, -sum(tiers), -min(tiers), spots)
        for tiers, (blocks, spots) in layouts().items()
        if len(tiers) == len(needed) and all(map(int.__ge__, tiers, needed))
    ]
    return min(enough)[-1]
