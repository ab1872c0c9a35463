"""Asks back where a card was put in the deck of an /odds question, but may be what it hopes for."""

from itertools import pairwise

from bot.commands.dominion.grammar.odds_roles import SPELT_COUNT, Cue, Join, Topic
from bot.commands.dominion.interpret.odds import faults
from bot.commands.dominion.interpret.odds.clauses import PRIZES, Clause, Entry
from bot.commands.dominion.interpret.odds.decks import DEAREST_OPENING
from bot.commands.dominion.interpret.odds.request import Request
from bot.commands.dominion.questions.odds import CoinOdds
from bot.language import N_
from solvers.dominion.odds import kinds, starting_deck

_WHICH = N_("Is {card} in the deck, or what you hope for? Put `plus` or `chance of` before it.")


def check(question: CoinOdds, request: Request) -> None:
    if not request.deck or request.purchases:
        return
    if question.decks[1:]:
        is_choice = not request.is_about_coins and _is_choice_of_points(request)
        faults.refuse_if(is_choice, faults.ONE_PURCHASE)
        return
    if request.is_about_coins and not question.totals:
        return
    *earlier, last = request.deck
    has_start = any(clause.starts for clause in request.deck)
    for at, entry in enumerate(last.entries):
        before = Clause(entries=[it for each in earlier for it in each.entries] + last.entries[:at])
        is_repeat = last.cue is Cue.WITH and last.card in before.kinds and not entry.join
        is_added = _is_added(entry, last) and not is_repeat  # `with a Silver` may mean in hand
        if not is_added and (before.is_whole or (has_start and before.entries)):
            may_be_asked = _may_go_with_total if question.totals else _may_be_hoped
            faults.refuse_if(may_be_asked(entry, before, request), _WHICH, card=entry.card.name)


def _is_added(entry: Entry, clause: Clause) -> bool:
    """Whether a word puts it in the deck."""
    is_led_to = entry is clause.entries[0] and clause.cue
    return bool(entry.has_plus or entry.join not in (None, Join.COMMA) or is_led_to)


def _is_choice_of_points(request: Request) -> bool:
    """Nobody compares decks by `Duchy or Province`, unless a word adds them."""
    return any(
        other.join is Join.OR
        and other.card
        and first.entries
        and not _is_added(first.entries[-1], first)
        and any(card.is_a("Victory") for card in (first.entries[-1].card, other.card))
        for first, other in pairwise(request.deck)
    )


def _may_be_hoped(entry: Entry, before: Clause, request: Request) -> bool:
    """With nothing else asked: it stands apart, is named again, or stands out from the deck."""
    last, card = request.deck[-1], entry.card
    is_last, is_costly = entry is last.entries[-1], card.cost.coins > DEAREST_OPENING
    is_spoken_of = is_last and last.then not in (None, Join.COMMA, Cue.AFTER)
    if last.then is Topic.PLAIN_QUESTION and not is_costly:
        is_spoken_of = False
    counted = [each.card for each in before.entries if each.count]
    has_start = any(clause.starts for clause in request.deck)
    if has_start and is_spoken_of and not any(map(kinds.is_starting_card, counted)):
        counted += starting_deck()
    if entry is last.entries[0] or kinds.among(counted, card):
        return True
    if entry.count:
        return is_last and entry.words.has(SPELT_COUNT)
    follows_counts = bool(before.entries[-1].count) and not before.is_basic
    is_a_goal = is_last and is_costly and not card.is_treasure
    return card.is_a(*PRIZES) or (follows_counts and (is_spoken_of or is_a_goal))


def _may_go_with_total(entry: Entry, before: Clause, request: Request) -> bool:
    """Beside a total: it stands apart, is named again, or is what that total would buy."""
    last, card = request.deck[-1], entry.card
    if entry is not last.entries[-1]:
        return False
    if entry.count:
        return entry.words.has(SPELT_COUNT)
    counted = [each.card for each in before.entries if each.count]
    if entry is last.entries[0] or kinds.among(counted, card):
        return True
    prices = [each for each in request.numbers if each.number == card.cost.coins]
    is_beside = any(not (each.cue or each.join) for each in prices)
    is_a_goal = card.cost.coins > DEAREST_OPENING and not card.is_treasure
    return bool(prices and (is_a_goal or (is_beside and before.entries[-1].count)))
