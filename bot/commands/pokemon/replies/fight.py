"""/team with two teams: each pair's best hits, and whom to send."""

from collections.abc import Iterator
from functools import partial

from bot.asking.kinds import Slow
from bot.commands.pokemon.assume.battle import Battle
from bot.commands.pokemon.assume.duels import fight_of
from bot.commands.pokemon.questions.teams import TwoTeams
from bot.commands.pokemon.replies import assumed
from bot.commands.pokemon.replies.faults import explains_the_impossible
from bot.commands.pokemon.replies.headings import move_name, name_of, with_setting
from bot.commands.pokemon.replies.team import other_abilities
from bot.commands.pokemon.replies.terms import number
from bot.language import _
from bot.reply import Attachment, Reply
from solvers.pokemon.core.model import Field, Pokemon
from solvers.pokemon.teams.fights import BestHit, Fight
from solvers.pokemon.terms import Rules

_NAME_COLUMNS = 12
_MOST_QUICK_HITS = 16


def two_teams(asked: TwoTeams) -> Reply | Slow:
    hits = sum(len(one.moves) + len(other.moves) for one in asked.ours for other in asked.theirs)
    return Slow(partial(_reply, asked)) if hits > _MOST_QUICK_HITS else _reply(asked)


@explains_the_impossible
def _reply(asked: TwoTeams) -> Reply:
    from bot.commands.pokemon.pictures.teams import fight_picture  # Pillow is slow to import

    sides = asked.ours + asked.theirs
    battle = Battle(asked.setting, sides)
    if any(side.moves for side in sides):
        battle.require_levels(sides)
    field, fight = battle.field, fight_of(battle, asked.ours, asked.theirs)
    battlers = [battle.battler(side) for side in sides]
    us, them = (", ".join(map(_with_tera, team)) for team in (fight.ours, fight.theirs))
    alt_text = _("Each pair's best hit both ways: {ours} against {theirs}.").format(
        ours=us, theirs=them
    )
    picture = fight_picture(
        fight,
        name_of,
        lambda hit, is_ours: (amount(hit, field, is_ours=is_ours), move_name(hit.move)),
    )
    caption = with_setting(_("**{ours}** vs **{theirs}**").format(ours=us, theirs=them), field)
    return Reply(
        "\n".join([*_advice(fight, field), caption]),
        blocks=[_grid(fight, field)],
        lines=list(dict.fromkeys(assumed.on_learning(fight.ours + fight.theirs, field))),
        notes=[
            *_notes(fight, field),
            *assumed.on_the_game(battle),
            *assumed.on_teams(battle, battlers),
            *other_abilities(battlers, battle),
        ],
        attachments=[Attachment("fight.png", picture, alt_text)],
    )


def amount(hit: BestHit, field: Field, *, is_ours: bool = True) -> str:
    """A share of HP, by the roll that is worst for us, or else the multiplier."""
    if hit.damage:
        return f"{hit.percent if is_ours else hit.highest_percent}%"
    return f"{number(round(hit.multiplier, 3), field.rules)}x"


def _with_tera(member: Pokemon) -> str:
    tera = _("Tera {type}").format(type=_(member.tera)) if member.tera else ""
    return f"{tera} {name_of(member)}".strip()


def _grid(fight: Fight, field: Field) -> str:
    names = [_shortened(name_of(member)) for member in fight.ours]
    width = 1 + max(map(len, names))

    def row(name: str, dealt: str, taken: str) -> str:
        return f"{name:<{width}} {dealt:>5} {taken:>5}"

    rows = [row("", _("Deals"), _("Takes"))]
    for column, foe in enumerate(fight.theirs):
        rows.append(_("vs {name}").format(name=name_of(foe)))
        for member, name, duels in zip(fight.ours, names, fight.duels, strict=True):
            duel = duels[column]
            tie = "=" if _has_speed(member, field) and _has_speed(foe, field) else " "
            mark = {1: "*", 0: tie, -1: " "}[duel.faster]
            taken = amount(duel.theirs, field, is_ours=False)
            rows.append(row(mark + name, amount(duel.ours, field), taken))
    return "\n".join(rows)


def _shortened(name: str) -> str:
    """With the initials of its form, which may be all that tells two members apart."""
    base, *form = name.split("-")
    return name if len(name) <= _NAME_COLUMNS else "-".join([base, *(word[0] for word in form)])


def _has_speed(pokemon: Pokemon, field: Field) -> bool:
    return pokemon.species is not None and field.rules is not Rules.GO


def _advice(fight: Fight, field: Field) -> Iterator[str]:
    for column, chosen in enumerate(fight.send):
        hit = fight.duels[chosen][column].ours
        if column not in fight.unhandled:
            line = _("Against {foe}, send **{member}** ({move} {amount}).")
        elif hit.multiplier:
            line = _(
                "**Nobody handles {foe}** alone. If you must, send {member} ({move} {amount})."
            )
        else:
            line = _("**Nobody handles {foe}**. {member} holds out best, but can't hurt it.")
        yield line.format(
            foe=name_of(fight.theirs[column]),
            member=name_of(fight.ours[chosen]),
            move=move_name(hit.move),
            amount=amount(hit, field),
        )


def _notes(fight: Fight, field: Field) -> Iterator[str]:
    if any(_has_speed(member, field) for member in fight.ours):
        yield _("A star marks yours as faster, and = a tie.")
    hits = [hit for duels in fight.duels for duel in duels for hit in (duel.ours, duel.theirs)]
    if any(hit.damage for hit in hits):
        yield _("Yours deal their best move's lowest roll, and take the foe's highest.")
    if any(hit.after_shield for hit in hits):
        yield _("Against Disguise or Ice Face, it is that of the hit after the free one.")
    if not all(hit.damage for hit in hits):
        yield _("A multiplier is that of its best move or, with no attack given, its own types.")
