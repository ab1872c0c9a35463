"""The reply about one attack on one defender: its multiplier."""

from collections.abc import Iterator
from dataclasses import replace

from bot.asking.asking_again import ask_button
from bot.commands.pokemon.assume.battle import Battle
from bot.commands.pokemon.assume.training import usual_stats
from bot.commands.pokemon.questions.battle import PLAIN, Side
from bot.commands.pokemon.questions.matchups import Matchup, SideEffect
from bot.commands.pokemon.replies import assumed, headings, notation, weak
from bot.commands.pokemon.replies.dex_effects import trait_effect
from bot.commands.pokemon.replies.dex_moves import move_effect
from bot.commands.pokemon.replies.faults import explains_the_impossible
from bot.commands.pokemon.replies.grid import Grid
from bot.commands.pokemon.replies.other_abilities import Summary
from bot.commands.pokemon.replies.terms import number, product
from bot.language import N_, _
from bot.reply import Button, Mistake, Reply
from solvers.pokemon.calculator import matchups
from solvers.pokemon.chart import Type, effectiveness
from solvers.pokemon.core.model import NO_ABILITY
from solvers.pokemon.effects.moves import TAKE_A_SET_AMOUNT, stops_side_effect
from solvers.pokemon.pokedex import dex
from solvers.pokemon.terms import Rules

_OLD_CHARTS = {
    1: N_("In generation 1 it was {times}x."),
    5: N_("Until generation 5 it was {times}x."),
}
_MOSTLY_DAMAGE = 70  # a weaker move is often used for its side effect


@explains_the_impossible
def one_attack(asked: Matchup) -> Reply:
    attacker, use, defender = asked.attacker, asked.attacker.moves[0], asked.defender
    battle = Battle(asked.setting, asked.sides)
    if asked.any_of_its_kind and defender.types and not defender.species:
        raise Mistake(_("That depends on the move's type, so name the move."))
    # `priority` is asked as Quick Attack, but a Ghost must not seem immune to all priority.
    has_types = bool(defender.species or defender.types) and not asked.any_of_its_kind
    grid = Grid(battle, attacker, [use], defender, ignores_types=not has_types)
    (result,), field = grid.results, battle.field
    stopper = result.multiplier and stops_side_effect(use, defender.ability, defender.item)

    def summary(other: Grid) -> Summary:
        (each,), claim = other.results, asked.claim
        holds = claim.holds_for(each.multiplier) if claim else None
        if claim and claim.is_about_working and (stopper or each.hits_a_substitute):
            holds = None if stopper else claim.holds_for(0)
        return Summary(f"{number(each.multiplier, field.rules)}x", holds)

    others = grid.other_abilities(summary)
    caption = headings.verdict_first(_verdict(result), _heading(grid), grid.defenders_heading())
    above, below = [], []
    if stopper:
        grid.reasons.add(stopper)
        line = _("**{name}** stops the side effect of {move}, but not its damage.")
        above = [line.format(name=stopper, move=use.name)]
    elif isinstance(asked, SideEffect):
        traits = (name for name in (defender.ability, defender.item) if name != NO_ABILITY)
        above = [trait_effect(name, field.era) for name in traits if name]
        above += _besides_damage(asked, grid)
    else:
        below = list(_besides_damage(asked, grid))
    factors = [each for each in result.factors if has_types or not isinstance(each.source, Type)]
    notes = [product(factors, field.rules)] if factors else []
    notes += grid.notes()
    if asked.any_of_its_kind:
        notes.append(_(assumed.STANDS_FOR_ITS_KIND).format(move=use.name))
    if result.multiplier and (attacker.has_numbers or defender.has_numbers):
        notes.append(_("Levels, stats and stages do not enter this multiplier."))
    return Reply(
        others.answered("\n".join([*above, headings.with_setting(caption, field)])),
        blocks=[summary(grid).words],
        lines=[*assumed.on_a_raid(defender, field), *below, *others.lines, *_formerly(asked)],
        notes=notes,
        buttons=[weak.button_for(grid), *_damage_button(asked, battle)] if has_types else [],
    )


def _verdict(result: matchups.Matchup) -> str:
    """The game's own words only where the game would say them."""
    if not result.multiplier:
        return _("it has no effect")
    if result.hits_a_substitute:
        return _("the Substitute takes the hit")
    if result.is_fixed_damage:
        return _("fixed damage")
    if result.multiplier > 1:
        return _("super effective") if result.by_types > 1 else _("more damage")
    if result.multiplier < 1:
        return _("not very effective") if result.by_types < 1 else _("less damage")
    return _("normal damage")


def _heading(grid: Grid) -> str:
    attacker, use, kind = grid.user.pokemon, grid.uses[0], grid.results[0].attack_type
    name, details = headings.move_name(use), headings.traits(attacker, grid.field, grid.reasons)
    if kind and kind not in (use.source, use.named_type):
        details.insert(0, _(kind))
    return headings.headed(f"{attacker.species.name} {name}" if attacker.species else name, details)


def _besides_damage(asked: Matchup, grid: Grid) -> Iterator[str]:
    """What else the move does, where that may be the point, and the abilities that stop it."""
    use, era, is_asked = grid.uses[0], grid.field.era, isinstance(asked, SideEffect)
    if (
        isinstance(use.source, Type)
        or grid.field.rules is Rules.GO
        or not grid.results[0].multiplier
    ):
        return
    if is_asked or use.name in TAKE_A_SET_AMOUNT:
        yield f"**{use.name}**: {move_effect(use.source, era)}"
    asks_if_it_works = asked.claim and asked.claim.is_about_working
    if is_asked or (asks_if_it_works and use.facts(era).power < _MOSTLY_DAMAGE):
        for ability in grid.battle.abilities(asked.defender):
            if stops_side_effect(use, ability):
                yield _("If it has **{name}**, only the damage gets through.").format(name=ability)


def _formerly(asked: Matchup) -> Iterator[str]:
    """For whoever remembers an older chart, where only types were named."""
    kind, types = asked.attacker.moves[0].source, asked.defender.types
    if not (isinstance(kind, Type) and types) or asked.attacker.ability:
        return
    for gen, line in _OLD_CHARTS.items():
        if all(each.since <= gen for each in (kind, *types)):
            then = effectiveness(kind, *types, gen=gen)
            has_changed = then != effectiveness(kind, *types)
            if has_changed and asked.setting == PLAIN and asked.defender == Side(types=types):
                yield _(line).format(times=number(then))


def _damage_button(asked: Matchup, battle: Battle) -> list[Button]:
    use = asked.attacker.moves[0]
    has_stats = battle.field.rules is not Rules.GO and battle.setting.game.has_abilities
    if not (has_stats and asked.attacker.species and asked.defender.species):
        return []
    if use.source is Type.PSYCHIC:  # beside two Pokémon, it is surely the move
        use = replace(use, source=dex().moves["Psychic"])
    if isinstance(use.source, Type):
        return []
    attacker, defender = map(battle.battler, asked.sides, usual_stats(use, battle.field))
    line = f"/damage {notation.damage_question(attacker, use, defender, battle)}"
    return [button] if (button := ask_button(_("Damage"), line)) else []
