"""Forgiving reading of what players type, shared by every command.

A command describes what may be typed as a grammar, put together from the pieces in `pieces.py`.
The text is cut into tokens, and the search looks for a way through the grammar that uses every
one of them. If there is none, one unknown word is mended and the search runs again. What comes
out is a `Reading`, or a `Mistake` that points at the part at fault. Autocomplete runs the same
search and offers the names that may come next, so the two cannot disagree.

Glossary:
    token       a word, number, separator or punctuation mark, with its place in the text
    key         a name without case, accents, spaces or punctuation: `kingscourt`
    vocabulary  the names for one kind of thing, such as moves
    role        what a value means to the command, such as "the defender's item"
    sign        what a word is looked up by: its role, or its value if that is an enum's member
    group       a part of the text with roles of its own: a side, or an entry in a list
    form        one way of asking; a grammar tries its forms in order
    filler      words that change nothing, such as "pls", which may stand anywhere
    take        to use a role's value; a role that nobody takes gets the text refused
    step        the unit in which the work of reading is counted and bounded
    mend        to read a typo or the start of a name as that name
"""

from bot.reading.grammar import Grammar
from bot.reading.pieces import (
    Advice,
    Group,
    Piece,
    Role,
    any_order,
    expect,
    group,
    many,
    names,
    one_of,
    optional,
    pattern,
    phrases,
    sequence,
    some,
    words,
)
from bot.reading.reading import Fit, Found, Need, Reading, Sign
from bot.reading.spotting import WORD
from bot.reading.vocabulary import Name, Vocabulary, name, nickname

__all__ = [
    "WORD",
    "Advice",
    "Fit",
    "Found",
    "Grammar",
    "Group",
    "Name",
    "Need",
    "Piece",
    "Reading",
    "Role",
    "Sign",
    "Vocabulary",
    "any_order",
    "expect",
    "group",
    "many",
    "name",
    "names",
    "nickname",
    "one_of",
    "optional",
    "pattern",
    "phrases",
    "sequence",
    "some",
    "words",
]
