"""A reading without its small talk, which can be asked what it holds and what follows what."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import Any, NoReturn

from bot.asking.command import PRIVATE
from bot.commands.beacon.grammar.cues import ASK, ASKED_FIGURE, Ask, Cue, Link
from bot.commands.beacon.questions.builds import Claim, Figure, Figures
from bot.language import _
from bot.reading import Found, Reading, Role, Sign
from bot.reply import Unreadable


class Mood(Enum):
    """What holds for a sentence as a whole."""

    OPEN = auto()  # it asks what, how many or why
    STATED = auto()  # it asks whether a figure is the very one, and not whether it is enough
    CHATTY = auto()  # it had small talk


MOOD, CLAIM = Role[Mood]("mood"), Role[Claim]("claim")  # only a yes-or-no question has a claim


class Sentence(Reading):
    @classmethod
    def of(cls, typed: Reading) -> "Sentence":
        """Its moods and its claim come last, as if they had been typed."""
        found = [item for item in typed.found if item.role not in (None, PRIVATE)]
        said, end = cls(found, typed.text, typed.form), len(typed.text)
        moods = [Found(role, value, "", end, end) for role, value in _moods(said)]
        if any(item.role is None for item in typed.found):
            moods.append(Found(MOOD, Mood.CHATTY, "", end, end))
        return said.part(found + moods)

    def figures(self, *usable: Figure) -> Figures:
        """Takes those that the answer will give. Any other gets the question refused."""
        return frozenset(self.take(*usable))

    def part(self, found: Iterable[Found]) -> "Sentence":
        return Sentence(list(found), self.text, self.form)

    def before(self, item: Found) -> "Sentence":
        return self.part(other for other in self.found if other.start < item.start)

    def follows(self, item: Found, *signs: Sign) -> bool:
        return any(other is item for other in self.after(*signs).found)

    def after(self, *signs: Sign) -> "Sentence":
        """What stands directly after any of these."""
        return self.part(item for lead, item in pairwise(self.found) if lead.is_one_of(*signs))


def _moods(said: Sentence) -> Iterator[tuple[Role[Any], Enum]]:
    opens_with_is = said.part(said.found[:1]).has(Ask.IS)
    asks = opens_with_is or said.has(Ask.WHETHER, Ask.CAN, Ask.IS_IT, Ask.TAG, Link.ENOUGH)
    if said.has(Ask.WHAT, Ask.HOW_MANY, Ask.WHY, Figure.BEACONS, ASKED_FIGURE):
        yield MOOD, Mood.OPEN
    elif not asks or said.has(Cue.TOO, Cue.OR, Cue.DISPUTE):
        return
    elif said.has(Link.ENOUGH, Ask.CAN):
        yield CLAIM, Claim.ENOUGH
    # In `needed haste, will 3 layers work` the need is no part of the question.
    elif said.has(Link.NEED) and said.items(ASK, Link.NEED)[-1].value is not Ask.WHETHER:
        yield CLAIM, Claim.NEEDED
        yield MOOD, Mood.STATED
    else:
        yield CLAIM, Claim.ENOUGH
        if said.has(Ask.IS, Ask.IS_IT) and not said.has(Ask.WHETHER, Link.HAVE, Link.WITH):
            yield MOOD, Mood.STATED


def leave_to_the_facts(*_unused: object) -> NoReturn:
    """The router then tries the stored facts, and shows this only if none fits.

    It takes any arguments, so that it may stand in the table of rules.
    """
    raise Unreadable(_("Name the effects that you want, or a size such as `tier 3`."))
