"""Makes the claims about a turn from the words of the question.

Each kind of claim is a row of the table at the end. The first row whose needs are met and which
makes any claim counts. It takes only the words that it names, so any other gets the text refused.
"""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from bot.commands.dominion.grammar import turn_roles as roles
from bot.commands.dominion.grammar.turn_roles import TIMES, WHO, Asks, Cue, Join, Verb, Who
from bot.commands.dominion.interpret.turns import figures
from bot.commands.dominion.interpret.turns.named_cards import Purpose, cards_of, has_choices
from bot.commands.dominion.interpret.turns.question_words import CAN, OF_A_SUM, QuestionWords
from bot.commands.dominion.interpret.turns.words import ARTICLES, not_a_turn
from bot.commands.dominion.questions import claims
from bot.commands.dominion.questions.claims import Check, Claim, Effect, Figure, Scope, Unit
from bot.reading import Sign
from solvers.dominion.claims import has_a_plain_next_turn

_BUYING = Verb.BUY, Verb.AFFORD
_GETTING = Verb.GET, Verb.GIVE, Verb.GAIN
_CHEAPER = Verb.CHEAPER, Verb.LOWERS
_OF_A_PRICE = *_CHEAPER, Verb.COST, Verb.COST_OF, Verb.FREE, Verb.MAKE, Verb.GET, Verb.GIVE
_DISCARDING = Verb.DISCARD, Verb.DOWN_TO
_REPEATING = TIMES, Cue.WHICH_TIMES, Verb.REPEAT, Verb.DOUBLE, Verb.TRIPLE
_REPEATED = *_GETTING, Verb.DISCARD, Verb.ATTACK, Verb.TRASH, Verb.DRAW, Check.TRIGGERS


class Row(NamedTuple):
    """It needs one sign from each of `needs`: a word's, a unit, or a card's purpose."""

    make: Callable[[QuestionWords], Sequence[Claim]]
    needs: Sequence[Sequence[Sign]] = ()
    allows: Sequence[Sign] = ()


def claims_of(asked: QuestionWords, table: Sequence[Row]) -> tuple[Claim, ...]:
    """With none, the turn's report is the answer."""
    said = [meaning for word in asked.found for meaning in (word.role, word.value)]
    present = {*said, *asked.units, *(named.purpose for named in asked.text.cards)}
    made: Sequence[Claim] = []
    for make, needs, allows in table:
        if not any(map(present.isdisjoint, needs)) and (made := make(asked)):
            asked.take(*chain(*needs), *allows)
            break
    else:
        _take_what_the_report_answers(asked)
    if made in ([], [Check.PLAYABLE]):  # any other claim would be about that copy alone
        asked.take(roles.NTH)
    if not asked.is_about_others:
        asked.take(WHO)
    # What is typed is always all there is, so `only` adds nothing.
    asked.take(Cue.EXACTLY)
    asked.set_aside(Cue.ONLY)
    return tuple(dict.fromkeys(made))


def _take_what_the_report_answers(asked: QuestionWords) -> None:
    asked.take(roles.EITHER_OR)
    if asked.wants_a_number or not asked.openers or asked.has(Asks.SAYS):
        asked.take(*OF_A_SUM, Cue.IN_TOTAL)
    lasting = [card for card in asked.chain.played if card.is_a("Duration")]
    if asked.is_open and lasting and all(map(has_a_plain_next_turn, lasting)):
        asked.take(Cue.NEXT_TURN)


def _priced_purchase(asked: QuestionWords) -> list[Claim]:
    return [claims.Purchase(cards_of(asked.text.named(Purpose.PRICED)))]


def _prices(asked: QuestionWords) -> list[Claim]:
    coins = 0 if asked.has(Verb.FREE) else asked.number(Unit.COINS, None)
    is_cut = asked.has(*_CHEAPER) and not asked.is_open
    priced = asked.text.named(Purpose.PRICED)
    made: list[Claim] = [claims.Price(named.card, coins, is_cut) for named in priced]
    # Cards that cut costs often give Buys too, so a second question may ask for those.
    asks_the_price = asked.has(Asks.WHAT, Asks.EXPLAIN, Asks.HOW_MUCH)
    if asks_the_price and asked.has(Asks.HOW_MANY) and asked.units == {Unit.BUYS}:
        asked.take(Verb.HAVE, Verb.LEFT)
        made += figures.figures_of(asked)
    return made


def _discount(asked: QuestionWords) -> list[Claim]:
    count = asked.number(Unit.COINS, None)
    asked.amounts(Unit.CARDS)
    is_any = count is None and not asked.is_open
    return [Figure(Unit.COST_REDUCTION, 1 if is_any else count, or_more=is_any)]


