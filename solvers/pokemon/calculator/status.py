"""Whether a status move, Intimidate or a condition takes hold.

A move must first get to its target: past blocks, Magic Bounce, the type chart and the guards
against the move itself. Then each of its *parts*, a change of one stat or a condition, meets the
guards against that part.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from solvers.pokemon.calculator.effectiveness import blocked_by, effectiveness_factors, type_factors
from solvers.pokemon.calculator.in_force import NO_MOVE, NO_USE, relevant_remarks, resolve
from solvers.pokemon.calculator.matchups import multiplier
from solvers.pokemon.chart import Type
from solvers.pokemon.core.forms import entered
from solvers.pokemon.core.hit import Hit
from solvers.pokemon.core.legality import (
    Fault,
    Impossible,
    check_battle,
    check_defender,
    check_move,
    check_pokemon,
)
from solvers.pokemon.core.model import NOBODY, PLAIN_FIELD, AnyMove, Field, MoveUse, Pokemon, as_use
from solvers.pokemon.core.reasons import Factor, Reason, Remark
from solvers.pokemon.effects import guards as kinds
from solvers.pokemon.effects.conditions import can_lose_item
from solvers.pokemon.effects.guards import ANSWERS, CURES, guards
from solvers.pokemon.effects.needs import FAILURES, PROVISOS
from solvers.pokemon.pokedex import MoveFacts, ability_flags
from solvers.pokemon.terms import ATK, SPA, SPE, STATUSES, Condition, Stat

# Parts that the data does not list.
LOWERS = {
    "Parting Shot": ((ATK, -1), (SPA, -1)),
    "Strength Sap": ((ATK, -1),),
    "Venom Drench": ((ATK, -1), (SPA, -1), (SPE, -1)),
}
INFLICTS = {
    "Block": Condition.TRAPPING,
    "Mean Look": Condition.TRAPPING,
    "Spider Web": Condition.TRAPPING,
    "Yawn": Condition.SLEEP,
}
# Move: Showdown's flag on the target's ability, and on the user's, that makes it fail.
FIXED_ABILITIES = {
    "Doodle": ("failroleplay", "cantsuppress"),
    "Entrainment": ("cantsuppress", "noentrain"),
    "Gastro Acid": ("cantsuppress", ""),
    "Role Play": ("failroleplay", "cantsuppress"),
    "Simple Beam": ("cantsuppress", ""),
    "Skill Swap": ("failskillswap", "failskillswap"),
    "Worry Seed": ("cantsuppress", ""),
}
_EARTHBOUND = {"Diglett", "Dugtrio", "Palossand", "Sandygast", "Gengar-Mega"}


class Verdict(StrEnum):
    LANDS = "lands"
    FAILS = "fails"
    BOUNCED = "bounced"
    PARTLY = "partly"
    REVERSED = "reversed"


@dataclass(frozen=True, slots=True)
class StatusOutcome:
    verdict: Verdict
    remarks: tuple[Remark, ...] = ()
    share: Fraction | None = None  # of full HP, for what does damage
    factors: tuple[Factor, ...] = ()  # the types' part in Stealth Rock's share

    @property
    def is_ordinary(self) -> bool:
        """Whether it lands, and no type scales it."""
        return self.verdict is Verdict.LANDS and all(f.multiplier == 1 for f in self.factors)

    @property
    def reasons(self) -> set[str]:
        """Every name that it turns on."""
        return {name for remark in self.remarks for name in (remark.cause, remark.subject)}


Judge = Callable[[Pokemon, Pokemon, Field], StatusOutcome]  # takes the attacker first


def outcome(verdict: Verdict, *remarks: Remark) -> StatusOutcome:
    return StatusOutcome(verdict, remarks)


def status_outcome(
    attacker: Pokemon, move: AnyMove, defender: Pokemon, field: Field = PLAIN_FIELD
) -> StatusOutcome:
    """For a status move that is aimed at a foe. It is taken not to miss."""
    use = as_use(move)
    check_battle(field)
    check_move(use, field)
    facts = use.facts(field.era)
    if facts.category != "Status":
        raise Impossible(Fault.NOT_A_STATUS_MOVE, use.name)
    check_pokemon(attacker, field)
    types = (attacker.tera,) if attacker.tera else attacker.typing(field.gen)
    on_itself = facts.name == "Curse" and types and Type.GHOST not in types
    if facts.name == "Rage Powder":
        return judged(_of_rage_powder, attacker, defender, field, use, facts)
    if "aimed" not in facts.flags and "reflectable" in facts.flags:
        return judged(_of_laying_a_hazard, attacker, defender, field, use, facts)
    if "aimed" not in facts.flags or on_itself or facts.name == "Nature Power":
        raise Impossible(Fault.NO_TARGET, use.name)
    return judged(_of_move, attacker, defender, field, use, facts)


def move_outcome(use: MoveUse, attacker: Pokemon, defender: Pokemon, field: Field) -> StatusOutcome:
    """For any move. An attack lands unless its multiplier is 0."""
    if use.facts(max(field.era, use.source.since)).category == "Status":
        return status_outcome(attacker, use, defender, field)
    factors = multiplier(attacker, use, defender, field).factors
    stops = [Remark(Reason.BLOCKS, f.source, use.name) for f in factors if not f.multiplier]
    return outcome(Verdict.FAILS if stops else Verdict.LANDS, *stops)


def intimidate(attacker: Pokemon, defender: Pokemon, field: Field = PLAIN_FIELD) -> StatusOutcome:
    """`attacker` is who has it, whatever ability it is given with."""
    user = Pokemon(attacker.species, attacker.types, "Intimidate", attacker.item)
    return judged(_of_intimidate, user, defender, field)


def can_get(
    condition: Condition, defender: Pokemon, field: Field = PLAIN_FIELD, attacker: Pokemon = NOBODY
) -> StatusOutcome:
    """Whether any move or ability could inflict it. `attacker` matters for Corrosion or a trap."""
    return judged(lambda hit: inflicted(hit, condition), attacker, defender, field)


def inflicted_by(move: AnyMove, field: Field = PLAIN_FIELD) -> Condition | None:
    """What it is sure to inflict if it lands."""
    use = as_use(move)
    check_move(use, field)
    if use.name == "Octolock":  # its guards go by its name, so `INFLICTS` does not list it
        return Condition.TRAPPING
    facts = use.facts(field.era)
    return (
        Condition.TRAPPING if "binding" in facts.flags else INFLICTS.get(use.name, facts.inflicts)
    )


def always_inflicts(use: MoveUse, condition: Condition, field: Field) -> bool:
    """Bad poison counts as poison."""
    sure = inflicted_by(use, field)
    return sure is condition or (sure, condition) == (Condition.BAD_POISON, Condition.POISON)


def may_inflict(use: MoveUse, condition: Condition, field: Field) -> bool:
    """An attack with a side effect of any kind is taken to be able to."""
    if always_inflicts(use, condition, field):
        return True
    facts = use.facts(field.era)
    return facts.category != "Status" and not facts.flags.isdisjoint(("secondary", "binding"))


def move_inflicts(
    condition: Condition,
    attacker: Pokemon,
    move: AnyMove,
    defender: Pokemon,
    field: Field = PLAIN_FIELD,
) -> StatusOutcome:
    """For a move that is taken to have that effect: whether it gets through and takes hold."""
    use = as_use(move)
    check_move(use, field)
    facts = use.facts(field.era)
    if facts.category == "Status":
        return status_outcome(attacker, use, defender, field)
    return judged(
        lambda hit: _of_side_effect(hit, condition), attacker, defender, field, use, facts
    )


def _of_side_effect(hit: Hit, condition: Condition) -> StatusOutcome:
    name = hit.move.name
    stops = [
        Remark(Reason.BLOCKS, f.source, name)
        for f in effectiveness_factors(hit)
        if not f.multiplier
    ]
    if not stops and "secondary" in hit.flags:
        stops = guards(hit, kinds.SIDE_EFFECTS)
        if hit.attacker.ability == "Sheer Force":
            stops.append(Remark(Reason.BLOCKS, "Sheer Force", kinds.SIDE_EFFECTS))
    # In generation 1 a side effect gives no status to a Pokémon of the move's own type.
    if hit.gen == 1 and condition in STATUSES and hit.type in hit.defender.types:
        stops.append(Remark(Reason.TYPE_IMMUNE, str(hit.type), condition))
    return outcome(Verdict.FAILS, *stops) if stops else inflicted(hit, condition)


def judged(
    judge: Callable[[Hit], StatusOutcome],
    attacker: Pokemon,
    defender: Pokemon,
    field: Field,
    use: MoveUse = NO_USE,
    move: MoveFacts = NO_MOVE,
) -> StatusOutcome:
    """The judge's outcome, with the remarks of the early stages that bear on it."""
    check_battle(field)
    check_pokemon(attacker, field)
    check_defender(defender, field)
    user, target = entered(attacker, field), entered(defender, field)

    def sparing(name: str) -> tuple[Verdict, Fraction | None]:
        other = judge(resolve(user, use, target, field, move, left_on=name))
        return other.verdict, other.share

    hit = resolve(user, use, target, field, move)
    result = judge(hit)
    early = relevant_remarks(hit, (result.verdict, result.share), sparing)
    return replace(result, remarks=tuple(dict.fromkeys((*early, *result.remarks))))


