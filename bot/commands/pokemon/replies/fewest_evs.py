"""The reply about the fewest EVs that always survive a move, or always knock out with it."""

from collections.abc import Mapping
from dataclasses import replace

from bot.commands.pokemon.assume.battle import Battle
from bot.commands.pokemon.questions.battle import Investment, Side
from bot.commands.pokemon.questions.calculations import FewestEvs, Goal
from bot.commands.pokemon.replies.knockouts import verdict
from bot.commands.pokemon.replies.other_abilities import Summary
from bot.commands.pokemon.replies.working import Working, range_of
from bot.language import _
from bot.reply import Reply
from solvers.pokemon.calculator.damage.fewest_evs import evs_to_ko, evs_to_survive
from solvers.pokemon.core.model import Pokemon
from solvers.pokemon.terms import Stat, Stats


def fewest_evs(asked: FewestEvs) -> Reply:
    battle, survive = Battle(asked.setting, asked.sides), asked.goal is Goal.SURVIVE
    battle.require_levels(asked.sides)
    attacker = asked.attacker if survive else _with_none_assumed(asked.attacker)
    defender = _with_none_assumed(asked.defender) if survive else asked.defender
    each_move = (Working(battle, battle.attack(attacker, use, defender)) for use in attacker.moves)
    before = max(each_move, key=lambda each: each.result.highest)
    situation, search = before.attack.situation, evs_to_survive if survive else evs_to_ko

    def summary_for(user: Side, target: Side) -> Summary:
        return Summary(_spread(search(*battle.attack(user, situation.use, target).situation)))

    needed = search(*situation)
    others = before.other_abilities(Summary(_spread(needed)), summary_for)
    # Where nothing is enough, show how near the most gets.
    used = before.result.defense if survive else before.result.attack
    most = {used.stat: battle.field.most_evs} if used else {}
    if survive:
        aim, evs = _("the fewest EVs to always survive"), {Stat.HP: battle.field.most_evs, **most}
        trained = situation._replace(defender=_with_evs(situation.defender, needed or evs))
    else:
        aim = _("the fewest EVs to always KO")
        trained = situation._replace(attacker=_with_evs(situation.attacker, needed or most))
    after = Working(battle, before.attack._replace(situation=trained))
    line = (
        _("With those: {range}, {verdict}.") if needed else _("With the most: {range}, {verdict}.")
    )
    lines = [line.format(range=range_of(after.result), verdict=verdict(after.result))]
    # The fewest in all may not be what someone wants who has already chosen the HP.
    if needed and survive and (hp := situation.defender.evs.hp):
        kept = evs_to_survive(*situation, keep_hp=True) or {}
        kept.pop(Stat.HP, None)
        line = _("Keeping the {hp} HP that was typed: {spread}.")
        lines.append(line.format(hp=hp, spread=_spread(kept)))
    return Reply(
        after.caption(aim),
        blocks=[_spread(needed)],
        lines=[*lines, *after.warnings(), *others.lines],
        notes=[_("The nature stays as typed."), *after.notes()],
    )


def _with_none_assumed(side: Side) -> Side:
    return side if side.has_evs else side.plus(Investment(None, 0))


def _with_evs(pokemon: Pokemon, evs: Mapping[Stat, int]) -> Pokemon:
    return replace(pokemon, evs=Stats(*map(evs.get, Stat, pokemon.evs)))


def _spread(evs: Mapping[Stat, int] | None) -> str:
    amounts = (f"{amount} {stat.label}" for stat, amount in (evs or {}).items())
    return " / ".join(amounts) or "impossible"
