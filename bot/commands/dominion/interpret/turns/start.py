"""Finds what a turn starts from: the hand, tokens, the cards on the table and an opponent's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.commands.dominion.grammar import turn_roles as roles
from bot.commands.dominion.grammar.turn_roles import Join, Verb
from bot.commands.dominion.interpret.cards import (
    MOST_IN_A_PILE,
    cards_in,
    check_card_count,
    refuse_landscapes,
)
from bot.commands.dominion.interpret.turns.choices import choices_in
from bot.commands.dominion.interpret.turns.named_cards import (
    ATTACHED,
    MINE,
    Named,
    Purpose,
    cards_of,
)
from bot.commands.dominion.interpret.turns.text import StatedAmount, TurnText
from bot.commands.dominion.interpret.turns.words import not_a_turn
from bot.commands.dominion.questions.claims import Scope, Unit
from bot.commands.dominion.questions.turns import Chain, Start
from bot.language import _
from bot.reading import Reading
from bot.reading.reading import given_twice
from bot.reply import Mistake
from solvers.dominion.chain.slots import Role, can_take
from solvers.dominion.engine.active import Active
from solvers.dominion.engine.card import UNNAMED_ACTION, Card, Cards, Tag, without
from solvers.dominion.engine.turn import HAND_SIZE

MOST_ACTIVE, MOST_EMPTY_PILES, MOST_TOKENS = 20, 20, 99
_TOKENS = Unit.COFFERS, Unit.VILLAGERS, Unit.DEBT


def start_of(text: TurnText, reading: Reading, opponent_played: Cards) -> Start:
    amounts: dict[str, int] = {}
    for name, count in _amounts(text):
        most = MOST_EMPTY_PILES if name == roles.EMPTY_PILES.name else MOST_TOKENS
        if amounts.setdefault(name, in_range(name, count, most)) != count:
            raise given_twice(name, amounts[name], count)
    if text.has(roles.Cue.NO_CURSES):
        amounts.setdefault(roles.EMPTY_PILES.name, 1)
    unnamed = in_range("active", reading.one(roles.ACTIONS_IN_PLAY) or 0, MOST_ACTIVE)
    active = [*_active(text.named(Purpose.ACTIVE))]
    if (option := reading.side(roles.ACTIVE)).found:
        active += _active(TurnText(option).cards)
    if len(active) + unnamed > MOST_ACTIVE:
        raise Mistake(_("`active` takes up to {limit} entries.").format(limit=MOST_ACTIVE))
    active += [Active(card, is_opponents=True) for card in opponent_played if _lingers(card)]
    return Start(
        **amounts,
        deck=tuple(cards_in(reading, roles.DECK, MOST_IN_A_PILE)),
        active=(*active, *[Active(UNNAMED_ACTION)] * unnamed),
        opponent_played=tuple(card for card in opponent_played if not _lingers(card)),
    )


def _lingers(card: Card) -> bool:
    return card.is_a("Duration") and "others_hindered" in card.effects


def in_range(name: str, value: int, most: int) -> int:
    if value > most:
        message = _("`{option}` is a number from {least} to {most}, not {value}.")
        raise Mistake(message.format(option=name, least=0, most=most, value=value))
    return value


def _amounts(text: TurnText) -> Iterator[tuple[str, int]]:
    """Each with the name of its field in `Start`."""
    # In `is 5 enough for a Duchy`, the number can only be money.
    has_no_plays = text.cards == text.named(Purpose.WANTED)
    goes_on = False
    for stated in text.amounts:
        count, unit, scope = stated.word.value
        if not unit and has_no_plays and stated.is_before_cards:
            unit = Unit.COINS
        is_plain = count is not None and scope is not Scope.GAINED
        if is_plain and _is_there_at_the_start(stated, unit, text, goes_on=goes_on):
            stated.word.take()
            stated.lead.take_verb()
            goes_on = True
            yield unit, count
    for role in roles.ACTIONS, roles.EMPTY_PILES:
        yield from ((role.name, count) for count in text.reading.all(role))


def _is_there_at_the_start(
    stated: StatedAmount, unit: Unit | None, text: TurnText, *, goes_on: bool
) -> bool:
    """`with 2 Actions` is what the turn starts from, and `do I have 2 Actions` is a question."""
    lead = stated.lead
    if unit in (None, Unit.CARDS, Unit.POINTS) or lead.verb not in (None, Verb.HAVE):
        return False
    if lead.join is Join.WITH:
        return True
    if lead.asked_by:
        return stated.is_before_cards and unit is Unit.COINS and text.has(Verb.AFFORD)
    if stated.is_before_cards or unit in _TOKENS or (goes_on and lead.join is Join.AND):
        return True
    # After the cards, an amount that they give is more likely their total.
    is_given = any(getattr(named.card.bonus, str(unit)) for named in text.cards)
    if unit is Unit.ACTIONS:
        return not is_given
    if unit is Unit.BUYS and lead.found and not (is_given or text.ending.has(Join.QUESTION_MARK)):
        return True
    is_spent = lead.join in (Join.AND, Join.COMMA) and text.has(Verb.BUY, Verb.AFFORD)
    return is_spent or lead.verb is Verb.HAVE


def _active(listed: Sequence[Named]) -> Iterator[Active]:
    """Two names make one entry in `TR Wharf` and in `Lost Arts on Smithy`."""
    waiting = list(listed)
    while waiting:
        named = waiting.pop(0)
        throne, on = None, named.pile
        is_a_token = named.card.has(Tag.GOES_ON_A_PILE)
        if waiting and waiting[0].join in ATTACHED and on in (None, waiting[0].card):
            if named.card.throne and not named.choice_words.found:
                throne, named = named.card, waiting.pop(0)
            elif is_a_token or waiting[0].join is Join.ON:
                on = waiting.pop(0).card
        card = named.card
        choices = tuple(choice for play in choices_in(named) for choice in play)
        if roles.Place.LAST_TURN in named.places and not card.is_a(
            "Duration", "Reserve", "Project"
        ):
            message = _("{card} is not a Duration, so nothing is left of it from last turn.")
            raise Mistake(message.format(card=card.name))
        # A card in brackets that is no choice is the one that it is on or holds.
        is_one_card = len(choices) == 1 and choices[0].card and not on
        if is_one_card and (is_a_token or not can_take(card, choices, role=Role.ACTIVE)):
            on, choices = choices[0].card, ()
        yield from [Active(card, on, throne, choices)] * min(named.count, MOST_ACTIVE + 1)


def defence_of(text: TurnText) -> Cards:
    """An opponent's cards defend against the turn, or else are played before it or stay out."""
    mine, defence = text.named(*MINE), []
    for named in text.named(Purpose.THEIRS):
        if named.card.has(Tag.STOPS_ATTACKS):
            defence.append(named)
        elif mine and named.start > mine[0].start:
            if not named.card.is_a("Duration"):
                raise not_a_turn()
        elif any(n.card.is_a("Reaction") or n.card.has(Tag.STOPS_ATTACKS) for n in mine):
            raise not_a_turn()  # the question is how to react
    return cards_of(defence)


