"""Words for the solver's rulings, for effects outside the sums, and for what it could not count."""

from collections import Counter
from collections.abc import Mapping

from bot.commands.dominion.replies import wording
from bot.language import N_, _
from bot.reply import counted_list
from solvers.dominion import claims as rules
from solvers.dominion.engine.card import Card
from solvers.dominion.engine.log import Ruling
from solvers.dominion.played import PlayedTurn

RULINGS = {
    "throne_on_throne": N_("Each play of {other} takes a card of its own."),
    "only_actions": N_("{card} can play only an Action, not {other}."),
    "stays_in_play": N_(
        "{card} stays in play as long as {other} does, to show that it was repeated."
    ),
    "leaves_once": N_("{card} can leave play only once, but it is still played again in full."),
    "comes_back": N_("{card} is trashed, and comes back to your hand."),
    "pays_once": N_("{card} can leave play only once, so it pays for that only once."),
    "first_play_only": N_("Crossroads gives its Actions only the first time."),
    "doubles_once": N_("Fortune doubles your Coins only once a turn."),
    "fools_gold": N_("Only the turn's first play of {card} gives 1 Coin. The others give 4."),
    "third_play": N_("Conspirator adds a Card and an Action from the turn's third play on."),
    "each_play_counts": N_("{card} lowers costs on every play, not once for each copy."),
    "not_repeated": N_("What stands under the line on {card} is not repeated."),
    "one_more_play": N_("{card} adds one play. It does not multiply."),
    "no_hand_left": N_("{card} does nothing without a hand to discard."),
    "treasures_lost": N_("{card} takes the Treasures in your hand with it."),
    "lowered_cost": N_("{card} uses the lowered cost of {other}."),
    "printed_cost": N_("By printed cost, {card} can gain {other}."),
    "less_for_hand": N_("{card} takes Coins off for what is in your hand, down to 0."),
    "coins_paid": N_("{card} spends all your Coins on Cards."),
    "actions_lost": N_("After Snowy Village, further Actions are lost."),
    "action_each_play": N_("Champion adds an Action to every later play."),
    "first_silver": N_("Each play of {card} adds 1 Coin to the first Silver."),
    "coppers_stay": N_("For {card}, the Coppers must stay in your hand."),
    "after_buying": N_("{card} can't be played once you have started buying."),
    "way_replaces": N_("{other} replaces what {card} does, but not what is under a dividing line."),
    "not_a_card": N_("{card} is not a card, so it never costs less and earns no Goons VP."),
    "already_in_play": N_("{card} was played earlier, so its own bonus is not in the total."),
    "not_met": N_("The condition on {card} is not met, so that part does nothing."),
    "followed_twice": N_("A Reckless {card} is one play whose instructions are followed twice."),
    "overridden": N_("{other} replaces what {card} gives."),
    "no_discards": N_("{card} costs less only if your discard pile is empty, as I took it to be."),
    "taken_as_drawn": N_("{card} is taken to be among the cards drawn."),
}

