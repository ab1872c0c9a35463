"""Gives each played card its choices, and with them the cards that it is used on.

Brackets say exactly where a choice ends. Words do not, so in `Chapel trashing Estate, Copper`
and `Remodel Gold into Province` the cards that follow join the choice if the card can use them.
"""

from collections.abc import Sequence
from itertools import chain

from bot.commands.dominion.grammar import turn_roles as roles
from bot.commands.dominion.grammar.cards import CARD, ENTRY, LANDSCAPE
from bot.commands.dominion.grammar.turn_roles import Join, Verb
from bot.commands.dominion.interpret.cards import MOST_CARDS, check_card_count
from bot.commands.dominion.interpret.turns.choices import THEN, choices_in, has_a_use_for
from bot.commands.dominion.interpret.turns.named_cards import (
    IN_A_LIST,
    INTO,
    STRAIGHT_AFTER,
    TOGETHER,
    Named,
    has_choices,
)
from bot.commands.dominion.interpret.turns.text import whose_choice
from bot.language import _
from bot.reading.lists import COUNT, count_of
from bot.reply import Mistake, Unreadable
from solvers.dominion.chain.items import Choice
from solvers.dominion.claims import is_a_trade, most_of
from solvers.dominion.engine.card import UNKNOWN, Tag

_MOST_JOINED = 40  # cards that join a choice without brackets


def with_own_choices(named: Named) -> list[Named]:
    """From the words straight after it. `Throne Room (Smithy)` is two plays instead."""
    card, own, words = named.card, named.own, named.choice_words
    said = {word.role for word in words.found if word.value is not Verb.NEXT_CHOICE} - {None}
    if card.plays_others and said - {COUNT} == {CARD} and _has_brackets(named) and not named.is_buy:
        words.take(roles.VERB)
        entries = own.part(words.found).each(ENTRY)
        return [named, *(Named(entry.all(CARD)[0], count_of(entry), own) for entry in entries)]
    if said and said != {roles.TIMES}:
        named.choices = choices_in(named)
    chosen = [choice.card for choice in chain(*named.choices)]
    # Nothing is chosen in `what can Workshop gain`, or in `Throne Room with no other Action`.
    if named.choices == [[Choice(Verb.YES if card.throne else Verb.GAIN)]]:
        named.choices = []
    elif card.has(Tag.PLAYS_TOP_CARD) and len(chosen) == 1 and chosen[0]:
        named.choices = [[Choice(card=chosen[0]) if chosen[0].is_action else Choice(Verb.NO)]]
    if own.has(roles.NUMBER_BEHIND) and card.is_action and not named.is_buy:
        # `Cellar 2` discards two, and `Village 2` is two Villages. `Library 2` could be anything.
        if card.has(Tag.TAKES_ANY_NUMBER):
            named.count, named.choices = 1, [[Choice(card=UNKNOWN)] * named.count]
        elif card.rule.sees is None and named.count > 1:
            message = _("I can't tell what the number in {typed} counts.").format(typed=own.quote())
            raise Mistake(message, [own.suggest(f"{named.count}x {card.name}")])
    return [named]


def _has_brackets(named: Named) -> bool:
    return any(roles.BRACKETED in word.groups for word in named.choice_words.found)


def with_ways_joined(played: list[Named]) -> list[Named]:
    """A Way, a Boon or a Hex is a choice of the card before it, or of the one that it is `on`."""
    cards = [named for named in played if named.is_buy or not named.card.is_landscape]
    for way in (named for named in played if named.card.is_landscape and not named.is_buy):
        if not cards:
            raise Unreadable(_("Say which card {card} goes with.").format(card=way.card.name))
        place = sum(named.start < way.start for named in cards)
        if place == 0 or (place < len(cards) and cards[place].join is Join.ON):
            cards[place].join = way.join
        else:
            place -= 1
        _choose_first(cards[place], [Choice(card=way.card), *chain(*way.choices)])
    return cards


def _choose_first(owner: Named, choices: Sequence[Choice]) -> None:
    *earlier, latest = owner.choices or [[]]
    owner.choices = [*earlier, [*choices, *latest]]


def with_targets_joined(played: list[Named]) -> list[Named]:
    """Leaves the cards that are played. The others join the choice of the card before them."""
    kept = played[:1]
    open_verb = _open_verb(played[0]) if played else None
    for seen, named in enumerate(played[1:], start=2):
        owner = kept[-1]
        if (verb := _verb_for(named, owner, open_verb, played[seen:])) is not None:
            if seen - len(kept) > _MOST_JOINED:
                raise Mistake(_("That is a lot of choices. Put them in brackets."))
            longer = _with_target(owner, verb, named, is_chained=verb == open_verb == Verb.GAIN)
            throne = kept[-2].card.throne if len(kept) > 1 else None
            choices = [choice for choice in chain(*longer) if choice != THEN]
            is_sure = named.join is Join.ON or (named.join in INTO and open_verb is not None)
            if is_sure or has_a_use_for(owner.card, choices, throne.times if throne else 1):
                owner.choices, open_verb = longer, verb
                continue
        can_act = any(each.card.is_action or has_choices(each.card) for each in (owner, named))
        if named.join is Join.INTO and not can_act:
            message = _("I can't tell what turns {card} into {other}. Put the choice in brackets.")
            fault = Unreadable if owner.lead.asked_by else Mistake  # a rule may answer a question
            raise fault(message.format(card=owner.card.name, other=named.card.name))
        kept.append(named)
        open_verb = _open_verb(named)
    return kept


