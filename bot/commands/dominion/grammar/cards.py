"""Pieces that read cards, and lists of them."""

import re
from collections.abc import Callable

from bot.commands.dominion.names.cards import card_names, plural_names
from bot.commands.dominion.names.landscapes import landscape_names
from bot.language import N_, _
from bot.reading import Advice, Group, Piece, Reading, Role
from bot.reading.everyday import is_common
from bot.reading.lists import AND, COUNT, counted, whole_number
from bot.reading.pieces import expect, group, many, names, one_of, pattern, sequence, some, words
from bot.reading.tokens import key_of
from solvers.dominion import cards
from solvers.dominion.engine.card import Card

_INITIALS = {"c": "Copper", "s": "Silver", "g": "Gold", "e": "Estate"}

CARD, LANDSCAPE = Role[Card]("card"), Role[str]("landscape")
SPELT_OUT = Role[list[Card]]("initials")
ENTRY, PLURAL = Group("entry"), Group("plural")


def _unknown(typed: str) -> str:
    is_word = all(map(is_common, re.findall(r"\w+", typed.lower())))
    message = (
        _("I don't understand {text} there.")
        if is_word
        else _("I don't know a card called {text}.")
    )
    return message.format(text=typed)


def a_card(advise: Callable[[Reading], Advice[Card]] | None = None) -> Piece:
    return one_of(
        group(PLURAL, names(CARD, plural_names)),
        expect(names(CARD, card_names, advise), _unknown, N_("Name at least one card.")),
        names(LANDSCAPE, landscape_names, lambda _reading: Advice(allows=lambda _name: False)),
    )


A_CARD = a_card()
BRACKET = words("(, ), [, ]")
COMMA = one_of(AND, ">, /, |, then")


def _spelt_out(found: re.Match[str]) -> list[Card]:
    count, initials = int(found[1] or 1), found[2] or found[3]
    return [cards()[_INITIALS[letter]] for letter in key_of(initials)] * count


# `7c 3e`, `CCCEE` and `c c e`. One letter alone is more likely a name that was cut short.
_SPACED = r"(?<!['’])[csge](?=[\s,]+[csge]\b)|(?:(?<=\b[csge][\s,])|(?<=\b[csge],\s))[csge]"
_RUN = r"(?!(?:see|egg|gee)s?\b|geese\b)[csge]{3,}"  # but no English word
INITIALS = pattern(SPELT_OUT, rf"(?:(\d{{1,3}})([csge])|({_RUN}|{_SPACED}))\b", _spelt_out)
# The number of `Copper 3`, but not that of `Copper 2 buys` or `Library 3 in hand`.
NUMBER_AFTER = (
    r"(\d+)(?![.)]\s)"
    r"(?! (?:\$|(?:buy|card|coin|action|point|time|player)s?\b|in hand|vp|money|left))"
)
# A hand's dead cards are often named only by their kind.
A_GREEN = pattern(
    CARD, "green cards?|greens?|victory cards?|vp cards|junk|duds", lambda _found: cards()["Estate"]
)
A_CARD_OR_GREEN = one_of(A_CARD, A_GREEN)
_AN_ENTRY = one_of(
    counted(A_CARD_OR_GREEN, bare_after=False),
    sequence(A_CARD_OR_GREEN, pattern(COUNT, NUMBER_AFTER, whole_number)),
    INITIALS,
)


def card_list(which: Group, between: Piece = COMMA) -> Piece:
    return group(which, some(group(ENTRY, _AN_ENTRY), between))


def list_option(which: Group) -> Piece:
    return sequence(many(BRACKET), card_list(which), many(BRACKET))
