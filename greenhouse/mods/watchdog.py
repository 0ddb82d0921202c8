"""Stopping a mod's function that never returns.

A background thread samples the other threads' stacks, so the rules pay nothing for it. It can stop Python
code, but not a call that blocks, such as `input`.
"""

import ctypes
import gc
import sys
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from threading import Thread
from time import sleep
from types import CodeType, FrameType

from greenhouse.checks import NeverReturnedError
from greenhouse.model import belongs_to

LOOK_EVERY = 0.5
PATIENCE, PATIENCE_AT_IMPORT, PATIENCE_AGAIN = 10, 60, 2
"""How many samples a call may last for: in play, at import, and in code that has hung before.

Samples are counted, not seconds, so that a computer that has slept is not mistaken for a loop.
"""

_homes: set[Path] = set()


def watch(home: Path) -> None:
    """Watch the code in this mod's file or folder from now on."""
    if not _homes:
        Thread(target=_keep_watch, name="watchdog", daemon=True).start()
    _homes.add(home)
    _is_a_mods.cache_clear()


@lru_cache(maxsize=1024)
def _is_a_mods(file: str) -> bool:
    return any(belongs_to(file, home) for home in tuple(_homes))


def _outwards(frame: FrameType | None) -> Iterator[FrameType]:
    while frame:
        yield frame
        frame = frame.f_back


def _stacks() -> dict[int, list[FrameType]]:
    """Each thread's frames, innermost first. Python 3.11 can crash if it collects garbage while it makes them."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        return {thread: list(_outwards(top)) for thread, top in sys._current_frames().items()}
    finally:
        if collecting:
            gc.enable()


def _module(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def _call_into_a_mod(frames: list[FrameType]) -> FrameType | None:
    """The outermost call from the game into a mod.

    A program's own loop is ignored, and so is a debugger's pause.
    """
    in_the_game = False
    for frame in reversed(frames):
        in_the_game |= _module(frame).startswith("greenhouse.")
        if in_the_game and _is_a_mods(frame.f_code.co_filename):
            return None if any(_module(inner).startswith(("bdb", "_pydevd")) for inner in frames) else frame
    return None


def _keep_watch() -> None:
    seen: dict[FrameType, int] = {}
    hung: set[CodeType] = set()
    while True:
        sleep(LOOK_EVERY)
        calls = {_call_into_a_mod(frames): thread for thread, frames in _stacks().items()}
        seen = {call: seen.get(call, 0) + 1 for call in calls if call}
        for call, looks in seen.items():
            usual = PATIENCE_AT_IMPORT if call.f_code.co_name == "<module>" else PATIENCE
            if looks >= (PATIENCE_AGAIN if call.f_code in hung else usual):
                hung.add(call.f_code)
                _stop(calls[call], call)


def _stop(thread: int, call: FrameType) -> None:
    """Raise `NeverReturnedError` in the thread, but not in mid-write to the world, which would break it."""
    for _ in range(500):
        frames = _stacks().get(thread, [])
        if call not in frames:
            return
        inner = map(_module, frames[: frames.index(call)])
        if not any(module.startswith(("greenhouse.ecs.", "esper")) for module in inner):
            ctypes.pythonapi.PyThreadState_SetAsyncExc(
                ctypes.c_ulong(thread), ctypes.py_object(NeverReturnedError)
            )
            return
        sleep(0.001)
