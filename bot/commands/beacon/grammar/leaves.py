"""Makes the smallest pieces of the grammar from the files in `words/`."""

import re
from functools import cached_property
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

    def pattern(self, role: Role[Any] | None, row: str, value: object = whole_number) -> Piece:
        """For a row of the table `patterns`, in which `{name}` stands for another row or a list.

        A space or a line break is any spacing or none, and must not end an alternative. The value
        is the number in the text, unless another is given, or a function that makes one.
        """
        # Backtracking in the spacing around optional words would be very slow.
        regex = self._regex(row).replace(" ", "(?> )")
        convert = value if callable(value) else lambda _found: value
        return pattern(role, regex, convert if role else None)

    @cached_property
    def _patterns(self) -> dict[str, str]:
        return self.table("patterns")

    def _regex(self, row: str) -> str:
        if regex := self._patterns.get(row):
            return re.sub(r"\{([a-z_]+)\}", lambda name: self._regex(name[1]), regex)
        return f"(?:{'|'.join(each_phrase(self[row]))})"
