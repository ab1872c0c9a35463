"""The best and the worst of the type chart."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from bot.commands.pokemon.questions.matchups import ChartRecord, Claim, Record, Verb
from bot.commands.pokemon.replies.headings import with_game
from bot.commands.pokemon.replies.terms import typing
from bot.language import _
from bot.reply import Reply
from solvers.pokemon.calculator.matchups import multipliers
from solvers.pokemon.chart import Type, types_in
from solvers.pokemon.core.model import Field, Pokemon
from solvers.pokemon.teams.coverage import opponents

_MOST_SHOWN = 8


def chart_record(asked: ChartRecord) -> Reply:
    is_best = asked.record in (Record.BEST_ATTACK, Record.BEST_DEFENCE)
    answer = (
        _of_attacks if asked.record in (Record.BEST_ATTACK, Record.WORST_ATTACK) else _of_typings
    )
    return answer(asked.setting.game.field, is_best)


def _of_attacks(field: Field, is_best: bool) -> Reply:
    taken = [multipliers(Pokemon(types=(kind,)), field) for kind in types_in(field.gen)]
    dealt = {_(kind): [each[kind] for each in taken] for kind in types_in(field.gen)}
    hard, resisted = _leaders(dealt, Verb.WEAK, is_best), _leaders(dealt, Verb.RESISTS, not is_best)
    lines = [
        _("Types hit hard: {types}.").format(types=hard),
        _("Types that resist it or are immune: {types}.").format(types=resisted),
    ]
    caption = _("The best attacking types") if is_best else _("The worst attacking types")
    return Reply(with_game(caption, field), lines=lines if is_best else lines[::-1])


def _of_typings(field: Field, is_best: bool) -> Reply:
    def taken(typings: Iterable[tuple[Type, ...]]) -> dict[str, Iterable[float]]:
        return {typing(each): multipliers(Pokemon(types=each), field).values() for each in typings}

    groups = opponents(field)
    single = taken((kind,) for kind in types_in(field.gen))
    every = taken(sorted({group.stand_in.types for group in groups}))
    resistances = _("Resistances and immunities: {every}. Of single types: {single}.")
    lines = [
        line.format(single=_leaders(single, verb, most), every=_leaders(every, verb, most))
        for line, verb, most in (
            (_("Weaknesses: {every}. Of single types: {single}."), Verb.WEAK, not is_best),
            (resistances, Verb.RESISTS, is_best),
        )
    ]
    unbeaten = [each.name for g in groups for each in g.members if max(g.takes.values()) <= 1]
    if is_best and unbeaten:
        line = _("With no weakness, counting an only ability: {pokemon}.")
        lines.insert(0, line.format(pokemon=", ".join(unbeaten)))
    caption = _("The best defensive typings") if is_best else _("The worst defensive typings")
    note = _("Of the typings that a fully evolved Pokémon of those games has.")
    return Reply(with_game(caption, field), lines=lines, notes=[note])


def _leaders(figures: Mapping[str, Iterable[float]], verb: Verb, most: bool) -> str:
    """The first two places, by the most or the fewest multipliers that fit the verb."""
    totals = {name: sum(map(Claim(verb).fits, each)) for name, each in figures.items()}
    ranked = groupby(sorted(totals, key=totals.__getitem__, reverse=most), totals.__getitem__)
    first, second = [(total, list(names)) for total, names in ranked][:2]
    places = [first, second] if len(first[1] + second[1]) <= _MOST_SHOWN else [first]
    return "; ".join(f"**{', '.join(names)}** ({total})" for total, names in places)
