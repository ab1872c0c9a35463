"""What a move is for and whose it is likely to be, which tells what a question about it means."""

from collections.abc import Sequence
from enum import IntEnum, auto

from solvers.pokemon.chart import LATEST_GEN, Type
from solvers.pokemon.core.model import MoveUse
from solvers.pokemon.effects.abilities import CONDITION_OF_ABILITY
from solvers.pokemon.effects.moves import FIXED_DAMAGE, LEFT_ON_THE_FIELD
from solvers.pokemon.effects.power import SETTLED_BY
from solvers.pokemon.pokedex import Flag, Move, Species
from solvers.pokemon.reference.learnsets import editions_that_teach
from solvers.pokemon.terms import Category

# Each of Paldea's Gym Leaders always Terastallizes one Pokémon, into the gym's type.
ACES = {
    "Katy": ("Teddiursa", Type.BUG),
    "Brassius": ("Sudowoodo", Type.GRASS),
    "Iono": ("Mismagius", Type.ELECTRIC),
    "Kofu": ("Crabominable", Type.WATER),
    "Larry": ("Staraptor", Type.NORMAL),
    "Ryme": ("Toxtricity", Type.GHOST),
    "Tulip": ("Florges", Type.PSYCHIC),
    "Grusha": ("Altaria", Type.ICE),
}
# A foe can be immune to these abilities, as to a status move.
AIMED_ABILITIES = ("Intimidate", "Prankster")
ABILITIES_USED_ON_A_FOE = *AIMED_ABILITIES, *CONDITION_OF_ABILITY
# Only its terrain gives each the priority or the spread that a guard could stop.
CHANGED_BY_THEIR_TERRAIN = ("Grassy Glide", "Expanding Force")
ALWAYS_THE_SAME_DAMAGE = ("Dragon Rage", "Sonic Boom")
_HAZARDS = ("Stealth Rock", "Spikes", "Toxic Spikes", "Sticky Web")


class Affinity(IntEnum):
    """How likely a species is to use an attack."""

    NONE = auto()
    LEARNT = auto()
    OF_ITS_TYPE = auto()


def tera_of_an_ace(trainer: object, species: Species) -> Type | None:
    name, tera = ACES.get(str(trainer), ("", None))
    return tera if species.base == name else None


def is_status(use: MoveUse) -> bool:
    return use.facts(use.source.since).category is Category.STATUS


def has_power(use: MoveUse) -> bool:
    return not is_status(use) and use.name not in FIXED_DAMAGE


def has_one_power(use: MoveUse) -> bool:
    """Whether it hits once, and its power turns on nothing."""
    return use.facts(use.source.since).hits[-1] == 1 and use.name not in SETTLED_BY


def may_have_priority(use: MoveUse) -> bool:
    return bool(use.facts(LATEST_GEN).priority) or use.name == "Grassy Glide"


def is_used_on_a_foe(use: MoveUse) -> bool:
    """Whether it does damage, is aimed at a foe, or is laid on the foe's side."""
    return not is_status(use) or Flag.AIMED in use.facts(LATEST_GEN).flags or use.name in _HAZARDS


def is_for_its_user(use: MoveUse) -> bool:
    """Whether it is a status move that is neither aimed at a foe nor laid on the field."""
    is_aimed = use.facts(LATEST_GEN).flags & {Flag.AIMED, Flag.POWDER}
    return is_status(use) and not is_aimed and use.name not in LEFT_ON_THE_FIELD


def spares_a_partner(use: MoveUse) -> bool:
    """Whether it hits both foes and nobody else."""
    flags = use.facts(LATEST_GEN).flags
    return Flag.SPREAD in flags and Flag.HITS_ALLY not in flags


def affinity(species: Species, use: MoveUse) -> Affinity:
    """Any species may have some move of a bare type."""
    if isinstance(use.source, Move) and not editions_that_teach(species, use.source):
        return Affinity.NONE
    has_its_type = use.facts(LATEST_GEN).type in species.types(LATEST_GEN)
    return Affinity.OF_ITS_TYPE if has_its_type else Affinity.LEARNT


def are_its_own(species: Species, uses: Sequence[MoveUse]) -> bool:
    """Whether it learns all of several moves, and they share one of its types."""
    moves = [use for use in uses if isinstance(use.source, Move)]
    share_a_type = len(moves) > len({use.facts(LATEST_GEN).type for use in moves}) == 1
    return share_a_type and all(affinity(species, use) is Affinity.OF_ITS_TYPE for use in moves)
