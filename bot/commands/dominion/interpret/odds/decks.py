"""Puts together the decks of an /odds question, and tells which of their turns count.

A deck is its lists of cards, less those that were trashed. The ten starting cards are added where
they are named, or where the lists are too short to be a deck. A size fills it up with other cards.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.commands.dominion.grammar.odds_roles import Bound, Cue, Join, Topic
from bot.commands.dominion.interpret.cards import MOST_IN_A_PILE, check_card_count, uncounted
from bot.commands.dominion.interpret.odds import faults
from bot.commands.dominion.interpret.odds.clauses import COMPARING, Clause
from bot.commands.dominion.interpret.odds.faults import refuse_if
from bot.commands.dominion.interpret.odds.request import (
    AFTER_BUYING,
    BEFORE_BUYING,
    OPENING,
    OPENING_SIZE,
    USUAL_BUYS,
    Request,
)
from bot.commands.dominion.questions.odds import Deck, Turns
from bot.language import N_
from solvers.dominion.engine.card import Card, Cards
from solvers.dominion.odds import kinds, starting_deck
from solvers.dominion.odds.kinds import OTHER_CARD, PURCHASE, is_starting_card

DEAREST_OPENING = 5
_MOST_DECKS, _MOST_BOUGHT = 3, 4


def cards_of(clauses: Iterable[Clause]) -> list[Card]:
    listed: list[Card] = []
    for entry in (entry for clause in clauses for entry in clause.entries):
        refuse_if(entry.count == 0, N_("A count must be at least 1."))
        if entry.is_plural:
            raise uncounted(entry.words)
        check_card_count(len(listed) + (entry.count or 1), MOST_IN_A_PILE)
        listed += [entry.card] * (entry.count or 1)
    return listed


def in_order(listed: Iterable[Card]) -> Cards:
    def place(card: Card) -> tuple[object, ...]:
        kind = 0 if is_starting_card(card) else 1 if card.is_treasure else 2
        return card is OTHER_CARD, kind, card.cost.coins if card.is_treasure else 0, card.name

    return tuple(sorted(listed, key=place))


def decks_in(request: Request, needed: Sequence[Card] = ()) -> tuple[Deck, ...]:
    """A deck that is known only in part is given the `needed` cards."""
    sides = _sides(request)
    if not (sides or request.size):
        is_bought = not all(kinds.among(starting_deck(), card) for card in needed)
        is_early = needed or request.is_before_buying or request.is_opening
        if is_early and not (is_bought or request.is_after_buying or request.is_left_over):
            return (Deck(starting_deck()),)
        refuse_if(not needed, faults.NO_DECK)
    decks = tuple(_deck(side, request, needed) for side in sides or [[]])
    is_dear = any(card.cost.coins > DEAREST_OPENING for card in decks[0].bought)
    refuse_if(is_dear and not request.is_opening, faults.NO_DECK)
    is_mixed = len({bool(deck.bought) for deck in decks}) > 1
    refuse_if(is_mixed, N_("Compare an opening with an opening, or a deck with a deck."))
    return decks


def _sides(request: Request) -> list[list[Clause]]:
    """The lists of each deck that is compared."""
    sides: list[list[Clause]] = []
    for clause in (each for each in request.lists if each in request.deck or each.cue is Cue.MINUS):
        if (
            request.size
            and sides
            and clause.cue in (Cue.THEIRS, Cue.ADD)
            and sides[0][0].is_counted
        ):
            # The size may not count these cards.
            refuse_if(clause.kinds.isdisjoint(sides[0][0].kinds), faults.OUT_OF_REACH)
        if not sides or clause.cue in COMPARING or (clause.join is Join.OR and not request.size):
            sides.append([])
        elif clause.cue is Cue.HAVE and clause.is_whole:  # a card that was spoken of is in it
            sides[-1] = [each for each in sides[-1] if each.card not in clause.kinds]
        sides[-1].append(clause)
    refuse_if(sides[_MOST_DECKS:], N_("I can compare up to {limit} decks."), limit=_MOST_DECKS)
    for side in sides[1:]:  # a card or two stand for the first deck with its last ones changed
        *common, last = sides[0]
        is_few = side[0].size <= USUAL_BUYS and not (
            side[0].starts or side[0].joins_with(Join.SLASH)
        )
        if is_few and any(each.is_whole for each in sides[0]):
            side[:0] = [*common, replace(last, entries=last.entries[: -len(side[0].entries)])]
        elif side[0].card and last.card and not common:
            sides[0] = [last, *side[1:]]
    return sides


def _deck(side: list[Clause], request: Request, needed: Sequence[Card]) -> Deck:
    trashed = [clause for clause in side if clause.cue is Cue.MINUS]
    listed = cards_of(each for each in side if not (each in trashed or each.take_bound(Bound.REST)))
    starts = [has_shelters for clause in side for has_shelters in clause.starts]
    first = list(starting_deck(any(starts), listed if starts else ()))
    if any(starts) and listed.count(first[0]) > USUAL_BUYS:  # `Shelters` then names only those
        first = [card for card in first if card is not first[0]]
    if is_spelt_out := not _less(first, listed):
        listed = _less(listed, first)
    is_pair = len(listed) <= USUAL_BUYS
    size = None if request.is_early and is_pair and request.size == OPENING_SIZE else request.size
    is_partial = not (starts or is_spelt_out)
    if is_partial and not _adds_to_start(listed, size, needed, request):
        first = []
        trashed = [each for each in trashed if not each.kinds.isdisjoint(listed)]  # gone already
    if is_partial and (first or size):
        lacking = [card for card in needed if card.pile or not kinds.among(first + listed, card)]
        listed += _less(lacking, first + listed)
    if first and not (size or trashed) and (request.is_early or (is_pair and is_partial)):
        if is_partial and needed:
            listed += [PURCHASE if PURCHASE in listed else OTHER_CARD] * (USUAL_BUYS - len(listed))
        if len(listed) <= _MOST_BOUGHT:
            longest = max([USUAL_BUYS, *(each.size for each in side)])
            refuse_if(len(listed) > longest, faults.OUT_OF_REACH)  # a third card was named apart
            return Deck(in_order(first + listed), in_order(listed))
    is_all_bought = not (size or any(map(is_starting_card, listed)))
    refuse_if(
        request.says(Topic.OPENING) and is_all_bought and listed[_MOST_BOUGHT:],
        N_("An opening adds up to 4 cards to the usual deck, as in `opening Silver, Smithy`."),
    )
    return Deck(filled(_without(first + listed, trashed), side, size))


def _adds_to_start(
    listed: list[Card], size: int | None, needed: Sequence[Card], request: Request
) -> bool:
    """Whether the deck has the ten starting cards too, although nobody says so."""
    has_basics = any(map(is_starting_card, listed))
    if size:  # only an opening's Coppers and Estates can be guessed
        needs_basics = any(is_starting_card(card) and card not in listed for card in needed)
        refuse_if(needs_basics and (size != OPENING_SIZE or has_basics), faults.HOW_MANY_COPIES)
        return needs_basics
    is_asked = request.is_early or request.asks or request.is_about_coins or request.purchases
    is_added = request.says(Cue.MINUS) or (len(listed) <= _MOST_BOUGHT and is_asked)
    return len(listed) <= USUAL_BUYS or bool(is_added and not has_basics)


def _less(cards: Iterable[Card], taken: Iterable[Card]) -> list[Card]:
    return list((Counter(cards) - Counter(taken)).elements())


def _without(deck: list[Card], trashed: list[Clause]) -> list[Card]:
    for clause in trashed:
        for entry in clause.entries:
            if (clause.bound or entry.is_plural) and not entry.count:
                entry.count = deck.count(entry.card)
    for card, count in Counter(cards_of(trashed)).items():
        refuse_if(count > deck.count(card), faults.TOO_FEW, card=card.name)
    return _less(deck, cards_of(trashed))


def filled(deck: list[Card], side: list[Clause], size: int | None) -> Cards:
    """Up to its size, with `the rest` or with cards that are not known."""
    rest = [card for clause in side if clause.take_bound(Bound.REST) for card in clause.kinds]
    refuse_if(rest[1:], faults.WHICH_CARDS)
    refuse_if(rest and not size, N_("Say how many cards the deck has, as in `20 cards`."))
    refuse_if(size and any(a.kinds & b.kinds for a, b in pairwise(side)), faults.OUT_OF_REACH)
    size = size or len(deck)
    refuse_if(not size, N_("Name at least one card."))
    check_card_count(size, MOST_IN_A_PILE)
    check_card_count(len(deck), size)
    return in_order(deck + [rest[0] if rest else OTHER_CARD] * (size - len(deck)))


def turns_of(request: Request, deck: Deck, *both_turns: Topic) -> Turns:
    """The starting deck and an opening have two turns. Any other deck has only its next ones."""
    request.set_aside(Topic.NEXT_TURN, Topic.LATER_TURN)
    if not deck.bought and (request.size or len(deck.cards) != len(starting_deck())):
        message = N_("Both turns are for an opening. For two of a card, type `2 Silver`.")
        refuse_if(request.says(*both_turns), message)
        request.take(Topic.TURN_1)
        is_either = request.take(Topic.TURN_1_OR_2, Topic.TURN_3_OR_4, Topic.EITHER_TURN)
        return Turns.EITHER if is_either else Turns.ONE
    message = N_("Later turns depend on what you buy. List the deck that you'll have.")
    refuse_if(request.says(Topic.LATER_TURN), message)
    first, second, either = map(request.take, AFTER_BUYING if deck.bought else BEFORE_BUYING)
    request.take(*OPENING)
    if deck.bought and request.says(Cue.ADD, Cue.BUY, *OPENING):  # these say when it was bought
        request.take(*BEFORE_BUYING if request.is_after_buying else [Topic.TURN_1_OR_2])
    if first == second and request.take(*both_turns):
        return Turns.BOTH
    if request.take(Topic.EITHER_TURN, Topic.IN_TIME, Topic.WHEN) or either:
        return Turns.EITHER
    refuse_if(first and second, faults.OUT_OF_REACH)  # each has its own event, or one is known
    if first or second:
        return Turns.SECOND if second and deck.bought else Turns.ONE
    if deck.bought:
        return Turns.ONE if request.take(Topic.NEXT_TURN) else Turns.EITHER
    return Turns.EITHER if request.is_opening and not request.says(Topic.AT_START) else Turns.ONE


def as_plain(decks: Iterable[Deck]) -> tuple[Deck, ...]:
    """One turn of an opening is one hand from its deck."""
    return tuple(Deck(deck.cards) for deck in decks)
