"""How well a set of attacks covers a generation's Pokémon."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from solvers.pokemon.chart import LATEST_GEN, Type, types_in
from solvers.pokemon.legality import check_attack
from solvers.pokemon.matchups import resolve
from solvers.pokemon.pokedex import Species, dex
from solvers.pokemon.rules import SHAPES_A_DEFENDER
from solvers.pokemon.sides import NO_ABILITY, Attack, Battle, Defender


@dataclass(frozen=True)
class Addition:
    """What one more attacking type would bring."""

    type: Type
    newly_super_effective: int
    walls_broken: int


@dataclass(frozen=True)
class Coverage:
    counts: Mapping[float, int]  # Pokémon by the best attack's multiplier, highest first
    walls: tuple[Species, ...]  # those that resist every attack
    additions: tuple[Addition, ...]  # best first


@cache
def opponents(gen: int) -> Mapping[Defender, tuple[Species, ...]]:
    """The fully evolved, usable Pokémon, grouped under a defender that stands for each group.

    A form is left out where an earlier form of its species has the same matchups.
    """
    groups: dict[Defender, dict[str, Species]] = {}
    for species in dex().species.values():
        if species.is_final_and_usable(gen) and not species.tera:
            ability = Defender(species).known_ability(Battle(gen))
            shaping = ability if ability in SHAPES_A_DEFENDER else NO_ABILITY
            stand_in = Defender(tuple(sorted(species.types(gen))), shaping)
            groups.setdefault(stand_in, {}).setdefault(species.base, species)
    return {stand_in: tuple(group.values()) for stand_in, group in groups.items()}


def coverage(attacks: Sequence[Attack], gen: int = LATEST_GEN) -> Coverage:
    """Raises `Impossible` for an attack that `gen` lacks or that does no damage."""
    battle = Battle(gen)
    for attack in attacks:
        check_attack(attack, battle)
    groups = opponents(gen)
    best = {
        defender: max(resolve(attack, defender, battle).multiplier for attack in attacks)
        for defender in groups
    }
    counts = Counter(best[defender] for defender, group in groups.items() for _ in group)
    walls = [species for defender in groups if best[defender] < 1 for species in groups[defender]]
    additions = [_addition(kind, best, battle) for kind in types_in(gen)]
    additions.sort(key=lambda a: (a.newly_super_effective, a.walls_broken), reverse=True)
    return Coverage(
        dict(sorted(counts.items(), reverse=True)),
        tuple(sorted(walls, key=lambda species: species.name)),
        tuple(a for a in additions if a.newly_super_effective or a.walls_broken),
    )


def _addition(kind: Type, best: Mapping[Defender, float], battle: Battle) -> Addition:
    attack = Attack(kind)
    newly_super_effective = walls_broken = 0
    for defender, group in opponents(battle.gen).items():
        if best[defender] <= 1:
            multiplier = resolve(attack, defender, battle).multiplier
            newly_super_effective += len(group) * (multiplier > 1)
            walls_broken += len(group) * (best[defender] < 1 <= multiplier)
    return Addition(kind, newly_super_effective, walls_broken)
