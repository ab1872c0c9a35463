"""The words that say what is asked, and those that tie the parts of a question together."""

from enum import Enum, auto
from typing import Any

from bot.commands.beacon.grammar.leaves import Words
from bot.commands.beacon.questions.builds import Figure
from bot.reading import Piece, Role, one_of, phrases


class Ask(Enum):
    WHAT = auto()
    HOW_MANY = auto()
    WHY = auto()  # or any other way to say that something does not work
    WHETHER = auto()
    CAN = auto()
    IS = auto()  # asks only at the start, or with a tag
    IS_IT = auto()
    TAG = auto()  # `right?`


class Link(Enum):
    """These help to choose the question, and need no answer of their own."""

    BEACON = auto()
    PYRAMID = auto()  # or several beacons
    BEAMS = auto()
    GAME = auto()
    ENOUGH = auto()
    NEED = auto()
    HAVE = auto()
    WITH = auto()
    MY = auto()
    FROM = auto()
    TO = auto()
    GIVE = auto()
    ONLY = auto()
    PUT = auto()  # what follows is the beacon's place
    STAND = auto()  # what follows is a place that it is to reach
    ADD = auto()
    FINISH = auto()
    START = auto()
    FILE = auto()  # `can I get a schematic` is an order


class Cue(Enum):
    """The answer must deal with each of these, or the question is refused."""

    BEDROCK = auto()
    SEPARATE = auto()
    IN_A_ROW = auto()
    EACH = auto()
    OR = auto()
    NEXT = auto()
    SHARE = auto()
    SPLIT = auto()
    FIT = auto()
    LEAST = auto()
    TOO = auto()  # `too far`, `at least`: these may turn a Yes round, so the reply gives neither
    CORNERS = auto()
    TIME = auto()
    DISPUTE = auto()  # `who is right`: the reply gives the figure, and no Yes or No
    GUESSES = auto()  # at the figure, as in `81 or 83 blocks`
    INCREMENT = auto()  # `add 2 layers`, where the 2 is no tier
    EITHER_END = auto()  # `3rd layer` does not say where the count starts
    WRONG_EFFECT = auto()
    WRONG_BLOCK = auto()
    RULES = auto()  # these are small talk word by word, but ask for a stored fact


ASK, LINK, CUE = Role[Ask]("question"), Role[Link]("link"), Role[Cue]("cue")
FIGURE = Role[Figure]("figure")
ASKED_FIGURE = Role[Figure]("figure")  # `how tall` is also the question

_WORDS = Words("cues")
_ROLES: dict[type[Enum], Role[Any]] = {Cue: CUE, Figure: FIGURE, Ask: ASK, Link: LINK}


def cue(meaning: Enum, listed: str = "") -> Piece:
    """These phrases, or else all that are listed for that meaning."""
    kind = type(meaning)
    return phrases(_ROLES[kind], {meaning: listed or _WORDS.members(kind)[meaning]})


A_CUE_IN_CONTEXT = one_of(
    _WORDS.pattern(CUE, "rules", Cue.RULES),
    _WORDS.pattern(CUE, "guesses", Cue.GUESSES),
    _WORDS.pattern(CUE, "increment", Cue.INCREMENT),
    _WORDS.pattern(ASK, "tag", Ask.TAG),
)
A_CUE = one_of(
    *(phrases(role, _WORDS.members(kind)) for kind, role in _ROLES.items()),
    phrases(ASKED_FIGURE, _WORDS.members(Figure, "asked_figures")),
)
