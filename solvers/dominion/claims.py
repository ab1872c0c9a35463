"""Settles what players ask about a card, or about a played turn besides its sums."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain

from solvers.dominion.chain.items import ChainItem, Misplay
from solvers.dominion.chain.slots import slots
from solvers.dominion.engine.active import Active
from solvers.dominion.engine.card import UNKNOWN, Card, Cards, Cost, Sums, Tag
from solvers.dominion.engine.log import Ruling, Why
from solvers.dominion.engine.turn import HAND_SIZE, Turn
from solvers.dominion.played import PlayedTurn
from solvers.dominion.sets import cards

Chain = tuple[ChainItem, ...]

MOST_PICKED = 12  # any more stands for "any number"
_LARGEST_PILE = 12
_ONLY_ONCE = (
    Why.PAYS_ONCE,
    Why.FIRST_PLAY_ONLY,
    Why.DOUBLES_ONCE,
    Why.NO_HAND_LEFT,
    Why.ONLY_ACTIONS,
)
_LIMITED = {Why.FIRST_PLAY_ONLY: "actions", Why.PAYS_ONCE: "coins", Why.DOUBLES_ONCE: "coins"}
ON_EACH_PLAY = "curse", "may_curse", "ruins", "others_draw", "others_lose", "discards_later"
_NOTHING_MORE = "discard_to", "extra_turn", "protects", "tavern", "others_hindered"
TREASURE_NEEDED = {"first_silver": "Silver"}  # by a card's hint


def _effects(played: Iterable[Card], tag: str) -> list[str]:
    """What follows the colon, for each play that has the effect."""
    parts = (effect.partition(":") for card in played for effect in card.effects)
    return [detail for name, _colon, detail in parts if name == tag]


def every_play(turn: PlayedTurn) -> Cards:
    """Without those that a Way replaced."""
    return tuple(play.card for play in turn.plays + turn.later_plays if not play.way)


def acts_at_other_times(card: Card) -> bool:
    """Whether playing it shows only part of what it can give: more comes on a gain, say."""
    rule = card.rule
    is_deferred = rule.later and rule.later.steps
    waits = card.is_a("Reserve", "Reaction") or _effects([card], "waits")
    return bool(rule.on or rule.whole_turn or is_deferred or waits or card.does_more)


def has_a_plain_next_turn(card: Card) -> bool:
    """Whether it adds a fixed bonus to the next turn, or plainly nothing."""
    if later := card.rule.later:
        return (Turn.defer in card.rule.steps or card.has(Tag.LATER_ONCE)) and not later.steps
    return bool(card.throne) or not (card.rule.steps or card.effects)


def surely_does(played: Iterable[Card], effect: str) -> bool:
    """Whether one of them always has that effect on the others, and none leaves it to them."""
    played = list(played)
    return bool(_effects(played, effect)) and not _effects(played, "may_curse")


def size_after_attacks(played: Iterable[Card]) -> int | None:
    return min(map(int, _effects(played, "discard_to")), default=None)


def to_the_others(turn: PlayedTurn, effect: str) -> int | None:
    """Each opponent's "curses", drawn "cards", or hand after a "discard". None if up to them."""
    played = every_play(turn)
    if effect == "discard":
        return size_after_attacks(played)
    if _effects(played, "may_curse"):
        return None
    if effect == "curses":
        return len(_effects(played, "curse"))
    may_draw = any(card.is_a("Attack") and card.rule.steps for card in played)
    if may_draw or _effects(played, "others_share"):
        return None
    return len(_effects(played, "others_draw"))


def given(turn: PlayedTurn, unit: str) -> int:
    """What the turn gave of a field of `Sums` or `Tokens`."""
    return int(getattr(turn.tokens if unit in turn.tokens._fields else turn.total, unit))


