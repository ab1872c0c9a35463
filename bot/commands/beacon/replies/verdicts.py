"""Replies that check a build against what the player has: metal, a tier or a room."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from bot.commands.beacon.assume.amounts import budget_of, likely_unit
from bot.commands.beacon.assume.builds import highest_tier, metal_of, planned
from bot.commands.beacon.questions import builds as questions
from bot.commands.beacon.questions.builds import Afford, Amount, Build, Claim, Figure, Unit
from bot.commands.beacon.replies import wording
from bot.commands.beacon.replies.costs import leads, shown
from bot.language import N_, _, ngettext
from bot.reply import Mistake, Reply, answered
from solvers.beacon.budget import Budget
from solvers.beacon.effects import TOP_TIER
from solvers.beacon.layouts import flat_top_blocks
from solvers.beacon.plan import MOST_BEACONS, Material, Plan
from solvers.beacon.recipes import Supplies

_TOOK_AS = {
    Unit.BLOCKS: N_("I took the {count} as blocks. As ingots or gems: {outcome}"),
    Unit.PIECES: N_("I took the {count} as ingots or gems. As blocks: {outcome}"),
}


def afford(question: Afford) -> Reply:
    build, amounts = question.build, question.amounts
    if question.claim is Claim.NEEDED:
        return shown(build, [_takes(build, amounts[0], question.layer)], amounts)
    built = planned(question.built).supplies.blocks if question.built else 0
    unit = likely_unit(amounts, for_many=(build.beacons or 1) > MOST_BEACONS)
    budget = budget_of(amounts, unit, built)
    build, lines = _outcome(question, budget)
    other = guess_lines(amounts, unit, lambda other: _outcome(question, other)[1][0], built)
    figures = question.figures.intersection(questions.OUTCOMES)
    if build.effects or Figure.TIER in question.figures:
        figures -= {Figure.EFFECTS, Figure.SIZE}
    if Figure.METAL in question.figures and not (question.build.is_named or built):
        lines.insert(0, wording.that_makes(budget.in_blocks, metal_of(build, amounts)))
    return shown(build, [*leads(build, figures), *lines, *other], amounts)


def _takes(build: Build, amount: Amount, layer: int | None) -> str:
    """Whether that is just what it takes, with or without the payment."""
    plan, index = planned(build), planned(build).layer_index(layer)
    needed = plan.supplies if index is None else Supplies(len(plan.layers[index]))
    in_pieces = {needed.pieces, needed.pieces + needed.beacons}
    right = {Unit.BLOCKS: {needed.blocks}, Unit.PIECES: in_pieces}
    is_so = amount.number in (right[amount.unit] if amount.unit else {needed.blocks, *in_pieces})
    cost = wording.in_every_unit(needed.blocks, metal_of(build, [amount]))
    return answered(is_so, _("It takes {amount}.").format(amount=cost))


def _outcome(question: Afford, budget: Budget) -> tuple[Build, list[str]]:
    """The build to show, and the lines above it."""
    build, metal = question.build, metal_of(question.build, question.amounts)
    if not build.is_named:
        return _best_buy(question, budget, metal)
    if build.beacons and not (build.tier or build.effects):
        best = replace(build, tier=highest_tier(build, lambda plan: budget.covers(plan.supplies)))
        if Figure.TIER in question.figures or best.tier not in (None, TOP_TIER):
            steps = [best] if best.tier == TOP_TIER else [best, build]
            return best, [_standing(budget, planned(step), metal) for step in steps]
    plan, needed = planned(build), planned(build).supplies
    counts_copies = Figure.BEACONS in question.figures and not build.beacons
    if counts_copies and (copies := budget.copies_of(plan)):
        message = ngettext(
            "Enough for **{count} such pyramid**, with {amount} to spare.",
            "Enough for **{count} such pyramids**, built apart, with {amount} to spare.",
            copies,
        )
        spare = _difference(budget, plan.times(copies).supplies, metal)
        return build, [message.format(count=copies, amount=spare)]
    lines = [verdict(budget, needed, metal, is_asked=question.claim is not None)]
    is_in_blocks = budget.spare_pieces(needed) is None and budget.missing_blocks(needed)
    if is_in_blocks and (build.material or Figure.METAL in question.figures):
        lines.append(wording.that_makes(budget.missing_blocks(needed), metal))
    return build, lines


def _best_buy(question: Afford, budget: Budget, metal: Material) -> tuple[Build, list[str]]:
    plans = [plan for plan in budget.best_buy() if plan]
    lines = [_standing(budget, plan, metal) for plan in plans]
    if Figure.MORE in question.figures:
        lines.reverse()
    elif question.claim:
        lines[0] = answered(budget.covers(plans[0].supplies), lines[0])
    apart = budget.copies_of(planned(Build()))
    if apart and (Figure.BEACONS in question.figures or not plans[1:]):
        message = _("Up to six beacons share a pyramid. Built apart, you could power {beacons}.")
        lines.append(message.format(beacons=wording.beacons(apart)))
    return replace(question.build, tier=plans[0].tier, beacons=len(plans[0].beacons)), lines


def _standing(budget: Budget, plan: Plan, metal: Material) -> str:
    message = (
        _("Enough for {build}, with {amount} to spare.")
        if budget.covers(plan.supplies)
        else _("For {build}, you are {amount} short.")
    )
    amount = _difference(budget, plan.supplies, metal)
    return message.format(build=wording.sized(plan), amount=amount)


def verdict(budget: Budget, needed: Supplies, metal: Material, *, is_asked: bool) -> str:
    is_enough = budget.covers(needed)
    if not (is_enough or budget.missing_blocks(needed)):
        return _("That makes all the blocks, but each beacon takes one more ingot or gem to pay.")
    message = (
        _("That is enough, with {amount} to spare.") if is_enough else _("You are {amount} short.")
    )
    sentence = message.format(amount=_difference(budget, needed, metal))
    return answered(is_enough if is_asked else None, sentence)


def _difference(budget: Budget, needed: Supplies, metal: Material) -> str:
    """What is left or missing: in blocks, and exactly in pieces where the budget is in those."""
    spare, missing = budget.spare_blocks(needed), budget.missing_blocks(needed)
    if spare < 0 and not missing:
        return _("just the payment")
    amount = wording.blocks(missing or spare)
    if (pieces := budget.spare_pieces(needed)) is None:
        return amount
    if missing:
        message = _("{blocks} ({pieces}, and {count} more to pay)")
        short = wording.pieces(-pieces - needed.beacons, metal)
        return message.format(blocks=amount, pieces=short, count=needed.beacons)
    message = _("{blocks} ({pieces}, after paying)")
    return message.format(blocks=amount, pieces=wording.pieces(pieces, metal))


def guess_lines(
    amounts: Sequence[Amount], unit: Unit, outcome: Callable[[Budget], str], built: int = 0
) -> Iterator[str]:
    """Where `200 iron` may be blocks or ingots, the answer for the other meaning too."""
    if unstated := next((amount for amount in amounts if not amount.unit), None):
        other = Unit.PIECES if unit is Unit.BLOCKS else Unit.BLOCKS
        answer = outcome(budget_of(amounts, other, built))
        yield _(_TOOK_AS[unit]).format(count=unstated.number, outcome=answer)


def suffices(question: questions.Suffices) -> Reply:
    limits = question.build
    build = replace(limits, tier=None, beacons=None, across=None)
    plan, needed, tier = planned(build), planned(build).supplies, build.needed_tier
    pairs = (limits.tier or tier, tier), (limits.beacons or needed.beacons, needed.beacons)
    is_so = {
        Claim.ENOUGH: all(has >= needs for has, needs in pairs),
        Claim.NEEDED: all(has == needs for has, needs in pairs),
        None: None,
    }[question.claim]
    is_counted = max(needed.beacons, limits.beacons or 1) > 1 or not (limits.tier or question.claim)
    message = _("It takes **{build}**.") if is_counted else _("It takes **tier {tier}**.")
    if is_so and question.claim is Claim.ENOUGH and needed.beacons > (limits.beacons or 1):
        message = _("But not from one beacon: it takes **{build}**.")
    lines = [answered(is_so, message.format(build=wording.sized(plan), tier=tier))]
    if build.material or build.colours:
        lines.append(_("Any of the five metals will do, with a beam of any colour."))
    if limits.tier and limits.tier < tier and needed.beacons == 1:
        more = plan.blocks - flat_top_blocks(1, limits.tier)
        amount = wording.in_every_unit(more, metal_of(build))
        message = _("That is {amount} more than tier {tier}.")
        lines.append(message.format(amount=amount, tier=limits.tier))
    elif limits.tier and tier < TOP_TIER:
        lines.append(_("That is for level I. Level II needs tier 4."))
    return shown(build, lines)


def fits_room(question: questions.FitsRoom) -> Reply:
    room, build, plan = question.room, question.build, planned(question.build)
    if plan.copies > 1:
        raise Mistake(_("Ask about one pyramid, with up to six beacons."))
    if question.claim is Claim.NEEDED:
        return shown(build, [answered(room[:2] == plan.layer_sides[0], wording.size_line(plan))])
    fits = room.holds(plan)
    message = (
        _("It fits. For {build}, you need **{base}** and a height of **{height}**.")
        if fits
        else _("It does not fit. For {build}, you need **{base}** and a height of **{height}**.")
    )
    base, height = plan.layer_sides[0], plan.size[1]
    sentence = message.format(build=wording.sized(plan), base=base, height=height)
    lines = []
    if not fits:
        plain = replace(build, effects=(), range=None)
        if tier := highest_tier(plain, room.holds):
            lower = wording.sized(planned(replace(plain, tier=tier)))
            sentence += " " + _("But there is room for {build}.").format(build=lower)
        lines.append(_("Layers can also be sunk into the floor and the walls."))
    note = _("The height counts the beacon. Above it, there must be only sky or glass.")
    return Reply(answered(question.claim and fits, sentence), lines=lines, notes=[note])
