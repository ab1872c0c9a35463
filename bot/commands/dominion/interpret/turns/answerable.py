"""What each kind of claim needs of the turn. One that lacks it is left to /card.

The reply hedges wherever the played turn shows a doubt. These rules cover what playing can't show:
that the turn leaves out the very thing asked about.
"""

from collections.abc import Sequence
from itertools import chain as flat

from bot.commands.dominion.grammar.cards import CARD
from bot.commands.dominion.grammar.turn_roles import Asks, Join, Verb
from bot.commands.dominion.interpret.cards import is_a_deck
from bot.commands.dominion.interpret.turns import rule_questions
from bot.commands.dominion.interpret.turns.named_cards import Purpose, count_of, has_choices
from bot.commands.dominion.interpret.turns.text import TurnText
from bot.commands.dominion.questions import claims
from bot.commands.dominion.questions.claims import Check, Claim, Effect, Figure, Scope, Unit
from bot.commands.dominion.questions.turns import Chain, Start
from solvers.dominion import claims as rules
from solvers.dominion.chain.slots import fixed_gains
from solvers.dominion.engine.card import UNKNOWN, Card, Sums, Tag
from solvers.dominion.played import Tokens

_EFFECTS = {Effect.CURSES: "curse", Effect.CARDS: "others_draw", Effect.DISCARD: "discard_to"}


def is_answered_by_playing(chain: Chain, asked: Sequence[Claim], text: TurnText) -> bool:
    if text.named(Purpose.OFFERED) and not _are_for_the_last_choice(chain, asked, text):
        return False
    may_be_foreign = text.is_asked and Check.CHOICE_ALLOWED not in asked
    if may_be_foreign and rule_questions.has_foreign_choices(chain):
        return False
    if not asked:
        return rule_questions.is_worth_playing(chain, text)
    if is_a_deck(chain.played) or rule_questions.names_a_card_again(text, chain):
        return False
    return all(_is_answerable(claim, chain, text) for claim in asked)


def _are_for_the_last_choice(chain: Chain, asked: Sequence[Claim], text: TurnText) -> bool:
    """Alternatives must come straight after the card that was chosen last."""
    start = text.named(Purpose.OFFERED)[0].start
    names = [word.value for word in text.reading.found if word.role is CARD and word.start < start]
    return asked == (Check.CHOICE_ALLOWED,) and names[-1:] == [chain.choices[-1].card]


def _is_answerable(claim: Claim, chain: Chain, text: TurnText) -> bool:
    cards, active = chain.played, chain.start.active
    if any(each.card.does_more for each in active) or not _has_enough_cards(claim, chain):
        return False
    match claim:
        case claims.Price(card, _coins, is_cut):
            # Peddler is cheaper only while buying, and `Potion costs` are those of other cards.
            is_traded = card.rule.discount and any(c.has(Tag.USED_ON_A_CARD) for c in cards)
            return not (is_traded or (is_cut and card.is_a("Potion")))
        case claims.Purchase():
            return _is_paid_for(claim, chain, text)
        case Figure():
            return _is_counted(claim, chain, text) and _is_all_there_is(claim, chain, text)
        case claims.Others(effect):
            return not _is_defended(chain) and rules.surely_does(cards, _EFFECTS[effect])
        case claims.Gains(wanted):
            is_open = any(card.hint for card in _without_choices(chain))
            may_be_bought = text.has(Asks.HOW_MANY) and not fixed_gains(cards) >= set(wanted)
            needs_a_buy = may_be_bought or any(map(rules.acts_at_other_times, cards))
            is_shown = bool(chain.bought) or not needs_a_buy
            return is_shown and not is_open and _are_all_gains_known(wanted, chain)
        case claims.Repeats(about):
            repeated = {card for card in cards if not card.plays_others}
            if about is Unit.COST_REDUCTION:
                return not active and all(card.bonus.cost_reduction for card in repeated)
            return not active and len(repeated) == 1 and not _is_defended(chain)
        case claims.MostPicked(verb):
            return all(card.throne or rules.most_from_hand((card,), verb) for card in cards)
        case claims.ActionsUsed() | Check.LAST_USES_ACTION:
            return all(item.card.is_action for item in chain.items)
        case Check.TRIGGERS:
            return not active and any(card.has(Tag.COUNTS_PLAYS) for card in cards)
        case Check.GAIN_USABLE:  # where a gain goes is known only once it is named
            is_named = chain.bought or (any(map(rules.can_gain, cards)) and not chain.is_bare)
            return bool(is_named) and chain.is_in_action_phase
        case Check.ANOTHER_ACTION:
            return chain.is_in_action_phase
        case Check.CHOICE_ALLOWED:
            return _is_a_plain_choice(chain, text)
        case Check.PLAYABLE:
            return _is_a_plain_order(chain, text)
    return True


