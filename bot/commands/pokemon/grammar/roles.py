"""What the parts of a Pokémon question can mean."""

from enum import Enum, auto
from typing import Any

from bot.commands.pokemon.names.games import Title
from bot.commands.pokemon.questions.battle import Investment, Stage
from bot.commands.pokemon.questions.calculations import Goal, Order, Pasted
from bot.commands.pokemon.questions.matchups import Record, Verb
from bot.reading import Group, Role
from solvers.pokemon.chart import Type
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.pokedex import Species
from solvers.pokemon.terms import (
    Condition,
    FieldEffect,
    Nature,
    Rules,
    Stat,
    Terrain,
    Volatile,
    Weather,
)


class Owner(Enum):
    """What a word says about the members that follow it."""

    US = auto()
    THEM = auto()
    TRAINER = auto()  # one of the games
    VERSUS = auto()  # they face those before


class Joint(Enum):
    """A small word that helps to tell whose a trait is."""

    MINE = auto()
    THEIRS = auto()
    IT = auto()
    MY_SIDE = auto()  # these two speak of what stands before them
    THEIR_SIDE = auto()
    IF = auto()
    LINK = auto()  # with, at, after
    HAS = auto()
    COMMA = auto()
    CLAUSE = auto()  # a word that opens a question
    OR = auto()
    ON = auto()
    ONTO = auto()  # to, at, or a verb that claims nothing
    AGAINST = auto()
    INTO = auto()
    VERSUS = auto()
    CALCULATORS_VERSUS = auto()  # with its full stop


VERSUS_JOINTS = {Joint.INTO, Joint.VERSUS, Joint.CALCULATORS_VERSUS}


class Open(Enum):
    """What a question wants, if not Yes or No."""

    AMOUNT = auto()
    REASON = auto()
    OTHER = auto()


class Topic(Enum):
    """What is asked about a defender alone, where it may not be its weaknesses."""

    BOTH_WAYS = auto()  # its strengths too
    TERA_OR_NOT = auto()
    FEEBLE = auto()  # a bare `weak`, which may be about its stats
    CHOICE = auto()  # `should I use`, which may be about the player's own Pokémon


ATTACKER, DEFENDER = Group("attacker"), Group("defender")
CHOICE = Group("choice")  # one of the attacks in `Surf or Ice Beam`
MEMBER = Group("member")
JOINT = Role[Joint]("joint")
CUE = Role[bool]("cue")  # a word that shows which command is meant; False if it only hints

# The game and the field.
GEN = Role[int]("gen")
TITLE = Role[Title]("game")
PORTUGUESE_IN = Role[bool]("game")  # `no Emerald`, which in English would be a denial
RULES = Role[Rules]("rules")
WEATHER = Role[Weather]("weather")
NO_WEATHER = Role[bool]("weather")
TERRAIN = Role[Terrain]("terrain")
NO_TERRAIN = Role[bool]("terrain")
SOME_TERRAIN = Role[bool]("terrain")  # the one that suits the move
EFFECTS = Role[tuple[FieldEffect, ...]]("effect")
DENIED = Role[object]("effect")  # effects or rules that are said not to apply
NOT_MODELLED = Role[str]("effect")
SPIKES = Role[int]("Spikes")
DOUBLES = Role[bool]("doubles")
ONE_TARGET = Role[bool]("doubles")  # so a spread move is at full power
FORMAT_LEVEL = Role[int]("level")
SAME_LEVEL = Role[bool]("level")
VGC = Role[bool]("vgc")

