"""The type, flags and priority that a move has for its user."""

from collections.abc import Callable

from solvers.pokemon.chart import Type
from solvers.pokemon.core.hit import Hit
from solvers.pokemon.core.reasons import Reason, Remark
from solvers.pokemon.core.varying_types import TYPE_OF_TERRAIN, TYPE_OF_WEATHER, VARYING_TYPES
from solvers.pokemon.effects import abilities, moves
from solvers.pokemon.pokedex import Flag, item_facts
from solvers.pokemon.terms import RAINY, SUNNY, Weather

Typed = tuple[Type, str]  # a type, and what gives it
_RETYPING = {"Liquid Voice", "Normalize", *abilities.NORMAL_MOVES_BECOME}


def settle_move(hit: Hit, cancel: Callable[[str, str], str]) -> None:
    user, move = hit.attacker, hit.move
    hit.flags = move.flags
    gloved = user.item == "Punching Glove" and "punch" in move.flags
    if (gloved or user.ability == "Long Reach") and "contact" in move.flags:
        kept = cancel(user.item if gloved else user.ability, Flag.CONTACT)
        hit.flags = move.flags if kept else move.flags - {Flag.CONTACT}
    if hit.gen in moves.TYPELESS.get(move.name, ()):
        hit.remarks.append(Remark(Reason.TYPELESS, move.name))
    else:
        hit.type = _final_type(hit)
        if user.ability in abilities.TAKES_ITS_MOVES_TYPE and not user.tera:
            user.own_types = user.types = (hit.type,)
    hit.priority = move.priority + priority_boost(hit)[0]


def priority_boost(hit: Hit) -> tuple[int, str]:
    """How much priority the move gains, and from what."""
    user, move = hit.attacker, hit.move
    if user.ability == "Prankster" and move.category == "Status":
        return 1, user.ability
    if user.ability == "Gale Wings" and move.type == "Flying" and (user.health == 1 or hit.gen < 7):
        return 1, user.ability
    if user.ability == "Triage" and "heal" in move.flags:
        return 3, user.ability
    if hit.terrain and hit.terrain == moves.PRIORITY_IN.get(move.name) and user.grounded:
        return 1, hit.set_by.get(hit.terrain, hit.terrain)
    return 0, ""


def users_weather(hit: Hit) -> Weather | None:
    sheltered = hit.attacker.item == "Utility Umbrella" and hit.attacker.ability != "Mega Sol"
    return None if sheltered and hit.weather in SUNNY + RAINY else hit.weather


def _final_type(hit: Hit) -> Type:
    printed = hit.use.named_type or hit.move.type
    kind, cause = printed, ""
    if hit.move.name in VARYING_TYPES and not hit.use.named_type:
        kind, cause = own_type(hit) or (kind, cause)
    ability = hit.use.begun_with or hit.attacker.ability
    if ability in _RETYPING and (changed := _by_ability(hit, ability, kind)):
        kind, cause = changed, ability
        hit.retyper = cause
    if kind == "Normal" and "Ion Deluge" in hit.field.effects:
        kind, cause = Type.ELECTRIC, "Ion Deluge"
    if "Electrify" in hit.attacker.names:
        kind, cause = Type.ELECTRIC, "Electrify"
    if kind is not printed:
        hit.remarks.append(Remark(Reason.RETYPES, hit.set_by.get(cause, cause), kind))
    return kind


def own_type(hit: Hit) -> Typed | None:
    """For a move whose type varies, what its user or the field makes of it, if anything."""
    user, name, species = hit.attacker, hit.move.name, hit.attacker.pokemon.species
    if name == "Weather Ball" and (weather := users_weather(hit)) in TYPE_OF_WEATHER:
        return TYPE_OF_WEATHER[weather], weather
    if name == "Terrain Pulse" and hit.terrain and user.grounded:
        return TYPE_OF_TERRAIN[hit.terrain], hit.terrain
    if name == "Tera Blast" and user.tera:
        return user.tera, f"Tera {user.tera}"
    if name == "Tera Starstorm" and user.name == "Terapagos-Stellar":
        return Type.STELLAR, user.name
    if name == "Revelation Dance" and user.types:
        return user.types[0], user.name or user.types[0]
    if name in moves.TYPE_FROM_FORM and species:
        shaped = user.name.startswith(moves.TYPE_FROM_FORM[name])
        return species.types(hit.gen)[-1] if shaped else hit.move.type, user.name
    if name in moves.TYPE_FROM_ITEM:
        # Arceus-Fire has its Plate, unless it is said to hold something else.
        item = user.item if user.pokemon.item else species and species.item
        if item and item.endswith(moves.TYPE_FROM_ITEM[name]):
            return item_facts(item, hit.gen).type or hit.move.type, item
    return None


def _by_ability(hit: Hit, ability: str, kind: Type) -> Type | None:
    name = hit.move.name
    if ability == "Liquid Voice":
        return Type.WATER if "sound" in hit.flags else None
    if ability == "Normalize" and hit.gen == 4:
        return Type.NORMAL
    keeps = hit.use.named_type or name in moves.KEEP_THEIR_TYPE or hit.use.z
    if keeps or "z-move" in hit.flags or (name == "Tera Blast" and hit.attacker.tera):
        return None
    if ability == "Normalize":
        return Type.NORMAL
    return abilities.NORMAL_MOVES_BECOME[ability] if kind == "Normal" else None
