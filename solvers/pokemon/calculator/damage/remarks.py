"""What a damage figure takes for granted, and what it leaves out."""

from collections.abc import Iterator

from solvers.pokemon.calculator.damage.preparation import prepare_hit
from solvers.pokemon.calculator.damage.repeated_use import RepeatedUse
from solvers.pokemon.calculator.damage.single_hit import HitDamage, hit_damage
from solvers.pokemon.calculator.in_force import relevant_remarks
from solvers.pokemon.core.forms import entered
from solvers.pokemon.core.hit import Fighter, Hit
from solvers.pokemon.core.reasons import Reason, Remark
from solvers.pokemon.effects.abilities import SETS_TERRAIN, SETS_WEATHER
from solvers.pokemon.effects.conditions import meets_screens, paradox_is_powered
from solvers.pokemon.effects.items import BOOSTED_BY_THEIR_ITEM
from solvers.pokemon.effects.modifiers import PINCH_ABILITIES
from solvers.pokemon.effects.power import BY_SPEED, DERIVED, GUESSED
from solvers.pokemon.effects.rule import (
    EffectTable,
    anyone,
    field,
    flagged,
    i_have,
    i_lack,
    mine,
    move,
    of_type,
    physical,
    special,
    theirs,
    they_have,
    using,
)
from solvers.pokemon.pokedex import CHAMPIONS


def _unstaged_attack(hit: Hit) -> bool:
    return not hit.attacker.pokemon.stages[hit.attack_stat]


def _unstaged_defense(hit: Hit) -> bool:
    return not hit.defender.pokemon.stages[hit.defense_stat]


def _genders_unknown(hit: Hit) -> bool:
    genders = hit.attacker.gender, hit.defender.gender
    return None in genders and "N" not in genders


def _could_boost(side: Fighter) -> bool:
    return paradox_is_powered(side) and not side.pokemon.boosted_stat


def _before_entry(hit: Hit) -> bool:
    return not hit.field.after_entry


def _goes_by_speed(hit: Hit) -> bool:
    return not (hit.use.power or BY_SPEED.isdisjoint((hit.move.name, hit.attacker.ability)))


def _infiltrates(hit: Hit) -> bool:
    return hit.attacker.ability == "Infiltrator" and meets_screens(hit)


def _waits_for_a_status(hit: Hit) -> bool:
    facade = hit.move.name == "Facade" and not hit.use.power
    return facade and not hit.attacker.pokemon.status


def _feeds_on_a_status(hit: Hit) -> bool:
    """Whether a status that it does not have yet would change the attacker's later hits."""
    user = hit.attacker
    burns = user.item == "Flame Orb" and hit.physical
    feeds = user.ability in ("Flare Boost", "Guts", "Toxic Boost") or hit.move.name == "Facade"
    return not user.pokemon.status and (burns or feeds)


