"""Turns a list as it was typed into its cards."""

from collections import Counter

from bot.commands.dominion.grammar.cards import CARD, ENTRY, LANDSCAPE, PLURAL, SPELT_OUT
from bot.language import N_, _
from bot.reading import Found, Group, Reading
from bot.reading.lists import COUNT, count_of
from bot.reply import Mistake
from solvers.dominion.engine.card import Card, Cards
from solvers.dominion.odds import starting_deck
from solvers.dominion.sets import landscapes

MOST_CARDS, MOST_IN_A_PILE = 300, 100
_KINDS = {
    "Event": N_("{name} is an Event, not a card, and I play only cards."),
    "Way": N_("{name} is a Way, not a card, and I play only cards."),
    "Project": N_("{name} is a Project, not a card, and I play only cards."),
}
_OTHER_KIND = N_("{name} stays on the table ({kind}), and I play only cards.")


def card_of(name: Found) -> Card:
    """Takes a card or a landscape."""
    card: Card = landscapes()[name.take()] if name.role is LANDSCAPE else name.take()
    return card


def is_uncounted_plural(entry: Reading) -> bool:
    return entry.side(PLURAL).has(CARD) and not entry.has(COUNT)


def uncounted(entry: Reading) -> Mistake:
    return Mistake(_("How many is {text}? Give a number.").format(text=entry.quote(CARD)))


def refuse_landscapes(reading: Reading) -> None:
    for title in reading.all(LANDSCAPE):
        kind = landscapes()[title].types[0]
        raise Mistake(_(_KINDS.get(kind, _OTHER_KIND)).format(name=title, kind=kind))


def cards_in(reading: Reading, which: Group, most: int) -> list[Card]:
    """The cards of a `card_list`, in the order typed."""
    listed: list[Card] = []
    for entry in reading.side(which).each(ENTRY):
        if is_uncounted_plural(entry):
            raise uncounted(entry)
        check_card_count(count_of(entry), most)
        listed += entry.one(SPELT_OUT) or entry.all(CARD) * count_of(entry)
        check_card_count(len(listed), most)
    return listed


def check_card_count(count: int, most: int) -> None:
    if count > most:
        raise Mistake(_("That is more than {limit} cards.").format(limit=most))


def is_a_deck(listed: Cards) -> bool:
    """No hand holds all ten starting cards."""
    return Counter(listed) >= Counter(starting_deck())
