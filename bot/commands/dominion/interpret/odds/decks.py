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
from bot.commands.dominion.interpret.odds.clauses import COMPARING, Clause, Purpose
from bot.commands.dominion.interpret.odds.request import (
    AFTER_BUYING,
    BEFORE_BUYING,
    OPENING,
    OPENING_SIZE,
    USUAL_BUYS,
    Request,
)
from bot.commands.dominion.questions.odds import Deck, Turns
from bot.language import _
from bot.reply import Mistake
from solvers.dominion.engine.card import Card, Cards
from solvers.dominion.odds import starting_deck
from solvers.dominion.odds.kinds import COVERS, OTHER_CARD, PURCHASE, is_starting_card

_MOST_DECKS, _MOST_BOUGHT, _DEAREST_OPENING = 3, 4, 5


def cards_of(clauses: Iterable[Clause]) -> list[Card]:
    listed: list[Card] = []
    for entry in (entry for clause in clauses for entry in clause.entries):
        if entry.count == 0:
            raise Mistake(_(faults.NONE_COUNTED))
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
        is_bought = any(_lacks(starting_deck(), card) for card in needed)
        is_late = request.is_after_buying or request.is_left_over
        if not (needed or request.is_before_buying or request.is_opening):
            raise Mistake(_(faults.NO_DECK))
        if not (is_bought or is_late):
            return (Deck(starting_deck()),)
    decks = tuple(_deck(side, request, needed) for side in sides or [[]])
    is_dear = any(card.cost.coins > _DEAREST_OPENING for card in decks[0].bought)
    if (is_dear and not request.is_opening) or not (sides or request.size or needed):
        raise Mistake(_(faults.NO_DECK))
    if len({bool(deck.bought) for deck in decks}) > 1:
        raise Mistake(_("Compare an opening with an opening, or a deck with a deck."))
    return decks


def _sides(request: Request) -> list[list[Clause]]:
    """The lists of each deck that is compared."""
    sides: list[list[Clause]] = []
    for clause in request.of(Purpose.DECK, Purpose.REMOVED):
        if (
            request.size
            and sides
            and clause.cue in (Cue.THEIRS, Cue.ADD)
            and sides[0][0].is_counted
        ):
            if clause.kinds.isdisjoint(sides[0][0].kinds):
                raise Mistake(_(faults.OUT_OF_REACH))  # the size may not count these cards
        if not sides or clause.cue in COMPARING or (clause.join is Join.OR and not request.size):
            sides.append([])
        elif clause.cue is Cue.HAVE and clause.is_whole:  # a card that was spoken of is in it
            sides[-1] = [each for each in sides[-1] if each.card not in clause.kinds]
        sides[-1].append(clause)
    if len(sides) > _MOST_DECKS:
        raise Mistake(_("I can compare up to {limit} decks.").format(limit=_MOST_DECKS))
    for side in sides[1:]:
        *common, last = sides[0]
        is_few = side[0].size <= USUAL_BUYS and not (
            side[0].starts or side[0].joins_with(Join.SLASH)
        )
        if is_few and any(each.is_whole for each in sides[0]):  # they differ in their last cards
            side[:0] = [*common, replace(last, entries=last.entries[: -len(side[0].entries)])]
        elif side[0].card and last.card and not common:  # `Smithy or Militia with Silver`
            sides[0] = [last, *side[1:]]
    return sides


def _deck(side: list[Clause], request: Request, needed: Sequence[Card]) -> Deck:
    trashed = [clause for clause in side if clause.purpose is Purpose.REMOVED]
    listed = cards_of(
        each for each in side if each not in trashed and not each.take_bound(Bound.REST)
    )
    starts = [has_shelters for clause in side for has_shelters in clause.starts]
    first = starting_deck(any(starts), listed if starts else ())
    is_spelt_out = not _less(first, listed)
    if is_spelt_out:
        listed = _less(listed, first)
    is_early = request.is_opening or request.is_after_buying
    is_pair = len(listed) <= USUAL_BUYS
    size = None if is_early and is_pair and request.size == OPENING_SIZE else request.size
    if listed[_MOST_BOUGHT:] and request.says(Topic.OPENING) and not size:
        if not any(map(is_starting_card, listed)):
            raise Mistake(_(faults.TOO_MANY_BOUGHT))
    is_stated = bool(starts) or is_spelt_out
    if not is_stated:
        if not _implies_start(listed, size, needed, request):
            first = ()
        if any(card.is_a("Copper") for card in listed):  # this is the deck after the trashing
            trashed = [each for each in trashed if not each.kinds.isdisjoint(listed)]
        if first or size:
            listed += _less(
                [c for c in needed if c.pile or _lacks([*first, *listed], c)], [*first, *listed]
            )
    is_opening = first and (is_early or (is_pair and not is_stated))
    if size or trashed or listed[_MOST_BOUGHT:] or not is_opening:
        return Deck(filled(_without([*first, *listed], trashed), side, size))
    if needed and not is_stated:
        listed += [PURCHASE if PURCHASE in listed else OTHER_CARD] * (USUAL_BUYS - len(listed))
    if len(listed) > max([USUAL_BUYS, *(clause.size for clause in side)]):
        raise Mistake(_(faults.OUT_OF_REACH))  # a card that is named apart is no third purchase
    return Deck(in_order([*first, *listed]), in_order(listed))