def _curses(asked: QuestionWords) -> list[Claim]:
    if asked.has(*_BUYING) or not all(named.card.is_a("Curse") for named in asked.wanted):
        return []
    curse = asked.wanted[0]
    is_mine = curse.lead.has(Who.ME) or any(roles.TO_ME in word.groups for word in asked.found)
    if is_mine and asked.text.player is Who.ME:  # an Attack spares its player
        raise not_a_turn()
    or_more = asked.or_more(usually=curse.count == 1)
    return [claims.Others(Effect.CURSES, None if asked.wants_a_number else curse.count, or_more)]


def _wanted_cards(asked: QuestionWords) -> list[Claim]:
    """They are bought or gained. `can I get` may mean either."""
    (first, *others), cards = asked.wanted, cards_of(asked.wanted)
    is_bought = asked.has(*_BUYING, Verb.COST)
    may_be_gains = bool(asked.verbs) and not is_bought
    if first.lead.has(Asks.HOW_MANY):
        is_prize = first.card.is_a("Province", "Colony", "Duchy") and asked.verbs <= {Verb.GET}
        may_gain = any(map(has_choices, asked.chain.played))
        if is_bought or (asked.is_can and asked.has(Verb.GET)) or (is_prize and not may_gain):
            return [claims.MostCopies(named.card) for named in asked.wanted]
        asked.is_either_or = True
        return [claims.Gains(cards)]
    if may_be_gains and not first.lead.asked_by:
        raise not_a_turn()
    if may_be_gains and not asked.is_can:
        return [claims.Gains(cards)]
    if any(named.join is Join.OR for named in asked.wanted):
        if may_be_gains or any(named.join is not Join.OR for named in others):
            raise not_a_turn()
        asked.is_either_or = True
        return [claims.Purchase(cards_of([named])) for named in asked.wanted]
    if asked.is_open:  # as in `how much more do I need for a Province`
        asked.is_either_or = True
    if asked.take(Cue.ANOTHER_BUY):
        return [claims.Purchase(cards), Figure(Unit.BUYS, len(cards) + 1, Scope.HELD, or_more=True)]
    return [claims.Purchase(cards, may_be_gains)]


def _repeats(asked: QuestionWords) -> list[Claim]:
    if not any(card.plays_others for card in asked.chain.played):
        return []
    times = next(iter(asked.take(TIMES)), None)
    about: list[Unit | Effect] = [amount.unit for amount in asked.amounts() if amount.unit]
    about += map(Effect, asked.take(Verb.DISCARD, Verb.ATTACK))
    if asked.wanted or (about and about[0] in (Effect.DISCARD, Effect.ATTACK)):
        asked.take(WHO)
    if asked.has(Verb.DRAW, Cue.NEXT_TURN):
        about.append(Unit.CARDS)
    if times and not (about or asked.wanted or asked.has(roles.VERB, Check.TRIGGERS)):
        return [claims.TimesPlayed(times)]
    return [claims.Repeats(about[0] if about else None, times)]


def _checks(asked: QuestionWords) -> list[Claim]:
    if asked.has(Check.STAYS_OUT):
        asked.take(Cue.NEXT_TURN)
    return asked.take(roles.CHECK)


def _others(asked: QuestionWords) -> list[Claim]:
    if not asked.is_about_others:
        return []
    number = asked.number(Unit.CARDS, None)
    count = None if asked.is_open else number
    if asked.has(*_DISCARDING):
        return [claims.Others(Effect.DISCARD, count if asked.has(Verb.DOWN_TO) else None)]
    is_any = count is None and not asked.wants_a_number
    return [claims.Others(Effect.CARDS, 1 if is_any else count, is_any)]


def _actions_used(asked: QuestionWords) -> list[Claim]:
    if asked.is_can and not asked.has(Verb.USE, Verb.COST):  # `can I spend` asks what is left
        return []
    count = asked.number(Unit.ACTIONS)
    is_of_all = any(named.is_subject and named.card.plays_others for named in asked.text.cards)
    if count is None and not (asked.wants_a_number or is_of_all):
        return [Check.LAST_USES_ACTION]
    return [claims.ActionsUsed(count)]


def _most_picked(asked: QuestionWords) -> list[Claim]:
    bare = {choice.word for choice in asked.chain.choices if not choice.card}
    verbs = [verb for verb in (Verb.DISCARD, Verb.TRASH) if verb in bare or asked.take(verb)]
    if verbs:
        asked.amounts(Unit.CARDS)
    return [claims.MostPicked(verb) for verb in verbs]


