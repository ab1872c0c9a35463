"""Makes /hand's question: the cards that are held, if the best turn with them is the answer."""

from collections import Counter
from collections.abc import Sequence

from bot.commands.dominion.grammar.cards import CARD
from bot.commands.dominion.grammar.turn_roles import ACTIVE, GOAL, WHO, Asks, Cue, Join, Place, Verb
from bot.commands.dominion.interpret import cards as lists
from bot.commands.dominion.interpret.turns import named_cards, rule_questions
from bot.commands.dominion.interpret.turns.claims import OF_A_HAND, claims_of
from bot.commands.dominion.interpret.turns.named_cards import Named, Purpose, cards_of
from bot.commands.dominion.interpret.turns.purposes import give_purposes
from bot.commands.dominion.interpret.turns.question_words import QuestionWords
from bot.commands.dominion.interpret.turns.start import start_of
from bot.commands.dominion.interpret.turns.text import TurnText
from bot.commands.dominion.interpret.turns.words import BOUNDS, not_a_turn
from bot.commands.dominion.questions.claims import Check, Claim, Figure, MostCopies, Purchase, Unit
from bot.commands.dominion.questions.turns import Hand
from bot.language import _
from bot.reading import Fit, Reading
from bot.reply import Mistake
from solvers.dominion.claims import can_gain, most_of, size_after_attacks
from solvers.dominion.engine.card import Cards, Tag
from solvers.dominion.engine.turn import HAND_SIZE
from solvers.dominion.reference.scores import scores

_USUALLY_KEPT = 3
_EITHER = Join.OR, Join.AGAINST
_OF_A_HAND = Cue.WHOLE_HAND, Cue.ATTACKED
_OF_MONEY = {Verb.HAVE, Verb.AFFORD, Verb.BUY}
_RANKED = {Place.FIRST, Place.LAST, Place.ON_IT}


def hand_question(reading: Reading) -> Hand:
    text = TurnText(reading.outside(ACTIVE))
    text.take(Cue.BEST, Cue.KEEP, Cue.ATTACKED, Cue.PLAYS_ALL, Cue.WHOLE_HAND)
    plays_all = text.has(Cue.PLAYS_ALL) and text.has(Asks.CAN)
    is_a_plan = plays_all or text.has(Cue.BEST, Cue.KEEP) or _compares_cards(text)
    is_held = text.has(*_OF_A_HAND) or any(Place.IN_HAND in n.places for n in text.cards)
    is_meant = is_a_plan or is_held or reading.has(GOAL)
    is_clear = text.has(Verb.HAVE) if plays_all else len(text.cards) > 1 and reading.has(CARD)
    if is_meant and is_clear:  # where cards are said to be played, their order may be chosen
        reading.fit = Fit.PLAUSIBLE if text.has(Join.PLAY) and not is_a_plan else Fit.CLEAR
    else:
        reading.fit = Fit.DOUBTFUL
    give_purposes(text, is_a_hand=True)
    if rule_questions.misuses_a_card(text):
        raise not_a_turn()
    theirs, held = cards_of(text.named(Purpose.THEIRS)), text.named(Purpose.PLAYED)
    start, asked = start_of(text, reading, theirs), QuestionWords(text)
    claims = claims_of(asked, OF_A_HAND)
    if claims or is_a_plan:
        is_answerable = all(_is_about_sums(claim, held) for claim in claims)
    else:
        is_answerable = _leaves_it_open(asked, is_meant=is_meant)
    is_ordered = not is_a_plan and any(_is_told_how(n, held[:at]) for at, n in enumerate(held))
    if is_ordered or not is_answerable or _is_no_hand(text, is_bare=not (is_meant or claims)):
        raise not_a_turn()
    cards = _cards(text, reading)
    is_one_name = len(cards) == 1 and not (is_held or start.deck or start.active)
    may_react = any(c.is_a("Attack") for c in theirs) and any(c.is_a("Reaction") for c in cards)
    if (is_one_name and (text.is_question or is_a_plan)) or (may_react and not text.has(Cue.KEEP)):
        raise not_a_turn()  # the cards' entries have the answer
    if not theirs and asked.verbs <= _OF_MONEY and Unit.CARDS not in asked.units:
        asked.take(WHO)  # whoever holds the hand has the same to spend
    if plays_all and not any(card.throne or named_cards.has_choices(card) for card in cards):
        claims += (Check.PLAYABLE,)
    if claims and not (text.is_asked or is_a_plan):
        reading.fit = Fit.DOUBTFUL  # a bare number may be a deck's size
    if chosen := next((each.card for each in start.active if each.decisions), None):
        message = _("I pick the choices for {card} myself. To give your own, use `/dominion`.")
        raise Mistake(message.format(card=chosen.name))
    kept = _how_many_are_kept(cards, theirs, text)
    return Hand(cards, start, reading.one(GOAL), kept, claims, asked.is_either_or)


def _how_many_are_kept(cards: Cards, theirs: Cards, text: TurnText) -> int | None:
    """None for all. With a Cellar and no Attack, `what do I discard` is about the Cellar."""
    has_a_sifter = any(c.has(Tag.TAKES_ANY_NUMBER) or most_of(c, Verb.DISCARD) for c in cards)
    asks_what_to_keep = text.has(Cue.KEEP) and (theirs or not has_a_sifter)
    is_attacked = asks_what_to_keep or (text.has(Cue.ATTACKED) and not theirs)
    keeps = size_after_attacks(theirs) or (_USUALLY_KEPT if is_attacked else len(cards))
    return keeps if keeps < len(cards) else None