def _implies_start(
    listed: list[Card], size: int | None, needed: Sequence[Card], request: Request
) -> bool:
    """Whether the cards were added to the ten starting cards, although nobody says so."""
    has_basics = any(map(is_starting_card, listed))
    if size:
        needs_basics = any(is_starting_card(card) and card not in listed for card in needed)
        if needs_basics and (size != OPENING_SIZE or has_basics):
            raise Mistake(_(faults.HOW_MANY_COPIES))  # only an opening's can be guessed
        return needs_basics
    is_asked = needed or request.is_about_coins or request.of(Purpose.PURCHASE)
    is_asked = (
        is_asked or request.is_opening or request.is_after_buying or request.says(Topic.WHOLE_DECK)
    )
    has_trashed = any(clause.kinds.isdisjoint(listed) for clause in request.of(Purpose.REMOVED))
    is_added = has_trashed or (is_asked and len(listed) <= _MOST_BOUGHT)
    return len(listed) <= USUAL_BUYS or bool(is_added and not has_basics)


def _lacks(deck: Sequence[Card], card: Card) -> bool:
    return card not in deck and not (card in COVERS and any(map(COVERS[card], deck)))


def _less(cards: Iterable[Card], taken: Iterable[Card]) -> list[Card]:
    return list((Counter(cards) - Counter(taken)).elements())


def _without(deck: list[Card], trashed: list[Clause]) -> list[Card]:
    for clause in trashed:
        for entry in clause.entries:
            if entry.is_plural or (clause.bound and not entry.count):  # all of them
                entry.count = deck.count(entry.card)
    if lacking := _less(cards_of(trashed), deck):
        raise Mistake(_(faults.TOO_FEW).format(card=lacking[0].name))
    return _less(deck, cards_of(trashed))


def filled(deck: list[Card], side: list[Clause], size: int | None) -> Cards:
    """Up to its size, with `the rest` or with cards that are not known."""
    rest = [clause.entries[0].card for clause in side if clause.take_bound(Bound.REST)]
    if rest and not size:
        raise Mistake(_("Say how many cards the deck has, as in `20 cards`."))
    if size and any(a.kinds & b.kinds and a.purpose is b.purpose for a, b in pairwise(side)):
        raise Mistake(_(faults.OUT_OF_REACH))  # one of the two is no count of the deck's
    if not (size := size or len(deck)):
        raise Mistake(_("Name at least one card."))
    check_card_count(size, MOST_IN_A_PILE)
    check_card_count(len(deck), size)
    return in_order(deck + [rest[0] if rest else OTHER_CARD] * (size - len(deck)))


def turns_of(request: Request, deck: Deck, both: Sequence[Topic] = (Topic.BOTH_TURNS,)) -> Turns:
    """The starting deck and an opening have two turns. Any other deck has only its next ones."""
    has_two = deck.bought or (len(deck.cards) == len(starting_deck()) and not request.size)
    if has_two and request.says(Topic.LATER_TURN):
        raise Mistake(_("Later turns depend on what you buy. List the deck that you'll have."))
    request.set_aside(Topic.NEXT_TURN, Topic.LATER_TURN)
    if not has_two:
        if request.says(*both):
            raise Mistake(_("Both turns are for an opening. For two of a card, type `2 Silver`."))
        request.take(Topic.TURN_1)
        is_either = request.take(Topic.TURN_1_OR_2, Topic.TURN_3_OR_4, Topic.EITHER_TURN)
        return Turns.EITHER if is_either else Turns.ONE
    first, second, either = map(request.take, AFTER_BUYING if deck.bought else BEFORE_BUYING)
    either = request.take(Topic.EITHER_TURN, Topic.IN_TIME, Topic.WHEN) or either
    is_opening = request.take(*OPENING)
    if deck.bought and request.says(Cue.ADD, Cue.BUY, *OPENING):  # these say when it was bought
        request.take(*BEFORE_BUYING if request.is_after_buying else [Topic.TURN_1_OR_2])
    if (either or first == second) and request.take(*both):
        return Turns.BOTH
    if either:
        return Turns.EITHER
    if first and second:
        raise Mistake(_(faults.OUT_OF_REACH))  # each turn has its own event, or one is known
    if not deck.bought:
        is_one = first or second or not is_opening or request.says(Topic.AT_START)
        return Turns.ONE if is_one else Turns.EITHER
    if second:
        return Turns.SECOND
    return Turns.ONE if first or request.take(Topic.NEXT_TURN) else Turns.EITHER


def as_plain(decks: Iterable[Deck]) -> tuple[Deck, ...]:
    """One turn of an opening is one hand from its deck."""
    return tuple(Deck(deck.cards) for deck in decks)
