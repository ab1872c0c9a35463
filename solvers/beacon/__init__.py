"""Minecraft beacon pyramids with the fewest blocks, flat and in three dimensions.

>>> effects = [Effect(Power.SPEED), Effect(Power.HASTE, 2)]
>>> flat_pyramid(effects).blocks, plan_build(effects).blocks
(25, 167)
"""

from solvers.beacon.console import console_commands
from solvers.beacon.effects import Effect, Power
from solvers.beacon.flat import flat_pyramid
from solvers.beacon.plan import Material, plan_build
from solvers.beacon.schematic import sponge_schematic, structure_file

__all__ = [
    "Effect",
    "Material",
    "Power",
    "console_commands",
    "flat_pyramid",
    "plan_build",
    "sponge_schematic",
    "structure_file",
]
