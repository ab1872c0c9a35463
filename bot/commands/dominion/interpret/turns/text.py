"""Cuts the reading of a turn into the cards that it names and the other words.

The grammar gives a card all the words that could be its choice. Those that turn out to belong to
the question, as in `does Throne Room on Smithy draw 6 cards`, are handed back here.
"""

from typing import NamedTuple

from bot.commands.dominion.grammar import turn_roles as roles
from bot.commands.dominion.grammar.cards import CARD, ENTRY, LANDSCAPE, SPELT_OUT
from bot.commands.dominion.grammar.turn_roles import AMOUNT, ASKS, JOIN, VERB, Asks, Join, Verb
from bot.commands.dominion.interpret.cards import MOST_CARDS, card_of, check_card_count
from bot.commands.dominion.interpret.turns.named_cards import Named, Purpose, has_choices
from bot.commands.dominion.interpret.turns.words import (
    ARTICLES,
    ENDS_A_QUESTION,
    LeadIn,
    Words,
    not_a_turn,
)
from bot.commands.dominion.questions.claims import Scope, Unit
from bot.language import _
from bot.reading import Found, Reading
from bot.reading.allowance import current_allowance
from bot.reading.lists import COUNT
from bot.reply import Mistake, Suggestion, Unreadable
from solvers.dominion.engine.card import Card

_STEPS_FOR_A_CARD = 2


class StatedAmount(NamedTuple):
    """An amount that is no card's choice."""

    word: Found
    lead: LeadIn
    is_before_cards: bool


class TurnText(Words):
    """Its own words are those outside the cards."""

    def __init__(self, reading: Reading) -> None:
        super().__init__()
        self.reading = reading
        self.player = roles.Who.ME  # whose turn it is
        self.cards: list[Named] = []
        self.amounts: list[StatedAmount] = []
        self.ending = LeadIn()  # the words after the last card or amount
        card: list[Found] = []
        for word in reading.found:
            if roles.DECK in word.groups or roles.HAND in word.groups:
                continue
            if card and (roles.NAMED in word.opens or roles.NAMED not in word.groups):
                self._add_card(reading.part(card), word)
                card = []
            if roles.NAMED in word.groups:
                card.append(word)
            else:
                self._add_word(word)
        if card:
            self._add_card(reading.part(card), Found(None, None, ""))
        self.is_question = self.has(ASKS)
        self.is_asked = self.has(ASKS, Join.QUESTION_MARK)
        joins = reading.all(JOIN)
        if closing := ")" * (joins.count(Join.OPEN) - joins.count(Join.CLOSE)):
            closed = Suggestion(f"…{reading.found[-1].spelling}{closing}", reading.text + closing)
            raise Mistake(_("A bracket is not closed."), [closed])

    def named(self, *purposes: Purpose) -> list[Named]:
        return [named for named in self.cards if named.purpose in purposes]

    def _add_word(self, word: Found) -> None:
        self.found.append(word)
        lead = self.ending
        if word.role is AMOUNT:
            self.amounts.append(StatedAmount(word, lead, not self.cards))
            self.ending = LeadIn([], lead.asked_by, follows_an_amount=True)
            return
        if word.role is VERB and self.cards and not any(other.role for other in lead.found):
            self.cards[-1].next_verb = self.cards[-1].next_verb or word.value
        elif word.role is ASKS:
            lead.asked_by = lead.asked_by or word.value
        elif word.value in ENDS_A_QUESTION:
            lead.asked_by = None
        lead.found.append(word)

    def _add_card(self, whole: Reading, next_word: Found) -> None:
        said = [word for word in whole.found if roles.CHOICE in word.groups]
        own = whole.outside(roles.CHOICE) if said else whole
        ends_in_a_number = own.has(roles.NUMBER_BEHIND)
        if ends_in_a_number and self.cards and Words(self.ending.found[-1:]).has(roles.Asks.IS):
            raise not_a_turn()  # the 5 of `Bridge, is Province 5` is a price, not a count
        for card, count in _cards_in(own):
            named = Named(card, count, own, self.ending, places=set(own.all(roles.PLACE)))
            if self.cards:
                named.previous, self.cards[-1].next = self.cards[-1], named
            self.cards.append(named)
        self.ending = LeadIn([], self.ending.asked_by)
        if not said:
            return
        # What is in brackets is always a choice.
        end = max((n for n, w in enumerate(said, 1) if roles.BRACKETED in w.groups), default=0)
        in_words = _without_what_follows(said[end:], next_word)
        if _are_a_choice(Words(in_words), named):
            end += len(in_words)
        named.choice_words = Words([word for word in said[:end] if word.role is not ASKS])
        self.found += [word for word in said[:end] if word.role is ASKS]
        if _say_what_is_printed(rest := whole.part(said[end:]), named, next_word):
            rest.set_aside(AMOUNT)
        else:
            for word in rest.found:
                self._add_word(word)


