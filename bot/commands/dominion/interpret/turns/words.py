"""Looks up the words around a turn's cards by their signs, while the list of them still grows."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bot.commands.dominion.grammar.turn_roles import JOIN, NTH, VERB, WHO, Asks, Cue, Join, Verb
from bot.language import _
from bot.reading import Found, Role, Sign
from bot.reading.reading import with_signs
from bot.reply import Unreadable

ARTICLES = Join.ARTICLE, Join.THE, Join.MY
ENDS_A_QUESTION = Join.IF, Join.AFTER, Join.WITH, Join.QUESTION_MARK, Join.FULL_STOP
YES_OR_NO = Asks.CAN, Asks.CANNOT, Asks.IS, Asks.SAYS, Asks.WHY
BOUNDS = Cue.AT_LEAST, Cue.EXACTLY, Cue.ONLY
_AFTER_A_VERB = None, WHO, NTH, Cue.IN_TOTAL, *BOUNDS, *ARTICLES
_AFTER_A_PLAYER = None, Verb.HAVE, *BOUNDS, *set(Join) - {Join.COMMA, *ENDS_A_QUESTION}


def not_a_turn() -> Unreadable:
    return Unreadable(_("I can't work that out from a turn. Type the cards in the order played."))


@dataclass
class Words:
    found: list[Found] = field(default_factory=list)

    def items(self, *signs: Sign) -> list[Found]:
        return with_signs(self.found, signs)

    def has(self, *signs: Sign) -> bool:
        """This only looks, and takes nothing."""
        return bool(self.found and self.items(*signs))

    def take(self, *signs: Sign) -> list[Any]:
        return [word.take() for word in self.items(*signs)]

    def set_aside(self, *signs: Sign) -> None:
        """For what can't change the answer. The reply names it in a note."""
        for word in self.items(*signs):
            word.use.set_aside = True


@dataclass
class LeadIn(Words):
    """The words that lead to a card or an amount, from the one before it."""

    asked_by: Asks | None = None  # how the question opened, if it is still going on
    follows_an_amount: bool = False

    @cached_property
    def join(self) -> Join:
        joins = (word.value for word in self.found if word.role is JOIN)
        first = min(joins, key=lambda join: join.value, default=Join.NONE)
        return Join.ARTICLE if first in ARTICLES else first

    @cached_property
    def only_joins(self) -> bool:
        return all(word.role in (None, JOIN) for word in self.found)

    @cached_property
    def verb(self) -> Verb | None:
        return word.value if (word := self.last(VERB)) else None

    def take_verb(self) -> Verb | None:
        return word.take() if (word := self.last(VERB)) else None

    @property
    def player(self) -> Found | None:
        """Who has or plays the card: the `they` of `they played`, but not of `they discard`."""
        return self.last(WHO, _AFTER_A_PLAYER)

    def last(self, role: Role[Any], past: tuple[Sign, ...] = _AFTER_A_VERB) -> Found | None:
        """The word of that role, if all that follows it has one of the signs in `past`."""
        for word in reversed(self.found):
            if word.role is role:
                return word
            if not word.is_one_of(*past):
                break
        return None
