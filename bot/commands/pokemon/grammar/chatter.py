"""The small words of a sentence: those that may be skipped, and those that join or ask."""

from functools import cache

from bot.commands.pokemon.grammar import roles, word_lists
from bot.commands.pokemon.grammar.roles import Joint, Open
from bot.reading import Piece, Role, pattern, phrases
from bot.reading.word_lists import each_phrase

_WORDS = word_lists("chatter")
_LISTS, _JOINTS = _WORDS.table("lists"), _WORDS.members(Joint)

FILLER = ", ".join([_LISTS["filler"], *_JOINTS.values()])
EVERYDAY, SMALL_TALK = _LISTS["everyday"], _LISTS["small_talk"]
AROUND_A_CALCULATION = _LISTS["around_a_calculation"]


def flag(role: Role[bool], *lists: str) -> Piece:
    """Words that only say that the role is there."""
    return phrases(role, {True: ", ".join(lists)})


def as_named(role: Role[str], listed: str) -> Piece:
    """Names that each stand for themselves."""
    return phrases(role, {name: name for name in each_phrase(listed)})


def cue(*lists: str) -> Piece:
    return flag(roles.CUE, *lists)


@cache
def joint(kind: Joint, listed: str) -> Piece:
    return phrases(roles.JOINT, {kind: listed})


def link(listed: str) -> Piece:
    """Words that join a trait to what stands before it."""
    return joint(Joint.LINK, listed)


def as_regex(*lists: str) -> str:
    return "|".join(each_phrase(", ".join(lists))).replace("'", "['’]?")


def aside(key_words: str, *more: str) -> Piece:
    """A whole clause that has one of the key words, and only small words or `more` besides.

    It is no aside if it opens as a question does, or if a question about the past follows it:
    `years ago, did it hit` asks about another game.
    """
    key, small = as_regex(key_words), as_regex(_LISTS["within_an_aside"], r"\d\d?", *more)
    ending = r"(?:n?['’](?:t|m|s|ve|re|d))?\b"
    return pattern(
        None,
        rf"(?:\A|(?<=[.?!,;])|(?<=[.?!,;]\s))(?!(?:is|was|are|were|do|does|did|has|am)\b)"
        rf"(?:(?:{small}){ending}\s){{0,12}}+(?:{key})\b(?:\s(?:{key}|{small}){ending}){{0,14}}+"
        r"(?=[.?!]| \Z|,(?! (?:was|were|did)\b))",
    )


JOINTS = phrases(roles.JOINT, {**_JOINTS, Joint.COMMA: ","})
ASIDE = aside(_LISTS["of_the_player"])
# A closing `isn't it?` denies nothing.
TAG = pattern(None, rf"(?:{as_regex(_LISTS['tags'])})(?= [.?!]| \Z)")
SHORT_WITHOUT = pattern(None, r"w/o(?:ut)?\b")  # no phrase can span a slash
OPEN_QUESTION = phrases(roles.OPEN_QUESTION, _WORDS.members(Open))
OPENING_DENIAL = flag(roles.DENIAL, _LISTS["denying_verbs"])
DENIAL = flag(roles.DENIAL, _LISTS["denying_verbs"], "not")  # only right before the verb
