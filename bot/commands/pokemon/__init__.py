"""The Pokémon commands."""

from bot.command import LONGEST_TEXT, Command, Option
from bot.commands.pokemon import coverage, grammars, matchup, team, weak
from bot.commands.pokemon.grammars import completer
from bot.language import N_
from solvers.pokemon import Rules
from solvers.pokemon.chart import LATEST_GEN

_GEN = Option("gen", N_("The generation (9)"), numbers=range(1, LATEST_GEN + 1))
_DEFENDER = (
    Option("ability", N_("The defender's ability, or none"), completer(grammars.ability)),
    Option("item", N_("The defender's item"), completer(grammars.item)),
    Option("tera", N_("The type that the defender Terastallized into"), completer(grammars.tera)),
)
_ATTACKER = Option("attacker_ability", N_("The attacker's ability"), completer(grammars.attacker))
_RULES = Option(
    "rules", N_("An inverse battle or Pokémon GO (standard)"), choices=tuple(map(str, Rules))
)

COMMANDS = (
    Command(
        "pokemon",
        N_("How hard a type or move hits a typing or Pokémon"),
        matchup.pokemon,
        Option(
            "matchup",
            N_("An attack, then a defender, such as Ice Dragon/Flying or Earthquake Rotom-Wash"),
            completer(grammars.matchup),
            longest=200,
        ),
        options=(_GEN, *_DEFENDER, _ATTACKER, _RULES),
        examples=("Ice Dragon/Flying", "eq vs lando-t", "Ground Heatran @ Air Balloon"),
        warm_up=grammars.matchup,
    ),
    Command(
        "weak",
        N_("What a Pokémon or typing is weak to, and what it resists"),
        weak.weak,
        Option(
            "defender",
            N_("A Pokémon or a typing, such as Garchomp or Water/Ground"),
            completer(grammars.defender),
            longest=200,
        ),
        options=(_GEN, *_DEFENDER, _RULES),
        examples=("Garchomp", "Dragonite tera steel", "Steel/Psychic gen:5"),
        buttons={"weak": weak.read_button},
    ),
    Command(
        "coverage",
        N_("How many Pokémon a set of attacks hits, and which resist them all"),
        coverage.attack_coverage,
        Option(
            "attacks",
            N_("Moves or types, such as Ice Beam, Thunderbolt"),
            completer(grammars.attacks),
            longest=1000,
        ),
        options=(_GEN,),
        examples=("Surf, Ice Beam", "ghost fighting gen:4"),
        heavy=True,
    ),
    Command(
        "team",
        N_("A team's shared weaknesses, and what would patch them"),
        team.team,
        Option(
            "team",
            N_("Up to six Pokémon, or a Showdown export pasted whole"),
            completer(grammars.team),
            LONGEST_TEXT,
        ),
        options=(_GEN,),
        examples=("Garchomp, Rotom-Wash", "Heatran @ Air Balloon, Bronzong with Levitate"),
        heavy=True,
    ),
)
