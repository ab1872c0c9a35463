"""What the words of a turn can mean. Their phrases are in `words/`."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from bot.commands.dominion.questions.claims import Check, Scope, Unit
from bot.reading import Group, Role
from solvers.dominion.search.ranking import Goal


class Join(Enum):
    """What stands before a card. Of several, the first listed here counts."""

    LAST_TURN = auto()
    AFTER = auto()
    THEN = auto()
    INTO = auto()
    ARROW = auto()
    ON = auto()
    IF = auto()
    WITH = auto()
    PLAY = auto()
    HOLDING = auto()
    OR = auto()
    AGAINST = auto()
    QUESTION_MARK = auto()
    FULL_STOP = auto()
    AND = auto()
    COMMA = auto()
    OPEN = auto()
    CLOSE = auto()
    ARTICLE = auto()
    THE = auto()  # an article that may point back at a card
    MY = auto()  # an article that says whose the card is
    NONE = auto()


class Asks(Enum):
    """How a question opens."""

    CAN = auto()
    IS = auto()
    SAYS = auto()
    CANNOT = auto()  # neither Yes nor No is a clear answer to this or the next
    WHY = auto()
    HOW_MANY = auto()
    HOW_MUCH = auto()
    WHAT = auto()
    EXPLAIN = auto()


class Who(Enum):
    ME = auto()
    THEM = auto()


# The question and a card's choices share their verbs, since only the whole sentence shows which of
# them `trash` or `gain` belongs to. The first two lines are only the question's, and the
# last three only choices. Those of the last line shape a choice; any other is the solver's word.
Verb = StrEnum(
    "Verb",
    """
    GET GIVE MAKE WORTH HAVE LEFT AFFORD USE BLOCK DOWN_TO
    COST COST_OF FREE CHEAPER LOWERS DOUBLE TRIPLE REPEAT
    DRAW BUY GAIN TRASH DISCARD REVEAL ATTACK CHOOSE
    ASIDE COPY EXILE KEEP NAME PLAY RETURN TAKE TOP
    AGAIN BOTTOM CALL FAVOR FILL KEY LATER NOW OVERPAY PAY SKIP TAVERN YES NO
    TO ITSELF ALONE EACH NEXT_CHOICE NEXT_PLAY
    """,
)


class Cue(Enum):
    """A phrase that means the same wherever it stands."""

    AT_LEAST = auto()
    EXACTLY = auto()  # before a count
    ONLY = auto()  # before anything else
    IN_TOTAL = auto()
    NEXT_TURN = auto()
    HOW_OFTEN = auto()
    WHICH_TIMES = auto()  # `once or twice`
    PLAYS_IT = auto()
    PLAYS_ALL = auto()
    ANOTHER_BUY = auto()
    NO_CURSES = auto()
    NO_ACTIONS_LEFT = auto()
    WHOLE_HAND = auto()
    BEST = auto()  # only /hand takes this and the next two
    KEEP = auto()
    ATTACKED = auto()  # by a Militia or the like
    OTHER_SUBJECT = auto()  # no question takes it, so the text is left to another command


class Place(Enum):
    """What the words just after a card say about it."""

    IN_HAND = auto()
    IN_PLAY = auto()
    LAST_TURN = auto()
    FIRST = auto()
    LAST = auto()
    ON_IT = auto()  # `Smithy, and I Throne it`
    ON_ME = auto()  # `Militia hit me`
    DRAWS = auto()  # `the Village draws an Estate`


class Amount(NamedTuple):
    number: int | None = None
    unit: Unit | None = None
    scope: Scope | None = None


JOIN, ASKS, WHO = Role[Join]("joiner"), Role[Asks]("question"), Role[Who]("player")
VERB, CUE, PLACE = Role[Verb]("verb"), Role[Cue]("cue"), Role[Place]("place")
CHECK, GOAL = Role[Check]("question"), Role[Goal]("goal")
AMOUNT, TIMES = Role[Amount]("amount"), Role[int]("times")
EITHER_OR = Role[Amount]("either or")  # `4 or 6 cards`, whose amount has no number
NTH = Role[int]("copy")  # `the third Smithy`
LETTERS = Role[str]("letters")
ACTIONS, EMPTY_PILES = Role[int]("actions"), Role[int]("empty_piles")
OTHER_CARDS, ACTIONS_IN_PLAY = Role[int]("cards in hand"), Role[int]("Actions in play")
THRONE_DIGIT = Role[int]("count")  # a bare 2 or 3, which letter notation gives another meaning
NUMBER_BEHIND = Role[int]("count")  # `Village 2`, `Cellar (2)`

NAMED = Group("named")  # a card, with its count, its place and its choices
CHOICE, BRACKETED, PARTICIPLE = Group("choice"), Group("brackets"), Group("participle")
TOLD = Group("told")  # `Vassal flips an Estate` may tell of a Vassal that was named before
TO_ME = Group("to me")  # `give me`, which at the start of a text is filler
HAND, DECK, ACTIVE = Group("hand"), Group("deck"), Group("active")
