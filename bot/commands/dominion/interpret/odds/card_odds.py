"""Makes the /odds questions about which cards are drawn."""

from dataclasses import replace
from itertools import pairwise

from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.cards import LANDSCAPE
from bot.commands.dominion.grammar.odds_roles import Cue, Join, Topic
from bot.commands.dominion.interpret.odds import faults
from bot.commands.dominion.interpret.odds.clauses import HOPING, Clause, Purpose
from bot.commands.dominion.interpret.odds.decks import (
    as_plain,
    cards_of,
    decks_in,
    filled,
    in_order,
    turns_of,
)
from bot.commands.dominion.interpret.odds.request import Request
from bot.commands.dominion.interpret.odds.wanted import among, needed_for, wanted_in
from bot.commands.dominion.questions.odds import CardOdds, Deck, Goal, Turns
from bot.language import _
from bot.reply import Mistake, Unreadable
from solvers.dominion.engine.card import Card
from solvers.dominion.engine.turn import HAND_SIZE
from solvers.dominion.odds.draws import SHUFFLED_PILES, Wanted, cards_drawn, shuffled_pile
from solvers.dominion.odds.kinds import GIVEN_CARD
from solvers.dominion.odds.scenario import blocks_attacks
from solvers.dominion.sets import landscapes


def question(request: Request) -> CardOdds:
    reading = request.reading
    if any(a.value is Topic.NO_DRAW and b.role is roles.BOUND for a, b in pairwise(reading.found)):
        raise Mistake(_(faults.OUT_OF_REACH))  # `no draw at least one` may be a denial
    request.take(Topic.NO_DRAW)
    if reading.has(roles.DISCARDS):
        return _past_the_shuffle(request)
    given = _known_in_hand(request)
    drawn = count_drawn(request)
    wanted, is_denied = wanted_in(request)
    if request.take(Topic.GIVEN) and not given:
        given = next((each.cards[0] for each in wanted if each.cards[0].is_action), None)
    if given:
        besides = [each for each in wanted if each != Wanted((given,))]
        if is_denied or not besides or besides == wanted or any(given in w.cards for w in besides):
            raise Mistake(_(faults.OUT_OF_REACH))
        if request.size and reading.has(roles.OTHERS):
            request.size += 1
    decks = decks_in(request, needed_for(wanted, request))
    if any(clause.amount for clause in request.of(Purpose.NUMBER, Purpose.HELD)):
        raise Mistake(_(faults.TWO_QUESTIONS))
    is_in_time = request.says(Topic.IN_TIME) and not decks[0].bought
    if is_in_time:  # it comes in time unless every copy is left over
        wanted = [
            each._replace(least=sum(map(decks[0].cards.count, each.cards))) for each in wanted
        ]
        is_denied = not is_denied
    if is_in_time or request.is_left_over:
        request.take(Topic.OPENING, Topic.IN_TIME, Topic.MISSES_SHUFFLE)
        turns = Turns.LEFT_OVER
    else:
        turns = turns_of(request, decks[0])
    is_one_hand = reading.has(roles.DRAWN) and not (
        request.is_after_buying or request.is_before_buying
    )
    if turns in (Turns.ONE, Turns.SECOND) or (turns is Turns.EITHER and (given or is_one_hand)):
        decks, turns = as_plain(decks), Turns.ONE
    wanted = among(decks, wanted, drawn)
    _refuse_unknown_draws(request, wanted, drawn)
    bottom = reading.one(roles.BOTTOM)
    games = (
        None if request.says(Topic.ANY, Topic.ONCE, Topic.HOW_MANY) else reading.one(roles.STREAK)
    )
    asked = CardOdds(
        decks,
        tuple(wanted),
        turns,
        None if drawn == HAND_SIZE else drawn,
        given=given,
        bottom=None if bottom == len(decks[0].cards) % drawn else bottom,
        games=games or 1,
    )
    if is_denied != _asks_if_attack_lands(request, wanted):
        asked = _denied(asked)
    return _with_figure(asked, request)


