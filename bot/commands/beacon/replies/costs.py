"""What a build costs. Each reply opens with the very figure that was asked for."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import ceil

from bot.commands.beacon.assume.builds import metal_of, planned
from bot.commands.beacon.names.effects import effect_list
from bot.commands.beacon.questions import builds as questions
from bot.commands.beacon.questions.builds import EXTENT, Amount, Build, Cost, Figure, Figures
from bot.commands.beacon.replies import wording
from bot.commands.beacon.replies.build import blueprint_of, build_reply, commands_reply
from bot.language import _, ngettext
from bot.reply import Reply
from solvers.beacon.blueprint import Blueprint
from solvers.beacon.effects import TIERS, TOP_TIER, Power
from solvers.beacon.layouts import range_of
from solvers.beacon.plan import MOST_BEACONS, Material, Plan
from solvers.beacon.recipes import SKULLS_IN_A_WITHER, SLOTS_IN_A_CHEST, STACK, Supplies


def shown(build: Build, opening: Iterable[str] = (), amounts: Sequence[Amount] = ()) -> Reply:
    """The build, under some opening lines, which are then not repeated."""
    blueprint = blueprint_of(planned(build), build, amounts)
    is_free = bool(build.effects) and not (build.tier or build.range or build.beacons)
    reply = _undrawn(build, blueprint) or build_reply(blueprint, offers_full_range=is_free)
    above = list(dict.fromkeys([*opening, reply.caption]))
    reply.caption = "\n".join(above)
    reply.lines = [line for line in reply.lines if line not in above]
    return reply


def _undrawn(build: Build, blueprint: Blueprint) -> Reply | None:
    """The figures alone, for a build that no button's id could hold."""
    plan = blueprint.plan
    lines = [wording.metal_line(plan.supplies, blueprint.material)]
    if build.columns:
        caption = _("**Tier {tier}**, in that arrangement: {totals}")
        lines.insert(0, _saving(plan))
        places = wording.commas(f"{x} {z}" for x, z in build.columns)
        note = _("The beacons are at one height, at X and Z {places}.").format(places=places)
    elif len(plan.beacons) > MOST_BEACONS:
        caption = _("**Tier {tier}**, side by side on one pyramid: {totals}")
        note = _("I draw up to six beacons, which are enough for every effect.")
    else:
        return None
    caption = caption.format(tier=plan.tier, totals=wording.totals(plan.supplies))
    return Reply(caption, lines=lines, notes=[note])


def cost(question: Cost) -> Reply:
    build, plan, figures = question.build, planned(question.build), question.figures
    if Figure.COMMANDS in figures and len(plan.beacons) <= MOST_BEACONS:
        return commands_reply(blueprint_of(plan, build), private=False)
    if question.layer:
        figures -= {Figure.METAL, Figure.LAYERS}  # the layer's own line gives those
    elif build.material:
        figures |= {Figure.METAL}
    opening = [*_layer_lines(question, plan), *_shares(question, plan.supplies)]
    reply = shown(build, [*opening, *leads(build, figures)])
    reply.lines = [*_other_meanings(question, plan), *reply.lines]
    if count := question.repeats:
        left_out = ngettext("I left out {count} repeat.", "I left out {count} repeats.", count)
        reply.notes = [left_out.format(count=count), *reply.notes]
    if question.repeats or (len(build.effects) == 1 and (build.beacons or 1) > 1):
        reply.notes = [_(wording.REPEATS), *reply.notes]
    return reply


def _layer_lines(question: Cost, plan: Plan) -> Iterator[str]:
    """Players count layers from either end, so a bare number gets both."""
    nth = question.layer or 0
    messages = {nth: _("That layer is **{size}**: {amount}.")}
    if question.from_either_end:
        messages = {
            nth: _("Counted from the top, that layer is **{size}**: {amount}."),
            -nth: _("Counted from the ground, it is **{size}**: {amount}."),
        }
    for layer, message in messages.items():
        if (index := plan.layer_index(layer)) is not None:
            amount = wording.in_every_unit(len(plan.layers[index]), metal_of(question.build))
            yield message.format(size=plan.layer_sides[index], amount=amount)
        elif layer:
            yield from wording.layer_lines(plan, in_pieces=False)


