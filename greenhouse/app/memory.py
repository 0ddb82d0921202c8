"""How much memory the process holds, and giving back what painting has finished with."""

import ctypes
import mmap
from contextlib import suppress
from pathlib import Path

_ARENA_MAX = -8


def resident_megabytes() -> float | None:
    try:
        return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20
    except OSError:
        return None


def share_one_heap() -> None:
    """glibc otherwise gives each thread a heap of its own, and never hands back the end of it."""
    with suppress(OSError, AttributeError, TypeError):
        ctypes.CDLL(None).mallopt(_ARENA_MAX, 1)


def release_memory() -> None:
    """glibc otherwise keeps the tens of megabytes that a scene's layers passed through."""
    with suppress(OSError, AttributeError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)
