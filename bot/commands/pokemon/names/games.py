"""The games and formats by name, and their trainers."""

from typing import NamedTuple

from bot.commands.pokemon.names import lists
from solvers.pokemon.chart import LATEST_GEN


class Title(NamedTuple):
    """A game, or the pair that came out together."""

    name: str
    gen: int

    @property
    def has_abilities(self) -> bool:
        """One without them also has its own way to work out damage."""
        return self not in (LETS_GO, LEGENDS_ARCEUS, LEGENDS_ZA)


LETS_GO, BDSP = Title("Let's Go", 7), Title("Brilliant Diamond and Shining Pearl", 8)
LEGENDS_ARCEUS, LEGENDS_ZA = Title("Legends: Arceus", 8), Title("Legends: Z-A", 9)
REGIONS = ("Kanto", "Johto", "Hoenn", "Sinnoh", "Unova", "Kalos", "Alola", "Galar", "Paldea")

_TABLES = lists.tables("games")
TITLES = {
    Title(name, gen): phrases
    for gen in range(1, LATEST_GEN + 1)
    for name, phrases in _TABLES.table(f"gen{gen}").items()
}
GENERATIONS = {int(gen): phrases for gen, phrases in _TABLES.table("generations").items()}
TIERS = _TABLES.table("lists")["tiers"]
TRAINERS = ", ".join(f"{name}(s|)" for name in lists.listed("games", "lists")["trainers"])
