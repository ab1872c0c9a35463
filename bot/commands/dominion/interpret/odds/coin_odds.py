"""Makes the /odds questions that play a turn out: for Coins, or for the whole deck."""

from collections import Counter
from dataclasses import replace

from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.odds_roles import Bound, Cue, Join, Topic
from bot.commands.dominion.interpret.odds import faults
from bot.commands.dominion.interpret.odds.clauses import GETTING, Clause
from bot.commands.dominion.interpret.odds.decks import (
    as_plain,
    cards_of,
    decks_in,
    in_order,
    turns_of,
)
from bot.commands.dominion.interpret.odds.faults import refuse_if
from bot.commands.dominion.interpret.odds.request import MOST_DRAWN, USUAL_BUYS, Request
from bot.commands.dominion.questions import odds
from bot.commands.dominion.questions.odds import Deck, Relation, Total, Turns
from bot.language import N_, _
from solvers.dominion.engine.card import Cards, distinct
from solvers.dominion.engine.turn import HAND_SIZE
from solvers.dominion.odds import chances, draws, kinds, scenario, starting_deck
from solvers.dominion.sets import cards


def question(request: Request) -> odds.CoinOdds:
    refuse_if(request.is_left_over or request.ending.bound, faults.OUT_OF_REACH)
    decks = _known_decks(request)
    turns = turns_of(request, decks[0], Topic.BOTH_TURNS, Topic.BOTH)
    if turns is Turns.ONE:
        decks = as_plain(decks)
    elif decks[0].bought:  # what can be opened with is about turns 1 and 2
        refuse_if(any(each.cue is Cue.OPEN_WITH for each in request.numbers), faults.OUT_OF_REACH)
    else:
        message = N_("Turns 3 and 4 are for an opening, so leave out the deck's size.")
        refuse_if(len(decks[0].cards) != len(starting_deck()), message)
    return _for_decks(decks, turns, request)


def _for_decks(decks: tuple[Deck, ...], turns: Turns, request: Request) -> odds.CoinOdds:
    request.take(Topic.COINS)
    if not any(draws.may_draw(card) or card.rule.steps for deck in decks for card in deck.cards):
        request.take(Topic.NO_DRAW)
    if turns is Turns.EITHER and len(request.numbers) == 1:  # `on neither turn` is a denial
        neither = (found for found in request.reading.found if found.value is Topic.NONE)
        request.numbers[0].denial = next(neither, request.numbers[0].denial)
    start = _start(request)
    if decks == (Deck(starting_deck()),) and request.take(Topic.BAKER):
        request.take(Topic.COFFERS)
        start = replace(start, coffers=1)
    to_buy = in_order(cards_of(request.purchases))
    totals, potions = _totals(request, to_buy)
    is_pair = len(decks[0].bought) == USUAL_BUYS and not (totals or decks[1:])
    return odds.CoinOdds(
        decks,
        turns,
        totals,
        potions,
        to_buy,
        start,
        asks_average=request.take(Topic.AVERAGE) and not totals,
        asks_variance=turns is Turns.ONE and not potions and request.take(Topic.VARIANCE),
        asks_meeting=is_pair and any(clause.cue is Cue.WITH for clause in request.lists[1:]),
    )


def whole_deck(request: Request) -> odds.WholeDeckOdds:
    refuse_if(request.purchases or request.numbers, faults.TWO_QUESTIONS)
    request.set_aside(Topic.NEXT_TURN)
    request.ending.take_bound(*Bound)
    decks = as_plain(_known_decks(request))
    return odds.WholeDeckOdds(decks, _start(request), request.ending.take_denial())


