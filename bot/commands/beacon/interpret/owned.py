"""Makes the questions that start from what the player has: some metal, or a pyramid."""

from dataclasses import replace

from bot.commands.beacon.grammar import sizes
from bot.commands.beacon.grammar.cues import Ask, Cue, Link
from bot.commands.beacon.grammar.effects import ENTRY
from bot.commands.beacon.interpret.builds import effects_in
from bot.commands.beacon.interpret.measures import OWNED, SIZES
from bot.commands.beacon.interpret.sentence import CLAIM, Mood, Sentence, leave_to_the_facts
from bot.commands.beacon.questions.builds import OUTCOMES, Afford, Build, Claim, Figure, Upgrade
from bot.language import _
from bot.reply import Mistake, Unreadable
from solvers.beacon.effects import TOP_TIER
from solvers.beacon.plan import merged

_Stages = tuple[Build, Build] | None  # what the player has built, and what they want


def stated_cost(said: Sentence, build: Build) -> Afford | None:
    owned = tuple(said.all(OWNED))
    # `is 200 blocks going to work for haste 2` offers the amount, and does not state it.
    is_offered = said.after(Ask.IS).has(OWNED) and said.has(Link.TO)
    if owned[1:] or _stages(said, build) or (is_offered and not said.has(Ask.TAG, Link.NEED)):
        return None
    said.take(Figure.METAL)
    return Afford(owned, build, claim=Claim.NEEDED, layer=said.one(sizes.LAYER))


def best_tier(said: Sentence, build: Build) -> Afford:
    return Afford(tuple(said.all(OWNED)), replace(build, tier=None))


def afford(said: Sentence, goal: Build) -> Afford:
    built, goal = _stages(said, goal) or (None, goal)
    asked = said.figures(*OUTCOMES, Figure.METAL, Figure.MORE, Figure.PAYMENT)
    asked |= said.figures(Figure.TIER, Figure.BEACONS)
    if said.take(Cue.NEXT) and not built:
        asked |= {Figure.MORE}
    counts_full_ones = Figure.BEACONS in asked and goal.tier == TOP_TIER
    if (said.has(sizes.BIGGEST) or counts_full_ones) and not (goal.separate or goal.effects):
        goal = replace(goal, tier=None)
    if said.take(Cue.SHARE) and Figure.BEACONS in asked and goal.is_named:
        raise Mistake(_("Say how many beacons share it, as in `3 tier 2 beacons with 90 blocks`."))
    names_a_beacon = said.has(Link.BEACON, Link.PYRAMID)
    has_an_aim = goal.is_named or names_a_beacon or asked or said.has(Link.HAVE)
    if said.has(Ask.HOW_MANY) and not has_an_aim:
        asked |= {Figure.METAL}  # with no goal, `how many blocks is 900 ingots` only converts
    # `is that enough` names no goal, and `do I need more` would turn the verdict round.
    has_a_goal = goal.is_named or (said.has(CLAIM) and names_a_beacon)
    is_judged = has_a_goal and not said.has(Mood.OPEN, Cue.TOO, Claim.NEEDED)
    return Afford(tuple(said.all(OWNED)), goal, built, Claim.ENOUGH if is_judged else None, asked)


def upgrade(said: Sentence, goal: Build) -> Upgrade | None:
    if not (stages := _stages(said, goal)):
        return None
    asked = said.figures(*OUTCOMES)
    if said.has_each(Link.GIVE, Ask.WHAT) and not goal.effects:
        asked |= {Figure.EFFECTS}
    return Upgrade(*stages, asked)


def _stages(said: Sentence, goal: Build) -> _Stages:
    found = (find(said, goal) for find in (_more_beacons, _two_tiers, _more_effects, _one_tier))
    return next(filter(None, found), None)


def _more_beacons(said: Sentence, goal: Build) -> _Stages:
    """The first of two counts is built. Before `a third beacon`, two are."""
    counts = said.all(sizes.BEACONS)
    if said.has(sizes.NTH_BEACON) and not goal.effects:
        counts.append(said.all(sizes.NTH_BEACON)[0] - 1)
    elif len({*counts}) < 2:
        return None
    if counts[0] == goal.beacons:
        raise Mistake(_("Go from fewer beacons to more, as in `from 2 beacons to 4`."))
    return Build(tier=goal.tier, beacons=counts[0]), goal


def _two_tiers(said: Sentence, goal: Build) -> _Stages:
    """The lower of two tiers is built."""
    tiers = said.take(*SIZES)
    if len({*tiers}) < 2:
        return None
    if goal.tier in said.after(Link.HAVE).take(*SIZES):
        leave_to_the_facts()  # `it acts like tier 3, and I built 4 layers` is a symptom
    if not said.has(Link.TO, Link.HAVE, Link.ADD, Link.FROM, Cue.OR, Figure.MORE):
        raise Unreadable(_("Name both tiers, as in `from tier 1 to tier 3`."))
    said.take(Cue.OR, Cue.NEXT)
    return _at_tier(goal, min(tiers)), goal


def _more_effects(said: Sentence, goal: Build) -> _Stages:
    """The lower of an effect's two levels is built, or else the effects before those added."""
    entries = [entry.found[0] for entry in said.each(ENTRY)]
    if goal.beacons or not entries[1:] or not said.has(Link.ADD, Link.FROM, Figure.MORE):
        return None
    effects = effects_in(said)
    if len(goal.effects) == 1 and len({*effects}) == 2:
        said.take(Cue.OR)
        return Build((replace(effects[0], level=1),)), goal
    if not said.follows(entries[0], Link.HAVE, Link.FROM) or said.has(Link.GIVE):
        return None
    added = (n for n, entry in enumerate(entries) if said.follows(entry, Link.ADD, Link.TO))
    return Build(merged(effects[: next(added, 1)]), goal.tier), goal


def _one_tier(said: Sentence, goal: Build) -> _Stages:
    """One tier is the goal of a step if `to` leads to it. Otherwise it is built, if it grows."""
    if not (tier := goal.tier):
        return None
    if said.after(Link.TO, Link.FINISH).has(*SIZES):
        is_a_step = said.has(Link.ADD) and not said.has(OWNED) and tier > 1
        return (_at_tier(goal, tier - 1), goal) if is_a_step else None
    is_built = said.after(Link.HAVE).has(*SIZES)
    grows = said.has(Link.ADD, Link.FINISH, Cue.NEXT) or (is_built and said.has(Figure.MORE))
    has_metal_too = is_built and said.has(OWNED) and not said.after(Link.WITH).has(OWNED)
    if not (grows or has_metal_too):
        return None
    if goal.effects and goal.needed_tier <= tier and grows:
        raise Mistake(_("Name all the effects that you want, old and new: `haste 2, speed`."))
    aim = None  # the best that the metal buys
    if goal.effects:
        aim = max(tier, goal.needed_tier)
    elif said.has(Link.FINISH):
        aim = TOP_TIER
    elif tier < TOP_TIER and (said.take(Cue.NEXT) or grows or said.has(Link.ENOUGH)):
        aim = tier + 1
    elif not said.has(OWNED):
        raise Unreadable(_("A pyramid has 1 to 4 tiers. More layers add nothing."))
    return _at_tier(goal, tier), replace(goal, tier=aim)


def _at_tier(goal: Build, tier: int) -> Build:
    return Build(tier=tier, beacons=goal.beacons, across=goal.across)