def _has_enough_cards(claim: Claim, chain: Chain) -> bool:
    """Of one card alone, a turn tells only its Attack, its gain, or a sum with no choice."""
    cards, start = chain.played, chain.start
    are_thrones = chain.is_bare and all(card.throne for card in chain.named)
    if isinstance(claim, claims.Purchase | claims.MostCopies) and not chain.named:
        return start.coins is not None or start.coffers is not None
    if isinstance(claim, claims.Purchase | claims.MostCopies | claims.Price):
        return bool(chain.named) and not are_thrones
    if all(card.is_landscape for card in chain.named):
        return False
    is_of_an_effect = isinstance(claim, claims.Others | claims.Gains | claims.Repeats)
    if is_of_an_effect or chain.bought or not chain.is_bare:
        return True
    if are_thrones:
        return len(cards) > 1 and claim in (Check.PLAYABLE, Check.LAST_USES_ACTION)
    if len(cards) > 1 or (isinstance(claim, Figure) and claim.is_next_turn):
        return True
    is_a_sum = isinstance(claim, Figure) or claim is Check.ANOTHER_ACTION
    return is_a_sum and cards[0].is_a("Action", "Treasure") and not has_choices(cards[0])


def _is_counted(claim: Figure, chain: Chain, text: TurnText) -> bool:
    """Whether playing the turn counts that unit."""
    cards = chain.played
    is_a_score = any(card.is_a("Victory") for card in cards)
    if claim.is_next_turn:
        return all(map(rules.has_a_plain_next_turn, cards))
    match claim.unit:
        case Unit.CARDS if claim.may_be_gains and any(map(rules.acts_at_other_times, cards)):
            return any(card.bonus.cards for card in cards)  # Haggler's would come on a buy
        case Unit.CARDS if chain.other_cards is not None or chain.start.opponent_played:
            return claim.scope is not Scope.HELD  # the reply counts a hand from five
        case Unit.CARDS:
            return bool(chain.hand) or not any(card.draws_to for card in cards)
        case Unit.ACTIONS:
            return chain.is_in_action_phase
        case Unit.COINS:
            has_money = bool(cards) or chain.start != Start()
            return has_money and not (is_a_score and text.has(Verb.WORTH))
        case Unit.COST_REDUCTION:
            return any(card.bonus.cost_reduction for card in cards[-1:])
        case Unit.POINTS:
            return not is_a_score and any(map(rules.may_score, chain.named))
        case Unit.DEBT:  # Capital's comes only in Clean-up
            return bool(chain.bought) or chain.start.debt is not None
    return True


def _is_all_there_is(claim: Figure, chain: Chain, text: TurnText) -> bool:
    """Whether the turn's sum is the one that is meant, and no card can add to it unseen."""
    cards, unit = chain.played, claim.unit
    if chain.has_treasure_first and any(map(has_choices, cards)):
        return False  # in `Merchant after Silver`, playing the Action first changes the sum
    if claim.of and claim.of.hint and claim.scope is Scope.GAINED and chain.is_bare:
        return False  # whether Merchant gives its Coin is for its rulings to say
    if claim.count and not claim.of and _may_be_one_cards_share(claim, chain, text):
        return False
    # Lackeys gives its Villagers when it is gained, which a plain play does not show.
    is_alone = chain.is_bare and len(chain.named) == 1
    needs_a_buy = (is_alone or unit in Tokens._fields) and any(
        map(rules.acts_at_other_times, cards)
    )
    return claim.is_next_turn or bool(chain.bought) or not needs_a_buy


def _may_be_one_cards_share(claim: Figure, chain: Chain, text: TurnText) -> bool:
    """It may where two cards each give the sum, or where the last card is `it`."""
    names = set(text.reading.peek(CARD))
    giving = [card for card in names if getattr(card.bonus, claim.unit, 0) == claim.count]
    if len(chain.items) == 1 and len(giving) > 1:
        return True
    earlier = [card for card in chain.played if not card.throne]
    if not (chain.start.villagers or chain.start.coffers):  # `it` may as well be spending those
        earlier = earlier[:-1]
    return claim.asks_for_any and any(getattr(card.bonus, claim.unit, 0) for card in earlier)


