"""An attack and a defender, as /pokemon and /weak describe them."""

from bot.commands.pokemon import names as known
from bot.commands.pokemon.grammar import advice, parts, roles, setting, word_lists
from bot.commands.pokemon.grammar.chatter import flag
from bot.commands.pokemon.grammar.parts import TRAIT, TRAITS
from bot.commands.pokemon.grammar.roles import ATTACKER, DEFENDER
from bot.language import N_
from bot.reading import (
    Piece,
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
from bot.reading.lists import whole_number
from solvers.pokemon.terms import Condition, Weather

WORDS = word_lists("matchup")
LISTS = WORDS.table("lists")
NAME_AN_ATTACK = N_("Name an attacking type or move.")


def conditions(table: str) -> Piece:
    return phrases(roles.CONDITION, WORDS.members(Condition, table))


def _expected(attack: Piece) -> Piece:
    return expect(attack, N_("I don't know a type or move called {text}."), NAME_AN_ATTACK)


# The attacker and its move.
_NAMED_MOVE = _expected(parts.move(advice.move_on_a_foe))
MOVE = sequence(
    one_of(
        _expected(names(roles.ATTACK_TYPE, known.types, advice.attack_type)),
        _NAMED_MOVE,
        sequence(setting.LAYERS, parts.move(advice.never)),
        phrases(roles.CHIP, {Weather.SAND: "sand", Weather.SNOW: "snow"}),
        phrases(roles.MOVE_KIND, WORDS.table("kinds_of_move")),
        conditions("condition_nouns"),
        flag(roles.INTIMIDATED, "i intimidate, you intimidate, intimidating"),
    ),
    many(
        "type, types, move, moves, attack, attacks",
        parts.MOVE_DETAIL,
        pattern(roles.SPIKES, r"[x×] (\d)|(\d) layers?", whole_number),
    ),
)
_SPECIES = parts.named_pokemon(lambda name: name)
_BEFORE_THE_MOVE = one_of(TRAITS, _SPECIES)
USER = group(ATTACKER, _SPECIES)
USER_OR_ABILITY = group(ATTACKER, one_of(sequence(TRAITS, parts.ABILITY), _SPECIES))
ATTACK = group(
    ATTACKER,
    _BEFORE_THE_MOVE,
    one_of(MOVE, sequence(_NAMED_MOVE, parts.MOVE_TYPE)),
    one_of(TRAITS, sequence("from, by, off, used by", _SPECIES)),
)
# This takes only a move's name, since `fire Ogerpon` is a Pokémon and no attack.
MOVE_THEN_USER = group(ATTACKER, TRAITS, _NAMED_MOVE, _SPECIES)
# With nothing between the sides, what follows the move is the defender's, if it can be.
BARE_ATTACK = group(
    ATTACKER,
    _BEFORE_THE_MOVE,
    MOVE,
    many(names(roles.ABILITY, known.attackers_abilities), sequence("with", parts.ABILITY)),
)
_CHOICE = group(roles.CHOICE, MOVE)
SEVERAL_ATTACKS = group(
    ATTACKER, _BEFORE_THE_MOVE, _CHOICE, some(sequence("or, and, ,, /, as well as", _CHOICE))
)
# A type that stands apart from the other attacks might as well be another defender.
ONE_OF_THE_MOVES = group(ATTACKER, group(roles.CHOICE, parts.move(advice.never)))

# The defender.
POKEMON = parts.any_pokemon(
    N_("I don't know a type or Pokémon called {text}."),
    N_("Name the defender: a Pokémon, or one or two types."),
)
_PARTNER = optional(flag(roles.PARTNER, "partner, partner's, ally, teammate, my own"))
_STANDING = many("gym, gym leader, titan, alpha, boss, girl, ones, trainer")
TARGET = group(DEFENDER, _PARTNER, optional(parts.ABILITY, "on"), POKEMON, _STANDING)
RAID_BOSS = group(DEFENDER, parts.RAID_BOSS)
# It may be no more than an ability or an item, as in `does Levitate block Spikes`.
ANY_TARGET = one_of(
    TARGET,
    group(DEFENDER, _PARTNER, some(TRAIT), optional("user, users, holders")),
    RAID_BOSS,
    group(DEFENDER, phrases(roles.ABILITY, WORDS.table("sheltered_by"))),
)
