"""The work that one interaction asks for, and how much of it is done at a time.

Nobody knows beforehand how much reading a text will need. So a job starts with a small allowance,
and starts again with a larger one each time that it runs out. The server gives the smallest jobs
their turn first, and keeps the largest in a lane of their own.
"""

import logging
import secrets
from collections.abc import Callable
from enum import Enum, StrEnum, auto
from functools import partial
from typing import NamedTuple

from bot.asking.kinds import Slow
from bot.language import _
from bot.reading.allowance import Overdrawn, within
from bot.reading.search import TooTangled
from bot.reply import Asked, Mistake, Reply

_log = logging.getLogger(__name__)
LONGEST_ON_THE_LOOP = 200  # characters
# Steps of reading, of a few microseconds each.
_ON_THE_LOOP, _FIRST_IN_THE_QUEUE, _MOST_IF_QUICK, _MOST = 220, 700, 6000, 30_000
_STEPS_FOR_A_CHARACTER, _GROWTH = 2, 3


class Lane(Enum):
    AT_ONCE = auto()  # a few milliseconds, so on the event loop
    QUICK = auto()  # a picture, a paste or a typo
    SLOW = auto()  # a long search


class Outcome(StrEnum):
    ANSWERED = "answered"
    MISTAKE = "mistake"
    BUG = "bug"
    BUSY = "busy"
    THROTTLED = "throttled"


class Answer(NamedTuple):
    reply: Reply
    outcome: Outcome


class Heavy(NamedTuple):
    """The rest of a job, which must leave the event loop."""

    work: Callable[[], Reply | Slow]


def private_message(mistake: Mistake) -> Reply:
    return Reply(mistake.message, private=True)


class Job(NamedTuple):
    name: str
    work: Callable[[], Reply | Heavy | Slow]
    asked: Asked | None = None  # for the Edit button of a refusal
    explain: Callable[[Mistake], Reply] = private_message
    lane: Lane = Lane.AT_ONCE
    steps: int = _ON_THE_LOOP

    def queued(self, length: int, readers: int = 1) -> "Job":
        """For a job that starts in the queue, to read so many characters."""
        return self._with(readers * _FIRST_IN_THE_QUEUE + _STEPS_FOR_A_CHARACTER * length)

    def with_more_steps(self) -> "Job":
        return self._with(max(_FIRST_IN_THE_QUEUE, _GROWTH * self.steps))

    def _with(self, steps: int) -> "Job":
        if steps > _MOST_IF_QUICK and self.steps < _MOST_IF_QUICK:
            steps = _MOST_IF_QUICK
        if steps > _MOST_IF_QUICK or self.lane is Lane.SLOW:
            return self._replace(lane=Lane.SLOW, steps=_MOST)
        return self._replace(lane=Lane.QUICK, steps=steps)

    def refused(self, message: str, outcome: Outcome) -> Answer:
        return Answer(Reply(message, private=True, asked=self.asked), outcome)


def attempt(job: Job) -> Answer | Job:
    """The answer, or the larger job that this one has turned out to need."""
    try:
        return within(job.steps, partial(_attempt, job))
    except Overdrawn:
        if job.steps == _MOST:
            return job.refused(TooTangled().message, Outcome.MISTAKE)
        return job.with_more_steps()
    except Exception:
        return apology(job)


def _attempt(job: Job) -> Answer | Job:
    try:
        result = job.work()
        if isinstance(result, Heavy) and job.lane is not Lane.AT_ONCE:
            result = result.work()
    except Mistake as mistake:
        reply = job.explain(mistake)
        reply.asked = reply.asked or job.asked
        return Answer(reply, Outcome.MISTAKE)
    if isinstance(result, Heavy):
        return job._replace(work=result.work).with_more_steps()
    if isinstance(result, Slow):
        return job._replace(work=result.work, lane=Lane.SLOW, steps=_MOST)
    return Answer(result, Outcome.ANSWERED)


def answer(job: Job) -> Answer:
    """Does all of the work, however long it takes."""
    result = attempt(job)
    return answer(result) if isinstance(result, Job) else result


def apology(job: Job) -> Answer:
    """Logs the exception in hand. The player, not the log, keeps what they typed."""
    code = secrets.token_hex(3)
    _log.exception("%s hit bug %s", job.name, code)
    _log.debug("Bug %s came from %r", code, job.asked)
    sorry = _("Sorry, that hit a bug on my side. To report it, give my host your question and the"
              " code `{code}`.")  # fmt: skip
    return job.refused(sorry.format(code=code), Outcome.BUG)
