"""The replies about one team: its shared weaknesses, and what a change would do to them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from bot.commands.pokemon.assume.battle import Battle, Battler
from bot.commands.pokemon.questions.matchups import Works
from bot.commands.pokemon.questions.teams import Focus, Members, Team, TeamChange, Threat
from bot.commands.pokemon.replies import assumed, outcomes
from bot.commands.pokemon.replies.faults import explains_the_impossible
from bot.commands.pokemon.replies.headings import move_name, name_of, with_setting
from bot.commands.pokemon.replies.terms import number, type_list
from bot.language import _
from bot.reply import Attachment, Reply
from solvers.pokemon.calculator.matchups import multiplier, traits_that_count
from solvers.pokemon.chart import Type
from solvers.pokemon.core.model import Field, Pokemon
from solvers.pokemon.reference.species_details import is_no_legend
from solvers.pokemon.teams import review as solver
from solvers.pokemon.teams.review import TeamReview

_PATCHES_SHOWN, _SHARED_SHOWN = 3, 4


@explains_the_impossible
def one_team(asked: Team, findings: Sequence[str] = ()) -> Reply:
    """Any `findings` take the place of the review's own."""
    from bot.commands.pokemon.pictures.teams import grid_picture  # Pillow is slow to import

    battle = Battle(asked.setting, asked.members)
    field = battle.field
    battlers = [battle.battler(replace(member, tera=None)) for member in asked.members]
    teras = [member.tera or member.listed_tera for member in asked.members]
    members = [replace(each.pokemon, tera=tera) for each, tera in zip(battlers, teras, strict=True)]
    review = solver.team_review(members, field, is_no_legend if battle.is_story else bool)
    names = list(map(name_of, review.members))
    notes = [*assumed.on_the_game(battle), *assumed.on_forms(battlers)]
    if any(member.tera for member in asked.members):
        notes.append(_("The table is before Terastallizing."))
    alt_text = _("How each attacking type hits {team}. Holes: {holes}.").format(
        team=", ".join(names), holes=type_list(review.holes) or _("none")
    )
    picture = grid_picture(review, field, names, lambda factor: f"{number(factor, field.rules)}x")
    first = findings or _findings(asked, review, field)
    return Reply(
        "\n".join([*first, with_setting(f"**{', '.join(names)}**", field)]),
        blocks=[_counts(review)],
        lines=list(assumed.on_learning(review.members, field)),
        notes=[*notes, *_on_traits(review, field), *other_abilities(battlers, battle)],
        attachments=[Attachment("team.png", picture, alt_text)],
    )


@explains_the_impossible
def changed_team(asked: TeamChange) -> Reply:
    """Each way to change it, the best first, and then the table of that team."""
    now, battle = asked.members, Battle(asked.setting, sum(asked.options, ()))
    reviews = {
        team: solver.team_review([battle.battler(each).pokemon for each in team], battle.field)
        for team in (*asked.options, now)
    }

    def line(team: Members) -> str:
        new = ", ".join(name_of(each) for each in team if each not in now)
        gone = ", ".join(name_of(each) for each in now if each not in team)
        if new:
            change = _("With {new} for {gone}") if gone else _("With {new}")
        else:
            change = _("Without {gone}") if gone else _("As it is")
        holes = type_list(reviews[team].holes) or _("none")
        sentence = _("**{change}**, the holes are: {types}.")
        return sentence.format(change=change.format(new=new, gone=gone), types=holes)

    ranked = sorted(asked.options, key=lambda team: reviews[team].exposure)
    if len(ranked) > 1:
        verdict = _("By types alone, the best change comes first.")
    elif reviews[ranked[0]].exposure < reviews[now].exposure:
        verdict = _("By types alone, the change helps.")
    else:
        verdict = _("By types alone, the change does not help.")
    lines = map(line, [*ranked[:_SHARED_SHOWN], now])
    return one_team(Team(ranked[0], asked.setting), [verdict, *lines])


def _counts(review: TeamReview) -> str:
    headings = _("Weak"), _("Resist"), _("Immune")
    rows = [("", *headings)]
    rows += [(_(t), str(r.weak), str(r.resist), str(r.immune)) for t, r in review.grid.items()]
    margin = max(len(row[0]) for row in rows)
    return "\n".join(
        " ".join([name.ljust(margin), *map(str.rjust, counts, map(len, headings))])
        for name, *counts in rows
    )


