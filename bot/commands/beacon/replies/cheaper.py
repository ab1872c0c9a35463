"""The reply that says which of two effects, or of two layouts, takes fewer blocks."""

from bot.commands.beacon.meaning.question import Question
from bot.commands.beacon.names import effect_name
from bot.language import _
from bot.reply import Mistake, Reply
from solvers.beacon import TOP_TIER, Shape, plan_build

Choice = tuple[int, str]  # its blocks, and what to call it


def choices_in(question: Question) -> list[Choice]:
    """Nothing, unless the question is only which of two is cheaper."""
    has_more = question.area or question.budget or question.distance or question.tiers[1:]
    if question.other_layout:
        if has_more or question.effects:
            raise Mistake(_("Give one layout at a time."))
        layouts = question.other_layout, (question.beacons or 1, question.across or 1)
        return [_layout(*layout, question.tier or TOP_TIER) for layout in layouts]
    asks = question.compares and question.says("cheaper", "least", "fewer")
    if has_more or question.tiers or question.beacons or not asks or len(question.effects) != 2:
        return []
    return [(plan_build([effect]).blocks, effect_name(effect)) for effect in question.effects]


def _layout(beacons: int, across: int, tier: int) -> Choice:
    plan = plan_build((), shape=Shape(beacons=beacons, tier=tier, across=across))
    name = _("{rows}×{across} at tier {tier}")
    return plan.blocks, name.format(rows=beacons // across, across=across, tier=tier)


def cheaper_reply(choices: list[Choice]) -> Reply:
    (low, cheap), (high, dear) = sorted(choices, key=lambda choice: choice[0])
    message = (
        _("**{cheap}** is cheaper: {low} blocks, against {high} for {dear}.")
        if low < high
        else _("{cheap} and {dear} cost the same: **{low} blocks**.")
    )
    return Reply(message.format(cheap=cheap, dear=dear, low=low, high=high))
