"""Tells which cards an /odds question hopes to draw, or not to, and how many of each."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.odds_roles import Bound, Cue, Join, Topic
from bot.commands.dominion.interpret.cards import MOST_IN_A_PILE, cards_in
from bot.commands.dominion.interpret.odds import faults
from bot.commands.dominion.interpret.odds.clauses import HOPING, Clause, Purpose
from bot.commands.dominion.interpret.odds.decks import cards_of, in_order
from bot.commands.dominion.interpret.odds.request import USUAL_BUYS, Request
from bot.commands.dominion.questions.odds import Deck
from bot.language import _
from bot.reply import Mistake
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
    number = request.numbers[0] if len(request.numbers) == 1 else None
    lists: list[Clause] = []
    for clause in request.of(Purpose.WANTED):
        if lists and clause.join is Join.OR:
            lists[-1].entries += clause.entries
        else:
            lists.append(clause)
    if not (lists or request.want):
        return _unnamed(request, number), is_denied != bool(number and number.take_denial())
    if len(lists) == 1:
        (only,) = lists
        is_its_count = number and (number.cue in HOPING or request.says(Topic.HOW_MANY))
        if number and is_its_count and only.card and not (only.is_counted or only.bound):
            only.entries[0].count, only.bound = number.number, number.bound
            request.clauses.remove(number)
        if (only.entries[1:] or only.bound) and not only.joins_with(Join.OR) and only.take_denial():
            only.denial, is_denied = None, not is_denied  # it denies the whole, and not each card
    wanted = [each for clause in lists for each in _named(clause, request)]
    option = Counter(cards_in(request.reading, roles.WANT, MOST_IN_A_PILE))
    wanted += [Wanted((card,), count) for card, count in option.items()]
    return list(dict.fromkeys(wanted)), is_denied


def _count_copies(request: Request) -> None:
    """The 4 of `no Village, if I run 4 in 22 cards` counts the cards that were named."""
    listed = request.of(Purpose.DECK)
    had = [n for n in request.numbers if n.cue in (Cue.HAVE, Cue.WITH, None) and not n.bound]
    if not (had and request.size) or any(clause.is_counted for clause in listed):
        return
    entries = [entry for clause in listed or request.of(Purpose.WANTED) for entry in clause.entries]
    if len(entries) != 1 and had[0].then is not Topic.TOGETHER:  # but for `2 of each`
        raise Mistake(_(faults.HOW_MANY_COPIES))
    deck = Clause(entries=[replace(e, count=had[0].number) for e in entries], purpose=Purpose.DECK)
    request.clauses = [deck, *(each for each in request.clauses if each not in (*listed, had[0]))]


def _named(clause: Clause, request: Request) -> list[Wanted]:
    first, *others = clause.entries
    counts = Counter[Cards]()
    if clause.joins_with(Join.OR):
        is_uneven = any(entry.count and max(entry.count, first.count or 1) > 1 for entry in others)
        if is_uneven or clause.joins_with(Join.AND) or request.says(Topic.BOTH):
            raise Mistake(_(faults.OUT_OF_REACH))
    if clause.joins_with(Join.OR) or request.says(Topic.ANY, Topic.NONE):
        is_every_copy = first.count == cards_of(request.of(Purpose.DECK)).count(first.card)
        counts[in_order(clause.kinds)] = 1 if is_every_copy and not others else first.count or 1
    elif not first.count and clause.take_bound(Bound.ALL, Bound.ONLY):
        counts[in_order(clause.kinds)] = _ALL
    else:
        is_alone = not (others or request.of(Purpose.WANTED)[1:])
        collides = first.is_plural and request.says(Topic.COLLIDE) and not clause.denial
        copies = 2 if collides or (is_alone and request.is_meeting) else 1
        for entry in clause.entries:
            counts[entry.card,] += copies if entry.count is None else entry.count
    if first.card.is_a("Treasure Map") and request.says(Topic.COLLIDE) and counts.total() == 1:
        raise Mistake(_(faults.OUT_OF_REACH))  # two Maps collide, and the other card only helps
    if clause.take_denial() != request.says(Topic.NONE):
        return [Wanted(cards, 0, max(0, count - 1)) for cards, count in counts.items()]
    if _ALL in counts.values():
        return [Wanted(cards, _ALL) for cards in counts]
    return [Wanted(cards, *clause.take_span(count)) for cards, count in counts.items()]


def _unnamed(request: Request, number: Clause | None) -> list[Wanted]:
    """With no card named, the hope is for those that stand out from the deck."""
    notable = _notable_cards(request)
    revealing = [card for card in cards_of(request.of(Purpose.HELD)) if card.reveals]
    if revealing:
        request.take(Topic.SUCCEEDS)
        notable = hit_by(revealing[0], notable) or (notable if len(set(notable)) == 1 else [])
    cards, collide = distinct(in_order(notable)), request.says(Topic.COLLIDE)
    is_vague = len(cards) > _MOST_UNNAMED and not (number or collide or revealing)
    if not cards or is_vague or (number and number.number == 1 and request.says(Topic.BOTH)):
        raise Mistake(_(faults.WHICH_CARDS if request.of(Purpose.DECK) else faults.NO_DECK))
    if number:
        request.clauses.remove(number)
        return [Wanted(cards, *number.take_span(number.number))]
    if not request.ending.denial and request.ending.take_bound(Bound.ALL):
        return [Wanted(cards, _ALL)]
    if request.says(Topic.NONE):
        return [Wanted(cards, 0, 0)]
    if [f.value for f in request.reading.found].count(Topic.ANY) == 1 or (
        revealing and not request.is_meeting
    ):
        return [Wanted(cards)]
    terminals = list(filter(kinds.is_terminal, notable))
    if collide and len(terminals) > 2:
        return [Wanted(distinct(terminals), 2)]
    is_pair = request.is_meeting or cards[0].is_a("Treasure Map")
    if is_pair and len(cards) == 1 and notable[1:]:
        return [Wanted(cards, 2)]
    return [Wanted((card,)) for card in cards]


def _notable_cards(request: Request) -> list[Card]:
    deck = request.of(Purpose.DECK)
    entries = [entry for clause in deck for entry in clause.entries]
    if len(entries) == 1 and request.is_meeting and not any(clause.starts for clause in deck):
        entries[0].count = entries[0].count or 2  # it takes two to meet
    cards = [card for card in cards_of(deck) if card is not kinds.OTHER_CARD]
    if not cards and request.says(Topic.COLLIDE, Topic.MISSES_SHUFFLE):
        return [kinds.TERMINAL if request.says(Topic.COLLIDE) else kinds.GIVEN_CARD] * 2
    if not request.is_listed or len(cards) < len(cards_of(deck)):
        counted = {entry.card for entry in entries if entry.count}  # others are only spoken of
        return [card for card in cards if card in counted or request.is_meeting or not counted]
    if request.of(Purpose.HELD):
        return cards
    added = [card for card in cards if not kinds.is_starting_card(card)] or cards
    is_mixed = len(added) > USUAL_BUYS and len(set(added)) > 1
    return [card for card in added if card.is_action or not is_mixed]


def needed_for(wanted: list[Wanted], request: Request) -> list[Card]:
    """The wanted cards that no list counts. A deck that is known only in part is given them."""
    deck = request.of(Purpose.DECK)
    counted = {entry.card for clause in deck for entry in clause.entries if entry.count}
    needed = [card for each in wanted for card in each.cards]
    for (card, *others), least, _most in wanted:
        if not others and card not in counted:
            needed += [card] * (least - 1)
    if not (request.size and deck):
        return needed
    if counted and not (request.is_listed or any(clause.starts for clause in deck)):
        # An Action that is to meet the counted cards is taken to be the only one.
        meeting = (Cue.WITH, Topic.IN_HAND, Topic.TOGETHER)
        known = {each.card for each in request.of(Purpose.WANTED) if each.then in meeting}
        known = {card for card in known if card and card.is_action}.union(*(d.kinds for d in deck))
        if any(card.pile and card not in known for card in needed):
            raise Mistake(_(faults.HOW_MANY_COPIES))
    return [card for card in needed if card not in kinds.COVERS]


def among(decks: Sequence[Deck], wanted: list[Wanted], drawn: int) -> list[Wanted]:
    """With a kind of card replaced by the decks' cards of that kind."""
    everything = {card for deck in decks for card in deck.cards}
    unnamed = everything.difference(*(each.cards for each in wanted))
    settled = []
    for cards, least, most in wanted:
        covering = [kinds.COVERS[card] for card in cards if card in kinds.COVERS]
        fitting = {card for card in unnamed if any(covers(card) for covers in covering)}
        fitting |= everything.intersection(cards)
        copies = min(sum(card in fitting for card in deck.cards) for deck in decks)
        if cards == (kinds.OTHER_CARD,):
            raise Mistake(_(faults.WHICH_CARDS))
        if copies < max(least, 1):
            raise Mistake(_(faults.TOO_FEW).format(card=cards[0].name))
        settled.append(
            Wanted(in_order(fitting), min(copies, drawn) if least == _ALL else least, most)
        )
    if len(settled) > _MOST_KINDS or any(each.least > drawn for each in settled):
        raise Mistake(_("That is more cards than are drawn, so no hand holds them."))
    return sorted(settled, key=lambda each: (not each.least, [card.name for card in each.cards]))
