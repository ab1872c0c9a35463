"""Tells what each list of cards in an /odds question is for.

The first of `_RULES` that fits a list gives its purpose, and a list that fits none is part of the
deck. Two steps follow. An Action that is tied to wanted cards is wanted with them, and a wanted
card that the deck lacks is one to buy.
"""

from dataclasses import replace
from itertools import pairwise

from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.odds_roles import Bound, Cue, Join, Topic
from bot.commands.dominion.interpret.odds import faults
from bot.commands.dominion.interpret.odds.clauses import GETTING, HOPING, Clause, Purpose
from bot.commands.dominion.interpret.odds.request import (
    AFTER_BUYING,
    BEFORE_BUYING,
    OPENING_SIZE,
    USUAL_BUYS,
    Request,
)
from bot.language import _
from bot.reply import Mistake
from solvers.dominion.engine.card import Card
from solvers.dominion.engine.turn import HAND_SIZE
from solvers.dominion.odds import kinds
from solvers.dominion.odds.draws import cards_drawn
from solvers.dominion.odds.scenario import blocks_attacks

_PRIZES = "Province", "Colony"  # nobody hopes to draw them
_VERBS = Cue.DRAW, Cue.GET, Cue.HIT


def assign(request: Request) -> None:
    request.clauses = [each for clause in request.clauses for each in _parted(clause, request)]
    for clause in request.lists:
        fitting = (purpose for fits, purpose in _RULES if fits(clause, request))
        clause.purpose = next(fitting, Purpose.DECK)
    for before, clause in pairwise(request.lists):
        if not request.is_about_coins and _is_partner(before, clause):
            clause.purpose = Purpose.WANTED
            request.clauses.append(Clause(entries=before.entries[-1:], purpose=Purpose.WANTED))
    for clause in request.of(Purpose.WANTED):
        if _is_for_sale(clause, request):
            clause.purpose = Purpose.PURCHASE
    for clause in request.of(Purpose.REMOVED):
        clause.take_bound(Bound.ALL)
    for clause in request.of(Purpose.DECK):
        clause.take_bound(Bound.ONLY, Bound.EXACTLY, Bound.ALL)
        request.ending.denial = request.ending.denial or clause.denial  # `not any of my 3 Golds`


def _parted(clause: Clause, request: Request) -> list[Clause]:
    """A list may run on from the deck into what is asked, or the other way round."""
    entries, cards = clause.entries, [entry.card for entry in clause.entries]

    def cut(at: int, cue: Cue | None) -> list[Clause]:
        rest = Clause(cue, entries=entries[at:], then=clause.then)
        return [replace(clause, entries=entries[:at], then=None), rest]

    if not entries or request.is_about_coins:
        return [clause]
    if (
        clause.starts
        and request.says(Topic.TURN_1)
        and clause.is_basic
        and clause.size <= HAND_SIZE
    ):
        return cut(0, Cue.DRAW)
    if not entries[1:]:
        return [clause]
    last = entries[-1]
    if request.size or request.is_about_cards or clause.then is Cue.WITH:
        counted = [at for at, entry in enumerate(entries) if entry.count]
        for at in (counted[-1] + 1, counted[0], -1) if counted else ():
            if not set(cards[:at]).isdisjoint(cards[at:]):  # a card is named again
                return cut(at, Cue.HAVE if entries[at].count else Cue.DRAW)
        is_subject = clause.then in (Cue.DRAW, Cue.HIT, Topic.IN_HAND) and last.join is not Join.AND
        return cut(-1, None) if counted and is_subject and not last.count else [clause]
    is_third_buy = len(entries) == USUAL_BUYS + 1 and not (clause.starts or clause.is_counted)
    is_prize = last.card.is_a(*_PRIZES) and clause.then in (Topic.QUESTION, Cue.CHANCE)
    is_asked = is_prize or (is_third_buy and _is_dear(last.card) and not last.join)
    return cut(-1, Cue.BUY) if is_asked and not last.count else [clause]


def _is_dear(card: Card) -> bool:
    """Whether an opening aims for it, and is unlikely to hold it."""
    return card.cost.coins > 4 or card.cost.potions > 0


def _is_trashed(clause: Clause, request: Request) -> bool:
    """A denial trashes the Estates of `starting deck without Estates`."""
    is_of_a_hand = clause.cue or clause.then is Topic.IN_HAND or request.is_before_buying
    earlier = request.clauses[: request.clauses.index(clause)]
    follows_start = any(other.starts for other in earlier) and not is_of_a_hand
    return clause.cue is Cue.MINUS or (follows_start and clause.take_denial())


