"""Finds why each card is named: by its verb, then by its player, then by where it lies.

A card that none of these moves is played.
"""

from collections.abc import Iterable

from bot.commands.dominion.grammar.turn_roles import ASKS, WHO, Asks, Cue, Join, Place, Verb, Who
from bot.commands.dominion.interpret.turns.named_cards import (
    ATTACHED,
    IN_A_LIST,
    MINE,
    ONE_MORE,
    TOGETHER,
    Named,
    Purpose,
    count_of,
)
from bot.commands.dominion.interpret.turns.text import TurnText
from bot.commands.dominion.interpret.turns.words import YES_OR_NO, not_a_turn
from bot.commands.dominion.questions.claims import Unit
from solvers.dominion.claims import can_gain
from solvers.dominion.engine.card import Card, Tag
from solvers.dominion.engine.turn import HAND_SIZE

_MULTIPLES = {Verb.DOUBLE: 2, Verb.TRIPLE: 3}
_BY_VERB: dict[Verb | None, Purpose] = {
    Verb.BUY: Purpose.WANTED,
    Verb.AFFORD: Purpose.WANTED,
    Verb.GAIN: Purpose.WANTED,
    Verb.TRASH: Purpose.CHOSEN,
    Verb.DISCARD: Purpose.CHOSEN,
    Verb.COST_OF: Purpose.PRICED,
    Verb.LOWERS: Purpose.PRICED,
}


def give_purposes(text: TurnText, *, is_a_hand: bool) -> None:
    for named in text.cards:
        if named.purpose is Purpose.PLAYED and (purpose := _by_its_verb(named, text)):
            _give(purpose, _sharing_its_verb(named, purpose, text))
    if is_a_hand:
        _set_apart_an_attack(text)
    _sort_by_player(text)
    for named in text.named(Purpose.PLAYED):
        if is_a_hand or not named.card.is_a("Way"):  # in a chain, a Way is a card's choice
            _give(Purpose.ACTIVE, _on_the_table(named, text))
    if not is_a_hand:
        _give(Purpose.HELD, _held(text.named(Purpose.PLAYED)))
        _set_apart_alternatives(text)
    for named in text.named(Purpose.PLAYED, Purpose.HELD, Purpose.ACTIVE):
        if named.lead.verb is Verb.HAVE:
            named.lead.take_verb()


def _give(purpose: Purpose, cards: Iterable[Named]) -> None:
    for named in cards:
        if named.purpose is Purpose.PLAYED:
            named.purpose = purpose


def _by_its_verb(named: Named, text: TurnText) -> Purpose | None:
    lead, card, verb = named.lead, named.card, named.lead.verb
    is_asked = lead.asked_by in YES_OR_NO
    if verb in _MULTIPLES and (card.is_a("Victory") or not lead.asked_by):
        lead.take_verb()  # `double Province` is two of them
        named.count *= _MULTIPLES[verb]
        return Purpose.WANTED if card.is_a("Victory") and text.is_asked else None
    if verb is Verb.BUY and not is_asked:
        lead.take_verb()
        if Place.LAST_TURN in named.places and not card.is_a("Project"):
            raise not_a_turn()  # nobody knows where that card is now
        return Purpose.ACTIVE if Place.LAST_TURN in named.places else Purpose.BOUGHT
    others = (each.card for each in text.cards if each is not named)
    if verb is Verb.GAIN and not card.is_a("Curse") and any(map(can_gain, others)):
        return Purpose.CHOSEN
    if verb in _BY_VERB:
        return _BY_VERB[verb]
    # Outside a question, `I get a Gold` lists a hand.
    is_received = verb in (Verb.GET, Verb.GIVE) and (is_asked or card.is_a("Curse"))
    if verb is Verb.GET and lead.asked_by and not is_asked and card.is_a("Province", "Colony"):
        raise not_a_turn()  # `what gets me a Province` plays none
    if is_received or _is_counted(named) or _is_a_question_alone(named, text):
        return Purpose.WANTED
    if _is_priced(named, text):
        return Purpose.PRICED
    if card.is_a("Event") and not card.has(Tag.GOES_ON_A_PILE):
        if text.is_question:  # nobody said that it was bought
            raise not_a_turn()
        return Purpose.BOUGHT
    return None


