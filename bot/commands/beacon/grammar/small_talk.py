"""The words that a question means the same without."""

from bot.commands.beacon.grammar.leaves import Words, rule
from bot.reading import Role
from bot.reading.tokens import words_of

_WORDS = Words("small_talk")
SMALL_TALK = _WORDS.table("small_talk")
SKIPPED_IN_CONTEXT = rule(None, "|".join(_WORDS.table("in_context").values()))

# A purpose is any few words that end a clause and hold no question, as in `for a throne room`.
PURPOSE = Role[list[str]]("purpose")
_ANY_WORD = rf"\s(?!{_WORDS.regex('not_in_a_purpose')}s?\b)[a-z'’]+"
A_PURPOSE = rule(
    PURPOSE,
    rf"(?:for|like|to match|matching|to go with)\s(?:an?|my|our|the)(?:{_ANY_WORD}){{1,4}}"
    r"(?=\W*$| [,.?!;(#]|\s(?:what|which|how|with|using|in|like|please|pls)\b)",
    lambda found: words_of(found[0]),
)
