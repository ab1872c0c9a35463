"""Prints the tables of docs/performance.md, and exits 1 if a target is missed."""

import argparse
import asyncio
import subprocess
import sys
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from statistics import median

from scripts.benchmark.meters import cpu_seconds, resident_megabytes
from scripts.benchmark.questions import HARD_HAND, LOCALES, Questions
from scripts.stand_in import Exchange, StandIn, bot_process

_ROUNDS, _PER_ROUND, _PER_TURN = 7, 1500, 50
_WARM_UP, _SOAK, _FLOOD = 1000, 20_000, 120
_OURS = (
    "from solvers.pokemon import Type as T, effectiveness",
    "effectiveness(T.ICE, T.DRAGON, T.FLYING)",
)
_THEIRS = (
    "from poke_env.battle import PokemonType as T; from poke_env.data import GenData;"
    " chart = GenData.from_gen(9).type_chart",
    "T.ICE.damage_multiplier(T.DRAGON, T.FLYING, type_chart=chart)",
)


@dataclass
class Subject:
    discord: StandIn
    pid: int


class Benchmark:
    def __init__(self, bot: Subject, echo: Subject) -> None:
        self.bot, self.echo, self.discord = bot, echo, bot.discord
        self.questions = Questions()
        self.all_met = True

    def row(self, what: str, measured: str, value: float, target: str, most: float) -> None:
        self.all_met &= value <= most
        print(
            f"| {what} | {measured} | {target}{'' if value <= most else ': MISSED'} |", flush=True
        )

    async def run(self) -> None:
        print("| Measure | Result | Target |\n|---|---|---|")
        await self.mixed_traffic(_WARM_UP)
        for _ in range(_WARM_UP):
            await self._echo()
        loaded = self.memory()
        await self.mixed_traffic(_SOAK)
        self.growth(f"{_SOAK:,} more commands", loaded)
        await self.cpu()
        self.growth("the light commands above", loaded)
        await self.flood()
        await self.sizes()

    async def mixed_traffic(self, commands: int) -> None:
        """Every command in every language, with typos and keystrokes; one in ten is heavy."""
        pick, makers = self.questions.random, self.questions.by_command()
        for name in pick.choices(list(makers), [9, 9, 9, 9, 1, 1, 1, 1], k=commands):
            text, locale = makers[name](), pick.choice(LOCALES)
            if pick.random() < 0.1:
                text = self.questions.misspelt(text)
            await self.discord.complete(name, text[: pick.randrange(30)], locale=locale)
            await self.discord.ask(name, text, locale=locale)

    async def cpu(self) -> None:
        questions, discord = self.questions, self.discord
        subjects = {
            "`/pokemon`": (lambda: discord.ask("pokemon", questions.pokemon()), 1.3),
            "`/beacon`": (lambda: discord.ask("beacon", questions.beacon()), 1.3),
            "`/dominion`": (lambda: discord.ask("dominion", questions.dominion()), 1.3),
            "autocomplete keystroke": (
                lambda: discord.complete("pokemon", questions.keystroke()),
                1.75,
            ),
        }
        for what, (interact, most) in subjects.items():
            pairs = [await self._cpu_round(interact) for _ in range(_ROUNDS)]
            ours, floor = map(median, zip(*pairs, strict=True))
            ratio = median(mine / echoed for mine, echoed in pairs)
            measured = f"{ratio:.2f} × ({ours:.0f} µs, echo {floor:.0f} µs)"
            self.row(f"CPU per {what}", measured, ratio, f"at most {most} ×", most)

    async def _cpu_round(self, interact: Callable[[], Awaitable[Exchange]]) -> list[float]:
        """Microseconds each, for the bot and the echo. Short turns give both the same noise."""
        before = {pid: cpu_seconds(pid) for pid in (self.bot.pid, self.echo.pid)}
        for _turn in range(_PER_ROUND // _PER_TURN):
            for _ in range(_PER_TURN):
                await interact()
            for _ in range(_PER_TURN):
                await self._echo()
        return [(cpu_seconds(pid) - start) / _PER_ROUND * 1e6 for pid, start in before.items()]

    def _echo(self) -> Awaitable[Exchange]:
        return self.echo.discord.ask("echo", self.questions.pokemon())

    def memory(self) -> float:
        loaded, floor = resident_megabytes(self.bot.pid), resident_megabytes(self.echo.pid)
        measured = f"{loaded / floor:.2f} × ({loaded:.1f} MB, echo {floor:.1f} MB)"
        self.row("Memory with all data loaded", measured, loaded / floor, "at most 1.5 ×", 1.5)
        return loaded

    def growth(self, after: str, loaded: float) -> None:
        growth = 100 * (resident_megabytes(self.bot.pid) / loaded - 1)
        self.row(f"Memory after {after}", f"{growth:+.1f}%", growth, "under 5%", 5)

    async def flood(self) -> None:
        async def player(number: int) -> list[Exchange]:
            name, text = ("hand", HARD_HAND) if number % 2 else ("beacon3d", "all")
            return [await self.discord.ask(name, text) for _ in range(3)]

        flood = asyncio.gather(*map(player, range(_FLOOD // 3)))
        waits = []
        while not flood.done():
            waits.append(
                (await self.discord.ask("pokemon", self.questions.pokemon())).seconds * 1000
            )
            await asyncio.sleep(0.02)
        measured = f"{max(waits):.0f} ms at worst, median {median(waits):.0f} ms"
        self.row("A light command during a flood", measured, max(waits), "under 250 ms", 250)
        slowest = max(one.acknowledged_after or 0 for three in flood.result() for one in three)
        self.row(
            "First response to the flood", f"{slowest:.2f} s at worst", slowest, "under 3 s", 3
        )

    async def sizes(self) -> None:
        print(
            "\n| Command | Usual | Ten times that | At its limit (under 1 s) |\n|---|---|---|---|"
        )
        for name, texts in self.questions.sizes().items():
            times = []
            for text in texts:
                exchanges = [await self.discord.ask(name, text) for _ in range(_ROUNDS)]
                if exchanges[0].private:
                    raise RuntimeError(f"/{name} refused its input: {exchanges[0].text}")
                times.append(median(exchange.seconds for exchange in exchanges) * 1000)
            self.all_met &= max(times) < 1000
            print(f"| `/{name}` | " + " | ".join(f"{time:.1f} ms" for time in times) + " |")


def _microseconds(python: str, setup: str, call: str) -> float:
    program = f"import timeit; print(min(timeit.repeat({call!r}, {setup!r}, number=1_000_000)))"
    return float(subprocess.run([python, "-c", program], check=True, capture_output=True).stdout)


async def _measure_processes() -> bool:
    async with (
        StandIn().listening() as ours,
        StandIn().listening() as theirs,
        bot_process(ours.port) as bot,
        bot_process(theirs.port, "scripts.benchmark.echo_bot") as echo,
    ):
        await asyncio.gather(ours.connected(), theirs.connected())
        benchmark = Benchmark(Subject(ours, bot.child.pid), Subject(theirs, echo.child.pid))
        await benchmark.run()
        if ours.faults or "Traceback" in bot.log:
            raise RuntimeError(
                f"the bot misbehaved: {ours.faults or bot.log.partition('Traceback')[2][:2000]}"
            )
        return benchmark.all_met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yardstick", metavar="PYTHON", help="a Python that has poke-env")
    yardstick = parser.parse_args().yardstick
    all_met = asyncio.run(_measure_processes())
    print("\n| Plain type matchup | Per call |\n|---|---|")
    print(f"| `solvers.pokemon.effectiveness` | {_microseconds(sys.executable, *_OURS):.2f} µs |")
    if yardstick:
        print(f"| poke-env's `damage_multiplier` | {_microseconds(yardstick, *_THEIRS):.2f} µs |")
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