# A Pokémon.
SPECIES = Role[Species]("Pokémon")
TYPING = Role[Type]("typing")
ABILITY = Role[str]("ability")
LISTED_ABILITY = Role[str]("ability")
LACKED = Role[str]("ability")  # an ability or item, as in `without Levitate`
POSSIBLE_ABILITY = Role[str]("ability")  # `Levitate or Heatproof`
NO_ABILITIES = Role[bool]("ability")  # for anyone
ATTACKER_ABILITY = Role[str]("attacker_ability")
ITEM = Role[str]("item")
TERA = Role[Type]("tera")
OWN_TERA = Role[bool]("tera")  # Terastallized, into the only type that it can
LISTED_TERA = Role[Type]("Tera Type")
LEVEL = Role[int]("level")
INVESTMENTS = Role[tuple[Investment, ...]]("EVs")
KNOWN_STAT = Role[tuple[Stat, int]]("stat")
NATURE = Role[Nature]("nature")
STAGE = Role[Stage]("stage")
SETUP = Role[MoveUse]("stage")
BOOSTER = Role[Stat]("Booster Energy")  # the stat that it boosts
TIMES = Role[int]("count")
STATUS = Role[Condition]("status")
HP = Role[float]("HP")
HP_LEFT = Role[int]("HP")  # in points, where `HP` is in percent
HP_OUT_OF = Role[tuple[int, int]]("HP")
STATE = Role[Volatile]("state")
GENDER = Role[str]("gender")
RIVALRY = Role[bool]("Rivalry")  # whether the genders are the same
FAINTED = Role[int]("fainted")
ALLY = Role[str]("ally")
PARTNER = Role[bool]("ally")  # it stands beside the attacker
TRAINER = Role[Any]("trainer")  # the name of a leader whose ace is known, or else True
RAID = Role[bool]("raid")  # True for a word that only the main games' raids have
EXPORTED = Role[bool]("export")

# A move.
MOVE = Role[MoveUse]("move")
CHOSEN_MOVE = Role[MoveUse]("move")  # among those of an exported set
BASE_MOVE = Role[MoveUse]("move")  # of a Max Move or Z-Move
MOVE_PAIR = Role[tuple[MoveUse, ...]]("moves")
ATTACK_TYPE = Role[Type]("attack")
MOVE_TYPE = Role[Type]("type")
MOVE_KIND = Role[str]("kind")  # a move that stands for all of its kind
POWER = Role[int]("power")
HITS = Role[int]("hits")
TIMES_HIT = Role[int]("hits")  # that its user took, for Rage Fist
TURN_IN_A_ROW = Role[int]("turn")  # of Rollout and its kin
GOES_FIRST = Role[bool]("turn order")
DAMAGE_TAKEN = Role[int]("damage taken")
CRITICAL = Role[bool]("crit")
STAB = Role[bool]("STAB")
Z_MOVE = Role[bool]("Z-Move")
INTIMIDATED = Role[bool]("Intimidate")
CONDITION = Role[Condition]("condition")
CHIP = Role[Weather]("weather")
TURNS = Role[int]("turns")

# The question.
VERB = Role[Verb]("question")
EXACTLY = Role[float]("multiplier")
ONLY = Role[bool]("question")
DENIAL = Role[bool]("question")
OPEN_QUESTION = Role[Open]("question")
TOPIC = Role[Topic]("question")
RECORD = Role[Record]("question")
STORY = Role[bool]("question")  # talk around a Pokémon, which does not say what is asked
GOAL = Role[Goal]("goal")
KO_IN = Role[int]("question")  # uses of the move
USES = Role[int]("hits")  # `in two hits`
SURVIVES = Role[bool]("question")
ASKS_POWER = Role[bool]("question")  # False for `how strong`, which may mean the damage
SURELY = Role[bool]("question")
FEWEST_EVS = Role[bool]("question")
ORDER = Role[Order]("question")
OWN_SPEED = Role[int]("Speed")  # of a racer that is not named
BASE_SPEED = Role[int]("base Speed")  # stands for any species that has it
SPEED_MARK = Role[int]("Speed")  # to be reached or beaten
WHICH_FIRST = Role[bool]("question")  # False for `which is slower`
PASTED = Role[Pasted]("result")
REMARK = Role[str]("remark")  # after a calculator's verdict
PASTE = Role[str]("paste")

# A team.
OWNER = Role[Owner]("team")
PLACE = Role[int]("number")  # of a member in a numbered list
SAID_TYPING = Role[Type]("typing")  # written after a species, as a reminder
