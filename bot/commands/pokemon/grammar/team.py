"""The ways of asking /team: lists of members, the words that say whose each is, and changes."""

from bot.commands.pokemon import names as known
from bot.commands.pokemon.grammar import advice, chatter, lists, numbers, parts, roles, word_lists
from bot.commands.pokemon.grammar.lists import OR, TALK, Talk
from bot.commands.pokemon.grammar.parts import TRAIT
from bot.commands.pokemon.grammar.roles import OWNER, Owner
from bot.commands.pokemon.names import games
from bot.language import N_
from bot.reading import Grammar, Group, Piece, Role
from bot.reading.lists import AND, whole_number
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
from solvers.pokemon.chart import Type
from solvers.pokemon.terms import Weather

JOINING, LEAVING, LOST, THREAT = map(Group, ("joining", "leaving", "lost", "threat"))
A_LIST = Role[bool]("team")  # ours, unless an owner was just named
AFTER_A_FOE = Role[bool]("team")  # the member before it is theirs, and those after it are ours
NEEDS_FOES = Role[bool]("question")  # such as who hits hardest, which no review of one team answers
NAME_A_TEAM = N_("Name up to six Pokémon, or paste a Showdown export.")
WHOSE_IS_IT = N_("Put `vs` between your Pokémon and theirs.")

_PHRASES = word_lists("team")
_LISTS, _CHANGES, _TYPES = map(_PHRASES.table, ("lists", "changes", "types"))
_ANY_TYPE = f"({'|'.join(Type)})"

# Members.
_BETWEEN = one_of(AND, "/, |")
_MOVE = parts.move(advice.any_move)
_SAID_TYPE = names(roles.SAID_TYPING, known.types, advice.never)
# A comma leads to a move only after another move, so the Psychic of `Mew, Psychic` is a member.
_MOVES = sequence(optional("|"), _MOVE, many(sequence(many(_BETWEEN), _MOVE), TRAIT))
_MEMBER = one_of(
    sequence(_SAID_TYPE, optional("/", _SAID_TYPE), optional("type"), parts.SPECIES),
    sequence(many(TRAIT), lists.TYPING, many("type", TRAIT)),
    sequence(
        parts.named_pokemon(lambda name: expect(name, parts.NO_SPECIES, NAME_A_TEAM)),
        one_of(
            sequence(_SAID_TYPE, optional("/"), _SAID_TYPE, many(TRAIT), optional(_MOVES)),
            _MOVES,
            optional(_SAID_TYPE, many(TRAIT), optional(_MOVES)),
        ),
    ),
)
# A trait after a comma is the next member's if it can be, so that form comes second.
_WITH_LATE_TRAITS = sequence(_MEMBER, some(sequence(some(","), one_of(TRAIT, _MOVE))))
# Where a list opens with a level, each level belongs to the name after it.
_AFTER_ITS_LEVEL = group(roles.MEMBER, numbers.LEVEL, parts.SPECIES)
_ENTRY = one_of(
    sequence(_AFTER_ITS_LEVEL, some(_AFTER_ITS_LEVEL)),
    group(roles.MEMBER, one_of(_MEMBER, _WITH_LATE_TRAITS)),
)

# Whose they are.
_TRAINER = sequence(phrases(OWNER, {Owner.TRAINER: games.TRAINERS}), optional("s"))
_OWNER = sequence(
    one_of(phrases(OWNER, _PHRASES.members(Owner)), _TRAINER),
    many(phrases(TALK, {Talk.NAMING: "team, party"}), _LISTS["having"]),
)
_OURS = phrases(A_LIST, {True: _LISTS["ours"]})
_THEIRS = one_of(
    phrases(OWNER, {Owner.VERSUS: _LISTS["theirs"]}),
    pattern(OWNER, r"(?:for|at|to)(?=(?:\s\w{1,9}){1,3}\sgym)", lambda _found: Owner.VERSUS),
)
_GAP = one_of(
    _BETWEEN,
    OR,
    phrases(AFTER_A_FOE, {True: _LISTS["after_a_foe"]}),
    sequence(_TRAINER, many(_LISTS["having"])),
    pattern(roles.PLACE, r"([1-9])(?=\s)", whole_number),
)
_ENTRIES = sequence(many(_GAP), some(_ENTRY, _GAP), many(_GAP))

# Changes.
_SOMEONE = one_of(parts.named_pokemon(lambda name: name), sequence(lists.TYPING, "type, types"))


def _some_as(which: Group) -> Piece:
    one = group(which, optional("my"), _SOMEONE)
    return sequence(one, many(sequence(one_of(OR, "and"), one)))


_JOINING, _LEAVING = _some_as(JOINING), _some_as(LEAVING)
_INSTEAD_OF = expect(one_of(_CHANGES["instead_of"]), parts.NO_SPECIES, WHOSE_IS_IT)
_DROPPING = sequence(_CHANGES["dropping"], _LEAVING)
_EXCHANGE = one_of(
    sequence(_DROPPING, _CHANGES["in_exchange"], _JOINING),
    sequence(_JOINING, _INSTEAD_OF, _LEAVING),
)
# After a comma, names that `and` joins would be the team itself.
_EITHER = sequence(some(","), group(JOINING, _SOMEONE), OR, _JOINING)
_CHANGE = one_of(_EXCHANGE, _DROPPING, sequence(_CHANGES["adding"], one_of(_JOINING, _EITHER)))
_FULL_STOP = pattern(None, r"[:?.]")
_LIST_END = one_of(sequence(many(","), _OURS), _FULL_STOP)
_LOSS = one_of(
    sequence(_CHANGES["graveyard"], some(group(LOST, _SOMEONE), _BETWEEN), _LIST_END),
    sequence(_CHANGES["lost"], one_of(_some_as(LOST), "my starter")),
    sequence(phrases(TALK, {Talk.PAST: _CHANGES["once_had"]}), _some_as(LOST)),
    sequence(group(LOST, _SOMEONE), _CHANGES["died"]),
)

