"""The replies that need no stats: a move's power, and a set amount of damage."""

from collections.abc import Iterator
from dataclasses import replace
from math import prod

from bot.commands.pokemon.assume.battle import Battle, stand_in
from bot.commands.pokemon.questions.battle import Side
from bot.commands.pokemon.questions.calculations import Power, SetDamage
from bot.commands.pokemon.replies import headings, knockouts, notation, terms
from bot.commands.pokemon.replies.other_abilities import Summary
from bot.commands.pokemon.replies.working import Working
from bot.language import _
from bot.reply import Reply
from solvers.pokemon.calculator.damage.boosts import boosts, own_power
from solvers.pokemon.calculator.damage.result import Damage, damage
from solvers.pokemon.core.model import MoveUse, Pokemon
from solvers.pokemon.core.reasons import Factor
from solvers.pokemon.core.stat_formulas import substitutes_hp
from solvers.pokemon.effects.power import BY_LEVEL, SETTLED_BY
from solvers.pokemon.reference.descriptions import description
from solvers.pokemon.terms import Stat, Volatile

_ROUND_HP = ((Stat.HP, 1000),)  # so that a percentage is exact
_LATER_TURNS = range(1, 5)


def power(asked: Power) -> Reply:
    battle = Battle(asked.setting, asked.sides)
    attacker, defender = (
        stand_in(replace(side, known_stats=side.known_stats or _ROUND_HP) if side.hp else side)
        for side in asked.sides
    )

    def result_for(use: MoveUse, user: Side = attacker, target: Side = defender) -> Damage:
        return damage(*battle.attack(user, use, target).situation)

    if len(attacker.moves) > 1:
        return _compared(list(map(result_for, attacker.moves)))
    (use,) = attacker.moves
    working = Working(battle, battle.attack(attacker, use, defender))
    result, move = working.result, working.result.move
    others = working.other_abilities(
        Summary(_amount(result)), lambda *sides: Summary(_amount(result_for(use, *sides)))
    )
    user = _as_typed(asked.attacker, working.user.pokemon, battle)
    target = _as_typed(asked.defender, working.target.pokemon, battle)
    details = [each for each in (result.type and _(result.type), user) if each]
    caption = _("The power of {move} against {target}") if target else _("The power of {move}")
    caption = caption.format(
        move=headings.headed(notation.move_text(move), details),
        target=f"**{target}**"
        if asked.defender.species
        else headings.headed(_("a target"), [target]),
    )
    results = [result]
    if SETTLED_BY.get(move.name) == "turn" and not move.repeats:
        results += [result_for(replace(move, repeats=turn)) for turn in _LATER_TURNS]
    rule = move.name in SETTLED_BY and description("moves", move.name, battle.field.era)
    return Reply(
        headings.with_setting(caption, result.field),
        blocks=["\n".join(dict.fromkeys(map(_amount, results)))],
        lines=[*_in_all(asked, result), *([rule.text] if rule else []), *others.lines],
        notes=[_("For the damage, name both Pokémon.")],
    )


def _amount(result: Damage) -> str:
    return f"{own_power(result)} BP" if result.effectiveness else _("it has no effect")


def _in_all(asked: Power, result: Damage) -> Iterator[str]:
    """A stand-in's type is nobody's, so it gives no same-type bonus and no weakness."""
    with_stab, with_types = (side.species is not None for side in asked.sides)
    factors = boosts(result, with_stab=with_stab, with_types=with_types)
    if (total := prod(each.multiplier for each in factors)) not in (0, 1):
        yield _("{power} × {boosts}: as strong as **{total}** power.").format(
            power=result.base_power,
            boosts=terms.product(
                Factor(each.source, round(each.multiplier, 2)) for each in factors
            ),
            total=int(result.base_power * total + 0.01),
        )


def _as_typed(side: Side, pokemon: Pokemon, battle: Battle) -> str:
    """Without the name of a stand-in."""
    pokemon = replace(pokemon, ability=side.ability, known_stats=pokemon.known_stats._replace(hp=0))
    text = notation.pokemon_text(pokemon, battle.field, [Stat.SPE, Stat.HP], with_zeros=False)
    return text if side.species else " ".join(text.replace(headings.name_of(pokemon), "").split())


def _compared(results: list[Damage]) -> Reply:
    results.sort(key=lambda each: -each.power)
    is_tie = results[0].power == results[1].power
    caption = _("They have the **same power**") if is_tie else _("**{move}** has the most power")
    row = _("{move}: {power} power, {accuracy}% accuracy")
    rows = (row.format(move=r.move.name, power=r.power, accuracy=r.accuracy) for r in results)
    return Reply(
        headings.with_setting(caption.format(move=results[0].move.name), results[0].field),
        blocks=["\n".join(rows)],
        notes=[_("The damage also depends on the types, the stats and the number of hits.")],
    )


def set_damage(asked: SetDamage) -> Reply:
    attacker, defender, use = asked.attacker, asked.defender, asked.attacker.moves[0]
    known_hp = dict(defender.known_stats).get(Stat.HP)
    hp, full_hp = defender.hp_left or known_hp, known_hp or defender.hp_left or 1
    target = f"**{hp} HP**"
    if hp and Volatile.SUBSTITUTE in defender.states:
        defender, hp = Side(), substitutes_hp(full_hp)
        full_hp, target = hp, _("a Substitute of **{hp} HP**").format(hp=hp)
    defender = stand_in(replace(defender, known_stats=((Stat.HP, full_hp),)))
    battle = Battle(asked.setting, (attacker, defender))
    result = damage(*battle.attack(attacker, use, defender).situation)
    level = [f"Lvl {result.attacker.level or 100}"] if use.name in BY_LEVEL else []
    move, blocks = headings.headed(use.name, level), [f"{result.highest} HP"]
    if not hp:
        return Reply(headings.with_game(move, result.field), blocks)
    caption = headings.verdict_first(knockouts.verdict(result), move, target)
    return Reply(
        headings.yes_or_no(
            knockouts.holds(asked, result), headings.with_game(caption, result.field)
        ),
        blocks,
        lines=[_("One hit leaves {hp} HP.").format(hp=max(hp - result.highest, 0))],
        notes=[_("A type that is immune to it takes nothing.")],
    )
