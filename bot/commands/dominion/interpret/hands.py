"""What /hand makes of a text."""

from collections import Counter
from collections.abc import Sequence

from bot.commands.dominion.grammar.cards import CARD
from bot.commands.dominion.grammar.turn_roles import ACTIVE, GOAL, WHO, Asks, Cue, Join, Place, Verb
from bot.commands.dominion.interpret import cards as lists
from bot.commands.dominion.interpret.turns.claims import OF_A_HAND, claims_of
from bot.commands.dominion.interpret.turns.named_cards import (
    IN_A_LIST,
    ONE_MORE,
    Named,
    Purpose,
    cards_of,
    has_choices,
)
from bot.commands.dominion.interpret.turns.purposes import give_purposes
from bot.commands.dominion.interpret.turns.question_words import QuestionWords
from bot.commands.dominion.interpret.turns.rule_questions import asks_what_they_do, misuses_a_card
from bot.commands.dominion.interpret.turns.start import start_of
from bot.commands.dominion.interpret.turns.text import TurnText
from bot.commands.dominion.interpret.turns.words import BOUNDS, LeadIn, not_a_turn
from bot.commands.dominion.questions.claims import Check, Claim, Figure, MostCopies, Purchase, Unit
from bot.commands.dominion.questions.turns import Hand
from bot.language import _
from bot.reading import Fit, Reading
from bot.reply import Mistake
from solvers.dominion.claims import can_gain, size_after_attacks
from solvers.dominion.engine.card import Cards
from solvers.dominion.engine.turn import HAND_SIZE
from solvers.dominion.reference.scores import scores

_USUALLY_KEPT = 3
_EITHER = Join.OR, Join.AGAINST
_OF_MONEY = {Verb.HAVE, Verb.AFFORD, Verb.BUY}
_ANOTHER = (*ONE_MORE, Join.FULL_STOP)
_RANKED = {Place.FIRST, Place.LAST, Place.ON_IT}


def hand_question(reading: Reading) -> Hand:
    text = TurnText(reading.outside(ACTIVE))
    is_keep = bool(text.take(Cue.KEEP))
    plays_all = bool(text.take(Cue.PLAYS_ALL)) and text.has(Asks.CAN)
    is_a_plan = _asks_for_an_order(text) or is_keep or plays_all
    is_held = bool(text.take(Cue.WHOLE_HAND)) or any(Place.IN_HAND in m.places for m in text.cards)
    is_meant = is_a_plan or is_held or reading.has(GOAL)
    is_clear = is_meant and len(text.cards) > 1 and reading.has(CARD)
    reading.fit = Fit.CLEAR if (text.has(Verb.HAVE) if plays_all else is_clear) else Fit.DOUBTFUL
    if is_clear and text.has(Join.PLAY) and not is_a_plan:  # the order is already chosen
        reading.fit = Fit.PLAUSIBLE
    give_purposes(text, is_a_hand=True)
    if misuses_a_card(text):
        raise not_a_turn()
    theirs = cards_of(text.named(Purpose.THEIRS))
    start = start_of(text, reading, theirs)
    asked = QuestionWords(text)
    claims = claims_of(asked, OF_A_HAND)
    if not _is_about_a_hand(asked, claims, is_a_plan=is_a_plan, is_meant=is_meant):
        raise not_a_turn()
    cards = _cards(text, reading)
    if not theirs and asked.verbs <= _OF_MONEY and Unit.CARDS not in asked.units:
        asked.take(WHO)  # `how much does she have to spend`
    if plays_all and not any(card.throne or has_choices(card) for card in cards):
        claims += (Check.PLAYABLE,)
    if claims and not (asked.openers or text.has(Join.QUESTION_MARK) or is_a_plan):
        reading.fit = Fit.DOUBTFUL  # a bare number may be a deck's size
    is_one_name = len(cards) == 1 and not (is_held or start.deck or start.active)
    is_attacked = not is_keep and any(card.is_a("Attack") for card in theirs)
    if (is_one_name and (text.is_question or is_a_plan)) or lists.is_a_deck(cards):
        raise not_a_turn()
    if not cards or (is_attacked and any(card.is_a("Reaction") for card in cards)):
        raise not_a_turn()
    if chosen := next((each.card for each in start.active if each.decisions), None):
        message = _("I pick the choices for {card} myself. To give your own, use `/dominion`.")
        raise Mistake(message.format(card=chosen.name))
    keeps = size_after_attacks(theirs) or (_USUALLY_KEPT if is_keep else len(cards))
    kept = keeps if keeps < len(cards) else None
    return Hand(cards, start, reading.one(GOAL), kept, claims, asked.is_either_or)


def _asks_for_an_order(text: TurnText) -> bool:
    """`Smithy or Village` does, but not in `can Vassal play Smithy or Village`."""
    subjects = (mention for mention in text.cards if mention.is_subject)
    is_of_rules = text.has(Asks.CAN) or any(not m.lead.has(Asks.WHAT) for m in subjects)
    is_first = not text.amounts and any(Place.FIRST in m.places for m in text.cards)
    is_compared = (is_first or text.has(*_EITHER)) and not is_of_rules
    return bool(text.take(Cue.BEST)) or is_compared


