"""Makes the /odds questions about which cards are drawn."""

from collections import Counter
from dataclasses import replace

from bot.commands.dominion.grammar import odds_roles as roles
from bot.commands.dominion.grammar.cards import LANDSCAPE
from bot.commands.dominion.grammar.odds_roles import Cue, Join, Topic
from bot.commands.dominion.interpret.odds import decks, faults
from bot.commands.dominion.interpret.odds.clauses import HOPING, Clause
from bot.commands.dominion.interpret.odds.decks import cards_of, filled
from bot.commands.dominion.interpret.odds.faults import refuse_if
from bot.commands.dominion.interpret.odds.request import Request
from bot.commands.dominion.interpret.odds.wanted import fitted, needed_for, wanted_in
from bot.commands.dominion.questions.odds import CardOdds, Deck, Goal, Turns
from bot.language import N_, _
from bot.reply import Unreadable
from solvers.dominion.engine.card import Card
from solvers.dominion.engine.turn import HAND_SIZE
from solvers.dominion.odds import draws, scenario, starting_deck
from solvers.dominion.odds.draws import Wanted
from solvers.dominion.odds.kinds import GIVEN_CARD
from solvers.dominion.sets import landscapes


def question(request: Request) -> CardOdds:
    reading = request.reading
    request.take(Topic.NO_DRAW)
    if reading.has(roles.DISCARDS):
        return _past_the_shuffle(request)
    given = _known_in_hand(request)
    drawn = _count_drawn(request)
    is_meant = drawn != HAND_SIZE and (
        request.asks or any(each.is_counted for each in request.deck)
    )
    if request.size and request.size < HAND_SIZE and not is_meant:
        raise Unreadable(_(faults.OUT_OF_REACH))  # the size is no deck's, as in `do I get 2 cards`
    wanted, is_denied = wanted_in(request)
    if request.take(Topic.GIVEN) and not given:
        given = next((each.cards[0] for each in wanted if each.cards[0].is_action), None)
    if given:
        is_wanted_once = [each for each in wanted if given in each.cards] == [Wanted((given,))]
        is_with_others = is_wanted_once and 1 < len(wanted) <= drawn
        refuse_if(is_denied or not is_with_others, faults.OUT_OF_REACH)
        if request.size and reading.has(roles.OTHERS):
            request.size += 1
    compared = decks.decks_in(request, needed_for(wanted, request))
    refuse_if(request.numbers or request.coins_held, faults.TWO_QUESTIONS)
    deck = compared[0]
    turns = _turns(request, deck, given)
    if turns is Turns.ONE:
        compared = tuple(_less_played(each, wanted, request) for each in compared)
    bottom = reading.one(roles.BOTTOM)
    if bottom == len(deck.cards) % drawn and not any(map(draws.may_draw, wanted[0].cards)):
        bottom = None  # just those cards miss the shuffle
    is_streak = not request.says(Topic.ANY, Topic.ONCE, Topic.HOW_MANY)
    asked = CardOdds(
        compared,
        fitted(wanted, [each.cards for each in compared], drawn),
        turns,
        None if drawn == HAND_SIZE else drawn,
        given=given,
        bottom=bottom,
        games=(is_streak and reading.one(roles.STREAK)) or 1,
    )
    hoped = {card for each in asked.wanted for card in each.cards}
    _refuse_unknown_draws(request, hoped)
    _note_attacks(request, asked, hoped)
    if is_denied != _asks_if_attack_lands(request, hoped):
        asked = _denied(asked)
    return _with_figure(asked, request)


def _turns(request: Request, deck: Deck, given: Card | None) -> Turns:
    if request.is_left_over:
        request.take(Topic.OPENING, Topic.IN_TIME, Topic.MISSES_SHUFFLE)
        return Turns.LEFT_OVER
    turns = decks.turns_of(request, deck, Topic.BOTH_TURNS)
    is_one_hand = given or (request.reading.has(roles.DRAWN) and not request.is_after_buying)
    if turns is Turns.EITHER and deck.bought and is_one_hand:
        return Turns.ONE
    return Turns.ONE if turns is Turns.SECOND else turns  # unplayed, turn 4 is like turn 3


