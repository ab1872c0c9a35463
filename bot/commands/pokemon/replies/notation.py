"""A question in the calculators' notation, which /damage reads back. It is English everywhere."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.commands.pokemon.assume.battle import Battle, Battler
from bot.commands.pokemon.names.games import TITLES
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.core.model import NO_ABILITY, Field, MoveUse, Pokemon
from solvers.pokemon.terms import Condition, FieldEffect, Rules, Stat, Volatile

_STATUSES = {
    Condition.BURN: "burned",
    Condition.FREEZE: "frozen",
    Condition.PARALYSIS: "paralyzed",
    Condition.POISON: "poisoned",
    Condition.BAD_POISON: "badly poisoned",
    Condition.SLEEP: "asleep",
}
_STATES = {
    Volatile.ACTIVATED: "",
    Volatile.ITEM_USED: "",
    Volatile.CHARGE: "Charge boosted",
    Volatile.CURSE: "cursed",
    Volatile.DYNAMAX: "Dynamax",
    Volatile.HELPING_HAND: "Helping Hand",
    Volatile.SWITCHING: "switching",
    Volatile.TAILWIND: "Tailwind",
}
_EFFECTS = {
    FieldEffect.REFLECT: "through",
    FieldEffect.LIGHT_SCREEN: "through",
    FieldEffect.AURORA_VEIL: "through",
    FieldEffect.STEALTH_ROCK: "after",
    FieldEffect.SPIKES: "after",
}
STATS = list(Stat)[:6]


def pokemon_text(
    pokemon: Pokemon, field: Field, shown: Sequence[Stat] = (), *, with_zeros: bool = True
) -> str:
    """Its set and then its name, as in `+2 252+ Atk Choice Band Garchomp`.

    Only the `shown` stats are listed, if any are given. The leading stage is the last one's.
    """
    assert pokemon.species
    key = shown[-1] if shown else None
    stages = {stat: by for stat, by in zip(STATS, pokemon.stages, strict=True) if by}
    stage = stages.pop(key, 0) if key else 0
    usual_level = field.rules is Rules.CHAMPIONS or pokemon.level in (None, 100)
    return _joined(
        [
            stage and f"{stage:+}",
            not usual_level and f"Lvl {pokemon.level}",
            _investments(pokemon, field, shown, with_zeros=with_zeros),
            pokemon.item,
            "no ability" if pokemon.ability == NO_ABILITY else pokemon.ability,
            pokemon.status and _STATUSES[pokemon.status],
            pokemon.fainted_allies and f"{pokemon.fainted_allies} fainted",
            pokemon.tera and f"Tera {pokemon.tera}",
            pokemon.species.name,
            pokemon.hp is not None and f"at {pokemon.hp:g}% HP",
            stages and "with " + " / ".join(f"{by:+} {s.label}" for s, by in stages.items()),
            *(_STATES.get(state, f"after {state}") for state in sorted(pokemon.states)),
        ]
    )


def move_text(use: MoveUse) -> str:
    return _joined(
        [
            use.z and "Z",
            use.name,
            use.base and f"from {use.base.name}",
            use.named_type,
            use.power and f"({use.power} BP)",
            use.hits and f"({use.hits} hits)",
            use.times_hit and f"after {use.times_hit} hits",
            use.repeats and f"on turn {use.repeats + 1}",
            use.taken and f"({use.taken} taken)",
            use.goes_first is not None and ("going first" if use.goes_first else "going second"),
        ]
    )


def field_text(field: Field, use: MoveUse, *, typed: Field) -> str:
    """`typed` is the field before entry, where an ability may switch the weather off."""
    return _joined(
        [
            *(f"in {it}" for it in (field.weather, field.terrain) if it),
            *(f"{_EFFECTS.get(effect, 'in')} {effect}" for effect in sorted(field.effects)),
            typed.no_weather and "with no weather",
            typed.no_terrain and "with no terrain",
            field.spikes and f"after {field.spikes} Spikes",
            use.critical and "on a critical hit",
            field.doubles and "in doubles",
        ]
    )


def damage_question(attacker: Battler, use: MoveUse, defender: Battler, battle: Battle) -> str:
    """Without what was assumed, which /damage assumes in its turn."""
    field, title = battle.field, battle.setting.game.title

    def text(battler: Battler) -> str:
        side, pokemon = battler.side, battler.pokemon
        ability = None if battler.ability and not side.lacks else pokemon.ability
        has_none = side.has_evs and not any(pokemon.evs)
        return _joined(
            [has_none and "uninvested", pokemon_text(replace(pokemon, ability=ability), field)]
        )

    return _joined(
        [
            f"{text(attacker)} {move_text(use)} vs {text(defender)}",
            field_text(field, use, typed=field),
            title and f"in {TITLES[title].partition(',')[0]}",
            field.gen != LATEST_GEN and not title and f"gen:{field.gen}",
            field.rules is not Rules.STANDARD and field.rules,
        ]
    )


def _investments(pokemon: Pokemon, field: Field, shown: Sequence[Stat], *, with_zeros: bool) -> str:
    up, down = pokemon.nature
    listed = []
    for stat in STATS:
        evs, ivs, known = pokemon.evs[stat], pokemon.ivs[stat], pokemon.known_stats[stat]
        is_trained = evs or stat in (up, down) or ivs != 31
        if shown and stat not in shown:
            continue
        if known:
            listed.append(f"{known} {stat.label} stat")
        elif field.gen > 2 and (is_trained or (shown and with_zeros)):
            sign = "+" if stat is up else "-" if stat is down else ""
            listed.append(f"{evs}{sign} {stat.label}" + (f" {ivs} IVs" if ivs != 31 else ""))
    return " / ".join(listed)


def _joined(parts: Iterable[object]) -> str:
    return " ".join([str(part) for part in parts if part])
