"""Turns what /odds has read into a question. Each module builds on those before it.

clauses     cuts the text into lists of cards and numbers, each with the words that lead to it
request     holds those, with what is said about the whole question
purposes    tells what each list is for: the deck, cards to draw, a purchase and so on
decks       puts the decks together, and tells which of their turns count
wanted      tells which cards a hand is to hold, and how many of each
*_odds      make the questions about cards, about Coins and about the opening split
fit         tells how sure the command is that the text is meant for it
"""

from bot.asking.kinds import Question
from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.cards import LANDSCAPE
from bot.commands.dominion.grammar.odds_roles import Cue, Topic
from bot.commands.dominion.interpret.cards import refuse_landscapes
from bot.commands.dominion.interpret.odds import card_odds, coin_odds, faults, purposes, split_odds
from bot.commands.dominion.interpret.odds.clauses import Purpose
from bot.commands.dominion.interpret.odds.fit import fit_of
from bot.commands.dominion.interpret.odds.request import Request
from bot.language import _
from bot.reading import Fit, Reading
from bot.reply import Mistake, Unreadable


def interpret(reading: Reading) -> Question:
    request = Request(reading)
    reading.fit = fit_of(request)
    if request.says(Topic.KINGDOM):
        raise Unreadable(_(faults.OUT_OF_REACH))  # the keywords tell whether it asks for a chance
    try:
        return _question(request)
    except Mistake:
        if not (request.asks or request.is_after_buying or request.size):
            reading.fit = Fit.DOUBTFUL  # it may be about the rules
        raise


def _question(request: Request) -> Question:
    reading = request.reading
    if any(
        found.value == 0 for found in reading.found if found.role in (roles.BOTTOM, roles.STREAK)
    ):
        raise Mistake(_(faults.NONE_COUNTED))
    if question := card_odds.from_a_pile(request):
        return question
    if request.size and reading.has(roles.DRAWN):  # what an Event draws is given already
        reading.set_aside(LANDSCAPE)
    else:
        refuse_landscapes(reading)
    if reading.has(roles.SPLIT) and (split := split_odds.question(request)):
        return split
    if coin_odds.knows_first_hand(request):
        return coin_odds.on_second_hand(request)
    purposes.assign(request)
    if request.take(Topic.WHOLE_DECK):
        return coin_odds.whole_deck(request)
    if request.is_about_coins or request.of(Purpose.PURCHASE) or not _hopes_for_cards(request):
        return coin_odds.average(request) or coin_odds.question(request)
    return card_odds.question(request)


def _hopes_for_cards(request: Request) -> bool:
    """A whole deck with nothing more said is asked about its Coins."""
    is_one_card = len(request.lists) == 1 and request.lists[0].card
    is_sought = request.ending.cue in (Cue.DRAW, Cue.GET) or (
        request.asks and request.is_after_buying
    )
    return bool(
        request.of(Purpose.WANTED, Purpose.NUMBER)
        or request.want
        or request.is_about_cards
        or not request.is_listed
        or request.says(Topic.HOW_MANY, Topic.WHEN)
        or (is_one_card and is_sought)
        or (request.ending.denial and request.is_after_buying)
        or any(clause.card and clause.card.reveals for clause in request.of(Purpose.HELD))
    )
