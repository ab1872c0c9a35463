"""The questions of /damage that need no stats: a move's power, and a set amount of damage."""

from dataclasses import replace

from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.roles import Joint
from bot.commands.pokemon.names.signatures import SAME_FROM_ANYONE
from bot.commands.pokemon.questions.battle import NO_ONE, Setting, Side
from bot.commands.pokemon.questions.calculations import Power
from bot.reading import Reading
from solvers.pokemon.calculator.implied import status_left_by
from solvers.pokemon.effects.power import BY_LEVEL, SETTLED_BY, SETTLED_BY_THE_TARGET
from solvers.pokemon.reference.purposes import ALWAYS_THE_SAME_DAMAGE, has_one_power, has_power
from solvers.pokemon.terms import Stat

_ABOUT_DAMAGE = roles.KO_IN, roles.SURVIVES, roles.FEWEST_EVS, roles.PASTED, roles.EXPORTED


def power_in(reading: Reading, attacker: Side, defender: Side, setting: Setting) -> Power | None:
    """None unless the power is what is wanted, and all that it turns on is typed."""
    asked, uses = reading.all(roles.ASKS_POWER), attacker.moves
    if reading.has(*_ABOUT_DAMAGE) or not all(map(has_power, uses)):
        return None
    if len(uses) > 1:
        is_alone = asked and defender == NO_ONE and not attacker.species
        can_be_compared = is_alone and all(map(has_one_power, uses))
        return Power(attacker, defender, setting) if can_be_compared else None
    cause = SETTLED_BY.get(uses[0].name, "")
    if not _is_wanted(reading, attacker, defender, cause):
        return None
    attacker, defender = _in_their_places(attacker, defender, reading)
    needed = {"target": [defender], "both": [attacker, defender]}.get(cause, [])
    # So many HP are no share of a Pokémon that is not named.
    needed += [it for it in (attacker, defender) if (it.hp_left or 1) > 1 and not it.known_stats]
    is_settled = all(side.species for side in needed) and (cause or defender == NO_ONE)
    return Power(attacker, defender, setting) if is_settled else None


def _is_wanted(reading: Reading, attacker: Side, defender: Side, cause: str) -> bool:
    """`cause` is what the move's power turns on, if anything."""
    asked = reading.all(roles.ASKS_POWER)
    if defender.species:  # `how strong` means the damage, if that can be had
        has_no_damage = not attacker.species and (asked or cause == "target")
        return bool(cause and (any(asked) or has_no_damage))
    if cause == "status" and any(map(status_left_by, (*attacker.set_up, *defender.set_up))):
        return True
    if attacker.species and (cause == "stage" or not (attacker.stages or attacker.set_up)):
        return reading.has(roles.ASKS_POWER, roles.STAB, roles.OPEN_QUESTION, roles.CUE)
    if cause:  # each is named as the roles that give it are
        return any(item.role and item.role.name == cause for item in reading.found)
    return bool(asked) and reading.has(roles.ABILITY, roles.ITEM)


def _in_their_places(attacker: Side, defender: Side, reading: Reading) -> tuple[Side, Side]:
    """Where only one side is described, it is the one that the power turns on."""
    moves, name = attacker.moves, attacker.moves[0].name
    if name in SETTLED_BY_THE_TARGET and defender == NO_ONE and not attacker.species:
        return Side(moves=moves), replace(attacker, moves=())  # `Hex when burned`
    is_the_users = name not in SETTLED_BY_THE_TARGET and SETTLED_BY.get(name) != "target"
    is_faced = not {Joint.AGAINST, *roles.VERSUS_JOINTS}.isdisjoint(reading.all(roles.JOINT))
    if is_the_users and attacker == Side(moves=moves) and not is_faced:
        return replace(defender, moves=moves), NO_ONE  # `Facade on a poisoned Swellow`
    return attacker, defender


def set_damage_in(attacker: Side, defender: Side) -> tuple[Side, Side] | None:
    """The sides, if the amount is settled although the defender is not named."""
    name = attacker.moves[0].name
    if not attacker.species and defender == NO_ONE and (attacker.hp_left or attacker.bare_hp):
        attacker, defender = Side(moves=attacker.moves), replace(attacker, moves=())
    is_known = attacker.level if name in BY_LEVEL else name in ALWAYS_THE_SAME_DAMAGE
    is_settled = defender.hp_left or defender.bare_hp or is_known
    is_set = len(attacker.moves) == 1 and name in SAME_FROM_ANYONE
    return (attacker, with_real_hp(defender)) if is_set and is_settled else None


def with_real_hp(defender: Side) -> Side:
    """Against a set amount, `45 HP` is what it has, unless those are the usual EVs."""
    if not (points := defender.bare_hp) or (defender.species and points in (4, 248, 252)):
        return defender
    return replace(defender, investments=(), known_stats=((Stat.HP, points),))
