"""The game and the field, which may stand anywhere in a question."""

import re

from bot.commands.pokemon.grammar import roles, word_lists
from bot.commands.pokemon.grammar.chatter import SHORT_WITHOUT, as_named, as_regex, flag
from bot.commands.pokemon.names import games
from bot.language import _
from bot.reading import one_of, optional, pattern, phrases, sequence
from bot.reading.lists import number
from bot.reply import Mistake, quoted
from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.terms import FieldEffect, Rules, Terrain, Weather

_WORDS = word_lists("setting")
_LISTS = _WORDS.table("lists")
_RULES, _WEATHER, _TERRAIN = _WORDS.members(Rules), _WORDS.members(Weather), _WORDS.members(Terrain)
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_TIER = "(?:ou|uu|ru|nu|pu|lc|ubers)?"


def _generation(found: re.Match[str]) -> int:
    typed = next(filter(None, found.groups())).lower()
    gen = _NUMERALS.index(typed) + 1 if typed in _NUMERALS else int(typed[:9])
    if not 1 <= gen <= LATEST_GEN:
        message = _("A generation is a number from 1 to 9, not {text}.")
        raise Mistake(message.format(text=quoted(typed)))
    return gen


_GEN = pattern(
    roles.GEN,
    rf"(?:gen|generation|gera[cç][aã]o) (\d+|(?<!n)(?:{'|'.join(_NUMERALS[::-1])})\b){_TIER}"
    r"|g(\d)|(\d)(?:st|nd|rd|th) gen(?:eration)?",
    _generation,
)
# Before one of these words, `go` is the verb and not the game.
_GO = pattern(
    roles.RULES,
    r"go(?!\s+(?:through|thru|past|around|away|off|up|down|before|after|first|last)\b)",
    lambda _found: Rules.GO,
)
_DOUBLES = _LISTS["doubles"]
GAME = sequence(
    one_of(_LISTS["before_a_game"], sequence(), flag(roles.PORTUGUESE_IN, "no")),
    optional("pokemon, my"),
    one_of(
        _GEN,
        phrases(roles.GEN, games.GENERATIONS),
        phrases(roles.TITLE, games.TITLES),
        phrases(roles.RULES, _RULES),
        _GO,
        flag(roles.VGC, "vgc"),
        pattern(roles.VGC, r"vgc (?:20)?\d\d(?! [+-]? [a-z]{2,3}\b)|reg(?:ulation)?\s[a-j]", bool),
        phrases(roles.DOUBLES, {True: f"{_DOUBLES}, spread", False: "singles, single battle"}),
        flag(roles.ONE_TARGET, "single target, one target"),
        phrases(roles.FORMAT_LEVEL, {5: "lc, little cup, lil cup", 50: "bss, battle stadium"}),
        games.TIERS,
    ),
    optional("version, run, playthrough"),
)

# The game that a player last played is not the one in question, unless they ask about the past.
_A_GAME = as_regex(*games.GENERATIONS.values(), *games.TITLES.values(), r"gen \d")
LAST_PLAYED = pattern(
    None,
    rf"(?:{as_regex(_LISTS['last_played'])}) (?:pok[eé]mon )?(?:{_A_GAME})"
    rf"(?: (?:and|/|&) (?:{_A_GAME})){{0,2}}\b(?!.*\b(?:was|were|did|then)\b)",
)

_NICKNAMES = _WORDS.members(FieldEffect)
_EFFECTS: dict[tuple[FieldEffect, ...], str] = {
    **{(effect,): _NICKNAMES.get(effect, effect) for effect in FieldEffect},
    (FieldEffect.REFLECT, FieldEffect.LIGHT_SCREEN): "screens, dual screens, screen",
}
LAYERS = sequence(number(roles.SPIKES), optional("(layer|layers) (of|)"))
FIELD = sequence(
    optional(_LISTS["before_the_field"]),
    one_of(
        phrases(roles.WEATHER, _WEATHER),
        sequence(optional("on"), phrases(roles.TERRAIN, _TERRAIN)),
        phrases(roles.EFFECTS, _EFFECTS),
        sequence(LAYERS, "spikes, spike"),
    ),
    optional(_LISTS["after_the_field"]),
)
_DENIABLE: dict[object, str] = {(): "hazards", Rules.INVERSE: _RULES[Rules.INVERSE]}
_DENIABLE.update(_EFFECTS.items())
_SWITCHED_OFF = sequence(
    one_of(_LISTS["without"], SHORT_WITHOUT),
    optional("in"),
    one_of(
        flag(roles.NO_WEATHER, "weather", *_WEATHER.values()),
        flag(roles.NO_TERRAIN, "terrain", *_TERRAIN.values()),
        phrases(roles.DOUBLES, {False: _DOUBLES}),
        flag(roles.ONE_TARGET, "spread (damage|reduction|)"),
        phrases(roles.DENIED, _DENIABLE),
        flag(roles.NO_ABILITIES, "abilities"),
    ),
    optional("up"),
)
NOT_MODELLED = sequence(
    optional("after, through, thru, behind"), as_named(roles.NOT_MODELLED, _LISTS["not_modelled"])
)
SETTING = _SWITCHED_OFF, flag(roles.NO_WEATHER, "clear (weather|skies)"), GAME, FIELD
