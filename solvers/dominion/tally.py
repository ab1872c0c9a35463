"""What a single play gives, in the light of the plays before it."""

from typing import NamedTuple

from solvers.dominion.card import Card, Sums
from solvers.dominion.rules import ORDER_MATTERS


class History(NamedTuple):
    """All that earlier plays can mean for a later one."""

    plays: int = 0  # counted up to the two that Conspirator asks for
    champions: int = 0
    crossroads: bool = False
    snowed_in: bool = False


def tally(card: Card, before: History) -> tuple[Sums, History]:
    """The gains from playing `card` once, and the history afterwards."""
    gains = card.bonus
    after = before._replace(plays=before.plays + 1) if before.plays < 2 else before
    if card.name in ORDER_MATTERS:
        if card.name == "Conspirator" and before.plays == 2:
            gains = gains._replace(cards=1, actions=1)
        elif card.name == "Crossroads" and not before.crossroads:
            gains, after = gains._replace(actions=3), after._replace(crossroads=True)
        elif card.name == "Champion":
            after = after._replace(champions=before.champions + 1)
        elif card.name == "Snowy Village":
            after = after._replace(snowed_in=True)
    if before.snowed_in:
        return gains._replace(actions=0), after
    if before.champions:
        return gains._replace(actions=gains.actions + before.champions), after
    return gains, after
