"""Whether an amount of metal with no unit is in blocks, or in ingots and gems."""

from collections import Counter
from collections.abc import Sequence

from bot.commands.beacon.questions.builds import Amount, Unit
from solvers.beacon.budget import Budget
from solvers.beacon.plan import Material
from solvers.beacon.recipes import STACK

_TOO_MANY_FOR_BLOCKS = 8 * STACK  # one pyramid takes under four stacks


def likely_unit(amounts: Sequence[Amount], *, for_many: bool) -> Unit:
    """`3 stacks of iron` are blocks. `500 iron` and `3 stacks of diamonds` are not."""
    first = amounts[0]
    if stated := next((amount.unit for amount in amounts if amount.unit), None):
        return stated
    are_gems = any(amount.metal in (Material.DIAMOND, Material.EMERALD) for amount in amounts)
    is_too_many = first.metal and first.number >= _TOO_MANY_FOR_BLOCKS and not for_many
    are_blocks = (first.in_stacks or not first.metal) and not (are_gems or is_too_many)
    return Unit.BLOCKS if are_blocks else Unit.PIECES


def budget_of(amounts: Sequence[Amount], unstated: Unit, blocks_built: int = 0) -> Budget:
    blocks, pieces = blocks_built, Counter[Material]()
    for amount in amounts:
        if (amount.unit or unstated) is Unit.BLOCKS:
            blocks += amount.number
        else:
            pieces[amount.metal or Material.IRON] += amount.number
    return Budget(blocks, pieces)
