"""The names of the effects."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from bot.language import N_, _, pgettext
from bot.reading import Name, name, nickname
from bot.reading.word_lists import WordLists, each_phrase
from bot.reply import counted_list
from solvers.beacon.effects import Effect, Power

NamedEffect = tuple[Power | None, int | None]  # a power and its level; no power stands for all

NUMERALS = ("I", "II", "III", "IV", "V")
_LISTS = WordLists(Path(__file__).with_name("data") / "effects.toml")
_ENGLISH = {
    Power.SPEED: "Speed",
    Power.HASTE: N_("Haste"),
    Power.RESISTANCE: N_("Resistance"),
    Power.JUMP_BOOST: N_("Jump Boost"),
    Power.STRENGTH: N_("Strength"),
    Power.REGENERATION: N_("Regeneration"),
}


def effect_names() -> Iterator[Name[NamedEffect]]:
    for language in ("en", "pt", "es", "fr", "de"):
        for power, row in _LISTS.members(Power, language).items():
            for spelling in each_phrase(row):
                yield name(spelling, (power, None), language)
                for level, numeral in enumerate(NUMERALS, start=1):
                    full, value = f"{spelling} {numeral}", (power, level)
                    # A level that no beacon gives is known too, or it would be mended into one.
                    is_real = level <= power.best_level
                    yield name(full, value, language) if is_real else nickname(full, full, value)
    for power, row in _LISTS.members(Power, "nicknames").items():
        for short in each_phrase(row):
            yield nickname(short, _ENGLISH[power], (power, None))
            for level, numeral in enumerate(NUMERALS, start=1):
                yield nickname(short + numeral, f"{_ENGLISH[power]} {numeral}", (power, level))
    for power, row in _LISTS.members(Power, "level_two").items():
        for short in each_phrase(row):
            yield nickname(short, f"{_ENGLISH[power]} II", (power, 2))


def power_name(power: Power) -> str:
    return pgettext("effect", "Speed") if power is Power.SPEED else _(_ENGLISH[power])


def effect_name(effect: Effect) -> str:
    return f"{power_name(effect.power)} {NUMERALS[effect.level - 1]}"


def effect_list(effects: Iterable[Effect]) -> str:
    return counted_list(map(effect_name, effects))
