"""Tells what each list of cards in an /odds question is for.

The first rule in `_place_for` that fits a list decides, and a list that fits none is part of the
deck. Two steps follow. An Action that is tied to wanted cards is wanted with them, and a wanted
card that the deck lacks is one to buy.
"""

from dataclasses import replace
from itertools import pairwise

from bot.commands.dominion.grammar.odds_roles import TIMES, Bound, Cue, Join, Topic
from bot.commands.dominion.interpret.odds import faults
from bot.commands.dominion.interpret.odds.clauses import GETTING, HOPING, PRIZES, Clause
from bot.commands.dominion.interpret.odds.request import (
    AFTER_BUYING,
    BEFORE_BUYING,
    USUAL_BUYS,
    Request,
)
from solvers.dominion.odds import kinds, starting_deck
from solvers.dominion.odds.scenario import blocks_attacks

_PLACES = Cue.IN, Topic.IN_HAND, Topic.NEXT_TURN, *BEFORE_BUYING, *AFTER_BUYING  # of a card drawn
_ASKING = Topic.QUESTION, Topic.PLAIN_QUESTION, Cue.CHANCE
_TIES = Cue.WITH, True  # `with` and a denial, either of which ties a card to the next


def assign(request: Request) -> None:
    request.lists = [each for clause in request.lists for each in _parted(clause, request)]
    for clause in request.lists:
        if _is_trashed(clause, request):  # `decks.py` takes these out of their deck
            clause.cue = Cue.MINUS
            clause.take_bound(Bound.ALL)
        else:
            _place_for(clause, request).append(clause)
    for before, clause in pairwise(request.lists):
        if _is_partner(before, clause, request):
            if clause in request.deck:
                request.deck.remove(clause)
                request.wanted.append(clause)
            request.wanted.append(Clause(entries=before.entries[-1:]))
    for clause in [each for each in request.wanted if _is_for_sale(each, request)]:
        request.wanted.remove(clause)
        request.purchases.append(clause)
    for clause in request.deck:
        clause.take_bound(Bound.ONLY, Bound.EXACTLY, Bound.ALL)
        request.ending.denial = request.ending.denial or clause.denial  # `not any of my 3 Golds`


def _parted(clause: Clause, request: Request) -> list[Clause]:
    """A list may run on from the deck into what is asked, or the other way round."""
    if request.is_about_coins or not clause.entries:
        return [clause]
    is_of_a_hand = request.size or request.is_about_cards or clause.then in _TIES
    cut = _cut_for_hand(clause) if is_of_a_hand else _cut_for_purchase(clause)
    if not (cut := _cut_at_repeat(clause, request) or cut):
        return [clause]
    at, cue = cut
    first = replace(clause, entries=clause.entries[:at], then=None)
    rest = Clause(cue, entries=clause.entries[at:], then=clause.then)
    return [first, rest] if first.entries or first.starts else [rest]


def _cut_at_repeat(clause: Clause, request: Request) -> tuple[int, Cue | None] | None:
    """A deck has ended where its own cards are named again, and no new ones follow."""
    entries = clause.entries
    *earlier, last = entries
    is_named_again = any(each.card is last.card for each in earlier)
    is_drawing = last.card.bonus.cards and clause.then is Cue.DRAW
    if clause.starts and is_named_again and is_drawing and not (last.count or last.has_plus):
        return -1, None
    later = request.lists[request.lists.index(clause) + 1 :]
    for at in range(USUAL_BUYS, len(entries)):
        deck, rest = Clause(entries=entries[:at]), Clause(entries=entries[at:])
        is_set_off = entries[at].join is Join.COMMA and not deck.joins_with(Join.COMMA)
        is_doubled = entries[at].card is entries[at - 1].card and not entries[at - 1].count
        is_another = is_doubled or entries[at].has_plus
        is_placed = clause.then in _PLACES and entries[at].join is Join.COMMA and not is_another
        is_hand = is_set_off or (deck.is_counted and (is_placed or rest.joins_with(Join.AND)))
        is_repeat = rest.kinds <= deck.kinds and (is_placed or not rest.is_counted)
        has_no_new = all(each.kinds <= deck.kinds or each.is_basic for each in later)
        is_spoken_of = clause.then or later or rest.size > 1  # or else it is one more copy
        if is_hand and is_repeat and has_no_new and is_spoken_of:
            return at, Cue.DRAW
    return None


