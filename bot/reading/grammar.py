"""A command's grammar, and the tables by which a text is matched against it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bot.reading import pieces
from bot.reading.everyday import FILLER
from bot.reading.pieces import Names, Pattern, Piece, Words
from bot.reading.states import start_of
from bot.reading.vocabulary import KeysByLength


@dataclass(frozen=True)
class Grammar:
    """What may be typed: one piece, or several named forms that are tried in order.

    `anywhere` may stand between any two pieces. `filler` lists more words to skip, besides the
    everyday ones. The punctuation in `meaningful` is never skipped, and no name runs across it.
    """

    forms: Piece | Mapping[Any, Piece]
    anywhere: tuple[Piece, ...] = ()
    filler: str = ""
    meaningful: str = ""

    @cached_property
    def machine(self) -> "Machine":
        return Machine(self)


class Machine:
    """A grammar's states, and all the words, vocabularies and patterns that it knows."""

    def __init__(self, grammar: Grammar) -> None:
        self.meaningful = grammar.meaningful
        forms = grammar.forms if isinstance(grammar.forms, Mapping) else {None: grammar.forms}
        self.starts = {form: start_of(piece) for form, piece in forms.items()}
        self.anywhere = start_of(pieces.one_of(*grammar.anywhere))
        self.filler = pieces.words(FILLER, *filter(None, [grammar.filler]))
        every = _with_their_parts([*forms.values(), *grammar.anywhere, self.filler], {})
        self.words: dict[str, tuple[Words, ...]] = {}  # the leaves that have each key
        for alone in ((piece,) for piece in every if isinstance(piece, Words)):
            for key in alone[0].values:
                self.words[key] = self.words.get(key, ()) + alone
        self.vocabularies = list({p.vocabulary(): None for p in every if isinstance(p, Names)})
        self.patterns = [(p, p.compiled) for p in every if isinstance(p, Pattern)]

    def prepare(self) -> None:
        """Builds now what the first text or typo would otherwise wait for."""
        _ = self.words_by_length
        for vocabulary in self.vocabularies:
            vocabulary.prepare()

    @cached_property
    def words_by_length(self) -> KeysByLength:
        return KeysByLength(self.words)


def _with_their_parts(listed: Iterable[Piece], found: dict[Piece, None]) -> dict[Piece, None]:
    for piece in listed:
        if piece not in found:
            found[piece] = None
            match piece:
                case pieces.Sequence():
                    _with_their_parts(reversed(piece.pieces), found)
                case pieces.OneOf():
                    _with_their_parts(piece.pieces, found)
                case pieces.Many() | pieces.Grouped() | pieces.Expected():
                    _with_their_parts([piece.piece], found)
    return found
