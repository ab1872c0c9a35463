"""The reply about a move's damage."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.asking.kinds import Slow
from bot.commands.pokemon.assume.battle import Battle
from bot.commands.pokemon.assume.pasted import recovered
from bot.commands.pokemon.questions.battle import Investment, Side
from bot.commands.pokemon.questions.calculations import Calculation, Pasted
from bot.commands.pokemon.replies import assumed, headings, rolls
from bot.commands.pokemon.replies.faults import explains_the_impossible
from bot.commands.pokemon.replies.knockouts import chance_of, holds, verdict
from bot.commands.pokemon.replies.other_abilities import OtherAbilities, Summary
from bot.commands.pokemon.replies.working import Working, range_of
from bot.language import _
from bot.reply import Reply
from solvers.pokemon.calculator.damage.result import Damage, damage
from solvers.pokemon.calculator.damage.totals import total_over
from solvers.pokemon.core.legality import Fault, Impossible
from solvers.pokemon.core.model import NO_ABILITY
from solvers.pokemon.terms import Stat

_Variant = tuple[str, Side, Side]  # its name, the attacker and the defender
_NEEDS_A_NUMBER = Fault.POWER_NEEDED, Fault.DAMAGE_TAKEN_NEEDED, Fault.TYPE_NEEDED


def calculation(asked: Calculation) -> Reply | Slow:
    """The chance of a knockout is slow to work out for a move that hits many times."""
    return Slow(partial(_reply, asked)) if _most_hits(asked) > 5 else _reply(asked)


def takes_several_hits(asked: Calculation) -> bool:
    """A pasted line does too, since levels and formats are tried until one gives its numbers."""
    has_several = len(asked.attacker.moves) > 1 or asked.turns > 1 or _most_hits(asked) > 1
    return has_several or asked.pasted is not None


def _most_hits(asked: Calculation) -> int:
    return max((use.facts(use.source.since).hits[-1] for use in asked.attacker.moves), default=1)


@explains_the_impossible
def _reply(asked: Calculation) -> Reply:
    battle = Battle(asked.setting, asked.sides)
    battle.require_levels(asked.sides)
    (working, *weaker_moves), left_out = _each_move(asked, battle)
    use, lines = working.attack.situation.use, list[str]()
    if asked.pasted:
        working, lines = _as_pasted(asked, asked.pasted, working)
    result = working.result

    def result_for(attacker: Side, defender: Side) -> Damage:
        return damage(*battle.attack(attacker, use, defender).situation)

    def summary(other: Damage) -> Summary:
        return Summary(f"{range_of(other)}, {verdict(other)}", holds(asked, other))

    def turns(other: Damage) -> bool:
        if actual.holds is None:
            return (other.chance_in(1) >= 0.5) != (result.chance_in(1) >= 0.5)
        return holds(asked, other) != actual.holds

    if result.saved_by and not result.highest:
        bare = result_for(asked.attacker, replace(asked.defender, ability=NO_ABILITY))
        line = _("Once {shield} is gone: {range}.")
        lines.append(line.format(shield=result.saved_by, range=range_of(bare)))
    actual, less, more = summary(result), {}, {}
    if asked.pasted:  # its numbers leave no doubt
        others = OtherAbilities(battle, (), actual, summary)
    else:
        others = working.other_abilities(actual, lambda *sides: summary(result_for(*sides)))
    # Where EVs were typed, other amounts are of interest only if they turn a Yes or No.
    shows_every_amount = not (weaker_moves or any(map(_has_battle_evs, asked.sides)))
    if result.attack and result.highest and not asked.pasted:
        less = {name: result_for(*sides) for name, *sides in _with_less(working, bool(asked.claim))}
        if shows_every_amount or asked.claim:
            more = {name: result_for(*sides) for name, *sides in _with_more(working)}
    lines += [f"{name}: {summary(other).words}." for name, other in less.items() if turns(other)]
    could_turn = asked.claim and any(map(turns, (*less.values(), *more.values())))
    tables = [
        [_row(each.attack.situation.use.name, each.result) for each in weaker_moves],
        [_row(name, other) for name, other in more.items() if shows_every_amount or turns(other)],
    ]
    caption = working.caption(verdict(result))
    if chance_of(asked, result) in (None, 0, 1) or others.it_depends:
        caption = others.answered(caption, assumed.other_training(battle) if could_turn else None)
    else:
        caption = _by_chance(asked, result).format(caption=caption)
    return Reply(
        caption,
        blocks=[_amount(working, asked.turns), *("\n".join(rows) for rows in tables if rows)],
        lines=[*lines, *working.warnings(), *others.lines, *left_out],
        notes=working.notes(lists_the_sets=not asked.pasted),
        buttons=rolls.buttons(result),
    )


def _each_move(asked: Calculation, battle: Battle) -> tuple[list[Working], list[str]]:
    """The strongest first, and a line for those of a set that can't be worked out."""
    workings, left_out = [], list[str]()
    for use in asked.attacker.moves:
        try:
            workings.append(Working(battle, battle.attack(asked.attacker, use, asked.defender)))
        except Impossible as why:
            left_out.append(use.name)
            if why.fault not in _NEEDS_A_NUMBER or len(left_out) == len(asked.attacker.moves):
                raise
    line = _("Left out, since they depend on more than the sets: {moves}.")
    workings.sort(key=lambda each: -each.result.highest)
    return workings, [line.format(moves=", ".join(left_out))] if left_out else []


