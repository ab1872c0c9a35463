"""Tells letter notation from card names."""

import re

from bot.commands.dominion.reading import grammar
from bot.language import _
from bot.reading.completion import LONGEST_CHOICE, MOST_CHOICES, complete
from bot.reading.reader import read
from bot.reading.words import SEPARATORS, Word, cleaned, split
from bot.reply import Mistake, quoted

_LETTERS = re.compile(r"[a-z23]+")
_COUNT = re.compile(r"\dx|x\d")


def read_letters(text: str) -> str | None:
    """The chain in upper case, or None if the text is not letter notation."""
    runs = _runs(text)
    chain = "".join(key for key, _typed in runs)
    if not _LETTERS.fullmatch(chain):
        return None
    if len(chain) == len(runs):
        return chain.upper()
    if len(runs) > 1:
        return None
    typed = runs[0][1]
    if typed == typed.upper() or (not chain.isalpha() and not _is_a_count(text, chain)):
        return chain.upper()
    return None


def stray_digit(text: str) -> Mistake | None:
    """The mistake in what would be letter notation but for a digit."""
    runs = _runs(text)
    chain = "".join(key for key, _typed in runs)
    unbroken = len(runs) in (1, len(chain)) and chain.isascii() and chain.isalnum()
    if unbroken and not _COUNT.search(chain) and (digit := re.search(r"[014-9]", chain)):
        message = _("{digit} is not in letter notation: 2 is Throne Room and 3 is King's Court.")
        return Mistake(message.format(digit=quoted(digit[0])))
    return None


def complete_chain(text: str) -> list[str]:
    if len(text) > LONGEST_CHOICE:
        return []
    # Letters are complete as they stand, and may also be the start of a name.
    as_letters = [text.strip()] if read_letters(cleaned(text)) else []
    return list(dict.fromkeys(as_letters + complete(text, grammar())))[:MOST_CHOICES]


def _runs(text: str) -> list[tuple[str, str]]:
    """The key and the typed form of each unbroken run of letters and digits."""
    runs: list[list[Word]] = []
    for word in split(text):
        if word.key in SEPARATORS:
            continue
        if runs and runs[-1][-1].end == word.start:
            runs[-1].append(word)
        else:
            runs.append([word])
    found = [("".join([w.key for w in run]), text[run[0].start : run[-1].end]) for run in runs]
    return [run for run in found if run[0] != "and"] if len(found) > 1 else found


def _is_a_count(text: str, chain: str) -> bool:
    if not _COUNT.search(chain):
        return False
    try:
        read(text, grammar())
    except Mistake:
        return False
    return True