# Threats and themes.
_THREAT = one_of(
    names(roles.ATTACK_TYPE, known.types, advice.never),
    parts.move(advice.never),
    names(roles.MOVE_PAIR, known.move_pairs, advice.never),
    phrases(roles.CHIP, {Weather.SAND: "sand"}),
    phrases(roles.INTIMIDATED, {True: "intimidate"}),
)
_A_THREAT = sequence(group(THREAT, _THREAT), optional("type, types, moves, attacks, damage"))
_ABOUT_A_THREAT = one_of(
    sequence(
        phrases(TALK, {Talk.NAMING: _TYPES["before_a_threat"]}),
        _A_THREAT,
        many(sequence("and, or, (and|) (what|how) about", _A_THREAT)),
    ),
    sequence(group(THREAT, _MOVE), phrases(TALK, {Talk.NAMING: _TYPES["after_a_move"]})),
    sequence(_A_THREAT, phrases(TALK, {Talk.NAMING: _TYPES["after_a_threat"]})),
)
_THEME, _EXCESS = (
    phrases(TALK, {Talk.NAMING: _TYPES[row].format(type=_ANY_TYPE)}) for row in ("theme", "excess")
)
_TYPE_THREATS = {kind: _TYPES["threat"].format(type=kind) for kind in Type}
_TYPE_THREATS[Type.ROCK] += ", (rocks|sr) (weak|weakness)"
# A type in one of these phrases is no member, wherever it stands.
_ANYWHERE = (
    *lists.ANYWHERE,
    group(THREAT, phrases(roles.ATTACK_TYPE, _TYPE_THREATS)),
    sequence(_EXCESS, optional("types")),
)

# Before a colon, a trait is not the first member's alone. No question takes it, so it is refused.
_SHARED_TRAIT = one_of(sequence("tera", parts.TERA), sequence("holding, with", parts.ITEM))
_FOR_ALL = sequence(_SHARED_TRAIT, pattern(None, ":"))
_TALKING = (
    _OWNER,
    _ABOUT_A_THREAT,
    _LOSS,
    _FOR_ALL,
    sequence(_THEIRS, _TRAINER),
    sequence(many(_ANY_TYPE), _THEME),
    phrases(NEEDS_FOES, {True: _LISTS["needing_foes"]}),
    lists.talk(_PHRASES),
    _BETWEEN,
)
_TALK, _TALK_OF_CHANGES = many(*_TALKING), many(_CHANGE, *_TALKING)
# After the first list, members need a word that says whose they are.
_OWNED = sequence(one_of(_THEIRS, some(_OWNER), _OURS), _ENTRIES)
_NEXT_LIST = sequence(_TALK_OF_CHANGES, _OWNED)
_AFTER_THEIRS = one_of(pattern(OWNER, r"[:?]|with", lambda _found: Owner.US), _OURS)
_BETTER = phrases(OWNER, {Owner.VERSUS: _LISTS["better_against"]})
_TEAMS = sequence(
    one_of(
        sequence(_TALK, _THEIRS, many(_OWNER), some(_ENTRY, _BETWEEN), _AFTER_THEIRS, _ENTRIES),
        sequence(_TALK, _BETTER, _ENTRY, phrases(OWNER, {Owner.US: ","}), _ENTRY, OR, _ENTRY),
        sequence(_TALK, _CHANGE, _NEXT_LIST),
        # After any other change, a comma would only go on with its names.
        sequence(_TALK, one_of(sequence(_EXCHANGE, ","), sequence(_CHANGE, _FULL_STOP)), _ENTRIES),
        sequence(_TALK, _CHANGE, _TALK, "to, on, in, of, for", _TALK, _ENTRIES),
        sequence(_TALK, optional(_OURS), _ENTRIES),
        _NEXT_LIST,
    ),
    _TALK_OF_CHANGES,
    many(sequence(_OWNED, _TALK_OF_CHANGES)),
)

_FILLER = f"{_LISTS['filler']}, {chatter.EVERYDAY}"
TEAM = Grammar(
    {
        "export": lists.EXPORT,
        "list": one_of(sequence(_TALK, _ABOUT_A_THREAT, _TALK), _TEAMS),
        "lines": lists.paste_with(r"[\n:]|\s[-•–]\s|\)"),
    },
    _ANYWHERE,
    _FILLER,
)
# For the lines of a paste. A sentence that only mentions a Pokémon must not read as members.
OPENING_LINE = Grammar(_TEAMS, _ANYWHERE, _FILLER)
MEMBERS_LINE = Grammar(
    sequence(many(_GAP, _OWNER), some(_ENTRY, one_of(_GAP, _OWNER)), many(_GAP, _OWNER)),
    lists.ANYWHERE,
    "using, uses, holding",
)
OWNER_LINE = Grammar(some(_OWNER), filler=",, here's, here is, this is, rate, and")
