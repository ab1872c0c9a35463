"""The multiplier of an attack: the types, times whatever reacts to the attack's type or flags.

The same-type bonus, stats, and what depends on the category, HP or weather belong to the damage.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from solvers.pokemon.calculator.effectiveness import effectiveness_factors, product
from solvers.pokemon.calculator.in_force import relevant_remarks, resolve
from solvers.pokemon.chart import Type, chart, types_in
from solvers.pokemon.core.forms import entered
from solvers.pokemon.core.hit import Hit
from solvers.pokemon.core.legality import check_attack, check_defender, check_field, check_pokemon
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
from solvers.pokemon.core.reasons import Factor, Reason, Remark
from solvers.pokemon.core.varying_types import VARYING_TYPES
from solvers.pokemon.effects import abilities, moves
from solvers.pokemon.effects.blocks import BLOCKS
from solvers.pokemon.effects.modifiers import MODIFIERS
from solvers.pokemon.effects.move_type import own_type
from solvers.pokemon.effects.needs import FAILURES
from solvers.pokemon.effects.old_modifiers import GENS_3_AND_4
from solvers.pokemon.effects.rule import EffectTable, names
from solvers.pokemon.pokedex import Flag
from solvers.pokemon.terms import Volatile

BY_TYPE = EffectTable(*(rule for rule in MODIFIERS.rules if rule.by_type))
OLD_BY_TYPE = EffectTable(*(rule for rule in GENS_3_AND_4.rules if rule.by_type))
BARE_ATTACKS = {kind: MoveUse(kind) for kind in Type}
# Pokémon GO's multiplier for each of the chart's.
_GO_SCALE = {2.0: 1.6, 1.0: 1.0, 0.5: 0.625, 0.0: 0.390625}
# As the battle goes on, these give their holder another type or ability.
_SHIFTING = names("Color Change, Imposter, Libero, Protean, Trace, Zen Mode")
_CHANGE_THE_CHART = names(
    """Air Balloon, Foresight, Gravity, Ingrain, Iron Ball, Levitate, Magnet Rise, Miracle Eye,
    Ring Target, Roost, Smack Down, Strong Winds, Substitute, Tar Shot, Telekinesis"""
)


@dataclass(frozen=True, slots=True)
class Matchup:
    multiplier: float  # the product of the factors
    attack_type: Type | None  # None for a typeless move
    factors: tuple[Factor, ...]
    remarks: tuple[Remark, ...]
    caveats: tuple[Remark, ...] = ()  # what the multiplier leaves out
    blocks: tuple[str, ...] = ()  # all that stops it, of which the factors have only the first

    @property
    def by_types(self) -> float:
        """The part of the multiplier that comes from the defender's types."""
        return product([factor for factor in self.factors if isinstance(factor.source, Type)])

    @property
    def is_fixed_damage(self) -> bool:
        return any(remark.kind is Reason.FIXED_DAMAGE for remark in self.remarks)

    @property
    def hits_a_substitute(self) -> bool:
        return Remark(Reason.ABSORBS_HIT, Volatile.SUBSTITUTE) in self.caveats

    @property
    def reasons(self) -> set[str]:
        """Every name that it turns on."""
        found = {name for f in self.factors for name in (f.source, f.changed_by) if name}
        return found.union(
            self.blocks, *((r.cause, r.subject) for r in (*self.remarks, *self.caveats))
        )


def multiplier(
    attacker: Pokemon, move: AnyMove, defender: Pokemon, field: Field = PLAIN_FIELD
) -> Matchup:
    """Type matchup × abilities × item, and why."""
    use = as_use(move)
    check_field(field)
    check_attack(use, field)
    check_pokemon(attacker, field)
    check_defender(defender, field)
    if field.rules == "go":
        kind, factors = _in_go(use, defender)
        return Matchup(product(factors), kind, tuple(factors), ())
    attacker, defender = entered(attacker, field), entered(defender, field)
    hit = resolve(attacker, use, defender, field)
    factors = _factors(hit)
    total = product(factors)
    remarks = hit.remarks and relevant_remarks(
        hit,
        total,
        lambda name: product(_factors(resolve(attacker, use, defender, field, left_on=name))),
    )
    is_blocked = not total and not isinstance(factors[-1].source, Type)
    blocks = tuple(name for name, _ in BLOCKS.on(hit)) if is_blocked else ()
    return Matchup(total, hit.type, tuple(factors), tuple(remarks), _caveats(hit), blocks)


