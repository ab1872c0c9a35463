"""Effects as a button's id holds them. Old messages keep their ids, so this format is fixed."""

from collections.abc import Iterable

from solvers.beacon import Effect, Power
from solvers.beacon.plan import merged


def packed(effects: Iterable[Effect]) -> str:
    """`speed1,haste2`"""
    return ",".join([f"{effect.power}{effect.level}" for effect in merged(effects)])


def unpacked(state: str) -> list[Effect]:
    return [Effect(Power(part[:-1]), int(part[-1:])) for part in state.split(",")]
