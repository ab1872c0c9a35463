"""Makes the /odds question about the first two hands."""

from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.odds_roles import Bound, Cue, Join, Topic
from bot.commands.dominion.interpret.odds import faults
from bot.commands.dominion.interpret.odds.clauses import Clause
from bot.commands.dominion.interpret.odds.decks import cards_of, in_order
from bot.commands.dominion.interpret.odds.faults import refuse_if
from bot.commands.dominion.interpret.odds.request import OPENING, Request
from bot.commands.dominion.questions.odds import Split, SplitOdds
from bot.language import N_
from solvers.dominion.odds import starting_deck

_MOST_DEALS = 20


def question(request: Request) -> SplitOdds | None:
    """None where the split only tells how an opening came about."""
    reading, ending = request.reading, request.ending
    how_many = _how_many_deals(request)
    if not all(each is how_many or (each.is_basic and not each.amount) for each in request.clauses):
        if request.is_opening:
            reading.set_aside(roles.SPLIT)
        return None
    listed = cards_of(request.lists)
    refuse_if(listed and in_order(listed) != starting_deck(), faults.TWO_QUESTIONS)
    request.take(*OPENING, Topic.TURN_1_OR_2, Topic.COINS)
    ending.take_bound(Bound.ALL)
    typed, *others = reading.all(roles.SPLIT)
    if others and ending.cue_word:  # the reply compares the two
        ending.cue_word.take()
    if Split.SAME in (typed, *others) and reading.one(roles.DEALS) in (None, 2):
        request.take(Topic.BOTH)
        return SplitOdds(Split.SAME, 2)
    is_denied, is_nobody = ending.take_denial(), request.take(Topic.NONE)
    split = _unordered(typed, is_denied != is_nobody)
    if request.says(Cue.THEIRS) and others:
        refuse_if(is_denied or is_nobody, faults.OUT_OF_REACH)
        return SplitOdds(split, 2, is_only_one=_unordered(others[0]) is not split)
    if request.says(Cue.THEIRS) and is_denied and ending.join is Join.AND:  # `and I do not`
        return SplitOdds(Split.FIVE_TWO, 2, is_only_one=True)
    is_two = is_nobody or request.says(Topic.ANY, Topic.ONE_PLAYER)
    deals = reading.one(roles.STREAK) or reading.one(roles.DEALS)
    if not deals:  # `both` and `twice` together would be four deals, so only one is taken
        deals = 2 if request.take(Topic.BOTH) or request.take(Topic.BOTH_TURNS) or is_two else 1
    message = N_("That is more than {limit} players or games.")
    refuse_if(deals > _MOST_DEALS, message, limit=_MOST_DEALS)
    if how_many:
        refuse_if(is_nobody or is_denied or how_many.number > deals, faults.OUT_OF_REACH)
        least, most = how_many.take_span(how_many.number)
        return SplitOdds(split, deals, (least, deals if most is None else most))
    if deals == 1:
        is_ordered = not is_denied and request.take(Topic.TURN_1)
        return SplitOdds(typed if is_ordered else split, in_order=is_ordered)
    if request.take(Topic.ONE_PLAYER):
        return SplitOdds(split, deals, (1, 1))
    # To be denied for any of the players is to be denied for each.
    is_any = request.take(Topic.ANY, Topic.ONCE) and not (is_denied or is_nobody)
    return SplitOdds(split, deals, (1, deals) if is_any else None)


def _how_many_deals(request: Request) -> Clause | None:
    """The number of players or games that are to have the split, where not all are."""
    if not request.reading.has(roles.DEALS):
        return None
    if not request.numbers and request.take(Topic.BOTH_TURNS):  # `twice`
        return Clause(bound=request.ending.bound, number=2)
    return next((number for number in request.numbers if not number.is_coins), None)


def _unordered(split: Split, is_denied: bool = False) -> Split:
    has_five = split in (Split.FIVE_TWO, Split.TWO_FIVE)
    return Split.FIVE_TWO if has_five != is_denied else Split.FOUR_THREE
