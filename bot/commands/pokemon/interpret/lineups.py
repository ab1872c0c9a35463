"""Tells whose each member is, and makes the teams.

Words such as `my`, `they` and `vs` cut the members into runs. A run belongs to whoever is named
last before it. With no owner named, the run after `vs` faces the one before, and the first is ours
unless it faces a run that is.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.grammar.lists import FOCUS, TALK, Talk
from bot.commands.pokemon.grammar.roles import Owner
from bot.commands.pokemon.grammar.team import A_LIST, AFTER_A_FOE, NEEDS_FOES
from bot.commands.pokemon.interpret.sides import side_in
from bot.commands.pokemon.names import games
from bot.commands.pokemon.questions.battle import Setting, Side
from bot.commands.pokemon.replies.headings import name_of
from bot.commands.pokemon.replies.terms import typing
from bot.language import N_, _
from bot.reading import Found, Reading, Role
from bot.reply import Mistake, Unreadable, quoted
from solvers.pokemon.reference.editions import form_in_hisui

TEAM_SIZE = 6
NAME_BOTH = N_("Name both teams: yours, then `vs`, then theirs.")
# A grid of types shows none of these.
OF_ONE_TURN = (
    roles.STAGE, roles.SETUP, roles.TIMES, roles.STATUS, roles.HP, roles.HP_LEFT, roles.FAINTED,
)  # fmt: skip
_EXPORTS_LEVEL = 100


@dataclass
class Run:
    owner: Owner | None = None
    entries: list[Reading] = field(default_factory=list)
    follows_versus: bool = False


def runs_in(reading: Reading) -> list[Run]:
    entries, runs = iter(reading.each(roles.MEMBER)), [Run()]
    for found in reading.found:
        last = runs[-1]
        if roles.MEMBER in found.opens:
            last.entries.append(next(entries))
        elif found.role is AFTER_A_FOE and last.entries and found.take():
            runs += Run(Owner.THEM, [last.entries.pop()]), Run(Owner.US)
        elif found.role is A_LIST and found.take() and last.entries:
            runs.append(Run(Owner.US))
        elif found.role is roles.OWNER:
            if last.entries:
                runs.append(Run())
            if found.take() is Owner.VERSUS:
                # The `I` of `I am up against Altaria` does not own Altaria.
                runs[-1] = Run(follows_versus=True)
            else:
                runs[-1].owner = Owner.US if found.value is Owner.US else Owner.THEM
    return runs


def ours_and_theirs(reading: Reading) -> tuple[list[Reading], list[Reading]]:
    """A lone team comes first, whoever owns it."""
    runs = runs_in(reading)
    versus = [run for run in runs if run.follows_versus]
    if len(versus) > 1:
        raise Mistake(_("That is more than two teams. Keep one `vs`."))
    ours: list[Reading] = []
    theirs: list[Reading] = []
    faces_ours = any(run.follows_versus and run.owner is Owner.US for run in runs[1:])
    owner = Owner.THEM if faces_ours else Owner.US
    for run in runs:
        if run.follows_versus:
            owner = Owner.US if theirs and not ours else Owner.THEM
        owner = run.owner or owner
        (ours if owner is Owner.US else theirs).extend(run.entries)
    if ours and not theirs and Owner.TRAINER in reading.all(roles.OWNER):
        raise Unreadable(_("I don't cover trainers' teams, so name their Pokémon after `vs`."))
    if versus and not (ours and theirs):
        # With talk around it, the text may be meant for another command.
        has_talk = reading.has(TALK, FOCUS, NEEDS_FOES) or not all(it.role for it in reading.found)
        raise (Unreadable if has_talk else Mistake)(_(NAME_BOTH))
    return (ours, theirs) if ours else (theirs, [])


def talk_among(reading: Reading, is_listed: Callable[[Found], bool]) -> list[Talk]:
    """The talk between the first entry of a list and its last."""
    places = [at for at, each in enumerate(reading.found) if is_listed(each)] or [0]
    return reading.part(reading.found[places[0] : places[-1]]).all(TALK)


def check_one_list(reading: Reading, is_listed: Callable[[Found], bool]) -> None:
    """Talk is read without its syntax, so an old list and a new one would run together."""
    times = {Talk.PAST, Talk.PRESENT}
    if reading.has_each(*times) and not times.isdisjoint(talk_among(reading, is_listed)):
        raise Mistake(_("That has an old list and a new one. Give only the one to review."))


def on_formats(reading: Reading, *formats: Role[Any]) -> list[str]:
    """Takes them, with a note. Set aside, they would lose the text to a command that skips them."""
    if not reading.take(*formats):
        return []
    typed = ", ".join(quoted(found.spelling) for found in reading.items(*formats))
    return [_("Makes no difference here: {words}.").format(words=typed)]


def is_a_member(found: Found) -> bool:
    return roles.MEMBER in found.groups


def team_of(entries: list[Reading], setting: Setting) -> tuple[Side, ...]:
    members = [_member(entry, setting) for entry in entries]
    check_size(members)
    if any(member.is_exported and member.level for member in members):
        # An export leaves out only level 100, so the others are not at their teammate's level.
        members = [replace(member, level=member.level or _EXPORTS_LEVEL) for member in members]
    return tuple(members)


def check_size(team: Sequence[Side]) -> None:
    if len(team) > TEAM_SIZE:
        message = _("That is {count} Pokémon, and a team has six at most. The seventh is {name}.")
        raise Mistake(message.format(count=len(team), name=name_of(team[TEAM_SIZE])))


def _member(entry: Reading, setting: Setting) -> Side:
    member = side_in(entry, entry.all(roles.MOVE))
    if member.species and setting.game.title == games.LEGENDS_ARCEUS:
        member = replace(member, species=form_in_hisui(member.species))
    if len(member.types) > 2:
        raise Mistake(_("A member has one or two types. Put commas between the members."))
    if (species := member.species) and (said := entry.all(roles.SAID_TYPING)):
        own = species.types(max(setting.game.field.gen, species.since))
        if not set(said) <= set(own):
            message = _("{name} is {own}, not {said}. If that is another member, add a comma.")
            raise Mistake(message.format(name=species.name, own=typing(own), said=typing(said)))
    return member
