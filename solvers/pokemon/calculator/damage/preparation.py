"""Readies a hit: both sides' numbers, the stats that it uses, and how many times it lands."""

from solvers.pokemon.calculator.damage.powered_up import takes_any_power
from solvers.pokemon.calculator.damage.situation import Situation
from solvers.pokemon.calculator.in_force import resolve
from solvers.pokemon.calculator.speed import speed_of
from solvers.pokemon.core.hit import Fighter, Hit
from solvers.pokemon.core.model import Field, MoveUse, Pokemon
from solvers.pokemon.core.stat_formulas import level_of, staged
from solvers.pokemon.effects.blocks import aims_at_several
from solvers.pokemon.effects.conditions import PARADOXES
from solvers.pokemon.effects.power import BY_SPEED
from solvers.pokemon.effects.rule import names
from solvers.pokemon.pokedex import Flag, Move
from solvers.pokemon.terms import ATK, DEF, SPA, SPD, Category, Stat, Stats

SPECIAL_TYPES = names("Dark, Dragon, Electric, Fire, Grass, Ice, Psychic, Water")
HITS_DEFENSE = names("Psyshock, Psystrike, Secret Sword")
USES_THE_HIGHER_STAT = names("Light That Burns the Sky, Photon Geyser")
_CHOOSE_THEIR_STATS = names(
    "Body Press, Foul Play, Nature Power, Shell Side Arm, Tera Blast, Tera Starstorm"
).union(HITS_DEFENSE, USES_THE_HIGHER_STAT)


def goes_by_category(attacker: Pokemon, use: MoveUse, field: Field) -> bool:
    """Whether the move's category alone says which stats it uses. If not, ask `stats_used`."""
    flags = use.facts(max(field.era, use.source.since)).flags
    is_powered_up = (
        use.z or "Dynamax" in attacker.states or "z-move" in flags or "max-move" in flags
    )
    return field.gen > 3 and not (is_powered_up or use.category or use.name in _CHOOSE_THEIR_STATS)


def full_hp(stats: Stats, dynamaxed: bool) -> int:
    return stats.hp * 2 if dynamaxed and stats.hp > 1 else stats.hp


def hp_at(percent: float | None, full: int) -> int:
    return full if percent is None else max(1, int(full * percent / 100 + 1e-9))


def prepare_hit(
    situation: Situation,
    stats: tuple[Stats, Stats],
    hp: int,
    on_entry: bool = False,
    left_on: str = "",
) -> Hit:
    """The early stages, then both sides' numbers and the stats that the move uses."""
    attacker, use, defender, field = situation
    move = use.facts(field.era)
    if use.power and isinstance(use.source, Move) and takes_any_power(use.source):
        move = move._replace(power=int(use.power))
    hit = resolve(attacker, use, defender, field, move, on_entry, left_on)
    _set_stats(hit.attacker, stats[0], hit, None)
    _set_stats(hit.defender, stats[1], hit, hp)
    if not BY_SPEED.isdisjoint((move.name, hit.attacker.ability, hit.attacker.item)):
        _set_turn_order(hit)
    if use.goes_first is not None:
        hit.moves_first = use.goes_first
    hit.physical = _category(hit) == "Physical"
    hit.attack_stat = ATK if hit.physical else SPA
    hit.defense_stat = DEF if hit.physical or move.name in HITS_DEFENSE else SPD
    if move.name == "Body Press":
        hit.attack_stat = SPD if "Wonder Room" in field.effects else DEF
    return hit


def _set_stats(fighter: Fighter, stats: Stats, hit: Hit, hp: int | None) -> None:
    pokemon, full = fighter.pokemon, stats.hp
    if pokemon.states:
        full = full_hp(stats, "Dynamax" in pokemon.states)
        if "Power Trick" in pokemon.states:
            stats = stats._replace(atk=stats.defense, defense=stats.atk)
    fighter.stats, fighter.level = stats, level_of(pokemon, hit.field)
    fighter.hp = hp or hp_at(pokemon.hp, full)
    fighter.health = fighter.hp / full


def _set_turn_order(hit: Hit) -> None:
    for side in (hit.attacker, hit.defender):
        # In a question about damage, naming one of these says nothing about Speed.
        dormant = (*PARADOXES, "Unburden") if "activated" in side.names else ()
        side.speed = speed_of(side, hit.field, dormant)[0]
    mine, theirs = hit.attacker.speed, hit.defender.speed
    faster = mine < theirs if "Trick Room" in hit.field.effects else mine > theirs
    hit.moves_first = hit.priority > 0 if hit.priority else faster


def _boosted(fighter: Fighter, stat: Stat) -> int:
    return staged(fighter.stats[stat], fighter.pokemon.stages[stat], 9)


def _category(hit: Hit) -> Category | None:
    name, user = hit.move.name, hit.attacker
    if hit.gen < 4:
        return (
            Category.SPECIAL if (hit.type or hit.move.type) in SPECIAL_TYPES else Category.PHYSICAL
        )
    if name == "Shell Side Arm":
        return _more_harmful(hit)
    adapts = name in USES_THE_HIGHER_STAT or (name == "Tera Blast" and user.tera)
    if "z-move" in hit.flags or "max-move" in hit.flags:
        if hit.use.category:
            return hit.use.category
        adapts = adapts or (isinstance(hit.use.source, Move) and takes_any_power(hit.use.source))
    if adapts or (name == "Tera Starstorm" and hit.type == "Stellar"):
        return Category.PHYSICAL if _boosted(user, ATK) > _boosted(user, SPA) else Category.SPECIAL
    return hit.move.category


def _more_harmful(hit: Hit) -> Category:
    user, target = hit.attacker, hit.defender
    strength = (2 * user.level // 5 + 2) * hit.move.power
    physical = strength * _boosted(user, ATK) // _boosted(target, DEF) // 50
    if physical > strength * _boosted(user, SPA) // _boosted(target, SPD) // 50:
        hit.flags = hit.flags if user.ability == "Long Reach" else hit.flags | {Flag.CONTACT}
        return Category.PHYSICAL
    return Category.SPECIAL


def is_spread(hit: Hit) -> bool:
    return hit.field.doubles and aims_at_several(hit)


def hit_count(hit: Hit) -> int:
    """How many times one use hits."""
    user, possible = hit.attacker, hit.move.hits
    if hit.use.hits and (possible[-1] > 1 or hit.move.name == "Beat Up"):
        return hit.use.hits
    if len(possible) > 1:
        ash = hit.move.name == "Water Shuriken" and user.name == "Greninja-Ash"
        if ash or not (user.ability == "Skill Link" or user.item == "Loaded Dice"):
            return 3
        return possible[-1] if user.ability == "Skill Link" else 4
    if possible[0] == 1 and user.ability == "Parental Bond":
        alone = ("single-strike", "z-move", "max-move", "one-hit")
        return 1 if is_spread(hit) or not hit.flags.isdisjoint(alone) else 2
    return possible[0]
