"""Wording that the Pokémon commands share."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, wraps
from typing import ParamSpec

from bot.commands.pokemon.type_names import label, typing
from bot.language import N_, _
from bot.reply import Mistake, Reply
from solvers.pokemon import (
    NO_ABILITY,
    Attack,
    Battle,
    Defender,
    Impossible,
    Rules,
    Type,
    weaknesses,
)
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.legality import Fault
from solvers.pokemon.pokedex import Flag
from solvers.pokemon.rules import DEFENDING_ABILITIES

Arguments = ParamSpec("Arguments")

_FAULTS = {
    Fault.NOT_YET: N_("{name} did not exist yet: it arrived in generation {gen}."),
    Fault.TERA_NOT_YET: N_("Terastallizing did not exist yet: it arrived in generation 9."),
    Fault.NOT_IN_GO: N_("Pokémon GO has no abilities or held items, so {name} can't apply."),
    Fault.TERA_IN_GO: N_("Pokémon GO has no Terastallizing."),
    Fault.GEN_IN_GO: N_("Pokémon GO has only today's chart, so leave out `gen`."),
    Fault.STATUS_MOVE: N_("{name} is a status move: it does no damage, so it has no multiplier."),
    Fault.TYPE_NEEDED: N_("{name} needs its type, as in `{name} Ice`."),
    Fault.TYPE_NOT_POSSIBLE: N_("{name} can't take that type."),
    Fault.REPEATED_TYPE: N_("{name} is there twice. A typing is one type or two different ones."),
    Fault.TYPE_COUNT: N_("A defender has one or two types, not more."),
    Fault.STELLAR_TYPING: N_("Stellar is only a Tera type. Put `tera stellar` after the defender."),
}
_RULES = {Rules.INVERSE: N_("inverse battle"), Rules.GO: N_("Pokémon GO")}


def explains_the_impossible(command: Callable[Arguments, Reply]) -> Callable[Arguments, Reply]:
    """Turns the solver's refusal into the player's mistake."""

    @wraps(command)
    def explained(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Reply:
        try:
            return command(*args, **kwargs)
        except Impossible as why:
            raise Mistake(
                _(_FAULTS[why.fault]).format(name=label(why.subject), gen=why.since)
            ) from None

    return explained


@cache
def number(multiplier: float, rules: Rules = Rules.STANDARD) -> str:
    """Without trailing zeros. GO's never end, so they are rounded."""
    return f"{multiplier:.{3 if rules is Rules.GO else 8}f}".rstrip("0").rstrip(".")


def attack_name(attack: Attack) -> str:
    name = label(attack.source) if isinstance(attack.source, Type) else attack.source.name
    return f"{name} {label(attack.named_type)}" if attack.named_type else name


def headed(name: str, details: list[str]) -> str:
    return f"**{name}** ({', '.join(details)})" if details else f"**{name}**"


def defender_heading(defender: Defender, battle: Battle) -> str:
    source = defender.source
    details = [] if isinstance(source, tuple) else [typing(source.types(battle.gen))]
    if defender.tera_type:
        details.append(_("Tera {type}").format(type=label(defender.tera_type)))
    if defender.ability == NO_ABILITY:
        details.append(_("no ability"))
    details += filter(None, (defender.known_ability(battle), defender.item))
    return headed(typing(source) if isinstance(source, tuple) else source.name, details)


def with_setting(caption: str, battle: Battle) -> str:
    """The caption, then the generation and rules where they are not the usual ones."""
    parts = [caption]
    if battle.gen != LATEST_GEN:
        parts.append(_("generation {gen}").format(gen=battle.gen))
    if battle.rules in _RULES:
        parts.append(_(_RULES[battle.rules]))
    return " · ".join(parts)


def assumed_ability(defender: Defender, battle: Battle) -> list[str]:
    if defender.species and not defender.ability and (only := defender.known_ability(battle)):
        note = _("{ability} is the only ability that {species} can have.")
        return [note.format(ability=only, species=defender.species.name)]
    return []


def depends_on_the_move(defender: Defender, battle: Battle) -> list[str]:
    """For answers by type alone, a note on an ability that looks at the move itself."""
    ability = defender.known_ability(battle) or ""
    if any(isinstance(trait, Flag) for trait in DEFENDING_ABILITIES.get(ability, ())):
        return [_("{ability} also weakens or stops certain moves.").format(ability=ability)]
    return []


def extras_that_matter(
    defender: Defender, battle: Battle, actual: Mapping[Type, float]
) -> list[str]:
    """Its ability and item, where some type's multiplier would differ without them."""
    without = {
        defender.known_ability(battle): replace(defender, ability=NO_ABILITY),
        defender.item: replace(defender, item=None),
    }
    return [name for name, bare in without.items() if name and weaknesses(bare, battle) != actual]
