"""The replies of /coverage: a set of moves against every Pokémon, or against some targets."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from bot.commands.pokemon.assume.battle import Battle
from bot.commands.pokemon.questions.battle import Side
from bot.commands.pokemon.questions.teams import Focus, Moveset
from bot.commands.pokemon.replies import assumed, headings
from bot.commands.pokemon.replies.comparisons import walls
from bot.commands.pokemon.replies.faults import explains_the_impossible
from bot.commands.pokemon.replies.grid import Grid, every_type
from bot.commands.pokemon.replies.terms import number, type_list
from bot.language import _, ngettext
from bot.reply import Mistake, Reply
from solvers.pokemon.calculator.matchups import multiplier
from solvers.pokemon.chart import Type, types_in
from solvers.pokemon.core.model import Field, MoveUse, Pokemon
from solvers.pokemon.core.reasons import Reason
from solvers.pokemon.core.varying_types import VARYING_TYPES
from solvers.pokemon.reference.good_attacks import WORTH_A_SLOT, best_attacks, last_era_with
from solvers.pokemon.teams.coverage import Coverage, added_by, move_coverage, types_hit_hard
from solvers.pokemon.terms import Category, Rules

_ADDITIONS_SHOWN, _LESSONS_SHOWN = 3, 4
_ANY_FOE = Pokemon(types=(Type.NORMAL,))


@explains_the_impossible
def moveset(asked: Moveset) -> Reply:
    battle = Battle(asked.setting, [asked.attacker, *asked.targets])
    user, field = battle.battler(asked.attacker).pokemon, battle.field
    notes, learned = [], {}
    if user.species and not asked.retyped and field.rules is not Rules.GO:
        era = last_era_with(user.species, field.era)
        learned = {
            MoveUse(it): worth for it, worth in best_attacks(user.species, field.gen, era).items()
        }
        if era != field.era:
            note = _("The moves to learn are from generation {gen}, the last that has {name}.")
            notes.append(note.format(gen=era, name=user.species.name))
    reply = (_against_targets if asked.targets else _against_everyone)(asked, battle, learned)
    reply.notes = list(dict.fromkeys([*reply.notes, *notes]))
    return reply


def _against_everyone(asked: Moveset, battle: Battle, learned: dict[MoveUse, float]) -> Reply:
    field, typed = battle.field, battle.battler(asked.attacker)
    uses = asked.attacker.moves or [MoveUse(kind) for kind in typed.pokemon.typing(field.gen)]
    attacks = [use for use in uses if _is_an_attack(use)]
    skipped = ", ".join(use.name for use in uses if use not in attacks)
    if not attacks:
        message = _("That leaves no attack, since status moves do no damage: {moves}.")
        raise Mistake(message.format(moves=skipped))
    # Mold Breaker shows against Levitate, as Scrappy does against a Ghost.
    foes = [Side(types=(kind,)) for kind in types_in(field.gen)]
    if field.gen > 2 and typed.ability:
        foes.append(Side(types=(Type.NORMAL,), ability="Levitate"))
    user = battle.matchup(asked.attacker, attacks, *foes)[0]
    attacker, counted = user.pokemon, [user.ability or ""]
    result = move_coverage(attacks, field, attacker)

    notes = [_("Each counts under its best hit, with its ability if it has only one.")]
    notes += [*assumed.on_forms([user]), *assumed.on_abilities(battle, [user], counted)]
    if skipped:
        notes.append(_("Left out, since they do no damage: {moves}.").format(moves=skipped))
    if varying := ", ".join(use.name for use in attacks if _type_varies(attacker, use, field)):
        notes.append(_("Taken at their plain type, which can vary: {moves}.").format(moves=varying))
    first, last = [], _additions(asked, attacker, result, learned, field)
    if asked.focus is Focus.ADD:
        first, last = last, []
    elif asked.focus and len(attacks) > 1:
        first = list(_shares(asked, attacker, attacks, field))
    caption = _("{attacks} vs {count} fully evolved Pokémon").format(
        attacks=headings.attacks(attacker, attacks, field, counted),
        count=sum(result.counts.values()),
    )
    rows = (f"{number(it, field.rules) + 'x':<7} {count:>3}" for it, count in result.counts.items())
    covered = types_hit_hard(attacks, field, attacker)
    missed = [kind for kind in types_in(field.gen) if kind not in covered]
    lines = [
        walls(result, field),
        _("**Super effective** on: {types}.").format(types=type_list(covered) or _("none")),
        _("**No move hits hard**: {types}.").format(types=type_list(missed) or _("none")),
        *last,
        *assumed.on_learning([replace(attacker, moves=tuple(attacks))], field),
    ]
    caption = "\n".join([*first, headings.with_setting(caption, field)])
    return Reply(caption, ["\n".join(rows)], lines, notes)


def _against_targets(asked: Moveset, battle: Battle, learned: Iterable[MoveUse]) -> Reply:
    """For each target: how the moves hit it, what the user learns, and which types hit it hard."""
    field, lines, notes = battle.field, [], list[str]()
    own, kinds = [use for use in asked.attacker.moves if _is_an_attack(use)], every_type(field)

    def best_first(uses: Iterable[MoveUse], most: int | None = None) -> str:
        best = sorted(uses, key=lambda use: -dealt[use])[:most]
        listed = (f"{headings.move_name(use)} {number(dealt[use], field.rules)}x" for use in best)
        return ", ".join(listed) or _("none")

    for target in asked.targets:
        grid = Grid(battle, asked.attacker, [*own, *kinds, *learned], target)
        dealt = {use: it.multiplier for use, it in zip(grid.uses, grid.results, strict=True)}
        notes += assumed.on_abilities(battle, [grid.user, *grid.targets], grid.reasons)
        heading = grid.defenders_heading()
        if own:
            line = _("Against {target}: {moves}.")
            lines.append(line.format(target=heading, moves=best_first(own)))
        if learned:
            hard = [u for u in learned if dealt[u] > 1] or [u for u in learned if dealt[u] == 1]
            name, moves = headings.name_of(grid.user.pokemon), best_first(hard, _LESSONS_SHOWN)
            line = _("For {target}, {name} can learn: {moves}.")
            lines.append(line.format(target=heading, name=name, moves=moves))
        types = best_first(use for use in kinds if dealt[use] > 1 and _may_add(asked, use.source))
        line = _("Super effective on {target}: {types}.").format(target=heading, types=types)
        lines.insert(0 if asked.retyped else len(lines), line)
    return Reply(headings.with_setting(lines[0], field), lines=lines[1:], notes=notes)


def _is_an_attack(use: MoveUse) -> bool:
    return use.facts(use.source.since).category is not Category.STATUS


def _may_add(asked: Moveset, kind: object) -> bool:
    return not asked.retyped or kind in VARYING_TYPES[asked.retyped]


def _type_varies(attacker: Pokemon, use: MoveUse, field: Field) -> bool:
    caveats = multiplier(attacker, use, _ANY_FOE, field).caveats
    return any(caveat.kind is Reason.TYPE_VARIES for caveat in caveats)


def _shares(asked: Moveset, user: Pokemon, uses: Sequence[MoveUse], field: Field) -> Iterator[str]:
    """What each move adds to the others or, if they compete for a slot, to those that stay."""
    rivals = [use for use in asked.choices if use in uses]
    if not rivals and asked.focus is Focus.CHOOSE:
        rivals = list(uses)
    counts, types = {}, {}
    for use in rivals or uses:
        rest = [other for other in uses if other not in (use, *rivals)]
        counts[use], types[use] = added_by(use, rest, field, user)
    ranked = sorted(counts, key=lambda use: (counts[use], use.facts(field.era).power))
    if rivals:
        line, named = _("By coverage, and then by power, **{move}** adds the most."), ranked[-1]
    else:
        line, named = _("By coverage, and then by power, **{move}** adds the least."), ranked[0]
    yield line.format(move=headings.move_name(named))
    for use in reversed(ranked):
        facts = use.facts(field.era)
        details = [_("{power} power").format(power=facts.power)] if facts.power else []
        if field.rules is not Rules.GO and list(counts.values()).count(counts[use]) > 1:
            accuracy = _("{percent}% accuracy").format(percent=facts.accuracy)
            details.append(accuracy if facts.accuracy else _("never misses"))
        line = _("{move} hits {count} more Pokémon hard{types}.")
        yield (
            line if counts[use] else _("{move} hits nothing hard that the others don't.")
        ).format(
            move=headings.headed(headings.move_name(use), details),
            count=counts[use],
            types=f": {type_list(types[use])}" if types[use] else "",
        )


def _additions(
    asked: Moveset, user: Pokemon, result: Coverage, learned: dict[MoveUse, float], field: Field
) -> list[str]:
    """Where the user is known, only the types in which it learns a good move."""
    # Pixilate may give two moves one type, and then the better one is named.
    good = (use for use in reversed(learned) if learned[use] >= WORTH_A_SLOT)
    moves = {multiplier(user, use, _ANY_FOE, field).attack_type: use for use in good}
    gains = {
        each: each.gain * (learned[moves[each.type]] if learned else 1)
        for each in result.additions
        if _may_add(asked, each.type) and (each.type in moves or not learned)
    }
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
        for each in sorted(gains, key=gains.__getitem__, reverse=True)[:_ADDITIONS_SHOWN]
    ]
