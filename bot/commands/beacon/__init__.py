"""The Minecraft beacon commands."""

from bot.command import Command, Option
from bot.commands.beacon import build, flat, reading
from bot.language import N_
from solvers.beacon import Material
from solvers.beacon.layouts import layouts

_EFFECTS = Option(
    "effects",
    N_("The effects that you want, such as Speed I, Haste II"),
    reading.complete_effects,
    longest=2000,
)

COMMANDS = (
    Command(
        "beacon",
        N_("The side-on beacon pyramid with the fewest blocks"),
        flat.beacon,
        _EFFECTS,
        examples=("Speed I, Haste II", "2x strength, regen", "all"),
        warm_up=reading.grammar,
    ),
    Command(
        "beacon3d",
        N_("The cheapest real beacon build, with a picture and schematics"),
        build.beacon3d,
        _EFFECTS,
        options=(
            Option(
                "block", N_("The block to build with (iron)"), choices=tuple(map(str, Material))
            ),
            Option("full_range", N_("Give every beacon the full range of 50 blocks"), switch=True),
        ),
        examples=("Haste II, Regen", "all block:gold", "speed, res full_range:true"),
        buttons={"build": build.read_build_button, "fill": build.read_fill_button},
        heavy=True,
        warm_up=layouts,
    ),
)
