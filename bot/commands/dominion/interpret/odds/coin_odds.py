"""Makes the /odds questions that play a turn out: for Coins, or for the whole deck."""

from collections import Counter
from dataclasses import replace

from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.odds_roles import Cue, Join, Topic
from bot.commands.dominion.interpret.odds import faults
from bot.commands.dominion.interpret.odds.card_odds import count_drawn
from bot.commands.dominion.interpret.odds.clauses import GETTING, Clause, Purpose
from bot.commands.dominion.interpret.odds.decks import (
    as_plain,
    cards_of,
    decks_in,
    in_order,
    turns_of,
)
from bot.commands.dominion.interpret.odds.request import MOST_DRAWN, USUAL_BUYS, Request
from bot.commands.dominion.questions import odds
from bot.commands.dominion.questions.odds import Deck, Relation, Total, Turns
from bot.language import _
from bot.reply import Mistake
from solvers.dominion.engine.card import Cards, distinct
from solvers.dominion.engine.turn import HAND_SIZE
from solvers.dominion.odds import kinds, starting_deck
from solvers.dominion.odds.chances import MOST_COINS
from solvers.dominion.odds.scenario import discards_to
from solvers.dominion.sets import cards


def question(request: Request) -> odds.CoinOdds:
    decks = _known_decks(request)
    turns = turns_of(request, decks[0], both=(Topic.BOTH_TURNS, Topic.BOTH))
    if turns is Turns.ONE:
        decks = as_plain(decks)
    elif not decks[0].bought and len(decks[0].cards) != len(starting_deck()):
        raise Mistake(_("Turns 3 and 4 are for an opening, so leave out the deck's size."))
    elif decks[0].bought and any(number.cue is Cue.OPEN_WITH for number in request.numbers):
        raise Mistake(_(faults.OUT_OF_REACH))  # it asks about turns 1 and 2
    return _for_decks(decks, turns, request)


def _for_decks(decks: tuple[Deck, ...], turns: Turns, request: Request) -> odds.CoinOdds:
    request.take(Topic.COINS)
    if not any(card.bonus.cards or card.rule.steps for deck in decks for card in deck.cards):
        request.take(Topic.NO_DRAW)
    if turns is Turns.EITHER and len(request.numbers) == 1:  # `on neither turn` is a denial
        neither = (found for found in request.reading.found if found.value is Topic.NONE)
        request.numbers[0].denial = next(neither, request.numbers[0].denial)
    start = _start(request)
    if decks == (Deck(starting_deck()),) and request.take(Topic.BAKER):
        request.take(Topic.COFFERS)
        start = replace(start, coffers=1)
    to_buy = in_order(cards_of(request.of(Purpose.PURCHASE)))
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
    if request.of(Purpose.PURCHASE, Purpose.NUMBER):
        raise Mistake(_(faults.TWO_QUESTIONS))
    request.set_aside(Topic.NEXT_TURN)
    request.ending.take_bound()
    decks = as_plain(_known_decks(request))
    return odds.WholeDeckOdds(decks, _start(request), request.ending.take_denial())


def average(request: Request) -> odds.AverageCoins | None:
    """For a deck that is given as `$30 in 20 cards`. None for any other question."""
    totals = [clause for clause in request.clauses if clause.is_coins]
    has_cards = any(clause.purpose is not Purpose.HELD for clause in request.lists)
    if has_cards or len(totals) != 1 or not (request.size and request.take(Topic.AVERAGE)):
        return None
    if any(number not in totals for number in request.numbers):
        raise Mistake(_(faults.TWO_QUESTIONS))
    request.take(Topic.COINS)
    return odds.AverageCoins(totals[0].number, request.size, count_drawn(request))


def knows_first_hand(request: Request) -> bool:
    has_both = request.says(Topic.TURN_1) and request.says(Topic.TURN_2, Topic.NEXT_TURN)
    return has_both and not (request.size or request.is_after_buying)


