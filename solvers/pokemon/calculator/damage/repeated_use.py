"""Follows one move, used turn after turn, through all that its rolls can lead to.

What is still possible is kept as *branches*: for each situation, the distribution of the HP that is
left. Situations are few, since only a berry or a Focus Sash splits one, and there are never more
amounts than the defender has HP. So the work is small, and the chances are exact.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from solvers.pokemon.calculator.damage.after_effects import after_hit, after_use
from solvers.pokemon.calculator.damage.between_hits import BattleState, HitKind, Residual
from solvers.pokemon.calculator.damage.distribution import Distribution
from solvers.pokemon.calculator.damage.preparation import full_hp, hit_count, hp_at, prepare_hit
from solvers.pokemon.calculator.damage.single_hit import HitDamage, hit_damage
from solvers.pokemon.calculator.damage.situation import Situation
from solvers.pokemon.calculator.matchups import is_shielded
from solvers.pokemon.core.hit import Hit
from solvers.pokemon.core.legality import check_range
from solvers.pokemon.core.stat_formulas import summary_stats
from solvers.pokemon.effects.moves import RepeatLimit, repeat_limit
from solvers.pokemon.effects.power import BY_TARGETS_HEALTH, power_at_health
from solvers.pokemon.effects.residuals import BEFORE_BERRIES
from solvers.pokemon.effects.rule import names

MOST_USES = 9
_MOST_HP_FOR_SLOW_MOVES = 9_999  # against a raid boss with more, exact chances can take seconds
_NEARLY_SURE = 1 - 1e-12  # a float would round the slimmest chance of living away
BY_HP_LEFT = names("Endeavor, Guardian of Alola, Nature's Madness, Ruination, Super Fang")
AT_FULL_HP = names("Multiscale, Shadow Shield, Tera Shell")
SPARING = names("False Swipe, Hold Back")

Pick = Callable[[list[int]], int]
Branches = dict[BattleState, Distribution]


class TurnResult(NamedTuple):
    by_hits: float  # the chance of a knockout by its last hit
    by_end: float
    alive: Branches


class RepeatedUse:
    def __init__(self, situation: Situation) -> None:
        attacker, _, defender, field = situation
        self.stats = summary_stats(attacker, field), summary_stats(defender, field)
        self.situation = situation
        self.max_hp = full_hp(self.stats[1], "Dynamax" in defender.states)
        self.hp = self.hp_when_hit = hp_at(defender.hp, self.max_hp)
        self.hazards: tuple[Residual, ...] = ()
        if field.spikes or field.effects:
            self.hazards = tuple(self.start.hazards())
            self.hp_when_hit = max(1, self.hp + sum(hazard.hp for hazard in self.hazards))
        self.first = hit_damage(prepare_hit(situation, self.stats, self.hp_when_hit))
        self.hits = hit_count(self.first.hit)
        if self.hits > 1 or self.first.hit.move.name in BY_TARGETS_HEALTH:
            check_range("HP", 1, _MOST_HP_FOR_SLOW_MOVES, self.max_hp)
        self._has_a_berry = self.first.hit.defender.item.endswith(("Berry", "Juice"))
        self.states: dict[Situation, BattleState] = {}
        self.savers: dict[str, None] = {}  # what has kept the defender in, in order
        self.changers: dict[str, None] = {}  # what has changed the situation
        self.residuals: dict[Residual, None] = {}  # those of the turns so far
        self.varied = False  # whether a later hit's rolls differ from the first's

    @cached_property
    def start(self) -> BattleState:
        return BattleState(self.situation, self.stats[1])

    def later_hits(self) -> list[HitDamage]:
        """The rest of the first use, as if no knockout cut it short."""
        if self.hits == 1 or self.first.hit.gen == 1:  # there, every hit repeats the first
            return [self.first] * (self.hits - 1)
        damages, state, hp = [self.first], self.start, self.hp_when_hit
        for number in range(2, self.hits + 1):
            state = self._result(state, number - 1, hp)[2]
            hp = max(1, hp - (damages[-1].rolls[0] or 1))
            damages.append(self._hit_damage(state, number, hp))
        return damages[1:]

    def turns(self, pick: Pick | None = None) -> Iterator[TurnResult]:
        """One for each use. `pick` takes the luck out, by choosing the one roll that happens."""
        alive, lost = self._at_first(), 0.0
        for turn in range(1, 2 if self.only_once else MOST_USES + 1):
            alive, by_hits = self._after_use(alive, pick)
            if not alive:
                yield TurnResult(1.0, 1.0, alive)
                return
            by_hits = min(lost + by_hits, _NEARLY_SURE)
            alive, at_rest = self._after_end_of_turn(alive, turn)
            lost = min(by_hits + at_rest, _NEARLY_SURE) if alive else 1.0
            yield TurnResult(by_hits, lost, alive)

    @property
    def only_once(self) -> bool:
        return repeat_limit(self.first.hit) not in (None, RepeatLimit.EVERY_OTHER_TURN)

    def chance_in_one_use(self, pick: Pick | None) -> float:
        alive, lost = self._after_use(self._at_first(), pick)
        return min(lost, _NEARLY_SURE) if alive else 1.0

    def second_use(self) -> HitDamage:
        """The hit that follows the first, if that took no HP."""
        return self._hit_damage(
            self._result(self.start, 1, self.hp_when_hit)[2], 1, self.hp_when_hit
        )

    @property
    def _width(self) -> int:
        """Bits enough to count every run of rolls: 16 a hit, 39 at first, and 149 for Psywave."""
        hit = self.first.hit
        bits = 8 if hit.move.name == "Psywave" else 6 if hit.gen < 3 else 4
        return bits * self.hits * MOST_USES + 1

    def _at_first(self) -> Branches:
        return {self.start: Distribution(self.hp_when_hit, 1, 1, self._width)}

    def _after_use(self, alive: Branches, pick: Pick | None) -> tuple[Branches, float]:
        gen, lost = self.first.hit.gen, 0.0
        for number in range(1, 2 if gen == 1 else self.hits + 1):
            # Before generation 4 a berry waits for the end of the turn.
            alive = self._after_berries(alive) if gen > 3 else alive
            alive, newly = self._after_hit(alive, number, pick)
            lost += newly
        return alive, lost

    def _state(self, situation: Situation, before: BattleState) -> BattleState:
        if situation is before.situation:
            return before
        return self.states.setdefault(situation, BattleState(situation, self.stats[1]))

    def _kind(self, number: int, hp: int) -> HitKind:
        hit = self.first.hit
        name, ability = hit.move.name, hit.defender.ability
        counts = hit.move.hits[-1] == 1 or name in ("Triple Axel", "Triple Kick")
        if name in BY_HP_LEFT or "one-hit" in hit.flags:
            band = hp
        elif hp == self.max_hp:
            band = -1 if ability in AT_FULL_HP or name in BY_TARGETS_HEALTH else 0
        elif name in BY_TARGETS_HEALTH:
            band = power_at_health(name, hp / self.max_hp, hit.gen)
        else:
            band = name == "Brine" and 2 * hp <= self.max_hp
        return number if counts else 1, band

    def _hit_damage(self, state: BattleState, number: int, hp: int) -> HitDamage:
        if state is self.start and (number, hp) == (1, self.hp_when_hit):
            return self.first
        kind = self._kind(number, hp)
        if state is self.start and kind == self._kind(1, self.hp_when_hit):
            return self.first
        if kind not in state.damages:
            situation, stats = state.situation, self.stats
            if situation.defender.species is not self.situation.defender.species:
                stats = stats[0], summary_stats(situation.defender, situation.field)
            state.damages[kind] = dealt = hit_damage(prepare_hit(situation, stats, hp), number)
            self.varied |= dealt.rolls != self.first.rolls
        return state.damages[kind]

    def _result(
        self, state: BattleState, number: int, hp: int
    ) -> tuple[list[int], Distribution, BattleState]:
        """What the hit can take, as rolls and as a distribution, and the state after it."""
        kind = self._kind(number, hp)
        if kind not in state.results:
            dealt = self._hit_damage(state, number, hp)
            hit, rolls = dealt.hit, dealt.rolls
            if hit.gen == 1:
                rolls = [roll * self.hits for roll in rolls]
            elif hit.defender.ability == "Disguise" and hit.gen > 7 and is_shielded(hit):
                rolls = [self.stats[1].hp // 8]
            if max(rolls) > self.max_hp:  # more makes no difference, and would only cost time
                rolls = [min(roll, self.max_hp) for roll in rolls]
            after = self._state(after_hit(state.situation, hit, self.changers), state)
            state.results[kind] = rolls, Distribution.of_losses(rolls, self._width), after
        return state.results[kind]

    def _after_hit(self, alive: Branches, number: int, pick: Pick | None) -> tuple[Branches, float]:
        """The branches that outlast one more hit, and the chance of those that do not."""
        branches: Branches = {}
        lost = 0.0
        for state, hp_left in alive.items():
            for part in self._hit_alike(hp_left):
                hp = part.highest
                rolls, losses, after = self._result(state, number, hp)
                fallen, left = (part.moved(-pick(rolls)) if pick else part.plus(losses)).split(0)
                _add(branches, after, left)
                if fallen and (saved := self._saved(state, after, number, hp)):
                    _add(branches, saved, fallen.gathered_at(1))
                elif fallen:
                    lost += fallen.chance
        return branches, lost

    def _hit_alike(self, hp_left: Distribution) -> Iterable[Distribution]:
        """In parts, throughout each of which a hit does the same. Full HP is always apart."""
        hit = self.first.hit
        name = hit.move.name
        if name in BY_HP_LEFT or name in BY_TARGETS_HEALTH or "one-hit" in hit.flags:
            return hp_left.each()
        hurt, whole = hp_left.split(self.max_hp - 1)
        if hurt and name == "Brine":
            return filter(None, (*hurt.split(self.max_hp // 2), whole))
        return filter(None, (hurt, whole))

    def _saved(
        self, state: BattleState, after: BattleState, number: int, hp: int
    ) -> BattleState | None:
        """Where it hangs on at 1 HP through a lethal hit, the state that follows."""
        if self.first.hit.move.name in SPARING:
            return after
        if hp < self.max_hp:
            return None
        if not (saver := hangs_on_with(self._hit_damage(state, number, hp).hit)):
            return None
        self.savers[saver] = None
        if saver == "Sturdy":
            return after
        defender = replace(after.situation.defender, item=None)
        return self._state(after.situation._replace(defender=defender), after)

    def _after_berries(self, alive: Branches) -> Branches:
        """Those that are low enough eat their berry."""
        if not self._has_a_berry:
            return alive
        branches: Branches = {}
        for state, hp_left in alive.items():
            eaten = state.eaten
            low, others = hp_left.split(eaten.at if eaten else 0)
            _add(branches, state, others)
            if eaten and low:
                self.savers[self.first.hit.defender.item] = None
                state.after_berry = state.after_berry or self._state(eaten.after, state)
                _add(branches, state.after_berry, self._capped(low.moved(eaten.heals)))
        return branches

    def _after_end_of_turn(self, alive: Branches, turn: int) -> tuple[Branches, float]:
        """The branches that outlast the end of the turn, and the chance of those that do not."""
        gen, lost = self.first.hit.gen, 0.0
        branches: Branches = {}
        for state, hp_left in (self._after_berries(alive) if gen > 3 else alive).items():
            following = self._next_turn(state)
            if not (following.residuals or self._has_a_berry):
                _add(branches, following, hp_left)
                continue
            ongoing, residuals = {following: hp_left}, following.residuals
            # From generation 4 a berry is eaten at once. Before, it has its place in the order.
            berry_place = sum(source in BEFORE_BERRIES or gen < 3 for source, _ in residuals)
            for place, (source, hp) in enumerate(residuals):
                if place == berry_place or gen > 3:
                    ongoing = self._after_berries(ongoing)
                ongoing, newly = self._after_change(
                    ongoing, hp * (turn if source == "bad poison" else 1)
                )
                lost += newly
            if berry_place == len(residuals) or gen > 3:
                ongoing = self._after_berries(ongoing)
            for after, left in ongoing.items():
                _add(branches, after, left)
        return branches, lost

    def _next_turn(self, state: BattleState) -> BattleState:
        if not state.next_turn:
            hit = self._hit_damage(state, 1, self.hp_when_hit).hit
            state.next_turn = self._state(after_use(state.situation, hit, self.changers), state)
            self.residuals.update(dict.fromkeys(state.next_turn.residuals))
        return state.next_turn

    def _after_change(self, alive: Branches, hp: int) -> tuple[Branches, float]:
        if hp > 0:
            return {state: self._capped(left.moved(hp)) for state, left in alive.items()}, 0.0
        branches: Branches = {}
        lost = 0.0
        for state, hp_left in alive.items():
            fallen, left = hp_left.moved(hp).split(0)
            lost += fallen.chance if fallen else 0
            _add(branches, state, left)
        return branches, lost

    def _capped(self, hp_left: Distribution) -> Distribution:
        within, beyond = hp_left.split(self.max_hp)
        if not beyond:
            return hp_left
        full = beyond.gathered_at(self.max_hp)
        return within.joined(full) if within else full


def hangs_on_with(hit: Hit) -> str | None:
    """What leaves the defender 1 HP, if it had all of it."""
    if hit.defender.ability == "Sturdy" and hit.gen > 4:
        return "Sturdy"
    return "Focus Sash" if hit.defender.item == "Focus Sash" else None


def _add(branches: Branches, state: BattleState, hp_left: Distribution | None) -> None:
    if hp_left:
        branches[state] = branches[state].joined(hp_left) if state in branches else hp_left
