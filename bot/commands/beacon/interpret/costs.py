"""Makes the questions of what a build costs, and of whether it gives some effects."""

from dataclasses import replace
from math import ceil, sqrt

from bot.commands.beacon.assume.builds import planned
from bot.commands.beacon.grammar import amounts, effects, places, sizes
from bot.commands.beacon.grammar.cues import Ask, Cue, Link
from bot.commands.beacon.interpret.builds import MOST_BEACONS_IN_ALL, effects_in
from bot.commands.beacon.interpret.measures import GRID, SIZES
from bot.commands.beacon.interpret.sentence import CLAIM, Mood, Sentence, leave_to_the_facts
from bot.commands.beacon.questions import builds as questions
from bot.commands.beacon.questions.builds import OUTCOMES, SUPPLIES, Build, Claim, Figure
from bot.language import _
from bot.reply import Mistake
from solvers.beacon.effects import TOP_TIER, Power
from solvers.beacon.plan import MOST_BEACONS

MOST_PLACED = 32


def cost(said: Sentence, build: Build) -> questions.Cost:
    count, layer = build.beacons or 1, said.one(sizes.LAYER)
    if (build.separate or count > MOST_BEACONS) and planned(Build(build.effects)).beacons[1:]:
        raise Mistake(_("Name the effects of one pyramid, or count beacons with one effect."))
    # The fewest blocks for a shared pyramid are a matter of its layout, unless that is given.
    is_least = said.take(Cue.LEAST) and (build.across or not said.has(Cue.SHARE))
    is_for_show = said.has(Link.BEAMS) and count > MOST_BEACONS
    is_sized = build.effects or build.range or (build.tier and not said.has(CLAIM))
    if (is_least or is_for_show) and not is_sized:
        build = replace(build, tier=1)
    if said.take(Cue.SHARE) and count > MOST_BEACONS and not build.across:
        build = replace(build, across=ceil(sqrt(count)))
    people, per_hour = said.one(amounts.PEOPLE), said.one(amounts.PER_HOUR)
    if not (people and said.take(Cue.SPLIT, Cue.EACH, Cue.SHARE)):
        people = None  # the people in `speed for 10 people` share no cost
    if per_hour:
        said.take(Cue.TIME)
        per_hour = max(1, per_hour // 9) if said.says(amounts.IN_NUGGETS) else per_hour
    figures, halves = _figures(said, build), tuple(said.all(amounts.HALVES))[:2]
    either_end = bool(said.take(Cue.EITHER_END))
    repeats = max(0, len(effects_in(said)) - len(build.effects))
    return questions.Cost(build, figures, layer, people, per_hour, halves, either_end, repeats)


def _figures(said: Sentence, build: Build) -> questions.Figures:
    supplies = [Figure.METAL] if said.has(sizes.LAYER) else SUPPLIES  # the rest are of all layers
    asked = {*said.take(*supplies, *OUTCOMES, Figure.LAYERS, Figure.COMMANDS)}
    if said.says(places.HEIGHT):
        asked.add(Figure.SIZE)
    if build.effects:
        return frozenset(asked - {Figure.EFFECTS})
    asks_what_it_gives = said.has(Ask.WHAT) and said.has(Link.GIVE, Ask.WHETHER)
    if asks_what_it_gives and not (asked or said.has(sizes.LAYER, Link.NEED)):
        asked.add(Figure.EFFECTS)
    is_weighed = (said.has(Cue.SEPARATE) and said.take(Cue.OR)) or said.has(Figure.SAVING)
    if is_weighed and (build.beacons or 1) > 1:
        said.take(Figure.SAVING)
        asked.add(Figure.SAVING)
    return frozenset(asked)


def arranged(said: Sentence, build: Build) -> questions.Cost:
    columns, count = said.one(sizes.SHAPE) or (), build.beacons or 2
    if step := said.one(sizes.STEP):
        columns = tuple((n * step[0], n * step[1]) for n in range(count))
    if build.beacons not in (None, len(columns)) or count > MOST_PLACED:
        leave_to_the_facts()
    said.take(Figure.METAL, Figure.SAVING)
    return questions.Cost(replace(build, beacons=None, across=None, columns=columns))


def most_on_a_base(said: Sentence, build: Build) -> questions.Cost:
    rows, across = (side - 2 * (build.tier or TOP_TIER) for side in said.all(places.AREA)[0][:2])
    if min(rows, across) < 1 or rows * across > MOST_BEACONS_IN_ALL:
        leave_to_the_facts()
    said.take(Figure.SIZE)
    return questions.Cost(replace(build, beacons=rows * across, across=across))


def cheaper_layout(said: Sentence, build: Build) -> questions.Cheaper | None:
    grids = said.all(GRID)
    if said.has_each(Cue.IN_A_ROW, Cue.OR):  # the row is one of the layouts
        grids = [(count, count) for count in said.all(sizes.BEACONS)] + grids
    grids = [*dict.fromkeys(grids)]
    if not grids[1:]:
        return None
    if not said.take(Cue.OR) or build.effects or grids[2:]:
        raise Mistake(_("Give one layout at a time."))
    return questions.Cheaper(tuple(replace(build, beacons=n, across=row) for n, row in grids))


def cheaper_effect(_said: Sentence, build: Build) -> questions.Cheaper | None:
    choices = tuple(replace(build, effects=(effect,)) for effect in build.effects)
    return questions.Cheaper(choices) if len(choices) == 2 else None


def ingredients(said: Sentence, build: Build) -> questions.Ingredients:
    return questions.Ingredients(build.beacons, said.one(amounts.SKULLS))


def table(said: Sentence, build: Build) -> questions.TierTable:
    order = Figure.LAYERS, Figure.SIZE, Figure.METAL, Figure.EFFECTS
    figure = min(said.take(*order), key=order.index, default=None)
    if not (said.take(Cue.EACH) or figure) and said.has(Figure.TIER):
        figure = Figure.TIER
    return questions.TierTable(figure, build.material)


def least_size(_said: Sentence, build: Build) -> questions.Suffices:
    return questions.Suffices(replace(build, tier=None, beacons=None))


def doubted_need(said: Sentence, build: Build) -> questions.Suffices | None:
    """`gold needed for haste` asks for the cost, where `haste needs gold` is a claim."""
    is_claimed = said.has(CLAIM) or said.after(Link.NEED).has(amounts.BLOCK, *SIZES)
    return least_size(said, build) if is_claimed else None


def choices(_said: Sentence, build: Build) -> questions.Cost | None:
    """The top tier has every effect, so there the player wants advice."""
    effects = frozenset([Figure.EFFECTS])
    return questions.Cost(replace(build, effects=()), effects) if build.tier != TOP_TIER else None


def shortfall(said: Sentence, build: Build) -> questions.Suffices | None:
    too_few = build.beacons and len(planned(Build(build.effects)).beacons) > build.beacons
    if not too_few and build.needed_tier <= (build.tier or TOP_TIER):
        return None
    said.take(Figure.MORE, Figure.METAL)
    return questions.Suffices(build, said.one(CLAIM))


def suffices(said: Sentence, build: Build) -> questions.Suffices | None:
    claim, count = said.one(CLAIM), build.beacons or 1
    # Whether an effect comes alone, or adds up when it comes twice, is a question of the rules.
    powers = [effect.power for effect in build.effects]
    is_alone = said.after(Link.ONLY).has(effects.EFFECT, Link.GIVE)
    if is_alone or (said.has(Link.ONLY) and powers == [Power.REGENERATION]):
        return None
    if claim is Claim.ENOUGH:
        if len(powers) == 1 and (count > 1 or said.each(effects.ENTRY)[1:]):
            return None
        if said.has(Mood.STATED) and not said.has(Link.GIVE, Link.ADD):
            claim = None  # `is haste tier 3` may ask for either claim
        elif said.has(Link.BEACON) and not said.has(Cue.SHARE):
            build = replace(build, beacons=count)  # `a beacon` means one
    if build.colours or (build.material and claim is Claim.NEEDED):
        claim = None  # a Yes would say that the effect comes from the glass or the metal
    return questions.Suffices(build, claim)
