"""/damage"""

from bot.asking.command import Command, MainOption
from bot.asking.kinds import Kind
from bot.commands.pokemon.grammar import options
from bot.commands.pokemon.grammar.damage import DAMAGE
from bot.commands.pokemon.interpret.damage import damage
from bot.commands.pokemon.questions.calculations import (
    Calculation,
    FewestEvs,
    Power,
    SetDamage,
)
from bot.commands.pokemon.replies import rolls
from bot.commands.pokemon.replies.damage import calculation, takes_several_hits
from bot.commands.pokemon.replies.fewest_evs import fewest_evs
from bot.commands.pokemon.replies.kinds import battle_kinds
from bot.commands.pokemon.replies.power import power, set_damage
from bot.language import N_

COMMAND = Command(
    "damage",
    N_("The damage of a move, and its chance to KO"),
    damage,
    MainOption(
        "calculation",
        N_("An attacker and its move, vs, a defender; or a calculator's line"),
        DAMAGE,
        longest=500,
    ),
    kinds=battle_kinds(
        Kind(Calculation, calculation, heavy=takes_several_hits, editable=True),
        Kind(FewestEvs, fewest_evs, heavy=True, editable=True),
        Kind(Power, power),
        Kind(SetDamage, set_damage),
    ),
    options=(options.GEN, options.BATTLE_RULES, options.GOAL),
    examples=(
        "252+ chomp eq vs 252 hp heatran",
        "does specs flutter mane moonblast ohko urshifu",
        "lv20 miltank stomp vs lv18 quilava in heartgold",
        "252+ garchomp eq vs toxapex goal:survive",
    ),
    guide=(
        N_("Paste a calculator's whole line, or two exported sets with `vs` between them."),
        N_("`252+` is EVs with a helpful nature, `+2` a stage, `252/252` HP and defence."),
        N_("Add what applies: `band`, `tera fire`, `crit`, `in rain`, `after rocks`, `vgc`."),
        options.DEFAULTS_GUIDE,
        options.GAMES_GUIDE,
    ),
    buttons={rolls.ACTION: rolls.read_button},
)