def _as_pasted(asked: Calculation, pasted: Pasted, working: Working) -> tuple[Working, list[str]]:
    attack = working.attack
    found = recovered(attack.situation, pasted, asked.setting.game, asked.turns)
    if found == attack.situation:
        return working, []
    if found:
        line = _("The level and rules above are those that give the pasted numbers.")
        return Working(working.battle, attack._replace(situation=found)), [line]
    line = _(
        "**No level or format gives the pasted {lowest}-{highest}.** Something may be missing."
    )
    return working, [line.format(lowest=pasted.lowest, highest=pasted.highest)]


def _amount(working: Working, turns: int) -> str:
    if turns <= 1:
        return range_of(working.result)
    total = total_over(turns, working.attack.situation)
    return _("{range} over {turns} turns").format(range=range_of(total), turns=turns)


def _row(name: str, result: Damage) -> str:
    low, high = result.percents
    return f"{name[:17]:<17}{f'{low:g}-{high:g}%':>13}"


def _by_chance(asked: Calculation, result: Damage) -> str:
    if asked.claim and asked.claim.surely:
        return _("No, not always. {caption}")
    if holds(asked, result):
        return _("Yes, but not always. {caption}")
    return _("No, but sometimes. {caption}")


def _has_battle_evs(side: Side) -> bool:
    """Whether EVs were typed for more than its Speed."""
    return side.has_evs and any(each.stat is not Stat.SPE for each in side.investments)


def _with_less(working: Working, has_a_claim: bool) -> Iterator[_Variant]:
    """Either side with less than was assumed of it."""
    result, attacker, defender = working.result, working.user.side, working.target.side
    assert result.attack and result.defense
    user, target = headings.name_of(result.attacker), headings.name_of(result.defender)
    if working.battle.is_story and has_a_claim:
        line, hit = _("With the worst IVs on {name}"), result.defense.stat
        yield line.format(name=user), attacker.with_worst_ivs(result.attack.stat), defender
        yield line.format(name=target), attacker, defender.with_worst_ivs(Stat.HP, hit)
    if working.user.evs_in and not attacker.nature:
        untrained = attacker.plus(Investment(result.attack.stat, 0))
        yield _("With no EVs on {name}").format(name=user), untrained, defender


def _with_more(working: Working) -> Iterator[_Variant]:
    """Either side with more EVs than were assumed of it."""
    result, attacker, defender = working.result, working.user.side, working.target.side
    assert result.attack and result.defense
    battle, used, hit = working.battle, result.attack.stat, result.defense.stat
    most = battle.field.most_evs
    if working.user.evs_in and not attacker.nature:
        yield f"{most}+ {used.label}", attacker.plus(Investment(used, most, 1)), defender
    elif attacker.has_evs and battle.guesses(attacker) and not _has_battle_evs(attacker):
        yield f"{most} {used.label}", attacker.plus(Investment(used, most, says_evs=True)), defender
    if battle.lacks_evs(defender):
        bulky = defender.plus(Investment(Stat.HP, is_max=True))
        sign = "+" if not defender.nature or defender.nature.up is hit else ""
        yield f"vs {most} HP", attacker, bulky
        yield (
            f"vs {most}/{most}{sign}",
            attacker,
            bulky.plus(Investment(hit, nature=1, is_max=True)),
        )
