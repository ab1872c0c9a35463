"""Tells a Pokémon from the way that a player describes it."""

from collections.abc import Iterable

from bot.commands.pokemon.names import lists
from solvers.pokemon.pokedex import Species, dex

_MOST_ALIKE = 3


def described(words: Iterable[str]) -> tuple[Species, ...]:
    """Those that fit best. It takes two words, of which one says what kind of thing it is."""
    said = {word.removesuffix("s") for word in words}
    scores = {}
    for name, row in lists.by_name("looks").items():
        species = dex().species[name]
        kinds, traits = ({w.removesuffix("s") for w in part.split()} for part in row.split(";"))
        if kinds & said:
            scores[species] = len(said & {*kinds, *traits, *map(str.lower, species.types())})
    best = max([2, *scores.values()])
    return tuple(species for species, score in scores.items() if score == best)[:_MOST_ALIKE]
