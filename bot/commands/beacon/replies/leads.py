"""The sentences that open a build's reply with the very figure that was asked for."""

from math import ceil

from bot.commands.beacon.meaning.question import Question
from bot.commands.beacon.meaning.wanted import Wanted
from bot.commands.beacon.replies import wording
from bot.commands.beacon.replies.build import layer_sizes, layers_line
from bot.commands.beacon.replies.reach import reach_line
from bot.commands.beacon.replies.tiers import pyramid, takes_tier_line
from bot.language import _
from solvers.beacon import STACK, Material, Plan, Supplies, flat_top_blocks

_SLOTS_IN_A_CHEST = 27


def leads(question: Question, plan: Plan, needed: Supplies) -> list[str]:
    """Empty for a plain `haste 2`, whose heading says it all."""
    tier, lines = plan.beacons[0].spot.tier, []
    if question.distance and not (question.effects or question.area or question.budget):
        lines.append(takes_tier_line(tier))
    elif question.wants(Wanted.RANGE) and not (question.area or question.distance):
        lines.append(reach_line(plan.beacons[-1].spot.tier))
    if (
        question.wants(Wanted.SAVING)
        and needed.beacons > 1
        and not (question.effects or question.area)
    ):
        return [*lines, *_saving(question, needed.beacons, tier)]
    if question.wants(Wanted.LAYERS):
        if question.wants(Wanted.METAL) and not question.layer:
            lines.append(wording.layers_in_pieces(plan))
        return [*lines, layer_line(plan, question.layer, question.material)]
    if (
        question.says("least")
        and plan.beacons[1:]
        and not (question.effects or question.tier or question.area or question.budget)
    ):
        lines.append(_at_tier_1(len(plan.beacons), question.across))
    if question.wants(Wanted.SIZE) and not question.area:
        lines.append(size_line(plan))
    if question.wants(Wanted.EFFECTS) and not (question.effects or question.budget):
        lines += [] if plan.beacons[1:] else [wording.unlocks(tier)]
        lines += wording.beacon_lines(plan)
    return [*supply_leads(question, needed), *lines]


def supply_leads(question: Question, needed: Supplies) -> list[str]:
    """Those about what must be gathered."""
    lines = []
    if question.halves:
        lines.append(_halves(needed, question.halves))
    if question.people:
        lines.append(_shares(needed, question.people, question.material))
    if question.per_hour:
        lines.append(_farming_time(needed, question.per_hour, question.material))
    if question.wants(Wanted.RECIPE):
        lines.append(wording.recipe_line(needed))
    if question.wants(Wanted.PAYMENT):
        lines.append(_payment(needed, question.material))
    if question.wants(Wanted.NUGGETS):
        lines.append(_("The blocks take {count} nuggets.").format(count=needed.nuggets))
    if question.wants(Wanted.DEBRIS):
        lines.append(wording.debris_line(needed))
    if question.wants(Wanted.SLOTS):
        lines.append(_slots(needed))
    if question.wants(Wanted.METAL) and not (lines or question.budget):
        lines.append(wording.metal_line(needed, question.material))
    return lines


def layer_line(plan: Plan, place: int | None, material: Material) -> str:
    """About one layer, counted as in `Question.layer`, or else about all of them."""
    if not place or abs(place) > len(plan.layers):
        return layers_line(plan)
    index = -place if place > 0 else -place - 1  # `plan.layers` start on the ground
    amount = wording.in_every_unit(Supplies(len(plan.layers[index]), 0), material)
    return _("That layer is **{size}**: {amount}.").format(
        size=layer_sizes(plan)[index], amount=amount
    )


def size_line(plan: Plan) -> str:
    message = _("The base is **{size}**, and the height is **{height}** with the beacon on top.")
    return message.format(size=layer_sizes(plan)[0], height=wording.blocks(len(plan.layers) + 1))


def _at_tier_1(beacons: int, across: int | None) -> str:
    message = _("At tier 1, {beacons} take only **{blocks}**.")
    blocks = wording.blocks(flat_top_blocks(beacons, 1, across))
    return message.format(beacons=wording.beacons(beacons), blocks=blocks)


def _payment(needed: Supplies, material: Material) -> str:
    message = _("Each beacon takes one ingot or gem as payment. With that, it is **{pieces}**.")
    return message.format(pieces=wording.pieces(needed.pieces + needed.beacons, material))


def _saving(question: Question, beacons: int, tier: int) -> list[str]:
    shared, apart = flat_top_blocks(beacons, tier, question.across), beacons * pyramid(tier).blocks
    message = _("Sharing one pyramid saves **{saved}**: {shared} against {apart}.")
    lines = [message.format(saved=wording.blocks(apart - shared), shared=shared, apart=apart)]
    if question.wants(Wanted.METAL):
        lines.append(wording.that_makes(apart - shared, question.material))
    return lines


def _halves(needed: Supplies, metals: list[Material]) -> str:
    counts = ceil(needed.blocks / 2), needed.blocks // 2
    first, second = (
        wording.in_every_unit(Supplies(count, 0), metal)
        for count, metal in zip(counts, metals, strict=True)
    )
    return _("Half and half: {first}, and {second}.").format(first=first, second=second)


def _shares(needed: Supplies, people: int, material: Material) -> str:
    message = _("Split {people} ways, that is **{pieces}** or {blocks} each, rounded up.")
    return message.format(
        people=people,
        pieces=wording.pieces(ceil(needed.pieces / people), material),
        blocks=wording.blocks(ceil(needed.blocks / people)),
    )


def _farming_time(needed: Supplies, per_hour: int, material: Material) -> str:
    hours, minutes = divmod(ceil(60 * needed.pieces / per_hour), 60)
    message = _("At {rate} an hour, {pieces} take **{hours} h {minutes} min**.")
    pieces = wording.pieces(needed.pieces, material)
    return message.format(rate=per_hour, pieces=pieces, hours=hours, minutes=minutes)


def _slots(needed: Supplies) -> str:
    message = _(
        "Slots filled: **{blocks}** as blocks, or **{pieces}** as ingots or gems. A chest or"
        " shulker box has {chest}."
    )
    blocks, pieces = ceil(needed.blocks / STACK), ceil(needed.pieces / STACK)
    return message.format(blocks=blocks, pieces=pieces, chest=_SLOTS_IN_A_CHEST)
