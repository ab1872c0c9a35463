"""Varies a chain's choices, for questions that take more than one try.

A `Player` plays any chain from the position that was asked about.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from solvers.dominion.chain.items import ChainItem, Choice, Fault, Misplay
from solvers.dominion.chain.slots import slots
from solvers.dominion.claims import TREASURE_NEEDED, Chain, can_gain, given
from solvers.dominion.engine.card import NOTHING, Card, CardRule, Cards, Tag
from solvers.dominion.played import PlayedTurn
from solvers.dominion.sets import cards

Player = Callable[[Chain], PlayedTurn]

# One card of each cost and type that a Remodel could be asked to start from.
_TARGETS = "Copper", "Estate", "Silver", "Smithy", "Duchy", "Gold", "Bank", "Province", "Platinum"
_TREASURES = "Copper", "Silver", "Gold", "Platinum"


def tried(play: Player, items: Chain) -> PlayedTurn | None:
    try:
        return play(items)
    except Misplay as misplay:
        if misplay.fault is Fault.TOO_LONG:
            raise
        return None


def _choosing(items: Chain, card: Card, *choices: Choice) -> Chain:
    """With these ahead of the choices that each copy of the card has."""
    return tuple(
        item._replace(choices=tuple((*choices, *each) for each in item.choices or [()]))
        if item.card is card and not item.is_buy
        else item
        for item in items
    )


def at_best(
    items: Chain, play: Player, unit: str, value: Callable[[PlayedTurn], int], *, vouch: bool
) -> Chain:
    """With each open choice made for `unit`. With `vouch`, cards also find what they need."""
    turn = play(items)
    stated = {item.card for item in items if item.choices}
    tries = [(each.card, Choice(unit)) for each in turn.choices if each.verb == "choose"]
    tries += [(c, Choice("yes")) for c in turn.doubts if vouch and not c.has(Tag.TAKES_ANY_NUMBER)]
    for card, choice in dict.fromkeys(tries):
        changed = _choosing(items, card, choice)
        if card not in stated and (other := tried(play, changed)) and value(other) > value(turn):
            items, turn = changed, other
            stated.add(card)
    needed = {TREASURE_NEEDED.get(card.hint.key) for card in turn.doubts if card.hint and vouch}
    missing = (cards()[name] for name in sorted(filter(None, needed)))
    return items + tuple(
        ChainItem(c) for c in missing if unit == "coins" and c not in turn.cards_played
    )


def with_target(items: Chain, play: Player) -> Chain:
    """Where only a gain was named, with a card to trash for it, if any will do."""
    for item in items:
        words = {choice.word for choice in chain(*item.choices)}
        is_traded = [slot.verb for slot in slots(item.card)][:2] == ["trash", "gain"]
        if words == {"gain"} and is_traded:
            targets = (Choice("trash", cards()[name]) for name in _TARGETS)
            tries = (_choosing(items, item.card, target) for target in targets)
            return next((changed for changed in tries if tried(play, changed)), items)
    return items


def as_gains(items: Chain, wanted: Sequence[Card]) -> Chain | None:
    """With those cards as the gains of the last card that has the player name one."""
    gainers = (i.card for i in reversed(items) if can_gain(i.card))
    if (gainer := next(gainers, None)) is None:
        return None
    return _choosing(items, gainer, *(Choice("gain", card) for card in wanted))


def in_steps(item: ChainItem) -> ChainItem:
    """For a repeated Mine, with Copper to Gold as Copper to Silver and then Silver to Gold."""
    ladder = [cards()[name] for name in _TREASURES]
    places = [ladder.index(c.card) for c in chain(*item.choices) if c.card in ladder]
    if not item.card.has(Tag.GAINS_TO_HAND) or len(places) != 2 or places[1] - places[0] < 2:
        return item
    if item.choices[0][-1].word != "gain":  # both are to be trashed
        return item
    steps = pairwise(ladder[places[0] : places[1] + 1])
    return item._replace(choices=tuple((Choice(card=a), Choice("gain", b)) for a, b in steps))


def as_one_trade(items: Chain) -> Chain:
    """Without a Throne on a card that is to trade one card for another: no repeat helps with it."""
    kept: list[ChainItem] = []
    for item in items:
        named = [choice.word for choice in chain(*item.choices) if choice.card]
        if kept and kept[-1].card.throne and len(named) == 2 and named.count("gain") == 1:
            kept.pop()
        kept.append(item)
    return tuple(kept)


def with_each_as_last(items: Chain, others: Cards) -> Iterator[tuple[Card, Chain]]:
    """The card of the last choice and then each of the others, with the chain that chooses it."""
    *before, last = items
    *plays, (*choices, choice) = last.choices
    for card in filter(None, (choice.card, *others)):
        changed = (*plays, (*choices, choice._replace(card=card)))
        yield card, (*before, last._replace(choices=changed))


def share_of(card: Card, unit: str, items: Chain, play: Player) -> int:
    """How much less the turn gives with a card of the same types that does nothing."""
    blank = replace(card, bonus=NOTHING, rule=CardRule(), effects=(), tags=frozenset())
    others = tuple(ChainItem(blank) if i.card is card and not i.is_buy else i for i in items)
    return given(play(items), unit) - given(play(others), unit)
