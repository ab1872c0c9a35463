"""Hands freed memory back to the system, which Python and glibc are slow to do."""

import ctypes
import gc
import sys
from functools import cache

_M_ARENA_MAX = -8


@cache
def _glibc() -> ctypes.CDLL | None:
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "malloc_trim") else None


def share_one_heap() -> None:
    """The heavy thread would get a heap of its own, whose end `malloc_trim` never frees."""
    if glibc := _glibc():
        glibc.mallopt(_M_ARENA_MAX, 1)


def release_memory() -> None:
    """Without this, one picture's or search's peak would stay the size of the process."""
    gc.collect()
    if glibc := _glibc():
        glibc.malloc_trim(0)
