"""The reply to the side-on puzzle."""

from collections import Counter

from bot.commands.beacon.names.effects import effect_list
from bot.commands.beacon.questions.builds import SideOn
from bot.commands.beacon.replies.state import packed_effects
from bot.commands.beacon.replies.wording import REPEATS
from bot.language import _
from bot.reply import Button, Reply
from solvers.beacon.flat import flat_pyramid
from solvers.beacon.plan import plan_build


def side_on_reply(question: SideOn) -> Reply:
    counts = Counter(question.effects)
    effects = list(counts.elements())  # duplicates together, to keep the lists short
    pyramid, plan = flat_pyramid(effects), plan_build(counts)
    costs = _("This side-on puzzle takes {flat} blocks. The real build takes **{real} blocks**.")
    notes = []
    if len(counts) > 1:
        notes.append(_("Left to right: {effects}.").format(effects=effect_list(pyramid.effects)))
    if len(plan.effects) < len(effects):
        notes.append(_(REPEATS))
    return Reply(
        f"**{effect_list(effects)}**",
        blocks=[pyramid.drawing()],
        lines=[costs.format(flat=pyramid.blocks, real=plan.blocks)],
        notes=notes,
        buttons=[Button(_("Build it in 3D"), "build", packed_effects(plan.effects))],
    )
