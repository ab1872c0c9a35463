"""The names of Events, Ways, Projects and all else that stays on the table."""

from functools import cache

from bot.commands.dominion.names.nicknames import nicknames
from bot.reading import Vocabulary, name, nickname
from solvers.dominion import cards
from solvers.dominion.sets import landscapes


@cache
def landscape_names() -> Vocabulary[str]:
    """The value is the title."""
    full = [name(title, title) for title in landscapes()]
    short = [nickname(form, title, title) for title in landscapes() for form in _shortened(title)]
    return Vocabulary([*full, *short, *nicknames(str, "landscapes")])


def _shortened(title: str) -> list[str]:
    if (animal := title.removeprefix("Way of the ")) != title:
        ways = [f"Way of {animal}", f"{animal} Way", f"Wot {animal}"]
        return ways if animal in cards() else [*ways, animal]
    return [title.removeprefix("The ")] if title.startswith("The ") else []