def multipliers(defender: Pokemon, field: Field = PLAIN_FIELD) -> dict[Type, float]:
    """The multiplier of every attacking type."""
    check_field(field)
    check_defender(defender, field)
    defender = entered(defender, field)
    return {t: product_of(NOBODY, BARE_ATTACKS[t], defender, field) for t in types_in(field.gen)}


def ability_decides(
    attacker: Pokemon,
    uses: Sequence[MoveUse],
    defender: Pokemon,
    field: Field,
    *,
    of_attacker: bool,
) -> bool:
    """Whether that side's ability stops, lets through or retypes any of the attacks.

    Scaling one is not enough.
    """
    sides = entered(attacker, field), entered(defender, field)
    holder = sides[0] if of_attacker else sides[1]
    if field.rules == "go" or holder.known_ability(field) not in may_matter(of_attacker):
        return False
    bare = replace(holder, ability=NO_ABILITY)
    without = (bare, sides[1]) if of_attacker else (sides[0], bare)

    def fate(use: MoveUse, user: Pokemon, target: Pokemon) -> tuple[Type | None, float]:
        hit = resolve(user, use, target, field)
        effectiveness_factors(hit)
        return hit.type, hit.effectiveness

    return any(fate(use, *sides) != fate(use, *without) for use in uses)


def changes_by_ability(
    attacker: Pokemon, defender: Pokemon, field: Field
) -> dict[Type, tuple[float, float]]:
    """Each type whose multiplier the attacker's ability changes: without it, and with it."""
    if not defender.typing(field.gen):
        defender = replace(defender, types=(Type.NORMAL,))
    bare, changes = replace(attacker, ability=NO_ABILITY), {}
    for kind in types_in(field.gen):
        without, with_it = (multiplier(each, kind, defender, field) for each in (bare, attacker))
        if without.multiplier != with_it.multiplier:
            changes[kind] = without.multiplier, with_it.multiplier
    return changes


def traits_that_count(defender: Pokemon, field: Field) -> list[str]:
    """Its ability and item, where either changes some type's multiplier by itself."""
    bare = replace(defender, ability=NO_ABILITY, item=None)
    alone = {
        defender.known_ability(field): replace(defender, item=None),
        defender.item: replace(bare, item=defender.item),
    }
    return [
        name
        for name, holder in alone.items()
        if name and multipliers(holder, field) != multipliers(bare, field)
    ]


def with_a_neutral_type(
    defender: Pokemon, field: Field, is_neutral: Callable[[Pokemon, Field], bool]
) -> Pokemon:
    """A Pokémon with no types gets the first one that makes no difference."""
    if defender.typing(field.gen):
        return defender
    kinds = types_in(field.gen)
    empty = Field(field.gen, field.rules)  # or Flying would seem neutral in Psychic Terrain
    kind = next((kind for kind in kinds if is_neutral(Pokemon(types=(kind,)), empty)), kinds[0])
    return replace(defender, types=(kind,))


def product_of(attacker: Pokemon, use: MoveUse, defender: Pokemon, field: Field) -> float:
    """The bare multiplier, for Pokémon that have been checked and are in their battle forms."""
    if field.rules == "go":
        return product(_in_go(use, defender)[1])
    return product(_factors(resolve(attacker, use, defender, field)))


def _factors(hit: Hit) -> list[Factor]:
    factors = effectiveness_factors(hit)
    if hit.effectiveness and hit.move.name not in moves.FIXED_DAMAGE:
        for name, rule in (BY_TYPE if hit.gen > 4 else OLD_BY_TYPE).on(hit):
            factors.append(Factor(name, rule.value, rule.label or None))
    return factors


