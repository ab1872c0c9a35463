import pytest

from scripts.stand_in import StandIn, bot_process


@pytest.fixture
async def discord():
    async with StandIn().listening() as stand_in:
        yield stand_in
    assert stand_in.faults == []


@pytest.fixture
async def bot(discord):
    async with bot_process(discord.port) as process:
        await discord.connected()
        yield process
