"""The kinds of question, and how each is answered."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from bot.language import _
from bot.reply import Mistake, Reply

Question: TypeAlias = Hashable  # a frozen dataclass
Asked = TypeVar("Asked", bound=Question)


class Slow(NamedTuple):
    """What an answer returns when this question needs a long search. It waits behind the rest."""

    work: Callable[[], Reply]


def worked_out(result: Reply | Slow) -> Reply:
    return result.work() if isinstance(result, Slow) else result


@dataclass(frozen=True)
class Kind(Generic[Asked]):
    """A class of question, and its answer.

    An answer that takes more than about 3 ms is `heavy`, and runs off the event loop. One that
    may take more than about 150 ms returns `Slow` as soon as it knows.
    """

    question: type[Asked]
    answer: Callable[[Asked], Reply | Slow]
    heavy: bool | Callable[[Asked], bool] = False
    editable: bool = False  # its answers get an Edit button, as every refusal does

    def is_heavy(self, question: Asked) -> bool:
        return self.heavy(question) if callable(self.heavy) else self.heavy


@dataclass(frozen=True)
class NotCovered:
    """A question about something that the bot does not know, such as "catch rates"."""

    subject: str  # marked with `N_`


def _refuse_subject(question: NotCovered) -> Reply:
    raise Mistake(_("I don't cover {subject}.").format(subject=_(question.subject)))


NOT_COVERED: Kind[Any] = Kind(NotCovered, _refuse_subject)
