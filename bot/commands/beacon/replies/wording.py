"""Sentences that several replies share."""

from collections.abc import Iterable, Iterator, Sequence

from bot.commands.beacon.names.effects import effect_list, power_name
from bot.language import N_, _, ngettext
from solvers.beacon.effects import TOP_TIER, Effect, Power
from solvers.beacon.layouts import range_of
from solvers.beacon.plan import Material, Plan
from solvers.beacon.recipes import STACK, Supplies

REPEATS = N_("The same effect twice does not add up. To cover more, give an area: `256x256`.")
_PIECES = {
    Material.IRON: N_("{count} iron ingots"),
    Material.GOLD: N_("{count} gold ingots"),
    Material.EMERALD: N_("{count} emeralds"),
    Material.DIAMOND: N_("{count} diamonds"),
    Material.NETHERITE: N_("{count} netherite ingots"),
}


def blocks(count: int) -> str:
    return ngettext("{count} block", "{count} blocks", count).format(count=count)


def beacons(count: int) -> str:
    return ngettext("{count} beacon", "{count} beacons", count).format(count=count)


def pieces(count: int, material: Material) -> str:
    return _(_PIECES[material]).format(count=count)


def totals(supplies: Supplies) -> str:
    return f"{beacons(supplies.beacons)}, **{blocks(supplies.blocks)}**"


def sized(plan: Plan) -> str:
    """`2 beacons at tier 4`"""
    message = _("{beacons} at tier {tier}")
    return message.format(beacons=beacons(plan.supplies.beacons), tier=plan.tier)


def title(effects: Sequence[Effect], tier: int) -> str:
    return effect_list(effects) or _("Tier {tier}").format(tier=tier)


def commas(values: Iterable[object]) -> str:
    return ", ".join(map(str, values))


def table(*rows: Sequence[object]) -> str:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    return "\n".join(" ".join(map(str.rjust, map(str, row), widths)) for row in rows)


def choices(tier: int) -> str:
    message = (
        _("one of {effects}, either at level II or with Regeneration")
        if tier == TOP_TIER
        else _("one of {effects}, at level I")
    )
    return message.format(effects=_unlocked(range(tier + 1)))


def in_every_unit(count: int, material: Material) -> str:
    """`164 blocks (2 stacks + 36) = 1476 iron ingots (23 stacks + 4)`"""
    loose = Supplies(count).pieces
    return f"{blocks(count)}{_in_stacks(count)} = {pieces(loose, material)}{_in_stacks(loose)}"


def metal_line(supplies: Supplies, material: Material) -> str:
    line = _("{amount}, and {count} more to pay.")
    line = line.format(amount=in_every_unit(supplies.blocks, material), count=supplies.beacons)
    if material is not Material.NETHERITE:
        return line
    debris = _("The blocks take {count} ancient debris, and as many gold ingots.")
    return f"{line} {debris.format(count=supplies.ancient_debris)}"


def recipe_line(supplies: Supplies) -> str:
    return ngettext(
        "The beacon: {count} nether star ({skulls} wither skeleton skulls and {sand} soul sand for"
        " one Wither), {glass} glass, {obsidian} obsidian.",
        "The beacons: {count} nether stars ({skulls} wither skeleton skulls and {sand} soul sand"
        " for {count} Withers), {glass} glass, {obsidian} obsidian.",
        supplies.nether_stars,
    ).format(
        count=supplies.nether_stars,
        skulls=supplies.skulls,
        sand=supplies.soul_sand,
        glass=supplies.glass,
        obsidian=supplies.obsidian,
    )


def unlocks(tier: int) -> str:
    effects = _unlocked(range(tier, tier + 1)) or _("level II, or Regeneration beside level I")
    return _("Tier {tier} unlocks {effects}.").format(tier=tier, effects=effects)


def _unlocked(tiers: range) -> str:
    """The effects at level I that these tiers unlock, but for Regeneration, which is no primary."""
    primaries = (power for power in Power if power is not Power.REGENERATION)
    return commas(power_name(power) for power in primaries if Effect(power).tier in tiers)


def _in_stacks(count: int) -> str:
    stacks, loose = divmod(count, STACK)
    text = ngettext("{count} stack", "{count} stacks", stacks).format(count=stacks)
    return f" ({text}{f' + {loose}' if loose else ''})" if stacks else ""


def that_makes(count: int, material: Material) -> str:
    """So many blocks, in ingots and stacks."""
    return _("That makes {amount}.").format(amount=in_every_unit(count, material))


def reach_line(tier: int) -> str:
    message = _(
        "**Tier {tier}** reaches **{range} blocks** each way and down, and up without limit."
    )
    return message.format(tier=tier, range=range_of(tier))


def size_line(plan: Plan) -> str:
    message = _("The base is **{size}**, and the height is **{height}** with the beacon on top.")
    return message.format(size=plan.layer_sides[0], height=blocks(plan.size[1]))


def layer_lines(plan: Plan, *, in_pieces: bool) -> Iterator[str]:
    counts = [len(layer) for layer in plan.layers]
    listed = ", ".join(map("{} ({})".format, plan.layer_sides, counts))
    yield _("Layers from the ground, with their blocks: **{sizes}**.").format(sizes=listed)
    if in_pieces:
        listed = commas(Supplies(count).pieces for count in reversed(counts))
        yield _("From the top, the layers take **{counts}** ingots or gems.").format(counts=listed)
