"""Pokémon type matchups for generations 1 to 9.

>>> effectiveness(Type.ICE, Type.DRAGON, Type.FLYING)
4.0
>>> matchup(Attack(dex().moves["Earthquake"]), Defender(dex().species["Rotom-Wash"])).multiplier
0.0
"""

from solvers.pokemon.chart import Type, effectiveness
from solvers.pokemon.coverages import coverage
from solvers.pokemon.legality import Impossible
from solvers.pokemon.matchups import matchup, weaknesses
from solvers.pokemon.pokedex import dex
from solvers.pokemon.sides import NO_ABILITY, Attack, Battle, Defender, Rules
from solvers.pokemon.teams import Member, team_report

__all__ = [
    "NO_ABILITY",
    "Attack",
    "Battle",
    "Defender",
    "Impossible",
    "Member",
    "Rules",
    "Type",
    "coverage",
    "dex",
    "effectiveness",
    "matchup",
    "team_report",
    "weaknesses",
]
