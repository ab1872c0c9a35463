"""A player's points at the end of the game, and each card's share of them.

>>> from solvers.dominion.sets import cards
>>> [share.points for share in shares({cards()["Duchy"]: 6, cards()["Duke"]: 5})]
[18, 30]
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from solvers.dominion.engine.card import Card
from solvers.dominion.reference.lists import has_label
from solvers.dominion.texts import Use


class Tally(Enum):
    """Something that a formula counts."""

    CARDS = auto()
    ACTIONS = auto()
    NAMES = auto()
    VICTORY_CARDS = auto()
    VICTORY_NAMES = auto()
    CASTLES = auto()
    COPPERS = auto()
    SILVERS = auto()
    GOLDS = auto()
    ESTATES = auto()
    DUCHIES = auto()
    SILVERS_AND_GOLDS = auto()
    TREASURE_SETS = auto()
    SINGLE_COPIES = auto()
    ACTION_TRIPLES = auto()
    SECOND_ACTION = auto()
    ON_THE_MAT = auto()
    TREASURES_LED = auto()  # those of which no other player has more copies
    OUTSIDE = auto()  # it depends on the Supply or on tokens


class Formula(NamedTuple):
    tally: Tally
    points: Callable[[int], int]


FORMULAS = {
    "Gardens": Formula(Tally.CARDS, lambda n: n // 10),
    "Duke": Formula(Tally.DUCHIES, lambda n: n),
    "Pasture": Formula(Tally.ESTATES, lambda n: n),
    "Demesne": Formula(Tally.GOLDS, lambda n: n),
    "Vineyard": Formula(Tally.ACTIONS, lambda n: n // 3),
    "Feodum": Formula(Tally.SILVERS, lambda n: n // 3),
    "Silk Road": Formula(Tally.VICTORY_CARDS, lambda n: n // 4),
    "Marchland": Formula(Tally.VICTORY_CARDS, lambda n: n // 3),
    "Fairgrounds": Formula(Tally.NAMES, lambda n: n // 5 * 2),
    "Territory": Formula(Tally.VICTORY_NAMES, lambda n: n),
    "Humble Castle": Formula(Tally.CASTLES, lambda n: n),
    "King's Castle": Formula(Tally.CASTLES, lambda n: 2 * n),
    "Distant Lands": Formula(Tally.ON_THE_MAT, lambda n: 4 * n),
    "Bandit Fort": Formula(Tally.SILVERS_AND_GOLDS, lambda n: -2 * n),
    "Fountain": Formula(Tally.COPPERS, lambda n: 15 if n >= 10 else 0),
    "Keep": Formula(Tally.TREASURES_LED, lambda n: 5 * n),
    "Museum": Formula(Tally.NAMES, lambda n: 2 * n),
    "Orchard": Formula(Tally.ACTION_TRIPLES, lambda n: 4 * n),
    "Palace": Formula(Tally.TREASURE_SETS, lambda n: 3 * n),
    "Triumphal Arch": Formula(Tally.SECOND_ACTION, lambda n: 3 * n),
    "Wall": Formula(Tally.CARDS, lambda n: min(0, 15 - n)),
    "Wolf Den": Formula(Tally.SINGLE_COPIES, lambda n: -3 * n),
    **dict.fromkeys(("Obelisk", "Tower", "Plateau Shepherds"), Formula(Tally.OUTSIDE, lambda n: n)),
}


class Share(NamedTuple):
    card: Card
    copies: int
    points: int
    tally: Tally | None = None
    counted: int = 0  # how many of the tally there were

    @property
    def each(self) -> int:
        return self.points // (self.copies or 1)


class MissingTally(Exception):
    """The cards don't show something that this one's formula counts."""

    def __init__(self, card: Card, tally: Tally) -> None:
        super().__init__(card, tally)
        self.card, self.tally = card, tally


class ImpossibleTally(Exception):
    """A stated number contradicts the cards."""

    def __init__(self, tally: Tally) -> None:
        super().__init__(tally)
        self.tally = tally


def scores(card: Card) -> bool:
    return bool(card.points) or card.name in FORMULAS


def earns_tokens(card: Card) -> bool:
    """Whether all its points come as VP tokens, during the game."""
    return has_label(card, Use.VP_TOKENS) and not scores(card)


def shares(
    owned: Mapping[Card, int],
    stated: Mapping[Tally, int] | None = None,
    everyone: Sequence[Mapping[Card, int]] = (),
) -> list[Share]:
    """The share of each card that scores, with any Landmarks among them.

    `owned` has all the Victory cards. Other cards are counted only where it shows them: a list
    with Copper and an Action or a Victory card is the whole deck. `stated` overrides it.
    `everyone` has each player's cards, for Keep to compare.
    """
    deck = Counter({card: n for card, n in owned.items() if not card.is_landscape})
    listed, stated = _tallies(deck), dict(stated or {})
    if len(everyone) > 1 and all(any(card.is_treasure for card in each) for each in everyone):
        stated[Tally.TREASURES_LED] = treasures_led(owned, everyone)
    for tally, count in stated.items():
        if count > listed[tally] if tally is Tally.ON_THE_MAT else count < listed[tally]:
            raise ImpossibleTally(tally)
    found = []
    for card, copies in owned.items():
        if formula := FORMULAS.get(card.name):
            if formula.tally not in stated and not _shows(deck, formula.tally, listed):
                raise MissingTally(card, formula.tally)
            counted = stated.get(formula.tally, listed[formula.tally])
            times = 1 if formula.tally is Tally.ON_THE_MAT or card.is_landscape else copies
            points = times * formula.points(counted)
            found.append(Share(card, copies, points, formula.tally, counted))
        elif card.points:
            found.append(Share(card, copies, copies * card.points))
    return found


def treasures_led(owned: Mapping[Card, int], everyone: Sequence[Mapping[Card, int]]) -> int:
    return sum(
        card.is_treasure and 0 < copies >= max(deck.get(card, 0) for deck in everyone)
        for card, copies in owned.items()
    )


def _tallies(deck: Counter[Card]) -> dict[Tally, int]:
    def count(label: str) -> int:
        return sum(copies for card, copies in deck.items() if card.is_a(label))

    actions = sorted((copies for card, copies in deck.items() if card.is_action), reverse=True)
    return {
        Tally.CARDS: deck.total(),
        Tally.TREASURES_LED: 0,  # one deck can't show it
        Tally.ACTIONS: sum(actions),
        Tally.NAMES: len(deck),
        Tally.VICTORY_CARDS: count("Victory"),
        Tally.VICTORY_NAMES: sum(card.is_a("Victory") for card in deck),
        Tally.CASTLES: count("Castle"),
        Tally.COPPERS: count("Copper"),
        Tally.SILVERS: count("Silver"),
        Tally.GOLDS: count("Gold"),
        Tally.ESTATES: count("Estate"),
        Tally.DUCHIES: count("Duchy"),
        Tally.SILVERS_AND_GOLDS: count("Silver") + count("Gold"),
        Tally.TREASURE_SETS: min(count("Copper"), count("Silver"), count("Gold")),
        Tally.SINGLE_COPIES: sum(copies == 1 for copies in deck.values()),
        Tally.ACTION_TRIPLES: sum(copies >= 3 for copies in actions),
        Tally.SECOND_ACTION: actions[1] if len(actions) > 1 else 0,
        Tally.ON_THE_MAT: count("Distant Lands"),
    }


def _shows(deck: Counter[Card], tally: Tally, listed: Mapping[Tally, int]) -> bool:
    is_whole = bool(
        listed[Tally.COPPERS] and (listed[Tally.ACTIONS] or listed[Tally.VICTORY_CARDS])
    )
    match tally:
        case Tally.OUTSIDE | Tally.TREASURES_LED:
            return False
        case Tally.VICTORY_CARDS | Tally.VICTORY_NAMES | Tally.CASTLES | Tally.ON_THE_MAT:
            return True
        case Tally.DUCHIES | Tally.ESTATES:
            return listed[Tally.VICTORY_NAMES] > 1
        case Tally.ACTIONS | Tally.ACTION_TRIPLES | Tally.SECOND_ACTION:
            return is_whole or any(card.is_action and not scores(card) for card in deck)
        case Tally.CARDS | Tally.NAMES | Tally.SINGLE_COPIES:
            return is_whole
        case Tally.SILVERS_AND_GOLDS:
            return is_whole or bool(listed[Tally.SILVERS] and listed[Tally.GOLDS])
    return is_whole or listed[tally] > 0
