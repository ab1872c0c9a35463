"""The gateway and the REST routes that a slash-command bot uses."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler

from scripts.stand_in.limits import Json, buttons_of, choice_faults, command_faults, message_faults

TOKEN = "stand-in.token.for-loopback-only"
APPLICATION, GUILD, CHANNEL = "1001", "2002", "3003"
_COMMAND, _BUTTON, _KEYSTROKE = 2, 3, 4
_DEFERRED, _CHOICES, _PRIVATE = 5, 8, 64
_HEARTBEAT, _IDENTIFY, _RESUME = 1, 2, 6
_NEW_YEAR = "2026-01-01T00:00:00+00:00"
_BOT = {"id": APPLICATION, "username": "bot", "discriminator": "0", "avatar": None}


@dataclass
class Exchange:
    """One interaction, and what the bot made of it."""

    started: float = field(default_factory=time.perf_counter)
    done: asyncio.Event = field(default_factory=asyncio.Event)
    acknowledged_after: float | None = None
    seconds: float = 0.0
    deferred: bool = False
    deleted: bool = False
    private: bool = False
    data: Json = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return str(self.data.get("content", ""))

    @property
    def button_ids(self) -> list[str]:
        return [button["custom_id"] for button in buttons_of(self.data)]


def _json(body: object, status: int = 200) -> web.Response:
    # With a charset discord.py would not parse the body, and without Via a 429 is a ban to it.
    headers = {"Content-Type": "application/json", "Via": "stand-in"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def _message(data: Json) -> Json:
    empty: Json = {key: [] for key in ("mentions", "mention_roles", "attachments", "embeds")}
    return empty | {
        "id": "4004", "channel_id": CHANNEL, "author": _BOT, "type": 20, "timestamp": _NEW_YEAR,
        "edited_timestamp": None, "tts": False, "pinned": False, "mention_everyone": False,
        "content": data.get("content", ""), "components": data.get("components", []),
    }  # fmt: skip


class StandIn:
    def __init__(self) -> None:
        self.port = 0
        self.commands: dict[str, Json] = {}
        self.registrations: list[str] = []  # the path of each
        self.identifies: list[Json] = []
        self.resumes = self.deferrals = 0
        self.logins_left = 1000
        self.accepting = asyncio.Event()  # cleared, the gateway keeps new connections waiting
        self.accepting.set()
        self.failures: list[tuple[str, int, int]] = []  # (end of a path, status, code), once each
        self.faults: list[str] = []
        self.sockets: dict[int, web.WebSocketResponse] = {}
        self._exchanges: dict[str, Exchange] = {}
        self._numbers = count(10_000)

    @asynccontextmanager
    async def listening(self) -> AsyncIterator["StandIn"]:
        app = web.Application(middlewares=[self._gatekeeper], client_max_size=16 << 20)
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get(
                    "/api/{resource:users/@me|oauth2/applications/@me|gateway/bot}", self._about
                ),
                web.put("/api/applications/{scope:.*}/commands", self._register),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.route("*", "/api/webhooks/{id}/{token:[^/]+}{message:.*}", self._webhook),
            ]
        )
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        self.port = runner.addresses[0][1]
        try:
            yield self
        finally:
            await runner.cleanup()

    @staticmethod
    async def until(condition: Callable[[], object]) -> None:
        async with asyncio.timeout(30):
            while not condition():  # noqa: ASYNC110  (some conditions are about another process)
                await asyncio.sleep(0.01)

    async def connected(self, shard: int = 0) -> None:
        await self.until(lambda: shard in self.sockets)

    async def drop_connections(self, code: int = 4000) -> None:
        while self.sockets:
            await self.sockets.popitem()[1].close(code=code)

    async def ask(self, name: str, text: str, **who: Any) -> Exchange:
        typed = [self._typed(name, text)]
        return await self._interact(_COMMAND, {"name": name, "options": typed}, **who)

    async def complete(self, name: str, text: str, **who: Any) -> Exchange:
        typed = [self._typed(name, text) | {"focused": True}]
        return await self._interact(_KEYSTROKE, {"name": name, "options": typed}, **who)

    async def press(self, button_id: str, **who: Any) -> Exchange:
        return await self._interact(_BUTTON, {"custom_id": button_id, "component_type": 2}, **who)

    def _typed(self, name: str, text: str) -> Json:
        """The text as the command's first option."""
        option = self.commands[name]["options"][0]
        return {"name": option["name"], "type": option["type"], "value": text}

    async def _interact(
        self, kind: int, data: Json, player: int = 0, locale: str = "en-US", shard: int = 0
    ) -> Exchange:
        """By default each interaction comes from a new player."""
        token = str(next(self._numbers))
        exchange = self._exchanges[token] = Exchange()
        user = {**_BOT, "id": str(player or token), "username": "player"}
        interaction = {
            "id": token, "token": token, "application_id": APPLICATION, "version": 1, "type": kind,
            "data": {"id": APPLICATION, "type": 1, **data}, "locale": locale, "guild_id": GUILD,
            "channel": {"id": CHANNEL, "type": 0, "name": "chat", "position": 0},
            "member": {"user": user, "roles": [], "joined_at": _NEW_YEAR, "flags": 0},
            "authorizing_integration_owners": {"0": GUILD}, "attachment_size_limit": 10 << 20,
            **({"message": _message({})} if kind == _BUTTON else {}),
        }  # fmt: skip
        await self._send(self.sockets[shard], "INTERACTION_CREATE", interaction)
        try:
            await asyncio.wait_for(exchange.done.wait(), 60)
        finally:
            del self._exchanges[token]
        return exchange

    async def _send(self, socket: web.WebSocketResponse, event: str, data: Json) -> None:
        await socket.send_json({"op": 0, "s": next(self._numbers), "t": event, "d": data})

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        await self.accepting.wait()
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
        async for frame in socket:
            opcode, data = frame.json()["op"], frame.json()["d"]
            if opcode == _HEARTBEAT:
                await socket.send_json({"op": 11})
            elif opcode == _IDENTIFY:
                self.identifies.append(data)
                session = {"session_id": str(data["shard"][0]), "shard": data["shard"]}
                ready = {"user": _BOT, "guilds": [], "resume_gateway_url": self._gateway_url}
                await self._send(socket, "READY", ready | session)
                self.sockets[data["shard"][0]] = socket
            elif opcode == _RESUME:
                self.resumes += 1
                await self._send(socket, "RESUMED", {})
                self.sockets[int(data["session_id"])] = socket
        self.sockets = {shard: open for shard, open in self.sockets.items() if open is not socket}
        return socket

    @property
    def _gateway_url(self) -> str:
        return f"ws://127.0.0.1:{self.port}/gateway"

    @web.middleware
    async def _gatekeeper(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        for failure in self.failures:
            if request.path.endswith(failure[0]):
                self.failures.remove(failure)
                await request.read()
                return _json({"code": failure[2], "message": "no", "retry_after": 0.1}, failure[1])
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        return await handler(request)

    async def _about(self, request: web.Request) -> web.Response:
        logins = {"total": 1000, "remaining": self.logins_left, "reset_after": 3_600_000}
        application = {
            "id": APPLICATION, "name": "bot", "description": "", "icon": None, "owner": _BOT,
            "bot_public": True, "bot_require_code_grant": False, "verify_key": "",
        }  # fmt: skip
        resources = {
            "users/@me": _BOT,
            "oauth2/applications/@me": application,
            "gateway/bot": {"url": self._gateway_url, "shards": 1, "session_start_limit": logins},
        }
        return _json(resources[request.match_info["resource"]])

    async def _register(self, request: web.Request) -> web.Response:
        commands = await request.json()
        self.faults += command_faults(commands)
        self.registrations.append(request.path)
        self.commands = {command["name"]: command for command in commands}
        return _json([{"id": APPLICATION, "application_id": APPLICATION, **c} for c in commands])

    async def _callback(self, request: web.Request) -> web.Response:
        exchange = self._exchanges[request.match_info["token"]]
        body, files = await _payload(request)
        kind, data = body["type"], body.get("data") or {}
        if exchange.acknowledged_after is not None:
            self.faults.append("acknowledged twice")
        exchange.acknowledged_after = time.perf_counter() - exchange.started
        exchange.private = bool(data.get("flags", 0) & _PRIVATE)
        exchange.deferred = kind == _DEFERRED
        self.deferrals += exchange.deferred
        resource: Json = {"type": kind}
        if kind == _CHOICES:
            self._deliver(exchange, data, files, choice_faults(data["choices"]))
        else:
            resource["message"] = _message(data)
            if not exchange.deferred:
                self._deliver(exchange, data, files, message_faults(data, files))
        return _json(
            {"interaction": {"id": request.match_info["id"], "type": 2}, "resource": resource}
        )

    async def _webhook(self, request: web.Request) -> web.Response:
        exchange = self._exchanges[request.match_info["token"]]
        if request.method == "DELETE":
            exchange.deleted = True
            return web.Response(status=204)
        data, files = await _payload(request)
        if exchange.deleted:  # until then, the deferral has fixed who sees the reply
            exchange.private = bool(data.get("flags", 0) & _PRIVATE)
        self._deliver(exchange, data, files, message_faults(data, files))
        return _json(_message(data))

    def _deliver(
        self, exchange: Exchange, data: Json, files: dict[str, bytes], faults: Iterable[str]
    ) -> None:
        self.faults += faults
        exchange.data, exchange.files = data, files
        exchange.seconds = time.perf_counter() - exchange.started
        exchange.done.set()


async def _payload(request: web.Request) -> tuple[Json, dict[str, bytes]]:
    if request.content_type == "application/json":
        return await request.json(), {}
    form = await request.post()
    uploads = [part for part in form.values() if isinstance(part, web.FileField)]
    files = {upload.filename: upload.file.read() for upload in uploads}
    for upload in uploads:
        upload.file.close()
    return json.loads(str(form["payload_json"])), files
