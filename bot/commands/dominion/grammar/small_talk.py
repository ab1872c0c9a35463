"""Words around a question that cannot change its cards or its numbers."""

from pathlib import Path

from bot.reading import words
from bot.reading.word_lists import WordLists

ASIDES = WordLists(Path(__file__).parent / "words" / "asides.toml")
SMALL_TALK = words(*ASIDES.table("small_talk").values())
