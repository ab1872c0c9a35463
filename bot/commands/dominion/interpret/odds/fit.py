"""Tells how sure /odds is that a text is meant for it."""

from bot.asking.kinds import NotCovered
from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.cards import CARD, LANDSCAPE
from bot.commands.dominion.grammar.odds_roles import Cue, Join, Topic
from bot.commands.dominion.interpret.entries import is_everyday
from bot.commands.dominion.interpret.odds import faults
from bot.commands.dominion.interpret.odds.request import USUAL_BUYS, Request
from bot.language import N_, _
from bot.reading import Fit, Reading
from bot.reply import Mistake, Unreadable
from solvers.dominion.engine.turn import HAND_SIZE
from solvers.dominion.odds import kinds

_KINGDOMS = NotCovered(N_("the chances of a kingdom"))
_ONLY_OF_ODDS = Topic.COLLIDE, Topic.WHOLE_DECK, Topic.BAKER
_OF_A_DECK = Topic.AVERAGE, Cue.HIT, Cue.DRAW, Cue.GET, Cue.AFTER, Cue.VERSUS


def fit_of(request: Request) -> Fit:
    """A deck is plausible, and it is clear with a hope or with a word that only odds use."""
    reading, lists, has_deck = request.reading, request.lists, _has_deck(request)
    if reading.has(roles.PILE) and request.asks:
        return Fit.CLEAR if lists or reading.has(LANDSCAPE) else Fit.DOUBTFUL
    has_own_word = request.is_early or request.is_left_over or request.says(*_ONLY_OF_ODDS)
    if request.asks and any(kinds.PURCHASE in each.kinds for each in lists):
        has_own_word = True
    is_opening = any(each.joins_with(Join.SLASH) for each in lists)
    is_hoped = request.is_about_cards or request.says(*_OF_A_DECK) or reading.has(roles.MILITIA)
    is_asked = request.asks or has_own_word or (is_hoped and (has_deck or is_opening))
    is_pair = _has_total(request) and any(each.size == USUAL_BUYS for each in lists)
    is_of_victory = any(each.card and each.card.is_a("Victory") for each in lists)
    is_of_points = is_of_victory and request.says(Topic.COINS)  # `what is Gardens worth`
    if is_of_points or not (has_deck or has_own_word or _may_be_odds(request, is_asked or is_pair)):
        raise Unreadable(_("Say what you want the odds of, as in `Silver/Smithy, chance of 5`."))
    has_subject = has_deck or reading.has(CARD)
    if is_asked and (has_subject or (has_own_word and (lists or request.asks))):
        return Fit.CLEAR
    if has_deck:
        is_first = any([entry.count for entry in each.entries[:2]] == [7, 3] for each in lists)
        return Fit.CLEAR if is_first or reading.has(roles.START, roles.SPLIT) else Fit.PLAUSIBLE
    is_likely = is_pair and (is_opening or request.says(Cue.HIT, Topic.BOTH_TURNS))
    return Fit.PLAUSIBLE if is_likely or request.says(Topic.COLLIDE) else Fit.DOUBTFUL


def _may_be_odds(request: Request, is_asked: bool) -> bool:
    """With no deck, a text about playing a card is about the rules, unless it has a total."""
    reading = request.reading
    if request.says(Topic.HOW_MANY) or (request.says(Cue.PLAY, Cue.MINUS) and not request.numbers):
        return False
    if request.is_before_buying and request.says(Cue.BUY, Cue.GET, Topic.COINS):
        return True
    is_bare = all(found.role for found in reading.found) and not request.says(Cue.PLAY, Cue.BUY)
    is_list = any(each.size >= HAND_SIZE and each.entries[1:] for each in request.lists)
    return bool(request.clauses or request.size) and (is_asked or is_bare or is_list)


def _has_deck(request: Request) -> bool:
    """By its size, by its length, or because it is the one that everybody starts with."""
    lists, reading, size = request.lists, request.reading, request.size or 0
    cards = {card for each in lists for card in each.kinds}
    is_counted = request.asks or any(each.is_counted for each in lists)
    is_sized = size >= HAND_SIZE or (size and is_counted and request.says(Cue.DRAW, Cue.GET))
    is_sized = is_sized or kinds.OTHER_CARD in cards or reading.has(roles.DISCARDS)
    is_long = sum(each.size for each in lists) >= 10
    is_long = is_long or (request.asks and any(each.size > HAND_SIZE for each in lists))
    is_listed = is_long and (request.asks or any(map(kinds.is_starting_card, cards)))
    asks_figure = request.says(Topic.AVERAGE, Topic.VARIANCE)
    if (is_sized and (cards or asks_figure)) or is_listed or reading.has(roles.SPLIT):
        return True
    # `My starting Estates` and `start buying green cards` add nothing to the starting deck.
    added = [each for each in lists if each.entries and each.cue is not Cue.BUY]
    is_used = asks_figure or _has_total(request)
    is_used = is_used or any(
        each.denial or each.cue is Cue.MINUS or not each.entries[0].is_plural for each in added
    )
    if reading.has(roles.START):
        is_asked = request.want or request.asks or request.says(Topic.COINS)
        return bool(is_used or is_asked or not reading.found[1:])
    is_first_turn = request.is_before_buying or request.says(Topic.AT_START)
    is_used = is_used or request.says(Topic.NEXT_TURN, Topic.HOW_MANY)
    return is_first_turn and is_used and all(each.is_basic for each in lists)


def _has_total(request: Request) -> bool:
    """A small number counts only where a chance is asked, unlike in `does Merchant give +1`."""
    return any(clause.number > 2 or request.asks for clause in request.numbers)


def unread_chance(reading: Reading) -> Mistake | NotCovered | None:
    """For keywords: a chance that can't be read is still refused here, and not by another game."""
    if reading.has(roles.PILE) and reading.has(CARD, roles.CUE):  # a random kingdom
        return _KINGDOMS
    has_jargon = reading.has(roles.JARGON, roles.SPLIT, roles.TOPIC)
    is_ours = has_jargon or not all(map(is_everyday, reading.all(CARD)))
    cues, is_sized = reading.all(roles.CUE), reading.has(roles.DECK_SIZE) and reading.has(CARD)
    if not (cues if is_sized else is_ours and Cue.CHANCE in cues):
        return None
    reading.fit = Fit.CLEAR if reading.has(CARD, roles.TOPIC) else Fit.PLAUSIBLE
    return _KINGDOMS if reading.has(roles.TOPIC) else Mistake(_(faults.OUT_OF_REACH))