def on_second_hand(request: Request) -> odds.CoinOdds:
    """The first clause that is no hope gives the first hand, by its Coins or its cards."""
    request.take(Topic.TURN_1, Topic.TURN_2, Topic.NEXT_TURN)
    first = next((each for each in request.clauses if each.cue not in GETTING), Clause())
    request.numbers = [number for number in request.numbers if number is not first]
    copper, estate = distinct(starting_deck())
    hand = cards_of([first]) or [copper] * min(first.number, HAND_SIZE + 1)
    if len(set(hand)) == 1:  # the other kind fills the hand
        hand += [estate if copper in hand else copper] * (HAND_SIZE - len(hand))
    rest = Counter(starting_deck()) - Counter(hand)
    is_known = all(clause.is_basic for clause in request.lists)
    is_a_hand = is_known and len(hand) == rest.total() == HAND_SIZE
    refuse_if(not is_a_hand, N_("A first hand is five cards, Coppers and Estates."))
    request.reading.notes.append(_("The second hand is the five cards that were not in the first."))
    return _for_decks((Deck(in_order(rest.elements())),), Turns.ONE, request)


def _known_decks(request: Request) -> tuple[Deck, ...]:
    refuse_if(request.wanted or request.want, faults.TWO_QUESTIONS)
    decks = decks_in(request)
    for deck in decks:
        is_scrap = len(deck.cards) < HAND_SIZE and len(set(deck.cards)) == 1
        refuse_if(is_scrap and not (request.held or request.drawn), faults.NO_DECK)
        is_known = kinds.can_be_played_out(
            deck.cards, request.says(Topic.WHOLE_DECK, Topic.UNCLEAR)
        )
        refuse_if(not is_known, N_("For that, I need to know all the cards of the deck."))
    return decks


def _start(request: Request) -> odds.TurnStart:
    attacks = cards_of(request.attacks)
    if request.reading.says(roles.MILITIA) and not attacks:
        attacks = [cards()["Militia"]]
    refuse_if(attacks[1:] or not all(map(scenario.discards_to, attacks)), faults.OTHER_ATTACK)
    hand, drawn = in_order(cards_of(request.held)), request.drawn
    if len(hand) == 1 and drawn == draws.cards_drawn(hand[0]):  # the number only says what it does
        drawn = None
    coins = sum(each.number for each in request.coins_held)
    highest = max([coins, *(each.number for each in request.numbers)])
    refuse_if(
        (drawn or 0) > MOST_DRAWN or highest > chances.MOST_COINS,
        N_("I go up to a hand of 10 cards, and to 64 Coins."),
    )
    refuse_if(coins and not (hand or drawn), faults.HOW_MANY_DRAWN)
    for total in request.numbers:
        if (hand or drawn) and total.amount and total.amount.says(roles.MORE):
            total.number += coins
    size = None if drawn == HAND_SIZE and not (hand or coins) else drawn
    return odds.TurnStart(size, attacks[0] if attacks else None, hand, coins)


def _totals(request: Request, to_buy: Cards) -> tuple[tuple[Total, ...], int]:
    """Also the Potions that they need. A purchase's price is the one total."""
    numbers, purchases = request.numbers, request.purchases
    totals = tuple(dict.fromkeys(map(_total, numbers)))
    potions = {each.amount.one(roles.POTIONS) or 0 for each in numbers if each.amount}
    ways_asked = {(each.cue in GETTING, not each.denial) for each in numbers}
    is_mixed = len(totals) > 1 and len(ways_asked) > 1
    if to_buy:
        refuse_if(
            any(card.cost.debt or not card.in_supply for card in to_buy),
            N_("I give the chance of buying only cards that cost no Debt."),
        )
        refuse_if(any(card.is_a("Curse") for card in to_buy), faults.NO_DECK)
        price = sum(card.cost.coins for card in to_buy)
        is_choice = any(entry.join is Join.OR for each in purchases for entry in each.entries)
        total = Total(price, Relation.UNDER if purchases[0].take_denial() else Relation.AT_LEAST)
        is_mixed = is_choice or totals not in ((), (total,))
        totals = (total,)
        potions = {sum(card.cost.potions for card in to_buy)}
    refuse_if(is_mixed or len(potions) > 1, faults.ONE_PURCHASE)
    return totals, max(potions, default=0)


def _total(number: Clause) -> Total:
    least, most = number.take_span(number.number)
    if least and most:
        return Total(least, Relation.EXACTLY, most if most > least else 0)
    is_under = (most is not None) != number.take_denial()
    coins = least if most is None else most + 1
    return Total(coins, Relation.UNDER if is_under else Relation.AT_LEAST)
