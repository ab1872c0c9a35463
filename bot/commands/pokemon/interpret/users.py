"""Decides who uses a move that follows both Pokémon, as in `Charizard vs Venusaur Flamethrower`.

The grammar gives it to the second one. It is the first one's if a pronoun says so, or if only the
first learns it. Where it may be either's, the player is asked.
"""

from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.roles import ATTACKER, DEFENDER, Joint
from bot.commands.pokemon.interpret import owners
from bot.language import _
from bot.reading import Found, Reading
from bot.reply import Mistake, Suggestion
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.reference.purposes import Affinity, affinity

_PRONOUNS, _BREAKS = {Joint.MINE, Joint.THEIRS}, {Joint.COMMA, Joint.CLAUSE}


def settled(reading: Reading) -> Reading:
    """The reading, with the move's user as the attacker."""
    names = reading.items(roles.SPECIES)
    move = next((it for it in reading.found if it.role in (roles.MOVE, roles.ATTACK_TYPE)), None)
    if not (move and names) or DEFENDER not in names[0].groups or move.start < names[-1].start:
        return reading
    use = move.value if move.role is roles.MOVE else MoveUse(move.value)
    if len(names) == 1:
        _require_a_foe(reading, names[0], move, use)
    elif _is_the_firsts(reading, names[0], names[-1], move, use):
        sides = (it for it in reading.found if it.groups and it.end <= move.start)
        return owners.moved(reading, [(it, owners.OTHER[it.groups[0]]) for it in sides])
    return reading


def _require_a_foe(reading: Reading, name: Found, move: Found, use: MoveUse) -> None:
    """`I have Pikachu, will Thunderbolt work` is not about Thunderbolt on Pikachu."""
    after = _joints(reading, name.end, len(reading.text))
    is_apart = _BREAKS & _joints(reading, name.end, move.start)
    is_bare = len(reading.side(DEFENDER).found) == 1 and not after & {Joint.THEIRS, Joint.IT}
    is_mine = Joint.MINE in _joints(reading, 0, name.start)
    if is_apart and is_bare and is_mine and affinity(name.value, use) is Affinity.OF_ITS_TYPE:
        raise Mistake(_("Name the defender, after `vs`."))


def _is_the_firsts(reading: Reading, one: Found, other: Found, move: Found, use: MoveUse) -> bool:
    between, then = _joints(reading, one.end, other.start), _joints(reading, other.end, move.start)
    is_apart = bool(then & _BREAKS)
    if ATTACKER not in other.groups or not (is_apart or Joint.VERSUS in between):
        return False  # a verb such as `survive` says who attacks
    if pronoun := then & _PRONOUNS:
        return pronoun <= _joints(reading, 0, one.start) and not pronoun <= between
    first, second = affinity(one.value, use), affinity(other.value, use)
    if first is not Affinity.NONE and second is Affinity.NONE:
        return True
    if first > second or (first == second and is_apart and Joint.MINE not in between):
        pairs = (one.value, other.value), (other.value, one.value)
        questions = [f"{user.name} {use.name} vs {foe.name}" for user, foe in pairs]
        message = _("Say which of them uses {move}.").format(move=use.name)
        raise Mistake(message, [Suggestion(q, q) for q in questions])
    return False


def _joints(reading: Reading, start: int, end: int) -> set[Joint]:
    return {it.value for it in reading.found if it.role is roles.JOINT and start <= it.start < end}
