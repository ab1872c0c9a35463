"""The limits that depend on time, against a clock that the test moves."""

from bot.server.logins import LoginPacer
from bot.server.workload import Throttle


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def test_a_player_gets_ten_heavy_commands_in_thirty_seconds():
    throttle = Throttle(clock := Clock())
    assert [throttle.admits(1) for _ in range(11)] == [True] * 10 + [False]
    assert throttle.admits(2)
    clock.now = 29
    assert not throttle.admits(1)
    clock.now = 30
    assert throttle.admits(1)


def test_shards_log_in_five_seconds_apart():
    pacer = LoginPacer(Clock())
    assert pacer.seconds_to_wait(0) == 0
    pacer.record(0)
    assert pacer.seconds_to_wait(1) == 5


def test_a_shard_that_never_stays_connected_spends_few_of_the_days_logins():
    pacer, logins = LoginPacer(clock := Clock()), 0
    while clock.now < 24 * 3600:
        clock.now += pacer.seconds_to_wait(0)
        pacer.record(0)
        logins += 1
    assert 90 < logins < 110
