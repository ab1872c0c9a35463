"""Puts the cards that are played and bought into their order, as a chain."""

from collections.abc import Sequence
from itertools import chain

from bot.commands.dominion.grammar import turn_roles as roles
from bot.commands.dominion.grammar.cards import PLURAL
from bot.commands.dominion.grammar.turn_roles import TIMES, Asks, Cue, Join, Place, Verb
from bot.commands.dominion.interpret.cards import MOST_CARDS, check_card_count
from bot.commands.dominion.interpret.turns import targets
from bot.commands.dominion.interpret.turns.choices import for_each_play
from bot.commands.dominion.interpret.turns.named_cards import (
    STRAIGHT_AFTER,
    Named,
    Purpose,
    count_of,
)
from bot.commands.dominion.interpret.turns.text import TurnText
from bot.commands.dominion.interpret.turns.words import YES_OR_NO, not_a_turn
from bot.commands.dominion.questions.claims import Unit
from bot.commands.dominion.questions.turns import Chain, Start
from bot.language import _
from bot.reading.lists import COUNT
from bot.reply import Mistake
from solvers.dominion.chain.items import ChainItem
from solvers.dominion.claims import can_gain
from solvers.dominion.engine.card import UNKNOWN, Cards, Tag, Throne
from solvers.dominion.variations import in_steps

_THRONE_DIGITS = {2: "Throne Room", 3: "King's Court"}


def chain_of(text: TurnText, start: Start) -> Chain:
    if not text.has(roles.ASKS, roles.WHO, Join.PLAY):
        _refuse_a_bare_digit(text.cards)
    listed = _with_the_drawn_card(text.named(Purpose.PLAYED, Purpose.BOUGHT), text, start.deck)
    played = [each for named in listed for each in targets.with_own_choices(named)]
    if len(played) > 2 and all(named.join is Join.ARROW for named in played[1:]):
        for named in played:  # arrows all the way give an order, and no trade
            named.join = Join.THEN
    is_a_pair = len(played) == 2 and played[1].join is Join.AND
    if text.is_question and is_a_pair and played[1].card.throne:
        played[1].join = Join.WITH  # a question about `Witch and Throne Room` combines them
    played = _without_repeats(targets.with_ways_joined(_verbs_first(played)))
    played = targets.with_targets_joined(played)
    targets.give_strays_to_their_owner(played, text.named(Purpose.CHOSEN))
    items: list[ChainItem] = []
    for named in _in_order_of_play(played):
        items += _copies(named, items[-1].card.throne if items else None, text)
        check_card_count(len(items), MOST_CARDS)
    for word, lead, _is_before_cards in text.amounts:  # `buy 3 cards` names none
        if (
            lead.verb is Verb.BUY
            and word.value.unit is Unit.CARDS
            and lead.asked_by not in YES_OR_NO
        ):
            lead.take_verb()
            count = word.take().number or 1
            check_card_count(len(items) + count, MOST_CARDS)
            items += [ChainItem(UNKNOWN, is_buy=True)] * count
    return Chain(tuple(items), start)


def _refuse_a_bare_digit(cards: Sequence[Named]) -> None:
    """`2 Smithy` could be a Throne. `2 Smithies` could not, nor `2 Smithy 1 Village`."""
    counted = [n for n in cards if n.own.has(roles.THRONE_DIGIT, COUNT) or n.card.throne]
    if counted and all(map(_may_follow_a_throne, counted)):
        card, count, own = counted[0].card, counted[0].count, counted[0].own
        throne = _THRONE_DIGITS[count]
        message = _("{typed} could be a count or a {throne}.")
        both = [own.suggest(f"{count}x {card.name}"), own.suggest(f"{throne}, {card.name}")]
        raise Mistake(message.format(typed=own.quote(), throne=throne), both)


def _may_follow_a_throne(named: Named) -> bool:
    has_digit = named.own.has(roles.THRONE_DIGIT) and named.count in _THRONE_DIGITS
    return has_digit and named.card.is_action and not named.own.side(PLURAL).found


def _with_the_drawn_card(played: list[Named], text: TurnText, deck: Cards) -> list[Named]:
    """A card that is drawn is played only where the text says to play it."""
    if deck and played and text.take(Cue.PLAYS_IT):
        return [*played, Named(deck[-1], 1, played[-1].own)]
    # In `I draw a Market with Smithy, can I play it`, Smithy comes first.
    is_drawn = len(played) == 2 and played[0].lead.verb is Verb.DRAW and played[1].join is Join.WITH
    if is_drawn and text.take(Cue.PLAYS_IT):
        played[0].lead.take_verb()
        played[1].join = Join.AFTER
    if text.is_question and any(named.lead.verb is Verb.DRAW for named in played[1:]):
        raise not_a_turn()
    return played