def _of_move(hit: Hit) -> StatusOutcome:
    name = hit.move.name
    blocker = blocked_by(hit)
    if blocker:
        return outcome(Verdict.FAILS, Remark(Reason.BLOCKS, blocker, name))
    if hit.defender.ability == "Magic Bounce" and "reflectable" in hit.flags:
        return outcome(Verdict.BOUNCED, Remark(Reason.BOUNCES, "Magic Bounce", name))
    if obstacles := list(_obstacles(hit)):
        return outcome(Verdict.FAILS, *obstacles)
    changes = LOWERS.get(name, hit.move.target_stages)
    parts = [changed(hit, stat, by) for stat, by in changes]
    shifted = hit.attacker.pokemon.status if name == "Psycho Shift" else None
    if condition := shifted or INFLICTS.get(name, hit.move.inflicts):
        parts.append(inflicted(hit, condition))
    if name == "Tar Shot":
        obstacles = guards(hit, kinds.TAR)
        parts.append(outcome(Verdict.FAILS if obstacles else Verdict.LANDS, *obstacles))
    saps = name == "Strength Sap" and hit.defender.pokemon.stages.atk > -6
    if saps or not parts:  # that one heals its user whatever becomes of the drop
        parts.append(outcome(Verdict.LANDS, *_cures(hit, name)))
    whole = _together(parts)
    needs = [Remark(Reason.NEEDS, name, rule.value) for _, rule in PROVISOS.on(hit)]
    return whole if whole.verdict == "fails" else outcome(whole.verdict, *whole.remarks, *needs)


