"""Puts the question of /dominion together, and says how sure it is that a turn was meant."""

from dataclasses import replace
from itertools import pairwise

from bot.commands.dominion.grammar import turn_roles as roles
from bot.commands.dominion.grammar.cards import CARD
from bot.commands.dominion.grammar.turn_roles import PARTICIPLE, Asks, Cue, Join, Verb
from bot.commands.dominion.interpret import cards as lists
from bot.commands.dominion.interpret.protection import protection
from bot.commands.dominion.interpret.turns import rule_questions
from bot.commands.dominion.interpret.turns.answerable import is_answerable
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
from bot.commands.dominion.interpret.turns.start import in_range, start_of
from bot.commands.dominion.interpret.turns.text import TurnText
from bot.commands.dominion.interpret.turns.words import not_a_turn
from bot.commands.dominion.questions.claims import Check, Claim
from bot.commands.dominion.questions.entries import Blocks
from bot.commands.dominion.questions.turns import Chain, ChainClaims, Letters, PastedTurn
from bot.reading import Fit, Reading
from bot.reading.allowance import current_allowance
from solvers.dominion.chain.items import ChainItem
from solvers.dominion.engine.card import Cards, Tag, without
from solvers.dominion.engine.turn import HAND_SIZE

_LARGEST_HAND = 12
_STEPS_FOR_A_PLAY, _STEPS_FOR_A_CHOICE = 3, 20
_MINE = Purpose.PLAYED, Purpose.BOUGHT, Purpose.HELD, Purpose.ACTIVE


def turn_question(reading: Reading) -> Chain | ChainClaims | Blocks | Letters | PastedTurn:
    if reading.form == "log":
        return pasted_turn(reading)
    if letters := "".join(reading.all(roles.LETTERS)):
        thrones = sum(map(str.isdigit, letters))
        reading.fit = Fit.PLAUSIBLE if 1 < thrones < len(letters) - 1 else Fit.DOUBTFUL
        lists.check_card_count(len(letters), lists.MOST_CARDS)
        return Letters(letters)
    if items := _plain_list(reading):
        reading.fit = Fit.PLAUSIBLE
        _allow_for_playing(chain := Chain(items))
        return chain
    text = TurnText(reading.outside(roles.ACTIVE))
    text.reading.notes = reading.notes  # so that a note on a part is shown with the reply
    return protection(text) or _turn(text, reading)


def _plain_list(reading: Reading) -> tuple[ChainItem, ...]:
    """`Village, Smithy, Gold` is the commonest text, and needs none of the steps."""
    names, commas = reading.found[::2], reading.found[1::2]
    cards = (w.role is CARD and w.value.is_playable and PARTICIPLE not in w.groups for w in names)
    if not (commas and all(word.value is Join.COMMA for word in commas) and all(cards)):
        return ()
    lists.check_card_count(len(names), lists.MOST_CARDS)
    reading.all(roles.JOIN)
    return tuple(map(ChainItem, reading.all(CARD)))


def _turn(text: TurnText, reading: Reading) -> Chain | ChainClaims:
    reading.fit = Fit.PLAUSIBLE if len(text.cards) > 1 else Fit.DOUBTFUL  # should it have a fault
    if text.take(Cue.PLAYS_ALL) and text.has(Verb.HAVE) and text.has(Asks.CAN):
        raise not_a_turn()  # cards that are held have no order yet, so /hand looks for one
    give_purposes(text, is_a_hand=False)
    if rule_questions.misuses_a_card(text):
        raise not_a_turn()
    offered, defence = _offered(text), _defence(text)
    start = start_of(text, reading, without(cards_of(text.named(Purpose.THEIRS)), defence))
    chain = _with_its_hand(chain_of(text, start), text, reading)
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
    if not _is_answered_by_playing(chain, claims, text):
        raise not_a_turn()
    reading.fit = _fit(text, chain, has_claims=bool(claims))
    return ChainClaims(chain, claims, asked.is_either_or, offered) if claims else chain


