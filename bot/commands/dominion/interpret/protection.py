"""Finds the question of whether one card keeps another off its owner."""

from itertools import pairwise

from bot.commands.dominion.grammar.turn_roles import ASKS, WHO, Asks, Join, Place, Verb, Who
from bot.commands.dominion.interpret.turns.named_cards import Named
from bot.commands.dominion.interpret.turns.text import TurnText
from bot.commands.dominion.interpret.turns.words import not_a_turn
from bot.commands.dominion.questions.entries import Blocks
from solvers.dominion.engine.card import Tag
from solvers.dominion.reference.interactions import blocks


def protection(text: TurnText) -> Blocks | None:
    """None if the text is about something else. The attacker's own bonus is never the subject."""
    defenders = [named for named in text.cards if named.card.has(Tag.STOPS_ATTACKS)]
    others = [n for n in text.cards if n not in defenders and not n.card.is_a("Curse")]
    threats = [named for named in others if not named.card.throne] or others
    if not (defenders and threats and (text.has(Verb.BLOCK) or _is_a_verb(defenders[0]))):
        return None
    defender, threat = defenders[0], threats[0]
    is_one_pair = len({named.card for named in defenders + threats}) == 2
    is_one_each = all(named.count == 1 for named in text.cards)
    is_yes_or_no = {*text.take(ASKS)} <= {Asks.IS, Asks.CAN, Asks.SAYS}
    if not (is_one_pair and is_one_each and is_yes_or_no and text.has(Verb.BLOCK, Asks.CAN)):
        raise not_a_turn()
    is_unusual = _is_misplaced(defender) or _is_turned_round(text, defender, threat)
    if is_unusual or blocks(defender.card, threat.card) is None:
        raise not_a_turn()
    text.take(WHO, Verb.BLOCK, Verb.HAVE, Verb.REVEAL, Verb.USE, Verb.ATTACK)
    if any(named.card.is_a("Curse") for named in text.cards):
        text.take(Verb.GIVE, Verb.GET, Verb.GAIN)
    return Blocks(defender.card, threat.card)


def _is_a_verb(defender: Named) -> bool:
    """As in `can I Moat a Witch`."""
    is_done = defender.lead.player and defender.join is not Join.PLAY and not defender.lead.verb
    return bool(is_done and defender.following(Join.ARTICLE))


def _is_misplaced(defender: Named) -> bool:
    """Whether a Reaction is said to be in play, or another defence in hand."""
    if defender.card.is_a("Reaction"):
        is_out = defender.places & {Place.IN_PLAY, Place.LAST_TURN}
        return bool(is_out) or defender.join is Join.LAST_TURN
    return Place.IN_HAND in defender.places or defender.join is Join.HOLDING


def _is_turned_round(text: TurnText, defender: Named, threat: Named) -> bool:
    """As in `does Witch stop Moat` and `does Moat protect the others from Witch`."""
    said = [word for word in text.reading.found if word.role]
    for word, following in pairwise(said):
        is_theirs = following is threat.lead.player and threat.join is not Join.WITH
        if word.value == Verb.BLOCK and following.value is Who.THEM and not is_theirs:
            return True
    return defender.lead.verb == Verb.BLOCK