def _obstacles(hit: Hit) -> Iterator[Remark]:
    """All that stops the move as a whole."""
    name, user, target = hit.move.name, hit.attacker, hit.defender
    for factor in type_factors(hit) if "checks-type" in hit.flags and hit.type else ():
        if not factor.multiplier:
            yield Remark(Reason.TYPE_IMMUNE, factor.source, str(hit.type))
        elif factor.changed_by:
            hit.remarks.append(Remark(Reason.LIFTS, factor.changed_by, factor.source))
    powder = [kinds.POWDER] if "powder" in hit.flags else []
    prank = [kinds.PRANKSTER] if user.ability == "Prankster" and name != "Perish Song" else []
    yield from guards(hit, name, kinds.STATUS_MOVE, *powder, *prank)
    yield from (Remark(Reason.NEEDS, name, rule.value) for _, rule in FAILURES.on(hit))
    if name in target.pokemon.states and name != "Tar Shot":
        yield Remark(Reason.ALREADY, name, name)
    if name in ("Doodle", "Entrainment", "Role Play") and user.ability == target.ability != "":
        yield Remark(Reason.ALREADY, user.ability, name)
    if name == "Telekinesis" and not _EARTHBOUND.isdisjoint((target.base, target.name)):
        yield Remark(Reason.BLOCKS, target.name, name)
    for side, flag in zip((target, user), FIXED_ABILITIES.get(name, ()), strict=False):
        if flag in ability_flags(ability := side.pokemon.known_ability(hit.field) or "", hit.gen):
            yield Remark(Reason.BLOCKS, ability, name)
    holders = {"Trick": (target, user), "Switcheroo": (target, user), "Bestow": (user,)}
    for side in (target,) if name == "Corrosive Gas" else holders.get(name, ()):
        if (item := side.pokemon.item) and not can_lose_item(side.pokemon, hit.gen):
            yield Remark(Reason.BLOCKS, item, name)


