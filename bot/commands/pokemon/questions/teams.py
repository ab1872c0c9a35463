"""The questions of /team and /coverage."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.commands.pokemon.questions.battle import PLAIN, Setting, Side
from bot.commands.pokemon.questions.matchups import Works
from solvers.pokemon.core.model import MoveUse

Members = tuple[Side, ...]
Threat = MoveUse | Works  # `am I weak to Ground`, `who is immune to Spore`


class Focus(Enum):
    """What a player wants to do with a team or a set of moves. Of several, the first wins."""

    DROP = auto()
    CHOOSE = auto()
    ADD = auto()


@dataclass(frozen=True)
class Team:
    members: Members
    setting: Setting = PLAIN
    threats: tuple[Threat, ...] = ()
    focus: Focus | None = None
    is_theirs: bool = False


@dataclass(frozen=True)
class TeamChange:
    members: Members
    options: tuple[Members, ...]  # each team that it could become
    setting: Setting = PLAIN


@dataclass(frozen=True)
class TwoTeams:
    ours: Members
    theirs: Members
    setting: Setting = PLAIN


@dataclass(frozen=True)
class Moveset:
    """With no moves, the attacker hits with its own types. With no targets, it hits everyone."""

    attacker: Side
    targets: Members = ()
    setting: Setting = PLAIN
    focus: Focus | None = None
    choices: tuple[MoveUse, ...] = ()  # of its moves, those that compete for one slot
    retyped: str | None = None  # a move to add, such as Tera Blast, whose type is to be chosen
