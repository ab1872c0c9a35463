"""The replies that need no stats: a move's power, and a set amount of damage."""

from collections.abc import Iterator
from dataclasses import replace
from math import prod

from bot.commands.pokemon.assume.battle import Attack, Battle, Battler, stand_in
from bot.commands.pokemon.questions.battle import Side
from bot.commands.pokemon.questions.calculations import Power, SetDamage
from bot.commands.pokemon.replies import headings, notation
from bot.commands.pokemon.replies.knockouts import holds, verdict
from bot.commands.pokemon.replies.other_abilities import OtherAbilities, Summary
from bot.commands.pokemon.replies.terms import product
from bot.language import _
from bot.reply import Reply
from solvers.pokemon.calculator.damage.result import Damage, damage
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.core.reasons import Factor
from solvers.pokemon.effects.power import BY_LEVEL, SETTLED_BY
from solvers.pokemon.reference.descriptions import description
from solvers.pokemon.terms import Stat, Step, Volatile

_ON_THE_DEFENSE = Step.DEFENSE, Step.DEFENSE_ALONE
_ROUND_HP = ((Stat.HP, 1000),)  # so that a percentage is exact


def power(asked: Power) -> Reply:
    battle, sides = Battle(asked.setting, asked.sides), asked.sides

    def attack_by(use: MoveUse, *pair: Side) -> Attack:
        user, target = (
            stand_in(replace(side, known_stats=side.known_stats or _ROUND_HP) if side.hp else side)
            for side in pair
        )
        return battle.attack(user, use, target)

    attack, *others = (attack_by(use, *sides) for use in asked.attacker.moves)
    result = damage(*attack.situation)
    if others:
        return _compared([result, *(damage(*each.situation) for each in others)])

    def summary_for(*pair: Side) -> Summary:
        return Summary(_amount(damage(*attack_by(attack.situation.use, *pair).situation)))

    user, target = (
        _as_typed(battler, side, battle)
        for battler, side in zip(attack.battlers, sides, strict=True)
    )
    details = [each for each in (result.type and _(result.type), user) if each]
    move = headings.headed(notation.move_text(result.move), details)
    caption = _("The power of {move} against {target}") if target else _("The power of {move}")
    target = f"**{target}**" if asked.defender.species else headings.headed(_("a target"), [target])
    use, amounts = result.move, [_amount(result)]
    if SETTLED_BY.get(use.name) == "turn" and not use.repeats:  # then every turn's
        later = (attack_by(replace(use, repeats=turn), *sides) for turn in range(1, 5))
        amounts += [_amount(damage(*each.situation)) for each in later]
    told = use.name in SETTLED_BY and description("moves", use.name, battle.field.era)
    return Reply(
        headings.with_setting(caption.format(move=move, target=target), result.field),
        blocks=["\n".join(dict.fromkeys(amounts))],
        lines=[
            *_in_all(asked, result),
            *([told.text] if told else []),
            *OtherAbilities(battle, attack.battlers, Summary(_amount(result)), summary_for).lines,
        ],
        notes=[_("For the damage, name both Pokémon.")],
    )


def _amount(result: Damage) -> str:
    """With the move's own boost, as Facade's, but with no other."""
    own = prod(each.multiplier for each in result.modifiers if each.source == result.move.name)
    return f"{int(result.base_power * own)} BP" if result.effectiveness else _("it has no effect")


def _in_all(asked: Power, result: Damage) -> Iterator[str]:
    """A stand-in's type is nobody's, so it gives no same-type bonus and no weakness."""
    skipped = _ON_THE_DEFENSE if asked.attacker.species else (*_ON_THE_DEFENSE, Step.STAB)
    factors = [Factor(m.source, m.multiplier) for m in result.modifiers if m.step not in skipped]
    factors += result.factors if asked.defender.species else ()
    if (total := prod(each.multiplier for each in factors)) not in (0, 1):
        yield _("{power} × {boosts}: as strong as **{total}** power.").format(
            power=result.base_power,
            boosts=product([Factor(each.source, round(each.multiplier, 2)) for each in factors]),
            total=int(result.base_power * total + 0.01),
        )


def _as_typed(battler: Battler, side: Side, battle: Battle) -> str:
    """Without the name of a stand-in."""
    known = battler.pokemon.known_stats._replace(hp=0)
    pokemon = replace(battler.pokemon, ability=side.ability, known_stats=known)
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
    hp = defender.hp_left or dict(defender.known_stats).get(Stat.HP)
    defender = replace(defender, known_stats=defender.known_stats or ((Stat.HP, hp or 1),))
    target = f"**{hp} HP**"
    if hp and Volatile.SUBSTITUTE in defender.states:  # which has a quarter of its maker's HP
        hp = max(defender.known_stats[0][1] // 4, 1)
        defender = Side(known_stats=((Stat.HP, hp),))
        target = _("a Substitute of **{hp} HP**").format(hp=hp)
    battle = Battle(asked.setting, (attacker, defender))
    result = damage(*battle.attack(attacker, use, stand_in(defender)).situation)
    level = [f"Lvl {result.attacker.level or 100}"] if use.name in BY_LEVEL else []
    caption = headings.headed(use.name, level)
    if not hp:
        return Reply(headings.with_game(caption, result.field), blocks=[f"{result.highest} HP"])
    caption = headings.verdict_first(verdict(result), caption, target)
    return Reply(
        headings.yes_or_no(holds(asked, result), headings.with_game(caption, result.field)),
        blocks=[f"{result.highest} HP"],
        lines=[_("One hit leaves {hp} HP.").format(hp=max(hp - result.highest, 0))],
        notes=[_("A type that is immune to it takes nothing.")],
    )
