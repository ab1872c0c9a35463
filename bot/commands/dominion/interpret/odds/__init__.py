"""Turns what /odds has read into a question. Each module builds on those before it.

clauses     cuts the text into lists of cards and numbers, each with the words that lead to it
request     holds those, with what is said about the whole question
purposes    tells what each list is for: the deck, cards to draw, a purchase and so on
decks       puts the decks together, and tells which of their turns count
wanted      tells which cards a hand is to hold, and how many of each
*_odds      make the questions about cards, about Coins and about the opening split
doubts      asks back where a card may be part of the deck or the question
fit         tells how sure the command is that the text is meant for it
"""

from bot.asking.kinds import Question
from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.cards import LANDSCAPE
from bot.commands.dominion.grammar.odds_roles import Cue, Join, Topic
from bot.commands.dominion.interpret.cards import refuse_landscapes
from bot.commands.dominion.interpret.odds import (
    card_odds,
    coin_odds,
    doubts,
    faults,
    fit,
    purposes,
    split_odds,
)
from bot.commands.dominion.interpret.odds.request import Request
from bot.commands.dominion.questions.odds import CoinOdds
from bot.language import _
from bot.reading import Fit, Reading
from bot.reply import Mistake, Unreadable


def interpret(reading: Reading) -> Question:
    request = Request(reading)
    reading.fit = fit.fit_of(request)
    if request.says(Topic.KINGDOM):
        raise Unreadable(_(faults.OUT_OF_REACH))  # the keywords tell whether it asks for a chance
    if request.says(Topic.ALONE):  # with no deck, it is about playing the card
        has_deck = request.size or any(each.is_whole for each in request.lists)
        raise (Mistake if has_deck else Unreadable)(_(faults.OUT_OF_REACH))
    try:
        request.check_counts()
        question = card_odds.from_a_pile(request) or _about_a_deck(request)
    except Mistake:
        is_opening = any(each.joins_with(Join.SLASH) for each in request.lists)
        if not (request.asks or request.is_after_buying or request.size or is_opening):
            reading.fit = Fit.DOUBTFUL  # it may be about the rules
        raise
    if isinstance(question, CoinOdds):
        doubts.check(question, request)
    return question


def _about_a_deck(request: Request) -> Question:
    reading = request.reading
    if request.size and reading.has(roles.DRAWN):  # what an Event draws is given already
        reading.set_aside(LANDSCAPE)
    else:
        refuse_landscapes(reading)
    if reading.has(roles.SPLIT) and (split := split_odds.question(request)):
        return split
    if (
        request.says(Topic.TURN_1)
        and request.says(Topic.TURN_2, Topic.NEXT_TURN)
        and not request.size
    ):
        return coin_odds.on_second_hand(request)
    purposes.assign(request)
    if request.take(Topic.WHOLE_DECK):
        return coin_odds.whole_deck(request)
    if request.is_about_coins or request.purchases or not _hopes_for_cards(request):
        return coin_odds.question(request)
    return card_odds.question(request)


def _hopes_for_cards(request: Request) -> bool:
    """A whole deck with nothing more said is asked about its Coins."""
    is_one_card = len(request.lists) == 1 and request.lists[0].card
    return bool(
        request.wanted
        or request.numbers
        or request.want
        or request.is_about_cards
        or not request.is_listed
        or request.says(Topic.HOW_MANY, Topic.WHEN)
        or (is_one_card and (request.is_after_buying or request.ending.cue in (Cue.DRAW, Cue.GET)))
        or (request.ending.denial and request.is_after_buying)
        or any(card.reveals for clause in request.held for card in clause.kinds)
    )