def _sharing_its_verb(named: Named, purpose: Purpose, text: TurnText) -> list[Named]:
    if purpose is Purpose.CHOSEN:
        return named.with_following(*TOGETHER, Join.INTO)
    if purpose is Purpose.PRICED:  # its verb may come last: `what do Village and Smithy cost`
        earlier = named.with_previous(lambda each: each.join is Join.AND or each.lead.asked_by)
        return earlier + named.following(Join.AND)
    is_an_event = purpose is Purpose.BOUGHT and not named.lead.verb
    if is_an_event or _is_counted(named) or named.card.has(Tag.RETURNS_TO_ACTIONS):
        return [named]
    is_paid_for = named.previous or any(stated.is_before_cards for stated in text.amounts)
    if is_paid_for and not named.lead.asked_by:
        return named.with_following(*IN_A_LIST, Join.OR)
    together = named.with_following(*TOGETHER, Join.OR)
    if is_paid_for or together[-1].next or text.amounts:
        return together
    # No other money is named, so `can I buy Duchy Gold Silver` ends in it.
    return named.with_following(Join.AND, Join.OR)


def _is_counted(named: Named) -> bool:
    """Whether it stands straight after `how many`."""
    opener = named.lead.last(ASKS)
    return bool(opener and opener.value is Asks.HOW_MANY) and not named.card.throne


def _is_a_question_alone(named: Named, text: TurnText) -> bool:
    """Whether the last cards stand apart before a question mark: `2 Golds, Silver, Province?`"""
    previous, card = named.previous, named.card
    if text.is_question or not (previous and named.lead.only_joins and text.ending.only_joins):
        return False
    rest = named.with_following(*IN_A_LIST, Join.OR)
    earlier = text.cards[: text.cards.index(named)]
    is_past_a_hand, is_marked = count_of(earlier) >= HAND_SIZE, text.ending.has(Join.QUESTION_MARK)
    if rest[-1].next or rest[-1].places or named.join is Join.PLAY:
        return False
    if named.following(Join.OR):
        is_new = {each.card for each in rest} - {each.card for each in earlier}
        is_a_prize = any(each.card.points for each in rest)
        return (is_a_prize and is_marked) or bool(is_new and (is_a_prize or is_past_a_hand))
    if not is_marked:
        return False
    if card.is_a("Province", "Colony"):
        is_past_the_money = previous.card.is_treasure or is_past_a_hand
        is_apart = named.join in (Join.COMMA, Join.FULL_STOP)
        return is_apart or (named.join is Join.NONE and is_past_the_money)
    if named.join is Join.FULL_STOP:  # unless every card has a sentence of its own
        return bool(previous.previous) and sum(n.join is named.join for n in text.cards) == 1
    # An Action that follows a whole hand's other cards can't be one of them.
    is_late = is_past_a_hand and card.is_action and not (previous.card.is_action or named.next)
    return is_late and named.join in (Join.NONE, Join.COMMA)


def _is_priced(named: Named, text: TurnText) -> bool:
    if named.next_verb in (Verb.COST, Verb.CHEAPER, Verb.FREE):
        units = [s.word.value.unit for s in text.amounts if s.lead.has(Verb.COST, Asks.HOW_MANY)]
        is_paired = named.join is Join.AND and named.previous and named.previous.is_subject
        return Unit.ACTIONS not in units and bool(is_paired or not named.is_throned)
    # `how much is` asks for a price only of one card, and only where it could have changed.
    if not (named.is_subject and named.lead.has(Asks.HOW_MUCH)) or named.next_verb:
        return False
    if count_of(named.with_following(*IN_A_LIST)) > 1 or named.card.throne:
        return False
    others = [each.card for each in text.cards if each is not named]
    if named.card.is_treasure:
        return any(card.bonus.cost_reduction or card.is_landscape for card in others)
    return not (len(others) == 1 and others[0].throne)


def _set_apart_an_attack(text: TurnText) -> None:
    """One at either end of a hand is theirs if they played it, or if a full hand faces it."""
    played = text.named(Purpose.PLAYED)
    is_one_too_many = count_of(played) == HAND_SIZE + 1
    for named in played[:1] + played[-1:]:
        they_played = named.lead.has(Who.THEM) and named.lead.has(Join.PLAY)
        is_suffered = is_one_too_many and (named.join is Join.AGAINST or text.has(Cue.KEEP))
        if named.card.is_a("Attack") and named.count == 1 and (they_played or is_suffered):
            named.lead.take(WHO)
            named.purpose = Purpose.THEIRS
            return