def _of_laying_a_hazard(hit: Hit) -> StatusOutcome:
    if hit.defender.ability == "Magic Bounce":
        return outcome(Verdict.BOUNCED, Remark(Reason.BOUNCES, "Magic Bounce", hit.move.name))
    return outcome(Verdict.LANDS)


def _of_rage_powder(hit: Hit) -> StatusOutcome:
    """It is aimed at nobody, but some foes' moves are not drawn in."""
    obstacles = list(guards(hit, kinds.POWDER))
    if hit.defender.ability in ("Propeller Tail", "Stalwart"):
        obstacles.append(Remark(Reason.BLOCKS, hit.defender.ability, hit.move.name))
    return outcome(Verdict.FAILS if obstacles else Verdict.LANDS, *obstacles)


def _of_intimidate(hit: Hit) -> StatusOutcome:
    if not hit.attacker.ability:  # Neutralizing Gas
        return outcome(Verdict.FAILS)
    if obstacles := guards(hit, "Intimidate"):
        return outcome(Verdict.FAILS, *obstacles)
    if hit.defender.ability == "Guard Dog":
        return outcome(Verdict.REVERSED, Remark(Reason.REVERSES, "Guard Dog", ATK.label))
    hit.move = hit.move._replace(name="Intimidate")
    return changed(hit, ATK, -1)


def changed(hit: Hit, stat: Stat, by: int) -> StatusOutcome:
    """What becomes of a foe's attempt to change one of the defender's stats."""
    ability, stages = hit.defender.ability, hit.defender.pokemon.stages
    by *= -1 if ability == "Contrary" else 1
    if stat <= SPE and stages[stat] == (6 if by > 0 else -6):
        return outcome(Verdict.FAILS, Remark(Reason.AT_LIMIT, hit.move.name, stat.label))
    if by < 0 and (obstacles := guards(hit, stat.label)):
        return outcome(Verdict.FAILS, *obstacles)
    if ability == "Contrary":
        return outcome(Verdict.REVERSED, Remark(Reason.REVERSES, ability, stat.label))
    if by > 0:
        return outcome(Verdict.LANDS)
    if ability == "Mirror Armor":
        return outcome(Verdict.BOUNCED, Remark(Reason.BOUNCES, ability, stat.label))
    answers = [Remark(Reason.ANSWERS, name, rule.value[0].label) for name, rule in ANSWERS.on(hit)]
    return outcome(Verdict.LANDS, *answers, *_cures(hit, stat.label))


def inflicted(hit: Hit, condition: Condition) -> StatusOutcome:
    obstacles = guards(hit, condition)
    if hit.move.name == "Yawn" and [r.cause.split()[0] for r in obstacles] == ["Misty"]:
        # The terrain lets it get drowsy, and then keeps it from falling asleep.
        return outcome(Verdict.LANDS, Remark(Reason.UNDOES, obstacles[0].cause, condition))
    if obstacles:
        return outcome(Verdict.FAILS, *obstacles)
    corroded = [kind for kind in hit.defender.types if kind in ("Poison", "Steel")]
    lifted = [Remark(Reason.LIFTS, "Corrosion", kind) for kind in corroded if "poison" in condition]
    return outcome(Verdict.LANDS, *lifted, *_cures(hit, condition))


def _cures(hit: Hit, harm: str) -> list[Remark]:
    return [Remark(Reason.UNDOES, name, harm) for name, rule in CURES.on(hit) if harm in rule.value]


def _together(parts: list[StatusOutcome]) -> StatusOutcome:
    verdicts = {part.verdict for part in parts}
    remarks = [remark for part in parts for remark in part.remarks]
    for telling_most in (Verdict.BOUNCED, Verdict.REVERSED):
        if telling_most in verdicts:
            return outcome(telling_most, *remarks)
    return outcome(Verdict.PARTLY if len(verdicts) > 1 else verdicts.pop(), *remarks)
