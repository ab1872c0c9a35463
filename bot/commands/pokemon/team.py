"""/team"""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.command import Value, agreed
from bot.commands.pokemon import grammars, wording
from bot.commands.pokemon.paste import read_paste
from bot.commands.pokemon.question import Asked
from bot.commands.pokemon.team_picture import grid_picture
from bot.commands.pokemon.type_names import label, type_list, typing
from bot.language import _, ngettext
from bot.reading.reader import Reading
from bot.reply import Attachment, Mistake, Reply
from solvers.pokemon import Battle, Defender, Member, team_report, weaknesses
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.matchups import open_abilities
from solvers.pokemon.teams import TeamReport

TEAM_SIZE = 6
_PATCHES_SHOWN = 3


@wording.explains_the_impossible
def team(text: str, **options: Value) -> Reply:
    paste = read_paste(text)
    asked = Asked(paste.members, grammars.team(), options)
    members, battle = _members(asked.reading), asked.battle(paste.gen or LATEST_GEN)
    report = team_report(members, battle.gen)
    species = [_name(member) for member in members]
    alt_text = _("How each attacking type hits {team}. Holes: {holes}.").format(
        team=", ".join(species), holes=type_list(report.holes) or _("none")
    )
    return Reply(
        wording.with_setting(f"**{', '.join(species)}**", battle),
        blocks=[_counts(report)],
        lines=list(_findings(report)),
        notes=[*paste.notes, *asked.notes, *_tera_notes(report), *_ability_notes(members, battle)],
        attachments=[Attachment("team.png", grid_picture(species, report), alt_text)],
    )


def _members(reading: Reading) -> list[Member]:
    sets: list[dict[str, list[Any]]] = []
    for found in reading.found:
        if found.role == "species":
            sets.append({})
        if found.role != "gen":
            sets[-1].setdefault(found.role, []).append(found.name.value)
    if len(sets) > TEAM_SIZE:
        message = _("That is {count} Pokémon, and a team has six at most. The seventh is {name}.")
        raise Mistake(message.format(count=len(sets), name=sets[TEAM_SIZE]["species"][0].name))
    return [_member(parts) for parts in sets]


def _member(parts: dict[str, list[Any]]) -> Member:
    def one(role: str) -> Any:
        return agreed(role, parts.get(role, ()))

    defender = Defender(one("species"), one("ability"), one("item"))
    return Member(defender, tuple(parts.get("attack", ())), one("tera"))


def _name(member: Member) -> str:
    assert member.defender.species
    return member.defender.species.name


def _counts(report: TeamReport) -> str:
    headings = _("Weak"), _("Resist"), _("Immune")
    rows = [("", *headings)]
    rows += [(label(t), str(r.weak), str(r.resist), str(r.immune)) for t, r in report.grid.items()]
    margin = max(len(row[0]) for row in rows)
    return "\n".join(
        " ".join([name.ljust(margin), *map(str.rjust, counts, map(len, headings))])
        for name, *counts in rows
    )


def _findings(report: TeamReport) -> Iterator[str]:
    if report.holes:
        line = _("**Holes**, where more are weak than resist: {types}.")
        yield line.format(types=type_list(report.holes))
    else:
        yield _("**No holes**: for every type, at least as many resist as are weak.")
    by_holes: dict[str, list[str]] = {}
    for patch in report.patches[:_PATCHES_SHOWN]:
        by_holes.setdefault(type_list(patch.holes), []).append(f"**{typing(patch.typing)}**")
    for holes, typings in by_holes.items():
        line = ngettext(
            "To resist {types}, add {typings}.",
            "To resist {types}, add one of {typings}.",
            len(typings),
        )
        yield line.format(types=holes, typings=", ".join(typings))
    if report.not_hit_hard:
        yield _("**No move hits hard**: {types}.").format(types=type_list(report.not_hit_hard))
    elif report.not_hit_hard is not None:
        yield _("The moves hit every type hard.")


def _tera_notes(report: TeamReport) -> Iterator[str]:
    for patch in report.tera_patches[:_PATCHES_SHOWN]:
        assert patch.member
        yield _("As Tera {type}, {species} would resist {types}.").format(
            type=typing(patch.typing), species=_name(patch.member), types=type_list(patch.holes)
        )


def _ability_notes(members: Sequence[Member], battle: Battle) -> Iterator[str]:
    counted, possible = [], []
    for member in members:
        defender = member.defender
        actual = weaknesses(defender, battle)
        if extras := wording.extras_that_matter(defender, battle, actual):
            counted.append(f"{_name(member)} ({', '.join(extras)})")
        variants = open_abilities(defender, battle).items()
        if others := [name for name, other in variants if weaknesses(other, battle) != actual]:
            possible.append(f"{_name(member)} ({', '.join(others)})")
    if counted:
        yield _("Abilities and items that count: {members}.").format(members=", ".join(counted))
    if possible:
        yield _("Not assumed, but they would count: {members}.").format(members=", ".join(possible))
