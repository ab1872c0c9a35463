"""The longer conditions that more than one table uses."""

from solvers.pokemon.core.hit import Fighter, Hit
from solvers.pokemon.core.model import Pokemon
from solvers.pokemon.core.stat_formulas import best_stat
from solvers.pokemon.effects.items import BERRIES, BOOSTERS, GEMS
from solvers.pokemon.effects.rule import When
from solvers.pokemon.pokedex import dex, item_facts
from solvers.pokemon.terms import Stat, Terrain, Weather

PARADOXES = ("Protosynthesis", "Quark Drive")


def boosts_its_type(hit: Hit) -> bool:
    return BOOSTERS[hit.attacker.item] is hit.type


def spends_its_gem(hit: Hit) -> bool:
    return GEMS[hit.attacker.item] is hit.type and not hit.move.name.endswith("Pledge")


def eats_its_berry(hit: Hit) -> bool:
    ready = hit.effectiveness > 1 or hit.type == "Normal"
    return ready and hit.defender.item in BERRIES and BERRIES[hit.defender.item] is hit.type


def in_a_pinch(hit: Hit) -> bool:
    return hit.attacker.health <= 1 / 3


def meets_screens(hit: Hit) -> bool:
    return not (hit.critical or hit.move.name in ("Brick Break", "Psychic Fangs", "Raging Bull"))


def screened(hit: Hit) -> bool:
    """Whether a screen on the defender's side gets to weaken the hit."""
    return meets_screens(hit) and hit.attacker.ability != "Infiltrator"


def in_doubles(hit: Hit) -> bool:
    return hit.field.doubles


def in_singles(hit: Hit) -> bool:
    return not hit.field.doubles


def can_lose_item(pokemon: Pokemon, gen: int) -> bool:
    """Whether it holds something that is not part of what it is."""
    item, species = pokemon.item, pokemon.species
    if not item or item.endswith("ium Z") or (gen, item) == (4, "Griseous Orb"):
        return False
    if not species:
        return True
    if item == "Booster Energy":
        return species.abilities(gen)[0] not in PARADOXES
    return all(dex().species[form].base != species.base for form in item_facts(item, gen).forms)


def weight_of(fighter: Fighter) -> int:
    """In hectograms."""
    if not fighter.pokemon.species:
        return 1
    weight = fighter.pokemon.species.facts().hectograms * (
        2 if fighter.ability == "Heavy Metal" else 1
    )
    for lightener in ("Light Metal", "Float Stone"):
        weight //= 2 if lightener in fighter.names else 1
    return max(1, weight)


def power_says_so(condition: When) -> When:
    """A pasted line shows only the raised power, as in `Facade (140 BP)`, and not its cause."""
    return lambda hit: (hit.use.power or 0) > hit.move.power or condition(hit)


def field_powers_paradox(ability: str, weather: Weather | None, terrain: Terrain | None) -> bool:
    return weather == "Sun" if ability == "Protosynthesis" else terrain == "Electric Terrain"


def paradox_is_powered(fighter: Fighter) -> bool:
    by_field = field_powers_paradox(fighter.ability, fighter.weather, fighter.terrain)
    return by_field or fighter.item == "Booster Energy"


def paradox_boosts(fighter: Fighter, stat: Stat) -> bool:
    """Activated, it boosts whichever stat is asked about. Otherwise it must have been named."""
    if fighter.pokemon.boosted_stat:
        return stat == fighter.pokemon.boosted_stat
    if "activated" in fighter.names:
        return True
    if not (fighter.pokemon.ability and paradox_is_powered(fighter)):
        return False
    return stat == best_stat(fighter.stats, fighter.pokemon.stages)
