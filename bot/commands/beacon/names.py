"""What the effects are called, by players and in replies."""

from collections.abc import Iterable, Iterator

from bot.language import N_, _, pgettext
from bot.reading import Name, name, nickname
from bot.reply import counted_list
from solvers.beacon import Effect, Power

NamedEffect = tuple[Power | None, int | None]  # no power stands for all of them

NUMERALS = ("I", "II", "III", "IV", "V")
_ENGLISH = {
    Power.SPEED: "Speed",
    Power.HASTE: N_("Haste"),
    Power.RESISTANCE: N_("Resistance"),
    Power.JUMP_BOOST: N_("Jump Boost"),
    Power.STRENGTH: N_("Strength"),
    Power.REGENERATION: N_("Regeneration"),
}
# In the order of `Power`, from the language files of Java and Bedrock Edition.
_TRANSLATED = {
    "pt": "Velocidade, Pressa, Resistência, Supersalto, Força, Regeneração",
    "es": "Velocidad, Prisa minera/Prisa/Apuro, Resistencia, Supersalto/Impulso en salto,"
    " Fuerza, Regeneración",
    "fr": "Rapidité, Célérité, Résistance, Sauts améliorés, Force, Régénération",
    "de": "Schnelligkeit/Geschwindigkeit, Eile, Resistenz, Sprungkraft/Sprungverst., Stärke,"
    " Regeneration",
}
_SHORT = {
    "swiftness": Power.SPEED,
    "speed boost": Power.SPEED,
    "run faster": Power.SPEED,
    "mine faster": Power.HASTE,
    "mining speed": Power.HASTE,
    "fast mining": Power.HASTE,
    "hast": Power.HASTE,
    "rez": Power.RESISTANCE,
    "res": Power.RESISTANCE,
    "resist": Power.RESISTANCE,
    "jump": Power.JUMP_BOOST,
    "leaping": Power.JUMP_BOOST,
    "jb": Power.JUMP_BOOST,
    "str": Power.STRENGTH,
    "regen": Power.REGENERATION,
    "healing": Power.REGENERATION,
    "heal": Power.REGENERATION,
    "heals": Power.REGENERATION,
    "health regen": Power.REGENERATION,
    "move faster": Power.SPEED,
    "walk faster": Power.SPEED,
    "go faster": Power.SPEED,
    "dig faster": Power.HASTE,
    "faster mining": Power.HASTE,
    "run fast": Power.SPEED,
    "mine fast": Power.HASTE,
    "dig fast": Power.HASTE,
    "jump higher": Power.JUMP_BOOST,
    "not take as much damage": Power.RESISTANCE,
    "hit harder": Power.STRENGTH,
    "punch harder": Power.STRENGTH,
    "strong punches": Power.STRENGTH,
    "more damage": Power.STRENGTH,
    "more dmg": Power.STRENGTH,
    "less damage": Power.RESISTANCE,
    "less dmg": Power.RESISTANCE,
}


def effect_names() -> Iterator[Name[NamedEffect]]:
    """Names whose value is a power and its level, or None where the name has no level."""
    spellings = [(spelling, power, "en") for power, spelling in _ENGLISH.items()] + [
        (spelling, power, language)
        for language, row in _TRANSLATED.items()
        for power, choices in zip(Power, row.split(", "), strict=True)
        for spelling in choices.split("/")
    ]
    for spelling, power, language in spellings:
        yield name(spelling, (power, None), language)
        for level, numeral in enumerate(NUMERALS, start=1):
            full = f"{spelling} {numeral}"
            # Levels that no beacon gives are known too, or they would be corrected to one.
            real = level <= power.best_level
            yield (
                name(full, (power, level), language)
                if real
                else nickname(full, full, (power, level))
            )
    for short, power in _SHORT.items():
        yield nickname(short, _ENGLISH[power], (power, None))
        for level, numeral in enumerate(NUMERALS, start=1):
            yield nickname(short + numeral, f"{_ENGLISH[power]} {numeral}", (power, level))
    yield nickname("h2", "Haste II", (Power.HASTE, 2))
    yield nickname("sp2", "Speed II", (Power.SPEED, 2))


def power_name(power: Power) -> str:
    return pgettext("effect", "Speed") if power is Power.SPEED else _(_ENGLISH[power])


def effect_name(effect: Effect) -> str:
    return f"{power_name(effect.power)} {NUMERALS[effect.level - 1]}"


def effect_list(effects: Iterable[Effect]) -> str:
    return counted_list(map(effect_name, effects))


def unlocked(tiers: range) -> str:
    """The effects at level I that these tiers unlock, but for Regeneration, which is no primary."""
    primaries = (power for power in Power if power is not Power.REGENERATION)
    return ", ".join(power_name(power) for power in primaries if Effect(power).tier in tiers)
