"""What the value of each labelled piece means. A name is read by a grammar, and the rest here."""

import re
from typing import Any

from bot.commands.pokemon import names as known
from bot.commands.pokemon.grammar import advice, parts, roles, setting
from bot.commands.pokemon.grammar.numbers import stat_named
from bot.commands.pokemon.grammar.paste.pieces import Label, Piece
from bot.commands.pokemon.questions.battle import Investment
from bot.reading import Found, Grammar, Role, names, one_of, phrases, sequence, some
from solvers.pokemon.terms import NATURES, Rules

_MOVE = parts.move(advice.any_move)
OF_A_LABEL = {
    Label.ABILITY: Grammar(names(roles.LISTED_ABILITY, known.abilities)),
    Label.ITEM: Grammar(parts.ITEM),
    Label.TERA: Grammar(names(roles.LISTED_TERA, known.types)),
    Label.MOVE: Grammar(_MOVE),
}
SPECIES, MOVES = Grammar(parts.SPECIES), Grammar(some(_MOVE), filler=",, /, |, and")
_AFTER_A_SET = one_of(
    *setting.SETTING,
    parts.TRAIT,
    parts.MOVE_DETAIL,
    phrases(roles.CRITICAL, {True: "on a (crit|critical hit)"}),
    sequence("using, uses, with", names(roles.CHOSEN_MOVE, known.moves)),
)
TRAILER = Grammar(some(_AFTER_A_SET), filler=",")
_AMOUNT = re.compile(r"(\d*)([+-]?) ?([a-z]+)", re.IGNORECASE)
_SIGNS = {"+": 1, "-": -1, "": 0}


def implied(role: Role[Any], value: object) -> Found:
    """A value that has no place of its own in the text."""
    return Found(role, value, str(value))


def meaning(piece: Piece) -> list[Found]:
    return [implied(role, value) for role, value in _by_role(piece.label, piece.value).items()]


def _by_role(label: Label, text: str) -> dict[Role[Any], object]:
    match label:
        case Label.LEVEL:
            return {roles.LEVEL: int(text)}
        case Label.NATURE:
            return {roles.NATURE: NATURES[text.title()]}
        case Label.GENDER:
            return {roles.GENDER: text.upper()}
        case Label.IVS:
            ivs = tuple(each._replace(evs=None, ivs=each.evs) for each in _spread(text))
            return {roles.INVESTMENTS: ivs}
        case Label.EVS:
            return {roles.INVESTMENTS: _spread(text)}
        case Label.POINTS:
            return {roles.INVESTMENTS: _spread(text), roles.RULES: Rules.CHAMPIONS}
        case Label.HEADER | Label.FORMAT:
            return _game(text)
    return {}


def _game(header: str) -> dict[Role[Any], object]:
    if not (found := re.match(r"\W*gen ?([1-9])\]? ?([a-z\d]*)", header.lower())):
        return {}
    game: dict[Role[Any], object] = {roles.GEN: int(found[1])}
    if "champions" in found[2]:
        game = {roles.RULES: Rules.CHAMPIONS}
    return game | {roles.VGC: True} if "vgc" in found[2] else game


def _spread(text: str) -> tuple[Investment, ...]:
    if re.search(r"(?i:satk|sdef)|Spd", text):  # an old export, in which `Spd` is Speed
        text = re.sub("(?i:spd)", "spe", text)
    return tuple(
        Investment(stat_named(stat), int(amount or 0), _SIGNS[sign], says_evs=True)
        for amount, sign, stat in _AMOUNT.findall(text)
    )
