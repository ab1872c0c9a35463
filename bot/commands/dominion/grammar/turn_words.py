"""The words around the cards of a turn.

Players put them in almost any order, so each has a role of its own and the grammar lets it stand
anywhere. `interpret/` then sees which card or amount a word leads to.
"""

import re
from enum import Enum
from typing import Any

from bot.commands.dominion.grammar import means, word_lists
from bot.commands.dominion.grammar import turn_roles as roles
from bot.commands.dominion.grammar.small_talk import ASIDES, SMALL_TALK
from bot.commands.dominion.grammar.turn_roles import AMOUNT, CUE, VERB, Amount, Cue, Verb
from bot.commands.dominion.questions.claims import Check, Scope, Unit
from bot.reading import Piece, Role, group, one_of, optional, pattern, phrases, sequence, words
from bot.reading.tokens import key_of

PHRASES = word_lists("turns")
AMOUNTS = PHRASES.table("amounts")

_SPELT = "one|two|three|four|five|six|seven|eight|nine|ten"
NUMBER = rf"(?P<count>\d{{1,9}}|{_SPELT})"
_ANY_NUMBER = rf"[$+]*(?:\d{{1,9}}|{_SPELT})"
_UNIT = (
    r"(?:(?P<cards>cards?|things?)|(?P<actions>actions?)|(?P<buys>buys?|purchases)"
    r"|(?P<coins>coins?(?! tokens?)|mon(?:eys?|ies)|dollars?|bucks|cash"
    r"|(?:buying|spending|purchasing) power)"
    r"|(?P<coffers>coffers?|coin tokens?)|(?P<villagers>villagers?)|(?P<debt>debt)"
    r"|(?P<points>(?:vps?|(?:victory )?points?|victory(?= tokens))(?: tokens?| chips?)?))\b"
)
_SCOPE = r"(?:(?P<extra>extra|more|additional|bonus)|(?P<total>total|remaining))?"
_LEFT = r"(?P<left> (?:left over|left|remaining|to start|to spend)\b)?"
_OR = "or (?:just |only )?"
_END = r"(?=\W*(?:(?:lol|pls|please|thanks|right|now|this turn)\W*)?$)"


def number_in(found: re.Match[str]) -> int:
    typed = key_of(found["count"]).replace("ı", "i")  # ignoring case, `i` matches that too
    return int(typed) if typed.isdigit() else _SPELT.split("|").index(typed) + 1


def read_amount(found: re.Match[str]) -> Amount:
    parts = {name for name, text in found.groupdict().items() if text}
    unit = next((unit for unit in Unit if unit in parts), Unit.COINS if "$" in found[0] else None)
    is_gained, is_held = parts & {"plus", "extra"}, parts & {"total", "left"}
    scope = Scope.HELD if is_held else Scope.GAINED if is_gained else None
    return Amount(number_in(found) if "count" in parts else None, unit, scope)


def _with_people(row: str) -> str:
    return row.format_map(ASIDES.table("shared"))


def _members(role: Role[Any], kind: type[Enum]) -> Piece:
    return phrases(role, {it: _with_people(row) for it, row in PHRASES.members(kind).items()})


AN_AMOUNT = one_of(
    pattern(AMOUNT, rf"(?P<plus>\+)? {NUMBER} {_SCOPE} {_UNIT}{_LEFT}", read_amount),
    pattern(AMOUNT, rf"(?P<plus>\+)? \$ {NUMBER}{_LEFT}", read_amount),
    pattern(AMOUNT, rf"(?P<plus>\+)? {NUMBER} \${_LEFT}", read_amount),
)
# `buy` alone is the verb.
A_UNIT = one_of(
    pattern(AMOUNT, rf"(?!buy\b)(?P<plus>\+(?!\s))?{_SCOPE} {_UNIT}{_LEFT}", read_amount),
    phrases(AMOUNT, {Amount(unit=Unit.BUYS): "(a|the|another) buy"}),
)
A_NUMBER = pattern(AMOUNT, rf"(?P<plus>\+(?!\s))?{NUMBER}", read_amount)
# Nobody holds eight Markets in `do I have 8? Market, Gold`, or nine Golds in `Silver, Gold 9?`.
A_NUMBER_ASKED = pattern(AMOUNT, r"(?P<count>[5-9]|1\d) (?:right|correct|yes)? \?", read_amount)
SO_MANY_TIMES = one_of(
    phrases(roles.TIMES, {1: "once", 2: "twice", 3: "thrice"}),
    pattern(roles.TIMES, rf"{NUMBER} times", number_in),
)
JOINS = _members(roles.JOIN, roles.Join)