def with_its_hand(chain: Chain, text: TurnText, reading: Reading) -> Chain:
    refuse_landscapes(reading.side(roles.HAND))
    hand = tuple(cards_in(reading, roles.HAND, MOST_IN_A_PILE))
    # A list of held cards that comes before the plays includes them.
    held, played = text.named(Purpose.HELD), text.named(Purpose.PLAYED, Purpose.BOUGHT)
    earlier = [named for named in held if played and named.start < played[0].start]
    besides = without(cards_of(earlier), chain.played) + cards_of(held[len(earlier) :])
    check_card_count(len(besides), MOST_IN_A_PILE)
    if others := reading.one(roles.OTHER_CARDS):
        in_range(roles.OTHER_CARDS.name, others, MOST_IN_A_PILE)
    return replace(chain, hand=hand or _as_a_hand(chain), held=besides, other_cards=others)


def _as_a_hand(chain: Chain) -> Cards:
    """A list with an Estate in it is a whole hand, so a Copper that is trashed is one of them."""
    cards = chain.played
    lost = tuple(c.card for c in chain.choices if c.card and c.word in (Verb.TRASH, Verb.DISCARD))
    is_a_hand = len(cards) == HAND_SIZE and not all(card.is_playable for card in cards)
    return cards if is_a_hand and lost and not without(lost, cards) else ()
