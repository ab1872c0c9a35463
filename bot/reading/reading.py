"""What was found in a text, by role.

Asking for a role's value *takes* it. Whatever is still untaken when a command has made its question
was read and never used, and the text is refused for it.
"""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, IntEnum
from typing import Any, TypeAlias, TypeVar

from bot.language import _
from bot.reading.pieces import Group, Role
from bot.reply import Mistake, Suggestion, quoted

Value = TypeVar("Value")
# What a word is looked up by: its role, or its value if that is a member of an enum.
Sign: TypeAlias = Role[Any] | Enum | None
Need: TypeAlias = Sign | tuple[Sign, ...]  # of several, any one will do


class Fit(IntEnum):
    """How sure a command is that a text is meant for it, had the player not chosen it."""

    CLEAR = 0  # `who is faster, Mew or Muk` for /speed
    PLAUSIBLE = 1  # `Mew, Muk, Onix` for /team: answered unless another command is clear
    DOUBTFUL = 2  # `Mew` for /speed: never answered unasked, and at most offered


@dataclass(slots=True)
class Use:
    """What became of some typed words. A `Found` shares it with its copies."""

    taken: bool = False
    set_aside: bool = False


@dataclass(slots=True)
class Found:
    role: Role[Any] | None  # None for a word that only joins others
    value: Any
    spelling: str  # the proper name, or else the text as typed
    start: int = 0  # in characters
    end: int = 0
    groups: tuple[Group, ...] = ()
    opens: tuple[Group, ...] = ()
    use: Use = field(default_factory=Use, compare=False)

    def take(self) -> Any:
        self.use.taken = True
        return self.value

    def is_one_of(self, *signs: Sign) -> bool:
        return bool(with_signs([self], signs))


def with_signs(found: Iterable[Found], signs: Iterable[Sign]) -> list[Found]:
    # Identity is compared, since an IntEnum equals a number that a player may have typed.
    wanted = set(map(id, signs))
    return [item for item in found if id(item.role) in wanted or id(item.value) in wanted]


class Reading:
    """The values in the order typed. `notes` say what was mended, and are shown with the reply."""

    def __init__(
        self,
        found: Sequence[Found],
        text: str = "",
        form: Hashable = None,
        notes: Iterable[str] = (),
    ) -> None:
        self.found, self.text, self.form, self.notes = found, text, form, list(notes)
        self.fit = Fit.CLEAR  # a command lowers it on the reading that it was given
        self.mends = self.filler = 0  # how many words were mended, and how many skipped
        self.named = 0  # among keywords, how many characters are in proper names
        self._signs = {id(sign) for item in found for sign in (item.role, item.value)}

    def has(self, *signs: Sign) -> bool:
        """Whether any of them was found. This only looks, and takes nothing."""
        return not self._signs.isdisjoint(map(id, signs))

    def has_each(self, *needs: Need) -> bool:
        return all(self.has(*it) if isinstance(it, tuple) else self.has(it) for it in needs)

    def has_only(self, *signs: Sign) -> bool:
        return len(self.items(*signs)) == len(self.found)

    def items(self, *signs: Sign) -> list[Found]:
        return with_signs(self.found, signs) if self.has(*signs) else []

    def peek(self, *signs: Sign) -> list[Any]:
        """The values, which stay untaken."""
        return [item.value for item in self.items(*signs)]

    def take(self, *signs: Sign) -> list[Any]:
        return [item.take() for item in self.items(*signs)]

    def all(self, role: Role[Value]) -> list[Value]:
        return self.take(role) if id(role) in self._signs else []

    def one(self, role: Role[Value]) -> Value | None:
        """The role's value, or None. Two different ones are a Mistake."""
        if id(role) not in self._signs:
            return None
        found = self.items(role)
        value: Value = found[0].value
        for other in found:
            if other.take() != value:
                raise given_twice(role.name, _shown(found[0]), _shown(other))
        return value

    def says(self, role: Role[Any]) -> bool:
        """Takes a role whose presence is all that matters."""
        return bool(self.all(role))

    def set_aside(self, *signs: Sign) -> None:
        """For what can't change this question's answer. The reply names it in a note."""
        for item in self.items(*signs):
            item.use.set_aside = not item.use.taken

    def quote(self, *roles: Role[Any]) -> str:
        """For a message: the words that gave the roles, or else all that this reading holds."""
        items = [item for item in self.found if not roles or item.role in roles]
        return quoted(self.text[items[0].start : items[-1].end])

    def part(self, found: Iterable[Found]) -> "Reading":
        """A reading of the same text that holds these."""
        return Reading(list(found), self.text, self.form)

    def followed_by(self, option: str, value: "Reading") -> "Reading":
        """As if the option had been typed after the text."""
        before = f"{self.text} {option}:"
        moved = [
            replace(item, start=item.start + len(before), end=item.end + len(before))
            for item in value.found
        ]
        whole = Reading([*self.found, *moved], before + value.text, self.form, self.notes)
        whole.notes += value.notes
        whole.mends, whole.filler = self.mends + value.mends, self.filler
        return whole

    def side(self, which: Group | None) -> "Reading":
        """What stands in a group; for None, what stands in no group."""
        if which is None:
            return self.part(item for item in self.found if not item.groups)
        return self.part(item for item in self.found if which in item.groups)

    def outside(self, which: Group) -> "Reading":
        return self.part(item for item in self.found if which not in item.groups)

    def each(self, which: Group) -> list["Reading"]:
        """One reading for each time that a group occurs."""
        entries: list[list[Found]] = []
        for item in self.found:
            if which in item.opens:
                entries.append([item])
            elif which in item.groups:
                entries[-1].append(item)
        return list(map(self.part, entries))

    def suggest(self, spelling: str) -> Suggestion:
        """The whole question again, with this spelling in place of all that this reading holds."""
        start, end = self.found[0].start, self.found[-1].end
        return Suggestion(spelling, self.text[:start] + spelling + self.text[end:])


def given_twice(what: str, first: object, second: object) -> Mistake:
    message = _("`{option}` is given as both {first} and {second}. Keep one.")
    return Mistake(message.format(option=what, first=first, second=second))


def _shown(found: Found) -> object:
    if isinstance(found.value, bool):
        return str(found.value).lower()
    return found.value if isinstance(found.value, str | int) else found.spelling