def _other_meanings(question: Cost, plan: Plan) -> Iterator[str]:
    """The figure that the player may have meant instead."""
    build = question.build
    if build.effects and build.tier == plan.tier == 2:
        yield _("Tier 2 gives level I. Level II needs tier 4, which is 164 blocks.")
    if len(build.effects) == len(Power) and plan.supplies.beacons == MOST_BEACONS:
        yield _("All six at level I take 5 beacons and 176 blocks.")
    if plan.beacons[1:] and _may_be_for_show(plan):
        blocks = wording.blocks(planned(replace(build, tier=TOP_TIER)).blocks)
        yield _("At full power, which is tier 4, they take **{blocks}**.").format(blocks=blocks)
    is_laid_out = build.effects or build.across or build.columns
    if plan.copies > 1:
        message = _("That is {count} separate pyramids. Sharing one, they take **{blocks}**.")
        yield message.format(count=plan.copies, blocks=wording.blocks(plan.blocks_shared))
    elif plan.beacons[1:] and not (is_laid_out or Figure.SAVING in question.figures):
        message = _("They share one pyramid. Built apart, they take {blocks}.")
        yield message.format(blocks=wording.blocks(plan.blocks_apart))


def _may_be_for_show(plan: Plan) -> bool:
    return plan.tier == 1 and not plan.effects


def leads(build: Build, figures: Figures) -> Iterator[str]:
    """None for a plain `haste 2`, whose heading says it all."""
    plan, metal, in_pieces = planned(build), metal_of(build), Figure.METAL in figures
    if Figure.SAVING in figures:
        yield _saving(plan)
        if in_pieces:
            yield wording.that_makes(plan.blocks_apart - plan.blocks_shared, metal)
    elif Figure.LAYERS in figures:
        yield from wording.layer_lines(plan, in_pieces=in_pieces)
    elif lines := list(_supply_lines(figures, plan, metal)):
        yield from lines
    elif in_pieces:
        yield wording.metal_line(plan.supplies, metal)
    if Figure.SIZE in figures:
        yield wording.size_line(plan)
    if figures.intersection(EXTENT) and not build.range:
        yield wording.reach_line(plan.beacons[-1].spot.tier)
    if Figure.EFFECTS in figures:
        message = _("A tier {tier} beacon gives {effects}.")
        yield message.format(tier=plan.tier, effects=wording.choices(plan.tier))


def _saving(plan: Plan) -> str:
    message = _("Sharing one pyramid saves **{saved}**: {shared} against {apart}.")
    shared, apart = plan.blocks_shared, plan.blocks_apart
    return message.format(saved=wording.blocks(apart - shared), shared=shared, apart=apart)


def _supply_lines(figures: Figures, plan: Plan, metal: Material) -> Iterator[str]:
    needed = plan.supplies
    if Figure.RECIPE in figures:
        yield from (wording.recipe_line(needed), wording.metal_line(needed, metal))
    if Figure.PAYMENT in figures:
        message = _("Each beacon takes one ingot or gem as payment. With that, it is **{pieces}**.")
        if _may_be_for_show(plan):
            message = _(
                "The beam alone needs **no payment**. An effect takes one ingot or gem for each"
                " beacon, which makes {pieces} in all."
            )
        yield message.format(pieces=wording.pieces(needed.pieces + needed.beacons, metal))
    if Figure.NUGGETS in figures:
        yield _("In iron or gold, the blocks take {count} nuggets.").format(count=needed.nuggets)
    if Figure.DEBRIS in figures:
        yield wording.metal_line(needed, Material.NETHERITE)
    if Figure.SLOTS in figures:
        message = _(
            "Slots filled: **{blocks}** as blocks, or **{pieces}** as ingots or gems. A chest or"
            " shulker box has {chest}."
        )
        blocks, pieces = ceil(needed.blocks / STACK), ceil(needed.pieces / STACK)
        yield message.format(blocks=blocks, pieces=pieces, chest=SLOTS_IN_A_CHEST)


def _shares(question: Cost, needed: Supplies) -> Iterator[str]:
    """Of each metal, of each player, or of each hour."""
    metal = metal_of(question.build)
    if question.halves:
        counts = ceil(needed.blocks / 2), needed.blocks // 2
        first, second = map(wording.in_every_unit, counts, question.halves)
        yield _("Half and half: {first}, and {second}.").format(first=first, second=second)
    if people := question.people:
        yield _("Split {people} ways, that is **{pieces}** or {blocks} each, rounded up.").format(
            people=people,
            pieces=wording.pieces(ceil(needed.pieces / people), metal),
            blocks=wording.blocks(ceil(needed.blocks / people)),
        )
    if rate := question.per_hour:
        hours, minutes = divmod(ceil(60 * needed.pieces / rate), 60)
        message = _("At {rate} an hour, {pieces} take **{hours} h {minutes} min**.")
        pieces = wording.pieces(needed.pieces, metal)
        yield message.format(rate=rate, pieces=pieces, hours=hours, minutes=minutes)


