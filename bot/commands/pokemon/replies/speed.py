"""Who moves first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from bot.commands.pokemon.assume import races
from bot.commands.pokemon.assume.battle import Battle, stand_in
from bot.commands.pokemon.questions.battle import Side
from bot.commands.pokemon.questions.calculations import MoveRace, NumberRace, Order, Race
from bot.commands.pokemon.replies import assumed, headings, notation
from bot.commands.pokemon.replies.other_abilities import OtherAbilities, Summary
from bot.commands.pokemon.replies.remarks import sentences
from bot.commands.pokemon.replies.terms import product
from bot.language import N_, _
from bot.reply import Reply
from solvers.pokemon.calculator.speed import Speed, speed_order
from solvers.pokemon.calculator.speed_tiers import base_speed
from solvers.pokemon.core.stat_formulas import level_of
from solvers.pokemon.effects.moves import PRIORITY_IN
from solvers.pokemon.terms import Rules, Stat, Stats

_BY_PRIORITY = N_("**{name}** moves first, by priority")
_USUAL_LEVEL = 50  # of official battles


class TurnOrder:
    """Some racers' Speeds, and what a reply says of them."""

    def __init__(self, battle: Battle, racers: Sequence[Side]) -> None:
        self.battle = battle
        self.battlers, self._entry = battle.race(racers)
        self.field = self._entry.field
        moves = [next(iter(racer.moves), None) for racer in racers]
        self.order = speed_order(self._entry.pokemon, self.field, moves)
        self.as_typed = sorted(self.order, key=lambda each: each.number)

    def holds(self, claim: Order | None) -> bool | None:
        first, *others = self.as_typed
        verdicts = {
            Order.FIRST: all(first.rank < other.rank for other in others),
            Order.LAST: all(first.rank > other.rank for other in others),
            Order.SLOWER: all(first.speed < other.speed for other in others),
            Order.TIE: all(first.speed == other.speed for other in others),
        }
        return claim and verdicts[claim]

    def winner(self, name: str) -> str:
        """Says that the first one, which has that name, moves first or ties."""
        first, second = self.order[:2]
        if first.rank == second.rank:
            return _("A **speed tie** for the first move")
        by_priority = first.priority > second.priority
        return (_(_BY_PRIORITY) if by_priority else _("**{name}** moves first")).format(name=name)

    def on_entry(self) -> list[str]:
        counted = [(Stat.SPE,)] * len(self.order)
        entry = assumed.on_entry(self._entry.events, self._entry.pokemon, counted)
        return [*entry, *assumed.on_set_up(self.battlers, self.battle.field)]

    def notes(self) -> list[str]:
        return [
            *map(self._working, self.order),
            *sentences(remark for each in self.order for remark in each.remarks),
            *assumed.on_the_game(self.battle),
            *assumed.on_forms(self.battlers),
            *assumed.on_sets(self.battle, self.battlers, self.field),
        ]

    def _working(self, each: Speed) -> str:
        side, before_entry, _ability, _evs = self.battlers[each.number]
        pokemon = replace(
            each.pokemon,
            level=None,
            ability=side.ability,
            item=before_entry.item,
            stages=Stats(spe=each.pokemon.stages.spe),
        )
        with_zeros = not self.battle.is_story
        return _("{set} at level {level}: {stat}").format(
            set=notation.pokemon_text(pokemon, self.field, [Stat.SPE], with_zeros=with_zeros),
            level=level_of(each.pokemon, self.field),
            stat=multiplied(each),
        )


def race(asked: Race) -> Reply:
    battle, racers = races.battle_for(asked.setting, asked.racers), asked.racers
    turn = TurnOrder(battle, racers)

    def summary(other: TurnOrder) -> Summary:
        pairs = zip(other.as_typed, turn.as_typed, strict=True)
        changed = [row(new) for new, old in pairs if row(new) != row(old)]
        return Summary(", ".join(changed), other.holds(asked.claim))

    others = OtherAbilities(
        battle, turn.battlers, summary(turn), lambda *sides: summary(TurnOrder(battle, sides))
    )
    slowest, fastest = races.extremes(battle, racers)
    # Whoever asks has chosen the first one's EVs, and would not leave them out to lose a race.
    at_worst = slowest[0] if battle.is_story else racers[0]
    cases = [fastest[0], *slowest[1:]], [at_worst, *fastest[1:]]
    could_turn = asked.claim and any(
        TurnOrder(battle, case).holds(asked.claim) != others.holds for case in cases
    )
    unless = assumed.other_training(battle) if could_turn else None
    caption = headings.with_setting(_caption(turn, asked), turn.field)
    if len(racers) > 1 and not battle.level and any(racer.is_trainers for racer in racers):
        caption = _("At the same level: {caption}").format(caption=caption)
        unless = unless if asked.setting.is_level_shared else _("levels can change that")
    boosted = [each for each in turn.order if len(racers) == 2 and (each.stage or each.factors)]
    return Reply(
        others.answered(caption, unless),
        blocks=["\n".join(map(row, turn.order))],
        lines=[
            *(f"{name_of(each)}: {multiplied(each)}." for each in boosted),
            *_ties(turn.order),
            *turn.on_entry(),
            *others.lines,
            *_without_a_level(racers, turn),
            *_ranges(battle, slowest, fastest),
        ],
        notes=turn.notes(),
    )


