"""Replies about areas, distances and coordinates."""

from collections.abc import Iterator
from textwrap import fill

from bot.commands.beacon.assume.amounts import budget_of, likely_unit
from bot.commands.beacon.assume.builds import metal_of, planned, tier_of
from bot.commands.beacon.questions.builds import Claim, CoverArea, Placement, Places, Reach
from bot.commands.beacon.replies import wording
from bot.commands.beacon.replies.build import blueprint_of, build_lines, filler_notes
from bot.commands.beacon.replies.state import packed
from bot.commands.beacon.replies.verdicts import guess_lines, verdict
from bot.language import N_, _, ngettext
from bot.reply import PHONE_COLUMNS, Attachment, Button, Reply, answered
from solvers.beacon import reach as ranges
from solvers.beacon.area import cover_area
from solvers.beacon.budget import Budget
from solvers.beacon.console import fill_between
from solvers.beacon.effects import TIERS, TOP_TIER
from solvers.beacon.layouts import flat_top_blocks, range_of
from solvers.beacon.plan import Plan, Shape, Sides
from solvers.beacon.reach import CHUNK, Point, side_of

_NO_TIER = N_("No tier was given, so I took tier 4.")


def cover_reply(question: CoverArea) -> Reply:
    from bot.commands.beacon.pictures.top_views import area_picture

    area, build = question.area, question.build
    tier = tier_of(build) if build.tier or build.range or build.beacons else None
    cover = cover_area(build.effects, area, Shape(build.beacons or 1, tier, build.across))
    plan, size, reach = cover.plan.times(cover.copies), Sides(*area[:2]), Sides(*cover.reach[:2])
    blueprint = blueprint_of(plan, build, question.amounts)
    title, totals = wording.title(plan.effects, plan.tier), wording.totals(plan.supplies)
    caption = _("**{effects}** over {size}: {totals}")
    caption = caption.format(effects=title, size=size, totals=totals)
    builds = ngettext(
        "{count} build of {blocks}, with beacon **A** at that X and Z.",
        "{count} builds of {blocks}, with beacon **A** at every X with every Z.",
        cover.copies,
    ).format(count=cover.copies, blocks=wording.blocks(plan.blocks))
    covers = _("A build covers {reach}, down to {depth} blocks below **A** and up to the sky.")
    corner = _("The north-west corner is 0 0. For real coordinates, ask `from X Z to X Z`.")
    alt_text = _("A map of the {size} area, north up, with the {reach} reach of each build.")
    picture = Attachment("area.png", area_picture(cover), alt_text.format(size=size, reach=reach))
    return Reply(
        "\n".join([*_verdicts(question, plan), caption]),
        blocks=[f"{_axis('X', cover.xs)}\n{_axis('Z', cover.zs)}"],
        lines=[
            builds,
            covers.format(reach=reach, depth=cover.depth),
            *_height_lines(question.places, cover.depth, plan.tier),
            *build_lines(blueprint),
            wording.recipe_line(plan.supplies),
        ],
        notes=[*([] if area.west or area.north else [corner]), *filler_notes(plan)],
        attachments=[picture],
        buttons=[
            Button(_("Show one build"), "plan1", packed(blueprint)),
            Button(_("Layers and supplies"), "layers1", packed(blueprint)),
        ],
    )


def _verdicts(question: CoverArea, plan: Plan) -> Iterator[str]:
    build, needed = question.build, plan.supplies
    is_too_low = build.needed_tier > (build.tier or build.needed_tier)
    most = question.beacons or (question.builds or plan.copies) * len(plan.beacons)
    takes = _("It takes {build}.").format(build=wording.sized(plan))
    if is_too_low or needed.beacons > most:
        yield answered(False if question.claim is Claim.ENOUGH else None, takes)
    elif amounts := question.amounts:

        def outcome(budget: Budget) -> str:
            return verdict(budget, needed, metal_of(build, amounts), is_asked=bool(question.claim))

        unit = likely_unit(amounts, for_many=True)
        yield outcome(budget_of(amounts, unit))
        yield from guess_lines(amounts, unit, outcome)
    elif question.claim is Claim.ENOUGH:
        yield answered(True, takes)
    elif question.claim and question.beacons:
        yield answered(needed.beacons == most, takes)


def _axis(name: str, coordinates: tuple[int, ...]) -> str:
    listed = f"{name}: {wording.commas(coordinates)}"
    return fill(listed, PHONE_COLUMNS, subsequent_indent="   ", break_on_hyphens=False)


def reach(question: Reach) -> Reply:
    build, places = question.build, question.places
    tier = build.tier or TOP_TIER
    x, y, z = ranges.offsets(places.beacon, places.target)
    offset = Point(build.range or x, y if question.rise is None else question.rise, z)
    figures = [*_spacing_lines(question, tier), *_bounds_lines(places.beacon, tier)]
    figures += _height_lines(places, range_of(tier), tier)
    if any(along is not None for along in offset):
        figures.insert(0, _in_range(question, tier, offset))
    if not figures:
        return _ranges(question)
    finds_the_tier = build.range and question.claim is not Claim.ENOUGH and not figures[1:]
    notes = [] if build.tier or build.needed_tier == TOP_TIER or finds_the_tier else [_(_NO_TIER)]
    if build.needed_tier > tier:
        figures.insert(0, _("That effect takes **tier {tier}**.").format(tier=build.needed_tier))
    notes.append(_("The range is a square. It goes as far down, and up without limit."))
    return Reply(figures[0], lines=figures[1:], notes=notes)


