"""What it takes to reach a Speed or to beat a rival, and what a Speed beats."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from bot.commands.pokemon.assume import races
from bot.commands.pokemon.assume.battle import Battle, stand_in
from bot.commands.pokemon.questions import calculations
from bot.commands.pokemon.questions.battle import NO_ONE, Investment, Side
from bot.commands.pokemon.replies import assumed, headings
from bot.commands.pokemon.replies.other_abilities import OtherAbilities, Summary
from bot.commands.pokemon.replies.speed import TurnOrder, multiplied, name_of, race, row
from bot.language import _
from bot.reply import Reply
from solvers.pokemon.calculator import speed_evs, speed_tiers
from solvers.pokemon.calculator.speed_tiers import POSSIBLE_STATS, SpeedTiers, base_speed
from solvers.pokemon.core.model import Pokemon
from solvers.pokemon.core.stat_formulas import level_of
from solvers.pokemon.terms import FieldEffect, Stat

_MOST_NAMES, _RECORDS_SHOWN = 12, 5


def evs_to_be_faster(asked: calculations.EvsToOutspeed) -> Reply:
    battle = races.battle_for(asked.setting, asked.racers)
    caption = _("The fewest EVs for **{racer}** to outspeed **{rival}**")
    return _fewest_evs(battle, asked.racers, speed_evs.evs_to_outspeed, caption)


def speed_to_reach(asked: calculations.SpeedToReach) -> Reply:
    """The fewest EVs or, with no species named, the lowest base Speed."""
    battle, racer = races.battle_for(asked.setting, [asked.racer]), asked.racer
    if racer.species:
        caption = _("The fewest EVs for **{name}** to reach a Speed of **{speed}**")
        caption = caption.format(name="{racer}", speed=asked.speed)
        return _fewest_evs(battle, [racer], partial(speed_evs.evs_to_reach, asked.speed), caption)
    builds = {_("that set"): _build(battle, racer)} if racer.has_evs else _builds(battle, racer)
    tiers, bases, lines = SpeedTiers(battle.field), [], []
    for training, build in reversed(builds.items()):
        if base := tiers.base_to_reach(asked.speed, build):
            bases.append(base)
            lines.append(_from_a_base(training, base, tiers.names([base])))
    caption = _("What reaches a Speed of **{speed}** at level {level}").format(
        speed=asked.speed, level=level_of(Pokemon(level=battle.level), battle.field)
    )
    block = _("base {base}").format(base=min(bases)) if bases else "impossible"
    return Reply(headings.with_setting(caption, battle.field), blocks=[block], lines=lines)


def _fewest_evs(
    battle: Battle, racers: Sequence[Side], search: Callable[..., int | None], caption: str
) -> Reply:
    """`search` takes the Pokémon and then the field."""

    def fewest(*sides: Side) -> int | None:
        return search(*(each.pokemon for each in battle.race(sides)[0]), battle.field)

    def summary(evs: int | None) -> Summary:
        return Summary("impossible" if evs is None else f"{evs} {Stat.SPE.label}")

    needed, battlers = fewest(*racers), battle.race(racers)[0]
    others = OtherAbilities(battle, battlers, summary(needed), lambda *s: summary(fewest(*s)))
    trained = _with_evs(racers[0], battle.field.most_evs if needed is None else needed)
    turn = TurnOrder(battle, (trained, *racers[1:]))
    caption = caption.format(racer=name_of(turn.as_typed[0]), rival=name_of(turn.as_typed[-1]))
    line = _("With the most: {speeds}.") if needed is None else _("With those: {speeds}.")
    line = line.format(speeds=", ".join(map(row, turn.as_typed)))
    return Reply(
        headings.with_setting(caption, turn.field),
        blocks=[summary(needed).words],
        lines=[line, *turn.on_entry(), *others.lines],
        notes=[_("The nature stays as typed."), *turn.notes()],
    )


def _with_evs(racer: Side, evs: int) -> Side:
    kept = [
        each._replace(evs=None, is_max=False) if each.stat in (Stat.SPE, None) else each
        for each in racer.investments
    ]
    investments = (*kept, Investment(Stat.SPE, evs, says_evs=True))
    return replace(racer, investments=investments, known_stats=())


def same_speed(asked: calculations.SameSpeed) -> Reply:
    reply, field, (rival,) = race(asked), Battle(asked.setting, asked.racers).field, asked.racers
    base = base_speed(rival.species, field)
    caption = _("With the same set, these tie at a base Speed of **{base}**").format(base=base)
    names = ", ".join(SpeedTiers(field).names([base])) or headings.name_of(rival)
    return replace(reply, caption=headings.with_game(caption, field), blocks=[names])


def record(asked: calculations.SpeedRecord) -> Reply:
    """Whether it is the fastest or the slowest of all species."""
    battle, (racer,) = Battle(asked.setting, asked.racers), asked.racers
    battle.race([racer])  # this refuses one that had not arrived
    bases, own = speed_tiers.all_base_speeds(battle.field), base_speed(racer.species, battle.field)
    ranked = sorted(bases, key=bases.__getitem__, reverse=asked.claim is calculations.Order.FIRST)
    caption = _("**{name}** has a base Speed of {base}")
    caption = caption.format(name=headings.name_of(racer), base=own)
    return Reply(
        headings.yes_or_no(own == bases[ranked[0]], headings.with_game(caption, battle.field)),
        blocks=["\n".join(f"{bases[name]} {name}" for name in ranked[:_RECORDS_SHOWN])],
    )


def speed_to_beat(asked: calculations.SpeedToBeat) -> Reply:
    battle = races.battle_for(asked.setting, asked.racers)
    battle.require_levels(asked.racers)
    turn, own = TurnOrder(battle, asked.racers), _build(battle, asked.traits)
    rival, is_reversed = turn.order[0], FieldEffect.TRICK_ROOM in turn.field.effects

    def needed(rivals: Sequence[Side]) -> int:
        """The least stat that is faster or, in Trick Room, that is no longer slower."""
        theirs = TurnOrder(battle, rivals).order[0].speed
        return speed_tiers.stat_to_reach(theirs if is_reversed else theirs + 1, own, turn.field)

    stat, least, most = map(needed, (asked.racers, *races.extremes(battle, asked.racers)))
    caption, lines = _("It takes a Speed of **{speed}** to outspeed **{name}**"), []
    if is_reversed:
        caption = _("It takes a Speed under **{speed}** to move before **{name}**")
    elif most != stat:
        line = _("If it has the most EVs and a helpful nature, it takes **{speed}**.")
        lines.append(line.format(speed=most))
    if asked.traits != NO_ONE:
        boosted = speed_tiers.with_stat(min(stat, POSSIBLE_STATS[-1]), own, turn.field)
        line = _("Yours: {working} = {speed}.")
        lines.append(line.format(working=multiplied(boosted), speed=boosted.speed))
    elif asked.own is None and not is_reversed:
        lines += _faster_species(battle, rival.pokemon, rival.speed)
    caption = headings.with_setting(caption.format(speed=stat, name=name_of(rival)), turn.field)
    holds = None if asked.own is None else (asked.own >= stat) != is_reversed
    unless = assumed.other_training(battle) if least <= (asked.own or 0) < most else None
    reply = race(asked)
    caption = headings.yes_or_no(holds, caption, unless)
    return replace(reply, caption=caption, lines=[*lines, *reply.lines])


def _faster_species(battle: Battle, rival: Pokemon, speed: int) -> list[str]:
    """Those that outspeed it unaided, when they are trained as it is."""
    tiers, nature = SpeedTiers(battle.field), 1 if rival.nature.up is Stat.SPE else 0
    build = _build(battle, NO_ONE.plus(Investment(Stat.SPE, rival.evs.spe, nature, says_evs=True)))
    if not (base := tiers.base_to_reach(speed + 1, build)):
        return []
    names = tiers.names(range(base, POSSIBLE_STATS.stop))
    return [_from_a_base(_("the same EVs and nature"), base, names)]


def outsped(asked: calculations.Outsped) -> Reply:
    """The highest base Speed that it beats, for each usual way to train a rival."""
    reply, battle = race(asked), races.battle_for(asked.setting, asked.racers)
    tiers, speed = SpeedTiers(battle.field), TurnOrder(battle, asked.racers).order[0].speed
    line, lines = _("It is faster than base **{base}** ({name}) and below, with {training}."), []
    for training, build in _builds(battle, NO_ONE).items():
        if species := tiers.fastest_under(speed, build):
            base = base_speed(species, battle.field)
            lines.append(line.format(base=base, name=species.name, training=training))
    return replace(reply, lines=[*lines, *reply.lines])


def _build(battle: Battle, racer: Side) -> Pokemon:
    """Its set, which any species may have."""
    return battle.battler(stand_in(racer), Stat.SPE).pokemon


def _builds(battle: Battle, racer: Side) -> dict[str, Pokemon]:
    """With each usual way to train its Speed."""
    trainings = {_("no EVs"): races.UNTRAINED}
    if battle.field.gen > 2:
        trainings[_("the most EVs")] = Investment(Stat.SPE, is_max=True)
        trainings[_("the most EVs and a helpful nature")] = races.FULLY_TRAINED
    return {name: _build(battle, racer.plus(each)) for name, each in trainings.items()}


def _from_a_base(training: str, base: int, names: list[str]) -> str:
    shown = ", ".join(names[:_MOST_NAMES]) + ("…" if len(names) > _MOST_NAMES else "")
    line = _("With {training}, base **{base}** or more: {names}")
    return line.format(training=training, base=base, names=shown)
