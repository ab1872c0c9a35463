"""Paying for effects, choosing them and combining them."""

from bot.commands.beacon.facts.fact import NO, YES, Fact
from bot.language import N_

FACTS = (
    Fact(
        N_(
            "The same effect from two beacons, or from a beacon and a potion, does not add up: the"
            " higher level counts. Nor do ranges. Different effects all work together."
        ),
        {
            "stack mix|unlike": YES,
            "stack -unlike": NO,
            "several|count better reach|named": NO,
            "several|count share reach does|is": NO,
            "potion": None,
            "several|count mix effect": YES,
            "several|count same effect": None,
        },
        "several count same share potion better reach order",
    ),
    Fact(
        N_(
            "One iron ingot, gold ingot, emerald, diamond or netherite ingot pays for a choice of"
            " effects, and all do the same. The effects never run out, and the pyramid is not used"
            " up. To change them, choose again and pay one more."
        ),
        {
            "select upkeep|cost|pay": YES,
            "lose units": YES,
            "upkeep": NO,
            "forever": YES,
            "pay better|affect": NO,
            "pay": None,
            "activate kind|metal": None,
            "activate how_much -tier|named": None,
        },
        "later pay activate select need metal kind how_much cost duration mix",
    ),
    Fact(
        N_(
            "Put the beacon on a pyramid of 3×3 or more, open it, put in an ingot or gem, pick an"
            " effect and press the tick. On four layers, also pick **II** or Regeneration. Each"
            " change costs one more ingot or gem."
        ),
        {
            "no_pyramid": NO,
            "select need": None,
            "select -unlike|tier": YES,
            "activate -tier|named": None,
        },
        "primary activate duration need later",
    ),
    Fact(
        N_(
            "Only on four layers does a beacon give more than one effect at level I: either level"
            " II, or Regeneration as a second effect. Regeneration never comes alone."
        ),
        {
            "alone regen": NO,
            "primary need regen": YES,
            "primary -unlike": None,
            "two_effects low_tier -named": NO,
            "two_effects -named": YES,
            "how_many_effects": None,
        },
        "need how_much",
    ),
)
