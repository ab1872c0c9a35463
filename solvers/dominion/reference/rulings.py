"""The rulings on cards, and which other cards each holds for."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solvers.dominion.engine.card import Card, Tag
from solvers.dominion.texts import Use, text_of


class Ruling(NamedTuple):
    card: Card
    text: str


def rulings_on(cards: Iterable[Card]) -> list[Ruling]:
    return [Ruling(card, text) for card in cards for text in text_of(card).rulings]


def sorts_of(card: Card) -> list[str]:
    """Its types, and the best-known cards of its sort, whose rulings hold for it too."""
    uses = text_of(card).uses
    is_like = {
        "Workshop": Use.GAINER in uses,
        "Bridge": Use.REDUCER in uses,
        "Debt": card.cost.debt,
        "Potion": card.cost.potions,
        "Moat": card.is_a("Reaction") and card.has(Tag.STOPS_ATTACKS),
        "Throne Room": card.throne and not card.throne.never,
    }
    # The rules on Attacks and Durations speak of Actions, which Throne Room and Ways can play.
    types = card.types[1:] if card.is_action else card.types[:1]
    return [*(name for name in is_like if is_like[name]), *types]


def fitted_to(cards: Sequence[Card], rulings: Iterable[Ruling]) -> list[Ruling]:
    """Throne Room's figures are wrong for King's Court, so its own ruling stands in, or none."""
    fitted = []
    for ruling in rulings:
        thrones = {c: c.throne.times for c in cards if c.throne and c is not ruling.card}
        fits_one = 2 in thrones.values() or any(card.name in ruling.text for card in thrones)
        if fits_one or not thrones or "Throne Room" not in ruling.text:
            fitted.append(ruling)
        else:
            kinds = ruling.card.types[1:]
            fitted += [r for r in rulings_on(thrones) if any(k in r.text for k in kinds)][:1]
    return list(dict.fromkeys(fitted))
