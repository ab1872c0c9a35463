"""Picks cards by expansion, type, cost and what they are good for."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto

from solvers.dominion.engine.card import Card, Cost
from solvers.dominion.reference.supply import is_basic
from solvers.dominion.sets import landscapes, records
from solvers.dominion.texts import Use, text_of

_COMBINED = "Cornucopia & Guilds"  # the second edition of both, whose new cards belong to either


class Sort(StrEnum):
    """A sort of card that its record shows."""

    VILLAGE = auto()  # it always gives two Actions or more
    CANTRIP = auto()
    TERMINAL = auto()
    KINGDOM = auto()
    BASIC = auto()
    SUPPLY = auto()
    LANDSCAPE = auto()
    REMOVED = auto()
    ADDED = auto()  # by a second edition
    FIRST_EDITION = auto()
    SECOND_EDITION = auto()
    COSTS_POTION = auto()
    COSTS_DEBT = auto()
    OVERPAY = auto()


Label = Sort | Use | str  # a plain string is a type

_SORTS: dict[Sort, Callable[[Card], bool]] = {
    Sort.VILLAGE: lambda card: card.bonus.actions >= 2,
    Sort.CANTRIP: lambda card: card.bonus.cards >= 1 and card.bonus.actions >= 1,
    Sort.TERMINAL: lambda card: (
        card.is_action and not card.bonus.actions and Use.ACTIONS not in text_of(card).uses
    ),
    Sort.KINGDOM: lambda card: card.in_supply and not is_basic(card) and not card.is_a("Ruins"),
    Sort.BASIC: is_basic,
    Sort.SUPPLY: lambda card: card.in_supply,
    Sort.LANDSCAPE: lambda card: card.is_landscape,
    Sort.REMOVED: lambda card: card.is_removed,
    Sort.ADDED: lambda card: card.edition == 2,
    Sort.FIRST_EDITION: lambda card: card.edition != 2,
    Sort.SECOND_EDITION: lambda card: not card.is_removed,
    Sort.COSTS_POTION: lambda card: card.cost.potions > 0,
    Sort.COSTS_DEBT: lambda card: card.cost.debt > 0,
    Sort.OVERPAY: lambda card: card.cost_mark == "+",
}
_IN_A_BONUS = {
    Use.BUY: "Buy", Use.COFFERS: "Coffers", Use.VILLAGERS: "Villager", Use.FAVORS: "Favor",
    Use.VP_TOKENS: "VP",
}  # fmt: skip


@dataclass(frozen=True)
class Filter:
    """A card must be from any of the expansions, and have all the labels."""

    expansions: frozenset[str] = frozenset()
    labels: frozenset[Label] = frozenset()
    without: frozenset[Label] = frozenset()
    least: Cost | None = None
    most: Cost | None = None

    def allows(self, card: Card) -> bool:
        return (
            (not self.expansions or any(_is_from(card, each) for each in self.expansions))
            and (self.least is None or (card.has_cost and card.cost.covers(self.least)))
            and (self.most is None or (card.has_cost and self.most.covers(card.cost)))
            and all(has_label(card, label) for label in self.labels)
            and not any(has_label(card, label) for label in self.without)
        )


def listed(wanted: Filter) -> list[Card]:
    """By name. Landscapes are left out unless a label asks for them."""
    kinds = {Sort.LANDSCAPE, *(each.types[0] for each in landscapes().values())}
    with_landscapes = not kinds.isdisjoint(wanted.labels)
    pool = (card for card in records().values() if with_landscapes or not card.is_landscape)
    return sorted(filter(wanted.allows, pool), key=lambda card: card.name)


def has_label(card: Card, label: Label) -> bool:
    if isinstance(label, Sort):
        return _SORTS[label](card)
    if not isinstance(label, Use):
        return label in card.types
    text = text_of(card)
    return (
        label in text.uses
        or (label in _IN_A_BONUS and _IN_A_BONUS[label] in text.bonus)
        or (label is Use.DRAW and card.bonus.cards >= 2)
        or (label is Use.ACTIONS and card.bonus.actions >= 2)
        or (label is Use.JUNKER and Use.CURSER in text.uses)
    )


def is_vague(label: Label) -> bool:
    """Whether it is a word of the players' own, on whose edges they disagree."""
    return isinstance(label, Use) or label in (Sort.VILLAGE, Sort.CANTRIP, Sort.TERMINAL)


def _is_from(card: Card, expansion: str) -> bool:
    both = {card.expansion, expansion}
    return len(both) == 1 or (_COMBINED in both and both <= {_COMBINED, "Cornucopia", "Guilds"})