def figure(
    turn: PlayedTurn, unit: str, *, is_held: bool = False, is_next_turn: bool = False
) -> int:
    """What is held includes the turn's own Action and Buy, and lacks what was used up."""
    if is_next_turn:
        own = 1 if is_held and unit in ("actions", "buys") else 0
        return int(getattr(turn.next_turn, unit, 0)) + own
    held = {"actions": turn.actions_left, "buys": turn.buys_left, "coins": turn.to_spend}
    if unit in held and (is_held or (unit == "coins" and not turn.bought)):
        return held[unit]
    return given(turn, unit)


def gives_any(turn: PlayedTurn, unit: str) -> bool:
    """Now, next turn, or once something is bought."""
    is_to_come = unit == "points" and scores_on_purchases(turn)
    return bool(figure(turn, unit) or figure(turn, unit, is_next_turn=True) or is_to_come)


def price_of_all(turn: PlayedTurn, wanted: Iterable[Card]) -> Cost:
    return Cost(*map(sum, zip(*map(turn.price, wanted), strict=True)))


def plays_of_each(turn: PlayedTurn) -> Counter[Card]:
    """Without the Thrones."""
    return Counter(play.card for play in turn.plays + turn.later_plays if not play.card.throne)


def actions_used(turn: PlayedTurn) -> int:
    return sum(not play.depth for play in turn.plays)


def last_uses_an_action(turn: PlayedTurn) -> bool | None:
    """None for Thrones alone, where the card that they would play may be meant."""
    if turn.unplayed:
        return True
    return None if all(play.card.throne for play in turn.plays) else not turn.plays[-1].depth


def throne_stays_out(turn: PlayedTurn) -> bool | None:
    """None where only a Duration does, which may be the card that is meant."""
    if turn.ruling(Why.STAYS_IN_PLAY):
        return True
    return None if any(card.is_a("Duration") for card in turn.cards_in_play) else False


def unseen_picks(turn: PlayedTurn) -> Counter[tuple[Card, str]]:
    """How many unknown cards each card took, with each verb."""
    picks: Counter[tuple[Card, str]] = Counter()
    for card, verb, taken in turn.choices:
        if set(taken) == {UNKNOWN}:
            picks[card, verb] += len(taken)
    return picks


def left_by(active: Iterable[Active]) -> Sums:
    """The Coins and Buys that cards played earlier in this turn have left to spend."""
    coins = buys = 0
    for card, _on, throne, _choices, _theirs in active:
        if not (card.is_landscape or card.is_a("Duration", "Reserve")):
            times = throne.throne.times if throne and throne.throne else 1
            coins, buys = coins + card.bonus.coins * times, buys + card.bonus.buys * times
    return Sums(buys=buys, coins=coins)


def open_doubts(turn: PlayedTurn) -> dict[Card, str]:
    """Without those of a card that hoped for a Treasure, as Merchant does, which then came."""
    came = {key for key, name in TREASURE_NEEDED.items() if cards()[name] in turn.cards_played}
    return {c: about for c, about in turn.doubts.items() if not (c.hint and c.hint.key in came)}


def printed_on_treasures(turn: PlayedTurn) -> int:
    return sum(play.card.bonus.coins for play in turn.later_plays)


def limit_on_repeats(turn: PlayedTurn, about: str | None) -> Ruling | None:
    """The ruling by which a repeated card does not do it all again, if there is one."""
    is_under_the_line = about in (None, "points", "coffers", "cost_reduction")
    limits = (*_ONLY_ONCE, Why.NOT_REPEATED) if is_under_the_line else _ONLY_ONCE
    return next((ruling for ruling in turn.rulings if ruling.why in limits), None)


def adds_nothing_again(card: Card) -> bool:
    """Whether some effect of it is the same however often it is played."""
    return card.has(Tag.LATER_ONCE) or any(_effects([card], tag) for tag in _NOTHING_MORE)


def is_ruled_out(ruling: Ruling, about: str | None) -> bool:
    """Whether that limit is on the very thing asked about, and not on another part of the card."""
    if ruling.why in _LIMITED:
        return about == _LIMITED[ruling.why]
    return about is not None or ruling.why is Why.ONLY_ACTIONS


