"""Tables of rules that judge a reading by what it holds. The first rule that applies wins.

A *sign* is anything that a reading can hold: its form, a role, a group, a role in a group, or a
value that is a member of an enum. A command may add signs of its own.
"""

from collections.abc import Iterable, Mapping, Set
from enum import Enum
from typing import Any, Generic, TypeVar

from bot.reading import Reading

Result = TypeVar("Result")


class When(Generic[Result]):
    """A rule that needs each of some signs, where a set stands for any one of its members."""

    def __init__(self, result: Result, *needs: object, unless: Set[object] = frozenset()) -> None:
        self.result, self._unless = result, unless
        self._needs = [need if isinstance(need, set) else {need} for need in needs]

    def applies(self, signs: Set[object]) -> bool:
        return signs.isdisjoint(self._unless) and not any(map(signs.isdisjoint, self._needs))


def signs_in(reading: Reading, more: Mapping[Any, object]) -> set[object]:
    """`more` has the command's own signs, each with whether it holds."""
    signs = {reading.form, *(sign for sign, holds in more.items() if holds)}
    for item in reading.found:
        signs.update([item.role, *item.groups, *((group, item.role) for group in item.groups)])
        if isinstance(item.value, Enum):
            signs.add(item.value)
    return signs


def judged(signs: Set[object], rules: Iterable[When[Result]], otherwise: Result) -> Result:
    return next((rule.result for rule in rules if rule.applies(signs)), otherwise)