def _less_played(deck: Deck, wanted: list[Wanted], request: Request) -> Deck:
    """A card can't draw itself. A list that may be just the draw pile keeps its own copy."""
    cards = list(deck.cards)
    is_whole = Counter(starting_deck()) <= Counter(cards)
    for clause in request.held:
        is_hoped = any(clause.card in each.cards for each in wanted)
        is_that_copy = is_whole or not (is_hoped or clause.cue is Cue.PLAY)
        if clause.card and clause.card in cards and is_that_copy:
            cards.remove(clause.card)
    return Deck(tuple(cards))


def _count_drawn(request: Request) -> int:
    """A hand, unless the question gives a number or plays a card that draws."""
    if request.drawn or not request.held:
        return request.drawn or HAND_SIZE
    card, *more = cards_of(request.held)
    count = card.reveals or draws.cards_drawn(card)
    refuse_if(more or not count, faults.HOW_MANY_DRAWN)
    if card.reveals and card.bonus.cards:
        note = _("That is for the cards that {card} reveals, not the one that it draws first.")
        request.reading.notes.append(note.format(card=card.name))
    return count


def _known_in_hand(request: Request) -> Card | None:
    """A card that is in hand and is not played to draw. The other four are the question."""
    for clause in request.held:
        if (card := clause.card) and (clause.then is Topic.IN_HAND or clause.cue is Cue.HOLD):
            is_named = any(card in other.kinds for other in request.besides(clause))
            is_in_deck = is_named or request.reading.has(roles.OTHERS)
            if is_in_deck or not (draws.may_draw(card) or request.drawn):
                request.held.remove(clause)
                request.wanted.append(Clause(entries=clause.entries, then=Topic.IN_HAND))
                return card
    return None


def _refuse_unknown_draws(request: Request, hoped: set[Card]) -> None:
    """An Action that is named for what it does needs a deck to draw from, and a number."""
    if request.is_listed:
        acting = [each.card for each in request.lists[:-1] if each.then is Cue.DRAW]
        is_unknown = any(card and card.bonus.cards for card in acting)
    else:
        named = {entry.card for each in request.deck for entry in each.entries if not entry.count}
        is_unknown = any(card.is_action for card in named - hoped)
    is_told = request.drawn or request.held or request.is_before_buying
    refuse_if(is_unknown and not is_told, faults.HOW_MANY_DRAWN)


def _note_attacks(request: Request, asked: CardOdds, hoped: set[Card]) -> None:
    """After discarding, a hand still has any three cards that it had."""
    is_blocked = request.take(Topic.BLOCK) or any(map(scenario.blocks_attacks, hoped))
    is_limited = any(each.most is not None for each in asked.wanted)
    if not is_limited:
        request.reading.set_aside(roles.MILITIA)
    for attack in cards_of(request.attacks):
        matters = not is_blocked and (is_limited or scenario.makes_others_draw(attack))
        refuse_if(
            matters or sum(each.least for each in asked.wanted) > 3,
            N_("I count an Attack only in the chances of Coins."),
        )
        if not is_blocked:
            note = _("{card} makes no difference to that.").format(card=attack.name)
            request.reading.notes.append(note)


def _asks_if_attack_lands(request: Request, hoped: set[Card]) -> bool:
    """It lands where no Moat is drawn. Asked of the attacker's deck, it is the card itself."""
    if all(card.is_a("Attack") for card in hoped):
        request.take(Topic.HURT)
    if request.wanted or request.says(Topic.BLOCK) or not all(map(scenario.blocks_attacks, hoped)):
        return False
    return request.take(Topic.HURT) or any(
        a.then in (Topic.LANDS, Cue.HIT) for a in request.attacks
    )


def _denied(asked: CardOdds) -> CardOdds:
    """Not getting one kind of card is getting fewer of it."""
    (cards, least, most), *others = asked.wanted
    if others or asked.turns in (Turns.LEFT_OVER, Turns.BOTH) or (least and most):
        return replace(asked, denied=True)
    fewer_or_more = Wanted(cards, 0, least - 1) if most is None else Wanted(cards, most + 1)
    return replace(asked, wanted=(fewer_or_more,))


