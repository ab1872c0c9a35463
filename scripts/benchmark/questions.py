"""Seeded, varied input for each command."""

import random
from collections.abc import Callable

from solvers.dominion import cards
from solvers.pokemon import dex
from solvers.pokemon.chart import types_in
from solvers.pokemon.pokedex import Flag

LOCALES = ("en-US", "pt-BR", "es-ES", "fr", "de", "it", "ja")
_EFFECTS = ("Speed I", "haste 2", "Resistance", "jump II", "str", "Regeneration", "Haste I")
_FAMILIAR_CARDS = ("KC", "TR", "Village", "Smithy", "Lab", "Market", "Bridge", "Festival")
# Among the slowest found in a random search of hands that are crowded with special cases.
HARD_HAND = (
    "Champion, Conspirator, Coronet, Crossroads, Crown, Disciple, Fishing Village, Housecarl,"
    " King's Court, Longship, Princess, Procession, Snowy Village, Throne Room, Village Green,"
    " Warlord goal:cards"
)
_SET = "{} @ Leftovers\nAbility: Levitate\nEVs: 252 HP / 252 Def\nBold Nature\n" + "- {}\n" * 4


class Questions:
    def __init__(self) -> None:
        self.random = random.Random(2026)
        self._species = list(dex().species)
        moves = (move for move in dex().moves.values() if Flag.STATUS not in move.flags())
        self._moves = [move.name for move in moves if move.name != "Hidden Power"]
        self._actions = [card.name for card in cards().values() if card.is_action]

    def pokemon(self) -> str:
        """Half by type, half by name."""
        if self.random.random() < 0.5:
            return "{} {}/{}".format(*self.random.sample(types_in(9), 3))
        return f"{self.random.choice(self._moves)} vs {self.weak()}"

    def weak(self) -> str:
        return self.random.choice(self._species)

    def coverage(self, size: int = 2) -> str:
        return ", ".join(self.random.sample(self._moves, size))

    def team(self, size: int = 6) -> str:
        return "\n".join(
            _SET.format(self.weak(), *self.random.sample(self._moves, 4)) for _ in range(size)
        )

    def beacon(self, size: int = 3) -> str:
        return ", ".join(self.random.choices(_EFFECTS, k=size))

    def letters(self, size: int = 8) -> str:
        return "".join(self.random.choices("2233ABCDEFG", k=size))

    def chain(self, size: int = 5) -> str:
        return ", ".join(self.random.choices(_FAMILIAR_CARDS, k=size))

    def dominion(self) -> str:
        """Half by letter, half by name."""
        return self.letters() if self.random.random() < 0.5 else self.chain()

    def hand(self, size: int = 5) -> str:
        return ", ".join(["KC", "TR", *self.random.sample(self._actions, size - 2)])

    def misspelt(self, text: str) -> str:
        slip = self.random.randrange(len(text))
        return text[:slip] + text[slip + 1 :]

    def keystroke(self) -> str:
        text = self.pokemon()
        return text[: self.random.randint(1, len(text))]

    def by_command(self) -> dict[str, Callable[[], str]]:
        return {
            "pokemon": self.pokemon,
            "weak": self.weak,
            "beacon": self.beacon,
            "dominion": self.dominion,
            "coverage": self.coverage,
            "team": self.team,
            "beacon3d": self.beacon,
            "hand": self.hand,
        }

    def sizes(self) -> dict[str, tuple[str, str, str]]:
        """For each command: a usual input, ten times that (or the limit), and one at the limit."""
        matchup, padded_set = "Ice Beam Garchomp", self.team(1) + "- Surf\n" * 100
        return {
            "pokemon": (matchup, matchup + " with Levitate" * 11, (matchup + " with Levitat" * 14)),
            "weak": (
                "Garchomp",
                "Garchomp" + " with Levitate" * 5,
                "Garchomp" + " with Levitat" * 14,
            ),
            "coverage": (self.coverage(2), self.coverage(18), self.coverage(18)),
            "team": (self.team(1), self.team(6), (padded_set * 6).ljust(6000, ",")[:6000]),
            "beacon": (self.beacon(3), self.beacon(30), self.beacon(64)),
            "beacon3d": (self.beacon(3), self.beacon(30), "all, " + self.beacon(58)),
            "dominion": (self.chain(5), self.chain(50), ", ".join(["King's Court"] * 300)),
            "hand": (self.hand(5), self.hand(16), HARD_HAND),
        }
