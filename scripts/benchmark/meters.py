"""A process's CPU time and memory, its children's included, from Linux's /proc."""

import os
from contextlib import suppress
from pathlib import Path


def _family(pid: int) -> list[Path]:
    family = [Path(f"/proc/{pid}")]
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):  # it may have ended since the listing
            if int(_fields(stat)[1]) == pid:
                family += _family(int(stat.parent.name))
    return family


def _fields(stat: Path) -> list[str]:
    """From the third on, since the name before them may hold spaces."""
    return stat.read_text().rpartition(")")[2].split()


def cpu_seconds(pid: int) -> float:
    ticks = sum(int(n) for process in _family(pid) for n in _fields(process / "stat")[11:15])
    return ticks / os.sysconf("SC_CLK_TCK")


def resident_megabytes(pid: int) -> float:
    pages = sum(int((process / "statm").read_text().split()[1]) for process in _family(pid))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
