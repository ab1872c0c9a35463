"""Spends gateway logins slowly: Discord resets the token of a bot that uses 1000 in a day."""

import time
from collections.abc import Callable

_BETWEEN_SHARDS = 5.0
_LONGEST_PAUSE = 900.0
_FORGIVEN_AFTER = 3600.0


class LoginPacer:
    """Doubles the pause for a shard that keeps logging in. Resuming is free and never waits."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._last: dict[int | None, tuple[float, float]] = {}  # shard: (login time, its pause)

    def seconds_to_wait(self, shard: int | None) -> float:
        earliest = [when + _BETWEEN_SHARDS for when, _pause in self._last.values()]
        if shard in self._last:
            earliest.append(sum(self._last[shard]))
        now = self._clock()
        return max([now, *earliest]) - now

    def record(self, shard: int | None) -> None:
        now, pause = self._clock(), _BETWEEN_SHARDS
        if shard in self._last and now - self._last[shard][0] < _FORGIVEN_AFTER:
            pause = min(2 * self._last[shard][1], _LONGEST_PAUSE)
        self._last[shard] = now, pause
