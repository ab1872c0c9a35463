"""The build that a sentence names, and its effects."""

from bot.commands.beacon.grammar import colours, effects, places, sizes
from bot.commands.beacon.grammar.amounts import BLOCK
from bot.commands.beacon.grammar.builds import Form
from bot.commands.beacon.grammar.cues import ASK, CUE, Cue, Link
from bot.commands.beacon.interpret.beams import colour_in
from bot.commands.beacon.interpret.measures import GRID, RANGES, SIZES
from bot.commands.beacon.interpret.sentence import Sentence, leave_to_the_facts
from bot.commands.beacon.names.colours import Colour
from bot.commands.beacon.names.effects import effect_name, power_name
from bot.commands.beacon.questions.builds import Build, Figure
from bot.language import _
from bot.reading import Reading
from bot.reading.lists import COUNT, count_of
from bot.reply import Mistake, Unreadable
from solvers.beacon.effects import TIERS, TOP_TIER, Effect, Power, all_effects
from solvers.beacon.layouts import range_of
from solvers.beacon.plan import merged

MOST_BEACONS_IN_ALL = 1000
MOST_EFFECTS = 64


class NoSuchLevel(Mistake):
    """No beacon gives the effect at that level."""


def build_in(said: Sentence) -> Build:
    """Of two sizes, it has the greater."""
    tiers = said.take(*SIZES)
    if any(tier not in TIERS for tier in tiers):
        raise Unreadable(_("A pyramid has 1 to 4 tiers. More layers add nothing."))
    tier = max(tiers, default=None)
    count, across = max(said.all(GRID), default=(_count(said), None))
    if said.take(Cue.IN_A_ROW):
        across = count
    if count is not None and not 1 <= count <= MOST_BEACONS_IN_ALL:
        raise Mistake(_("Give from 1 to {limit} beacons.").format(limit=MOST_BEACONS_IN_ALL))
    ranges = said.take(*RANGES)
    if said.one(places.FULL_RANGE):
        ranges.append(range_of(TOP_TIER))
    is_a_mix = any(len({*said.take(role)}) > 1 for role in (BLOCK, colours.COLOUR))
    if is_a_mix and said.has(ASK, CUE, Link.ENOUGH, Link.NEED, sizes.LAYER, sizes.TIER):
        leave_to_the_facts()
    is_too_small = tier < TOP_TIER if tier else count == len(Power) - 1  # for all at level II
    typed = effects_in(said, all_at=1 if is_too_small else 2)
    if said.form is not Form.LIST and max(said.all(COUNT), default=1) > 1:
        count = count or len(typed)  # in a question, `3 haste 2` are three beacons
    beams = [*map(Colour.of, said.all(colours.DYE))]
    if colour := colour_in(said):
        beams.append(colour)
    return Build(
        merged(typed),
        tier,
        count,
        across,
        separate=bool(said.take(Cue.SEPARATE)) and not said.has(Cue.OR, Figure.SAVING),
        range=None if said.has(Cue.DISPUTE) else max(ranges, default=None),
        material=said.one(BLOCK),
        colours=tuple(beams),
        bedrock=bool(said.take(Cue.BEDROCK)),
    )


def _count(said: Sentence) -> int | None:
    if said.items(sizes.BEACONS)[1:] and len({*said.all(sizes.TIER)}) > 1:
        raise Mistake(_("For beacons of different tiers, name their effects: `haste 2, speed`."))
    kinds = said.after(sizes.BEACONS).items(effects.EFFECT, colours.DYE, BLOCK)
    if len({kind.value for kind in kinds}) > 1:
        raise Mistake(_("Give one count for all the beacons, as in `4 beacons, speed, haste`."))
    if said.has(Link.ADD, Figure.MORE, sizes.NTH_BEACON):
        return max(said.take(sizes.BEACONS, sizes.NTH_BEACON), default=None)
    return said.one(sizes.BEACONS)


def effects_in(reading: Reading, *, all_at: int = 2) -> list[Effect]:
    """In the order typed. `all_at` is the level of an `all` that is given none."""
    shared, entries = reading.one(effects.SHARED_LEVEL), reading.each(effects.ENTRY)
    # In `speed and haste all level 2`, the `all` stands for the effects before it.
    ends_with_all = entries[2:] and entries[-1].all(effects.EFFECT) == [effects.EVERY_EFFECT]
    if ends_with_all and (entries[-1].has(effects.LEVEL) or reading.form is not Form.LIST):
        shared = _effects_of(entries.pop(), shared or 1, 1)[0].level
    all_at, named = shared or all_at, list[Effect]()
    for entry in entries:
        listed = _effects_of(entry, all_at, shared or 1)
        if len(named) + len(listed) * count_of(entry) > MOST_EFFECTS:
            raise Mistake(_("That is more than {limit} effects.").format(limit=MOST_EFFECTS))
        named += listed * count_of(entry)
    left_out = {power for power, _level in reading.side(effects.LEFT_OUT).all(effects.EFFECT)}
    if not left_out:
        return named
    reading.all(effects.LEVEL)  # `all but jump 2` leaves out Jump Boost at any level
    kept = [effect for effect in named or all_effects(all_at) if effect.power not in left_out]
    # `speed but haste` may well want both, and `a beam but no haste` leaves out of nothing.
    has_all = effects.EVERY_EFFECT in reading.all(effects.EFFECT)
    is_clear = has_all or (named and left_out == {Power.REGENERATION})
    if None in left_out or not kept or (reading.says(effects.LEAVES_OUT) and not is_clear):
        message = _("Name the effects that you want, or leave some out as in `all but jump`.")
        raise Unreadable(message)
    return kept


def _effects_of(entry: Reading, all_at: int, unstated: int) -> list[Effect]:
    ((power, named_level),) = entry.all(effects.EFFECT)
    levels = {level for level in (*entry.all(effects.LEVEL), named_level) if level is not None}
    if entry.says(effects.BEST) and power:
        return [Effect(power, power.best_level)]
    if not power:
        if levels not in (set(), {1}, {2}):
            raise NoSuchLevel(_("A beacon gives effects at level I or II."))
        return all_effects(max(levels, default=all_at))
    real = [Effect(power, level) for level in range(power.best_level, 0, -1)]
    meant = levels or {min(unstated, power.best_level)}
    if chosen := [effect for effect in real if meant == {effect.level}]:
        return chosen
    message = _("{typed} is not a level of {effect} that a beacon gives.")
    suggestions = [entry.suggest(effect_name(effect)) for effect in real]
    raise NoSuchLevel(message.format(typed=entry.quote(), effect=power_name(power)), suggestions)
