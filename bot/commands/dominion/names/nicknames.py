"""Reads the nicknames in `data/nicknames.toml`."""

from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from typing import TypeVar

from bot.reading import Name, nickname
from bot.reading.word_lists import WordLists, each_phrase

Value = TypeVar("Value", bound=Hashable)
_NICKNAMES = WordLists(Path(__file__).parent / "data" / "nicknames.toml")


def nicknames(value_of: Callable[[str], Value], *tables: str) -> Iterator[Name[Value]]:
    """Those in the tables. `value_of` gives what a full name stands for."""
    for table in tables:
        for title, listed in _NICKNAMES.table(table).items():
            yield from (nickname(form, title, value_of(title)) for form in each_phrase(listed))