def _is_played(clause: Clause, request: Request) -> bool:
    """A card that draws or reveals is no part of the deck that it acts on."""
    others, card = request.besides(clause), clause.card
    if clause.is_whole or not (request.size or any(other.is_whole for other in others)):
        return False
    if clause.cue is Cue.PLAY or not card or clause.is_counted:
        return clause.cue is Cue.PLAY
    if card.bonus.cards and clause.then is Cue.DRAW:
        return True
    is_drawing = cards_drawn(card) > 1 and not card.is_a("Attack", "Reaction")
    if request.is_about_coins or not (card.reveals or (is_drawing and request.says(*_VERBS))):
        return False
    is_apart = not (request.is_meeting or clause.cue in (*HOPING, Cue.HAVE, Cue.ADD))
    is_new = any(other.is_counted for other in others) and not _repeats(clause, request)
    is_acting = clause.then in _VERBS or request.says(Topic.SUCCEEDS)
    return is_acting or bool(request.size and is_apart and is_new and not clause.join)


def _is_attack(clause: Clause, request: Request) -> bool:
    if not (clause.card and clause.card.is_a("Attack")):
        return bool(clause.card) and clause.cue is Cue.ATTACKED
    others = request.besides(clause)
    is_blockable = any(
        other.is_counted and all(map(blocks_attacks, other.kinds)) for other in others
    )
    if is_blockable and clause.then in (Topic.LANDS, Topic.HURT, Cue.HIT):
        return True
    if clause.then is Cue.HIT:
        raise Mistake(_(faults.OTHER_ATTACK))
    has_deck = any(other.size > 1 or other.starts for other in others)
    is_theirs = has_deck and clause.cue in (Cue.AFTER, Cue.AGAINST, Cue.THEIRS)
    return is_theirs or clause.cue is Cue.ATTACKED or request.says(Topic.BLOCK)


def _is_in_hand(clause: Clause, request: Request) -> bool:
    """Cards are in hand already only where the question hopes for something else."""
    others = request.besides(clause)
    if clause.is_whole or not (request.size or any(other.is_whole for other in others)):
        return False
    is_with_coins = (
        any(each.amount for each in request.of(Purpose.HELD))
        and clause.card
        and clause.cue in (None, Cue.HAVE)
    )
    is_stated = clause.cue is Cue.HOLD or (
        clause.then is Topic.IN_HAND and clause.cue not in HOPING
    )
    has_hope = any(
        o.cue in HOPING or (o.then is Cue.WITH and o.card is clause.card) for o in others
    )
    is_played_out = request.is_about_coins or request.says(Topic.WHOLE_DECK, Cue.BUY)
    return bool(is_with_coins or is_stated) and (has_hope or is_played_out)


def _is_deck(clause: Clause, request: Request) -> bool:
    """These are the deck even with a word of hope, a bound or a denial before them."""
    others = request.besides(clause)
    if clause.is_whole or clause.take_bound(Bound.REST):
        return True
    if clause.cue is Cue.BUY:  # turns 3 and 4 follow what is bought
        is_bought = clause.then in BEFORE_BUYING or (request.is_about_coins and not others)
        return is_bought and request.is_after_buying
    if not request.size:
        return clause.joins_with(Join.SLASH) and clause.cue is not Cue.DRAW
    if Cue.VERSUS in (clause.cue, clause.then):
        return True
    if not clause.is_counted or _repeats(clause, request):
        return False
    is_out_of = clause.then is Cue.IN and others and not clause.bound
    return bool(is_out_of) or request.says(Topic.ANY, Topic.NONE)


def _is_purchase(clause: Clause, request: Request) -> bool:
    """With no cue, a card is bought where its price was given, as in `$7 for Forge`."""
    prices = [number.number for number in request.numbers]
    is_priced = clause.card and clause.card.cost.coins in prices and not (clause.cue or clause.join)
    has_deck = any(not other.card for other in request.besides(clause))
    is_opened = clause.cue is Cue.OPEN_WITH and clause.card and not request.size
    return bool(clause.cue is Cue.BUY or is_opened or (is_priced and has_deck))


def _is_limited(clause: Clause, request: Request) -> bool:
    """A deck is not denied or bounded, except by `only` or `exactly` where it is stated."""
    is_stated = clause.cue in (Cue.HAVE, Cue.ADD) or request.is_about_coins
    if clause.cue is Cue.WITH and request.size and request.ending.cue in HOPING:
        is_stated = True
    if is_stated and clause.take_bound(Bound.ONLY, Bound.EXACTLY, Bound.ALL):
        return False
    return bool(clause.denial or clause.bound or clause.entries[0].words.has(roles.FROM))


def _is_hoped(clause: Clause, request: Request) -> bool:
    """With nothing else that could be the deck, `odds of Silver Silver` is an opening."""
    if clause.cue not in GETTING or request.size or request.besides(clause):
        return clause.cue in HOPING
    is_a_hand = clause.card or clause.is_basic or clause.joins_with(Join.AND)
    is_a_hand = is_a_hand or (request.is_after_buying and clause.cue is not Cue.CHANCE)
    return bool(is_a_hand) and not request.is_about_coins