def _open_verb(named: Named) -> str | None:
    """If its words end in a card, more cards may share that card's verb."""
    if not (named.choice_words.found and named.choices and named.choices[-1]):
        return None
    groups = named.choice_words.found[-1].groups
    return named.choices[-1][-1].word if ENTRY in groups and roles.BRACKETED not in groups else None


def _verb_for(named: Named, owner: Named, open_verb: str | None, rest: list[Named]) -> str | None:
    """What `owner` would do with the card: "" for whatever it does, and None if it is no target."""
    card, join, user = named.card, named.join, owner.card
    if owner.is_buy:
        return "" if join is Join.ON else None
    if named.is_buy or not has_choices(user) or user.plays_others:
        return None
    is_dead = not card.is_playable or card.is_a("Ruins", "Shelter")
    is_junk = is_dead or card.is_a("Copper")
    upcoming = next((n for n in rest if n.join not in IN_A_LIST or n.card.is_action), None)
    trades_one = is_a_trade(user) and most_of(user, Verb.TRASH) == 1
    is_traded = (upcoming and upcoming.join in INTO) or (trades_one and _is_a_step_up(named, rest))
    if open_verb is not None:
        if join in INTO:
            return Verb.PLAY if open_verb is Verb.PLAY else Verb.GAIN
        if is_traded and join in (*IN_A_LIST, Join.THEN):
            return ""
        if trades_one and not open_verb and card.is_a("Copper"):
            return None  # in `Remodel Estate Copper Copper`, nobody means to gain one
        return open_verb if join in TOGETHER or (join is Join.COMMA and is_junk) else None
    if owner.choices:
        return None
    if join in INTO and user.has(Tag.PLAYS_TOP_CARD):
        return Verb.PLAY
    if join in INTO:  # after a card that gives an Action, `into` means "then"
        return Verb.GAIN if owner.lead.asked_by or not user.bonus.actions else None
    takes_many = user.has(Tag.TAKES_ANY_NUMBER)
    if join is Join.ON or (join is Join.WITH and is_dead and takes_many):
        return ""
    is_last = not rest or rest[0].join in (Join.AFTER, Join.WITH, Join.IF)
    is_marked = join is Join.ARTICLE or (is_last and (owner.lead.player or not card.is_action))
    is_its_object = join is Join.ARTICLE and owner.join is not Join.ARTICLE
    is_trashed = (is_junk or is_its_object) and takes_many and not any(user.bonus)
    is_target = is_dead or is_traded or is_trashed or (is_marked and user.has(Tag.USED_ON_A_CARD))
    return "" if is_target and join in STRAIGHT_AFTER else None


def _is_a_step_up(named: Named, rest: list[Named]) -> bool:
    """Whether only a dearer Victory card follows, as in `Remodel Gold Province`."""
    if len(rest) != 1 or rest[0].join is not Join.NONE or rest[0].card.is_playable:
        return False
    return rest[0].card.cost.coins > named.card.cost.coins


def _with_target(owner: Named, verb: str, target: Named, *, is_chained: bool) -> list[list[Choice]]:
    *earlier, latest = owner.choices or [[]]
    if is_chained and target.join in INTO:  # `Copper to Silver to Gold` takes two plays
        if not owner.card.has(Tag.GAINS_TO_HAND):
            message = _("What {card} gains is not in your hand, so it can't be traded again.")
            raise Mistake(message.format(card=owner.card.name))
        earlier, latest = [*earlier, latest], [Choice(card=latest[-1].card)]
    elif target.join is Join.THEN:
        latest = [*latest, THEN]
    copies = [Choice(verb, target.card)] * target.count
    return [*earlier, [*latest, *copies, *chain(*target.choices)]]


def give_strays_to_their_owner(played: list[Named], chosen: Sequence[Named]) -> None:
    """A choice may stand apart from the only card that can make it.

    It does in `gain a Mill with Ironworks`, and in `Steward, Silver, Gold for coins`.
    """
    owners = [named for named in played if has_choices(named.card) and not named.card.plays_others]
    verb, strays = "", []
    for named in chosen:
        verb = named.lead.take_verb() or (Verb.GAIN if named.join is Join.INTO else verb)
        strays += [Choice(verb, named.card)] * named.count
        check_card_count(len(strays), MOST_CARDS)
    if strays:
        able = [owner for owner in owners if has_a_use_for(owner.card, strays[:1])] or owners
        if len({owner.card for owner in able}) != 1:
            raise whose_choice()
        _choose_first(able[-1], strays)
    elif len({owner.card for owner in owners}) == 1 and not any(o.choices for o in owners):
        for other in played:
            is_own = has_choices(other.card) or other.is_buy or _has_brackets(other)
            if other.choice_words.found and not (is_own or other.choice_words.has(LANDSCAPE)):
                for owner in owners:
                    owner.choices = other.choices
                other.choices = []
                break
