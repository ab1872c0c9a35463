"""What goes without saying in a race, and how slow or fast a racer could be if it is not so."""

from collections.abc import Sequence
from dataclasses import replace

from bot.commands.pokemon.assume.battle import Battle
from bot.commands.pokemon.questions.battle import Investment, Setting, Side
from bot.language import _
from bot.reply import Mistake
from solvers.pokemon.core.model import Pokemon
from solvers.pokemon.core.stat_formulas import possible_values
from solvers.pokemon.effects.abilities import weather_that_speeds
from solvers.pokemon.terms import Stat

UNTRAINED = Investment(Stat.SPE, 0)
FULLY_TRAINED = Investment(Stat.SPE, nature=1, is_max=True)


def battle_for(setting: Setting, racers: Sequence[Side]) -> Battle:
    """A named Swift Swim is at work, so it rains unless there is other weather."""
    battle = Battle(setting, racers)
    # Where no level is typed, the reply says that they race at the same one.
    battle.require_levels([each for each in racers if battle.level or each.raid is not None])
    unknown = [each.species for each in racers if each.species and not each.known_stats]
    if unknown and not battle.level and any(_is_below_level_100(each, battle) for each in racers):
        raise Mistake(_("Give the level or the Speed of {name} too.").format(name=unknown[0].name))
    wanted = (weather_that_speeds(each.ability, battle.field.gen) for each in racers)
    weather = next(filter(None, wanted), None)
    if not weather or setting.no_weather or battle.race(racers)[1].field.weather:
        return battle
    return Battle(replace(setting, weather=weather), racers)


def extremes(battle: Battle, racers: Sequence[Side]) -> tuple[list[Side], list[Side]]:
    """At their slowest and their fastest: by their IVs in a story battle, or else by their EVs."""
    if battle.is_story:
        return [racer.with_worst_ivs(Stat.SPE) for racer in racers], list(racers)
    slowest, fastest = (
        [racer.plus(training) if battle.lacks_evs(racer) else racer for racer in racers]
        for training in (UNTRAINED, FULLY_TRAINED)
    )
    return slowest, fastest


def _is_below_level_100(racer: Side, battle: Battle) -> bool:
    speed = dict(racer.known_stats).get(Stat.SPE)
    if not (speed and racer.species):
        return False
    return speed < possible_values(Pokemon(racer.species), Stat.SPE, battle.field)[0]
