"""Some attacks against some defenders. Every reply with a multiplier shows a part of this grid."""

import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from bot.commands.pokemon.assume.battle import Battle, Battler
from bot.commands.pokemon.questions.battle import Side
from bot.commands.pokemon.replies import assumed, headings
from bot.commands.pokemon.replies.other_abilities import OtherAbilities, Summary
from bot.commands.pokemon.replies.remarks import sentences
from bot.commands.pokemon.replies.terms import label, number
from bot.language import _
from bot.reading.tokens import key_of
from bot.reply import PHONE_COLUMNS, without_bold
from solvers.pokemon.calculator import matchups
from solvers.pokemon.chart import types_in
from solvers.pokemon.core.model import NO_ABILITY, Field, MoveUse, Pokemon
from solvers.pokemon.core.reasons import Reason

Figures = Mapping[str, float]  # multipliers, by the name of an attack or of a defender


class Grid:
    """With no `uses`, the attacker attacks with its own types.

    With `ignores_types`, a typing that makes no difference stands in for each defender's.
    """

    def __init__(
        self,
        battle: Battle,
        attacker: Side,
        uses: Sequence[MoveUse],
        *defenders: Side,
        ignores_types: bool = False,
    ) -> None:
        self.battle, self.field, self._ignores_types = battle, battle.field, ignores_types
        self.uses = uses or _own_types(battle.battler(attacker).pokemon, self.field)
        self.user, *self.targets = battle.matchup(attacker, self.uses, *defenders)
        if ignores_types:
            self.targets = [_without_types(target, self.field) for target in self.targets]
        self.rows = [
            [self._result(use, each.pokemon) for use in self.uses] for each in self.targets
        ]
        self.results = [result for row in self.rows for result in row]
        self.reasons = {name for result in self.results for name in result.reasons}

    def by_attack(self, target: int = 0) -> Figures:
        pairs = zip(self.uses, self.rows[target], strict=True)
        return {headings.move_name(use): result.multiplier for use, result in pairs}

    def by_defender(self, use: int = 0) -> Figures:
        pairs = zip(self.defender_names(), self.rows, strict=True)
        return {name: row[use].multiplier for name, row in pairs}

    def defender_names(self) -> list[str]:
        """Two of one species are told apart by their traits."""
        names = [headings.name_of(target.pokemon) for target in self.targets]
        return [
            without_bold(
                headings.headed(name, headings.traits(t.pokemon, self.field, self.reasons))
            )
            if names.count(name) > 1
            else name
            for name, t in zip(names, self.targets, strict=True)
        ]

    def changes_from(self, other: "Grid") -> str:
        before = other.by_attack()
        changed = (pair for pair in self.by_attack().items() if pair not in before.items())
        return ", ".join(f"{name} {number(multiplier)}x" for name, multiplier in changed)

    def attacks_heading(self) -> str:
        return headings.attacks(self.user.pokemon, self.uses, self.field, self.reasons)

    def defenders_heading(self) -> str:
        return ", ".join(
            headings.heading(t.pokemon, self.field, self.reasons) for t in self.targets
        )

    def other_abilities(self, summary: Callable[["Grid"], Summary]) -> OtherAbilities:
        """For a grid with one defender."""

        def summary_for(attacker: Side, defender: Side) -> Summary:
            ignores = self._ignores_types
            return summary(Grid(self.battle, attacker, self.uses, defender, ignores_types=ignores))

        battlers = self.user, self.targets[0]
        return OtherAbilities(self.battle, battlers, summary(self), summary_for, could_matter)

    def notes(self) -> list[str]:
        """The reasons, what was assumed, and what was typed but does not count."""
        remarks = [remark for each in self.results for remark in (*each.remarks, *each.caveats)]
        notes = sentences(remarks)
        notes += assumed.on_a_matchup(self.battle, [self.user, *self.targets], self.reasons)
        if any(result.multiplier for result in self.results):
            note = _("{name} does not enter this multiplier.")
            if len(self.results) > 1:
                note = _("{name} does not enter these multipliers.")
            typed = list(self._typed_traits())
            if not any(remark.kind is Reason.CHANGES_TYPING for remark in remarks):
                typed += headings.ongoing(self.field)
            idle = [name for name in typed if name not in self.reasons and name != NO_ABILITY]
            notes += [note.format(name=label(name)) for name in dict.fromkeys(idle)]
        return notes

    def _typed_traits(self) -> Iterator[str]:
        """The abilities and items, but for an item that gives its holder a form."""
        for side, pokemon, _ability, _evs in (self.user, *self.targets):
            if side.ability:
                yield side.ability
            if side.item and not (pokemon.species and pokemon.species.item == side.item):
                yield side.item

    def _result(self, use: MoveUse, defender: Pokemon) -> matchups.Matchup:
        def is_neutral(bare: Pokemon, field: Field) -> bool:
            return matchups.multiplier(self.user.pokemon, use, bare, field).multiplier == 1

        if self._ignores_types:
            defender = matchups.with_a_neutral_type(defender, self.field, is_neutral)
        return matchups.multiplier(self.user.pokemon, use, defender, self.field)


def every_type(field: Field) -> list[MoveUse]:
    return [matchups.BARE_ATTACKS[kind] for kind in types_in(field.gen)]


def could_matter(_place: int, ability: str) -> bool:
    return matchups.bears_on_a_matchup(ability)


def listed(figures: Figures, field: Field) -> list[str]:
    """A line for each name."""
    return [f"{number(each, field.rules) + 'x':<7}{name}" for name, each in figures.items()]


def table(figures: Figures, field: Field) -> str:
    """A line for each multiplier but 1x."""
    rows: dict[str, list[str]] = {}
    for name, multiplier in sorted(figures.items(), key=lambda item: -item[1]):
        if (shown := f"{number(multiplier, field.rules)}x") != "1x":
            rows.setdefault(shown, []).append(name)
    margin = max(map(len, ["0.25x", *rows])) + 1
    lines = [
        textwrap.fill(
            ", ".join(sorted(names, key=key_of)),
            PHONE_COLUMNS,
            initial_indent=shown.ljust(margin),
            subsequent_indent=" " * margin,
        )
        for shown, names in rows.items()
    ]
    return "\n".join(lines) or "1x"


def _own_types(pokemon: Pokemon, field: Field) -> list[MoveUse]:
    kinds = dict.fromkeys([*pokemon.typing(field.gen), pokemon.tera])
    return [MoveUse(kind) for kind in kinds if kind]


def _without_types(target: Battler, field: Field) -> Battler:
    ability = target.pokemon.known_ability(field) or target.pokemon.ability
    pokemon = replace(target.pokemon, species=None, types=(), tera=None, ability=ability)
    return target._replace(pokemon=pokemon)
