"""An *edition* is a set of games that share their Pokémon and learnsets.

It is a generation's number, `CHAMPIONS`, or one of the four games here that go their own way.
`NATIONAL` is Showdown's National Dex: today's rules, with every Pokémon and its old moves.
"""

from solvers.pokemon.chart import LATEST_GEN
from solvers.pokemon.pokedex import CHAMPIONS, Species, dex
from solvers.pokemon.reference.database import rows

LETS_GO, BDSP, LEGENDS_ARCEUS, LEGENDS_ZA, NATIONAL = range(CHAMPIONS + 1, CHAMPIONS + 6)
WITHOUT_ABILITIES = (LETS_GO, LEGENDS_ARCEUS, LEGENDS_ZA)
_ERAS = {LETS_GO: 7, BDSP: 8, LEGENDS_ARCEUS: 8, LEGENDS_ZA: 9, NATIONAL: 9}
# Where to look for a Pokémon when no game is named.
_NEWEST_FIRST = (*range(LATEST_GEN, 0, -1), CHAMPIONS, LEGENDS_ZA, LEGENDS_ARCEUS, LETS_GO)
NATIONAL_GENS = range(LATEST_GEN, 2, -1)  # no Pokémon comes to us from before generation 3


def era_of(edition: int) -> int:
    return _ERAS.get(edition, edition)


def gen_of(edition: int) -> int:
    return min(era_of(edition), LATEST_GEN)


def editions_with(species: Species) -> list[int]:
    query = "SELECT edition FROM tiers JOIN species ON id = species WHERE name = ? ORDER BY 1"
    return [edition for (edition,) in rows(query, species.name)]


def form_in_hisui(species: Species) -> Species:
    """Its Hisuian form, unless Legends: Arceus also has the plain one, as it does for Sneasel."""
    hisuian = dex().species.get(f"{species.name}-Hisui")
    return hisuian if hisuian and LEGENDS_ARCEUS not in editions_with(species) else species


def latest_edition(species: Species) -> int:
    """The last generation that has it, or else the game that does."""
    own = editions_with(species)
    return next((edition for edition in _NEWEST_FIRST if edition in own), LATEST_GEN)