def _cut_for_hand(clause: Clause) -> tuple[int, Cue | None] | None:
    """Where a card is named again, or where the last one is the subject of what follows."""
    entries, cards = clause.entries, [entry.card for entry in clause.entries]
    if not (counted := [at for at, entry in enumerate(entries) if entry.count]):
        is_named_again = clause.starts and cards[-1] in cards[:-1] and clause.then in _TIES
        return (-1, Cue.DRAW) if is_named_again else None
    for at in counted[-1] + 1, counted[0], -1:
        if not set(cards[:at]).isdisjoint(cards[at:]):
            return at, Cue.HAVE if entries[at].count else Cue.DRAW
    is_subject = clause.then in (Cue.DRAW, Cue.HIT, Topic.IN_HAND) and not entries[-1].count
    return (-1, None) if is_subject and entries[-1].join is not Join.AND else None


def _cut_for_purchase(clause: Clause) -> tuple[int, Cue | None] | None:
    """Before a Province that is asked about, or between an opening and a third card."""
    last, joins = clause.entries[-1], [entry.join for entry in clause.entries[1:]]
    if joins == [Join.COMMA, Join.SLASH]:
        return 1, None
    if last.card.is_a(*PRIZES) and last.words.has(TIMES) and clause.entries[1:]:
        return -1, Cue.BUY
    is_third = clause.size == USUAL_BUYS + 1 and not (clause.starts or last.join)
    is_prize = last.card.is_a(*PRIZES) and clause.then in _ASKING
    is_asked = is_prize or (is_third and kinds.is_dear(last.card))
    return (-1, Cue.BUY) if is_asked and not last.count else None


def _is_trashed(clause: Clause, request: Request) -> bool:
    """Where Coins are asked of a whole deck, `no Estates` says what the deck has lost."""
    is_of_deck = request.is_about_coins and request.lists[0].is_whole and not clause.cue
    return clause.cue is Cue.MINUS or (is_of_deck and not clause.is_whole and clause.take_denial())


def _place_for(clause: Clause, request: Request) -> list[Clause]:
    if clause.is_whole or clause.take_bound(Bound.REST):
        return request.wanted if _is_overfull_hand(clause, request) else request.deck
    has_deck = request.size or any(other.is_whole for other in request.lists)
    is_played_at_deck = clause.cue is Cue.PLAY and request.says(Topic.BLOCK, Cue.THEIRS)
    if is_played_at_deck and _is_blockable(clause, request):
        return request.attacks
    if has_deck and (clause.cue is Cue.PLAY or _looks_at_cards(clause, request)):
        return request.held
    if _is_attack(clause, request):
        return request.attacks
    if has_deck and _is_in_hand(clause, request):
        return request.held
    if _is_surely_deck(clause, request):
        return request.deck
    if _is_purchase(clause, request):
        return request.purchases
    if _is_limited(clause, request) or _is_hoped(clause, request) or _is_no_deck(clause, request):
        return request.wanted
    return request.deck


def _is_overfull_hand(clause: Clause, request: Request) -> bool:
    """`6 Coppers in my first hand` is too much for a hand, and still no deck."""
    if clause.cue is Cue.DRAW and not clause.starts and _repeats(clause, request):
        return True
    is_alone = request.clauses == [clause] and not (request.size or clause.starts)
    is_of_a_hand = request.is_before_buying or request.is_opening or request.is_about_cards
    return is_alone and is_of_a_hand and clause.is_basic and clause.size < len(starting_deck())


def _looks_at_cards(clause: Clause, request: Request) -> bool:
    """A card that draws or reveals is no part of the deck that it acts on."""
    if clause.is_counted or not (card := clause.card):
        return False
    if request.is_about_coins or not card.reveals:
        return bool(card.bonus.cards) and clause.then is Cue.DRAW
    if clause.then in (Cue.DRAW, Cue.GET, Cue.HIT) or request.says(Topic.SUCCEEDS):
        return True
    is_apart = not (request.is_meeting or clause.cue in (*HOPING, Cue.HAVE, Cue.ADD))
    others = request.besides(clause)
    is_new = all(card not in other.kinds for other in others)
    return is_apart and is_new and any(other.is_counted for other in others)


