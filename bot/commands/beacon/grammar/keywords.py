"""What can be told about a text that no grammar reads, from its words alone."""

from enum import Enum, auto

from bot.commands.beacon.grammar.leaves import Words
from bot.reading import WORD, Grammar, Reading, Role, one_of, phrases
from bot.reading.everyday import GLUE
from bot.reading.word_lists import each_phrase


class Clue(Enum):
    # These are spotted as phrases, of which only the longest at a place counts.
    BEACONS = auto()
    PERHAPS_BEACONS = auto()  # other games have these words too
    MINECRAFT = auto()
    ANOTHER_GAME = auto()
    SUM = auto()  # with a number beside it, there is something to work out
    HOW_TO = auto()
    CHOICE_OF_GLASS = auto()  # two dyes, or one that is turned down
    # These are single words, which count inside a phrase as well.
    IT = auto()
    STAND_IN = auto()  # for the word "beacon"
    SENTENCE = auto()  # which a bare list of names would not have
    NUMBER = auto()


_WORDS = Words("keywords")
_CLUE, _STOP = Role[Clue]("clue"), Role[bool]("stop")
BEAM_TOPIC = _WORDS["beam_topic"]
KEYWORDS = Grammar(
    one_of(
        phrases(_CLUE, _WORDS.members(Clue, "subjects")),
        phrases(_CLUE, _WORDS.members(Clue, "questions")),
        _WORDS.pattern(_CLUE, "addition", Clue.SUM),
        _WORDS.pattern(_CLUE, "choice_of_glass", Clue.CHOICE_OF_GLASS),
        _WORDS.pattern(_STOP, "stop", True),
    )
)
_SINGLE = {clue: set(each_phrase(row)) for clue, row in _WORDS.members(Clue, "single").items()}
_SINGLE[Clue.SENTENCE] |= set(each_phrase(GLUE)) - {"i"}  # the I may be a level


def clues_in(reading: Reading) -> list[Clue]:
    words = reading.all(WORD)
    clues = [clue for clue, listed in _SINGLE.items() if not listed.isdisjoint(words)]
    return reading.all(_CLUE) + clues + [Clue.NUMBER for word in words if word.isdigit()]


def clauses_in(reading: Reading) -> list[list[str]]:
    """The words of each. Articles are dropped, since synonyms are written without them."""
    clauses: list[list[str]] = [[]]
    for item in reading.found:
        if item.role is _STOP:
            clauses.append([])
        elif item.role is WORD and item.value not in ("a", "an", "the"):
            clauses[-1].append(item.value)
    return clauses
