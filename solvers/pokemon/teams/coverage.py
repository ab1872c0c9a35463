"""How well a set of attacks covers the Pokémon of one era's games."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from solvers.pokemon.calculator.matchups import BARE_ATTACKS, BY_TYPE, product_of
from solvers.pokemon.chart import Type, types_in
from solvers.pokemon.core.forms import entered
from solvers.pokemon.core.legality import check_attack, check_field, check_pokemon
from solvers.pokemon.core.model import (
    NO_ABILITY,
    NOBODY,
    PLAIN_FIELD,
    AnyMove,
    Field,
    MoveUse,
    Pokemon,
    as_use,
)
from solvers.pokemon.effects.abilities import AURAS, SETS_WEATHER
from solvers.pokemon.effects.blocks import BLOCKS
from solvers.pokemon.pokedex import Species, Standing, dex
from solvers.pokemon.terms import PRIMAL

_MOST_MET = (Standing.TOP, Standing.STRONG, Standing.BANNED, Standing.ORDINARY)


@dataclass(frozen=True)
class Addition:
    """What one more attacking type would bring."""

    type: Type
    newly_super_effective: int
    walls_broken: int

    @property
    def gain(self) -> int:
        """A wall counts three times as much as one more Pokémon that is hit hard."""
        return self.newly_super_effective + 3 * self.walls_broken


@dataclass(frozen=True)
class Coverage:
    counts: Mapping[float, int]  # Pokémon by the best attack's multiplier, highest first
    walls: tuple[Species, ...]  # those that resist every attack
    additions: tuple[Addition, ...]  # best first

    def notable_walls(self, field: Field) -> list[Species]:
        """One form of each species, with those that are most often met first."""

        def rank(wall: Species) -> tuple[int, int]:
            standing = _MOST_MET.index(wall.standing(field.era))
            return standing, -sum(wall.facts(field.gen).base_stats)

        best: dict[str, Species] = {}
        for wall in sorted(self.walls, key=rank):
            best.setdefault(wall.base, wall)
        return list(best.values())


@dataclass(frozen=True)
class Opponents:
    """Pokémon that take every attack alike."""

    stand_in: Pokemon
    members: tuple[Species, ...]
    takes: Mapping[Type, float]


@lru_cache(maxsize=12)
def opponents(field: Field) -> tuple[Opponents, ...]:
    """The fully evolved Pokémon of those games, each with its ability if it has only one.

    A form is left out where an earlier form of its species has the same matchups. Tera Shell lasts
    for one hit, so it makes no wall and does not count. Nor does an aura.
    """
    shaping = {name for rule in (*BLOCKS.rules, *BY_TYPE.rules) for name in rule.names}
    shaping -= AURAS.keys()
    shaping |= {ability for ability, weather in SETS_WEATHER.items() if weather in PRIMAL}
    groups: dict[Pokemon, dict[str, Species]] = {}
    for species in dex().species.values():
        if species.is_final_and_usable(field.era) and not species.tera:
            ability = Pokemon(species).known_ability(field)
            types = tuple(sorted(species.types(field.gen)))
            stand_in = Pokemon(types=types, ability=ability if ability in shaping else NO_ABILITY)
            groups.setdefault(stand_in, {}).setdefault(species.base, species)
    return tuple(_group(stand_in, members, field) for stand_in, members in groups.items())


def _group(stand_in: Pokemon, members: Mapping[str, Species], field: Field) -> Opponents:
    takes = {t: product_of(NOBODY, BARE_ATTACKS[t], stand_in, field) for t in types_in(field.gen)}
    return Opponents(stand_in, tuple(members.values()), takes)


def move_coverage(
    moves: Sequence[AnyMove], field: Field = PLAIN_FIELD, attacker: Pokemon = NOBODY
) -> Coverage:
    """Raises `Impossible` for a move that does no damage."""
    check_field(field)
    uses = [as_use(move) for move in moves]
    for use in uses:
        check_attack(use, field)
    check_pokemon(attacker, field)
    user = entered(attacker, field)
    best = [
        (group, max(product_of(user, use, group.stand_in, field) for use in uses))
        for group in opponents(field)
    ]
    counts = Counter(multiplier for group, multiplier in best for _ in group.members)
    walls = [species for group, multiplier in best if multiplier < 1 for species in group.members]
    additions = [_addition(kind, best) for kind in types_in(field.gen)]
    additions.sort(key=lambda a: (a.newly_super_effective, a.walls_broken), reverse=True)
    return Coverage(
        dict(sorted(counts.items(), reverse=True)),
        tuple(sorted(walls, key=lambda species: species.name)),
        tuple(a for a in additions if a.newly_super_effective or a.walls_broken),
    )


def types_hit_hard(uses: Sequence[MoveUse], field: Field, attacker: Pokemon) -> list[Type]:
    user = entered(attacker, field)
    targets = {kind: Pokemon(types=(kind,)) for kind in types_in(field.gen)}
    return [t for t in targets if any(product_of(user, use, targets[t], field) > 1 for use in uses)]


def added_by(
    use: MoveUse, others: Sequence[MoveUse], field: Field, attacker: Pokemon
) -> tuple[int, list[Type]]:
    """How many Pokémon, and which types, it hits hard and the others do not."""
    user = entered(attacker, field)

    def only_it_hits(target: Pokemon) -> bool:
        hard = (product_of(user, each, target, field) > 1 for each in (use, *others))
        return next(hard) and not any(hard)

    count = sum(len(group.members) for group in opponents(field) if only_it_hits(group.stand_in))
    return count, [kind for kind in types_in(field.gen) if only_it_hits(Pokemon(types=(kind,)))]


def _addition(kind: Type, best: Sequence[tuple[Opponents, float]]) -> Addition:
    return Addition(
        kind,
        sum(len(group.members) for group, before in best if before <= 1 < group.takes[kind]),
        sum(len(group.members) for group, before in best if before < 1 <= group.takes[kind]),
    )
