"""A team's shared weaknesses, and what would patch them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from solvers.pokemon.calculator.matchups import may_matter, multipliers
from solvers.pokemon.chart import LATEST_GEN, Type, types_in
from solvers.pokemon.core.forms import in_battle
from solvers.pokemon.core.legality import Fault, Impossible, check_attack
from solvers.pokemon.core.model import NO_ABILITY, PLAIN_FIELD, Field, MoveUse, Pokemon
from solvers.pokemon.effects.abilities import AURAS
from solvers.pokemon.pokedex import Species, Standing
from solvers.pokemon.teams.coverage import opponents, types_hit_hard

_RECRUITS = 3
_RANKS = (Standing.TOP, Standing.STRONG, Standing.ORDINARY)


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

    @property
    def margin(self) -> int:
        return self.resist + self.immune - self.weak


@dataclass(frozen=True)
class Recruit:
    """A Pokémon that resists some of the holes, with `ability` if it needs that to."""

    species: Species
    holes: tuple[Type, ...]
    ability: str | None


@dataclass(frozen=True)
class TeraPatch:
    """The holes that a member would come to resist as its Tera type."""

    member: int
    tera: Type
    holes: tuple[Type, ...]


@dataclass(frozen=True)
class TeamReview:
    members: tuple[Pokemon, ...]  # as they are in battle; a member's number is its place here
    grid: Mapping[Type, Row]
    holes: tuple[Type, ...]  # worst first
    fourfold: Mapping[Type, tuple[int, ...]]  # the members that take 4x or more
    recruits: tuple[Recruit, ...]  # best first
    tera_patches: tuple[TeraPatch, ...]
    not_hit_hard: tuple[Type, ...] | None  # None where no member has a damaging move

    @property
    def shared(self) -> list[tuple[Type, list[int]]]:
        """The types to which several are weak, with those members. The worst is first."""
        rows = sorted(self.grid.items(), key=lambda item: (-item[1].weak, item[1].margin))
        return [
            (kind, [number for number, taken in enumerate(row.multipliers) if taken > 1])
            for kind, row in rows
            if row.weak > 1
        ]

    @property
    def exposure(self) -> tuple[int, int]:
        """Of two teams, the one with the lower figures has the better types."""
        return len(self.holes), sum(max(0, -row.margin) for row in self.grid.values())


def team_review(
    team: Sequence[Pokemon], field: Field = PLAIN_FIELD, may_join: Callable[[Species], bool] = bool
) -> TeamReview:
    """A member's `tera` is its Tera type, which counts only as a patch.

    A hole is a type to which more members are weak than resist or are immune, unless that is
    just one member, at less than 4x. `may_join` limits the recruits.
    """
    members = tuple(before_tera(member, field) for member in team)
    columns = [_chart(member, field) for member in members]
    grid = {kind: Row(tuple(column[kind] for column in columns)) for kind in types_in(field.gen)}
    fourfold = {t: tuple(i for i, m in enumerate(r.multipliers) if m >= 4) for t, r in grid.items()}
    holes = tuple(t for t in _outnumbered(grid) if grid[t].weak > 1 or fourfold[t])
    return TeamReview(
        members,
        grid,
        holes,
        {kind: who for kind, who in fourfold.items() if who},
        _recruits(holes, members, field, may_join),
        _tera_patches(members, [member.tera for member in team], holes, field),
        _not_hit_hard(members, field),
    )


def before_tera(member: Pokemon, field: Field) -> Pokemon:
    return in_battle(replace(member, tera=None) if member.tera else member, field)


def for_team_chart(member: Pokemon, field: Field) -> Pokemon:
    """Without Tera Shell, which lasts one hit, or an aura, which is no weakness of its own."""
    ability = member.known_ability(field)
    if ability in AURAS:
        return replace(member, ability=NO_ABILITY)
    return replace(member, hp=99) if ability == "Tera Shell" else member


def _chart(member: Pokemon, field: Field) -> dict[Type, float]:
    return multipliers(for_team_chart(member, field), field)


def abilities_that_change(member: Pokemon, abilities: Iterable[str], field: Field) -> list[str]:
    """Those with which it would take some type otherwise than it does."""
    own, telling = member.known_ability(field), may_matter(of_attacker=False)
    others = [name for name in abilities if name != own and not telling.isdisjoint((name, own))]
    actual = _chart(member, field) if others else None
    return [name for name in others if _chart(replace(member, ability=name), field) != actual]


def types_to_add(review: TeamReview, field: Field) -> list[tuple[Type, tuple[Type, ...]]]:
    """Those that resist a hole or, with none, something that nobody resists. The best is first."""
    grid = review.grid
    unresisted = [kind for kind, row in grid.items() if row.margin == -row.weak]
    open_to = review.holes or [kind for kind in unresisted if grid[kind].weak] or unresisted
    taken = {kind: multipliers(Pokemon(types=(kind,)), field) for kind in grid}
    resisted = {kind: _resisted(open_to, taken[kind]) for kind in grid}

    def exposure(kind: Type) -> int:
        """By how many the weak would outnumber the rest, less its help. Holes count twice."""
        rows = {it: Row((*row.multipliers, taken[kind][it])) for it, row in grid.items()}
        return sum(max(0, -rows[it].margin) for it in (*grid, *review.holes)) - len(resisted[kind])

    return [(kind, resisted[kind]) for kind in sorted(grid, key=exposure) if resisted[kind]]


def _outnumbered(grid: Mapping[Type, Row]) -> tuple[Type, ...]:
    """The types to which more members are weak than resist or are immune, worst first."""
    return tuple(sorted((t for t in grid if grid[t].margin < 0), key=lambda t: grid[t].margin))


def _resisted(holes: Sequence[Type], takes: Mapping[Type, float]) -> tuple[Type, ...]:
    return tuple(hole for hole in holes if takes[hole] < 1)


def _recruits(
    holes: tuple[Type, ...],
    members: Sequence[Pokemon],
    field: Field,
    may_join: Callable[[Species], bool],
) -> tuple[Recruit, ...]:
    """Well-ranked Pokémon that resist the most holes and are weak to the fewest."""
    taken = {member.species.base for member in members if member.species}
    ranked = []
    for group in opponents(field):
        patched = _resisted(holes, group.takes)
        gain = len(patched) - sum(group.takes[hole] > 1 for hole in holes)
        for species in group.members if gain > 0 else ():
            standing = species.standing(field.era)
            if standing in _RANKS and species.form in (None, "other") and species.base not in taken:
                # An ordinary Pokémon must patch two more holes than a known one to pass it.
                merit = gain - 1.5 if standing is Standing.ORDINARY else gain
                strength = sum(species.facts(field.gen).base_stats)
                ranked.append(((-merit, _RANKS.index(standing), -strength), species, patched))
    ranked.sort(key=lambda entry: entry[0])
    best: dict[str, Recruit] = {}
    for _, species, patched in ranked:
        if len(best) < _RECRUITS and species.base not in best and may_join(species):
            best[species.base] = _recruit(species, patched, field)
    return tuple(best.values())


def _recruit(species: Species, holes: tuple[Type, ...], field: Field) -> Recruit:
    by_type = _resisted(holes, multipliers(Pokemon(types=species.types(field.gen)), field))
    return Recruit(species, holes, None if by_type == holes else species.abilities(field.gen)[0])


def _tera_patches(
    members: Sequence[Pokemon], teras: Sequence[Type | None], holes: Sequence[Type], field: Field
) -> tuple[TeraPatch, ...]:
    if field.era != LATEST_GEN or field.rules == "go":
        return ()
    patches = []
    for number, (member, tera) in enumerate(zip(members, teras, strict=True)):
        if tera and holes and not (member.species and member.species.form == "mega"):
            before = _resisted(holes, _chart(member, field))
            after = _resisted(holes, _chart(replace(member, tera=tera), field))
            if gained := tuple(hole for hole in after if hole not in before):
                patches.append(TeraPatch(number, tera, gained))
    return tuple(sorted(patches, key=lambda patch: -len(patch.holes)))


def _not_hit_hard(members: Sequence[Pokemon], field: Field) -> tuple[Type, ...] | None:
    """The types on which no member's move is super effective."""
    attacks = [(member, uses) for member in members if (uses := attacks_of(member, field))]
    covered = {kind for member, uses in attacks for kind in types_hit_hard(uses, field, member)}
    return tuple(kind for kind in types_in(field.gen) if kind not in covered) if attacks else None


def attacks_of(member: Pokemon, field: Field) -> list[MoveUse]:
    """Its moves that do damage of a known type."""
    attacks = []
    for use in dict.fromkeys(member.moves):
        try:
            check_attack(use, field)
            attacks.append(use)
        except Impossible as impossible:
            if impossible.fault not in (Fault.STATUS_MOVE, Fault.TYPE_NEEDED):
                raise
    return attacks
