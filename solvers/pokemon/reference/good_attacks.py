"""The attacks that are worth teaching a Pokémon."""

from solvers.pokemon.chart import LATEST_GEN, Type
from solvers.pokemon.pokedex import Move, Species
from solvers.pokemon.reference.learnsets import is_known, learnset
from solvers.pokemon.reference.sets import sets_for
from solvers.pokemon.terms import Category

WORTH_A_SLOT = 60  # as `best_attacks` reckons it
_STRONGEST = 120  # power; what has more has a drawback
_UNRELIABLE = (
    "Belch", "Bounce", "Dig", "Dive", "Dream Eater", "Dynamic Punch", "Fly", "Future Sight",
    "Hidden Power", "Inferno", "Meteor Beam", "Skull Bash", "Snore", "Solar Beam", "Solar Blade",
    "Synchronoise", "Tera Blast", "Thrash", "Zap Cannon",
)  # fmt: skip


def last_era_with(species: Species, era: int) -> int:
    """That era or, for a species that the latest games lack, the last one that has it."""
    earlier = range(era, 0, -1) if era == LATEST_GEN else ()
    return next((each for each in earlier if is_known(species, each)), era)


def best_attacks(species: Species, gen: int, era: int) -> dict[Move, float]:
    """Its best of each type, and that move's worth. The best is first.

    The worth is power times accuracy, less for its lower attacking stat, and more for a move
    that Showdown's sets give it.
    """
    stats = species.facts(gen).base_stats
    played = {name for built in sets_for(species, era) for name in built.moves}
    worth = {}
    for move in dict.fromkeys(lesson.move for lesson in learnset(species, era)):
        facts = move.facts(era)
        if 0 < facts.power <= _STRONGEST and move.name not in _UNRELIABLE:
            stat = stats.atk if facts.category is Category.PHYSICAL else stats.spa
            share = stat / max(stats.atk, stats.spa) * (facts.accuracy or 100) / 100
            worth[move] = facts.power * share * (1.5 if move.name in played else 1)
    best: dict[Type, Move] = {}
    for move in sorted(worth, key=lambda move: -worth[move]):
        best.setdefault(move.facts(era).type, move)
    return {move: worth[move] for move in best.values()}