def _is_blockable(clause: Clause, request: Request) -> bool:
    """Whether it is an Attack, and another list is of Moats or the like."""
    others = [other for other in request.besides(clause) if other.entries]
    has_blockers = any(all(map(blocks_attacks, other.kinds)) for other in others)
    return bool(clause.card and clause.card.is_a("Attack") and has_blockers)


def _is_attack(clause: Clause, request: Request) -> bool:
    if not (clause.card and clause.card.is_a("Attack")):
        return bool(clause.card) and clause.cue is Cue.ATTACKED
    if _is_blockable(clause, request) and clause.then in (Topic.LANDS, Topic.HURT, Cue.HIT):
        return True
    faults.refuse_if(clause.then is Cue.HIT, faults.OTHER_ATTACK)
    has_deck = any(not other.card for other in request.besides(clause))
    is_theirs = has_deck and clause.cue in (Cue.AFTER, Cue.AGAINST, Cue.THEIRS)
    return is_theirs or clause.cue is Cue.ATTACKED or request.says(Topic.BLOCK)


def _is_in_hand(clause: Clause, request: Request) -> bool:
    """Cards are in hand already only where the question hopes for something else."""
    is_with_coins = request.coins_held and clause.card and clause.cue in (None, Cue.HAVE)
    is_stated = clause.cue is Cue.HOLD or (
        clause.then is Topic.IN_HAND and clause.cue not in HOPING
    )
    has_hope = any(
        other.cue in HOPING or (other.then is Cue.WITH and other.card is clause.card)
        for other in request.besides(clause)
    )
    is_played_out = request.is_about_coins or request.says(Topic.WHOLE_DECK, Cue.BUY)
    is_known = (is_with_coins or is_stated) and clause.join is not Join.OR
    return bool(is_known and (has_hope or is_played_out))


def _is_surely_deck(clause: Clause, request: Request) -> bool:
    """These are the deck even with a word of hope, a bound or a denial before them."""
    others = request.besides(clause)
    if clause.cue is Cue.BUY:  # turns 3 and 4 follow what is bought
        is_bought = clause.then in BEFORE_BUYING or (request.is_about_coins and not others)
        return is_bought and request.is_after_buying
    if not request.size:
        return clause.joins_with(Join.SLASH) and clause.cue is not Cue.DRAW
    is_out_of = clause.then is Cue.IN and others and not clause.bound
    is_counted_once = clause.is_counted and not _repeats(clause, request)
    is_compared = Cue.VERSUS in (clause.cue, clause.then)
    return is_compared or (
        is_counted_once and bool(is_out_of or request.says(Topic.ANY, Topic.NONE))
    )


def _is_purchase(clause: Clause, request: Request) -> bool:
    """With no cue, a card is bought where its price was given, as in `$7 for Forge`."""
    if clause.cue or not clause.card:
        return clause.cue is Cue.BUY or (clause.cue is Cue.OPEN_WITH and bool(clause.card))
    is_priced = any(each.number == clause.card.cost.coins for each in request.numbers)
    return is_priced and not clause.join and not all(each.card for each in request.lists)


def _is_limited(clause: Clause, request: Request) -> bool:
    """A deck is not denied or bounded, except by `only` or `exactly` where it is stated."""
    precedes_hope = clause.cue is Cue.WITH and request.ending.cue in HOPING
    is_stated = clause.cue in (Cue.HAVE, Cue.ADD) or request.is_about_coins or precedes_hope
    is_exact = is_stated and clause.take_bound(Bound.ONLY, Bound.EXACTLY, Bound.ALL)
    return bool(clause.denial or (clause.bound and not is_exact))


def _is_hoped(clause: Clause, request: Request) -> bool:
    """With nothing else that could be the deck, `odds of Silver Silver` is an opening."""
    if clause.cue not in GETTING or request.size or request.besides(clause):
        return clause.cue in HOPING
    is_one_kind = len(clause.entries) == 1 and clause.size != USUAL_BUYS
    is_a_hand = is_one_kind or clause.is_basic or clause.joins_with(Join.AND)
    if request.is_after_buying and clause.size > 1:
        is_a_hand = clause.cue is not Cue.CHANCE or clause.is_basic
    return is_a_hand and not request.is_about_coins


