"""Tells which cards an /odds question hopes to draw, or not to, and how many of each."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.commands.dominion.grammar.odds_roles import WANT, Bound, Cue, Join, Topic
from bot.commands.dominion.interpret.cards import MOST_IN_A_PILE, cards_in
from bot.commands.dominion.interpret.odds import faults
from bot.commands.dominion.interpret.odds.clauses import HOPING, Clause, Entry
from bot.commands.dominion.interpret.odds.decks import cards_of, in_order
from bot.commands.dominion.interpret.odds.faults import refuse_if
from bot.commands.dominion.interpret.odds.request import USUAL_BUYS, Request
from bot.language import N_
from solvers.dominion.engine.card import Card, Cards, distinct
from solvers.dominion.odds import kinds
from solvers.dominion.odds.draws import Wanted, hit_by

_ALL = -1  # until the deck is known: as many as it has, and a hand can hold
_MOST_KINDS, _MOST_UNNAMED = 6, 3


def wanted_in(request: Request) -> tuple[list[Wanted], bool]:
    """Also whether the question is about not getting all of that."""
    request.take(Topic.TOGETHER, Topic.COLLIDE, Topic.BOTH, Topic.ANY, Topic.NONE)
    _count_copies(request)
    is_denied = request.ending.take_denial()
    lists: list[Clause] = []
    for clause in request.wanted if request.wanted or request.want else [_unnamed(request)]:
        if lists and clause.join is Join.OR:
            lists[-1].entries += clause.entries
        else:
            lists.append(clause)
    if len(lists) == 1:
        (only,) = lists
        if number := _number_of(only, request):
            wanted = [Wanted(in_order(only.kinds), *number.take_span(number.number))]
            return wanted, is_denied != number.take_denial()
        if (only.entries[1:] or only.bound) and not only.joins_with(Join.OR) and only.take_denial():
            only.denial, is_denied = None, not is_denied  # it denies the whole, and not each card
    wanted = [each for clause in lists for each in _wanted_by(clause, request)]
    option = Counter(cards_in(request.reading, WANT, MOST_IN_A_PILE))
    wanted += [Wanted((card,), count) for card, count in option.items()]
    return list(dict.fromkeys(wanted)), is_denied


def _count_copies(request: Request) -> None:
    """The 4 of `no Village, if I run 4 in 22 cards` counts the cards that were named."""
    had = [n for n in request.numbers if n.cue in (Cue.HAVE, Cue.WITH, None) and not n.bound]
    if had and request.size and not any(clause.is_counted for clause in request.deck):
        entries = [entry for clause in request.deck or request.wanted for entry in clause.entries]
        is_of_each = had[0].then is Topic.TOGETHER
        refuse_if(len(entries) != 1 and not is_of_each, faults.HOW_MANY_COPIES)
        request.deck = [Clause(entries=[replace(each, count=had[0].number) for each in entries])]
        request.lists += request.deck
        request.numbers.remove(had[0])


def _number_of(cards: Clause, request: Request) -> Clause | None:
    """The number that says how many of the cards are wanted, where it stands apart from them."""
    if len(request.numbers) != 1 or request.want:
        return None
    (number,) = request.numbers
    is_hoped = (
        number.cue in HOPING or (number.bound and not number.cue) or request.says(Topic.HOW_MANY)
    )
    if request.wanted and not (is_hoped and cards.card and not cards.is_counted):
        return None
    refuse_if(number.number == 1 and request.says(Topic.BOTH), faults.WHICH_CARDS)
    return request.numbers.pop()


def _wanted_by(clause: Clause, request: Request) -> list[Wanted]:
    first, *others = clause.entries
    is_either, counts = clause.joins_with(Join.OR), Counter[Cards]()
    is_uneven = any(entry.count and max(entry.count, first.count or 1) > 1 for entry in others)
    refuse_if(is_either and (is_uneven or clause.joins_with(Join.AND)), faults.OUT_OF_REACH)
    if not (first.count or clause.denial) and clause.take_bound(Bound.ALL, Bound.ONLY):
        return [Wanted(in_order(clause.kinds), _ALL)]
    if is_either or request.says(Topic.NONE) or request.words.count(Topic.ANY) == 1:
        counts[in_order(clause.kinds)] = first.count or 1
    else:  # it takes two of a card to meet, unless it is to meet another
        collides = first.is_plural and request.says(Topic.COLLIDE) and not clause.denial
        copies = 2 if collides or (request.is_meeting and not (others or request.wanted[1:])) else 1
        for entry in clause.entries:
            counts[entry.card,] += copies if entry.count is None else entry.count
    if first.card.is_a("Treasure Map") and request.says(Topic.COLLIDE):
        refuse_if(counts.total() == 1, faults.OUT_OF_REACH)  # the other card only helps the Maps
    if clause.take_denial() != request.says(Topic.NONE):
        return [Wanted(cards, 0, max(0, count - 1)) for cards, count in counts.items()]
    return [Wanted(cards, *clause.take_span(count)) for cards, count in counts.items()]


def _unnamed(request: Request) -> Clause:
    """With no card named, the hope is for those that stand out from the deck."""
    notable, collide = _notable_cards(request), request.says(Topic.COLLIDE)
    terminals = list(filter(kinds.is_terminal, notable))
    join, count = Join.AND, None
    if revealing := [card for card in cards_of(request.held) if card.reveals]:
        request.take(Topic.SUCCEEDS)
        notable = hit_by(revealing[0], notable)
        join = Join.AND if request.is_meeting else Join.OR
    elif collide and len(terminals) > 2:
        notable, join, count = terminals, Join.OR, 2
    elif notable[1:] and all(card.is_a("Treasure Map") for card in notable):
        count = None if request.says(Topic.ANY, Topic.NONE) else 2
    cards = distinct(in_order(notable))
    is_vague = len(cards) > _MOST_UNNAMED and join is Join.AND and not request.numbers
    refuse_if(is_vague or not cards, faults.WHICH_CARDS if request.deck else faults.NO_DECK)
    entries = [Entry(cards[0], count), *(Entry(card, None, join) for card in cards[1:])]
    is_all = not request.ending.denial and request.ending.take_bound(Bound.ALL)
    return Clause(bound=request.ending.bound if is_all else None, entries=entries)


def _notable_cards(request: Request) -> list[Card]:
    listed = cards_of(request.deck)
    cards = [card for card in listed if card is not kinds.OTHER_CARD]
    if not cards and request.says(Topic.COLLIDE, Topic.MISSES_SHUFFLE):
        return [kinds.TERMINAL if request.says(Topic.COLLIDE) else kinds.GIVEN_CARD]
    if not request.is_listed or cards != listed:  # beside counted cards, others are only spoken of
        counted = _counted(request)
        return [card for card in cards if card in counted or request.is_meeting or not counted]
    if request.held:
        return cards
    added = [card for card in cards if not kinds.is_starting_card(card)] or cards
    is_mixed = len(added) > USUAL_BUYS and len(set(added)) > 1
    return [card for card in added if card.is_action or not is_mixed]


def _counted(request: Request) -> set[Card]:
    return {entry.card for clause in request.deck for entry in clause.entries if entry.count}


def needed_for(wanted: list[Wanted], request: Request) -> list[Card]:
    """The cards that a deck which is known only in part must be given."""
    counted = _counted(request)
    needed = [card for each in wanted for card in each.cards]
    may_guess = request.wanted or request.want or request.is_meeting
    for (card, *others), least, _most in wanted:
        if may_guess and not others and card not in counted:
            needed += [card] * (least - 1)
    if not (request.size and request.deck):
        return needed
    # Beside counted cards, only an Action that is to meet them is taken to be the only copy.
    meeting = Cue.WITH, Topic.IN_HAND, Topic.TOGETHER
    known = {c.card for c in request.wanted if c.then in meeting and c.card and c.card.is_action}
    known = known.union(cards_of(request.deck))
    is_guess = counted and not request.is_listed and not any(each.starts for each in request.deck)
    refuse_if(
        is_guess and any(card.pile and card not in known for card in needed), faults.HOW_MANY_COPIES
    )
    return [card for card in needed if card not in kinds.COVERS]


def fitted(wanted: list[Wanted], decks: Sequence[Cards], drawn: int) -> tuple[Wanted, ...]:
    """With a kind of card replaced by the decks' cards of that kind."""
    everything = set[Card]().union(*decks)
    unnamed = everything.difference(*(each.cards for each in wanted))
    settled = []
    for cards, least, most in wanted:
        fitting = everything.intersection(cards).union(
            *(kinds.among(unnamed, card) for card in cards)
        )
        copies = min(sum(card in fitting for card in deck) for deck in decks)
        refuse_if(cards == (kinds.OTHER_CARD,), faults.WHICH_CARDS)
        refuse_if(copies < max(least, 1), faults.TOO_FEW, card=cards[0].name)
        settled.append(
            Wanted(in_order(fitting), min(copies, drawn) if least == _ALL else least, most)
        )
    refuse_if(
        len(settled) > _MOST_KINDS or any(each.least > drawn for each in settled),
        N_("That is more cards than are drawn, so no hand holds them."),
    )
    return tuple(sorted(settled, key=lambda each: (not each.least, [c.name for c in each.cards])))
