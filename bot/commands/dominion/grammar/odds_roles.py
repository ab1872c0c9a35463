"""The roles of /odds, and what its words can mean. The phrases are in `words/odds.toml`."""

from enum import Enum, auto

from bot.commands.dominion.questions.odds import Split
from bot.reading import Group, Role
from solvers.dominion.engine.card import Card


class Cue(Enum):
    """A word that says what the next list of cards, or the next number, is for."""

    CHANCE = auto()
    CHANCE_OF = auto()
    OPEN_WITH = auto()  # asks what turn 1 or 2 can buy
    GET = auto()  # this and the next may mean drawing or buying
    HIT = auto()
    DRAW = auto()
    BUY = auto()
    HAVE = auto()
    ADD = auto()
    MINUS = auto()
    WITH = auto()
    IN = auto()
    IF = auto()  # only ends the cue before it
    HOLD = auto()
    PLAY = auto()
    AFTER = auto()
    ATTACKED = auto()
    THEIRS = auto()
    VERSUS = auto()
    AGAINST = auto()  # an Attack, or another deck


class Join(Enum):
    COMMA = auto()
    AND = auto()
    SLASH = auto()
    OR = auto()


class Bound(Enum):
    AT_LEAST = auto()
    OVER = auto()
    EXACTLY = auto()
    ONLY = auto()  # exactly so many, or with no number a hand of nothing else
    AT_MOST = auto()
    UNDER = auto()
    ALL = auto()
    REST = auto()  # of a deck whose size is given


class Topic(Enum):
    """A word that bears on the whole question, wherever it stands."""

    # Which turns
    OPENING = auto()
    AT_START = auto()
    TURN_1 = auto()
    TURN_2 = auto()
    TURN_1_OR_2 = auto()
    TURN_3 = auto()
    TURN_4 = auto()
    TURN_3_OR_4 = auto()
    EITHER_TURN = auto()
    BOTH_TURNS = auto()
    IN_TIME = auto()  # before the next shuffle
    NEXT_TURN = auto()
    LATER_TURN = auto()
    WHEN = auto()

    # What is hoped for
    TOGETHER = auto()
    COLLIDE = auto()
    BOTH = auto()
    ANY = auto()
    NONE = auto()
    ONCE = auto()
    ONE_PLAYER = auto()
    MISSES_SHUFFLE = auto()
    WHOLE_DECK = auto()
    SUCCEEDS = auto()  # a card finds what it looks for
    LANDS = auto()  # this and the next two are about an Attack
    HURT = auto()
    BLOCK = auto()

    # Which figure
    COINS = auto()
    AVERAGE = auto()
    VARIANCE = auto()
    HOW_MANY = auto()
    HOW_DEEP = auto()  # how many cards to draw, for a chance that is given

    # The circumstances
    IN_HAND = auto()
    GIVEN = auto()  # a wanted card is known to be in hand
    NOTHING_BOUGHT = auto()
    NO_DRAW = auto()
    BAKER = auto()
    COFFERS = auto()

    QUESTION = auto()  # only ends a list
    PLAIN_QUESTION = auto()  # also ends a list, and is about no card of it
    ALONE = auto()  # it does not say which cards the hand is to lack
    KINGDOM = auto()
    UNCLEAR = auto()  # no question takes it, so the text is refused


CUE, JOIN, BOUND = Role[Cue]("cue"), Role[Join]("joining word"), Role[Bound]("bound")
TOPIC, NOT, MILITIA = Role[Topic]("topic"), Role[bool]("not"), Role[bool]("Militia")
START = Role[bool]("starting deck")  # whether it has Shelters
KIND, PILE = Role[Card]("kind of card"), Role[str]("pile")
SPLIT, DEALS, STREAK = Role[Split]("split"), Role[int]("players"), Role[int]("games")
NUMBER, COINS, POTIONS = Role[int]("number"), Role[int]("coins"), Role[int]("potions")
FROM, MORE, SHARE = Role[int]("least"), Role[bool]("more"), Role[int]("share")
PLUS = Role[Join]("plus sign")  # a comma that surely adds to its list
TIMES = Role[int]("count")  # as in `double Province`, which is said of no deck
SPELT_COUNT = Role[int]("count")  # as in a last `two Provinces`, which may be a purchase
DECK_SIZE, DRAWN, HAND_SIZE = Role[int]("deck size"), Role[int]("cards"), Role[int]("hand_size")
OTHERS = Role[int]("other cards")  # the deck's size without a card that is in hand
DISCARDS, BOTTOM = Role[int]("discard pile"), Role[int]("last cards")
PERCENT, GUESS, JARGON = Role[int]("percent"), Role[str]("guess"), Role[bool]("jargon")
AMOUNT, WANT = Group("amount"), Group("want")
