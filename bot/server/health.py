"""GET /healthz, for Docker and other supervisors."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web

from bot.settings import BadSettings


@asynccontextmanager
async def health_endpoint(port: int, is_healthy: Callable[[], bool]) -> AsyncIterator[None]:
    async def report(_request: web.Request) -> web.Response:
        if is_healthy():
            return web.Response(text="ok\n")
        return web.Response(text="a shard is not connected\n", status=503)

    app = web.Application()
    app.router.add_get("/healthz", report)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, "0.0.0.0", port).start()
        except OSError as error:
            raise BadSettings("Set HEALTH_PORT to a free port that this user may open.") from error
        yield
    finally:
        await runner.cleanup()
