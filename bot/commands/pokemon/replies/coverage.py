"""The reply of /coverage."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.commands.pokemon.assume.battle import Battle
from bot.commands.pokemon.questions.battle import Side
from bot.commands.pokemon.questions.teams import Focus, Moveset
from bot.commands.pokemon.replies import assumed, headings
from bot.commands.pokemon.replies.comparisons import attacks_heading, walls
from bot.commands.pokemon.replies.faults import explains_the_impossible
from bot.commands.pokemon.replies.multiplier import reasons_of
from bot.commands.pokemon.replies.terms import number, type_list
from bot.language import _, ngettext
from bot.reply import Mistake, Reply
from solvers.pokemon.calculator.matchups import multiplier
from solvers.pokemon.chart import Type, types_in
from solvers.pokemon.core.model import Field, MoveUse, Pokemon
from solvers.pokemon.core.reasons import Reason
from solvers.pokemon.core.varying_types import VARYING_TYPES
from solvers.pokemon.reference.good_attacks import best_attacks, last_era_with
from solvers.pokemon.teams.coverage import Addition, Coverage, move_coverage
from solvers.pokemon.terms import Category, Rules, Stat

_ADDITIONS_SHOWN, _LESSONS_SHOWN = 3, 4
_A_WALL_COUNTS = 3  # times as much as one more Pokémon that is hit hard
_WORTH_A_SLOT = 60  # as `best_attacks` reckons it


@explains_the_impossible
def moveset(asked: Moveset) -> Reply:
    if asked.targets:
        return against(asked)
    battle = Battle(asked.setting, [asked.attacker])
    field, user = battle.field, battle.filled(asked.attacker, Stat.ATK)
    uses = asked.attacker.moves or [MoveUse(kind) for kind in user.pokemon.typing(field.gen)]
    skipped = [use for use in uses if not _is_an_attack(use)]
    attacks = [use for use in uses if use not in skipped]
    if not attacks:
        message = _("That leaves no attack, since status moves do no damage: {moves}.")
        raise Mistake(message.format(moves=", ".join(use.name for use in skipped)))
    # Mold Breaker shows against Levitate, as Scrappy does against a Ghost.
    foes = [Side(types=(kind,)) for kind in types_in(field.gen)]
    if field.gen > 2 and user.ability:
        foes.append(Side(types=(Type.NORMAL,), ability="Levitate"))
    user = battle.deciding(user, attacks, *(battle.filled(foe, Stat.DEF) for foe in foes))
    attacker, counted = user.pokemon, [user.ability or ""]
    result = move_coverage(attacks, field, attacker)
    caption = _("{attacks} vs {count} fully evolved Pokémon").format(
        attacks=attacks_heading(user, attacks, field, counted), count=sum(result.counts.values())
    )
    notes = [_("Each counts under its best hit, with its ability if it has only one.")]
    notes += [*assumed.on_forms([user]), *assumed.on_abilities(battle, [user], counted)]
    if skipped:
        note = _("Left out, since they do no damage: {moves}.")
        notes.append(note.format(moves=", ".join(use.name for use in skipped)))
    if varying := [use.name for use in attacks if _type_varies(attacker, use, field)]:
        note = _("Taken at their plain type, which can vary: {moves}.")
        notes.append(note.format(moves=", ".join(varying)))
    hit_hard = {use: _hit_hard(attacker, use, field) for use in attacks}
    is_a_choice = asked.focus in (Focus.DROP, Focus.CHOOSE) and len(attacks) > 1
    first = [*_shares(asked, attacker, hit_hard, field)] if is_a_choice else []
    learner = Pokemon() if asked.retyped else attacker
    gains = [
        each
        for each in result.additions
        if each.type in VARYING_TYPES.get(asked.retyped or "", Type)
    ]
    additions = _additions(gains, _attacks_learned(learner, field), field)
    notes += _on_an_older_list(learner, field)
    if asked.focus is Focus.ADD:
        first, additions = additions, []
    covered = [kind for kind in types_in(field.gen) if any(kind in e for e in hit_hard.values())]
    missed = [kind for kind in types_in(field.gen) if kind not in covered]
    return Reply(
        "\n".join([*first, headings.with_setting(caption, field)]),
        blocks=[_counts(result, field)],
        lines=[
            walls(result, field),
            _("**Super effective** on: {types}.").format(types=type_list(covered) or _("none")),
            _("**No move hits hard**: {types}.").format(types=type_list(missed) or _("none")),
            *additions,
            *assumed.on_learning([replace(attacker, moves=tuple(attacks))], field),
        ],
        notes=notes,
    )


@explains_the_impossible
def against(asked: Moveset) -> Reply:
    """For each target: how the moves hit it, which types hit it hard, and what the user learns."""
    battle = Battle(asked.setting, [asked.attacker, *asked.targets])
    field, uses, lines = battle.field, asked.attacker.moves, []
    kinds = [MoveUse(kind) for kind in types_in(field.gen)]
    notes: list[str] = []
    for side in asked.targets:
        user, target = battle.matchup(asked.attacker, uses or kinds, side)
        learner = Pokemon() if asked.retyped else user.pokemon
        learned = _attacks_learned(learner, field)
        notes += _on_an_older_list(learner, field)
        results = {
            use: multiplier(user.pokemon, use, target.pokemon, field)
            for use in (*uses, *kinds, *learned)
            if _is_an_attack(use)
        }
        dealt = {use: result.multiplier for use, result in results.items()}
        reasons = reasons_of(*results.values())
        notes += assumed.on_abilities(battle, [user, target], reasons)
        heading = headings.heading(target.pokemon, field, reasons)
        if own := [use for use in uses if use in dealt]:
            line = _("Against {target}: {moves}.")
            lines.append(line.format(target=heading, moves=_best_first(own, dealt, field)))
        if learned:
            hard = [u for u in learned if dealt[u] > 1] or [u for u in learned if dealt[u] == 1]
            moves = _best_first(hard, dealt, field, _LESSONS_SHOWN)
            line = _("For {target}, {name} can learn: {moves}.")
            lines.append(line.format(target=heading, name=headings.name_of(learner), moves=moves))
        hard = [use for use in kinds if dealt[use] > 1]
        line = _("Super effective on {target}: {types}.")
        line = line.format(target=heading, types=_best_first(hard, dealt, field))
        lines.insert(0 if asked.retyped else len(lines), line)
    caption = headings.with_setting(lines[0], field)
    return Reply(caption, lines=lines[1:], notes=[*dict.fromkeys(notes)])


def _best_first(
    uses: Sequence[MoveUse], dealt: dict[MoveUse, float], field: Field, most: int | None = None
) -> str:
    best = sorted(uses, key=lambda use: -dealt[use])[:most]
    listed = (f"{headings.move_name(use)} {number(dealt[use], field.rules)}x" for use in best)
    return ", ".join(listed) or _("none")


def _is_an_attack(use: MoveUse) -> bool:
    return use.facts(use.source.since).category is not Category.STATUS


def _attacks_learned(user: Pokemon, field: Field) -> dict[MoveUse, float]:
    if not user.species or field.rules is Rules.GO:
        return {}
    best = best_attacks(user.species, field.gen, last_era_with(user.species, field.era))
    return {MoveUse(move): worth for move, worth in best.items()}


def _on_an_older_list(user: Pokemon, field: Field) -> Iterator[str]:
    if user.species and (era := last_era_with(user.species, field.era)) != field.era:
        note = _("The moves to learn are from generation {gen}, the last that has {name}.")
        yield note.format(gen=era, name=user.species.name)


def _hit_hard(attacker: Pokemon, use: MoveUse, field: Field) -> list[Type]:
    targets = {kind: Pokemon(types=(kind,)) for kind in types_in(field.gen)}
    return [t for t in targets if multiplier(attacker, use, targets[t], field).multiplier > 1]


def _shares(
    asked: Moveset, attacker: Pokemon, hit_hard: dict[MoveUse, list[Type]], field: Field
) -> Iterator[str]:
    """What each move adds to the others or, if they compete for a slot, to those that stay."""

    def reach(uses: list[MoveUse]) -> int:
        counts = move_coverage(uses, field, attacker).counts if uses else {}
        return sum(count for best, count in counts.items() if best > 1)

    rivals = [use for use in asked.choices if use in hit_hard]
    rivals = rivals or ([*hit_hard] if asked.focus is Focus.CHOOSE else [])
    rest = {use: [u for u in hit_hard if u not in (use, *rivals)] for use in rivals or hit_hard}
    adds = {use: reach([use, *rest[use]]) - reach(rest[use]) for use in rest}
    ranked = sorted(adds, key=lambda use: (adds[use], use.facts(field.era).power))
    if rivals:
        line, named = _("By coverage, and then by power, **{move}** adds the most."), ranked[-1]
    else:
        line, named = _("By coverage, and then by power, **{move}** adds the least."), ranked[0]
    yield line.format(move=headings.move_name(named))
    for use in ranked[::-1]:
        alone = [t for t in hit_hard[use] if not any(t in hit_hard[u] for u in rest[use])]
        facts = use.facts(field.era)
        details = [_("{power} power").format(power=facts.power)] if facts.power else []
        if field.rules is not Rules.GO and [*adds.values()].count(adds[use]) > 1:
            accuracy = _("{percent}% accuracy").format(percent=facts.accuracy)
            details.append(accuracy if facts.accuracy else _("never misses"))
        line = _("{move} hits {count} more Pokémon hard{types}.")
        yield (line if adds[use] else _("{move} hits nothing hard that the others don't.")).format(
            move=headings.headed(headings.move_name(use), details),
            count=adds[use],
            types=f": {type_list(alone)}" if alone else "",
        )


def _type_varies(attacker: Pokemon, use: MoveUse, field: Field) -> bool:
    caveats = multiplier(attacker, use, Pokemon(types=(Type.NORMAL,)), field).caveats
    return any(caveat.kind is Reason.TYPE_VARIES for caveat in caveats)


def _counts(result: Coverage, field: Field) -> str:
    rows = ((f"{number(best, field.rules)}x", count) for best, count in result.counts.items())
    return "\n".join(f"{shown:<7} {count:>3}" for shown, count in rows)


def _additions(gains: list[Addition], learned: dict[MoveUse, float], field: Field) -> list[str]:
    """Where the user is known, only the types in which it learns a good move."""
    moves = {use.facts(field.era).type: use for use in learned if learned[use] >= _WORTH_A_SLOT}

    def gain(each: Addition) -> float:
        worth = learned[moves[each.type]] if learned else 1
        return worth * (each.newly_super_effective + _A_WALL_COUNTS * each.walls_broken)

    possible = [each for each in gains if each.type in moves or not learned]
    return [
        ngettext(
            "Add **{type}**: {more} more hit hard, {walls} wall broken.",
            "Add **{type}**: {more} more hit hard, {walls} walls broken.",
            each.walls_broken,
        ).format(
            type=_(each.type) + (f" ({moves[each.type].name})" if learned else ""),
            more=each.newly_super_effective,
            walls=each.walls_broken,
        )
        for each in sorted(possible, key=gain, reverse=True)[:_ADDITIONS_SHOWN]
    ]
