"""A log from dominion.games. Each line opens with a player's initial and a verb.

Discord takes the line breaks out of a command's text, so nothing here depends on them.
"""

import re
from typing import NamedTuple

from bot.commands.dominion.grammar import word_lists
from bot.commands.dominion.grammar.cards import A_CARD, ENTRY
from bot.reading import Group, Role, group, many, one_of, optional, pattern, sequence, words
from bot.reading.lists import COUNT, whole_number
from bot.reading.word_lists import each_phrase
from solvers.dominion.chain.logs import LogVerb


class Opening(NamedTuple):
    player: str
    verb: LogVerb | None  # None for a line that changes nothing here
    amount: int = 0


TURN, OPENING = Role[int]("turn"), Role[Opening]("line")
HIDDEN, COINS_SHOWN = Role[int]("hidden cards"), Role[int]("Coins")
UNKNOWN_WORD = Role[str]("word")
SOURCE = Group("source")  # the card that caused the line

_REGEXES = word_lists("logs")
_VERBS = {
    verb: regex.replace("{ahead}", r"[^.\n]{0,400}?\b")
    for verb, regex in _REGEXES.members(LogVerb).items()
}
_VERB = "(?-i:" + "|".join([*_VERBS.values(), *_REGEXES.table("ignored").values()]) + ")"
_INITIAL = r"(?<!\S)(?!(?:he|she|it|opp|and|but|who|you)\s)(?P<player>[^\s.,]{1,3})\s"
_COMMON_VERBS = "|".join(each_phrase(_REGEXES.table("lines")["verbs"]))
_LINE = rf"(?<!\S)[^\s.,]{{1,3}}\s(?-i:{_COMMON_VERBS})\b"


def _opening(found: re.Match[str]) -> Opening:
    rest = found.string[found.end("player") + 1 : found.end() + 400]
    for verb, regex in _VERBS.items():
        if read := re.match(regex, rest):
            amount = whole_number(read) if read.lastindex else 0
            return Opening(found["player"], verb, -amount if rest.startswith("loses") else amount)
    return Opening(found["player"], None)


_HEADER = pattern(
    TURN, rf"Turn\s(\d{{1,4}})\s-\s[^\n]{{1,60}}?(?=\n|\s{_LINE}|\sTurn\s\d|$)", whole_number
)
_A_LINE = one_of(
    pattern(OPENING, _INITIAL + _VERB, _opening),
    pattern(OPENING, rf"(?:(?<=\n)|(?<=[.)]\s)){_INITIAL}(?-i:[a-z]+)", _opening),
)
# With no header, it takes a full stop and a second line, or a figure, to make a log.
_SURELY_A_LINE = pattern(
    OPENING, rf"{_INITIAL}(?=[^\n]{{0,400}}?\.\s+(?:\(\+|{_LINE})){_VERB}", _opening
)
_IN_A_LINE = one_of(
    pattern(COINS_SHOWN, r"\(([+-])\$(\d{1,4})\)", lambda found: int(found[1] + found[2])),
    pattern(HIDDEN, r"(\d{1,3}) (?:other )?cards?", whole_number),
    pattern(HIDDEN, r"an? (?:other )?card", lambda _found: 1),
    group(SOURCE, "(, ( from, from, with, using", optional("from"), A_CARD),
    group(
        ENTRY,
        one_of(pattern(COUNT, r"(\d{1,3})", whole_number), words("a, an, and, finally", ",")),
        A_CARD,
    ),
    pattern(None, r"(?:to|into|on|in|but|when)\s[^.(\n]{1,80}?(?= (?:[.(\n]|$))"),
    pattern(None, r"(?:[^\s.]{1,30}+\s){1,3}is\senchanted\sby\s\w+"),
    words(",", "a, an, the, and, again, a third time, aside, finally, ), [, ], ("),
    # Only in a log, since elsewhere an unknown word must stay unknown to be mended.
    pattern(UNKNOWN_WORD, rf"[^\s.,()]++(?=[^.\n]{{0,200}}\.\s+(?:\(|Turn\s\d|{_LINE}))"),
)
_A_BARE_NAME = optional(group(ENTRY, A_CARD))
_GAME_START = pattern(None, r"(?s)Game\s#\d.*?(?=\sTurn\s\d)")
A_LOG = sequence(
    optional(_GAME_START),
    one_of(_HEADER, sequence(_SURELY_A_LINE, _A_BARE_NAME)),
    many(_HEADER, sequence(_A_LINE, _A_BARE_NAME), _IN_A_LINE),
)
