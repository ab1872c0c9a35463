"""A command's grammar: at each point in its text, which names may come next."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.reading.vocabulary import Vocabulary

START = "start"
LIST_WORDS = (",", "and", "e", "y", "et", "und")


@dataclass(frozen=True, slots=True)
class Step:
    role: str  # what the name means to the command; empty for a word that only joins others
    vocabulary: Vocabulary
    then: str | Callable[[Any], str]  # the next state, or a function from the name's value to it


@dataclass(frozen=True, slots=True)
class State:
    """Between names of one length the earlier step wins. Suggestions come from the first."""

    steps: Sequence[Step]
    unknown: str  # the message for a {text} that no step takes
    missing: str | None = None  # the message if the text ends here; None where it may


Grammar = Mapping[str, State]
