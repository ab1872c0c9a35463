"""Random changes to a text, for the search for slow ones.

A text is changed a fragment at a time: a word, a number or a mark. New fragments are the grammar's
own names and keywords, at times misspelt. Slow texts mostly say one awkward thing many times, so
some changes repeat a fragment to fill the room, and some change it wherever it stands.
"""

import re
from collections.abc import Iterable
from random import Random
from statistics import mean
from string import ascii_lowercase

from bot.reading import Grammar

_FRAGMENT = re.compile(r"\s*(?:\d+|[^\W\d]+|\S)")
_NUMBERS = "1 2 3 6 9 12 16 40 64 100 252 300 1000 2047 2048 2x 3x x2 252+ +6 50%"
_MARKS = ", \n / ( ) - : @ ` ``` === . ' _ … ﷺ"
_GAPS = " ", " ", " ", ", ", ", ", "\n", ""


class Mutations:
    def __init__(self, grammars: Iterable[Grammar], random: Random) -> None:
        self.random = random
        self._pools = [_NUMBERS.split(" "), _MARKS.split(" ")]
        for machine in (grammar.machine for grammar in grammars):
            words = [leaves[0].named(key).spelling for key, leaves in machine.words.items()]
            self._pools += [words, [word for word in words if len(word) <= 2]]
            for vocabulary in machine.vocabularies:
                self._pools.append([entry.spelling for entry in vocabulary.featured()])
                self._pools.append(list(vocabulary.by_key))
        self._pools = list(filter(None, self._pools))
        # Short fragments count for more, since more of them fit, and lists of very few for less.
        self._weights = [min(len(p), 20) / mean(map(len, p[:100])) for p in self._pools]

    def changed(self, text: str, room: int) -> str:
        pick, fragments = self.random, _FRAGMENT.findall(text) or [""]
        start = pick.choice((pick.randrange(len(fragments)),) * 3 + (0, len(fragments)))
        end = start + pick.choice((1, 1, 2, 3, 6))
        before, run, after = map(
            "".join, (fragments[:start], fragments[start:end], fragments[end:])
        )
        new = self._instead_of(run)
        match pick.randrange(4):
            case 0 | 1 if run.strip():
                return fitted(text.replace(run, new), room)
            case 2:
                return fitted(before + self._repeated(new, room) + after, room)
            case _:
                return fitted(before + new + after, room)

    def flooded(self, text: str, room: int) -> str:
        """A few fragments over and over, between parts of the text or none of it."""
        pick, fragments = self.random, _FRAGMENT.findall(text)
        cut = pick.choice((0, 1, pick.randint(0, 12)))
        ending = pick.choice(("".join(fragments[cut:])[-40:], self._fragment(), " qqq"))
        run = "".join(self._fragment() for _ in range(pick.choice((1, 1, 2, 3))))
        return fitted("".join(fragments[:cut]) + self._repeated(run, room) + ending, room)

    def stretched(self, text: str, room: int) -> str:
        """With a run from its middle repeated to fill the room."""
        fragments = _FRAGMENT.findall(text)
        start = self.random.randint(0, len(fragments) // 2)
        end = start + self.random.choice((6, 12, len(fragments) // 2))
        run = "".join(fragments[start:end]) or " "
        copies = max(0, room - len(text)) // len(run)
        return "".join(fragments[:end]) + run * copies + "".join(fragments[end:])

    def _instead_of(self, run: str) -> str:
        new, number = self._fragment(), self.random.choice(_NUMBERS.split(" "))
        changes = "", new, run, run + new, self._misspelt(run), re.sub(r"\d+", number, run)
        return self.random.choice(changes)

    def _repeated(self, run: str, room: int) -> str:
        """The same each time, or with a new typo each time, or a list of different names."""
        pick, pool, gap = self.random, self._pool(), self.random.choice(_GAPS)
        run = gap + (run.strip() or pick.choice(pool))
        copies = range(pick.choice((3, 12, room, room, room)))
        match pick.randrange(6):
            case 0:
                parts = (self._misspelt(run) for _ in copies)
            case 1:
                parts = (gap + pick.choice(pool) for _ in copies)
            case _:
                parts = (run for _ in copies)
        text = ""
        for part in parts:
            if len(text) + len(part) > room:
                break
            text += part
        return text

    def _pool(self) -> list[str]:
        return self.random.choices(self._pools, self._weights)[0]

    def _fragment(self) -> str:
        word = self.random.choice(self._pool())
        return self.random.choice(_GAPS) + self.random.choice((word, word, self._misspelt(word)))

    def _misspelt(self, word: str) -> str:
        """With a letter dropped, added or replaced."""
        at, letter = self.random.randint(0, len(word)), self.random.choice(ascii_lowercase)
        added, dropped = self.random.choice((("", 1), (letter, 0), (letter, 1)))
        return word[:at] + added + word[at + dropped :]


def fitted(text: str, room: int) -> str:
    """Cut in the middle, and between words, since the two ends decide how a text is read."""
    if len(text) <= room:
        return text
    head, tail = text[: room // 2], text[-(room // 2) :]
    if " " in head and " " in tail:
        return head[: head.rindex(" ")] + tail[tail.index(" ") :]
    return head + tail