def count_drawn(request: Request) -> int:
    """A hand, unless the question gives a number or plays a card that draws."""
    played = cards_of(request.of(Purpose.HELD))
    if request.drawn or not played:
        return request.drawn or HAND_SIZE
    card, *more = [card for card in played if card.is_action] or played
    if more or not (count := card.reveals or cards_drawn(card)):
        raise Mistake(_(faults.HOW_MANY_DRAWN))
    if card.reveals and card.bonus.cards:
        note = _("That is for the cards that {card} reveals, not the one that it draws first.")
        request.reading.notes.append(note.format(card=card.name))
    return count


def _known_in_hand(request: Request) -> Card | None:
    """A card that is in hand and is not played to draw. The other four are the question."""
    for clause in request.of(Purpose.HELD):
        if (card := clause.card) and (clause.then is Topic.IN_HAND or clause.cue is Cue.HOLD):
            is_named = any(card in other.kinds for other in request.besides(clause))
            draws = card.bonus.cards or card.reveals or card.draws_to or card.is_a("Duration")
            if is_named or request.reading.has(roles.OTHERS) or not (draws or request.drawn):
                clause.purpose, clause.then = Purpose.WANTED, Topic.IN_HAND
                return card
    return None


def _refuse_unknown_draws(request: Request, wanted: list[Wanted], drawn: int) -> None:
    """An Action that is named for what it does needs a deck to draw from, and a number."""
    if 0 < (request.size or 0) < HAND_SIZE == drawn:
        raise Unreadable(_(faults.OUT_OF_REACH))  # `do I get 2 cards` gives no deck
    acting = [each.card for each in request.lists[:-1] if each.then is Cue.DRAW]
    has_no_deck = not request.size and any(card and card.bonus.cards for card in acting)
    hoped = {card for each in wanted for card in each.cards}
    named = {e.card for clause in request.of(Purpose.DECK) for e in clause.entries if not e.count}
    is_idle = not request.is_listed and any(card.is_action for card in named - hoped)
    is_told = request.drawn or request.of(Purpose.HELD) or request.is_before_buying
    if (has_no_deck or is_idle) and not is_told:
        raise Mistake(_(faults.HOW_MANY_DRAWN))


def _asks_if_attack_lands(request: Request, wanted: list[Wanted]) -> bool:
    """It lands where no Moat is drawn. An Attack that cannot matter gets a note."""
    cards, attacks = [card for each in wanted for card in each.cards], request.of(Purpose.ATTACK)
    is_blocked = request.take(Topic.BLOCK) or any(map(blocks_attacks, cards))
    is_limited = any(each.most is not None for each in wanted)
    if not is_limited:
        request.reading.set_aside(roles.MILITIA)
    for attack in cards_of(attacks):
        matters = not is_blocked and (is_limited or "others_draw" in attack.effects)
        if matters or sum(each.least for each in wanted) > 3:
            raise Mistake(_("I count an Attack only in the chances of Coins."))
        if not is_blocked:
            note = _("{card} makes no difference to that.").format(card=attack.name)
            request.reading.notes.append(note)
    if all(card.is_a("Attack") for card in cards):  # the deck is the attacker's
        request.take(Topic.HURT)
    if request.of(Purpose.WANTED) or request.says(Topic.BLOCK) or not is_blocked:
        return False
    return request.take(Topic.HURT) or any(each.then in (Topic.LANDS, Cue.HIT) for each in attacks)


def _denied(asked: CardOdds) -> CardOdds:
    """Not getting one kind of card is getting fewer of it."""
    (cards, least, most), *others = asked.wanted
    if others or asked.turns in (Turns.LEFT_OVER, Turns.BOTH) or (least and most):
        return replace(asked, denied=True)
    fewer_or_more = Wanted(cards, 0, least - 1) if most is None else Wanted(cards, most + 1)
    return replace(asked, wanted=(fewer_or_more,))


