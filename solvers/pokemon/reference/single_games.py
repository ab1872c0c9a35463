"""Where one game differs from its generation, whose data the Pokédex holds. Games go by name."""

from solvers.pokemon.pokedex import Move, Species

_PARTNERS = {"Pikachu": ("Yellow", "Let's Go"), "Eevee": ("Let's Go",)}
_NOT_YET_LEARNED = {("Charizard", "Fly", "Red and Blue")}
# The generation whose region each remake is set in.
REMAKES = {
    "FireRed and LeafGreen": 1,
    "HeartGold and SoulSilver": 2,
    "Omega Ruby and Alpha Sapphire": 3,
}


def is_sometimes_a_starter(species: Species) -> bool:
    return species.name in _PARTNERS


def refuses_to_evolve(species: Species, game: str) -> bool:
    """Whether it is that game's partner, which stays as it is."""
    return game in _PARTNERS.get(species.name, ())


def evolves_only_in_go(species: Species) -> bool:
    return species.name in ("Meltan", "Melmetal")


def learns_it_only_later(species: Species, move: Move, game: str) -> bool:
    """Whether it takes a later game of that generation to teach the move."""
    return (species.name, move.name, game) in _NOT_YET_LEARNED
