"""Replies with several multipliers: two Pokémon, several attacks or defenders, or an ability."""

from collections.abc import Iterator
from dataclasses import replace

from bot.commands.pokemon.assume.battle import Battle
from bot.commands.pokemon.questions import matchups
from bot.commands.pokemon.questions.battle import Side
from bot.commands.pokemon.questions.dex import SpeciesEntry
from bot.commands.pokemon.questions.matchups import Claim, Verb, Weaknesses
from bot.commands.pokemon.replies import assumed, headings, weak
from bot.commands.pokemon.replies.dex_species import species_entry
from bot.commands.pokemon.replies.faults import explains_the_impossible
from bot.commands.pokemon.replies.grid import Grid, could_matter, every_type, listed, table
from bot.commands.pokemon.replies.other_abilities import OtherAbilities, Summary
from bot.commands.pokemon.replies.terms import number
from bot.language import _, ngettext
from bot.reply import Mistake, Reply
from solvers.pokemon.calculator.matchups import changes_by_ability
from solvers.pokemon.chart import types_in
from solvers.pokemon.core.model import Field
from solvers.pokemon.effects.abilities import MOLD_BREAKERS, can_be_ignored
from solvers.pokemon.teams.coverage import Coverage, move_coverage
from solvers.pokemon.terms import Rules

_WALLS_SHOWN = 12


@explains_the_impossible
def two_pokemon(asked: matchups.TwoPokemon) -> Reply:
    """Each attacks with its own types. A Yes or No is about the first one's best."""
    battle = Battle(asked.setting, asked.sides)
    field = battle.field

    def grids_for(one: Side, other: Side) -> tuple[Grid, Grid]:
        return Grid(battle, one, one.moves, other), Grid(battle, other, other.moves, one)

    def summary(dealt: Grid, taken: Grid) -> Summary:
        words = ", ".join(filter(None, (dealt.changes_from(ours), taken.changes_from(theirs))))
        return Summary(words, asked.claim.holds_for(_best(dealt)) if asked.claim else None)

    ours, theirs = grids_for(*asked.sides)
    # An assumed ability is shown if it counts in either direction.
    first = ours.user if ours.user.ability else theirs.targets[0]
    second = theirs.user if theirs.user.ability else ours.targets[0]
    others = OtherAbilities(
        battle,
        (first, second),
        summary(ours, theirs),
        lambda *sides: summary(*grids_for(*sides)),
        could_matter,
    )
    verdict = _("neither has the type advantage")
    if _best(ours) != _best(theirs):
        leader = headings.name_of(max(ours, theirs, key=_best).user.pokemon)
        verdict = _("{name} has the type advantage").format(name=leader)
    reasons, rows = ours.reasons | theirs.reasons, []
    for grid in (ours, theirs):
        rows.append(_("{name} attacks").format(name=headings.name_of(grid.user.pokemon)))
        rows += ["  " + row for row in listed(grid.by_attack(), field)]
    names = (headings.heading(each.pokemon, field, reasons) for each in (first, second))
    return Reply(
        others.answered(headings.with_setting(headings.verdict_first(verdict, *names), field)),
        blocks=["\n".join(rows)],
        lines=[*others.lines, *_base_stats(asked, field)],
        notes=assumed.on_a_matchup(battle, (first, second), reasons),
    )


def _best(grid: Grid) -> float:
    return max(result.multiplier for result in grid.results)


def _base_stats(asked: matchups.TwoPokemon, field: Field) -> Iterator[str]:
    """Types are only a part of who would win."""
    species = [side.species for side in asked.sides if side.species]
    if len(species) == 2 and field.rules is not Rules.GO:
        bases = [(each.name, each.facts(field.gen).base_stats) for each in species]
        totals = ", ".join(f"{name} {sum(stats)}" for name, stats in bases)
        speeds = ", ".join(f"{name} {stats.spe}" for name, stats in bases)
        yield _("Base total: {totals}.").format(totals=totals)
        yield _("Base Speed: {speeds}.").format(speeds=speeds)


@explains_the_impossible
def several_attacks(asked: matchups.SeveralAttacks) -> Reply:
    """A Yes or No is given only where it is the same for them all."""
    battle = Battle(asked.setting, asked.sides)
    grid = Grid(battle, asked.attacker, asked.attacker.moves, asked.defender)

    def summary(other: Grid) -> Summary:
        holds = {asked.claim and asked.claim.holds_for(each.multiplier) for each in other.results}
        return Summary(other.changes_from(grid), holds.pop() if len(holds) == 1 else None)

    others = grid.other_abilities(summary)
    caption = _("{attack} vs {defender}: each one's multiplier, whatever its power").format(
        attack=grid.attacks_heading(), defender=grid.defenders_heading()
    )
    return Reply(
        others.answered(headings.with_setting(caption, grid.field)),
        blocks=["\n".join(listed(grid.by_attack(), grid.field))],
        lines=others.lines,
        notes=grid.notes(),
    )


@explains_the_impossible
def several_defenders(asked: matchups.SeveralDefenders) -> Reply:
    """Each one's multiplier or, with no attack, each one's table after the types for them all."""
    battle = Battle(asked.setting, (asked.attacker, *asked.defenders))
    field = battle.field
    grid = Grid(battle, asked.attacker, asked.attacker.moves or every_type(field), *asked.defenders)
    if asked.attacker.moves:
        names = grid.attacks_heading(), grid.defenders_heading()
        caption = headings.verdict_first(_("each in turn"), *names)
        blocks = ["\n".join(listed(grid.by_defender(), field))]
    else:
        tables = {name: grid.by_attack(place) for place, name in enumerate(grid.defender_names())}
        caption = _("That is against each of {defenders}").format(
            defenders=grid.defenders_heading()
        )
        caption = weak.named_first(asked.claim or Claim(Verb.WEAK), [*tables.values()], caption)
        counts = (f"{name} {sum(m > 1 for m in each.values())}" for name, each in tables.items())
        caption += "\n" + _("Weaknesses in all: {counts}.").format(counts=", ".join(counts))
        blocks = [f"{name}\n{table(each, field)}" for name, each in tables.items()]
    return Reply(headings.with_setting(caption, field), blocks=blocks, notes=grid.notes())