def _is_no_deck(clause: Clause, request: Request) -> bool:
    """Such a list is wanted although no word says so."""
    first, is_had = clause.entries[0], clause.cue in (Cue.HAVE, Cue.ADD)
    if request.is_about_coins:
        return False
    is_tallied = request.says(Topic.HOW_MANY, Topic.VARIANCE, Topic.AVERAGE)
    is_on_top = request.drawn == 1 and any(other.is_whole for other in request.lists)
    if first.is_a_kind and (is_tallied or (is_on_top and not is_had)):
        return True
    if first.is_plural and (is_tallied or request.is_meeting):
        return True
    if _repeats(clause, request):
        return not is_had
    is_timed = clause.then in (*AFTER_BUYING, Topic.EITHER_TURN)
    if clause.card and (is_timed or first.card.is_a("Shelter")):
        return not is_had
    if request.besides(clause):
        return False
    if request.size:  # an Action with the starting cards that it is to meet
        partners = Clause(entries=clause.entries[1:])
        is_hand = first.card.is_action and not first.count and partners.is_counted
        return is_hand and partners.is_basic and not (is_had or request.is_listed)
    if request.is_before_buying or request.is_after_buying:
        return clause.is_basic or any(
            e.count and kinds.is_starting_card(e.card) for e in clause.entries
        )
    return clause.is_basic and bool(request.asks or request.is_opening or request.is_about_cards)


def _repeats(clause: Clause, request: Request) -> bool:
    """Whether another list has the same cards, and is likelier to be the deck."""

    def weight(each: Clause) -> tuple[int, ...]:
        is_plain = not (each.bound or each.cue in HOPING)
        is_named = all(card.pile for card in each.kinds)
        return each.is_whole, is_plain, is_named, each.size, each.is_counted, bool(each.cue)

    named = clause.kinds - {kinds.TERMINAL, kinds.PURCHASE}
    return any(
        (named <= other.kinds or (other.starts and clause.is_basic))
        and weight(other) > weight(clause)
        for other in request.lists
    )


def _is_partner(before: Clause, clause: Clause, request: Request) -> bool:
    """Whether the list is to meet the Action before it, as in `Baron with an Estate`."""
    if request.is_about_coins or clause.is_whole or before in request.held:
        return False
    if before.is_whole and not (before.entries and before.then is Cue.WITH):
        return False
    if before.entries[-1].count or clause not in request.deck + request.wanted:
        return False
    if before.then is Topic.TOGETHER and not clause.cue:
        return bool(clause.card) or clause.is_basic
    is_tied = clause.cue in (Cue.WITH, Cue.HIT) or (
        not clause.cue and (clause.bound or clause.denial)
    )
    is_meant = clause in request.wanted or clause.is_basic or before.then is Topic.COLLIDE
    return bool(before.entries[-1].card.is_action and is_tied and is_meant)


def _is_for_sale(clause: Clause, request: Request) -> bool:
    card, deck = clause.entries[0].card, request.deck
    is_drawn = (
        clause.bound
        or clause.cue is Cue.DRAW
        or any(each.card and each.card.reveals and each.then is Cue.HIT for each in request.held)
        or (clause.then in (Topic.IN_HAND, Cue.WITH) and request.size)
    )
    if is_drawn or clause.is_basic or request.is_about_cards or not (card.pile and card.in_supply):
        return False
    if request.size and not any(each.is_whole for each in deck):
        return False
    if not deck:
        return request.is_before_buying and not request.is_after_buying
    is_absent = all(clause.kinds.isdisjoint(each.kinds) for each in deck)
    if clause.cue not in GETTING:  # beside one purchase, it is likelier to be the other
        return (
            is_absent
            and kinds.is_dear(card)
            and not (request.size or (deck[0].card and not deck[1:]))
        )
    is_acting = card.is_action and clause.then is Cue.HIT and not request.wanted[1:]
    faults.refuse_if(is_acting, faults.WHICH_CARDS)
    is_price = card.is_a(*PRIZES) or (card.is_treasure and clause.cue is Cue.HIT)
    return is_absent or (is_price and len(clause.kinds) == 1 and clause.then is not Topic.IN_HAND)
