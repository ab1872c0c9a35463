"""Puts the question of /dominion together, and says how sure it is that a turn was meant."""

from dataclasses import replace
from itertools import pairwise

from bot.commands.dominion.grammar import turn_roles as roles
from bot.commands.dominion.grammar.cards import CARD
from bot.commands.dominion.grammar.turn_roles import PARTICIPLE, Asks, Cue, Join, Verb
from bot.commands.dominion.interpret import cards as lists
from bot.commands.dominion.interpret.protection import protection
from bot.commands.dominion.interpret.turns import rule_questions
from bot.commands.dominion.interpret.turns.answerable import is_answered_by_playing
from bot.commands.dominion.interpret.turns.claims import OF_A_CHAIN, claims_of
from bot.commands.dominion.interpret.turns.logs import pasted_turn
from bot.commands.dominion.interpret.turns.named_cards import (
    Purpose,
    cards_of,
    count_of,
    has_choices,
)
from bot.commands.dominion.interpret.turns.plays import chain_of
from bot.commands.dominion.interpret.turns.purposes import give_purposes
from bot.commands.dominion.interpret.turns.question_words import QuestionWords
from bot.commands.dominion.interpret.turns.start import defence_of, start_of, with_its_hand
from bot.commands.dominion.interpret.turns.text import TurnText
from bot.commands.dominion.interpret.turns.words import not_a_turn
from bot.commands.dominion.questions.claims import Check
from bot.commands.dominion.questions.entries import Blocks
from bot.commands.dominion.questions.turns import Chain, ChainClaims, Letters, PastedTurn
from bot.reading import Fit, Reading
from bot.reading.allowance import current_allowance
from solvers.dominion.chain.items import ChainItem
from solvers.dominion.engine.card import without

_LARGEST_HAND = 12
_STEPS_FOR_A_PLAY, _STEPS_FOR_A_CHOICE = 3, 17


def turn_question(reading: Reading) -> Chain | ChainClaims | Blocks | Letters | PastedTurn:
    if reading.form == "log":
        return pasted_turn(reading)
    if letters := "".join(reading.all(roles.LETTERS)):
        thrones = sum(map(str.isdigit, letters))
        reading.fit = Fit.PLAUSIBLE if 1 < thrones < len(letters) - 1 else Fit.DOUBTFUL
        lists.check_card_count(len(letters), lists.MOST_CARDS)
        return Letters(letters)
    if chain := _plain_list(reading):
        reading.fit = Fit.PLAUSIBLE
        _allow_for_playing(chain)
        return chain
    text = TurnText(reading.outside(roles.ACTIVE))
    text.reading.notes = reading.notes  # so that a note on a part is shown with the reply
    return protection(text) or _turn(text, reading)


def _plain_list(reading: Reading) -> Chain | None:
    """`Village, Smithy, Gold` is the commonest text, and needs none of the steps."""
    names, commas = reading.found[::2], reading.found[1::2]
    cards = (w.role is CARD and w.value.is_playable and PARTICIPLE not in w.groups for w in names)
    if not (commas and all(word.value is Join.COMMA for word in commas) and all(cards)):
        return None
    lists.check_card_count(len(names), lists.MOST_CARDS)
    reading.all(roles.JOIN)
    return Chain(tuple(map(ChainItem, reading.all(CARD))))


def _turn(text: TurnText, reading: Reading) -> Chain | ChainClaims:
    reading.fit = Fit.PLAUSIBLE if len(text.cards) > 1 else Fit.DOUBTFUL  # in case of a fault
    if text.take(Cue.PLAYS_ALL) and text.has(Verb.HAVE) and text.has(Asks.CAN):
        raise not_a_turn()  # cards that are held have no order yet, so /hand looks for one
    give_purposes(text, is_a_hand=False)
    if rule_questions.misuses_a_card(text):
        raise not_a_turn()
    defence = defence_of(text)
    start = start_of(text, reading, without(cards_of(text.named(Purpose.THEIRS)), defence))
    chain = with_its_hand(chain_of(text, start), text, reading)
    _allow_for_playing(chain)
    asked = QuestionWords(text, chain)
    claims = claims_of(asked, OF_A_CHAIN)
    chain = replace(
        chain,
        defence=defence,
        has_no_curses=bool(text.take(Cue.NO_CURSES)),
        has_treasure_first=_has_treasure_first(chain, text),
        was_played=bool(claims or asked.is_can) and text.has(Join.PLAY, Join.AFTER),
        asks_what_follows=bool(chain.bought and (asked.openers or claims)),
    )
    if claims == (Check.PLAYABLE,) and sum(card.is_action for card in chain.played) > 1:
        text.set_aside(Cue.NO_ACTIONS_LEFT)  # the chain shows that by itself
    if not is_answered_by_playing(chain, claims, text):
        raise not_a_turn()
    reading.fit = _fit(text, chain, has_claims=bool(claims))
    offered = cards_of(text.named(Purpose.OFFERED))
    return ChainClaims(chain, claims, asked.is_either_or, offered) if claims else chain


def _allow_for_playing(chain: Chain) -> None:
    """A short text can name much work, as `40x Orb` does, and must then leave the event loop."""
    choosing = sum(map(has_choices, chain.played))
    current_allowance().spend(_STEPS_FOR_A_PLAY * len(chain.items) + _STEPS_FOR_A_CHOICE * choosing)


def _has_treasure_first(chain: Chain, text: TurnText) -> bool:
    """Whether the player meant an Action to follow a Treasure, and did not just list cards."""
    is_meant = any(named.join in (Join.THEN, Join.AFTER) for named in text.named(Purpose.PLAYED))
    cards = [card for card in chain.played if card.is_action != card.is_treasure]
    return is_meant and any(one.is_treasure and other.is_action for one, other in pairwise(cards))


def _fit(text: TurnText, chain: Chain, *, has_claims: bool) -> Fit:
    is_played, count = text.has(Join.PLAY, Join.THEN), count_of(text.cards)
    if count > _LARGEST_HAND and not is_played and any(item.card.points for item in chain.items):
        return Fit.PLAUSIBLE  # it is more likely a deck
    if has_claims and text.is_asked:
        return Fit.CLEAR
    if text.has(Verb.AFFORD) and not is_played:
        return Fit.DOUBTFUL  # `hit 5 Silver Smithy` is an opening
    is_detailed = chain.start.active or chain.choices or chain.bought
    if count > 1 or len(chain.items) > 1:
        return Fit.CLEAR if is_played or is_detailed else Fit.PLAUSIBLE
    if text.has(roles.EMPTY_PILES, roles.OTHER_CARDS):
        return Fit.CLEAR
    return Fit.PLAUSIBLE if is_detailed or has_claims else Fit.DOUBTFUL
