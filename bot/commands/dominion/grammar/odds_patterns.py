"""Makes pieces from the regular expressions of /odds, which are in `words/odds_patterns.toml`."""

import re
from enum import Enum
from typing import TypeVar

from bot.commands.dominion.grammar import means, word_lists
from bot.commands.dominion.grammar.odds_roles import SPLIT, TOPIC, Topic
from bot.commands.dominion.questions.odds import Split
from bot.reading import Piece, Role, one_of, pattern
from bot.reading.lists import whole_number

Member = TypeVar("Member", bound=Enum)

_PATTERNS = word_lists("odds_patterns")
_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_SPELT = {word: n for n, word in enumerate(f"{_UNITS} sixteen seventeen eighteen".split(), 1)}
_SPELT |= {"nineteen": 19, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "dozen": 12}
_NAME = "|".join(sorted(_SPELT, key=len, reverse=True))
# `One` alone is more often a card, as in `do I draw one`.
_SIZE = rf"(\d{{1,9}}|(?:twenty|thirty|forty) -? (?:{_NAME})|(?!one\b)(?:{_NAME}))"
_END = r"(?:$|[,;?!.:)\n]|<3|(?:pls|plz|please|thanks|lol|xd)\b)"


def _filled_in(row: str) -> str:
    return row.replace("END", _END).replace("SIZE", _SIZE)


REGEX = {name: _filled_in(row) for name, row in _PATTERNS.table("patterns").items()}


def members(role: Role[Member], kind: type[Member]) -> Piece:
    return one_of(
        *(means(role, it, _filled_in(row)) for it, row in _PATTERNS.members(kind).items())
    )


def numeric(role: Role[int], name: str) -> Piece:
    """The number in the one group of that pattern that matched, in digits or in words."""

    def value(found: re.Match[str]) -> int:
        spelt = re.findall(_NAME, next(filter(None, found.groups())).lower())
        return sum(_SPELT[word] for word in spelt) or whole_number(found)

    return pattern(role, REGEX[name], value)


def split(which: Split) -> Piece:
    first, second = which.value.split("/")
    ends = (
        rf"(?: [/-] |-then-| then (?!\$?\d {_END}))\$?{second}|{second}(?= (?:split|start|open))"
        rf"|\s(?:and (?:a )?)?\$?{second}(?: coins)?(?= (?:{REGEX['after_split']}))"
    )
    in_order = rf"(?= on turn 1 and \$?{second} on turn 2| (?:and )?then \$?{second} {_END})"
    return means(
        SPLIT, which, rf"\$?{first}(?:(?:{ends})(?: (?:opening )?splits?| starts?)?|{in_order})"
    )


def two_turns(topic: Topic, first: int) -> Piece:
    before = (
        "(?:both|each) "
        if topic is Topic.BOTH_TURNS
        else "(?:(?:at least )?(?:one|1) of |either )?"
    )
    pair = rf"(?:turns? |t){first} (?:[/&+,-]|n?or|and)? (?:on )?(?:turn |t)?{first + 1}"
    return means(TOPIC, topic, rf"{before}(?:of )?{pair}(?! (?:cop|est|sil))(?! on (?:turn |t)\d)")
