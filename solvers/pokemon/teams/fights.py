"""Team against team: every pair's best hits, and whom to send against each foe.

Each pair fights a *duel*: both use their best hit turn after turn, with middling rolls, in whatever
weather and terrain their abilities set. Whoever needs fewer turns wins, and the first to move wins
a draw. A Pokémon with no attack that can be worked out hits with its own types instead.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil

from solvers.pokemon.calculator.damage.repeated_use import MOST_USES, RepeatedUse
from solvers.pokemon.calculator.damage.result import Damage
from solvers.pokemon.calculator.damage.situation import Situation, situation_of
from solvers.pokemon.calculator.in_force import NO_MOVE, NO_USE, resolve
from solvers.pokemon.calculator.matchups import BARE_ATTACKS, is_shielded, product_of
from solvers.pokemon.calculator.speed import speed_order
from solvers.pokemon.core.forms import entered, in_battle
from solvers.pokemon.core.legality import Fault, Impossible, check_defender
from solvers.pokemon.core.model import PLAIN_FIELD, Field, MoveUse, Pokemon
from solvers.pokemon.teams.review import attacks_of, before_tera, for_team_chart

_NEUTRAL_TURNS = 3  # about what a neutral hit of one's own type needs
_NEVER = MOST_USES + 1

Assume = Callable[[Pokemon, MoveUse | None, Pokemon, Field], tuple[Pokemon, Pokemon, Field]]


@dataclass(frozen=True, slots=True)
class BestHit:
    move: MoveUse  # a bare type where it has no attack
    multiplier: float  # with damage, that of the types alone
    damage: Damage | None
    turns: int  # to a knockout; 10 stands for more than nine. Without damage it is a rough guess
    priority: int
    percent: int = 0  # of full HP, at the lowest roll
    highest_percent: int = 0
    after_shield: bool = False  # Disguise or Ice Face takes one hit, and `percent` is of the next


@dataclass(frozen=True, slots=True)
class Duel:
    ours: BestHit
    theirs: BestHit
    faster: int  # by Speed: 1 if ours moves first, -1 if theirs, 0 for a tie or a bare typing
    field: Field  # in which their Speed was compared

    @property
    def edge(self) -> float:
        """By how many turns ours wins, with half a turn for moving first."""
        if self.ours.turns == self.theirs.turns == _NEVER:
            return 0
        lead = self.ours.priority - self.theirs.priority or self.faster
        return self.theirs.turns - self.ours.turns + max(-0.5, min(0.5, lead))


@dataclass(frozen=True, slots=True)
class Fight:
    ours: tuple[Pokemon, ...]  # as they are in battle
    theirs: tuple[Pokemon, ...]
    duels: tuple[tuple[Duel, ...], ...]  # by our member, then by foe
    send: tuple[int, ...]  # for each foe, the member that does best against it
    unhandled: tuple[int, ...]  # the foes against which no member wins


def team_fight(
    ours: Sequence[Pokemon],
    theirs: Sequence[Pokemon],
    field: Field = PLAIN_FIELD,
    assume: Assume | None = None,
) -> Fight:
    """Without `assume`, a member's `tera` is not used, and entry sets only weather and terrain.

    `assume` gets two members as they were given, once for each move and with no move for their
    Speed, and returns them and the field as they are to fight.
    """
    if not (ours and theirs):
        raise ValueError("each team needs a member")
    ready = in_battle if assume else before_tera
    us, them = (tuple(ready(member, field) for member in team) for team in (ours, theirs))
    for member in us + them:
        check_defender(member, field)
    if assume:
        duels = tuple(tuple(_duel(member, foe, field, assume) for foe in theirs) for member in ours)
    else:
        duels = tuple(tuple(_plain_duel(member, foe, field) for foe in them) for member in us)
    against = list(zip(*duels, strict=True))
    send = tuple(max(range(len(us)), key=lambda i: _merit(column[i])) for column in against)
    unhandled = tuple(foe for foe, member in enumerate(send) if duels[member][foe].edge <= 0)
    return Fight(us, them, duels, send, unhandled)


def _merit(duel: Duel) -> tuple[float, int, float]:
    return duel.edge, -duel.ours.turns, duel.ours.multiplier


def _plain_duel(member: Pokemon, foe: Pokemon, field: Field) -> Duel:
    if field.rules != "go":
        around = resolve(member, NO_USE, foe, field, NO_MOVE)
        if around.set_by:
            field = replace(field, weather=around.weather, terrain=around.terrain)
    return _duel(member, foe, field, lambda user, _, target, field: (user, target, field))


def _duel(member: Pokemon, foe: Pokemon, field: Field, assume: Assume) -> Duel:
    faster = 0
    *racers, around = assume(member, None, foe, field)
    if field.rules != "go" and member.species and foe.species:
        ranks = {speed.number: speed.rank for speed in speed_order(racers, around)}
        faster = ranks[1] - ranks[0]
    ours, theirs = _best_hit(member, foe, field, assume), _best_hit(foe, member, field, assume)
    return Duel(ours, theirs, faster, around)


def _best_hit(user: Pokemon, target: Pokemon, field: Field, assume: Assume) -> BestHit:
    def situation_for(use: MoveUse) -> Situation:
        attacker, defender, around = assume(user, use, target, field)
        return Situation(attacker, use, defender, around)

    situations = [situation_for(use) for use in attacks_of(user, field)]
    if user.species and target.species and field.rules != "go":
        options = [option for each in situations if (option := _worked_out(each))]
        if options:
            return _by_damage(options)
    situations = situations or [situation_for(BARE_ATTACKS[t]) for t in user.typing(field.gen)]
    multiplier, use = max(
        ((_multiplier(*each), each.use) for each in situations), key=lambda p: p[0]
    )
    turns = min(ceil(_NEUTRAL_TURNS / multiplier), _NEVER) if multiplier else _NEVER
    return BestHit(use, multiplier, None, turns, 0)


def _multiplier(user: Pokemon, use: MoveUse, target: Pokemon, field: Field) -> float:
    return product_of(
        entered(user, field), use, for_team_chart(entered(target, field), field), field
    )


def _worked_out(asked: Situation) -> tuple[RepeatedUse, Damage] | None:
    try:
        situation, readings = situation_of(*asked)
    except Impossible as impossible:
        if impossible.fault in (Fault.MOVE_NEEDED, Fault.POWER_NEEDED, Fault.DAMAGE_TAKEN_NEEDED):
            return None
        raise
    repeated = RepeatedUse(situation)
    return repeated, Damage(repeated, readings)


def _by_damage(options: list[tuple[RepeatedUse, Damage]]) -> BestHit:
    def worth(option: tuple[RepeatedUse, Damage]) -> tuple[bool, int, float, int]:
        repeated, damage = option
        hit, amount = repeated.first.hit, float(damage.lowest + damage.highest)
        if is_shielded(hit) and hit.effectiveness:  # judge it by what follows the free hit
            amount = 2 * repeated.second_use().rolls[0] * repeated.hits
        kills = damage.lowest >= damage.hp
        # A move that costs the user, seldom hits or cannot finish the job is a last resort.
        sound = amount > 0 and hit.flags.isdisjoint(("self-ko", "one-hit"))
        sound = sound and (kills or not damage.only_once)
        expected = min(amount, 2 * damage.hp) * damage.accuracy
        chance, priority = (damage.accuracy, hit.priority) if kills else (0, 0)
        return sound, chance, expected, priority

    repeated, damage = max(options, key=worth)
    course = repeated.turns(_middle_roll) if damage.effectiveness else ()
    turns = next((n for n, turn in enumerate(course, start=1) if turn.by_end), _NEVER)
    hit = repeated.first.hit
    shielded = not damage.highest and is_shielded(hit) and hit.effectiveness > 0
    rolls = repeated.second_use().rolls if shielded else (damage.lowest, damage.highest)
    lowest, highest = (100 * roll // damage.max_hp for roll in (rolls[0], rolls[-1]))
    return BestHit(
        damage.move, damage.effectiveness, damage, turns, hit.priority, lowest, highest, shielded
    )


def _middle_roll(rolls: Sequence[int]) -> int:
    return sorted(rolls)[(len(rolls) - 1) // 2]
