"""The reply about how a defender takes each type, and the button that leads to it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from bot.commands.pokemon.assume.battle import Battle
from bot.commands.pokemon.questions.battle import NO_ONE, Setting, Side
from bot.commands.pokemon.questions.game import Game
from bot.commands.pokemon.questions.matchups import Claim, Verb, Weaknesses
from bot.commands.pokemon.replies import assumed, headings
from bot.commands.pokemon.replies.faults import explains_the_impossible
from bot.commands.pokemon.replies.grid import Figures, Grid, every_type, table
from bot.commands.pokemon.replies.other_abilities import Summary
from bot.commands.pokemon.replies.terms import number
from bot.language import N_, _
from bot.reading.tokens import key_of
from bot.reply import Button, Reply
from solvers.pokemon.chart import LATEST_GEN, Type
from solvers.pokemon.core.model import NO_ABILITY, Field, Pokemon
from solvers.pokemon.pokedex import dex
from solvers.pokemon.terms import Rules

ACTION = "weak"
# What the types are called for which a verb holds, and those for which it does not.
_GROUPS = {
    Verb.WEAK: (N_("Super effective"), N_("Not super effective")),
    Verb.RESISTS: (N_("Resisted"), N_("Not resisted")),
    Verb.HALVED: (N_("Resisted"), N_("Not resisted")),
    Verb.IMMUNE: (N_("Without effect"), N_("With some effect")),
    Verb.HITS: (N_("With some effect"), N_("Without effect")),
}


@explains_the_impossible
def weaknesses(asked: Weaknesses) -> Reply:
    battle = Battle(asked.setting, asked.sides)
    field, wanted = battle.field, asked.wanted
    grid = Grid(battle, NO_ONE, every_type(field), asked.defender)

    def summary(other: Grid) -> Summary:
        if not (asked.only and wanted) or wanted.is_denied:
            return Summary(other.changes_from(grid))
        fitting = {name for name, each in other.by_attack().items() if wanted.fits(each)}
        named = set(map(headings.move_name, asked.attacker.moves))
        return Summary(other.changes_from(grid), fitting == named)

    others, taken, notes = grid.other_abilities(summary), grid.by_attack(), grid.notes()
    if grid.targets[0].pokemon.tera_type:
        notes.append(_("A Stellar attack is 2x on any Terastallized target."))
    if 1 in taken.values():
        notes.append(_("Every other type is 1x."))
    caption = _("How {defender} takes each type").format(defender=grid.defenders_heading())
    # `isn't it only weak to Ice` is after the weaknesses, not after the other types.
    first = wanted._replace(is_denied=False) if wanted and asked.only else wanted
    return Reply(
        others.answered(named_first(first, [taken], headings.with_setting(caption, field))),
        blocks=[table(taken, field)],
        lines=[*assumed.on_a_raid(asked.defender, field), *others.lines],
        notes=notes,
    )


def named_first(
    wanted: Claim | None,
    tables: Sequence[Figures],
    caption: str,
    among: Callable[[Iterator[bool]], bool] = all,
) -> str:
    """The caption, after the types that the question is after in all or any of the tables."""
    if not wanted or wanted.verb not in _GROUPS:
        return caption
    kinds = [kind for kind in tables[0] if among(wanted.selects(each[kind]) for each in tables)]
    group = _(_GROUPS[wanted.verb][wanted.is_denied])
    group += f" ({number(wanted.exactly)}x)" if wanted.exactly else ""
    return f"{group}: **{', '.join(sorted(kinds, key=key_of)) or _('none')}**.\n{caption}"


def button(defender: Pokemon, field: Field) -> Button:
    """Old messages keep their ids, so this format is fixed: `Garchomp|9|||Steel|standard`."""
    name = defender.species.name if defender.species else "/".join(defender.types)
    extras = defender.ability or "", defender.item or "", defender.tera or ""
    return Button(_("Weaknesses"), ACTION, "|".join((name, str(field.gen), *extras, field.rules)))


def button_for(grid: Grid) -> Button:
    """An assumed ability is left for the button to assume again, where it would be the same."""
    (target,) = grid.targets
    is_usual = not (grid.battle.is_story or target.side.lacks)
    return button((target.without_its_guess() if is_usual else target).pokemon, grid.field)


def read_button(state: str) -> Callable[[], Reply]:
    name, gen, ability, item, tera, rules = state.split("|")
    species = dex().species.get(name)
    types = () if species else tuple(map(Type, name.split("/")))
    tera_type = Type(tera) if tera else None
    defender = Side(species, types, ability=ability or None, item=item or None, tera=tera_type)
    is_known = ability in ("", NO_ABILITY, *dex().abilities) and item in ("", *dex().items)
    if not (is_known and 1 <= int(gen) <= LATEST_GEN):
        raise ValueError(state)
    setting = Setting(Game(int(gen), Rules(rules)))
    return partial(weaknesses, Weaknesses(defender=defender, setting=setting))
