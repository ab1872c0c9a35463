"""The real process under heavy work. A gate, not a clock, decides how long that work takes."""

import asyncio
import signal

import pytest

from bot.server.workload import MOST_WAITING
from scripts.stand_in import bot_process


@pytest.fixture
def gate(tmp_path):
    return tmp_path / "gate"


@pytest.fixture
async def slow_bot(discord, gate):
    async with bot_process(discord.port, "tests.bot.server.slow_bot", GATE=str(gate)) as process:
        await discord.connected()
        yield process


async def test_slow_work_is_deferred_and_bounded_while_light_commands_answer(
    discord, slow_bot, gate
):
    texts = ["Xyzzy", *["Smithy"] * (MOST_WAITING - 1)]
    waiting = asyncio.gather(*(discord.ask("hand", text) for text in texts))
    await discord.until(lambda: discord.deferrals == MOST_WAITING)
    turned_away, light = await discord.ask("team", "Mew"), await discord.ask("weak", "Mew")
    assert turned_away.private and "Try again" in turned_away.text
    assert "2x" in light.text
    gate.touch()
    mistake, *answers = await waiting
    assert mistake.private and "`Xyzzy`" in mistake.text
    assert all("+3 Cards" in answer.text and not answer.private for answer in answers)


async def test_a_deferred_reply_keeps_its_files_and_button(discord, slow_bot, gate):
    both = asyncio.gather(discord.ask("hand", "Smithy"), discord.ask("beacon3d", "speed"))
    await discord.until(lambda: discord.deferrals == 2)
    gate.touch()
    _hand, build = await both
    assert sorted(build.files) == ["beacon.nbt", "beacon.png", "beacon.schem"]
    assert build.button_ids == ["fill:speed1:iron:cheap"]


async def test_sigterm_lets_a_reply_in_flight_finish(discord, slow_bot, gate):
    in_flight = asyncio.create_task(discord.ask("hand", "Smithy"))
    await discord.until(lambda: "waiting at the gate" in slow_bot.log)
    slow_bot.child.send_signal(signal.SIGTERM)
    await discord.until(lambda: discord.deferrals)
    gate.touch()
    assert "+3 Cards" in (await in_flight).text
    assert await slow_bot.exit_code() == 0


async def test_only_the_player_who_repeats_heavy_commands_is_slowed(discord, bot):
    repeats = await asyncio.gather(*(discord.ask("hand", "Moat", player=7) for _ in range(11)))
    assert [exchange.private for exchange in repeats] == [False] * 10 + [True]
    assert "Try again in half a minute." in repeats[-1].text
    assert not (await discord.ask("hand", "Moat", player=8)).private
    assert not (await discord.ask("dominion", "Moat", player=7)).private
