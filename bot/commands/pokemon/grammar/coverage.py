"""The ways of asking /coverage: attacks, their user and their targets, in any order."""

from bot.commands.pokemon import names as known
from bot.commands.pokemon.grammar import advice, chatter, lists, parts, roles, word_lists
from bot.commands.pokemon.grammar.lists import FOCUS, TALK, Talk
from bot.commands.pokemon.grammar.parts import TRAIT
from bot.commands.pokemon.names import games
from bot.commands.pokemon.questions.teams import Focus
from bot.language import N_
from bot.reading import Grammar, Group, Role
from bot.reading.pieces import (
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

RETYPED = Role[str]("move")  # the move whose type is to be chosen
MAY_BE_THE_USER = Role[bool]("question")  # `for`, which a target or the user may follow
LEFT_OUT = Group("left out")  # an attack that the set is said to lack
FOES_ABILITY = Role[str]("ability")  # one that is given to no Pokémon in particular
FOES_ITEM = Role[str]("item")  # likewise
PLUS_STAB = Role[bool]("attack")  # the user's own types, as attacks beside the others
LIMIT = Role[bool]("limit")  # asks to count only some of the Pokémon or the moves
MAY_BE_A_TARGET = Group("user or target")  # a Pokémon after the attacks, bare or with `on`

_PHRASES = word_lists("coverage")
_PARTS = _PHRASES.table("parts")
_LISTS = {name: row.format(**_PARTS) for name, row in _PHRASES.table("lists").items()}

_ATTACK = expect(
    one_of(
        names(roles.ATTACK_TYPE, known.types, advice.attack_type),
        sequence(parts.move(advice.damaging_move), optional("type")),
        names(roles.MOVE_PAIR, known.move_pairs),
    ),
    N_("I don't know a type or move called {text}."),
    N_("Name an attacking type or move."),
)
_REPLACING = phrases(FOCUS, {Focus.DROP: _LISTS["replacing"]})
_OF_A_TYPE = sequence(names(roles.ATTACK_TYPE, known.types, advice.never), "move(s|), attack(s|)")
_LEFT_OUT = group(LEFT_OUT, one_of(parts.move(advice.never), _OF_A_TYPE))
_IN_THE_SET = one_of(
    sequence(_REPLACING, _ATTACK, phrases(TALK, {Talk.OR: "with, for"}), _ATTACK),
    sequence(optional("with"), _ATTACK, phrases(TALK, {Talk.OR: _LISTS["rivalling"]}), _ATTACK),
    sequence(optional("with"), _ATTACK),  # as a trait, `with Fly` would be a state
    sequence(_LISTS["lacking"], _LEFT_OUT),
    sequence("(i|) forgot", _LEFT_OUT, "and learned, to learn, for"),
    sequence(_LEFT_OUT, _LISTS["unusable"]),
)

_TARGET = group(
    roles.MEMBER,
    one_of(
        sequence(many(TRAIT), lists.TYPING),
        parts.named_pokemon(lambda name: name),
        sequence("tera", parts.A_TYPE),
    ),
    optional("type, types, gym, type gym"),
)
# Commas list only targets of one kind, since a type after a Pokémon may be an attack.
_LISTED = (group(roles.MEMBER, each) for each in (parts.SPECIES, parts.A_TYPE))
_TARGETS = sequence(
    optional("learn"),
    one_of(_LISTS["before_targets"], phrases(MAY_BE_THE_USER, {True: "for"})),
    optional("both, all"),
    one_of(
        sequence(_TARGET, many(sequence(",", _TARGET)), many(","), _LISTS["also"], _TARGET),
        *(sequence(each, some(sequence(",", each))) for each in _LISTED),
        _TARGET,
        phrases(roles.TRAINER, dict[object, str]({True: games.TRAINERS})),
    ),
)
_IS_A_WALL = r"is\s(?:the|a)\sproblem|(?<!what\s)(?<!who\s)walls\s(?:me|it|that)\b"
_RESIST = phrases(TALK, {Talk.RESISTED: "resist, wall"})
_WALL = one_of(
    sequence(_TARGET, pattern(TALK, _IS_A_WALL, lambda _found: Talk.OTHER)),
    sequence("does, will, can", _TARGET, _RESIST, optional(_LISTS["after_a_wall"])),
)

_USER = sequence(many(TRAIT), parts.SPECIES)
_LATE_USER = one_of(
    sequence(_LISTS["before_a_user"], _USER), group(MAY_BE_A_TARGET, "on, to", _USER)
)

_STAB_IN_A_SUM = pattern(PLUS_STAB, r"(?:dual )?stab(?= (?:[+&]|plus\b))|\+ stab\Z", bool)
_HOW_MANY = sequence(phrases(TALK, {Talk.NAMING: _LISTS["how_many"]}), _ATTACK, _PARTS["aim"])
_TALK = one_of(
    pattern(TALK, "stabs", lambda _found: Talk.STABS),  # as a word, `stats` would be mended to it
    phrases(RETYPED, _PHRASES.table("retyped")),
    phrases(LIMIT, {True: _LISTS["limits"]}),
    phrases(roles.NO_ABILITIES, {True: "(ignore|ignoring|not counting) abilities"}),
    lists.OR,
    *lists.SETTING,  # so that the `in` of `in rain` is not read as talk
    lists.talk(_PHRASES, **_PARTS),
)
# This is no talk before the user, since what stands right after it is a target's.
_FOES_TRAIT = one_of(
    names(FOES_ABILITY, known.abilities, advice.never), names(FOES_ITEM, known.items, advice.never)
)
_AGAINST = sequence(phrases(TALK, {Talk.OTHER: _LISTS["against"]}), optional(_FOES_TRAIT))
_REST = many(
    _LISTS["knowing"], _IN_THE_SET, _STAB_IN_A_SUM, TRAIT, _TARGETS, _WALL, _TALK, _AGAINST
)
_SMALL_WORDS = {Talk.ASKING: "can, could, does, do, will", Talk.OWNING: "i have, (i|i've) got, my"}

COVERAGE = Grammar(
    one_of(
        sequence(many(_TALK), _USER, _REST),
        sequence(_HOW_MANY, many(_TALK)),
        sequence(many("plus", _IN_THE_SET, TRAIT, _TALK), _LATE_USER, _REST),
        sequence(_REST, optional(_LATE_USER, _REST)),
        sequence(_ATTACK, some(_ATTACK, "plus"), group(MAY_BE_A_TARGET, _USER), many(_TALK)),
    ),
    (*lists.ANYWHERE, phrases(TALK, _SMALL_WORDS)),
    f"{_LISTS['filler']}, {chatter.FILLER}, {chatter.EVERYDAY}",
)
