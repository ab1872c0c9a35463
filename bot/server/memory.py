"""Hands freed memory back to the system, which Python and glibc are slow to do."""

import ctypes
import gc
import sys
from collections.abc import Callable
from functools import cache


@cache
def _malloc_trim() -> Callable[[int], int] | None:
    return getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None


def release_memory() -> None:
    """Without this, one picture's or search's peak would stay the size of the process."""
    gc.collect()
    if trim := _malloc_trim():
        trim(0)