def whose_choice() -> Unreadable:
    return Unreadable(_("I can't tell whose choice that is. Put it in brackets."))


def _cards_in(own: Reading) -> list[tuple[Card, int]]:
    """With their counts. Only initials, such as `CCE`, make more than one."""
    if spelt_out := own.one(SPELT_OUT):
        current_allowance().spend(_STEPS_FOR_A_CARD * len(spelt_out))  # `99c` is short to read
        return [(card, 1) for card in spelt_out]
    words = Words(list(own.found))
    if not (names := words.items(CARD, LANDSCAPE)):
        raise whose_choice()
    count = next(iter(words.take(roles.THRONE_DIGIT, roles.NUMBER_BEHIND, COUNT)), 1)
    check_card_count(count, MOST_CARDS)
    if not count:
        raise Mistake(_("A count must be at least 1."))
    return [(card_of(names[0]), count)]


def _without_what_follows(words: list[Found], next_word: Found) -> list[Found]:
    """Cuts off a purchase, and a question that is only a unit, such as `, total coins?`."""
    if buys := [n for n, word in enumerate(words) if word.value is Verb.BUY]:
        after = [word for word in words[buys[-1] + 1 :] if word.role is not JOIN]
        if after:  # `buy 3 cards` is a purchase, and `Pawn for buy and coin` is none
            is_a_purchase = after[0].role is AMOUNT and after[0].value.number
        else:
            is_a_purchase = ENTRY in next_word.groups or next_word.value in ARTICLES
        if is_a_purchase:
            del words[buys[-1] :]
    if words and words[-1].role is AMOUNT:
        is_apart = Words(words[-2:]).has(Join.COMMA) and next_word.value is Join.QUESTION_MARK
        if is_apart or words[-1].value.unit is Unit.POINTS:
            words.pop()
    while words and words[-1].role is JOIN:
        words.pop()
    return words


def _are_a_choice(words: Words, named: Named) -> bool:
    """Bare amounts are one only outside a question, and for a card that has something to choose."""
    has_number = any(word.value.number for word in words.items(AMOUNT))
    is_asked = named.lead.asked_by not in (None, Asks.WHAT)
    if words.has(CARD, LANDSCAPE, Verb.NO, Verb.YES, Verb.ALONE):
        return True
    if words.has(Verb.CHOOSE):
        return has_choices(named.card) or not has_number
    if has_choices(named.card) and (words.has(VERB) or roles.Place.IN_PLAY not in named.places):
        return not is_asked or (words.has(Verb.TRASH, Verb.DISCARD) and not words.has(roles.TIMES))
    # Any card can be played several times, as in `Smithy twice`.
    return words.has(roles.TIMES) and not (words.has(VERB) or has_number or is_asked)


def _say_what_is_printed(words: Reading, named: Named, next_word: Found) -> bool:
    """`Village +2 Actions` only describes the card, unless it is a question."""
    printed = [(count, unit, Scope.GAINED) for unit, count in named.card.bonus._asdict().items()]
    if named.lead.asked_by or next_word.value is Join.QUESTION_MARK:
        return False
    return all(word.role in (None, JOIN) or word.value in printed for word in words.found)
