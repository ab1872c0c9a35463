"""The options that the Pokémon commands share."""

from bot.asking.options import Option, choice_option, number_option
from bot.commands.pokemon.grammar import parts, roles
from bot.commands.pokemon.questions.calculations import Goal
from bot.language import N_
from bot.reading import expect
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.terms import Rules

GAMES_GUIDE = N_("Name a game or generation anywhere: `in emerald`, `gen 4`, `pogo`, `champions`.")
DEFAULTS_GUIDE = N_(
    "The usual ability, 252 EVs and entry are assumed: `no ability`, `no evs`, `no weather`."
)
GEN = number_option(roles.GEN, N_("The generation (9)"), range(1, LATEST_GEN + 1))
DEFENDER = (
    Option(
        "ability", N_("The defender's ability, or none"), expect(parts.ABILITY, parts.NO_ABILITY)
    ),
    Option("item", N_("The defender's item"), expect(parts.ITEM, parts.NO_ITEM)),
    Option(
        "tera",
        N_("The type that the defender Terastallized into"),
        expect(parts.TERA, parts.NO_TYPE),
    ),
)
ATTACKER_ABILITY = Option("attacker_ability", N_("The attacker's ability"), parts.ATTACKER_ABILITY)
RULES = choice_option(roles.RULES, N_("The rules of the battle (standard)"), list(Rules))
BATTLE_RULES = choice_option(
    roles.RULES, N_("The rules of the battle (standard)"), [Rules.STANDARD, Rules.CHAMPIONS]
)
GOAL = choice_option(
    roles.GOAL, N_("Find the damage, or the fewest EVs to survive or KO (damage)"), list(Goal)
)