def _with_figure(asked: CardOdds, request: Request) -> CardOdds:
    """`How many` asks for the average, or with a percentage for what it takes to reach that."""
    (cards, least, most), *others = asked.wanted
    is_plain = not (others or asked.denied) and most is None and asked.turns is Turns.ONE
    if request.reading.has(roles.PERCENT) and request.take(Topic.HOW_MANY, Topic.HOW_DEEP):
        goal = Goal(request.reading.one(roles.PERCENT) or 0, request.says(Topic.HOW_DEEP))
        refuse_if(not is_plain or asked.decks[1:], faults.OUT_OF_REACH)
        refuse_if(cards[1:] and not goal.by_drawing, faults.NO_DECK)
        return replace(asked, goal=goal)
    if request.take(Topic.HOW_MANY, Topic.AVERAGE, Topic.VARIANCE):
        refuse_if(not is_plain or least != 1, faults.TWO_QUESTIONS)
        return replace(asked, asks_average=True)
    return asked


def _past_the_shuffle(request: Request) -> CardOdds:
    """Each counted list belongs to the pile whose size stands last before it."""
    sizes = request.reading.items(roles.DECK_SIZE, roles.DISCARDS)
    refuse_if(
        len(sizes) != 2 or not request.size,
        N_("Give each pile's size and then its cards: `3 cards left, discard 9 with 2 Gold`."),
    )
    piles: dict[object, list[Clause]] = {roles.DECK_SIZE: [], roles.DISCARDS: []}
    listed, request.wanted = request.deck + request.wanted, []
    for clause in listed:
        start = clause.entries[0].words.found[0].start if clause.entries else 0
        before = [size.role for size in sizes if size.start < start and clause.cue not in HOPING]
        if before and clause.is_counted:
            piles[before[-1]].append(clause)
        elif not (before and clause.take_denial()):  # a pile may be said to have none of a card
            refuse_if(clause in request.deck, faults.OUT_OF_REACH)
            request.wanted.append(clause)
    in_deck, discarded = piles.values()
    request.deck = in_deck + discarded
    deck = filled(cards_of(in_deck), in_deck, request.size)
    discards = filled(cards_of(discarded), discarded, request.reading.one(roles.DISCARDS))
    request.take(Topic.NEXT_TURN)
    drawn = _count_drawn(request)
    wanted, is_denied = wanted_in(request)
    refuse_if(request.numbers, faults.TWO_QUESTIONS)
    hoped = fitted(wanted, [deck + discards], drawn)
    return CardOdds((Deck(deck),), hoped, drawn=drawn, denied=is_denied, discards=discards)


def from_a_pile(request: Request) -> CardOdds | None:
    """About the top of the Boons, the Knights or the like. None where no such pile is named."""
    reading = request.reading
    named = [landscapes()[title] for title in reading.all(LANDSCAPE)]
    kind = reading.one(roles.PILE) or (named[0].types[0] if named and request.asks else "")
    if not (pile := draws.shuffled_pile(kind)):
        return None
    named += cards_of(request.lists)
    takers = [card for card in named if card.is_a("Fate", "Doom")]
    wanted = decks.in_order(set(named).difference(takers))
    request.take(Topic.ANY, Topic.NEXT_TURN)
    drawn = request.drawn or sum(card.boons for card in takers) or 1
    denials = reading.all(roles.NOT)
    is_counted = request.size or request.numbers or any(each.is_counted for each in request.lists)
    refuse_if(is_counted or takers[1:] or denials[1:] or drawn > len(pile), faults.OUT_OF_REACH)
    is_any = len(wanted) == 1 or (wanted and any(f.value is Join.OR for f in reading.found))
    refuse_if(not (is_any and set(wanted) <= {GIVEN_CARD, *pile}), faults.OUT_OF_REACH)
    reading.notes.append(_("With the whole pile, freshly shuffled."))
    deck = Deck(filled(list(wanted * pile.count(pile[0])), [], len(pile)))
    return CardOdds((deck,), (Wanted(wanted, 0, 0) if denials else Wanted(wanted),), drawn=drawn)
