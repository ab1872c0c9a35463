"""Lists of phrases. The long ones are kept in TOML, beside a game's grammar or its names."""

import re
import tomllib
from collections.abc import Iterator
from enum import Enum
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import TypeVar

Member = TypeVar("Member", bound=Enum)
_CHOICE = re.compile(r"\(([^()]*\|[^()]*)\)")


def each_phrase(listed: str) -> Iterator[str]:
    """The phrases between the commas. Brackets hold a choice, of which one may be empty.

    `(very|) good (on|against), beats` lists five phrases.
    """
    for phrase in listed.split(", "):
        # `split` gives plain text and choices in turn.
        parts = [
            [it] if i % 2 == 0 else it.split("|") for i, it in enumerate(_CHOICE.split(phrase))
        ]
        yield from (" ".join("".join(chosen).split()) for chosen in product(*parts))


class WordLists:
    """A file of tables. Each row lists phrases, with commas, on as many lines as it needs."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def table(self, name: str) -> dict[str, str]:
        return {key: " ".join(row.split()) for key, row in self._tables[name].items()}

    def members(self, kind: type[Member], name: str = "") -> dict[Member, str]:
        """The phrases for each member, from the table named after the enum, or from this one."""
        return {kind[key.upper()]: row for key, row in self.table(name or kind.__name__).items()}

    @cached_property
    def _tables(self) -> dict[str, dict[str, str]]:
        return tomllib.loads(self._path.read_text(encoding="utf-8"))
