"""What two cards' records settle between them, with no turn played."""

from solvers.dominion.engine.card import Card, Tag
from solvers.dominion.reference.supply import is_basic
from solvers.dominion.sets import landscapes
from solvers.dominion.texts import Use, text_of

_MAIN_TYPES = "Action", "Treasure", "Victory", "Night"
_ACTION_TYPES = "Attack", "Duration", "Reaction", "Reserve", "Command", "Traveller", "Knight"


def blocks(defence: Card, threat: Card | None) -> bool | None:
    """Whether it stops the threat, or Attacks in general. None where no plain answer is true."""
    if threat and (is_basic(threat) or threat.is_a("Hex", "State", "Way")):
        return None  # it depends on the card that brings them
    if defence.has(Tag.STOPS_ATTACKS):
        return threat is None or threat.is_a("Attack")
    # Watchtower and Trader stop no Attack, yet undo what many of them do.
    if defence.is_a("Reaction") and Use.TRASHER not in text_of(defence).uses:
        return False
    return None


def repeated_types(throne: Card) -> tuple[str, ...]:
    """The types of card that it plays several times from the hand."""
    takes = {"Action": throne.throne, "Treasure": throne.rule.takes_treasure}
    return tuple(kind for kind in takes if takes[kind])


def can_repeat(throne: Card, kind: str) -> bool | None:
    """Whether it takes the usual card of this type. None where no plain answer is true."""
    if not (taken := repeated_types(throne)):
        return None
    if kind in _MAIN_TYPES or any(each.is_a(kind) for each in landscapes().values()):
        return kind in taken
    return kind != throne.throne.never if throne.throne and kind in _ACTION_TYPES else None
