"""The words that a question means the same without."""

from bot.commands.beacon.grammar.leaves import Words
from bot.reading import Role, words
from bot.reading.tokens import words_of

PURPOSE = Role[list[str]]("purpose")

_WORDS = Words("small_talk")
SMALL_TALK = _WORDS.table("small_talk")
SKIPPED = words(*SMALL_TALK.values())
SKIPPED_IN_CONTEXT = _WORDS.pattern(None, "skipped")
A_PURPOSE = _WORDS.pattern(PURPOSE, "purpose", lambda found: words_of(found[0]))
