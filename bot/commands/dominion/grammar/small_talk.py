"""Words around a question that cannot change its cards or its numbers."""

from bot.commands.dominion.grammar import word_lists
from bot.reading import words

ASIDES = word_lists("asides")
SMALL_TALK = words(*ASIDES.table("small_talk").values())