def _action_for_a_card(asked: QuestionWords) -> list[Claim]:
    """In `Village, Smithy, do I have an Action for Militia`, the Militia is yet to be played."""
    joins = Join.NONE, Join.ARTICLE, Join.INTO, Join.THEN
    leads = (n.lead for n in asked.text.cards[1:] if n.join in joins and n.lead.asked_by)
    if not any(lead.follows_an_amount and not lead.last(roles.ASKS) for lead in leads):
        return []
    if any(a.unit is not Unit.ACTIONS or a.number not in (None, 1) for a in asked.amounts()):
        raise not_a_turn()
    return [Check.PLAYABLE]


def _legality(asked: QuestionWords) -> list[Claim]:
    """A Yes or No about nothing else asks whether the choice, or else the plays, are allowed."""
    text, cards, choices = asked.text, asked.chain.played, asked.chain.choices
    if asked.is_open and asked.openers[0] not in (Asks.IS, Asks.CAN):
        return []
    if asked.is_open or text.ending.has(Join.PLAY, Join.LAST_TURN):  # `a Copper that I played`
        raise not_a_turn()
    if choices and all(choice.card for choice in choices):
        # `does Baron discard an Estate` asks for more than whether it may.
        if asked.is_can or any(choice.word not in ("", Verb.DISCARD) for choice in choices):
            return [Check.CHOICE_ALLOWED]
        raise not_a_turn()
    first = next((named.lead for named in text.cards if named.lead.asked_by), None)
    if first and not first.has(Join.PLAY) and any(not word.role for word in first.found[-2:]):
        raise not_a_turn()  # `can it be a Market` asks about something else
    are_played = (
        text.has(Join.PLAY, Join.THEN, Join.AFTER, Join.COMMA, Verb.BUY, Cue.PLAYS_IT)
        or any(card.plays_others for card in cards[:-1])
        or (len(cards) > 2 and not text.has(*ARTICLES))
    )
    if asked.is_can and are_played:
        return [Check.PLAYABLE]
    if set(asked.openers) == {Asks.SAYS}:
        return []
    raise not_a_turn()


_PRICED, _WANTED = [Purpose.PRICED], [Purpose.WANTED]
_WANTED_CARDS = Row(_wanted_cards, [_WANTED], [*_BUYING, *_GETTING, Verb.HAVE, Verb.COST])
_ACTION_FOR_A_CARD = Row(_action_for_a_card, [[roles.AMOUNT]], [Verb.HAVE, Verb.LEFT, Verb.GET])
_FIGURES = Row(figures.figures_of, allows=[*OF_A_SUM, Cue.IN_TOTAL, Cue.NEXT_TURN])
_IN_A_REPEAT = *_REPEATING, *_REPEATED, Cue.NEXT_TURN, Cue.PLAYS_IT

OF_A_HAND = _WANTED_CARDS, _ACTION_FOR_A_CARD, _FIGURES
OF_A_CHAIN = (
    Row(_priced_purchase, [_PRICED, CAN, _BUYING], _OF_A_PRICE),
    Row(_prices, [_PRICED], _OF_A_PRICE),
    Row(_discount, [_CHEAPER], _OF_A_PRICE),
    Row(_repeats, [[TIMES]], _IN_A_REPEAT),
    Row(_curses, [_WANTED], [*_GETTING, Verb.USE, WHO, roles.EITHER_OR]),
    _WANTED_CARDS,
    Row(lambda _asked: [claims.TimesPlayed()], [[Cue.HOW_OFTEN]], [Cue.PLAYS_IT]),
    Row(lambda _asked: [Check.GAIN_USABLE], [[Cue.PLAYS_IT]]),
    Row(_checks, [[roles.CHECK]]),
    Row(_repeats, [_REPEATING], _IN_A_REPEAT),
    # With no Throne, only discounts can stack.
    Row(lambda _asked: [claims.Repeats(Unit.COST_REDUCTION)], [[Verb.REPEAT]]),
    Row(_others, [[WHO], [*_DISCARDING, Verb.DRAW, Unit.CARDS]], [Verb.GET, Verb.GIVE, Verb.MAKE]),
    Row(_actions_used, [[Unit.ACTIONS], [Verb.USE, Verb.COST, Verb.AFFORD]]),
    Row(_most_picked, [CAN, [Asks.HOW_MANY]]),
    _ACTION_FOR_A_CARD,
    _FIGURES,
    Row(_legality, [[roles.ASKS]]),
)