def on_second_hand(request: Request) -> odds.CoinOdds:
    """The first clause gives the first hand, by its Coins or by its Coppers or Estates."""
    request.take(Topic.TURN_1, Topic.TURN_2, Topic.NEXT_TURN)
    first = request.clauses.pop(0) if request.clauses else Clause()
    copper, estate = distinct(starting_deck())
    hand = cards_of([first]) or [copper] * min(first.number, HAND_SIZE + 1)
    if len(set(hand)) == 1:  # the other kind fills the hand
        hand += [estate if copper in hand else copper] * (HAND_SIZE - len(hand))
    rest = Counter(starting_deck()) - Counter(hand)
    has_others = not all(clause.is_basic for clause in request.lists)
    if has_others or first.cue in GETTING or not len(hand) == rest.total() == HAND_SIZE:
        raise Mistake(_("A first hand is five cards, Coppers and Estates."))
    request.reading.notes.append(_("The second hand is the five cards that were not in the first."))
    return _for_decks((Deck(in_order(rest.elements())),), Turns.ONE, request)


def _known_decks(request: Request) -> tuple[Deck, ...]:
    if request.of(Purpose.WANTED) or request.want:
        raise Mistake(_(faults.TWO_QUESTIONS))
    decks = decks_in(request)
    for deck in decks:
        is_scrap = len(deck.cards) < HAND_SIZE and len(set(deck.cards)) == 1
        if is_scrap and not (request.of(Purpose.HELD) or request.drawn):
            raise Mistake(_(faults.NO_DECK))
        if request.says(Topic.WHOLE_DECK, Topic.UNCLEAR):
            gives_something = any(card.pile or card.bonus.cards for card in deck.cards)
        else:
            gives_something = any(card.bonus.coins or card.is_treasure for card in deck.cards)
        is_known = gives_something or all(card.pile for card in deck.cards)
        if not (is_known and kinds.UNPLAYABLE.isdisjoint(deck.cards)):
            raise Mistake(_("For that, I need to know all the cards of the deck."))
    return decks


def _start(request: Request) -> odds.TurnStart:
    attacks, held = cards_of(request.of(Purpose.ATTACK)), request.of(Purpose.HELD)
    if request.reading.says(roles.MILITIA) and not attacks:
        attacks = [cards()["Militia"]]
    if attacks[1:] or not all(map(discards_to, attacks)):
        raise Mistake(_(faults.OTHER_ATTACK))
    hand, coins, drawn = in_order(cards_of(held)), sum(each.number for each in held), request.drawn
    if (drawn or 0) > MOST_DRAWN or any(
        each.number > MOST_COINS for each in held + request.numbers
    ):
        raise Mistake(_("I go up to a hand of 10 cards, and to 64 Coins."))
    if coins and not (hand or drawn):
        raise Mistake(_(faults.HOW_MANY_DRAWN))
    for number in request.numbers if hand or drawn else ():
        if number.amount and number.amount.says(roles.MORE):
            number.number += coins
    size = None if drawn == HAND_SIZE and not held else drawn
    return odds.TurnStart(size, attacks[0] if attacks else None, hand, coins)


def _totals(request: Request, to_buy: Cards) -> tuple[tuple[Total, ...], int]:
    """Also the Potions that they need. A purchase's price is the one total."""
    numbers, purchases = request.numbers, request.of(Purpose.PURCHASE)
    totals = tuple(dict.fromkeys(map(_total, numbers)))
    potions = {each.amount.one(roles.POTIONS) or 0 for each in numbers if each.amount}
    is_mixed = totals[1:] and len({(each.cue in GETTING, not each.denial) for each in numbers}) > 1
    if to_buy:
        if any(card.cost.debt or not card.in_supply for card in to_buy):
            raise Mistake(_("I give the chance of buying only cards that cost no Debt."))
        if any(card.is_a("Curse") for card in to_buy):
            raise Mistake(_(faults.NO_DECK))
        price = sum(card.cost.coins for card in to_buy)
        is_choice = any(entry.join is Join.OR for each in purchases for entry in each.entries)
        is_mixed = is_choice or totals not in ((), (Total(price),))
        totals = (
            Total(price, Relation.UNDER if purchases[0].take_denial() else Relation.AT_LEAST),
        )
        potions = {sum(card.cost.potions for card in to_buy)}
    if is_mixed or len(potions) > 1:
        raise Mistake(_("Ask about one purchase, or about totals such as `$5, $6`."))
    return totals, max(potions, default=0)


def _total(number: Clause) -> Total:
    least, most = number.take_span(number.number)
    if least and most:
        return Total(least, Relation.EXACTLY, most if most > least else 0)
    is_under = (most is not None) != number.take_denial()
    coins = least if most is None else most + 1
    return Total(coins, Relation.UNDER if is_under else Relation.AT_LEAST)