def _is_about_a_hand(
    asked: QuestionWords, claims: Sequence[Claim], *, is_a_plan: bool, is_meant: bool
) -> bool:
    """Whether cards are held with their order open, and the best turn answers what is asked."""
    text, held = asked.text, asked.text.named(Purpose.PLAYED)
    is_counted = any(s.lead.has(Join.WITH) for s in text.amounts if s.word.value.unit is Unit.CARDS)
    if is_counted or text.named(Purpose.CHOSEN, Purpose.BOUGHT, Purpose.PRICED):
        return False
    is_bare_list = not (is_meant or claims) and len({m.card for m in held if scores(m.card)}) > 1
    if (text.amounts or is_bare_list) and not any(m.card.is_playable for m in held):
        return False  # a score
    if not is_a_plan and any(_is_told_how(mention, held[:n]) for n, mention in enumerate(held)):
        return False
    if claims or is_a_plan:
        return all(_settles(claim, held) for claim in claims)
    if asked.openers[:1] in ([Asks.IS], [Asks.CAN]):
        return False  # `does Bank count the Coppers in my hand`
    return is_meant or not asked.openers or (asked.is_open and not asks_what_they_do(text))


def _is_told_how(mention: Named, earlier: Sequence[Named]) -> bool:
    """`does Merchant give a Coin` and `if I Throne Room a Smithy` leave no order to find."""
    is_subject = mention.is_subject and mention.lead.asked_by is Asks.IS
    is_used = mention.is_a_verb and any(each.card is mention.card for each in earlier)
    is_given = mention.join is Join.IF or (mention.join is Join.AFTER and not earlier)
    is_given &= not mention.lead.verb
    if mention.join is Join.PLAY and not earlier:  # `I played Smithy, then Village`
        run = mention.with_following(Join.THEN, Join.ON, *IN_A_LIST)
        is_all = not (run[-1].next and _lists_cards(run[-1].next.lead))
        is_given = is_all and len({each.card for each in run if each.card.is_action}) > 1
    return mention.card.is_action and (is_subject or is_used or is_given)


def _settles(claim: Claim, held: Sequence[Named]) -> bool:
    """The search looks only for the turn's sums."""
    match claim:
        case Figure(unit):
            return unit not in (Unit.POINTS, Unit.DEBT) and not claim.asks_for_any
        case Purchase(wanted) if len(held) == 1 and Place.IN_HAND in held[0].places:
            # `can I buy Grand Market with Copper in hand` asks what is allowed.
            is_barring = any(card.rule.barred_by == held[0].card.name for card in wanted)
            return held[0].count > 1 and held[0].card.is_treasure and not is_barring
        case Purchase(_wanted, may_be_gains):
            return not (may_be_gains and any(can_gain(mention.card) for mention in held))
    return isinstance(claim, MostCopies)


def _cards(text: TurnText, reading: Reading) -> Cards:
    """A card that the question names again, as in `Smithy or Militia?`, is no further copy."""
    listed: list[Named] = []
    named: list[Named] = []
    mentions = text.named(Purpose.PLAYED)
    for mention in mentions:
        if _is_named_again(mention, listed, follows_one=named[-1:] == [mention.previous]):
            named.append(mention)
        elif lists.is_uncounted_plural(mention.own) and mention.count == 1 and mentions[1:]:
            if not mentions[2:]:  # `the order of the Page upgrades` is no hand
                reading.fit = Fit.DOUBTFUL
            raise lists.uncounted(mention.own)
        elif _is_pointed_at(mention.lead) and sum(m.count for m in listed) >= HAND_SIZE:
            raise not_a_turn()  # `Bureaucrat and 4 Coppers, do I have 6 with the Silver`
        else:
            listed.append(mention)
    if not listed and not text.has(Join.PLAY) and text.has(*_EITHER):
        raise not_a_turn()  # `Smithy or Witch, which is better`
    held = cards_of(listed)
    more = {mention.card: mention.count for mention in named if mention.card not in held}
    return (*Counter(more).elements(), *held)


def _lists_cards(lead: LeadIn) -> bool:
    return lead.verb == Verb.HAVE or lead.has(Cue.WHOLE_HAND)


def _is_pointed_at(lead: LeadIn) -> bool:
    return (bool(lead.verb) or lead.has(Join.THE)) and not _lists_cards(lead)


def _is_named_again(mention: Named, listed: list[Named], *, follows_one: bool) -> bool:
    lead, after = mention.lead, mention.next
    if _lists_cards(lead):
        return False
    if mention.join in _EITHER or (after and after.join in _EITHER) or mention.places & _RANKED:
        return True
    if follows_one and mention.join in (Join.ARTICLE, Join.THEN, Join.ON, Join.AFTER):
        return True
    is_suggested = lead.has(Asks.CAN, Asks.IS, Join.PLAY, Cue.BEST)
    if not any(each.card is mention.card for each in listed):
        return is_suggested and mention.is_a_verb
    is_only = lead.has(*BOUNDS)
    if is_suggested or is_only or mention.is_a_verb or Place.DRAWS in mention.places:
        return True
    if mention.is_listed:
        return follows_one or lead.has(Join.THE)
    return mention.card.is_action and mention.count == 1 and mention.join not in _ANOTHER