def _in_range(question: Reach, tier: int, offset: Point) -> str:
    needed, far, build = ranges.range_needed(offset), range_of(tier), question.build
    lowest = ranges.tier_for_range(needed)
    if question.claim is Claim.NEEDED:
        is_so = build.range == far if build.tier or needed not in map(range_of, TIERS) else None
        return answered(is_so, wording.reach_line(tier) if build.tier else _every_range())
    if not question.claim and lowest and build.range and (not build.tier or build.tier > lowest):
        message = _("That takes **tier {tier}**, which reaches **{range} blocks** each way.")
        tier = max(lowest, build.needed_tier)
        return message.format(tier=tier, range=range_of(tier))
    if needed > far:
        message = _("That is out of range: it is {distance}, and tier {tier} reaches **{range}**.")
    elif not build.tier and (lowest or 1) > build.needed_tier:
        message = _("It is in range, but only from tier {lowest}: it is {distance}.")
    else:
        message = _("That is in range: it is {distance}, and tier {tier} reaches **{range}**.")
    distance = _distance(question, offset)
    sentence = message.format(distance=distance, tier=tier, range=far, lowest=lowest)
    if needed > far and lowest:
        sentence += " " + _("Tier {tier} would do.").format(tier=lowest)
    return answered(question.claim and needed <= far and build.needed_tier <= tier, sentence)


def _distance(question: Reach, offset: Point) -> str:
    """`40 along X, 44 down`"""
    x, y, z = (abs(along or 0) for along in offset)
    parts = {
        (_("{count} blocks away") if question.build.range else _("{count} along X")): x,
        _("{count} along Z"): z,
        (_("{count} down") if (offset.y or 0) < 0 else _("{count} up")): y,
    }
    said = [message.format(count=count) for message, count in parts.items() if count]
    return ", ".join(said) or wording.blocks(0)


def _every_range() -> str:
    message = _("Tiers 1 to 4 reach **{ranges} blocks** each way and down, and up without limit.")
    return message.format(ranges=wording.commas(map(range_of, TIERS)))


def _ranges(question: Reach) -> Reply:
    build = question.build
    tier = build.tier or TOP_TIER
    is_one_tier = build.tier or build.needed_tier == TOP_TIER
    side, count = side_of(tier), build.beacons or 1
    square = _(
        "Tier {tier} covers **{side}×{side}**, or {chunks} chunks across, so beacons {side} apart"
        " leave no gap."
    )
    lines = [
        wording.reach_line(tier) if is_one_tier else _every_range(),
        square.format(tier=tier, side=side, chunks=f"{side / CHUNK:.1f}"),
    ]
    if question.as_a_square:
        lines.reverse()
    if count > 1:
        message = _(
            "Built {side} apart, {count} of them cover {width}×{length}. On one pyramid, they"
            " reach no further than one."
        )
        width, length = ranges.side_by_side(count, tier)
        lines.append(message.format(side=side, count=count, width=width, length=length))
    table = [(t, range_of(t), "{0}×{0}".format(side_of(t)), flat_top_blocks(1, t)) for t in TIERS]
    heading = _("Tier"), _("Range"), _("Square"), _("Blocks")
    return Reply(lines[0], blocks=[wording.table(heading, *table)], lines=lines[1:])


def _spacing_lines(question: Reach, tier: int) -> Iterator[str]:
    """With no Yes or No, since `is there a gap` and `do they meet` would need opposite ones."""
    if question.apart:
        gap = question.apart - side_of(tier)
        message = (
            _("Tier {tier} beacons {apart} apart leave **a gap of {blocks}**.")
            if gap > 0
            else _("Tier {tier} beacons {apart} apart leave **no gap**.")
        )
        yield message.format(tier=tier, apart=question.apart, blocks=wording.blocks(abs(gap)))


def _bounds_lines(beacon: Point, tier: int) -> Iterator[str]:
    x, z, far = beacon.x, beacon.z, range_of(tier)
    if x is not None and z is not None:
        message = _("It covers **X {west} to {east}** and **Z {north} to {south}**.")
        yield message.format(west=x - far, east=x + far, north=z - far, south=z + far)


def _height_lines(places: Places, depth: int, tier: int) -> Iterator[str]:
    beacon, target = (places.y if point.y is None else point.y for point in places[:2])
    if beacon is not None:
        message = _("A tier {tier} beacon at y {y} works down to **y {lowest}**.")
        yield message.format(tier=tier, y=beacon, lowest=beacon - depth)
    if target is not None and (places.beacon.y is None or places.beacon.y - depth > target):
        message = _("To work at y {y}, a tier {tier} beacon must be at **y {highest}** or lower.")
        yield message.format(tier=tier, y=target, highest=target + depth)


def placement(question: Placement) -> Reply:
    plan, beacon = planned(question.build), question.beacon
    corners, sizes = ranges.layer_corners(plan, beacon), plan.layer_sides
    index = plan.layer_index(question.layer) or 0
    message = (
        _("That {size} layer starts at **{start}** and ends at {end}.")
        if index
        else _("The bottom layer, {size}, starts at **{start}** and ends at {end}.")
    )
    start, end = corners[index]
    rows = ((size, *low.known.values()) for size, (low, _high) in zip(sizes, corners, strict=True))
    block = wording.table((_("Layer"), *beacon.known), *rows)
    if question.as_commands:
        block = "\n".join(fill_between(*layer, metal_of(question.build)) for layer in corners)
    note = _("For {build}, the first at {place}. Each layer starts at its lowest X and Z.")
    note = note.format(build=wording.sized(plan), place=beacon)
    return Reply(
        message.format(size=sizes[index], start=start, end=end),
        blocks=[block],
        notes=[note] if question.build.is_named else [_(_NO_TIER), note],
    )
