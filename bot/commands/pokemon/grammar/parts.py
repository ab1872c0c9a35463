"""A Pokémon with its traits, and the other pieces that every question about a battle shares."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

from bot.commands.pokemon import names as known
from bot.commands.pokemon.grammar import advice, chatter, numbers, roles, setting, word_lists
from bot.commands.pokemon.grammar.chatter import as_named, flag, link
from bot.commands.pokemon.grammar.roles import Joint
from bot.commands.pokemon.names import games
from bot.commands.pokemon.questions.battle import Stage
from bot.language import N_, _
from bot.reading import (
    Advice,
    Grammar,
    Piece,
    Reading,
    Vocabulary,
    any_order,
    expect,
    group,
    many,
    names,
    one_of,
    optional,
    pattern,
    phrases,
    sequence,
    some,
)
from bot.reading.lists import AND, number, whole_number
from bot.reading.tokens import key_of
from bot.reply import Unreadable, quoted
from solvers.pokemon.calculator.implied import has_a_lasting_effect
from solvers.pokemon.chart import Type
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.pokedex import Species, dex
from solvers.pokemon.reference.purposes import ACES
from solvers.pokemon.terms import Condition, Rules, Stat, Volatile

_WORDS = word_lists("traits")
_LISTS = _WORDS.table("lists")

NO_ABILITY = N_("I don't know an ability called {text}.")
NO_ITEM = N_("I don't know an item called {text}.")
NO_TYPE = N_("I don't know a type called {text}.")
NO_SPECIES = N_("I don't know a Pokémon called {text}.")
NAME_ONE = N_("Name a Pokémon.")

VERSUS = one_of(
    pattern(roles.JOINT, r"vs\.(?=\s)", lambda _found: Joint.CALCULATORS_VERSUS),
    phrases(roles.JOINT, _WORDS.members(Joint, "between_the_sides")),
)


def _set_off(listed: str) -> Piece:
    return phrases(roles.STATE, {Volatile.ACTIVATED: listed})


# Abilities, items and Tera types.
ABILITY = names(roles.ABILITY, known.abilities, advice.ability)
ATTACKER_ABILITY = group(
    roles.ATTACKER, expect(names(roles.ATTACKER_ABILITY, known.abilities), NO_ABILITY)
)
ITEM = names(roles.ITEM, known.items, advice.item)
TERA = names(roles.TERA, known.types, advice.tera)
OWN_TERA = flag(roles.OWN_TERA, "tera, tera'd, terastallized")
_LACKED = one_of(
    names(roles.LACKED, known.abilities, advice.never),
    names(roles.LACKED, known.items, advice.never),
)
_EQUIPMENT = one_of(
    ABILITY,
    ITEM,
    sequence(_set_off("after"), as_named(roles.ITEM, "Weakness Policy")),
    sequence(link("after, through, thru"), ITEM, optional("recovery, healing")),
    sequence(link("after"), as_named(roles.ABILITY, "Poison Heal")),
    sequence("through, thru", as_named(roles.ABILITY, _LISTS["shields"])),
    sequence("ability", expect(ABILITY, NO_ABILITY)),
    sequence(link("item, holding, holds"), expect(ITEM, NO_ITEM)),
    sequence(
        one_of(link("with, w, w/"), "com, @"),
        expect(one_of(ABILITY, ITEM), N_("I don't know an ability or item called {text}.")),
    ),
    sequence(one_of(_LISTS["lacking"], chatter.SHORT_WITHOUT), _LACKED),
    sequence(optional(link("with")), _LACKED, "broken, popped, gone, knocked off"),
    sequence(one_of(ABILITY, ITEM), "intact, unbroken, up"),
    sequence(one_of(ABILITY, ITEM), _set_off("proc")),
    sequence(
        optional(link("after, in")), _LISTS["tera"], optional("into, to"), expect(TERA, NO_TYPE)
    ),
    phrases(roles.BOOSTER, _WORDS.members(Stat, "boosters")),
)

# What has happened to it.
# These are not typed as `after` and a move. After its own Curse, a Pokémon has stages.
_OTHER_STATES = (
    Volatile.IN_SHELL, Volatile.STELLAR_SPENT, Volatile.STICKY_WEB, Volatile.INTIMIDATED,
    Volatile.CURSE,
)  # fmt: skip
_BY_MOVE = {it: it.value for it in Volatile if it.value[0].isupper() and it not in _OTHER_STATES}
LEFT_BY_A_MOVE = phrases(roles.STATE, _BY_MOVE | {Volatile.FORESIGHT: "foresight, odor sleuth"})
_WHEN = one_of(link("after, while, when, if, with, has"), "during, in, under, through, used, using")
_STATE = one_of(
    sequence(
        optional(_WHEN),
        phrases(roles.STATE, _WORDS.members(Volatile, "states")),
        optional("up"),
        optional(phrases(roles.JOINT, _WORDS.members(Joint, "whose_side"))),
    ),
    sequence(_WHEN, LEFT_BY_A_MOVE, optional("up")),
    phrases(roles.STATUS, _WORDS.members(Condition, "statuses")),
    phrases(roles.TYPING, {Type.WATER: "soaked, after soak"}),
    numbers.HP,
)


@cache
def _lasting_moves() -> Vocabulary[MoveUse]:
    wanted = set(filter(has_a_lasting_effect, map(MoveUse, dex().moves.values())))
    english = (entry for entry in known.moves().by_key.values() if entry.language in ("en", ""))
    return Vocabulary((entry for entry in english if entry.value in wanted), plurals=True)


# Its numbers, and the moves that changed them.
SETUP_MOVE = names(roles.SETUP, known.setup_moves, advice.never)
_LASTING_MOVE = names(roles.SETUP, _lasting_moves, advice.never)
_AFTER, _COUNT = "after (using|it uses|i use|they use|)", optional(number(roles.TIMES))
_NUMBERS = one_of(
    sequence(optional(link("at")), one_of(numbers.INVESTMENT, numbers.STAGE, numbers.LEVEL)),
    sequence(
        optional(link("at")),
        numbers.STAGE,
        "from, off, off of, thanks to, because of",
        one_of(ABILITY, _LASTING_MOVE),
        optional("after intimidate, after intim"),  # which that stage already counts
    ),
    sequence(names(roles.NATURE, known.natures), optional("nature")),
    sequence(
        one_of(
            sequence(link(f"with, at, used, got, has, {_AFTER}"), _COUNT, SETUP_MOVE),
            # After any other word, Rock Tomb would be the attack itself.
            sequence(link(_AFTER), _COUNT, _LASTING_MOVE),
        ),
        optional(one_of("up, boost, boosts", phrases(roles.TIMES, {1: "once", 2: "twice"}))),
    ),
    phrases(roles.STAGE, {Stage(None, 0): _LISTS["unboosted"]}),
)

# Its allies.
_TEAMMATES = optional("ally, allies, mon, mons, teammate, teammates")
_HELPER = as_named(roles.ALLY, _LISTS["helpers"])
_PARTNER = phrases(roles.ALLY, _WORDS.table("partners"))
_ALLIES = one_of(
    sequence(
        optional(link("at, after")),
        optional("all"),
        one_of(number(roles.FAINTED), phrases(roles.FAINTED, {0: "no, none, nobody"})),
        _TEAMMATES,
        "fainted, faints, fallen, dead, deaths, down, gone",
        _TEAMMATES,
    ),
    sequence("ally's, ally, partner's", _HELPER),
    sequence("next to, beside, alongside, partnered with", _PARTNER),
    sequence(one_of(_HELPER, _PARTNER), "ally, partner, support, on the field"),
    phrases(roles.ALLY, {"Battery": "battery boosted", "Power Spot": "power spot boosted"}),
)

TRAIT = one_of(
    _EQUIPMENT,
    _STATE,
    _NUMBERS,
    _ALLIES,
    phrases(roles.GENDER, {"M": "male", "F": "female"}),
    phrases(roles.RIVALRY, {True: "buffed", False: "nerfed"}),
    flag(roles.STAB, "stab (on|for|)"),
    _LISTS["unremarkable"],
)
TRAITS = many(TRAIT)
ATTACKERS_TRAIT, DEFENDERS_TRAIT = group(roles.ATTACKER, TRAIT), group(roles.DEFENDER, TRAIT)

_NATURE = names(roles.NATURE, known.natures, advice.never)
_ALIKE = one_of(numbers.INVESTMENT, numbers.LEVEL, numbers.STAGE, _NATURE)
FOR_ALL = one_of(
    sequence("both, all, each", optional("at"), some(_ALIKE)),
    flag(roles.SAME_LEVEL, _LISTS["same_level"]),
)

_RAID = one_of(
    pattern(roles.RAID, r"(?:[1-7]|three|four|five|six|seven) -? (?:stars?|[*⭐★])", bool),
    pattern(roles.RAID, r"(?:tier|t) [1-7]", lambda _found: False),
    phrases(roles.RAID, {False: _LISTS["any_raid"], True: _LISTS["main_games_raid"]}),
)
RAID_BOSS = any_order(one_of(sequence("tera", TERA), sequence(TERA, "tera")), _RAID)
_TRAINERS: dict[object, str] = {True: f"{games.TRAINERS}, {_LISTS['bosses']}"}
_TRAINERS.update((leader, f"{leader}(|'s)") for leader in ACES)
_OWNER = one_of(
    phrases(roles.TRAINER, _TRAINERS),
    pattern(
        roles.JOINT,
        r"(?!(?:it|that|what|who|there|s?he|let)')[^\W\d_]{1,12}['’]s",
        lambda _found: Joint.THEIRS,
    ),
)
# A type may stand before `tera` only here: `dragon tera steel` would have two readings.
_BESIDE_A_SPECIES = one_of(
    TRAIT, _RAID, sequence(TERA, "tera, tera type"), sequence(optional(link("after")), OWN_TERA)
)
SPECIES = names(roles.SPECIES, known.species, advice.species)
A_TYPE = names(roles.TYPING, known.types, advice.typing)
TYPING = sequence(
    optional("pure, mono, dual"),
    some(sequence(A_TYPE, optional("type, types, tipe, tipes")), one_of(AND, "/, |")),
)


def _male(found: re.Match[str]) -> Species:
    if not (entry := known.species().by_key.get(key_of(found[1]))):
        raise Unreadable(_(NO_SPECIES).format(text=quoted(found[1])))
    return entry.value


# As a name, `Garchomp (M)` would be short for the Mega.
_NAME = one_of(SPECIES, pattern(roles.SPECIES, r"([^\W\d][\w-]{2,30}) \(m\)", _male))
_SHADOW = optional(phrases(roles.RULES, {Rules.GO: "shadow"}))


def named_pokemon(expected: Callable[[Piece], Piece], *extras: Piece) -> Piece:
    """A species, with its traits before and after it. `expected` wraps the name in `expect`."""
    around = many(_BESIDE_A_SPECIES, *extras)
    return sequence(around, optional(_OWNER, TRAITS), _SHADOW, expected(_NAME), around)


def a_species(missing: str, *extras: Piece) -> Piece:
    return named_pokemon(lambda name: expect(name, NO_SPECIES, missing), *extras)


def any_pokemon(unknown: str, missing: str) -> Piece:
    """A species or a bare typing."""
    return one_of(
        sequence(TRAITS, expect(TYPING, unknown, missing), TRAITS),
        named_pokemon(lambda name: expect(name, unknown, missing)),
        sequence(_LISTS["tera"], SPECIES, "to, into", TERA),
    )


def move(advise: Callable[[Reading], Advice[MoveUse]]) -> Piece:
    return names(roles.MOVE, known.moves, advise)


# What may follow a move's name, as in `Weather Ball (100 BP Fire)` or `Icicle Spear (3 hits)`.
MOVE_TYPE = names(roles.MOVE_TYPE, known.types, advice.never)
CRITICAL = flag(roles.CRITICAL, _LISTS["critical"])
MOVE_DETAIL = one_of(
    pattern(roles.POWER, r"(\d{1,4})(?:\.\d+)? (?:bp|base power|power)", whole_number),
    sequence(optional("hits, hitting, all"), number(roles.HITS), "hits, hit, times"),
    CRITICAL,
)


def battle_grammar(forms: Mapping[Any, Piece], anywhere: Sequence[Piece], *filler: str) -> Grammar:
    """Adds what may stand anywhere in any question: the setting, small words and asides."""
    shared = *setting.SETTING, *anywhere, chatter.JOINTS, chatter.ASIDE, setting.LAST_PLAYED
    return Grammar(forms, shared, ", ".join([chatter.FILLER, *filler]))
