"""How a player names effects and their levels."""

import re
from functools import cache
from typing import NoReturn

from bot.commands.beacon.grammar.leaves import Words
from bot.commands.beacon.names.effects import NUMERALS, NamedEffect, effect_names
from bot.language import N_, _
from bot.reading import Advice, Group, Role, Vocabulary, name, nickname
from bot.reading.lists import AND, counted
from bot.reading.pieces import expect, group, many, names, one_of, optional, phrases, sequence, some
from bot.reading.word_lists import each_phrase
from bot.reply import Mistake, Suggestion, quoted
from solvers.beacon.effects import Power

ENTRY, LEFT_OUT = Group("entry"), Group("left out")
EFFECT, LEVEL, BEST = Role[NamedEffect]("effect"), Role[int]("level"), Role[bool]("level")
SHARED_LEVEL = Role[int]("level")  # of each effect that is given none
LEAVES_OUT = Role[bool]("effect")

EVERY_EFFECT: NamedEffect = None, None
_REGENERATION: NamedEffect = Power.REGENERATION, None
_WORDS = Words("effects")


@cache
def _effects() -> Vocabulary[NamedEffect]:
    others = [nickname(word, "all", EVERY_EFFECT) for word in each_phrase(_WORDS["every_effect"])]
    return Vocabulary([*effect_names(), name("all", EVERY_EFFECT), *others])


def _level(found: re.Match[str]) -> int:
    word = found[1].upper()
    word = {"ONE": "I", "TWO": "II", "LL": "II"}.get(word, word)
    return int(word) if word.isdigit() else NUMERALS.index(word) + 1


def _level_or_amount(found: re.Match[str]) -> NoReturn:
    before, after = found.string[: found.start()].rstrip(), found.string[found.start() + 1 :]
    readings = {_("level II"): f"{before} II, {after.lstrip()}", found[0]: f"{before}, 2{after}"}
    message = _("In {typed}, the 2 could be the effect's level.").format(typed=quoted(found[0]))
    raise Mistake(message, [Suggestion(*reading) for reading in readings.items()])


_LEVEL_AFTER = one_of(
    _WORDS.pattern(LEVEL, "level_after", _level), _WORDS.pattern(LEVEL, "bare_level", _level)
)
_LEVEL_BEFORE = one_of(
    _WORDS.pattern(LEVEL, "level_before", _level), phrases(BEST, {True: _WORDS["best"]})
)
_NAME = expect(
    names(EFFECT, _effects),
    N_("I don't know a beacon effect called {text}."),
    N_("Name the effects that you want."),
)
JOINER = one_of(AND, "/, |")
_LISTED = group(ENTRY, counted(sequence(_NAME, optional(_LEVEL_AFTER)), bare_after=False))
_ONE_EFFECT = names(EFFECT, _effects, lambda _reading: Advice(allows=lambda v: v != EVERY_EFFECT))
EXCEPT = sequence(
    phrases(LEAVES_OUT, {True: _WORDS["except"]}),
    some(group(LEFT_OUT, _ONE_EFFECT, optional(_LEVEL_AFTER)), one_of(JOINER, "or")),
)
A_LIST = sequence(many(JOINER), some(_LISTED, JOINER), many(JOINER), optional(EXCEPT))

_LEVEL_IN_A_SENTENCE = one_of(
    _WORDS.pattern(LEVEL, "level_or_amount", _level_or_amount),
    _LEVEL_AFTER,
    _WORDS.pattern(LEVEL, "at_level", _level),
)
AN_EFFECT = sequence(
    optional(_LEVEL_BEFORE), names(EFFECT, _effects), optional(_LEVEL_IN_A_SENTENCE)
)
# The five primary effects are all but Regeneration.
PRIMARIES = sequence(
    group(LEFT_OUT, phrases(EFFECT, {_REGENERATION: _WORDS["every_primary"]})),
    optional(_WORDS.pattern(SHARED_LEVEL, "all_at_level", _level)),
)

A_SHARED_LEVEL = one_of(
    _WORDS.pattern(SHARED_LEVEL, "both_at_level", _level),
    phrases(SHARED_LEVEL, {1: "(no|not) (level|lvl) (2|ii)"}),
)
