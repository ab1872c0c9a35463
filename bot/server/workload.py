"""Keeps heavy work off the event loop, bounded, and fair between players."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from bot.server.memory import release_memory

Result = TypeVar("Result")

MOST_WAITING = 32
MOST_REPEATS, WINDOW_SECONDS = 10, 30


class WorkQueue:
    """One thread: with the GIL, more would only slow the event loop down."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="heavy")
        self._jobs: set[object] = set()

    @property
    def is_full(self) -> bool:
        return len(self._jobs) >= MOST_WAITING

    def submit(self, work: Callable[[], Result]) -> asyncio.Future[Result]:
        """Runs the work in the caller's language."""
        job = asyncio.get_running_loop().run_in_executor(self._thread, copy_context().run, work)
        self._jobs.add(job)
        job.add_done_callback(self._finished)
        return job

    def _finished(self, job: object) -> None:
        self._jobs.discard(job)
        if not self._jobs:
            release_memory()

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


class Throttle:
    """Remembers who ran heavy commands, for as long as the window lasts and no longer."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._recent: deque[tuple[float, int]] = deque()
        self._counts: Counter[int] = Counter()

    def admits(self, player: int) -> bool:
        now = self._clock()
        while self._recent and self._recent[0][0] <= now - WINDOW_SECONDS:
            earlier = self._recent.popleft()[1]
            self._counts[earlier] -= 1
            if not self._counts[earlier]:
                del self._counts[earlier]
        if self._counts[player] >= MOST_REPEATS:
            return False
        self._recent.append((now, player))
        self._counts[player] += 1
        return True