# One that turns out to have applied is not remarked on.
_LEFT_OUT = EffectTable(
    *(mine(name, Reason.NOT_ACTIVE, of_type(kind)) for name, kind in PINCH_ABILITIES.items()),
    mine("Flash Fire", Reason.NOT_ACTIVE, of_type("Fire")),
    mine("Electromorphosis, Wind Power", Reason.NOT_ACTIVE, of_type("Electric"), i_lack("Charge")),
    mine("Guts, Slow Start, Toxic Boost", Reason.NOT_ACTIVE, physical),
    mine("Flare Boost, Minus, Plus", Reason.NOT_ACTIVE, special),
    mine("Stakeout, Supreme Overlord, Metronome", Reason.NOT_ACTIVE),
    mine("Rivalry", Reason.NOT_ACTIVE, _genders_unknown),
    mine("Protosynthesis, Quark Drive", Reason.NOT_ACTIVE, lambda hit: _could_boost(hit.attacker)),
    theirs("Protosynthesis, Quark Drive", Reason.NOT_ACTIVE, lambda h: _could_boost(h.defender)),
    mine("Flame Orb, Toxic Orb", Reason.NOT_ACTIVE, _waits_for_a_status),
    mine("Starf Berry, Weakness Policy", Reason.NOT_ACTIVE, _unstaged_attack),
    mine(
        "Berserk Gene, Cell Battery, Liechi Berry, Snowball",
        Reason.NOT_ACTIVE,
        physical,
        _unstaged_attack,
    ),
    mine("Absorb Bulb, Petaya Berry", Reason.NOT_ACTIVE, special, _unstaged_attack),
    anyone("Salac Berry, Unburden", Reason.NOT_ACTIVE, _goes_by_speed),
    mine("Download", Reason.ENTRY_IGNORED, _unstaged_attack),
    mine(
        "Embody Aspect (Hearthflame), Intrepid Sword",
        Reason.ENTRY_IGNORED,
        physical,
        _unstaged_attack,
    ),
    theirs("Intimidate", Reason.ENTRY_IGNORED, physical, _unstaged_attack),
    theirs(
        "Dauntless Shield, Embody Aspect (Cornerstone)",
        Reason.ENTRY_IGNORED,
        physical,
        _unstaged_defense,
    ),
    theirs("Embody Aspect (Wellspring)", Reason.ENTRY_IGNORED, special, _unstaged_defense),
    move("Electro Shot, Meteor Beam", Reason.ENTRY_IGNORED, _unstaged_attack),
    field("Sticky Web, Toxic Spikes", Reason.ENTRY_IGNORED),
    move("Present", Reason.NOT_MODELLED, until=2),  # Gold and Silver garble its formula
    mine("Commander, Imposter", Reason.NOT_MODELLED),
    theirs("Commander, Imposter, Substitute", Reason.NOT_MODELLED),
    anyone("Power Construct, Zen Mode", Reason.NOT_MODELLED),
    anyone("Schooling, Shields Down, Trace", Reason.NOT_MODELLED, _before_entry),
)
_INFILTRATED = EffectTable(
    field("Reflect", None, physical, _infiltrates),
    field("Light Screen", None, special, _infiltrates),
    field("Aurora Veil", None, _infiltrates),
)
# These can change what happens after the first hit, and the chance of a knockout leaves them out.
_NOT_FOLLOWED = EffectTable(
    theirs(
        """Anger Shell, Cheek Pouch, Cud Chew, Emergency Exit, Gulp Missile, Harvest, Hydration,
        Moody, Perish Body, Power Construct, Schooling, Shed Skin, Shields Down, Wimp Out, Zen Mode,
        Eject Button, Enigma Berry, Flame Orb, Focus Band, Red Card, Starf Berry, Toxic Orb,
        Substitute""",
        1,  # the fewest uses that it bears on
    ),
    theirs("Dynamax", 4),  # it ends then
    theirs("Pickpocket", 2, flagged("contact"), lambda hit: hit.attacker.item),
    theirs("Anger Point", 2, using("Foul Play"), lambda hit: hit.critical),
    theirs("Rattled, Steam Engine", 2, _goes_by_speed),
    anyone("Speed Boost", 2, _goes_by_speed),
    anyone("Mirror Herb, Opportunist", 2, lambda hit: hit.move.user_stages),
    mine("Moody", 2),
    mine("Magician", 2, lambda hit: hit.defender.item and not hit.attacker.pokemon.item),
    mine("Flame Orb, Toxic Orb", 2, _feeds_on_a_status),
    mine("Hunger Switch", 2, using("Aura Wheel")),
    move("G-Max Befuddle, G-Max Centiferno, G-Max Malodor, G-Max Sandblast, G-Max Stun Shock", 1),
    move("Core Enforcer, Max Starfall", 2),
    move("Fling", 1, i_have("Flame Orb, Poison Barb, Toxic Orb")),
    move("Bug Bite, Pluck", 2, they_have("Liechi Berry, Starf Berry")),
    move("Relic Song", 2, lambda hit: hit.attacker.base == "Meloetta"),
)


def not_followed(hit: Hit, uses: int) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for name, rule in _NOT_FOLLOWED.on(hit) if uses >= rule.value))