def only_shrinks_hands(card: Card) -> bool:
    return bool(_effects([card], "discard_to")) and len(card.effects) == 1


def scores_on_purchases(turn: PlayedTurn) -> bool:
    return any(_effects(turn.cards_in_play, tag) for tag in ("points_on_buy", "points_on_gain"))


def is_triggered(turn: PlayedTurn) -> bool:
    """Whether a card that counts the plays before it has had enough."""
    return any(play.card.has(Tag.COUNTS_PLAYS) for play in turn.plays[2:])


def has_gained(turn: PlayedTurn, wanted: Sequence[Card]) -> bool:
    """Whether the turn's gains are those cards, or could be."""
    gains = list(turn.gained)
    for card in wanted:
        fitting = (gain for gain in gains if gain is card or _could_be(gain, card, turn))
        if (gain := next(fitting, None)) is None:
            return False
        gains.remove(gain)
    return True


def _could_be(gain: Card, card: Card, turn: PlayedTurn) -> bool:
    cost = turn.price(card)
    fits = {"up to": gain.cost.covers(cost), "exactly": gain.cost == cost, "any": True}
    fits["under"] = fits["up to"] and not fits["exactly"]
    is_of_its_type = not gain.types or card.is_a(*gain.types)
    return fits.get(gain.limit, False) and is_of_its_type and card.in_supply


def most_copies(turn: PlayedTurn, card: Card) -> int:
    """How many can be bought, from a full pile."""
    counts = range(1, _LARGEST_PILE + 1)
    return next((n - 1 for n in counts if turn.if_buying([card] * n).shortfall), _LARGEST_PILE)


def can_gain(card: Card) -> bool:
    return any(slot.verb == "gain" for slot in slots(card))


def is_a_trade(card: Card) -> bool:
    """Whether what it gains depends on another of its choices."""
    verbs = {slot.verb for slot in slots(card)}
    return "reveal" in verbs or ("gain" in verbs and len(verbs) > 1)


def may_score(card: Card) -> bool:
    """In VP tokens. What Victory cards are worth is a score."""
    return bool(card.effects or card.rule.steps or card.rule.lasting)


def has_a_plain_gain(card: Card) -> bool:
    """Whether what it can gain depends at most on one card that it trashes."""
    verbs = [slot.verb for slot in slots(card)]
    return (verbs[:1] == ["gain"] or verbs[:2] == ["trash", "gain"]) and "in_play" not in card.reads


def hand_size(turn: PlayedTurn) -> int | None:
    """After the Actions, from a usual hand. None where cards may come and go in other ways."""
    played = [play.card for play in turn.plays if not play.repeat]
    if turn.doubts or turn.gained or any(slots(card) for card in played if not card.throne):
        return None
    return HAND_SIZE + turn.total.cards - len(played)


def most_of(card: Card, verb: str) -> int:
    return sum(slot.most for slot in slots(card) if slot.verb == (verb or slot.verb))


def most_from_hand(played: Cards, verb: str) -> int:
    """How many cards of the hand they can trash or discard."""
    picks = chain(*map(slots, played))
    return sum(slot.most for slot in picks if slot.verb == verb and slot.source == "hand")


def unplayable(items: Chain, turn: PlayedTurn) -> Card | None:
    """A card of the chain that could never be played, such as an Estate."""
    idle = (i.card for i in items if not i.is_buy and i.card not in turn.cards_played)
    return next((card for card in idle if not card.is_playable), None)


def limit_exceeded(misplay: Misplay, items: Chain) -> int | None:
    """The most cards that the choice takes, if it failed for having more."""
    if not (choice := misplay.choice):
        return None
    most = most_of(misplay.card, choice.word)
    stated = (each for item in items for each in chain(*item.choices))
    alike = [each for each in stated if each.word == choice.word != "gain"]
    is_too_many = choice.card is UNKNOWN or (len(items) == 1 and len(alike) > most)
    return most if is_too_many else None
