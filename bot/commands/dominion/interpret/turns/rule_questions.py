"""Tells a question about the rules from one about a turn.

Most sentences with a card or two in them can be read as a turn, and its total would then answer
some other question. Those that are turned down here go to /card, for the entries and rulings.
"""

from itertools import chain as flat

from bot.commands.dominion.grammar.turn_roles import ASKS, WHO, Asks, Join, Verb, Who
from bot.commands.dominion.interpret.cards import is_uncounted_plural
from bot.commands.dominion.interpret.turns.choices import has_a_use_for
from bot.commands.dominion.interpret.turns.named_cards import IN_A_LIST, Named, Purpose, count_of
from bot.commands.dominion.interpret.turns.question_words import OF_A_SUM
from bot.commands.dominion.interpret.turns.text import TurnText
from bot.commands.dominion.questions.turns import Chain
from solvers.dominion.claims import can_gain
from solvers.dominion.engine.card import Tag
from solvers.dominion.engine.turn import HAND_SIZE

_ALSO_PLAIN_WORDS = "Change", "Count", "Keep", "Replace", "Swap"
_MOST_PLAYS = 3


def misuses_a_card(text: TurnText) -> bool:
    """Whether a name is used as something that the card is not."""
    is_of_prices = text.named(Purpose.PRICED) or text.has(Verb.CHEAPER, Verb.LOWERS)
    if is_of_prices and text.player is Who.THEM:
        return True  # their Bridge does nothing on the asker's turn
    if played := text.named(Purpose.PLAYED):  # `got Torturered with` a full hand plays no Torturer
        is_suffered = played[0].card.is_a("Attack") and played[0].lead.verb in (Verb.GET, Verb.HAVE)
        if is_suffered and played[0].following(Join.WITH) and count_of(played) > HAND_SIZE:
            return True
    for named in text.named(Purpose.ACTIVE):
        if named.card.is_a(*_ALSO_PLAIN_WORDS) and named.join is Join.NONE and named.lead.last(WHO):
            return True  # `should I keep Moat` names no Keep
    return text.is_question and any(map(_is_misused, text.cards))


def _is_misused(named: Named) -> bool:
    card, lead = named.card, named.lead
    # `does Harbor Village count Coffers` names no Count.
    is_a_word = lead.asked_by and named.join is Join.NONE and (lead.verb or named.previous)
    if card.is_a(*_ALSO_PLAIN_WORDS) and is_a_word and not named.is_throned:
        return True
    if not card.is_landscape:  # `what is left after a Province` plays none
        return named.join is Join.AFTER and named.purpose is Purpose.PLAYED and not card.is_playable
    if named.is_buy:
        return False
    if card.has(Tag.GOES_ON_A_PILE):  # a token counts only if it is on a pile already
        is_new = card.is_a("Event") and (named.join is Join.THEN or lead.asked_by is Asks.CAN)
        return is_new or not (named.pile or named.choice_words.found)
    is_played = named.join is Join.PLAY or named.is_throned
    return is_played or (named.is_subject and card.is_a("Way", "Boon", "Hex"))


def has_foreign_choices(chain: Chain) -> bool:
    """`if Swindler hits my Province` tells of something that is not the player's to choose."""
    for card, plays, is_buy in dict.fromkeys(chain.items):
        chosen = [c for c in flat(*plays[:1]) if c.card or c.word is Verb.OVERPAY]
        has_a_way = any(choice.card and choice.card.is_landscape for choice in chosen)
        if chosen and not (has_a_way or is_buy or has_a_use_for(card, chosen, _MOST_PLAYS)):
            return True
    return False


def names_a_card_again(text: TurnText, chain: Chain) -> bool:
    """In `I play Smithy, do I get 3 cards from Smithy`, it is unclear how many there are."""
    openers = text.items(ASKS)
    for named in text.cards:
        is_new = named.is_listed or named.join in (Join.PLAY, Join.THEN, Join.AFTER)
        if named.purpose is Purpose.WANTED and named.lead.verb in (Verb.BUY, Verb.AFFORD):
            continue  # a card to buy is always a further copy
        if openers and named.start > openers[0].start and named.card.is_action and not is_new:
            here = count_of(n for n in named.with_following(*IN_A_LIST) if n.card is named.card)
            if here < chain.played.count(named.card):
                return True
        if is_uncounted_plural(named.own) and named.card in chain.held:
            return True  # as in `can I play all the Smithies`
    return False


def asks_what_they_do(text: TurnText) -> bool:
    """As in `what do Village and Smithy do`, where nobody plays them."""
    asks = text.has(Asks.EXPLAIN) or (text.has(Asks.WHAT) and text.has(Asks.IS))
    return asks and not text.has(Join.PLAY, Join.THEN, WHO, *OF_A_SUM)


def is_worth_playing(chain: Chain, text: TurnText) -> bool:
    """Where no claim was made: whether the total says more than the cards' entries."""
    cards = chain.played
    if not (chain.bought or any(card.is_playable for card in cards)) and text.is_question:
        return False
    if not chain.items:
        return bool(chain.start.active)
    if text.has(Verb.WORTH) and any(card.is_a("Victory") for card in cards):
        return False
    if not chain.is_bare:
        return True
    if text.is_question and (len(text.cards) == 1 or all(i.card.throne for i in chain.items)):
        return len(cards) > 1 and not cards[0].throne
    if chain.bought:
        return True
    if len(cards) == 1:  # small talk around one name is about the card
        return text.has(Join.PLAY) or not text.has(None)
    if asks_what_they_do(text):  # a turn shows only how a Throne or a Treasure changes the sums
        is_combined = any(card.plays_others or card.is_treasure for card in cards)
        return is_combined and not any(card.effects or can_gain(card) for card in cards)
    return any(card.is_playable for card in cards)
