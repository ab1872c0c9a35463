"""The cards: names, types and printed numbers."""

import csv
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from solvers.dominion.rules import COST_REDUCTIONS, FULLY_MODELLED, THRONES, Throne


class Sums(NamedTuple):
    cards: int = 0
    actions: int = 0
    buys: int = 0
    coins: int = 0
    cost_reduction: int = 0


_NOTHING = Sums()


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    name: str
    types: tuple[str, ...] = ("Action",)
    bonus: Sums = _NOTHING
    throne: Throne | None = None
    does_more: bool = False  # playing it does something that no sum includes

    @property
    def is_action(self) -> bool:
        return "Action" in self.types


@cache
def cards() -> Mapping[str, Card]:
    """Every card by its name, read on first use."""
    table = Path(__file__).with_name("cards.tsv").read_text(encoding="utf-8")
    return {row["name"]: _card(row) for row in csv.DictReader(table.splitlines(), delimiter="\t")}


def _card(row: Mapping[str, str]) -> Card:
    name = row["name"]
    printed = (int(row[column]) for column in ("cards", "actions", "buys", "coins"))
    return Card(
        name,
        tuple(row["types"].split(",")),
        Sums(*printed)._replace(cost_reduction=COST_REDUCTIONS.get(name, 0)),
        THRONES.get(name),
        does_more=row["more"] == "yes" and name not in FULLY_MODELLED,
    )