_ASKS, _WHO = _members(roles.ASKS, roles.Asks), _members(roles.WHO, roles.Who)
_VERBS = _members(VERB, Verb)
_CUES = one_of(
    means(CUE, Cue.EXACTLY, rf"(?:exactly|only|just)(?= (?:{_ANY_NUMBER}|ha(?:ve|s|d)\b|got\b))"),
    _members(CUE, Cue),
    means(CUE, Cue.WHICH_TIMES, f"{_ANY_NUMBER} (?:times )?{_OR}{_ANY_NUMBER} times"),
    means(
        CUE,
        Cue.PLAYS_ALL,
        r"(?:i )?(?:play|use) (?:them all|both|everything|all (?:three|3|four|4|of them))"
        r"(?: of them)?\b(?!\s\w+s\b)",
    ),
    means(
        CUE, Cue.OTHER_SUBJECT, "|".join(PHRASES.table("other_subjects").values()).format(end=_END)
    ),
)
# These words are verbs only where they stand here.
_VERBS_BY_PLACE = one_of(
    means(VERB, Verb.BUY, r"(?<=can\si\s)by"),
    means(VERB, Verb.GET, r"(?<=can\si\s)(?:take|grab)"),
    means(VERB, Verb.AFFORD, r"(?<=is\s)that(?=\san? (?:province|duchy|colony|gold))"),
    means(VERB, Verb.AFFORD, r"(?<=much\smore\s)to get"),
    group(roles.TO_ME, means(VERB, Verb.GIVE, r"(?<=\w\s)gives? me")),
)
_AMOUNTS = one_of(
    phrases(
        AMOUNT,
        {
            Amount(None, Unit.CARDS, Scope.HELD): AMOUNTS["hand_size"],
            Amount(None, Unit.ACTIONS, Scope.HELD): AMOUNTS["plays_left"],
            Amount(0, Unit.ACTIONS, Scope.HELD): "out of actions",
        },
    ),
    pattern(AMOUNT, r"(?<=much\s)\$(?!\s?\d)", read_amount),
    pattern(roles.EITHER_OR, rf"{_ANY_NUMBER} {_UNIT} {_OR}{_ANY_NUMBER}\b(?! [a-z])", read_amount),
    pattern(
        roles.EITHER_OR,
        rf"{_ANY_NUMBER} (?:[a-z]+\s)?{_OR}{_ANY_NUMBER}\b(?: {_UNIT})?",
        read_amount,
    ),
    SO_MANY_TIMES,
    AN_AMOUNT,
    # In `the Smithy card and`, the word is no unit.
    pattern(None, r"(?<=[a-z]\s)(?<!\s[a1]\s)(?<!one\s)(?<!the\s)card(?=\s(?:and|on|then)\b|,)"),
    A_UNIT,
)
TURN_WORDS = one_of(
    _CUES,
    _VERBS_BY_PLACE,
    # This asks whether it can be done, but a Yes or No would not answer it.
    means(roles.ASKS, roles.Asks.CANNOT, r"how (?:do|can|could) (?:i|you|we)(?= (?:get|afford)\b)"),
    JOINS,
    phrases(roles.NTH, {1: "the (last|other)", 2: "the (second|2nd)", 3: "the (third|3rd)"}),
    _ASKS,
    _WHO,
    sequence(
        phrases(VERB, {Verb.AFFORD: "hit, reach, get to, trying to hit"}),
        optional(one_of(AN_AMOUNT, A_NUMBER)),
    ),
    _VERBS,
    _members(roles.CHECK, Check),
    _AMOUNTS,
    words(*map(_with_people, ASIDES.table("turns").values())),
    pattern(None, r"(?:action|treasure|victory)s?(?: cards)?(?: played)? :"),
    SMALL_TALK,
    # A bare number is an amount only beside a verb or a question. Otherwise it counts a card.
    sequence("that's, it's, its, so", A_NUMBER, _ASKS),
    sequence(
        one_of(_VERBS, _ASKS), optional(one_of(_WHO, "it, its, it's, that, this, by")), A_NUMBER
    ),
)
