"""What each card and landscape does, in our own words, from a file for each expansion.

An entry may have:

    bonus    what every play starts by giving, such as "+1 Card, +2 Actions"
    does     the rest of what playing or buying it does
    also     what holds at other times; on a card, this is under the dividing line
    uses     what players look for in it, beyond its bonus: see `Use`
    rulings  answers to what players argue about, each complete in itself

Points that are printed on a card are in its record, and are not repeated here.
"""

from collections.abc import Mapping
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solvers.dominion.engine.card import Card

_FILES = {
    "Cornucopia": "cornucopia_and_guilds",
    "Guilds": "cornucopia_and_guilds",
    "Cornucopia & Guilds": "cornucopia_and_guilds",
    "Promo": "promos",
}


class Use(StrEnum):
    ACTIONS = "actions"  # it can leave you with more Actions than before, but need not
    BUY = "buy"
    COFFERS = "coffers"
    CURSER = "curser"
    DEFENCE = "defence"
    DISCARDER = "discarder"  # it makes opponents' hands smaller
    DRAW = "draw"
    EXILER = "exiler"
    EXTRA_TURN = "extra-turn"
    FAVORS = "favors"
    GAINER = "gainer"
    JUNKER = "junker"  # with Coppers or Ruins
    REDUCER = "reducer"
    SIFTER = "sifter"
    THRONE = "throne"
    TRASHER = "trasher"  # of your own cards
    TRASH_ATTACK = "trash-attack"
    VILLAGERS = "villagers"
    VP_TOKENS = "vp-tokens"


class CardText(NamedTuple):
    bonus: str
    does: str
    also: str
    uses: frozenset[Use]
    rulings: tuple[str, ...]

    @property
    def wording(self) -> str:
        return f"{self.bonus} {self.does} {self.also}"


def text_of(card: Card) -> CardText:
    file = _FILES.get(card.expansion) or card.expansion.lower().replace(" ", "_")
    return _texts(file)[card.name]


@cache
def _texts(file: str) -> Mapping[str, CardText]:
    import tomllib  # a turn needs no texts

    entries = tomllib.loads(Path(__file__).with_name(f"{file}.toml").read_text(encoding="utf-8"))
    return {
        name: CardText(
            entry.get("bonus", ""),
            entry.get("does", ""),
            entry.get("also", ""),
            frozenset(map(Use, entry.get("uses", ()))),
            tuple(entry.get("rulings", ())),
        )
        for name, entry in entries.items()
    }