def number_race(asked: NumberRace) -> Reply:
    turn = TurnOrder(Battle(asked.setting, ()), list(map(stand_in, asked.racers)))
    names, first = (_("Yours"), _("Theirs")), turn.order[0]
    if len(turn.order) == 1:
        return Reply(headings.with_setting(multiplied(first), turn.field), [str(first.speed)])
    caption = headings.with_setting(turn.winner(names[first.number]), turn.field)
    return Reply(
        headings.yes_or_no(turn.holds(asked.claim), caption),
        blocks=["\n".join(f"{each.speed} {names[each.number]}" for each in turn.order)],
        lines=[f"{names[each.number]}: {multiplied(each)}." for each in turn.order],
    )


def move_race(asked: MoveRace) -> Reply:
    """A move that has priority only on some terrain is on it, unless another is named."""
    names, setting = [racer.moves[0].name for racer in asked.racers], asked.setting
    terrains = [PRIORITY_IN[name] for name in names if name in PRIORITY_IN]
    if terrains and not (setting.terrain or setting.no_terrain):
        setting = replace(setting, terrain=terrains[0])
    turn = TurnOrder(Battle(setting, ()), list(map(stand_in, asked.racers)))
    first, second = (turn.order[::-1] if asked.wants_slowest else turn.order)[:2]
    if first.rank == second.rank:
        caption, holds = _("They have the **same priority**, so Speed decides"), None
    else:
        caption = _("**{name}** goes last") if asked.wants_slowest else _(_BY_PRIORITY)
        holds = turn.holds(asked.claim) if asked.claim in (Order.FIRST, Order.LAST) else None
    caption = caption.format(name=names[first.number])
    return Reply(
        headings.yes_or_no(holds, headings.with_setting(caption, turn.field)),
        blocks=["\n".join(f"{each.priority:+} {names[each.number]}" for each in turn.order)],
        lines=[_("The higher priority goes first, whatever the Speeds, and also in Trick Room.")],
    )


def name_of(each: Speed) -> str:
    return headings.name_of(each.pokemon)


def row(each: Speed) -> str:
    return f"{each.speed} {name_of(each)}" + (f" ({each.priority:+})" if each.priority else "")


def multiplied(each: Speed) -> str:
    """The stat, times its stage and its multipliers."""
    stage = _("stage {stage}").format(stage=f"{each.stage:+}") if each.stage else ""
    return " × ".join(filter(None, [str(each.stat), stage, product(each.factors)]))


def _caption(turn: TurnOrder, asked: Race) -> str:
    if len(turn.order) == 1:
        return _("The Speed of **{name}**").format(name=name_of(turn.order[0]))
    if not asked.wants_slowest:
        return turn.winner(name_of(turn.order[0]))
    least = min(each.speed for each in turn.order)
    names = [name_of(each) for each in turn.order if each.speed == least]
    return _("The slowest: **{names}**").format(names=", ".join(names))


def _ties(order: Sequence[Speed]) -> Iterator[str]:
    for _rank, same in groupby(order, key=lambda each: each.rank):
        if len(names := list(map(name_of, same))) > 1:
            yield _("**Tie**, settled by chance: {names}.").format(names=", ".join(names))


def _without_a_level(racers: Sequence[Side], turn: TurnOrder) -> Iterator[str]:
    """With no level typed: the base Speeds of bare species, or else the figures at level 50."""
    battle, field = turn.battle, turn.field
    if battle.level or field.rules is Rules.CHAMPIONS or len(racers) > 6:
        return
    if battle.is_story or all(racer == Side(racer.species) for racer in racers):
        bases = (
            f"{name_of(each)} {base_speed(each.pokemon.species, field)}" for each in turn.order
        )
        yield _("Base Speed: {speeds}.").format(speeds=", ".join(bases))
    elif not any(each.pokemon.known_stats.spe for each in turn.order):
        lower = TurnOrder(battle, [replace(racer, level=_USUAL_LEVEL) for racer in racers])
        yield _("At level 50: {speeds}.").format(speeds=", ".join(map(row, lower.order)))


def _ranges(battle: Battle, slowest: list[Side], fastest: list[Side]) -> Iterator[str]:
    if slowest == fastest:
        return
    pairs = zip(*(TurnOrder(battle, each).as_typed for each in (slowest, fastest)), strict=True)
    line = _("From no EVs to the most, with a helpful nature unless typed: {speeds}.")
    if battle.is_story:
        line = _("From the worst IVs to the best: {speeds}.")
    if ranges := [f"{name_of(a)} {a.speed}-{b.speed}" for a, b in pairs if a.speed != b.speed]:
        yield line.format(speeds=", ".join(ranges))
