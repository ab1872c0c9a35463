"""Finds the question of whether one card keeps another off its owner."""

from itertools import pairwise

from bot.commands.dominion.grammar.turn_roles import ASKS, WHO, Asks, Join, Place, Verb, Who
from bot.commands.dominion.interpret.turns.named_cards import Named
from bot.commands.dominion.interpret.turns.text import TurnText
from bot.commands.dominion.interpret.turns.words import not_a_turn
from bot.commands.dominion.questions.entries import Blocks
from solvers.dominion.engine.card import Tag
from solvers.dominion.reference.interactions import blocks

_SAY_NO_MORE = Verb.BLOCK, Verb.HAVE, Verb.REVEAL, Verb.USE, Verb.ATTACK
_OF_A_CURSE = Verb.GIVE, Verb.GET, Verb.GAIN


def protection(text: TurnText) -> Blocks | None:
    """None if the text is about something else. The attacker's own bonus is never the subject."""
    mentions = text.cards
    defenders = [m for m in mentions if m.card.has(Tag.STOPS_ATTACKS)]
    others = [m for m in mentions if m not in defenders and not m.card.is_a("Curse")]
    threats = [m for m in others if not m.card.throne] or others
    if not (defenders and threats):
        return None
    defender, threat = defenders[0], threats[0]
    if not (text.has(Verb.BLOCK) or _is_a_verb(defender)):
        return None
    is_one_pair = len({m.card for m in defenders + threats}) == 2
    is_one_pair &= all(mention.count == 1 for mention in mentions)
    openers = set(text.take(ASKS)) - {Asks.IS, Asks.CAN, Asks.SAYS}
    if openers or not is_one_pair or _is_turned_round(text, defender, threat):
        raise not_a_turn()
    if not text.has(Verb.BLOCK, Asks.CAN):
        raise not_a_turn()
    text.take(WHO, *_SAY_NO_MORE)
    if any(m.card.is_a("Curse") for m in mentions):
        text.take(*_OF_A_CURSE)
    is_out = defender.places & {Place.IN_PLAY, Place.LAST_TURN} or defender.join is Join.LAST_TURN
    is_held = Place.IN_HAND in defender.places or defender.join is Join.HOLDING
    is_misplaced = is_out if defender.card.is_a("Reaction") else is_held
    if is_misplaced or blocks(defender.card, threat.card) is None:
        raise not_a_turn()
    return Blocks(defender.card, threat.card)


def _is_a_verb(defender: Named) -> bool:
    """As in `can I Moat a Witch`."""
    is_done = defender.lead.player and defender.join is not Join.PLAY and not defender.lead.verb
    return bool(is_done and defender.following(Join.ARTICLE))


def _is_turned_round(text: TurnText, defender: Named, threat: Named) -> bool:
    """As in `does Witch stop Moat` and `does Moat protect the others from Witch`."""
    said = [word for word in text.reading.found if word.role]
    for word, following in pairwise(said):
        is_theirs = following is threat.lead.player and threat.join is not Join.WITH
        if word.value == Verb.BLOCK and following.value is Who.THEM and not is_theirs:
            return True
    return defender.lead.verb == Verb.BLOCK
