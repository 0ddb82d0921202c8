"""How much memory the process holds, and giving back what painting has finished with."""

import ctypes
import mmap
from contextlib import suppress
from pathlib import Path

_ARENA_MAX = -8


def resident_megabytes() -> float | None:
    """The process's resident memory. None where there is no /proc to read it from."""
    try:
        return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20
    except OSError:
        return None


def share_one_heap() -> None:
    """Make all threads share one heap. glibc otherwise gives each its own, and never hands back the end of it."""
    with suppress(OSError, AttributeError, TypeError):
        ctypes.CDLL(None).mallopt(_ARENA_MAX, 1)


def release_memory() -> None:
    """Hand free memory back to the system. glibc otherwise keeps the tens of megabytes that painting a scene used."""
    with suppress(OSError, AttributeError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)
