"""The chances of drawing certain cards, where nothing is played."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from math import comb, prod
from operator import sub
from typing import NamedTuple

from solvers.dominion.engine.card import Card, Cards, Tag
from solvers.dominion.engine.turn import HAND_SIZE
from solvers.dominion.sets import records

# Each one's copies of a card. A game's Ruins are dealt from all fifty.
_SHUFFLED_PILES = {"Boon": 1, "Hex": 1, "Knight": 1, "Loot": 2, "Ruins": 10}
_HITS: dict[tuple[str, ...], Callable[[Card], bool]] = {
    ("Vassal", "Herald"): lambda card: card.is_action,
    ("Thief", "Pirate Ship", "Magpie"): lambda card: card.is_treasure,
    ("Bandit",): lambda card: card.is_treasure and not card.is_a("Copper"),
    ("Sentry", "Lookout"): lambda card: card.is_a("Copper", "Estate", "Curse", "Ruins", "Shelter"),
    ("Noble Brigand",): lambda card: card.is_a("Silver", "Gold"),
    ("Knight", "Rogue", "Cardinal"): lambda card: (
        3 <= card.cost.coins <= 6 and not (card.cost.potions or card.cost.debt)
    ),
}


class Wanted(NamedTuple):
    """So many cards, each of which is one of these."""

    cards: Cards
    least: int = 1
    most: int | None = None

    def allows(self, count: int) -> bool:
        return count >= self.least and (self.most is None or count <= self.most)


def chance_together(deck: Sequence[Card], wanted: Sequence[Card], hands: int = 1) -> float:
    """The chance that one of the first hands holds all the wanted cards."""
    return chance_of_hand(deck, [Wanted((c,), n) for c, n in Counter(wanted).items()], hands=hands)


def chance_of_hand(
    deck: Sequence[Card], wanted: Sequence[Wanted], hand_size: int = HAND_SIZE, hands: int = 1
) -> float:
    """The chance that one of the first hands is as wanted."""
    # Cards that count towards the same wishes are one kind.
    kinds = Counter(tuple(card in each.cards for each in wanted) for card in deck)

    def fits(counts: Sequence[int]) -> bool:
        held = list(zip(kinds, counts, strict=True))
        return all(
            each.allows(sum(count for kind, count in held if kind[index]))
            for index, each in enumerate(wanted)
        )

    def chance(left: Sequence[int], hands: int) -> float:
        size, total = min(hand_size, sum(left)), 0.0
        for counts in _hands(left, size):
            ways = prod(map(comb, left, counts))
            if fits(counts):
                total += ways
            elif hands > 1:
                total += ways * chance(list(map(sub, left, counts)), hands - 1)
        return total / comb(sum(left), size)

    return chance(list(kinds.values()), hands)


def chance_of_both_hands(deck: Sequence[Card], wanted: Sequence[Wanted], hand_size: int) -> float:
    either = chance_of_hand(deck, wanted, hand_size, hands=2)
    return 2 * chance_of_hand(deck, wanted, hand_size) - either


def chance_given(
    deck: Sequence[Card], wanted: Sequence[Wanted], hand_size: int, known: Card | None
) -> float:
    """The chance among the hands that hold the known card, which is one of those wanted."""
    holding = chance_of_hand(deck, [Wanted((known,))], hand_size) if known else 1
    return chance_of_hand(deck, wanted, hand_size) / holding


def chances_by_count(deck: Sequence[Card], cards: Cards, drawn: int) -> list[float]:
    """The chance of drawing none of those cards, exactly one, and so on."""
    return [chance_of_hand(deck, [Wanted(cards, n, n)], drawn) for n in range(drawn + 1)]


def mean_and_variance(by_count: Sequence[float]) -> tuple[float, float]:
    mean = sum(count * chance for count, chance in enumerate(by_count))
    return mean, sum((count - mean) ** 2 * chance for count, chance in enumerate(by_count))


def chance_of_five_two() -> float:
    """One of the first two hands has five of the seven Coppers."""
    return 2 * comb(7, HAND_SIZE) / comb(10, HAND_SIZE)


def chance_of_successes(each: float, tries: int, least: int, most: int) -> float:
    """The chance that so many independent tries succeed, at the least and at the most."""
    counts = range(least, most + 1)
    return sum(comb(tries, n) * each**n * (1 - each) ** (tries - n) for n in counts)


def chance_past_shuffle(
    deck: Sequence[Card], discards: Sequence[Card], wanted: Sequence[Wanted], drawn: int
) -> float:
    """The whole deck is drawn before any of the discard pile."""
    if drawn <= len(deck):
        return chance_of_hand(deck, wanted, drawn)
    rest = []
    for cards, least, most in wanted:
        sure = sum(card in cards for card in deck)
        rest.append(Wanted(cards, least - sure, None if most is None else most - sure))
    return chance_of_hand(discards, rest, drawn - len(deck))


def _hands(copies: Sequence[int], size: int) -> Iterator[tuple[int, ...]]:
    """Each way to take so many cards, as the number of each kind."""
    if not copies:
        yield ()
        return
    first, *others = copies
    for count in range(max(0, size - sum(others)), min(first, size) + 1):
        for rest in _hands(others, size - count):
            yield count, *rest


def shuffled_pile(kind: str) -> list[Card]:
    """Empty for a kind of card that has no such pile."""
    if kind not in _SHUFFLED_PILES:
        return []
    return [card for card in records().values() if kind in card.types] * _SHUFFLED_PILES[kind]


def may_draw(card: Card) -> bool:
    """Whether it brings more cards into view, in this turn or the next."""
    return bool(card.bonus.cards or card.reveals or card.draws_to) or card.is_a("Duration")


def cards_drawn(card: Card) -> int:
    """0 unless it is a set number."""
    is_plain = card.has(Tag.DRAWS_AS_PRINTED) or not (card.rule.steps or card.rule.before)
    return card.bonus.cards if is_plain else 0


def hit_by(card: Card, deck: Sequence[Card]) -> list[Card]:
    """The cards that it does something with, once revealed, or else the only kind that is known.

    A wish names the commonest.
    """
    if card.is_a("Wishing Well", "Mystic"):
        return [each for each, _count in Counter(c for c in deck if c.pile).most_common(1)]
    tests = [hits for names, hits in _HITS.items() if card.is_a(*names)]
    found = [each for each in deck if any(hits(each) for hits in tests)]
    return found or (list(deck) if len(set(deck)) == 1 else [])


def chance_of_missing_shuffle(card: Card, deck: Sequence[Card]) -> float | None:
    """For a deck's only copy, if it is also still in play when played from the last full hand."""
    size, left_over = len(deck), len(deck) % HAND_SIZE
    stays_in_play = card.is_a("Duration") or card.bonus.cards > left_over
    if stays_in_play and size >= 2 * HAND_SIZE and deck.count(card) == 1:
        return (left_over + HAND_SIZE) / size
    return None


def money_density(deck: Sequence[Card]) -> float:
    """The Coins that are printed on the average card."""
    return sum(card.bonus.coins for card in deck) / len(deck)