def _with_figure(asked: CardOdds, request: Request) -> CardOdds:
    """`How many` asks for the average, or with a percentage for what it takes to reach that."""
    if not request.take(Topic.HOW_MANY, Topic.HOW_DEEP, Topic.AVERAGE, Topic.VARIANCE):
        return asked
    (cards, least, most), *others = asked.wanted
    is_plain = not (others or asked.denied) and most is None and asked.turns is Turns.ONE
    if not request.reading.has(roles.PERCENT):
        if not is_plain or least != 1:
            raise Mistake(_(faults.TWO_QUESTIONS))
        return replace(asked, asks_average=True)
    by_drawing = request.says(Topic.HOW_DEEP)
    if not is_plain or asked.decks[1:] or request.says(Topic.AVERAGE, Topic.VARIANCE):
        raise Mistake(_(faults.OUT_OF_REACH))
    if cards[1:] and not by_drawing:
        raise Mistake(_(faults.NO_DECK))
    return replace(asked, goal=Goal(request.reading.one(roles.PERCENT) or 0, by_drawing))


def _past_the_shuffle(request: Request) -> CardOdds:
    """Each counted list belongs to the pile whose size stands last before it."""
    sizes = [f for f in request.reading.found if f.role in (roles.DECK_SIZE, roles.DISCARDS)]
    if len(sizes) != 2 or not request.size:
        raise Mistake(
            _("Give each pile's size and then its cards: `3 cards left, discard 9 with 2 Gold`.")
        )
    in_deck: list[Clause] = []
    discarded: list[Clause] = []
    for clause in request.of(Purpose.DECK, Purpose.WANTED):
        start = clause.entries[0].words.found[0].start if clause.entries else 0
        before = [size.role for size in sizes if size.start < start and clause.cue not in HOPING]
        if before and clause.is_counted:
            clause.purpose = Purpose.DECK
            (discarded if before[-1] is roles.DISCARDS else in_deck).append(clause)
        elif before and clause.take_denial():  # a pile is said to have none of the card
            request.clauses.remove(clause)
        elif clause.purpose is Purpose.DECK:
            raise Mistake(_(faults.OUT_OF_REACH))
    deck = filled(cards_of(in_deck), in_deck, request.size)
    discards = filled(cards_of(discarded), discarded, request.reading.one(roles.DISCARDS))
    request.take(Topic.NEXT_TURN)
    drawn = count_drawn(request)
    wanted, is_denied = wanted_in(request)
    if request.numbers:
        raise Mistake(_(faults.TWO_QUESTIONS))
    wanted = among([Deck(deck + discards)], wanted, drawn)
    return CardOdds((Deck(deck),), tuple(wanted), drawn=drawn, denied=is_denied, discards=discards)


def from_a_pile(request: Request) -> CardOdds | None:
    """About the top of the Boons, the Knights or the like. None where no such pile is named."""
    reading = request.reading
    named = [landscapes()[title] for title in reading.all(LANDSCAPE)]
    pile = reading.one(roles.PILE) or (named[0].types[0] if named and request.asks else "")
    if pile not in SHUFFLED_PILES:
        return None
    named += cards_of(request.lists)
    takers = [card for card in named if card.is_a("Fate", "Doom")]
    wanted = in_order(set(named).difference(takers))
    request.take(Topic.ANY, Topic.NEXT_TURN)
    drawn = request.drawn or sum(card.boons for card in takers) or 1
    size, denials = len(shuffled_pile(pile)), reading.all(roles.NOT)
    is_counted = request.size or request.numbers or any(each.is_counted for each in request.lists)
    is_any = len(wanted) == 1 or (wanted and any(found.value is Join.OR for found in reading.found))
    is_in_pile = all(card.is_a(pile) or card is GIVEN_CARD for card in wanted)
    if is_counted or takers[1:] or denials[1:] or drawn > size or not (is_any and is_in_pile):
        raise Mistake(_(faults.OUT_OF_REACH))
    reading.notes.append(_("With the whole pile, freshly shuffled."))
    deck = Deck(filled(list(wanted * SHUFFLED_PILES[pile]), [], size))
    return CardOdds((deck,), (Wanted(wanted, 0, 0) if denials else Wanted(wanted),), drawn=drawn)