# By the tags in the solver's table of cards.
EFFECTS = {
    "curse": N_("others gain a Curse"),
    "may_curse": N_("others may get a Curse"),
    "ruins": N_("others gain Ruins"),
    "hex": N_("others may get a Hex"),
    "discard_to": N_("others discard to {count}"),
    "others_discard": N_("others may have to discard"),
    "others_put_back": N_("others put cards back on their decks"),
    "others_lose": N_("others may lose a card"),
    "others_decks": N_("sifts the top of others' decks"),
    "others_hindered": N_("hinders others' next turns"),
    "others_draw": N_("others draw a card"),
    "others_share": N_("others get something too"),
    "others_gain": N_("others gain a copy"),
    "takes_from_others": N_("may gain cards, depending on the others"),
    "passes": N_("everyone passes a card left"),
    "protects": N_("keeps Attacks off you"),
    "extra_turn": N_("an extra turn follows"),
    "skips_turn": N_("you skip a turn"),
    "returns": N_("may come back for a later turn"),
    "saves_a_card": N_("can save cards for a later turn"),
    "gains_on_deck": N_("what you gain may go on your deck"),
    "tavern": N_("waits on your Tavern mat"),
    "upgrades": N_("may turn into another card"),
    "favor": N_("can give Favors"),
    "sun": N_("brings the Prophecy nearer"),
    "gains_on_buy": N_("a purchase can bring another card"),
    "points_on_gain": N_("1 VP for each card of its kind that you gain"),
    "points_on_buy": N_("1 VP for each card that you buy"),
    "coffers_on_buy": N_("1 Coffers for each card that you buy"),
    "buys_on_gain": N_("a purchase at 3 or 4 gives its Buy back"),
    "pays_on_gain": N_("+1 Buy and +3 Coins when you next gain an Action"),
    "waits": N_("stays in play until its moment comes"),
    "embargo": N_("one pile will give Curses"),
    "bans_a_buy": N_("an opponent bans one purchase"),
    "debt_later": N_("6 Debt after you buy"),
    "trashes_later": N_("may trash later"),
    "gains_later": N_("may gain a card later"),
    "discards_later": N_("you discard {count} next turn"),
    "again_later": N_("does the same next turn"),
    "triples_later": N_("triples an Action next turn"),
    "plays_later": N_("plays a card next turn"),
    "draws_later": N_("changes next turn's hand"),
    "later_per_gain": N_("what you gain now helps next turn"),
    "every_turn": N_("goes on for the rest of the game"),
    "copies_next": N_("may gain a copy of your next play"),
    "watches": N_("+1 Card whenever the player before you gains"),
    "artifact": N_("may take an Artifact"),
    "unopposed": N_("counted as if no opponent reveals a card"),
    "opponent_picks": N_("an opponent picks the discard, taken to be the best card"),
    "empty_exile": N_("counted as if nothing was in Exile before"),
    "journey": N_("counted as if your Journey token starts face up"),
    "black_market": N_("you may buy from the Black Market"),
    "cycles": N_("may discard your deck"),
    "exiles": N_("Exiles a card from the Supply"),
    "rotates": N_("may rotate its pile"),
    "night": N_("acts at Night, after you buy"),
}

_LOSSES = {"discard": N_("you discard {count}"), "top": N_("you put {count} back on your deck")}

# What more a card would give, and when, by the `hint` in the solver's table of cards.
HINTS = {
    "trash_copper": N_("{gain} if you trash a Copper"),
    "discard_estate": N_("{gain} if you discard an Estate, in place of the gain"),
    "trash_itself": N_("{gain} if you trash it"),
    "discard_two": N_("{gain} if you discard 2 cards"),
    "trash_two": N_("{gain} if you trash 2 cards"),
    "discard_treasure": N_("{gain} if you discard a Treasure"),
    "trash_treasure": N_("{gain} if you trash a Treasure"),
    "discard_hand": N_("{gain} if you discard your hand"),
    "per_discard": N_("{gain} for each card that you discard"),
    "per_victory_discarded": N_("{gain} for each Victory card that you discard"),
    "per_victory_held": N_("{gain} for each other Victory card in your hand"),
    "per_treasure_held": N_("{gain} for each other Treasure in your hand"),
    "per_action_held": N_("{gain} for each other Action in your hand"),
    "per_card_held": N_("{gain} for each other card in your hand"),
    "no_actions": N_("{gain} if you hold no Action"),
    "no_duplicates": N_("{gain} more if no two cards in your hand are alike"),
    "small_hand": N_("{gain} if you then hold 5 cards or fewer"),
    "right_guess": N_("{gain} if you guess the top card"),
    "per_coin_of_cost": N_("{gain} for each coin that the trashed card costs"),
    "per_token": N_("{gain} for each token or card on its mat or pile"),
    "per_treasure_in_trash": N_("{gain} for each kind of Treasure already in the trash"),
    "per_card_they_trashed": N_("{gain} for each card that the player before you trashed"),
    "dearer_card": N_("{gain} and 1 VP if your card costs more than the next player's"),
    "first_silver": N_("{gain} on your first Silver"),
    "per_copper": N_("{gain} on each Copper"),
    "less_per_treasure": N_("1 Coin less for each other Treasure in your hand"),
    "less_per_card": N_("1 Coin less for each card in hand, counted from a first hand of 5"),
    "spice_merchant": N_("trash a Treasure for +2 Cards and +1 Action, or +1 Buy and +2 Coins"),
    "hamlet": N_("discard a card for +1 Action, and one for +1 Buy"),
    "mine": N_("trash a Treasure, and take one costing up to 3 more into your hand"),
    "treasure_map": N_("with a second one in hand, you gain 4 Golds"),
    "plays_top_card": N_("plays the top card if it is an Action"),
    "passed_card": N_("the card that you are passed is unknown"),
    "their_top_cards": N_("depends on the next player's top two cards"),
}

