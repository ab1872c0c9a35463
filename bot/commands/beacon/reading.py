"""Reads a list of effects, for both beacon commands."""

from functools import cache

from bot.commands.beacon.names import NUMERALS, effect_name, effect_names, power_name
from bot.language import N_, _
from bot.reading.completion import complete
from bot.reading.grammar import LIST_WORDS, START, Grammar, State, Step
from bot.reading.reader import read
from bot.reading.vocabulary import Pattern, Vocabulary, keywords, name, nickname
from bot.reply import Mistake, quoted
from solvers.beacon import Effect, Power

MOST_EFFECTS = 64
_ALL = None, 0  # in the form of an effect: no one power, and no level to add


@cache
def grammar() -> Grammar:
    everything = [nickname(word, "all", _ALL) for word in ("tudo", "todos", "todo", "tous", "alle")]
    names = Vocabulary([*effect_names(), name("all", _ALL), *everything])
    effect = Step("effect", names, lambda value: "bare" if value[1] is None else "levelled")
    count = Step("count", Pattern(r"(\d+)x"), "counted")
    bare_count = Step("count", Pattern(r"x?(\d+)"), "counted")
    level = Step("level", Pattern(r"(?:level|lvl|lv|nivel)?(\d+|[ivx]+)"), "levelled")
    times = [Step("times", Pattern(pattern), "repeated") for pattern in (r"x(\d+)", r"(\d+)x")]
    joiner = keywords(*LIST_WORDS, "/", "|")
    unknown = N_("I don't know a beacon effect called {text}.")
    missing = N_("Name the effects that you want.")
    following = [effect, count, Step("", joiner, "joined")]
    return {
        START: State([effect, count, bare_count, Step("", joiner, START)], unknown, missing),
        "counted": State([effect], unknown, missing),
        "bare": State([*following, level, *times], unknown),
        "levelled": State([*following, *times], unknown),
        "repeated": State(following, unknown),
        "joined": State([*following, bare_count], unknown),
    }


def complete_effects(text: str) -> list[str]:
    return complete(text, grammar())


def read_effects(text: str) -> tuple[list[Effect], list[str]]:
    """The effects in the order typed, and notes on what was corrected."""
    reading = read(text, grammar())
    groups: list[list[Effect]] = []
    for found in reading.found:
        if found.role == "effect":
            power, level = found.name.value
            groups.append([_effect(power, level, found.typed)] if power else _everything())
        elif found.role == "level":
            groups[-1] = [_effect(groups[-1][0].power, _level(found.name.value), found.typed)]
    counts = reading.counts("effect")
    if sum(len(group) * n for group, n in zip(groups, counts, strict=True)) > MOST_EFFECTS:
        raise Mistake(_("That is more than {limit} effects.").format(limit=MOST_EFFECTS))
    return [e for group, n in zip(groups, counts, strict=True) for e in group * n], reading.notes()


def _everything() -> list[Effect]:
    return [Effect(power, power.best_level) for power in Power]


def _level(word: str) -> int:
    if word.isdigit():
        return int(word)
    return NUMERALS.index(word.upper()) + 1 if word.upper() in NUMERALS else 0


def _effect(power: Power, level: int | None, typed: str) -> Effect:
    try:
        return Effect(power, 1 if level is None else level)
    except ValueError:
        message = _("{typed} is not a level of {effect} that a beacon gives.")
        real = [effect_name(Effect(power, n)) for n in range(power.best_level, 0, -1)]
        raise Mistake(message.format(typed=quoted(typed), effect=power_name(power)), real) from None