def _allow_for_playing(chain: Chain) -> None:
    """A short text can name much work, as `40x Orb` does, and must then leave the event loop."""
    steps = (
        _STEPS_FOR_A_CHOICE if has_choices(card) else _STEPS_FOR_A_PLAY for card in chain.played
    )
    current_allowance().spend(sum(steps))


def _is_answered_by_playing(chain: Chain, claims: tuple[Claim, ...], text: TurnText) -> bool:
    if offered := text.named(Purpose.OFFERED):  # they must follow the last choice's card
        names = [
            w.value for w in text.reading.found if w.role is CARD and w.start < offered[0].start
        ]
        if claims != (Check.CHOICE_ALLOWED,) or names[-1:] != [chain.choices[-1].card]:
            return False
    may_be_foreign = text.is_asked and Check.CHOICE_ALLOWED not in claims
    if may_be_foreign and rule_questions.has_foreign_choices(chain):
        return False
    if not claims:
        return rule_questions.is_worth_playing(chain, text)
    if lists.is_a_deck(chain.played) or rule_questions.names_a_card_again(text, chain):
        return False
    return all(is_answerable(claim, chain, text) for claim in claims)


def _offered(text: TurnText) -> Cards:
    """One turn can't hold two cards that are compared, unless they are for one choice."""
    for named in text.named(*_MINE, Purpose.THEIRS):
        is_plain = named.lead.only_joins and named.count == 1 and not named.choice_words.found
        is_against = named.join is Join.AGAINST and named.purpose in _MINE
        if named.join is Join.OR and is_plain and text.has(Asks.CAN):
            named.purpose = Purpose.OFFERED
        elif named.join is Join.OR or is_against:
            raise not_a_turn()
    return cards_of(text.named(Purpose.OFFERED))


def _defence(text: TurnText) -> Cards:
    """An opponent's cards defend against the turn, or else are played before it or stay out."""
    mine, defence = text.named(*_MINE), []
    for named in text.named(Purpose.THEIRS):
        if named.card.has(Tag.STOPS_ATTACKS):
            defence.append(named)
        elif mine and named.start > mine[0].start:
            if not named.card.is_a("Duration"):
                raise not_a_turn()
        elif any(n.card.is_a("Reaction") or n.card.has(Tag.STOPS_ATTACKS) for n in mine):
            raise not_a_turn()  # the question is how to react
    return cards_of(defence)


def _with_its_hand(chain: Chain, text: TurnText, reading: Reading) -> Chain:
    lists.refuse_landscapes(reading.side(roles.HAND))
    hand = tuple(lists.cards_in(reading, roles.HAND, lists.MOST_IN_A_PILE))
    # Cards that are held are listed with the plays if they come before them, and else besides.
    held, played = text.named(Purpose.HELD), text.named(Purpose.PLAYED, Purpose.BOUGHT)
    earlier = [named for named in held if played and named.start < played[0].start]
    besides = without(cards_of(earlier), chain.played) + cards_of(held[len(earlier) :])
    lists.check_card_count(len(besides), lists.MOST_IN_A_PILE)
    if others := reading.one(roles.OTHER_CARDS):
        in_range(roles.OTHER_CARDS.name, others, lists.MOST_IN_A_PILE)
    return replace(chain, hand=hand or _as_a_hand(chain), held=besides, other_cards=others)


def _as_a_hand(chain: Chain) -> Cards:
    """A list with an Estate in it is a whole hand, so a Copper that is trashed is one of them."""
    cards = chain.played
    lost = tuple(c.card for c in chain.choices if c.card and c.word in (Verb.TRASH, Verb.DISCARD))
    is_a_hand = len(cards) == HAND_SIZE and not all(card.is_playable for card in cards)
    return cards if is_a_hand and lost and not without(lost, cards) else ()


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