def _verbs_first(played: list[Named]) -> list[Named]:
    """`Smithy throned` and `Smithy, and I Throne it` are both `Throne Room, Smithy`."""
    ordered = played[:1]
    for named in played[1:]:
        target = ordered[-1]
        if _is_used_on(named, target):
            is_too_late = target.lead.has(Join.PLAY, Verb.BUY, Verb.GAIN)
            if target.is_throned or (is_too_late and named.lead.asked_by is Asks.CAN):
                raise not_a_turn()  # as in `I played Smithy, can I Throne it`
            named.join, named.lead, target.join = target.join, target.lead, Join.ON
            ordered.insert(-1, named)
        else:
            ordered.append(named)
    return ordered


def _is_used_on(named: Named, before: Named) -> bool:
    """A participle may also come before its card, as in `Village, throned Smithy`."""
    card, objects = named.card, named.following(*STRAIGHT_AFTER)[:1]
    has_an_object = any(each.card.is_action or not card.plays_others for each in objects)
    is_a_participle = named.own.side(roles.PARTICIPLE).found and not has_an_object
    if not (is_a_participle or Place.ON_IT in named.places):
        return False
    if card.plays_others:
        return before.card.is_playable
    return card.has(Tag.USED_ON_A_CARD) and not before.card.plays_others


def _without_repeats(played: list[Named]) -> list[Named]:
    """A name may tell of a card that was already played: `TR Wharf, does Wharf stay out`."""
    kept: list[Named] = []
    for named in played:
        lead = named.lead
        is_told = named.is_listed and any(roles.TOLD in w.groups for w in named.choice_words.found)
        points_back = is_told or named.is_subject or (lead.asked_by and lead.has(Join.THE))
        nth = next((word.value for word in lead.items(roles.NTH)), 1 if points_back else None)
        same = [n for n in kept if n.card is named.card and not (n.choices or n.is_buy)]
        if nth and nth <= count_of(same) and named.count == 1:
            same[-1].choices, same[-1].choice_words = named.choices, named.choice_words
        else:
            kept.append(named)
    return kept


def _in_order_of_play(played: list[Named]) -> list[Named]:
    ordered: list[Named] = []
    waiting: list[Named] = []  # such as the first card of `Conspirator after Village and Market`
    for named in played:
        if ordered and _comes_earlier(named, ordered[-1]):
            ordered, waiting = [], ordered + waiting
        elif named.join is Join.THEN and not named.lead.has(Join.IF):
            ordered, waiting = ordered + waiting, []
        ordered.insert(_place_among(ordered, named), named)
    ordered += waiting
    # `if I played a Village first` moves the last card to the front.
    if played and Place.FIRST in (last := played[-1]).places and not last.choices:
        others = [named for named in ordered if named is not last]
        if all(named.card is not last.card for named in others):
            return [last, *others]
    return ordered


def _comes_earlier(named: Named, last: Named) -> bool:
    """Whether the words make it a condition of the card before: `Workshop if I play Bridge`."""
    if named.is_buy and named.join is not Join.AFTER:
        return named.join is Join.IF and named.card.has(Tag.RETURNS_TO_ACTIONS)
    if named.join is Join.WITH:
        return last.is_buy or bool(last.choices and not named.card.plays_others)
    if named.join is Join.IF:
        is_asked_about = last.lead.asked_by or last.lead.has(roles.ASKS) or last.choices
        return last.is_buy or bool(is_asked_about and not last.card.plays_others)
    return named.join is Join.AFTER


def _place_among(ordered: list[Named], named: Named) -> int:
    """After `with`, a Throne goes before the last card, and a Village or a Bridge before all."""
    card, end = named.card, len(ordered)
    if named.join is not Join.WITH or not ordered or ordered[-1].card.plays_others:
        return end
    if card.plays_others:
        return end - 1
    helps = card.bonus.actions > 1 or (card.bonus.cost_reduction and can_gain(ordered[-1].card))
    return 0 if helps and not any(each.card.plays_others for each in ordered) else end


def _copies(named: Named, throne: Throne | None, text: TurnText) -> list[ChainItem]:
    copies, choices, words = named.count, list(chain(*named.choices)), named.choice_words
    if not choices and words.has(TIMES):
        times = words.items(TIMES)[0]
        if throne and throne.times == times.value:
            note = _("Read {text} as what the Throne does.")
            text.reading.notes.append(note.format(text=text.reading.part([times]).quote()))
        else:
            copies *= times.value
        words.take(TIMES)
    is_one_bonus = len(set(choices)) == copies == 1 and words.has(roles.AMOUNT)
    if is_one_bonus and words.has(TIMES) and not throne:  # `Minion for coins three times` is three
        return [ChainItem(named.card, ((choice,),)) for choice in choices]
    check_card_count(copies, MOST_CARDS)
    plays = for_each_play(named, is_repeated=bool(throne))
    item = ChainItem(named.card, plays, named.is_buy)
    return [in_steps(item) if throne else item] * copies
