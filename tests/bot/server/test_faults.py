"""The real process against a stand-in that misbehaves."""

import asyncio

from scripts.stand_in import bot_process
from tests.bot.server.free_port import free_port


async def test_a_dropped_connection_resumes_with_no_login_or_registration(discord, bot):
    await discord.drop_connections()
    await discord.connected()
    assert "4x" in (await discord.ask("pokemon", "Ice Garchomp")).text
    assert (discord.resumes, len(discord.identifies), len(discord.registrations)) == (1, 1, 1)


async def test_a_reply_and_its_files_survive_429_and_5xx(discord, bot):
    undisturbed = await discord.ask("beacon3d", "speed")
    for status in (429, 500, 502, 503):
        discord.failures = [("/callback", status, 0)]
        exchange = await discord.ask("beacon3d", "speed")
        assert discord.failures == []
        assert (exchange.text, exchange.files) == (undisturbed.text, undisturbed.files)


async def test_an_expired_interaction_is_one_log_line(discord, bot):
    await discord.until(lambda: "is connected" in bot.log)
    before = bot.log
    for interact, line in ((discord.ask, "weak expired"), (discord.complete, "complete expired")):
        discord.failures = [("/callback", 404, 10062)]
        unanswered = asyncio.create_task(interact("weak", "Mew"))
        await discord.until(lambda line=line: line in bot.log)
        unanswered.cancel()
    assert await bot.stop() == 0
    assert len(bot.log.removeprefix(before).splitlines()) == 3  # the third says that it stopped


async def test_a_failed_registration_is_logged_and_old_commands_still_answer(discord, bot):
    await bot.stop()
    await discord.until(lambda: not discord.sockets)
    discord.failures = [("/commands", 403, 50001)]
    async with bot_process(discord.port) as restarted:
        await discord.connected()
        assert "Could not register the commands" in restarted.log
        assert "4x" in (await discord.ask("pokemon", "Ice Garchomp")).text


async def test_buttons_work_after_a_restart_and_a_malformed_one_is_private(discord, bot):
    matchup, flat = await discord.ask("pokemon", "Ice Garchomp"), await discord.ask("beacon", "all")
    await bot.stop()
    await discord.until(lambda: not discord.sockets)
    async with bot_process(discord.port):
        await discord.connected()
        assert "4x    Gelo" in (await discord.press(*matchup.button_ids, locale="pt-BR")).text
        assert "244 blocks" in (await discord.press(*flat.button_ids)).text
        assert (await discord.press("weak:|||")).private


async def test_discord_being_unreachable_is_one_message():
    async with bot_process(free_port()) as bot:
        assert await bot.exit_code() == 69
        (line,) = bot.log.splitlines()
        assert "Could not reach Discord" in line


async def test_it_waits_rather_than_spend_the_last_of_the_days_logins(discord):
    discord.logins_left = 5
    async with bot_process(discord.port) as bot:
        await discord.until(lambda: "waiting 60 minutes" in bot.log)
        assert await bot.stop() == 0
    assert discord.identifies == []