def remarks_on(repeated: RepeatedUse) -> Iterator[Remark]:
    first, hit = repeated.first, repeated.first.hit

    def rolls_if(on_entry: bool = False, left_on: str = "") -> list[int]:
        situation, hp = repeated.situation, repeated.hp_when_hit
        return hit_damage(prepare_hit(situation, repeated.stats, hp, on_entry, left_on)).rolls

    yield from relevant_remarks(hit, first.rolls, lambda name: rolls_if(left_on=name))
    sides = hit.attacker, hit.defender
    setters = [s.ability for s in sides if s.ability in SETS_WEATHER or s.ability in SETS_TERRAIN]
    if setters and not hit.field.after_entry and rolls_if(on_entry=True) != first.rolls:
        yield from (Remark(Reason.ENTRY_IGNORED, ability) for ability in setters)
    for side in sides:
        yield from _of_the_set(side, hit)
    if first.power:
        applied = {source for source, _, _ in first.modifiers}
        for name, rule in _LEFT_OUT.on(hit):
            counted = hit.field.after_entry and rule.value is Reason.ENTRY_IGNORED
            if not (counted or name in applied):
                yield Remark(rule.value, name)
        yield from _of_the_move(first, repeated.hits)
        yield from (Remark(Reason.CANCELS, "Infiltrator", name) for name, _ in _INFILTRATED.on(hit))


def _of_the_set(side: Fighter, hit: Hit) -> Iterator[Remark]:
    pokemon, species = side.pokemon, side.pokemon.species
    assert species
    form = entered(pokemon, hit.field).species
    if form and form is not species:
        cause = "Tera Shift" if species.name == "Terapagos" else pokemon.item
        yield Remark(Reason.FORM_NOT_TAKEN, cause or "", form.name)
    boosts = species.base in BOOSTED_BY_THEIR_ITEM
    if side is hit.attacker and boosts and species.item and not pokemon.item:
        yield Remark(Reason.ITEM_NOT_HELD, species.name, species.item)
    most = 66 if hit.field.era == CHAMPIONS else 510
    if hit.gen < 3:
        if any(pokemon.nature) or any(0 < ev < 252 for ev in pokemon.evs):
            yield Remark(Reason.EVS_IGNORED, species.name)
    elif sum(pokemon.evs) > most:
        yield Remark(Reason.TOO_MANY_EVS, species.name, str(most))


def _of_the_move(dealt: HitDamage, hits: int) -> Iterator[Remark]:
    hit, name, given = dealt.hit, dealt.hit.move.name, dealt.hit.use.power
    varies = len(hit.move.hits) > 1 and hit.attacker.ability != "Skill Link"
    splits = name == "Dragon Darts" and hit.field.doubles  # its darts part if there are two foes
    if (varies or splits or name == "Beat Up") and not hit.use.hits:
        yield Remark(Reason.HITS_ASSUMED, name, str(hits))
    known = hit.use.times_hit is not None or (name == "Hidden Power" and hit.gen > 5)
    if name in GUESSED and not (given or known):
        yield Remark(Reason.POWER_ASSUMED, name, str(dealt.base_power))
    if given and name not in GUESSED and name not in DERIVED and hit.move.hits[-1] == 1:
        own = [multiplier for source, step, multiplier in dealt.modifiers if step == "power"]
        echoes = [dealt.power, *(dealt.base_power * multiplier for multiplier in (1, *own))]
        if all(abs(given - echo) >= 1 for echo in echoes):
            yield Remark(Reason.POWER_IGNORED, name, f"{given:g}")
    if hit.use.goes_first is not None:
        return
    order = Reason.MOVES_FIRST if hit.moves_first else Reason.MOVES_LAST
    if name in ("Bolt Beak", "Fishious Rend", "Payback") and not given:
        yield Remark(order, name)
    if hit.attacker.ability == "Analytic" and "activated" not in hit.attacker.names:
        yield Remark(order, "Analytic")
