"""Makes /card's questions from what its grammar read."""

from collections.abc import Callable
from typing import Any

from bot.asking.kinds import Question
from bot.commands.dominion.grammar import entries as roles
from bot.commands.dominion.grammar.entries import Bound, Form
from bot.commands.dominion.interpret.scores import score
from bot.commands.dominion.names.rules import RANKING
from bot.commands.dominion.questions import entries as asked
from bot.commands.dominion.questions.entries import Detail
from bot.language import _
from bot.reading import Fit, Reading, Role
from bot.reading.everyday import is_common
from bot.reply import Mistake, Unreadable
from solvers.dominion.engine.card import Card, Cost, distinct
from solvers.dominion.reference import interactions, supply
from solvers.dominion.reference.lists import Filter, Sort, is_vague, listed

MOST_ENTRIES, _MOST_BESIDE_A_RULE = 4, 25
_DETAILS: dict[Role[Any], Detail] = {
    roles.PRICE: Detail.COST,
    roles.TYPE: Detail.TYPES,
    roles.EXPANSION: Detail.EXPANSION,
}


def interpret(reading: Reading) -> Question:
    reading.all(roles.CUE)
    if question := _QUESTIONS[reading.form](reading):
        return question
    # The text is left to the keywords, which answer without a Yes or No.
    raise Unreadable(_("Name a card, or ask about a rule."))


def is_everyday(card: Card) -> bool:
    return is_common(card.name.lower())


def _entries(reading: Reading) -> Question | None:
    named, details = distinct(reading.all(roles.NAMED)), set(reading.all(roles.DETAIL))
    kinds, is_cued = reading.all(roles.TYPE), reading.has(roles.CUE)
    if reading.has(roles.TERM) or not all(any(c.is_a(kind) for c in named) for kind in kinds):
        return None
    if len(named) > MOST_ENTRIES:
        raise Unreadable(_("I show {limit} cards at a time.").format(limit=MOST_ENTRIES))
    if len(details) > 1:  # `how much is it worth` asks no cost
        details.discard(Detail.COST)
    if len(named) > 1 and (Detail.WORTH in details or not (is_cued or details)):
        reading.fit = Fit.DOUBTFUL  # it is more likely a sum or a turn
    elif not is_cued and all(map(is_everyday, named)):
        reading.fit = Fit.PLAUSIBLE if details - {Detail.COST, Detail.WORTH} else Fit.DOUBTFUL
    elif not (is_cued or details):
        reading.fit = Fit.PLAUSIBLE
    return asked.Entries(named, details.pop() if len(details) == 1 else None)


def _set_up(reading: Reading) -> Question | None:
    piles = [*reading.all(roles.NAMED), *map(supply.usual_card, reading.all(roles.TYPE))]
    players = reading.one(roles.PLAYERS)
    if len(piles) > MOST_ENTRIES or not all(map(supply.has_a_pile, piles)):
        return None
    if players is None:
        if any(map(supply.is_dealt, piles)):
            return None  # it may mean the starting deck, and a rule tells which
        if all(map(is_everyday, piles)):
            reading.fit = Fit.PLAUSIBLE
    elif players not in supply.PLAYERS:
        raise Mistake(_("Dominion is for 2 to 6 players."))
    return asked.SetUp(distinct(piles), players)


def _blocks(reading: Reading) -> Question | None:
    (defence,), threat = reading.all(roles.NAMED), reading.one(roles.THREAT)
    if interactions.blocks(defence, threat) is None:
        return None
    return asked.Blocks(defence, threat, reading.says(roles.DOUBT))


def _repeats(reading: Reading) -> Question | None:
    (throne,), (kind,) = reading.all(roles.NAMED), reading.all(roles.TYPE)
    return None if interactions.can_repeat(throne, kind) is None else asked.Repeats(throne, kind)


def _filter(reading: Reading) -> Filter | None:
    """None for a cost below $0, on which there is a rule."""
    wanted, denied = reading.outside(roles.DENIED), reading.side(roles.DENIED)
    price = reading.one(roles.PRICE)
    least, most = _between(price, reading.one(roles.BOUND)) if price else (None, None)
    if most and most.coins < 0:
        return None
    labels = frozenset([*wanted.all(roles.TYPE), *wanted.all(roles.SORT)])
    if labels & {Sort.REMOVED, Sort.ADDED}:  # `removed in the second edition` is one wish
        labels -= {Sort.FIRST_EDITION, Sort.SECOND_EDITION}
    without = frozenset([*denied.all(roles.TYPE), *denied.all(roles.SORT)])
    return Filter(frozenset(reading.all(roles.EXPANSION)), labels, without, least, most)


def _between(price: Cost, bound: Bound | None) -> tuple[Cost | None, Cost | None]:
    return {
        None: (price, price),
        Bound.AT_MOST: (None, price),
        Bound.UNDER: (None, price.plus(-1)),
        Bound.AT_LEAST: (price, None),
        Bound.OVER: (price.plus(1), None),
    }[bound]


def _card_is(reading: Reading) -> Question | None:
    (card,), claim = reading.all(roles.NAMED), _filter(reading)
    if not claim or any(map(is_vague, claim.labels)):
        return None  # the entry says more than a Yes or No could
    if reading.says(roles.DOUBT):
        details = [detail for role, detail in _DETAILS.items() if reading.has(role)]
        return asked.Entries((card,), details[0]) if len(details) == 1 else None
    if card.is_removed and claim.expansions and not claim.labels:
        return asked.Entries((card,), Detail.EXPANSION)  # it was in that box, and is no longer
    return asked.CardIs(card, claim)


def _list(reading: Reading) -> Question | None:
    if not (wanted := _filter(reading)):
        return None
    asks_for_a_list = reading.says(roles.LISTS)
    is_a_term = roles.FEATURE in reading.found[0].groups or wanted.labels == {
        "Action",
        Sort.TERMINAL,
    }
    if is_a_term and not reading.has(roles.LISTS, roles.CUE, roles.EXPANSION, roles.PRICE):
        return None  # `overpay with Coffers` and `a terminal Action` ask for a rule
    wishes = [*wanted.expansions, *wanted.labels, *wanted.without, *reading.all(roles.PRICE)]
    if len(wishes) > 1:
        return asked.CardList(wanted)
    if wanted.labels & {Sort.KINGDOM, Sort.SUPPLY}:
        return None  # these are asked about one game, not about every box
    if not reading.has(roles.LISTS, roles.CUE):
        reading.fit = Fit.DOUBTFUL
    kinds = [kind.lower() for kind in reading.outside(roles.DENIED).all(roles.TYPE)]
    if asks_for_a_list or not (kinds or reading.side(roles.FEATURE).has(roles.SORT)):
        return asked.CardList(wanted)
    # `what are Night cards` asks for their rule, and a short list does no harm beside it.
    if not kinds or len(listed(wanted)) > _MOST_BESIDE_A_RULE:
        return None
    rules = (each.fact for each in RANKING.chosen(kinds))
    return asked.CardList(wanted, next(rules, None))


_QUESTIONS: dict[object, Callable[[Reading], Question | None]] = {
    Form.SET_UP: _set_up,
    Form.CARD_IS: _card_is,
    Form.ENTRIES: _entries,
    Form.BLOCKS: _blocks,
    Form.REPEATS: _repeats,
    Form.LIST: _list,
    Form.SCORE: score,
}
