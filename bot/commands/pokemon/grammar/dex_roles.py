"""What the words of a /dex question can mean, in its grammar and among keywords alike."""

from enum import IntEnum, StrEnum, auto

from bot.commands.pokemon.grammar import roles
from bot.commands.pokemon.questions.dex import Topic
from bot.language import N_
from bot.reading import Role
from solvers.pokemon.chart import Type
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.reference.evolutions import Method
from solvers.pokemon.reference.filters import Filter, Measure, Order, Test
from solvers.pokemon.reference.learnsets import Way
from solvers.pokemon.terms import Stat


class Cue(IntEnum):
    """A word that only has to be there. `words/dex.toml` and `words/keywords.toml` list them."""

    IS = auto()
    WAS = auto()
    DOES = auto()
    WHAT = auto()
    HOW = auto()
    WHY = auto()
    WHEN = auto()
    WHO = auto()  # or any other word for Pokémon
    ALL = auto()
    NOT = auto()
    OR = auto()
    VERSUS = auto()
    ON = auto()
    THAN = auto()
    MOST = auto()
    LEAST = auto()
    COMPARE = auto()
    HITS_HARDER = auto()
    BEST = auto()
    EXPLAIN = auto()
    CHANCE = auto()
    BASE = auto()
    PAST = auto()
    STORY = auto()
    NATIONAL = auto()
    AVAILABLE = auto()
    BANNED = auto()
    LEGAL = auto()
    LEARN = auto()
    USE = auto()
    GET = auto()
    MOVES = auto()
    SIGNATURE = auto()
    SET = auto()
    WILD = auto()
    UP_TO = auto()  # a level
    EVOLVE = auto()
    EVOLVE_FROM = auto()
    BREED = auto()
    BOOSTED = auto()
    BLOCKED = auto()
    MECHANIC = auto()  # nothing takes it: it is known so that it is not mended into a name

    # The rest are found only among keywords.
    ASKS = auto()
    WHERE = auto()
    HAS = auto()
    MACHINE = auto()
    BESIDES = auto()
    COVER = auto()
    BEFORE = auto()
    SINCE = auto()
    BRING = auto()
    STREAK = auto()
    LASTS = auto()
    INTRODUCE = auto()
    UNNAMED = auto()
    WHICH_ONE = auto()
    PLAY = auto()  # of what happens in a turn
    BATTLE = auto()
    BEAT = auto()
    WEAKNESS = auto()
    SUFFERS = auto()
    OBTAIN = auto()
    YIELD = auto()
    RAID = auto()
    Z_MOVE = auto()
    PLACE = auto()
    TRAINER = auto()
    GYM = auto()
    REGULATION = auto()
    JARGON = auto()  # it can only be about Pokémon
    IN_A_GAME = auto()  # a title that can be nothing else
    OTHER_GAME = auto()
    SUM = auto()  # several numbers
    TALK = auto()  # a long sentence that asks nothing
    TYPO = auto()  # a strange word, which may be a name that would change the question


class Subject(StrEnum):
    """What the bot does not cover."""

    PLACES = N_("where Pokémon and items are found")
    TRAINERS = N_("trainers' teams and level caps")
    TM_NUMBERS = N_("TM numbers, or where TMs are")
    CATCHING = N_("catch rates")
    YIELDS = N_("EV yields")
    EXPERIENCE = N_("experience, or the steps to hatch an Egg")
    LORE = N_("sprites, cries or Pokédex lore")
    USAGE = N_("usage figures or the metagame")
    BANS = N_("which moves, abilities and items a format bans")
    RAIDS = N_("raids' HP, or builds for them")
    GO = N_("Pokémon GO's stats, moves or CP")
    PICKS = N_("which Pokémon to pick for a story")
    WALKTHROUGHS = N_("the way through a story, its quests or its puzzles")
    CARDS = N_("the trading card game")
    HACKS = N_("fan games and ROM hacks")
    CODES = N_("Mystery Gift and trade codes")
    LINKS = N_("links: paste the team's text instead")


CUE = Role[Cue]("cue")
SUBJECT = Role[Subject]("subject")
TOPIC = Role[Topic]("topic")
MEASURE = Role[Measure]("measure")
ORDER = Role[Order]("order")
BOUNDED = Role[Measure]("measure")  # it stands beside its limits
LIMITS = Role[tuple[tuple[str, float], ...]]("limit")  # each a sign and a figure
NUMBER = Role[int]("number")
TOP = Role[int]("top")
EVS = Role[int]("EVs")
IVS = Role[int]("IVs")
TYPE = Role[Type]("type")
NATURE = Role[str]("nature")
WAY = Role[Way]("way")
METHOD = Role[Method]("method")
TIER = Role[str]("tier")
MATCHUP = Role[Test]("matchup")
CHANGE = Role[Test]("change")
CHANGED = Role[Stat | None]("stat")
OF_A_MOVE = Role[Filter]("kind of move")
OF_A_SPECIES = Role[Filter]("kind of Pokémon")
TIMES = Role[int]("count")
MOVE_USES = Role[MoveUse]("move")  # in the plural
STEM = Role[str]("word")  # of an ability's or an item's description
WEATHER_MOVE = Role[str]("weather")

EFFECTS = (roles.MOVE, roles.ABILITY, roles.ITEM, NATURE)
NAMES = (roles.SPECIES, *EFFECTS)
GAME = (roles.TITLE, roles.GEN, roles.RULES)
BE = (Cue.IS, Cue.WAS)
OPEN = (Cue.WHAT, Cue.HOW, Cue.WHY)
ASKING = (*BE, *OPEN, Cue.DOES, Cue.WHEN, Cue.ASKS)
AGAINST = (Cue.VERSUS, Cue.ON)
RANKING = (ORDER, Cue.MOST, Cue.LEAST)
LEGALITY = (Cue.BANNED, Cue.LEGAL)
LEARNS = (Cue.LEARN, Cue.USE, Cue.GET)
EVOLVING = (Cue.EVOLVE, Cue.EVOLVE_FROM)
BATTLE = (Cue.BATTLE, Cue.BEAT, Cue.WEAKNESS)
