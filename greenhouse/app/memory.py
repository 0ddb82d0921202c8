"""How much memory the process holds, and giving back what painting has finished with."""

import ctypes
import mmap
from contextlib import suppress
from pathlib import Path


def resident_megabytes() -> float | None:
    try:
        return int(Path("/proc/self/statm").read_text().split()[1]) * mmap.PAGESIZE / 2**20
    except OSError:
        return None


def release_memory() -> None:
    """glibc otherwise keeps the tens of megabytes that a backdrop's arrays passed through."""
    with suppress(OSError, AttributeError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)
