"""What a sensible player does without thinking ahead.

The searches try these answers first, so that among equal turns they find the natural one.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from solvers.dominion.engine.card import UNKNOWN, Card, Cards, Tag
from solvers.dominion.engine.choosing import Pick, Sizes
from solvers.dominion.engine.turn import Turn

WELCOME_VERBS = frozenset({"take", "play", "replay", "gain", "reveal"})  # the better, the better


@lru_cache(maxsize=1024)
def timing(card: Card) -> int:
    """Cards with a lower number are played earlier, other things being equal."""
    if (card.draws_to and not card.is_a("Duration")) or card.has(Tag.EMPTIES_HAND):
        return 4
    if any(effect.startswith("discard_to") for effect in card.effects):
        return 3  # after a Council Room has given the others a card
    if card.bonus.actions or card.throne:
        return 0
    return 1 if card.bonus.cards else 2


@lru_cache(maxsize=1024)
def play_order(card: Card) -> tuple[object, ...]:
    first = card.has(Tag.ADDS_TO_EACH_PLAY)
    return (
        not first,
        timing(card),
        bool(card.throne),
        -card.bonus.actions,
        -card.bonus.cards,
        card.name,
    )


def treasure_order(hand: Cards) -> list[Card | None]:
    """The Treasures that could come next. None stands for all the simple ones."""
    cards = [card for card in hand if card.is_treasure and not card.is_simple_treasure]
    if not cards:
        return [None]
    cards = sorted(set(cards), key=lambda card: (card.has(Tag.DOUBLES_COINS), card.name))
    early = [card for card in cards if not card.has(Tag.PLAYED_LAST)]
    has_simple = any(card.is_simple_treasure for card in hand)
    late = [card for card in cards if card not in early]
    return [*early, None, *late] if has_simple else [*early, *late]


def is_played_unasked(card: Card) -> bool:
    """Whether it is a Night card that costs nothing to play, unlike an Exorcist."""
    is_free = not card.rule.whole_turn or card.rule.gained_to == "take"
    return "Night" in card.types and not card.is_action and is_free


def is_junk(card: Card) -> bool:
    return card.has(Tag.JUNK)


@lru_cache(maxsize=1024)
def keep_value(card: Card, for_good: bool) -> tuple[int, int]:
    """How much a player minds losing the card, for this turn or for good."""
    if card is UNKNOWN:
        return 1, 0
    if for_good and not is_junk(card):
        return 4, card.cost.coins
    if card.is_treasure:
        return 3, card.bonus.coins
    return (2 if card.is_action else 0), card.cost.coins


def candidates(turn: Turn, pick: Pick) -> list[Card]:
    """The cards that may be picked, the likeliest first."""
    zone: Cards = getattr(turn, pick.source)
    if pick.verb == "keep":
        return list(zone)
    cards = list(filter(pick.fits, zone))
    for_good = pick.verb in ("trash", "pass", "return", "exile")
    cards.sort(key=lambda card: (keep_value(card, for_good), card.name))
    return cards[::-1] if pick.verb in WELCOME_VERBS else cards


def possible_sizes(sizes: Sizes, available: int) -> list[int]:
    """One does as much as one can of what is compulsory."""
    return [size for size in sizes[: available + 2] if size <= available] or [available]


def selections(cards: Sequence[Card], sizes: Iterable[int]) -> Iterator[Cards]:
    """Each different way to pick from sorted cards. The likeliest of each size come first."""
    ways = [_of_size(tuple(cards), size) for size in sizes]
    return chain([next(way) for way in ways], *ways)


def _of_size(cards: Cards, size: int) -> Iterator[Cards]:
    if size in (0, len(cards)):
        yield cards[:size]
        return
    copies = cards.count(cards[0])
    rest = tuple([card for card in cards if card is not cards[0]])
    for taken in range(min(copies, size), max(0, size - len(rest)) - 1, -1):
        for others in _of_size(rest, size - taken):
            yield (cards[0],) * taken + others