def _compares_cards(text: TurnText) -> bool:
    """`Smithy or Village` asks for an order, but `can Vassal play Smithy or Village` does not."""
    if text.has(Asks.CAN) or any(n.is_subject and not n.lead.has(Asks.WHAT) for n in text.cards):
        return False
    is_first = not text.amounts and any(Place.FIRST in named.places for named in text.cards)
    return is_first or text.has(*_EITHER)


def _is_no_hand(text: TurnText, *, is_bare: bool) -> bool:
    """Whether it is a score, or has a choice, a buy or unnamed cards, as only a chain can."""
    held = {named.card for named in text.named(Purpose.PLAYED)}
    is_a_score = text.amounts or (is_bare and sum(map(scores, held)) > 1)
    if is_a_score and not any(card.is_playable for card in held):
        return True
    has_more = any(a.lead.has(Join.WITH) for a in text.amounts if a.word.value.unit is Unit.CARDS)
    return has_more or bool(text.named(Purpose.CHOSEN, Purpose.BOUGHT, Purpose.PRICED))


def _leaves_it_open(asked: QuestionWords, *, is_meant: bool) -> bool:
    """Whether a text with no claim asks nothing but what the hand gives."""
    if not asked.openers:
        return True
    if asked.openers[0] in (Asks.IS, Asks.CAN):
        return False  # a Yes or No that is no claim is about the rules
    return is_meant or (asked.is_open and not rule_questions.asks_what_they_do(asked.text))


def _is_told_how(named: Named, earlier: Sequence[Named]) -> bool:
    """`does Merchant give a Coin` and `if I Throne Room a Smithy` leave no order to find."""
    is_subject = named.is_subject and named.lead.asked_by is Asks.IS
    is_used = named.is_a_verb and any(each.card is named.card for each in earlier)
    if named.join is Join.PLAY and not earlier:  # several Actions are played, and none is held
        run = named.with_following(Join.THEN, Join.ON, *named_cards.IN_A_LIST)
        is_all = not (run[-1].next and _opens_a_list(run[-1].next))
        is_given = is_all and len({each.card for each in run if each.card.is_action}) > 1
    else:
        is_a_premise = named.join is Join.IF or (named.join is Join.AFTER and not earlier)
        is_given = is_a_premise and not named.lead.verb
    return named.card.is_action and (is_subject or is_used or is_given)


def _is_about_sums(claim: Claim, held: Sequence[Named]) -> bool:
    """The search looks only for the turn's sums."""
    match claim:
        case Figure(unit):
            return unit not in (Unit.POINTS, Unit.DEBT) and not claim.asks_for_any
        case Purchase(wanted) if len(held) == 1 and Place.IN_HAND in held[0].places:
            # `can I buy Grand Market with Copper in hand` asks what is allowed.
            is_barring = any(card.rule.barred_by == held[0].card.name for card in wanted)
            return held[0].count > 1 and held[0].card.is_treasure and not is_barring
        case Purchase(_wanted, may_be_gains):
            return not (may_be_gains and any(can_gain(named.card) for named in held))
    return isinstance(claim, MostCopies)


def _cards(text: TurnText, reading: Reading) -> Cards:
    """A card that the question names again, as in `Smithy or Militia?`, is no further copy."""
    listed: list[Named] = []
    again: list[Named] = []
    every = text.named(Purpose.PLAYED)
    for named in every:
        is_spoken_of = named.lead.verb or named.is_subject or named.lead.has(Join.THE, Join.PLAY)
        is_full = named_cards.count_of(listed) >= HAND_SIZE
        if _is_named_again(named, listed, follows_one=named.previous in again[-1:]):
            again.append(named)
        elif lists.is_uncounted_plural(named.own) and named.count == 1 and len(every) > 1:
            if len(every) == 2:  # `the order of the Page upgrades` is no hand
                reading.fit = Fit.DOUBTFUL
            raise lists.uncounted(named.own)
        elif is_full and is_spoken_of and not _opens_a_list(named):
            raise not_a_turn()  # so this card was played, or is yet to be gained or drawn
        else:
            listed.append(named)
    held = cards_of(listed)
    more = Counter({named.card: named.count for named in again if named.card not in held})
    cards = (*more.elements(), *held)
    only_compares = not listed and text.has(*_EITHER) and not text.has(Join.PLAY)
    if only_compares or (more and len(held) >= HAND_SIZE) or not cards or lists.is_a_deck(cards):
        raise not_a_turn()
    return cards


def _opens_a_list(named: Named) -> bool:
    return named.lead.verb is Verb.HAVE or named.lead.has(*_OF_A_HAND)


def _is_named_again(named: Named, listed: list[Named], *, follows_one: bool) -> bool:
    if _opens_a_list(named):
        return False
    pair = (each for each in (named, named.next) if each and each.purpose is Purpose.PLAYED)
    is_compared = any(each.join in _EITHER for each in pair)
    goes_on = follows_one and named.join in (Join.ARTICLE, Join.THEN, Join.ON, Join.AFTER)
    if is_compared or goes_on or named.places & _RANKED:
        return True
    is_suggested = named.lead.has(Asks.CAN, Asks.IS, Join.PLAY, Cue.BEST)
    if not any(each.card is named.card for each in listed):
        return is_suggested and named.is_a_verb
    if is_suggested or named.lead.has(*BOUNDS) or named.is_a_verb or Place.DRAWS in named.places:
        return True
    if named.is_listed:
        return follows_one or named.lead.has(Join.THE)
    is_another = named.join in (*named_cards.ONE_MORE, Join.FULL_STOP)
    return named.card.is_action and named.count == 1 and not is_another
