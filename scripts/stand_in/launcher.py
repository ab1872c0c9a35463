"""Runs a bot's module with discord.py pointed at the stand-in: `launcher.py PORT MODULE`."""

import runpy
import sys
from typing import Any

import discord
import yarl

_LOCAL = (None, "127.0.0.1", "0.0.0.0")


def _refuse_other_hosts(event: str, arguments: tuple[Any, ...]) -> None:
    if event in ("socket.getaddrinfo", "socket.connect"):
        host = arguments[0] if event == "socket.getaddrinfo" else arguments[1][0]
        if host not in _LOCAL:
            raise OSError(f"a bot under test may not reach {host}")


if __name__ == "__main__":
    port, module = sys.argv[1:]
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
    sys.addaudithook(_refuse_other_hosts)
    sys.argv = [module, "serve"]
    runpy.run_module(module, run_name="__main__")