def ingredients(question: questions.Ingredients) -> Reply:
    if (skulls := question.skulls) is None:
        return Reply(wording.recipe_line(Supplies(0, question.beacons or 1)))
    count, spare = divmod(skulls, SKULLS_IN_A_WITHER)
    message = _("{skulls} skulls are enough for **{beacons}**, with {spare} to spare.")
    enough = message.format(skulls=skulls, beacons=wording.beacons(count), spare=spare)
    return Reply(f"{enough}\n{wording.recipe_line(Supplies(0, question.beacons or count or 1))}")


def upgrade(question: questions.Upgrade) -> Reply:
    before, after = planned(question.built), planned(question.goal)
    low, high, metal = before.tier, after.tier, metal_of(question.goal)
    more = Supplies(max(0, after.supplies.blocks - before.supplies.blocks))
    built, goal = (_called(each, by_tier=high > low) for each in (question.built, question.goal))
    message = _("From {built} to {goal} takes **{blocks}** more ({pieces}).")
    blocks, pieces = wording.blocks(more.blocks), wording.pieces(more.pieces, metal)
    lines = [message.format(built=built, goal=goal, blocks=blocks, pieces=pieces)]
    if high > low:
        message = _("Tier {low} reaches **{near} blocks**, and tier {high} reaches **{far}**.")
        ranges = message.format(low=low, high=high, near=range_of(low), far=range_of(high))
        gained = " ".join(map(wording.unlocks, range(low + 1, high + 1)))
        lines.insert(0 if question.figures.intersection(EXTENT) else 1, ranges)
        if not question.goal.effects:
            lines.insert(0 if Figure.EFFECTS in question.figures else 2, gained)
    if Figure.SIZE in question.figures:
        lines.insert(0, wording.size_line(after))
    return shown(question.goal, lines)


def _called(build: Build, *, by_tier: bool = False) -> str:
    if build.effects:
        return effect_list(build.effects)
    if build.across and build.beacons and not by_tier:
        return f"{ceil(build.beacons / build.across)}×{build.across}"
    if build.beacons and not by_tier:
        return wording.beacons(build.beacons)
    return _("tier {tier}").format(tier=build.tier or TOP_TIER)


def cheaper(question: questions.Cheaper) -> Reply:
    costs = [(planned(build).supplies.blocks, _called(build)) for build in question.builds]
    (low, cheap), (high, dear) = sorted(costs, key=lambda choice: choice[0])
    message = (
        _("**{cheap}** is cheaper: {low} blocks, against {high} for {dear}.")
        if low < high
        else _("{cheap} and {dear} cost the same: **{low} blocks**.")
    )
    return Reply(message.format(cheap=cheap, dear=dear, low=low, high=high))


def tier_table(question: questions.TierTable) -> Reply:
    plans = [planned(Build(tier=tier)) for tier in TIERS]
    bases = [plan.layer_sides[0] for plan in plans]
    blocks, pieces = [plan.blocks for plan in plans], [plan.supplies.pieces for plan in plans]
    is_gem = question.material in (Material.EMERALD, Material.DIAMOND)
    heading = _("Tier"), _("Base"), _("Blocks"), _("Gems") if is_gem else _("Ingots"), _("Range")
    rows = zip(TIERS, bases, blocks, pieces, map(range_of, TIERS), strict=True)
    unlocks = [wording.unlocks(tier) for tier in TIERS]
    costs = _("Tiers 1 to 4 take **{blocks} blocks**, or {pieces} ingots or gems.")
    costs = costs.format(blocks=wording.commas(blocks), pieces=wording.commas(pieces))
    opening = {
        Figure.LAYERS: [*wording.layer_lines(plans[-1], in_pieces=True)],
        Figure.SIZE: [
            _("Tiers 1 to 4 have bases of **{sizes}**.").format(sizes=wording.commas(bases)),
            _("With the beacon, each is one block higher than its tier."),
        ],
        Figure.EFFECTS: unlocks,
        Figure.TIER: [_("A pyramid has 1 to 4 tiers. More layers add nothing."), costs],
    }.get(question.figure or Figure.METAL, [costs])
    note = _("The beacon itself: 1 nether star, 5 glass, 3 obsidian, and an ingot or gem to pay.")
    lines = [] if opening is unlocks else unlocks
    return Reply("\n".join(opening), [wording.table(heading, *rows)], lines, notes=[note])
