"""What may be typed in the Pokémon commands.

`roles` names what can be found. `chatter`, `setting`, `numbers` and `parts` have the pieces for
small words, the field, a set's numbers, and a Pokémon with its traits. The other modules put those
together into questions. The long lists of phrases are in `words/`.
"""

from pathlib import Path

from bot.reading.word_lists import WordLists


def word_lists(subject: str) -> WordLists:
    return WordLists(Path(__file__).parent / "words" / f"{subject}.toml")
