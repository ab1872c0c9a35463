"""A team's shared weaknesses, and what would patch them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from solvers.pokemon.chart import LATEST_GEN, Type, types_in
from solvers.pokemon.coverages import opponents
from solvers.pokemon.legality import Fault, Impossible, check_attack
from solvers.pokemon.matchups import resolve, weaknesses
from solvers.pokemon.sides import Attack, Battle, Defender


@dataclass(frozen=True)
class Member:
    """A Pokémon on a team. It defends with its own types; `tera` is only considered as a patch."""

    defender: Defender
    attacks: tuple[Attack, ...] = ()
    tera: Type | None = None


@dataclass(frozen=True)
class Row:
    """How each member takes one attacking type."""

    multipliers: tuple[float, ...]

    @property
    def weak(self) -> int:
        return sum(multiplier > 1 for multiplier in self.multipliers)

    @property
    def resist(self) -> int:
        return sum(0 < multiplier < 1 for multiplier in self.multipliers)

    @property
    def immune(self) -> int:
        return self.multipliers.count(0)


@dataclass(frozen=True)
class Patch:
    """A typing that resists some of the holes; `member` is who would Terastallize into it."""

    typing: tuple[Type, ...]
    holes: tuple[Type, ...]
    member: Member | None = None


@dataclass(frozen=True)
class TeamReport:
    grid: Mapping[Type, Row]
    holes: tuple[Type, ...]  # more members are weak than resist or are immune; worst first
    patches: tuple[Patch, ...]  # the typings that resist the most holes, fewest weaknesses first
    tera_patches: tuple[Patch, ...]
    not_hit_hard: tuple[Type, ...] | None  # None where no member has a damaging move


def team_report(members: Sequence[Member], gen: int = LATEST_GEN) -> TeamReport:
    """Raises `Impossible` for anything on the team that `gen` lacks."""
    battle = Battle(gen)
    columns = [weaknesses(member.defender, battle) for member in members]
    grid = {kind: Row(tuple(column[kind] for column in columns)) for kind in types_in(gen)}
    margin = {kind: row.resist + row.immune - row.weak for kind, row in grid.items()}
    holes = tuple(sorted((kind for kind in grid if margin[kind] < 0), key=margin.__getitem__))
    return TeamReport(
        grid,
        holes,
        _patches(holes, battle),
        _tera_patches(members, holes, battle),
        _not_hit_hard(members, battle),
    )


def _resisted(defender: Defender, holes: tuple[Type, ...], battle: Battle) -> tuple[Type, ...]:
    return tuple(hole for hole in holes if resolve(Attack(hole), defender, battle).multiplier < 1)


def _patches(holes: tuple[Type, ...], battle: Battle) -> tuple[Patch, ...]:
    typings = sorted({defender.types(battle.gen) for defender in opponents(battle.gen)})
    patches = [Patch(typing, _resisted(Defender(typing), holes, battle)) for typing in typings]
    most = max(len(patch.holes) for patch in patches)

    def weakness_count(patch: Patch) -> int:
        return sum(m > 1 for m in weaknesses(Defender(patch.typing), battle).values())

    return tuple(sorted((p for p in patches if 0 < len(p.holes) == most), key=weakness_count))


def _tera_patches(
    members: Sequence[Member], holes: tuple[Type, ...], battle: Battle
) -> tuple[Patch, ...]:
    patches = []
    for member in members:
        if member.tera and battle.gen >= Type.STELLAR.since:
            before = _resisted(member.defender, holes, battle)
            after = _resisted(replace(member.defender, tera=member.tera), holes, battle)
            if gained := tuple(hole for hole in after if hole not in before):
                patches.append(Patch((member.tera,), gained, member))
    return tuple(sorted(patches, key=lambda patch: -len(patch.holes)))


def _not_hit_hard(members: Sequence[Member], battle: Battle) -> tuple[Type, ...] | None:
    attacks = [
        replace(attack, ability=member.defender.known_ability(battle))
        for member in members
        for attack in dict.fromkeys(member.attacks)
        if _has_known_damage(attack, battle)
    ]
    if not attacks:
        return None
    return tuple(
        kind
        for kind in types_in(battle.gen)
        if all(resolve(attack, Defender((kind,)), battle).multiplier <= 1 for attack in attacks)
    )


def _has_known_damage(attack: Attack, battle: Battle) -> bool:
    try:
        check_attack(attack, battle)
    except Impossible as impossible:
        if impossible.fault in (Fault.STATUS_MOVE, Fault.TYPE_NEEDED):
            return False
        raise
    return True