def _bracketed(groups: Iterable[tuple[str, Iterable[str]]]) -> str:
    """Each name with its list in brackets. One with an empty list is left out."""
    joined = ((name, ", ".join(listed)) for name, listed in groups)
    return ", ".join(dict.fromkeys(f"{name} ({listed})" for name, listed in joined if listed))


def _against(threat: Threat, asked: Team, review: TeamReview, field: Field) -> str:
    """The members, by how each takes the threat."""
    groups = defaultdict(list)
    if isinstance(threat, Works):
        for member in asked.members:
            each = replace(threat, defender=member, setting=asked.setting)
            subject, result = outcomes.in_short(each)
            groups[result].append(name_of(member))
    else:
        subject, taken = move_name(threat), []
        for pokemon in review.members:
            hit = multiplier(Pokemon(), threat, solver.for_team_chart(pokemon, field), field)
            taken.append((hit.multiplier, name_of(pokemon)))
        for factor, name in sorted(taken, key=lambda pair: -pair[0]):
            groups[f"{number(factor, field.rules)}x"].append(name)
    return f"**{subject}**: {_bracketed(groups.items())}."


def _findings(asked: Team, review: TeamReview, field: Field) -> Iterator[str]:
    def who(members: Mapping[Type, Iterable[int]]) -> str:
        names = [name_of(member) for member in review.members]
        return _bracketed((_(kind), (names[at] for at in members[kind])) for kind in members)

    for threat in asked.threats:
        yield _against(threat, asked, review, field)
    if asked.focus is Focus.ADD and (best := solver.types_to_add(review, field)[:_PATCHES_SHOWN]):
        types = _bracketed((f"**{_(kind)}**", map(_, resisted)) for kind, resisted in best)
        yield _("Types to add, and what each resists: {types}.").format(types=types)
    if holes := type_list(review.holes):
        yield _("**Holes**, where more are weak than resist: {types}.").format(types=holes)
    else:
        yield _("**No holes**: no weakness is shared without as many resisting it.")
    if review.fourfold:
        yield _("**4x weak**: {types}.").format(types=who(review.fourfold))
    if shared := dict(review.shared[:_SHARED_SHOWN]):
        yield _("**Most shared**: {types}.").format(types=who(shared))
    by_holes = defaultdict(list)
    # Which Pokémon the games without abilities have is not known. For a foe's team, a recruit
    # would pass for a counter.
    recruits = asked.setting.game.has_abilities and (asked.focus or not asked.is_theirs)
    for recruit in review.recruits if recruits else ():
        ability = f" ({recruit.ability})" if recruit.ability else ""
        by_holes[type_list(recruit.holes)].append(f"**{recruit.species.name}**{ability}")
    for holes, names in by_holes.items():
        yield _("To resist {types}, try {pokemon}.").format(types=holes, pokemon=", ".join(names))
    if review.not_hit_hard:
        yield _("**No move hits hard**: {types}.").format(types=type_list(review.not_hit_hard))
    elif review.not_hit_hard is not None:
        yield _("The moves hit every type hard.")


def _on_traits(review: TeamReview, field: Field) -> Iterator[str]:
    for patch in review.tera_patches[:_PATCHES_SHOWN]:
        yield _("As Tera {type}, {species} would resist {types}.").format(
            type=_(patch.tera),
            species=name_of(review.members[patch.member]),
            types=type_list(patch.holes),
        )
    members = (solver.for_team_chart(member, field) for member in review.members)
    if listed := _bracketed((name_of(each), traits_that_count(each, field)) for each in members):
        yield _("Abilities and items that count: {members}.").format(members=listed)


def other_abilities(members: Sequence[Battler], battle: Battle) -> Iterator[str]:
    changing = solver.abilities_that_change
    if listed := _bracketed(
        (name_of(pokemon), changing(pokemon, battle.abilities(side), battle.field))
        for side, pokemon, *_assumed in members
    ):
        yield _("Other abilities that would change it: {members}.").format(members=listed)
