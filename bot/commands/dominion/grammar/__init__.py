"""What may be typed."""

from pathlib import Path
from typing import TypeVar

from bot.reading import Piece, Role, pattern
from bot.reading.word_lists import WordLists

Value = TypeVar("Value")


def word_lists(subject: str) -> WordLists:
    return WordLists(Path(__file__).parent / "words" / f"{subject}.toml")


def means(role: Role[Value], value: Value, regex: str) -> Piece:
    """A pattern that always gives the same value."""
    return pattern(role, regex, lambda _found: value)
