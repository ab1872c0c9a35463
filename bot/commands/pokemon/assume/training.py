"""Turns the numbers that were typed into a set's EVs, IVs, nature, stages and stats."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from bot.commands.pokemon.questions.battle import Investment, Side
from bot.language import _
from bot.reading.reading import given_twice
from bot.reply import Mistake
from solvers.pokemon.core.model import Field, MoveUse, Pokemon
from solvers.pokemon.core.stat_formulas import ivs_for_hidden_power, possible_values, stats
from solvers.pokemon.terms import Category, Nature, Rules, Stat, Stats

COMPETITIVE_LEVELS = {None, 50, 100}
_MOST_POINTS, _ALL_POINTS = 32, range(60, 67)
_MOST_EVS = 255


def are_stat_points(sides: Sequence[Side]) -> bool:
    """Champions' exports list stat points under `EVs:`."""
    if not any(side.investments for side in sides):
        return False
    spreads = [[each.evs or 0 for each in side.investments] for side in sides]
    exported = [spread for spread, side in zip(spreads, sides, strict=True) if side.is_exported]
    spreads = exported if any(exported) else spreads
    fit = all(points <= _MOST_POINTS for spread in spreads for points in spread)
    is_story = any(side.level not in COMPETITIVE_LEVELS for side in sides)
    return fit and not is_story and any(sum(spread) in _ALL_POINTS for spread in spreads)


def usual_stats(use: MoveUse, field: Field) -> tuple[Stat, Stat]:
    """The attacker's and the defender's, by the move's category alone."""
    category = use.category or use.facts(max(field.era, use.source.since)).category
    return (Stat.ATK, Stat.DEF) if category is Category.PHYSICAL else (Stat.SPA, Stat.SPD)


def trained(
    pokemon: Pokemon, side: Side, field: Field, key_stat: Stat, *, reads_stats: bool
) -> Pokemon:
    """With `reads_stats`, a bare number that the stat can be is the stat itself."""
    kinds = [use.named_type for use in side.moves if use.name == "Hidden Power"]
    has_ivs = any(each.ivs is not None for each in side.investments)
    if side.is_exported and kinds and kinds[0] and not has_ivs:  # an export leaves those out
        pokemon = replace(pokemon, ivs=ivs_for_hidden_power(kinds[0], field.gen))
    if side.investments or side.stages or side.nature or side.known_stats:
        pokemon = _with_numbers(pokemon, side, field, key_stat, reads_stats)
    if side.hp_left is not None and pokemon.species:
        pokemon = _with_hp_left(pokemon, side.hp_left, field, reads_stats)
    return pokemon


def _with_numbers(
    pokemon: Pokemon, side: Side, field: Field, key_stat: Stat, reads_stats: bool
) -> Pokemon:
    known: dict[Stat | None, int] = dict(side.known_stats)
    evs: dict[Stat | None, int] = {}
    meant = [each for each in side.investments if key_stat in each.only_in]
    nature = side.nature if sum(each.stat is None for each in meant) == 1 else None
    listed = [each._replace(stat=_stat_of(each, nature, key_stat)) for each in meant]
    for typed, each in zip(meant, listed, strict=True):
        amounts = known if _is_the_stat(typed, pokemon, side, field, reads_stats) else evs
        amount = field.most_evs if each.is_max else each.evs
        if amount is not None and amounts.setdefault(each.stat, amount) != amount:
            raise given_twice("EVs", amounts[each.stat], amount)
    stages: dict[Stat | None, int] = {}
    for named, by in side.stages:
        stat = _staged_stat(listed, key_stat) if named is None else named
        if stages.setdefault(stat, by) != by:
            raise given_twice("stage", f"{stages[stat]:+}", f"{by:+}")
    return replace(
        pokemon,
        evs=_stats(evs, pokemon.evs),
        ivs=_stats({each.stat: each.ivs for each in listed if each.ivs is not None}, pokemon.ivs),
        nature=_nature(side.nature, listed),
        stages=_stats(stages, pokemon.stages),
        final_stages=frozenset(filter(None, stages)),
        known_stats=_stats(known, pokemon.known_stats),
    )


def _with_hp_left(pokemon: Pokemon, left: int, field: Field, reads_stats: bool) -> Pokemon:
    species = pokemon.species
    assert species
    is_higher = left > stats(pokemon, field).hp and left in possible_values(pokemon, Stat.HP, field)
    if reads_stats and is_higher and not pokemon.known_stats.hp:  # it has picked up some EVs
        pokemon = replace(pokemon, known_stats=pokemon.known_stats.with_(Stat.HP, left))
    if not 0 < left <= (most := stats(pokemon, field).hp):
        message = _("With that level and those EVs, {name} has 1 to {most} HP.")
        raise Mistake(message.format(name=species.name, most=most))
    # The solver takes a percentage. Rounded up, it gives these very points again.
    steps = 1000 if most < 1000 else 1_000_000
    return replace(pokemon, hp=ceil(steps * left / most) * 100 / steps)


def _stat_of(typed: Investment, nature: Nature | None, key_stat: Stat) -> Stat:
    """A defender's nature says where its EVs are: `max Jolly` puts none into a defence."""
    if typed.stat is not None:
        return typed.stat
    is_a_lot = key_stat in (Stat.DEF, Stat.SPD) and (typed.is_max or (typed.evs or 0) > 4)
    return (
        nature.up if is_a_lot and nature and nature.up and nature.up in typed.only_in else key_stat
    )


def _is_the_stat(
    typed: Investment, pokemon: Pokemon, side: Side, field: Field, reads_stats: bool
) -> bool:
    stat, number = typed.stat, typed.evs
    if stat is None or not number or typed != Investment(stat, number) or not pokemon.species:
        return False
    if side.raid is not None and stat is Stat.HP:
        return True
    # Nobody gives Speed EVs that are no multiple of four.
    is_no_evs = number > _MOST_EVS or (number % 4 and _MOST_POINTS < number < 252)
    may_be = (reads_stats or (stat is Stat.SPE and is_no_evs)) and field.rules is not Rules.GO
    return bool(may_be) and number in possible_values(pokemon, stat, field)


def _stats(given: dict[Stat | None, int], usual: Stats) -> Stats:
    return Stats(*map(given.get, Stat, usual)) if given else usual


def _nature(named: Nature | None, listed: list[Investment]) -> Nature:
    signed = [each for each in listed if each.nature and each.stat is not Stat.HP]
    # `max attack` suggests a nature, but `252+ Atk` states one.
    stated = [each for each in signed if not each.is_max]
    up = {each.stat for each in stated if each.nature > 0} or {
        each.stat for each in signed[:1] if each.is_max
    }
    down = {each.stat for each in stated if each.nature < 0}
    if named is not None:
        if any(each.stat != (named.up if each.nature > 0 else named.down) for each in stated):
            raise Mistake(_("The nature does not fit the + or - on the EVs. Keep one of them."))
        return named
    if len(up) > 1 or len(down) > 1:
        raise Mistake(_("A nature raises one stat and lowers one, so keep one + and one -."))
    return Nature(up.pop() if up else None, down.pop() if down else None)


def _staged_stat(listed: list[Investment], key_stat: Stat) -> Stat:
    """A bare stage belongs to the stat in use, unless only another one is listed."""
    stats = [each.stat for each in listed if each.evs is not None or each.is_max]
    others = [stat for stat in stats if stat and stat not in (Stat.HP, Stat.SPE)]
    return others[0] if others and key_stat not in stats and key_stat is not Stat.SPE else key_stat
