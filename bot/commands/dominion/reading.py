"""Reads a list of cards by name."""

from functools import cache
from itertools import pairwise

from bot.language import N_, _
from bot.reading.completion import complete
from bot.reading.grammar import LIST_WORDS, START, Grammar, State, Step
from bot.reading.reader import Reading, read
from bot.reading.vocabulary import Pattern, Vocabulary, keywords, name, nickname
from bot.reply import Mistake, quoted
from solvers.dominion import cards
from solvers.dominion.card import Card
from solvers.dominion.rules import SHORT_FORMS

MOST_CARDS = 300
_THRONE_DIGITS = {"2": "Throne Room", "3": "King's Court"}


@cache
def grammar() -> Grammar:
    names = [name(card.name, card) for card in cards().values()]
    names += [
        nickname(s, full, cards()[full]) for full, forms in SHORT_FORMS.items() for s in forms
    ]
    featured = [card for card in cards().values() if card.throne]
    card = Step("card", Vocabulary(names, featured=featured), "card")
    count = Step("count", Pattern(r"(\d+)x?"), "counted")
    times = [Step("times", Pattern(pattern), "joined") for pattern in (r"x(\d+)", r"(\d+)x")]
    joiner = keywords(*LIST_WORDS, ">", "/", "|", "then")
    unknown = N_("I don't know a card called {text}.")
    missing = N_("Name at least one card.")
    following = [card, count, Step("", joiner, "joined")]
    return {
        START: State([card, count, Step("", joiner, START)], unknown, missing),
        "counted": State([card], unknown, N_("A number needs a card after it, as in `2x Smithy`.")),
        "card": State([*following, *times], unknown),
        "joined": State(following, unknown),
    }


def complete_hand(text: str) -> list[str]:
    return complete(text, grammar())


def read_cards(text: str, *, digits_may_be_thrones: bool) -> tuple[list[Card], list[str]]:
    """The cards in the order typed, and notes on what was corrected."""
    reading = read(text, grammar())
    if digits_may_be_thrones:
        _refuse_bare_digits(reading)
    named, counts = reading.all("card"), reading.counts("card")
    check_card_count(sum(counts))
    return [c for card, n in zip(named, counts, strict=True) for c in [card] * n], reading.notes()


def check_card_count(count: int) -> None:
    if count > MOST_CARDS:
        raise Mistake(_("That is more than {limit} cards.").format(limit=MOST_CARDS))


def _refuse_bare_digits(reading: Reading) -> None:
    for number, card in pairwise(reading.found):
        if throne := _THRONE_DIGITS.get(number.name.key):
            message = _("{typed} could be a count or a {throne}. Type `{counted}` or `{throned}`.")
            raise Mistake(
                message.format(
                    typed=quoted(f"{number.typed} {card.typed}"),
                    throne=throne,
                    counted=f"{number.name.value}x {card.name.spelling}",
                    throned=f"{throne}, {card.name.spelling}",
                )
            )
