"""What can be asked of /dex. An `edition` is the solver's, or None if no game was named."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto

from solvers.pokemon.chart import Type
from solvers.pokemon.pokedex import Flag, Move, Species
from solvers.pokemon.reference.filters import Filter, Filters, Measure, Order, Test
from solvers.pokemon.reference.learnsets import Way
from solvers.pokemon.reference.species_details import Group
from solvers.pokemon.terms import Stat


class Topic(StrEnum):
    """A part of an entry or a set, which the reply then puts first."""

    TYPE = auto()
    ABILITY = auto()
    HIDDEN_ABILITY = auto()
    STATS = auto()
    NUMBER = auto()
    TIER = auto()
    EGG_GROUP = auto()
    GENDER = auto()
    GENERATION = auto()
    FORMS = auto()
    GROUPS = auto()
    GAMES = auto()
    EVOLUTION = auto()
    HISTORY = auto()
    CATEGORY = auto()
    TARGET = auto()
    HITS = auto()
    NATURE = auto()
    ITEM = auto()
    EVS = auto()
    TERA = auto()


OF_A_MOVE = (Topic.CATEGORY, Topic.TARGET, Topic.HITS)
OF_A_SET = (Topic.NATURE, Topic.ITEM, Topic.EVS, Topic.TERA)
# The fact that shows why a claim holds or fails.
_TOPIC_OF = {
    Test.TYPE: Topic.TYPE,
    Test.ABILITY: Topic.ABILITY,
    Test.HIDDEN_ABILITY: Topic.HIDDEN_ABILITY,
    Test.TIER: Topic.TIER,
    Test.BANNED_FROM: Topic.TIER,
    Test.EGG_GROUP: Topic.EGG_GROUP,
    Test.INTRODUCED: Topic.GENERATION,
    Test.GENDER: Topic.GENDER,
    Test.HAS_FORM: Topic.FORMS,
    Test.GROUP: Topic.GROUPS,
    Test.FULLY_EVOLVED: Topic.EVOLUTION,
    Test.CATEGORY: Topic.CATEGORY,
}
_TOPIC_OF_A_FLAG: dict[Flag, Topic | Measure] = {
    Flag.PRIORITY: Measure.PRIORITY,
    Flag.SPREAD: Topic.TARGET,
    Flag.HITS_ALLY: Topic.TARGET,
}


def tests_of(filters: Iterable[Iterable[Filter]]) -> set[Test]:
    return {each.test for group in filters for each in group}


def groups_of(filters: Filters) -> set[Group]:
    return {
        it.value for group in filters for it in group if it.test is Test.GROUP and not it.denied
    }


def topics_of(claim: Filters) -> Iterator[Topic | Measure]:
    for each in (each for group in claim for each in group):
        if each.test is Test.BOUND:
            yield each.value.measure
        elif topic := _TOPIC_OF.get(each.test) or _TOPIC_OF_A_FLAG.get(each.value):
            yield topic


@dataclass(frozen=True)
class SpeciesEntry:
    species: Species
    edition: int | None = None
    topics: tuple[Topic | Measure, ...] = ()
    claim: Filters = ()
    level: int | None = None  # for what its stats can be


@dataclass(frozen=True)
class TrainedStats:
    """The EVs are in each of these stats."""

    species: Species
    stats: tuple[Stat, ...]
    edition: int | None = None
    level: int | None = None
    evs: int | None = None
    ivs: int | None = None
    nature: str | None = None


@dataclass(frozen=True)
class Lookalikes:
    """Those that fit a description."""

    species: tuple[Species, ...]


@dataclass(frozen=True)
class Streak:
    """The chances that a move hits, when it is used several times."""

    move: Move
    uses: int
    edition: int | None = None


@dataclass(frozen=True)
class MoveEntry:
    move: Move
    edition: int | None = None
    topics: tuple[Topic | Measure, ...] = ()
    claim: Filters = ()
    named_type: Type | None = None


@dataclass(frozen=True)
class Effects:
    """What these do."""

    moves: tuple[Move, ...] = ()
    abilities: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    natures: tuple[str, ...] = ()
    edition: int | None = None
    in_each_gen: bool = False
    holder: Species | None = None  # of the natures


@dataclass(frozen=True)
class Mentions:
    """The abilities or the items whose descriptions have some words."""

    topic: Topic
    words: tuple[str, ...]
    edition: int | None = None


@dataclass(frozen=True)
class NatureList:
    raised: Stat | None = None
    lowered: Stat | None = None


@dataclass(frozen=True)
class Availability:
    subject: Species | Move
    edition: int
    is_one_version: bool = False  # such as Violet, and not a whole generation
    is_claim: bool = True


@dataclass(frozen=True)
class StatComparison:
    species: tuple[Species, ...]
    edition: int | None = None
    order: Order | None = None
    is_claim: bool = False  # that the first comes first in that order


@dataclass(frozen=True)
class Learning:
    species: tuple[Species, ...]
    moves: tuple[Move, ...]
    edition: int | None = None
    way: Way | None = None
    asks_when: bool = False
    is_claim: bool = True
    level: int | None = None
    is_wild: bool = False  # then the claim is that it knows the move at that level


@dataclass(frozen=True)
class Learnset:
    species: Species
    edition: int | None = None
    way: Way | None = None
    level: int | None = None  # what it learns from this level on


@dataclass(frozen=True)
class WildMoves:
    species: Species
    level: int
    edition: int | None = None


@dataclass(frozen=True)
class Evolving:
    """With `is_claim`: that it evolves, into that species and by that method, item or level."""

    species: Species
    edition: int | None = None
    into: Species | None = None
    by: tuple[str | int, ...] = ()
    is_claim: bool = False
    backwards: bool = False  # what it evolves from


@dataclass(frozen=True)
class BreedingPair:
    first: Species
    second: Species
    edition: int | None = None


@dataclass(frozen=True)
class SetAdvice:
    species: Species
    edition: int | None = None
    topics: tuple[Topic, ...] = ()
    candidates: tuple[str, ...] = ()  # natures, items, abilities or moves that the player weighs
    tier: str | None = None
    doubles: bool = False
    number: int = 1


@dataclass(frozen=True)
class SpeciesSearch:
    filters: Filters
    edition: int | None = None
    order: Order | None = None
    top: int | None = None


@dataclass(frozen=True)
class MoveSearch:
    filters: Filters
    edition: int | None = None
    order: Order | None = None
    top: int | None = None
    is_claim: bool = False  # that there is any


@dataclass(frozen=True)
class Skimmed:
    """What the keywords of a text ask, when its other words could not be read."""

    question: Hashable
    skipped: tuple[str, ...] = field(default=(), compare=False, repr=False)
