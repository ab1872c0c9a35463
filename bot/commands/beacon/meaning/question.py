"""What a player asks about a real build."""

from dataclasses import dataclass, field
from typing import NamedTuple

from bot.commands.beacon.meaning.wanted import Wanted
from bot.commands.beacon.syntax.parts import Unit
from solvers.beacon import MOST_BEACONS, Area, Budget, Effect, Material

LONGEST_RANGE = 50


class Guess(NamedTuple):
    """An amount such as `200 iron`, the unit that it was taken in, and the budget otherwise."""

    typed: str
    unit: Unit
    otherwise: Budget


@dataclass
class Question:
    cues: dict[str, str]  # each with the words that gave it
    is_yes_or_no: bool
    effects: list[Effect] = field(default_factory=list)
    metals: list[Material] = field(default_factory=list)  # to build with
    halves: list[Material] = field(default_factory=list)  # two metals, in equal parts
    tiers: list[int] = field(default_factory=list)
    beacons: int | None = None
    beacons_built: int | None = None
    across: int | None = None  # beacons in a row
    other_layout: tuple[int, int] | None = None  # the first of `1x6 or 2x3`: beacons, across
    is_one_build: bool = False  # so that over an area, each copy has so many beacons
    separate: bool = False  # each beacon on a pyramid of its own
    full_range: bool = False
    distance: int | None = None
    rise: int | None = None
    beacon_y: int | None = None
    player_y: int | None = None
    place: tuple[int, int] | None = None  # the beacon's X and Z
    area: Area | None = None
    has_coordinates: bool = False
    budget: Budget | None = None
    guess: Guess | None = None
    people: int | None = None  # who share the cost
    per_hour: int | None = None  # the ingots or gems that the player's farm gives
    spacing: int | None = None  # from one beacon to the next
    base: int | None = None  # the side in `on a 9x9`
    effects_built: list[Effect] = field(default_factory=list)  # those that the player has already
    wanted: set[Wanted] = field(default_factory=set)
    layer: int | None = None  # the one asked about: 1 is the top, and -1 the bottom
    asks_for_a_figure: bool = False  # `how much more`, to which a No makes no sense
    compares: bool = False  # `speed or haste`, `cheaper than`
    is_plain: bool = False  # `can I get haste 2`, with nothing more to it
    uses_as_a_base: bool = False
    adds_a_beacon: bool = False  # `a second beacon`
    counts_builds: bool = False  # `how many tier 2 beacons can I make`
    states_a_figure: bool = False  # `is tier 2 30 blocks`, where more is as wrong as less

    @property
    def tier(self) -> int | None:
        return max(self.tiers, default=None)

    @property
    def needed_tier(self) -> int:
        return max((effect.tier for effect in self.effects), default=1)

    @property
    def material(self) -> Material:
        return self.metals[0] if self.metals else Material.IRON

    @property
    def repeats_an_effect(self) -> bool:
        """But for `all 2x3`, which reads as three of each and means six beacons."""
        return len(set(self.effects)) < min(len(self.effects), MOST_BEACONS)

    @property
    def names_a_build(self) -> bool:
        return bool(self.effects or self.tiers or self.beacons or self.full_range or self.distance)

    @property
    def asks_if_needed(self) -> bool:
        """`do I need 4 layers for speed` is a No, although four are enough."""
        is_exact = self.states_a_figure or self.says("need", "is_it", "least")
        return self.is_yes_or_no and is_exact and not self.says("can_i", "enough")

    def wants(self, *figures: Wanted) -> bool:
        return not self.wanted.isdisjoint(figures)

    def says(self, *cues: str) -> bool:
        return any(cue in self.cues for cue in cues)
