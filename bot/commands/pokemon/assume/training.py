"""Turns the numbers that were typed into a set's EVs, IVs, nature, stages and stats."""

from collections.abc import Sequence
from dataclasses import replace

from bot.commands.pokemon.questions.battle import Investment, Side
from bot.language import _
from bot.reading.reading import given_twice
from bot.reply import Mistake
from solvers.pokemon.core import stat_formulas
from solvers.pokemon.core.model import Field, MoveUse, Pokemon
from solvers.pokemon.terms import Category, Nature, Rules, Stat, Stats

COMPETITIVE_LEVELS = {None, 50, 100}
_MOST_POINTS, _ALL_POINTS = 32, range(60, 67)
_MOST_EVS = 255
_ByStat = dict[Stat | None, int]


def are_stat_points(sides: Sequence[Side]) -> bool:
    """Champions' exports list stat points under `EVs:`. Exports with numbers settle it alone."""
    numbered = [side for side in sides if side.investments]
    telling = [side for side in numbered if side.is_exported] or numbered
    spreads = [[each.evs or 0 for each in side.investments] for side in telling]
    return (
        any(sum(spread) in _ALL_POINTS for spread in spreads)
        and all(max(spread) <= _MOST_POINTS for spread in spreads)
        and all(side.level in COMPETITIVE_LEVELS for side in sides)
    )


def usual_stats(use: MoveUse, field: Field) -> tuple[Stat, Stat]:
    """The attacker's and the defender's, by the move's category alone."""
    category = use.category or use.facts(max(field.era, use.source.since)).category
    return (Stat.ATK, Stat.DEF) if category is Category.PHYSICAL else (Stat.SPA, Stat.SPD)


def trained(
    pokemon: Pokemon, side: Side, field: Field, key_stat: Stat, *, reads_stats: bool
) -> Pokemon:
    """With `reads_stats`, a bare number that the stat can be is the stat itself."""
    if side.is_exported and all(each.ivs is None for each in side.investments):
        # An export leaves out the IVs that give Hidden Power its type.
        kind = next((use.named_type for use in side.moves if use.name == "Hidden Power"), None)
        if kind:
            pokemon = replace(pokemon, ivs=stat_formulas.ivs_for_hidden_power(kind, field.gen))
    if side.investments or side.stages or side.nature or side.known_stats:
        pokemon = _with_numbers(pokemon, side, field, key_stat, reads_stats)
    if side.hp_left is not None and pokemon.species:
        pokemon = _with_hp_left(pokemon, side.hp_left, field, reads_stats)
    return pokemon


def _with_numbers(
    pokemon: Pokemon, side: Side, field: Field, key_stat: Stat, reads_stats: bool
) -> Pokemon:
    typed = [each for each in side.investments if key_stat in each.only_in]
    # A nature can place only one amount that names no stat.
    nature = side.nature if sum(each.stat is None for each in typed) == 1 else None
    placed = [each._replace(stat=_stat_of(each, nature, key_stat)) for each in typed]
    known, evs, stages = _ByStat(side.known_stats), _ByStat(), _ByStat()
    for as_typed, each in zip(typed, placed, strict=True):
        amounts = known if _is_the_stat(as_typed, pokemon, side, field, reads_stats) else evs
        amount = field.most_evs if each.is_max else each.evs
        if amount is not None and amounts.setdefault(each.stat, amount) != amount:
            raise given_twice("EVs", amounts[each.stat], amount)
    for named, by in side.stages:
        stat = _staged_stat(placed, key_stat) if named is None else named
        if stages.setdefault(stat, by) != by:
            raise given_twice("stage", f"{stages[stat]:+}", f"{by:+}")
    return replace(
        pokemon,
        evs=_stats(evs, pokemon.evs),
        ivs=_stats({each.stat: each.ivs for each in placed if each.ivs is not None}, pokemon.ivs),
        nature=_nature(side.nature, placed),
        stages=_stats(stages, pokemon.stages),
        final_stages=frozenset(filter(None, stages)),
        known_stats=_stats(known, pokemon.known_stats),
    )


def _with_hp_left(pokemon: Pokemon, left: int, field: Field, reads_stats: bool) -> Pokemon:
    assert pokemon.species
    name, most = pokemon.species.name, stat_formulas.stats(pokemon, field).hp
    could_be_full = left > most and left in stat_formulas.possible_values(pokemon, Stat.HP, field)
    if reads_stats and could_be_full and not pokemon.known_stats.hp:  # it has picked up some EVs
        pokemon, most = replace(pokemon, known_stats=pokemon.known_stats._replace(hp=left)), left
    if not 0 < left <= most:
        message = _("With that level and those EVs, {name} has 1 to {most} HP.")
        raise Mistake(message.format(name=name, most=most))
    return replace(pokemon, hp=stat_formulas.percent_for(left, most))


def _stat_of(typed: Investment, nature: Nature | None, key_stat: Stat) -> Stat:
    """A defender's nature says where its EVs are: `max Jolly` puts none into a defence."""
    if typed.stat is not None:
        return typed.stat
    is_a_lot = typed.is_max or (typed.evs or 0) > 4
    if key_stat in (Stat.DEF, Stat.SPD) and is_a_lot and nature and nature.up in typed.only_in:
        return nature.up
    return key_stat


def _is_the_stat(
    typed: Investment, pokemon: Pokemon, side: Side, field: Field, reads_stats: bool
) -> bool:
    stat, number = typed.stat, typed.evs
    if stat is None or not number or typed != Investment(stat, number) or not pokemon.species:
        return False
    if side.raid is not None and stat is Stat.HP:
        return True
    # Nobody gives Speed EVs that are no multiple of four.
    is_no_evs = number > _MOST_EVS or (number % 4 != 0 and _MOST_POINTS < number < 252)
    may_be = (reads_stats or (stat is Stat.SPE and is_no_evs)) and field.rules is not Rules.GO
    return may_be and number in stat_formulas.possible_values(pokemon, stat, field)


def _stats(given: _ByStat, usual: Stats) -> Stats:
    return Stats(*map(given.get, Stat, usual)) if given else usual


def _nature(named: Nature | None, placed: list[Investment]) -> Nature:
    signed = [each for each in placed if each.nature and each.stat is not Stat.HP]
    # `252+ Atk` states a nature, but `max attack` only suggests one.
    up = {each.stat for each in signed if each.nature > 0 and not each.is_max}
    down = {each.stat for each in signed if each.nature < 0 and not each.is_max}
    if named is not None:
        if not (up <= {named.up} and down <= {named.down}):
            raise Mistake(_("The nature does not fit the + or - on the EVs. Keep one of them."))
        return named
    if len(up) > 1 or len(down) > 1:
        raise Mistake(_("A nature raises one stat and lowers one, so keep one + and one -."))
    suggested = signed[0].stat if signed and signed[0].is_max else None
    return Nature(next(iter(up), suggested), next(iter(down), None))


def _staged_stat(placed: list[Investment], key_stat: Stat) -> Stat:
    """A bare stage belongs to the stat in use, unless only another one has EVs."""
    stats = [each.stat for each in placed if each.evs is not None or each.is_max]
    others = [stat for stat in stats if stat and stat not in (Stat.HP, Stat.SPE)]
    return others[0] if others and key_stat not in stats and key_stat is not Stat.SPE else key_stat
