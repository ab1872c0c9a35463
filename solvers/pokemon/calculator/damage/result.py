"""The damage of one use of a move, with its reasons."""

from functools import cached_property
from typing import NamedTuple

from solvers.pokemon.calculator.damage.knockout import Knockout, chance_in, knockout
from solvers.pokemon.calculator.damage.preparation import prepare_hit
from solvers.pokemon.calculator.damage.remarks import remarks_on
from solvers.pokemon.calculator.damage.repeated_use import RepeatedUse, hangs_on_with
from solvers.pokemon.calculator.damage.single_hit import Modifier, StatUsed
from solvers.pokemon.calculator.damage.situation import situation_of
from solvers.pokemon.calculator.matchups import is_shielded
from solvers.pokemon.core.hit import Hit
from solvers.pokemon.core.model import PLAIN_FIELD, AnyMove, Field, Pokemon
from solvers.pokemon.core.reasons import Remark
from solvers.pokemon.core.stat_formulas import summary_stats
from solvers.pokemon.effects.accuracy import accuracy_of
from solvers.pokemon.effects.moves import USES_TARGETS_ATTACK, RepeatLimit, repeat_limit
from solvers.pokemon.terms import Category, Stat, Step


class Damage:
    """Amounts are not capped at the defender's HP. The reasons are those of the first hit.

    The sides, the move and the field are as they were used, with whatever was read into them.
    """

    def __init__(self, repeated: RepeatedUse, readings: list[Remark]) -> None:
        self._repeated, self._readings = repeated, readings
        first = repeated.first
        self.attacker, self.move, self.defender, self.field = repeated.situation
        self.rolls = tuple(first.rolls)  # equally likely, from the lowest roll
        self.hits: tuple[tuple[int, ...], ...] = (self.rolls,)
        self.lowest, self.highest = self.rolls[0], self.rolls[-1]
        for later in repeated.later_hits():
            self.hits += (tuple(later.rolls),)
            self.lowest += later.rolls[0]
            self.highest += later.rolls[-1]
        self.max_hp, self.hp = repeated.max_hp, repeated.hp  # before any hazards
        self.type, self.critical = first.hit.type, first.hit.critical
        self.base_power, self.power = first.base_power, first.power  # 0 where there is none
        self.effectiveness = first.hit.effectiveness  # of the types alone; 0 if anything stops it
        self.factors = tuple(first.factors)  # each defending type, then any block

    def __repr__(self) -> str:
        return f"<Damage {self.lowest}-{self.highest} of {self.max_hp}>"

    @property
    def percents(self) -> tuple[float, float]:
        """Of full HP, cut to one decimal as calculators do."""
        return 1000 * self.lowest // self.max_hp / 10, 1000 * self.highest // self.max_hp / 10

    @property
    def category(self) -> Category:
        return Category.PHYSICAL if self._repeated.first.hit.physical else Category.SPECIAL

    @property
    def attack(self) -> StatUsed | None:
        """None where no stat was used."""
        used = self._repeated.first.attack
        return used and StatUsed(*used)

    @property
    def defense(self) -> StatUsed | None:
        used = self._repeated.first.defense
        return used and StatUsed(*used)

    @cached_property
    def modifiers(self) -> tuple[Modifier, ...]:
        """In the order in which they applied."""
        steps = list(Step)
        found = sorted(
            self._repeated.first.modifiers, key=lambda modifier: steps.index(Step(modifier[1]))
        )
        return tuple(Modifier(source, Step(step), value) for source, step, value in found)

    @property
    def accuracy(self) -> int:
        """In percent."""
        return accuracy_of(self._repeated.first.hit)

    @property
    def defenders_attack(self) -> bool:
        """Whether `attack` is the defender's stat, as for Foul Play."""
        return self.move.name in USES_TARGETS_ATTACK

    @property
    def repeat_limit(self) -> RepeatLimit | None:
        return repeat_limit(self._repeated.first.hit)

    @property
    def only_once(self) -> bool:
        """Then `ko` and `chance_in` count one use."""
        return self._repeated.only_once

    @property
    def saved_by(self) -> str | None:
        """What keeps the defender in through a hit that could have knocked it out."""
        hit = self._repeated.first.hit
        if hit.effectiveness and is_shielded(hit):
            return hit.defender.ability
        could = len(self.hits) == 1 and self.highest >= self._repeated.hp_when_hit == self.max_hp
        return hangs_on_with(hit) if could else None

    @property
    def first_hit(self) -> Hit:
        return self._repeated.first.hit

    @property
    def repeats_alike(self) -> bool:
        """Whether it hits once, and nothing changes on the way to a knockout."""
        return self.ko is not None and len(self.hits) == 1 and not self._repeated.changers

    @cached_property
    def stats_in_use(self) -> tuple[list[Stat], list[Stat]]:
        """The attacker's, and the defender's."""
        first = self._repeated.first
        attack = [first.attack[0]] if first.attack else []
        defense = [first.defense[0]] if first.defense else []
        if self.defenders_attack:
            return [], [Stat.HP, *attack, *defense]
        return attack, [Stat.HP, *defense]

    @property
    def counted(self) -> set[str | None]:
        """The names of its modifiers and factors, and of what its chance of a knockout counts."""
        names = {self.saved_by, *(each.source for each in self.modifiers)}
        names |= {name for each in self.factors for name in (each.source, each.changed_by)}
        return names.union(self.ko.counted if self.ko else ())

    @property
    def summary(self) -> tuple[int, int, int, float]:
        """The range, then the uses to a knockout and its chance."""
        uses, chance = (self.ko.uses, self.ko.chance) if self.ko else (0, 0.0)
        return self.lowest, self.highest, uses, round(chance, 6)

    @cached_property
    def remarks(self) -> tuple[Remark, ...]:
        return tuple(dict.fromkeys((*self._readings, *remarks_on(self._repeated))))

    @cached_property
    def ko(self) -> Knockout | None:
        """None if nine uses cannot do it, or the only use of a move that works once."""
        return knockout(self._repeated)

    def chance_in(self, uses: int) -> float:
        """Of a knockout by the end of that many turns, on the terms that `Knockout` states."""
        return chance_in(self._repeated, uses)


class StatsUsed(NamedTuple):
    attack: Stat
    defense: Stat
    defenders_attack: bool  # Foul Play takes its attack stat and stage from the defender


def damage(
    attacker: Pokemon, move: AnyMove, defender: Pokemon, field: Field = PLAIN_FIELD
) -> Damage:
    """The stages, forms and field are those that are given. `on_entry` adds what entry does."""
    situation, readings = situation_of(attacker, move, defender, field)
    return Damage(RepeatedUse(situation), readings)


def stats_used(
    attacker: Pokemon, move: AnyMove, defender: Pokemon, field: Field = PLAIN_FIELD
) -> StatsUsed:
    """The stats whose stages count. In Wonder Room, Def and SpD read each other's EVs."""
    situation, _ = situation_of(attacker, move, defender, field)
    stats = summary_stats(situation.attacker, field), summary_stats(situation.defender, field)
    hit = prepare_hit(situation, stats, stats[1].hp)
    return StatsUsed(hit.attack_stat, hit.defense_stat, hit.move.name in USES_TARGETS_ATTACK)
