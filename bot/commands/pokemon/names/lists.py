"""Reads the lists of names in `data/`."""

import tomllib
from functools import cache
from pathlib import Path

from bot.reading.word_lists import WordLists, each_phrase

DATA = Path(__file__).parent / "data"


@cache
def by_name(file: str) -> dict[str, str]:
    """A file with no tables, and a row for each English name."""
    return tomllib.loads((DATA / f"{file}.toml").read_text("utf-8"))


def row(file: str, english: str) -> list[str]:
    return list(filter(None, each_phrase(by_name(file).get(english, ""))))


@cache
def tables(file: str) -> WordLists:
    return WordLists(DATA / f"{file}.toml")


def listed(file: str, table: str) -> dict[str, list[str]]:
    return {key: list(each_phrase(row)) for key, row in tables(file).table(table).items()}