def _sort_by_player(text: TurnText) -> None:
    """A card belongs to whoever was last named before one. If none is mine, it is their turn."""
    owned = text.named(Purpose.PLAYED, Purpose.BOUGHT)
    who, theirs = Who.ME, []
    for named in text.cards:
        lead, is_owned = named.lead, named.purpose in (Purpose.PLAYED, Purpose.BOUGHT)
        buyers = lead.items(WHO) if named.is_buy else []
        player = lead.player or next(iter(buyers), None)
        is_mine = lead.has(Who.ME, Join.MY, Cue.WHOLE_HAND, Cue.KEEP, Cue.ATTACKED)
        if is_owned and player:
            who = player.take()
        elif is_mine and (is_owned or lead.verb in (Verb.BUY, Verb.AFFORD)):
            who = Who.ME
        is_against = named.join is Join.AGAINST and named.card.has(Tag.STOPS_ATTACKS)
        if is_owned and (who is Who.THEM or is_against or Place.ON_ME in named.places):
            theirs.append(named)
    if theirs and theirs == owned:
        text.player = Who.THEM
        return
    for named in theirs:
        if named.is_buy:
            raise not_a_turn()
        named.purpose = Purpose.THEIRS
        named.lead.take_verb()


def _on_the_table(named: Named, text: TurnText) -> list[Named]:
    """The cards that it, or its words, show to be there before the turn."""
    if named.card.has(Tag.GOES_ON_A_PILE):
        return _with_its_pile(named, text)
    if named.card.is_landscape and not named.card.is_a("Event", "Boon", "Hex"):
        return [named]
    if Place.LAST_TURN in named.places:
        lasting = (n for n in _sharing_its_place(named) if n.card.is_a("Duration") or n.card.throne)
        return [*lasting, named]
    if Place.IN_PLAY in named.places:
        return _sharing_its_place(named)
    if named.join is not Join.LAST_TURN:
        return []
    listed = named.with_following(Join.AND, *ATTACHED)
    for each in listed:
        each.places.add(Place.LAST_TURN)
    return listed


def _with_its_pile(token: Named, text: TurnText) -> list[Named]:
    """`Reckless Smithy` also plays a Smithy, unless it is an aside or Smithy is named again."""
    pile = token.next
    if token.choice_words.found:
        return [token]
    if not (pile and pile.join in ATTACHED):
        token.pile = token.previous.card if token.previous else None
        return [token]
    token.pile, cards = pile.card, [named.card for named in text.cards]
    is_aside = (token.join is Join.WITH or pile.join is Join.ON) and len(cards) > 2
    return [token, pile] if is_aside or cards.count(pile.card) > 1 else [token]


def _sharing_its_place(last: Named) -> list[Named]:
    """Words such as `in play` cover a whole list after `with`, and else stop at a comma."""
    listed = last.with_previous(lambda _each: True)
    first = listed[0]
    if first.join in (Join.WITH, Join.IF, Join.HOLDING) or first.lead.verb is Verb.HAVE:
        return listed
    return last.with_previous(
        lambda each: each.is_throned or (each.join is Join.AND and not each.lead.has(Join.COMMA))
    )


def _set_apart_alternatives(text: TurnText) -> None:
    """One turn can't hold two cards that are compared, unless they are for one choice."""
    for named in text.named(*MINE, Purpose.THEIRS):
        is_plain = named.lead.only_joins and named.count == 1 and not named.choice_words.found
        if named.join is Join.OR and is_plain and text.has(Asks.CAN):
            named.purpose = Purpose.OFFERED
        elif named.join is Join.OR or (named.join is Join.AGAINST and named.purpose in MINE):
            raise not_a_turn()


def _held(played: list[Named]) -> list[Named]:
    """`I have` lists the plays, unless one of its cards is named again."""
    held = _hand_before_the_plays(played)
    for index, named in enumerate(played):
        if Place.IN_HAND in named.places:
            held += _sharing_its_place(named)
        elif named.join is Join.HOLDING or named.lead.verb is Verb.HAVE:
            listed = named.with_following(*IN_A_LIST)
            later = {each.card for each in played[index:] if each not in listed}
            if named.join is Join.HOLDING or any(each.card in later for each in listed):
                held += listed
    return held


def _hand_before_the_plays(played: list[Named]) -> list[Named]:
    """A bare list is a hand if an Action of it is then played: `Mine, 2 Golds, Mine a Gold`."""
    cards: list[Card] = []
    for named in played:
        is_again = named.card.is_action and named.card in cards
        if not named.is_listed or (is_again and named.is_a_verb):
            is_mixed = not all(card.is_action for card in cards)
            is_a_hand = len(cards) > 2 and (named.join is Join.IF or is_mixed)
            is_played = is_again and not (named.join in ONE_MORE or named.is_subject)
            return played[: len(cards)] if is_a_hand and is_played else []
        cards.append(named.card)
    return []