def _is_paid_for(claim: claims.Purchase, chain: Chain, text: TurnText) -> bool:
    """The text must name money, or else one way to gain the cards."""
    cards, played = chain.played, text.named(Purpose.PLAYED)
    if any(named.join is Join.INTO and named.lead.has(Join.PLAY) for named in text.cards):
        return False  # `do I need a Village to play Smithy` buys nothing
    if claim.may_be_gains:
        may_gain = any(map(rules.can_gain, _without_choices(chain)))
        if may_gain and len(claim.cards) > 1 and any(card.is_treasure for card in cards):
            return False
        is_one_trade = len(cards) == 1 and not cards[0].is_a("Attack")
        return is_one_trade or _are_all_gains_known(claim.cards, chain)
    if len(played) != 1 or chain.start.coins is not None:
        return True
    (named,) = played
    if not text.has(Verb.BUY):  # in `can Thief hit a Gold`, the Gold is turned up
        return not (named.is_subject and (named.card.effects or has_choices(named.card)))
    # The rules are meant in `buy a Province with Silver` and `buy a Market if I have a Market`.
    is_counted = named.lead.has(Join.ARTICLE, Join.MY) or len(named.own.found) > 1
    is_a_material = named.card.is_simple_treasure and named.join is Join.WITH and not is_counted
    return not (is_a_material or (claim.cards == cards and named.card.is_action))


def _without_choices(chain: Chain) -> list[Card]:
    return [item.card for item in chain.items if not (item.choices or item.is_buy)]


def _are_all_gains_known(wanted: Sequence[Card], chain: Chain) -> bool:
    """What a Remodel gains depends on what it trashes, and an Attack's junk goes to the others."""
    is_junk = any(card.is_a("Curse", "Copper", "Ruins") for card in wanted)
    if _is_defended(chain) or (is_junk and any(card.is_a("Attack") for card in chain.played)):
        return False
    return not any(map(rules.is_a_trade, _without_choices(chain)))


def _is_defended(chain: Chain) -> bool:
    cards = [*chain.played, *chain.defence, *chain.start.opponent_played]
    return any(c.has(Tag.STOPS_ATTACKS) for c in cards) and any(c.is_a("Attack") for c in cards)


def _is_a_plain_choice(chain: Chain, text: TurnText) -> bool:
    """It must be the last card's own: `can Bandit trash a Gold` is about an opponent's card."""
    for item in chain.items:
        card = item.card
        for verb, chosen, _amount in flat(*item.choices):
            if (
                (verb in (Verb.TRASH, Verb.DISCARD) and not rules.most_of(card, verb))
                or (verb is Verb.GAIN and not rules.has_a_plain_gain(card))
                or (chosen is UNKNOWN and not card.has(Tag.TAKES_ANY_NUMBER))
                # In `does Replace curse`, the last word is a verb.
                or (chosen and chosen.is_a("Curse") and not (verb or text.has(Asks.CAN)))
                # `can Cellar discard Cellar` may mean itself, or another.
                or (chosen is card and verb is not Verb.GAIN and len(chain.choices) == 1)
            ):
                return False
    return bool(chain.items[-1].choices)


def _is_a_plain_order(chain: Chain, text: TurnText) -> bool:
    """`can Vassal play a Gold` and `can I Crown a Village and a Gold` ask for no chain."""
    if any(c.card is UNKNOWN or not (c.card or c.word in Sums._fields) for c in chain.choices):
        return False
    barred_by = {card.rule.barred_by for card in chain.played}
    if any(card.is_a(*barred_by) for card in chain.played):
        return False  # `Grand Market, can I use Copper` is about buying it
    if text.has(Verb.HAVE) and not text.has(Join.THEN, Join.AFTER):
        actions = [card for card in chain.played + chain.held if card.is_action and not card.throne]
        if actions != sorted(actions, key=lambda card: not card.bonus.actions):
            return False  # cards that are held have no order yet, so /hand looks for one
    asked = [named for named in text.cards if named.lead.asked_by]
    if any(named.is_subject and not named.card.is_playable for named in asked):
        return False  # `is Province possible` is about buying it
    if not asked or asked[0].lead.has(Join.PLAY):
        return True
    thrones = [named for named in asked if named.card.throne or named.card.rule.takes_treasure]
    if asked[0] in thrones:
        return count_of(asked) <= 2 * count_of(thrones)
    return len(asked) == 1 or asked[1].join is not Join.PLAY
