"""Other processes for bots to play in, which can be stopped at once."""

import ctypes
import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context
from multiprocessing.connection import wait
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")
MOST_ON_WINDOWS = 61
"""A larger pool is refused there."""
BELOW_NORMAL_PRIORITY_CLASS = 0x4000


def cores() -> int:
    affinity: Callable[[int], set[int]] | None = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


class Workers:
    """A pool of processes. Each watches a pipe, and exits when it is closed by `stop` or by this process's death."""

    def __init__(self, count: int, niceness: int = 0) -> None:
        count = min(count, MOST_ON_WINDOWS) if sys.platform == "win32" else count
        context = get_context("spawn")
        self._their_end, self._our_end = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(count, context, _become_a_worker, (self._their_end, niceness))

    def submit(self, work: Callable[..., T], *arguments: object) -> Future[T]:
        with _deaf_to_ctrl_c():
            return self._pool.submit(work, *arguments)

    def stop(self, wait: bool = False) -> None:
        """End the workers now, losing their jobs. A program that exits next should wait, or Python may complain."""
        self._our_end.close()
        self._pool.shutdown(wait)


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """Block Ctrl+C for a moment. Workers inherit that, and so print no traceback if it comes while they start."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _give_way(niceness: int) -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(niceness)


def _become_a_worker(lifeline: Any, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if niceness:
        _give_way(niceness)

    def follow() -> None:
        wait([lifeline])
        os._exit(1)

    Thread(target=follow, daemon=True).start()
