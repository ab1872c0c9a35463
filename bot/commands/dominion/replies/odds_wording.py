"""Words what all the /odds replies have: decks, turns and chances."""

from collections.abc import Iterable, Sequence

from bot.commands.dominion.questions.odds import Deck
from bot.commands.dominion.replies.wording import caption_list
from bot.language import _
from solvers.dominion.odds import starting_deck
from solvers.dominion.odds.kinds import OTHER_CARD


def label(deck: Deck) -> str:
    if deck.bought:
        return "/".join(card.name for card in deck.bought if card is not OTHER_CARD) or "?"
    return caption_list([card.name for card in deck.cards])


def deck_labels(decks: Sequence[Deck]) -> str:
    labels = " vs ".join(f"**{label(deck)}**" for deck in decks)
    return _("Opening {decks}").format(decks=labels) if decks[0].bought else labels


def two_turns(deck: Deck) -> str:
    if deck.bought:
        return _("turn 3 or 4")
    is_first = len(deck.cards) == len(starting_deck())
    return _("turn 1 or 2") if is_first else _("one of the next two turns")


def percent(chance: float) -> str:
    """Only what is impossible shows as 0.0%, and only what is certain as 100.0%."""
    if 1e-12 < chance < 0.0005:
        return "<0.1%"
    return ">99.9%" if 0.9995 <= chance < 1 - 1e-9 else f"{abs(chance):.1%}"


def side_by_side(numbers: Iterable[float], decimals: int = 2) -> str:
    return " vs ".join(f"{number:.{decimals}f}" for number in numbers)


def variance_line(variances: Sequence[float]) -> str:
    return _("Variance: **{variance}**. Standard deviation: **{deviation}**.").format(
        variance=side_by_side(variances, 3),
        deviation=side_by_side((abs(each) ** 0.5 for each in variances), 3),
    )