@explains_the_impossible
def strengths(asked: matchups.Strengths) -> Reply:
    """With no move, a table for each of the attacker's own types."""
    battle = Battle(asked.setting, asked.sides)
    field, wanted = battle.field, asked.wanted
    types = [Side(types=(kind,)) for kind in types_in(field.gen)]
    grid = Grid(battle, asked.attacker, asked.attacker.moves, *types)
    tables = [grid.by_defender(place) for place in range(len(grid.uses))]
    caption = _("How {attack} hits each type").format(attack=grid.attacks_heading())
    if wanted and wanted.exactly == 4:
        wanted = wanted._replace(exactly=2)
        caption = _("It takes two of those for 4x.") + f"\n{caption}"
    # A Pokémon is good against a type if one of its attacks is.
    among = any if not asked.attacker.moves and wanted and wanted.selects(2) else all
    caption = weak.named_first(wanted, tables, headings.with_setting(caption, field), among)
    blocks = [table(each, field) for each in tables]
    if len(grid.uses) > 1:
        blocks = [f"{headings.move_name(u)}\n{b}" for u, b in zip(grid.uses, blocks, strict=True)]
        if wanted == Claim(Verb.RESISTS):  # two types may do what no one type does
            coverage = move_coverage(grid.uses, field, grid.user.pokemon)
            caption = f"{walls(coverage, field)}\n{caption}"
    return Reply(caption, blocks=blocks, notes=[*grid.notes(), _("Every other type is 1x.")])


def walls(result: Coverage, field: Field) -> str:
    """A long list is cut to those that are most often met."""
    count = len(result.walls)
    if not count:
        return _("No Pokémon resists them all.")
    shown = result.walls if count <= _WALLS_SHOWN else result.notable_walls(field)[:_WALLS_SHOWN]
    names = ", ".join(sorted(wall.name for wall in shown))
    if count > _WALLS_SHOWN:
        return _("**{count} resist them all**, such as {names}.").format(count=count, names=names)
    line = ngettext(
        "**{count} resists them all**: {names}.", "**{count} resist them all**: {names}.", count
    )
    return line.format(count=count, names=names)


def both_ways(asked: matchups.BothWays) -> Reply:
    """Its own types as attacks, and then what it takes."""
    dealt = strengths(matchups.Strengths(asked.defender, setting=asked.setting))
    taken = weak.weaknesses(Weaknesses(defender=asked.defender, setting=asked.setting))
    caption = _("{defending}, and how its own types hit").format(defending=taken.caption)
    blocks = [_titled(_("Attacking"), dealt), _titled(_("Defending"), taken)]
    return replace(taken, caption=caption, blocks=blocks)


def tera_or_not(asked: matchups.TeraOrNot) -> Reply:
    before, after = (
        weak.weaknesses(Weaknesses(defender=side, setting=asked.setting))
        for side in (replace(asked.defender, tera=None), asked.defender)
    )
    blocks = [_titled(_("Before Tera"), before), _titled(_("After Tera"), after)]
    return replace(after, blocks=blocks)


def _titled(title: str, reply: Reply) -> str:
    return "\n".join([title, *reply.blocks])


def profile(asked: matchups.Profile) -> Reply:
    """Its weaknesses, and then its entry."""
    assert asked.defender.species
    chart = weak.weaknesses(asked)
    entry = species_entry(SpeciesEntry(asked.defender.species, asked.setting.game.gen))
    return replace(chart, blocks=[*chart.blocks, *entry.blocks], lines=[*chart.lines, *entry.lines])


@explains_the_impossible
def what_an_ability_changes(asked: matchups.AbilityMatchup) -> Reply:
    """The types whose multiplier it changes or, with none, whether it ignores the other ability."""
    battle = Battle(asked.setting, asked.sides)
    field, (user, target) = battle.field, map(battle.battler, asked.sides)
    ability, theirs = user.pokemon.ability, target.pokemon.known_ability(field)
    changes, reasons = changes_by_ability(user.pokemon, target.pokemon, field), {ability, theirs}
    if ability and changes:
        gets_through = any(after > before for before, after in changes.values())
        caption = _("What **{ability}** changes against {defender}")
    elif ability in MOLD_BREAKERS and theirs:
        gets_through = can_be_ignored(theirs, field.gen)
        caption = _("**{ability}** does not ignore **{other}**")
        if gets_through:
            caption = _("**{ability}** ignores **{other}**")
    else:
        raise Mistake(_("That depends on the move, so name one."))
    defender = headings.heading(target.pokemon, field, reasons)
    caption = caption.format(ability=ability, other=theirs, defender=defender)
    claim = asked.claim
    holds = claim.holds_for(gets_through) if claim and claim.is_about_working else None
    rows = [f"{_(t):<10}{number(old)}x > {number(new)}x" for t, (old, new) in changes.items()]
    return Reply(
        headings.yes_or_no(holds, headings.with_setting(caption, field)),
        blocks=["\n".join(rows)] if rows else [],
        notes=assumed.on_a_matchup(battle, (user, target), reasons) if rows else [],
    )