def _cannot_be_deck(clause: Clause, request: Request) -> bool:
    """Such a list is wanted although no word says so."""
    first, is_had = clause.entries[0], clause.cue in (Cue.HAVE, Cue.ADD)
    if request.is_about_coins:
        return False
    if request.says(Topic.HOW_MANY, Topic.VARIANCE, Topic.AVERAGE) and not clause.is_counted:
        if first.is_plural or not first.card.pile:
            return True
    if _repeats(clause, request):
        is_asked = request.size or request.is_about_cards or request.is_after_buying
        is_first = clause is request.lists[0] and not clause.is_counted
        return not is_had and bool(is_asked or is_first or clause.then is Cue.WITH)
    if clause.card and not is_had and (clause.then in AFTER_BUYING or first.card.is_a("Shelter")):
        return True
    has_basics = any(map(kinds.is_starting_card, clause.kinds)) and not request.besides(clause)
    if request.size:
        return has_basics and (request.size, clause.size) == (OPENING_SIZE, HAND_SIZE)
    is_of_a_hand = request.is_before_buying or request.is_after_buying or request.is_about_cards
    is_asked = request.asks or request.is_opening or request.reading.has(roles.DRAWN)
    return has_basics and (is_of_a_hand or (is_asked and clause.is_basic))


def _repeats(clause: Clause, request: Request) -> bool:
    """Whether another list has the same cards, and is likelier to be the deck."""
    for other in request.besides(clause):
        is_covered = all(
            card in other.kinds
            or card in (kinds.TERMINAL, kinds.PURCHASE)
            or (other.starts and kinds.is_starting_card(card))
            for card in clause.kinds
        )
        if is_covered and _weight(other) > _weight(clause):
            return True
    return False


def _weight(clause: Clause) -> tuple[int, ...]:
    is_plain = not (clause.bound or clause.cue in HOPING)
    return (
        clause.is_whole,
        is_plain,
        all(card.pile for card in clause.kinds),
        clause.size,
        clause.is_counted,
        clause.cue is not None,
    )


_RULES = (
    (_is_trashed, Purpose.REMOVED),
    (_is_played, Purpose.HELD),
    (_is_attack, Purpose.ATTACK),
    (_is_in_hand, Purpose.HELD),
    (_is_deck, Purpose.DECK),
    (_is_purchase, Purpose.PURCHASE),
    (_is_limited, Purpose.WANTED),
    (_is_hoped, Purpose.WANTED),
    (_cannot_be_deck, Purpose.WANTED),
)


def _is_partner(before: Clause, clause: Clause) -> bool:
    """Whether the list is to meet the Action before it, as in `Baron with an Estate`."""
    if not before.entries or before.entries[-1].count or before.purpose is Purpose.HELD:
        return False
    if clause.is_whole or clause.purpose not in (Purpose.DECK, Purpose.WANTED):
        return False
    if before.then is Topic.TOGETHER and not clause.cue:
        return bool(clause.card) or clause.is_basic
    is_wanted = clause.purpose is Purpose.WANTED
    is_tied = clause.cue in (Cue.WITH, Cue.HIT) or (
        not clause.cue and (clause.bound or clause.denial)
    )
    is_meant = is_wanted or clause.is_basic or before.then is Topic.COLLIDE
    return bool(before.entries[-1].card.is_action and is_tied and is_meant)


def _is_for_sale(clause: Clause, request: Request) -> bool:
    card, deck = clause.entries[0].card, request.of(Purpose.DECK)
    if (
        clause.bound
        or clause.is_basic
        or not card.in_supply
        or not card.pile
        or request.is_about_cards
    ):
        return False
    if not deck:
        return request.is_before_buying and not (request.size or request.is_after_buying)
    if request.size and (
        clause.then in (Topic.IN_HAND, Cue.WITH) or not any(d.is_whole for d in deck)
    ):
        return False
    is_absent = all(clause.kinds.isdisjoint(other.kinds) for other in deck)
    if clause.cue not in GETTING:
        return (
            is_absent
            and not (clause.cue or request.size)
            and _is_dear(card)
            and sum(d.size for d in deck) > 1
        )
    if card.is_action and clause.then is Cue.HIT and not request.of(Purpose.WANTED)[1:]:
        raise Mistake(_(faults.WHICH_CARDS))
    is_price = card.is_a(*_PRIZES) or (card.is_treasure and clause.cue is Cue.HIT)
    return is_absent or (is_price and len(clause.kinds) == 1 and clause.then is not Topic.IN_HAND)
