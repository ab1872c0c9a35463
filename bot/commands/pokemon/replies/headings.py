"""How a reply says what it read: the two sides, the setting, and Yes or No."""

from collections.abc import Container, Sequence

from bot.commands.pokemon.questions.battle import Side
from bot.commands.pokemon.replies.terms import label, typing
from bot.language import N_, _
from solvers.pokemon.chart import LATEST_GEN, Type
from solvers.pokemon.core.model import NO_ABILITY, Field, MoveUse, Pokemon
from solvers.pokemon.terms import Rules, Volatile

_RULES = {
    Rules.INVERSE: N_("inverse battle"),
    Rules.GO: N_("Pokémon GO"),
    Rules.CHAMPIONS: N_("Champions"),
}


def name_of(pokemon: Pokemon | Side) -> str:
    return pokemon.species.name if pokemon.species else typing(pokemon.types)


def move_name(use: MoveUse) -> str:
    name = _(use.source) if isinstance(use.source, Type) else use.name
    return f"{name} {_(use.named_type)}" if use.named_type else name


def headed(name: str, details: list[str]) -> str:
    return f"**{name}** ({', '.join(details)})" if details else f"**{name}**"


def traits(pokemon: Pokemon, field: Field, reasons: Container[str | None] = ()) -> list[str]:
    """What was typed of it, and any other ability if that is among the reasons."""
    details, is_typed = [], Volatile.ACTIVATED in pokemon.states
    if pokemon.tera_type:
        details.append(_("Tera {type}").format(type=_(pokemon.tera_type)))
    if pokemon.ability == NO_ABILITY:
        details.append(_("no ability"))
    elif (ability := pokemon.known_ability(field)) and (is_typed or ability in reasons):
        details.append(ability)
    details += filter(None, (pokemon.item, pokemon.status and label(pokemon.status)))
    details += [f"{pokemon.hp:g}% HP"] if pokemon.hp else []
    return details + sorted(state for state in pokemon.states if state is not Volatile.ACTIVATED)


def heading(pokemon: Pokemon, field: Field, reasons: Container[str | None] = ()) -> str:
    """Its name in bold, with its types and traits in brackets."""
    if not pokemon.typing(field.gen):
        return f"**{', '.join(traits(pokemon, field)) or _('any Pokémon')}**"
    types = [typing(pokemon.typing(field.gen))] if pokemon.species else []
    return headed(name_of(pokemon), types + traits(pokemon, field, reasons))


def attacks(
    user: Pokemon, uses: Sequence[MoveUse], field: Field, reasons: Container[str | None]
) -> str:
    """The attacks in bold, and their user in brackets."""
    name = [user.species.name] if user.species else []
    return headed(", ".join(map(move_name, uses)), name + traits(user, field, reasons))


def with_game(caption: str, field: Field) -> str:
    """The caption, then the generation and rules where they are not the usual ones."""
    if field.gen != LATEST_GEN:
        caption += " · " + _("generation {gen}").format(gen=field.gen)
    return f"{caption} · {_(_RULES[field.rules])}" if field.rules in _RULES else caption


def ongoing(field: Field) -> list[str]:
    """The weather, the terrain and the like."""
    return [*filter(None, (field.weather, field.terrain, *sorted(field.effects)))]


def with_setting(caption: str, field: Field) -> str:
    """Also with what is ongoing."""
    return with_game(" · ".join([caption, *map(label, ongoing(field))]), field)


def yes_or_no(holds: bool | None, caption: str, unless: str | None = None) -> str:
    """`unless` says what could turn the answer, of all that was not typed."""
    if holds is None:
        return caption
    if unless:
        sentence = _("Yes, but {doubt}. {caption}") if holds else _("No, but {doubt}. {caption}")
        return sentence.format(doubt=unless, caption=caption)
    return (_("Yes. {caption}") if holds else _("No. {caption}")).format(caption=caption)


def verdict_first(verdict: str, attack: str, defender: str) -> str:
    return _("{verdict}: {attack} vs {defender}").format(
        verdict=capitalised(verdict), attack=attack, defender=defender
    )


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