def _in_go(use: MoveUse, defender: Pokemon) -> tuple[Type, list[Factor]]:
    kind = use.named_type or use.facts(PLAIN_FIELD.gen).type
    row = chart(PLAIN_FIELD.gen)[kind]
    return kind, [Factor(defending, _GO_SCALE[row[defending]]) for defending in defender.typing()]


def _caveats(hit: Hit) -> tuple[Remark, ...]:
    name, target, caveats = hit.move.name, hit.defender, []
    if name in VARYING_TYPES and not hit.use.named_type and not own_type(hit):
        other = min(VARYING_TYPES[name] - {hit.type, Type.NORMAL})
        caveats.append(Remark(Reason.TYPE_VARIES, name, other))
    if name in ("Collision Course", "Electro Drift") and hit.effectiveness > 1:
        caveats.append(Remark(Reason.GAINS_POWER, name))
    if target.ability in abilities.SHIELDS and hit.effectiveness and is_shielded(hit):
        caveats.append(Remark(Reason.ABSORBS_HIT, target.ability))
    if name and hit.effectiveness and Volatile.SUBSTITUTE in target.names:
        infiltrates = hit.gen > 5 and hit.attacker.ability == "Infiltrator"
        if not (infiltrates or Flag.PASSES_SUBSTITUTE in hit.move.flags):
            caveats.append(Remark(Reason.ABSORBS_HIT, Volatile.SUBSTITUTE))
    if name and hit.effectiveness:
        caveats += [Remark(Reason.NEEDS, name, rule.value) for _, rule in FAILURES.on(hit)]
    if not name and target.ability in (*abilities.DEPEND_ON_THE_MOVE, "Sturdy"):
        caveats.append(Remark(Reason.DEPENDS_ON_MOVE, target.ability))
    if target.ability in _SHIFTING:
        caveats.append(Remark(Reason.NOT_MODELLED, target.ability))
    return tuple(caveats)


def is_shielded(hit: Hit) -> bool:
    """Whether Disguise or Ice Face is there to take the hit."""
    target = hit.defender
    if target.ability not in abilities.SHIELDS:
        return False
    whole = target.name.removesuffix("-Totem") == abilities.SHIELDS[target.ability][0]
    return whole and (target.ability == "Disguise" or hit.move.category == "Physical")


def touches_multipliers(*named: str) -> bool:
    """Whether any of these abilities, items and conditions can change a defender's multipliers."""
    known = {name for rule in (*BLOCKS.rules, *BY_TYPE.rules) for name in rule.names}
    known |= may_matter(of_attacker=False) | _CHANGE_THE_CHART
    return not named or not known.isdisjoint(named)


def bears_on_a_matchup(ability: str) -> bool:
    """Whether it can change a multiplier from either side, or take a hit past a Substitute."""
    is_named = ability in may_matter(of_attacker=True) or ability in may_matter(of_attacker=False)
    return is_named or ability == "Infiltrator"


@cache
def may_matter(of_attacker: bool) -> frozenset[str]:
    """The abilities that can change a multiplier from that side, so that no other need be tried."""
    holder = 0 if of_attacker else 1
    rules = (*BLOCKS.rules, *BY_TYPE.rules)
    found = {name for rule in rules if holder in rule.holders for name in rule.names}
    found |= {*abilities.SETS_WEATHER, *abilities.SETS_TERRAIN, *abilities.WEATHER_STOPPERS}
    found |= names("Klutz, Neutralizing Gas, No Guard, Forecast, Mimicry, Tera Shell, Aura Break")
    if of_attacker:
        found |= {*abilities.MOLD_BREAKERS, *abilities.HITS_GHOSTS, *abilities.BERRY_STOPPERS}
        found |= {*abilities.NORMAL_MOVES_BECOME, *abilities.LEVITATING}
        found |= {*abilities.TAKES_ITS_MOVES_TYPE, "Normalize", "Liquid Voice", "Long Reach"}
        found |= names("Gale Wings, Triage, Mega Sol, Piercing Drill, Unseen Fist")
    return frozenset(found)