# For the other cards, by what the solver's doubt is about.
_DOUBTS = {
    "hand": N_("may do more with the rest of your hand"),
    "size": N_("depends on how many cards you hold"),
    "deck": N_("depends on the top of your deck"),
    "card": N_("depends on which card it is used on"),
    "discards": N_("may use cards that were already in your discard pile"),
    "trashed": N_("may use cards that were already in the trash"),
    "top": N_("may put a card on your deck"),
    "active": N_("holds a card from an earlier turn, which you can name"),
    "supply": N_("uses a card from the Supply, which you can name in brackets"),
    "gain": N_("may do more with a Kingdom card as its gain"),
    "trash": N_("trashes more if you say so in brackets"),
    "discard": N_("discards more if you say so in brackets"),
    "": N_("may give more, depending on earlier turns"),
}


def ruling(found: Ruling) -> str:
    other = found.other and wording.copies(found.other)
    return _(RULINGS[found.why]).format(card=found.card.name, other=other)


def hints(doubts: Mapping[Card, str]) -> list[str]:
    return _grouped({card: [_hint(card, about)] for card, about in doubts.items()})


def effects(turn: PlayedTurn) -> str:
    plays = Counter(card for card in rules.every_play(turn) if card.effects)
    said = {card: _effects(card, count) for card, count in plays.items()}
    # `I chose:` has nothing to say of unknown cards that had to leave the hand.
    for (card, verb), count in rules.unseen_picks(turn).items():
        if verb in _LOSSES:
            said.setdefault(card, []).insert(0, _(_LOSSES[verb]).format(count=count))
    return " ".join(_grouped(said))


def _hint(card: Card, about: str) -> str:
    if about == "size" and card.draws_to:
        message = _("draws until you hold {count} cards, which I count if you give `hand`")
        return message.format(count=card.draws_to)
    if card.hint:
        return _(HINTS[card.hint.key]).format(gain=", ".join(wording.gains(card.hint.gain)))
    return _(_DOUBTS[about]) if about in _DOUBTS else _("has an option that I did not take")


def _effects(card: Card, plays: int) -> list[str]:
    said = []
    for tag, _colon, count in (effect.partition(":") for effect in card.effects):
        words = _(EFFECTS[tag]).format(count=count)
        if plays > 1 and rules.only_shrinks_hands(card):
            words = _("{effect}, and a repeat takes no more").format(effect=words)
        said.append(f"{words} (x{plays})" if plays > 1 and tag in rules.ON_EACH_PLAY else words)
    return said


def _grouped(remarks: Mapping[Card, list[str]]) -> list[str]:
    """Cards with the same remarks share a sentence."""
    names: dict[str, list[str]] = {}
    for card, said in remarks.items():
        names.setdefault("; ".join(said), []).append(card.name)
    return [f"{counted_list(cards)}: {said}." for said, cards in names.items()]
