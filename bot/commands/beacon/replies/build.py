"""The reply that shows one build, and the buttons that lead to it and from it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from bot.asking.command import ButtonReader
from bot.commands.beacon.assume.builds import metal_of
from bot.commands.beacon.names.colours import glass_list
from bot.commands.beacon.names.effects import effect_name
from bot.commands.beacon.questions.builds import Amount, Build
from bot.commands.beacon.replies import wording
from bot.commands.beacon.replies.state import packed, unpacked, unpacked_effects
from bot.language import _
from bot.reply import Attachment, Button, Mistake, Reply
from solvers.beacon import bedrock
from solvers.beacon.beam import beam_colour, glass_for
from solvers.beacon.blueprint import Blueprint
from solvers.beacon.console import console_commands
from solvers.beacon.effects import TOP_TIER, Effect
from solvers.beacon.plan import MOST_BEACONS, Beacon, Material, Plan, plan_build
from solvers.beacon.schematic import sponge_schematic, structure_file


def blueprint_of(plan: Plan, build: Build, amounts: Sequence[Amount] = ()) -> Blueprint:
    if build.colours[1:] and not len(build.colours) == len(plan.beacons) <= MOST_BEACONS:
        raise Mistake(_("Name one colour for each beacon on the pyramid, or one for all."))
    glass = tuple(glass_for(colour.rgb) for colour in build.colours)
    return Blueprint(plan, metal_of(build, amounts), glass, build.bedrock)


def build_reply(blueprint: Blueprint, *, offers_full_range: bool = False) -> Reply:
    plan, state = blueprint.plan, packed(blueprint)
    files, file_notes = _files(blueprint)
    return Reply(
        _caption(plan),
        blocks=[plan.drawing()],
        lines=build_lines(blueprint),
        notes=[
            *(_full_range_notes(plan) if offers_full_range else ()),
            _("From above: a digit is a column's height, a letter a beacon."),
            *filler_notes(plan),
            *file_notes,
        ],
        attachments=[_picture(blueprint), *files],
        buttons=[
            Button(_("Layers and supplies"), "layers1", state),
            Button(_("Show /fill commands"), "fill2", state),
        ],
    )


def build_lines(blueprint: Blueprint) -> list[str]:
    metal = wording.metal_line(blueprint.plan.supplies, blueprint.material)
    return [*_beacon_lines(blueprint.plan), *_glass_lines(blueprint), metal]


def _beacon_lines(plan: Plan) -> Iterator[str]:
    """What to select on each beacon. Those that are left to the player share a line."""
    line = _("**{letter}** (tier {tier}, range {range}): select {effects}")
    for letter, it in plan.lettered.items():
        if it.primary:
            yield line.format(letter=letter, tier=it.spot.tier, range=it.range, effects=_gives(it))
    if letters := ", ".join(letter for letter, it in plan.lettered.items() if not it.primary):
        last = plan.beacons[-1].spot
        yield _("**{letters}** (tier {tier}, range {range}): {effects}").format(
            letters=letters, tier=last.tier, range=last.range, effects=wording.choices(last.tier)
        )


def _gives(beacon: Beacon) -> str:
    return " + ".join(map(effect_name, beacon.effects)) or wording.title((), beacon.spot.tier)


def _glass_lines(blueprint: Blueprint) -> Iterator[str]:
    line = _("Stained glass on each beacon, from the bottom up: **{glass}**. That makes {colour}.")
    if blueprint.glass[1:]:
        line = _("Stained glass on **{letter}**: **{glass}**.")
    for letter, glass in zip(blueprint.plan.lettered, blueprint.glass, strict=False):
        yield line.format(letter=letter, glass=glass_list(glass), colour=beam_colour(glass))


def filler_notes(plan: Plan) -> list[str]:
    message = _("Regeneration needs a primary effect on its beacon, so I chose {effect}.")
    return [message.format(effect=effect_name(Effect(plan.filler)))] if plan.filler else []


def _files(blueprint: Blueprint) -> tuple[list[Attachment], list[str]]:
    if not blueprint.bedrock:
        files = {"schem": sponge_schematic(blueprint), "nbt": structure_file(blueprint)}
        notes = []
    else:
        structure = bedrock.mcstructure(blueprint)
        files = {"mcstructure": structure, "mcpack": bedrock.mcpack(structure)}
        message = _(
            "Add the pack to your world and run `/structure load {name} ~2 ~ ~2`. That needs"
            " cheats, which end a world's achievements."
        )
        notes = [message.format(name=bedrock.structure_name(structure))]
    return [Attachment(f"beacon.{ending}", content) for ending, content in files.items()], notes


def _full_range_notes(plan: Plan) -> list[str]:
    if all(beacon.spot.tier == TOP_TIER for beacon in plan.beacons):
        return []
    blocks = plan_build(plan.effects, full_range=True).blocks
    message = _("With `full_range`, every range is 50 for {blocks} blocks ({extra} more).")
    return [message.format(blocks=blocks, extra=blocks - plan.blocks)]


def _layers_reply(blueprint: Blueprint) -> Reply:
    from bot.commands.beacon.pictures.top_views import layers_picture

    plan = blueprint.plan
    sizes = zip(plan.layer_sides, plan.layers, strict=True)
    rows = [(number, size, len(layer)) for number, (size, layer) in enumerate(sizes, 1)]
    heading = _("Layer {number}: {size}")
    titles = [(heading.format(number=n, size=size), wording.blocks(k)) for n, size, k in rows]
    stands = _("**{letter}** stands on layer {layer}")
    places = [stands.format(letter=letter, layer=b.spot.y) for letter, b in plan.lettered.items()]
    alt_text = _("Each layer from above, north up. {layers}.")
    listed = "; ".join(map(", ".join, titles))
    picture = layers_picture(plan, blueprint.material, titles)
    return Reply(
        _caption(plan),
        blocks=[wording.table((_("Layer"), _("Size"), _("Blocks")), *rows)],
        lines=[", ".join(places) + ".", wording.recipe_line(plan.supplies)],
        notes=[
            _("Layer 1 is on the ground. Dim squares are the layer below."),
            _("A beacon needs open sky or glass above it."),
        ],
        attachments=[Attachment("layers.png", picture, alt_text.format(layers=listed))],
        private=True,
    )


def commands_reply(blueprint: Blueprint, *, private: bool = True) -> Reply:
    edition = _("For Java Edition. On Bedrock, leave off the part in braces.")
    return Reply(
        _caption(blueprint.plan),
        blocks=["\n".join(console_commands(blueprint))],
        lines=[*_beacon_lines(blueprint.plan)],
        notes=[
            _("Run them one at a time without moving. The build appears to your south-east."),
            _("For Bedrock Edition.") if blueprint.bedrock else edition,
        ],
        private=private,
    )


def _caption(plan: Plan) -> str:
    title = wording.title(plan.effects, plan.tier)
    if plan.effects and plan.supplies.beacons == 1:
        return f"**{title}**: {wording.sized(plan)}, **{wording.blocks(plan.blocks)}**"
    return f"**{title}**: {wording.totals(plan.supplies)}"


def _picture(blueprint: Blueprint) -> Attachment:
    from bot.commands.beacon.pictures.isometric import build_picture

    plan, label = blueprint.plan, _("{effects}, range {range}")
    labels = [label.format(effects=_gives(beacon), range=beacon.range) for beacon in plan.beacons]
    listed = "; ".join(map("{}: {}".format, plan.lettered, labels))
    alt_text = _("A pyramid of {blocks} blocks, seen from the south-east. Beacons: {beacons}.")
    picture = build_picture(blueprint, labels)
    return Attachment("beacon.png", picture, alt_text.format(blocks=plan.blocks, beacons=listed))


def _read(reply: Callable[[Blueprint], Reply], state: str) -> Callable[[], Reply]:
    return partial(reply, unpacked(state))


def _read_effects(state: str) -> Callable[[], Reply]:
    plan = plan_build(unpacked_effects(state))
    return partial(build_reply, Blueprint(plan), offers_full_range=True)


def _read_first_fill(state: str) -> Callable[[], Reply]:
    """`speed1,haste2:iron:cheap`, which only old messages hold."""
    effects, block, reach = state.split(":")
    plan = plan_build(unpacked_effects(effects), full_range={"full": True, "cheap": False}[reach])
    return partial(commands_reply, Blueprint(plan, Material(block)))


BUTTONS: dict[str, ButtonReader] = {
    "build": _read_effects,
    "plan1": partial(_read, build_reply),
    "layers1": partial(_read, _layers_reply),
    "fill2": partial(_read, commands_reply),
    "fill": _read_first_fill,
}
