"""Makes the smallest pieces of the grammar, from the files in `words/` and from patterns."""

from pathlib import Path
from typing import Any

from bot.reading import Piece, Role, pattern, phrases
from bot.reading.lists import whole_number
from bot.reading.word_lists import WordLists, each_phrase


class Words(WordLists):
    """One subject's file. Indexing gives a row of its table `lists`."""

    def __init__(self, subject: str) -> None:
        super().__init__(Path(__file__).with_name("words") / f"{subject}.toml")

    def __getitem__(self, row: str) -> str:
        return self.table("lists")[row]

    def numbers(self, role: Role[int], table: str) -> Piece:
        """For a table whose keys are the numbers that its phrases stand for."""
        return phrases(role, {int(key): row for key, row in self.table(table).items()})

    def regex(self, row: str) -> str:
        """Any phrase of the row, as part of a pattern."""
        return f"(?:{'|'.join(each_phrase(self[row]))})"


def rule(role: Role[Any] | None, regex: str, value: object = whole_number) -> Piece:
    """A `pattern` that never backtracks in spacing, which around optional words is very slow.

    Its value is the number in it, unless another is given, or a function that makes one.
    """
    convert = value if callable(value) else lambda _found: value
    return pattern(role, regex.replace(" ", "(?> )"), convert if role else None)
