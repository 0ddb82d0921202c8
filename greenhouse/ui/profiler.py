"""Times each frame, and each system in it. Switched off, it only passes calls on."""

import gc
import json
import struct
from array import array
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any, Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from greenhouse.ecs import attach_meter
from greenhouse.game import Engine
from greenhouse.references import MOD_PREFIX

FRAMES_KEPT = 300
RUNS_KEPT = 60
SETTLING_FRAMES = 1
"""Opening the HUD moves the board and repaints everything, which says nothing about the game."""


class Span(Struct, frozen=True, gc=False):
    """A stretch of time. Thousands are kept, so the garbage collector is told to pass them by."""

    name: str
    start: float
    seconds: float


@dataclass(slots=True, eq=False)
class Frame:
    """The timings of one frame, in seconds."""

    start: float
    length: float = 0
    """Until the next frame began."""
    draw_calls: int = 0
    sprites: int = 0
    update: float = 0
    draw: float = 0
    hud: float = 0
    """The seconds spent on each part of the frame."""
    times: bytes = b""
    """Once it is finished: length, update, draw, waiting and hud, packed so that the HUD can read hundreds at once."""
    parts: list[Span] = field(default_factory=list)
    """When those seconds were spent."""
    systems: list[Span] = field(default_factory=list)
    collections: list[Span] = field(default_factory=list)
    """The garbage collector's pauses."""

    @property
    def python(self) -> float:
        """The game's own work, without the HUD's."""
        return self.update + self.draw

    @property
    def waiting(self) -> float:
        """For the rasteriser, the display, or the next frame's turn."""
        return self.length - self.update - self.draw - self.hud

    def by_system(self) -> dict[str, float]:
        spent: dict[str, float] = {}
        for span in self.systems:
            spent[span.name] = spent.get(span.name, 0) + span.seconds
        return spent


def system_name(system: object) -> str:
    """Such as `gravity`; or, for a mod, `slime.thicken`, or `slime.line12` if it is a lambda."""
    system = getattr(system, "func", system)
    module = getattr(system, "__module__", None) or ""
    name = getattr(system, "__name__", type(system).__name__)
    if name == "<lambda>":
        name = f"line{system.__code__.co_firstlineno}"  # type: ignore[attr-defined]
    return name if module.startswith("greenhouse.") else f"{module.removeprefix(MOD_PREFIX)}.{name}"


def row_names(order: Iterable[object]) -> dict[object, str]:
    """A name for each step of a frame. No two of a mod's functions share one."""
    names: dict[object, str] = {}
    for step in order:
        name = step if isinstance(step, str) else system_name(step)
        twins = sum(other.partition("#")[0] == name for other in names.values()) if "." in name else 0
        names[step] = f"{name}#{twins + 1}" if twins else name
    return names


def times_of(frames: Iterable[Frame]) -> NDArray[np.float32]:
    """The `times` of finished frames, with a row for each kind of time and a column for each frame."""
    return np.frombuffer(b"".join([frame.times for frame in frames]), np.float32).reshape(-1, 5).T


def median(values: Sequence[float]) -> float:
    return sorted(values)[len(values) // 2]


def percentiles(seconds: Iterable[float]) -> dict[str, float]:
    """The median, the 99th percentile and the worst, in milliseconds."""
    ordered = sorted(seconds) or [0]
    middle, high = ordered[len(ordered) // 2], ordered[int(0.99 * len(ordered))]
    return {"p50": round(1000 * middle, 3), "p99": round(1000 * high, 3), "max": round(1000 * ordered[-1], 3)}


def system_percentiles(frames: Iterable[Frame]) -> dict[str, dict[str, float]]:
    """Each over the frames in which it ran."""
    spent: dict[str, list[float]] = {}
    for frame in frames:
        for name, seconds in frame.by_system().items():
            spent.setdefault(name, []).append(seconds)
    return {name: percentiles(times) for name, times in spent.items()}


def chrome_trace(frames: Sequence[Frame]) -> bytes:
    """JSON in the Trace Event format, which Perfetto opens."""
    events = [
        {
            "name": span.name,
            "cat": kind,
            "ph": "X",
            "pid": 1,
            "tid": 1,
            "ts": (span.start - frames[0].start) * 1e6,
            "dur": span.seconds * 1e6,
        }
        for frame in frames
        for kind, spans in (
            ("frame", [Span("frame", frame.start, frame.length)]),
            ("part", frame.parts),
            ("system", frame.systems),
            ("gc", frame.collections),
        )
        for span in spans
    ]
    return json.dumps({"traceEvents": events, "displayTimeUnit": "ms"}).encode()


class Profiler:
    """Keeps the latest `Frame`s. The shell marks each frame and its parts, and systems are called through `run`."""

    def __init__(self) -> None:
        self.frames: deque[Frame] = deque(maxlen=FRAMES_KEPT)
        """Finished ones."""
        self.frame: Frame | None = None
        """The one under way. None while the profiler is off."""
        self.runs: defaultdict[str, array[float]] = defaultdict(lambda: array("d"))
        """Each system's latest times. A rule system runs in few frames, and would soon drop out of those."""
        self._settling = 0
        self._collecting_since = 0.0
        self._names: dict[object, str] = {}
        self._nested = 0.0
        """The seconds of the running system that have been charged to functions which it called."""

    def follow(self, game: Engine, order: Iterable[object]) -> None:
        """Name this game's systems, and time its mods' functions apart from the systems that call them."""
        self._names = row_names(order)
        attach_meter(game.world, self._call)

    def _call(self, function: Callable[..., Any], *arguments: object) -> Any:
        start = perf_counter()
        answer = function(*arguments)
        if self.frame and (name := self._names.get(function)):
            self.frame.systems.append(span := Span(name, start, perf_counter() - start))
            self._nested += span.seconds
        return answer

    def switch(self, on: bool) -> None:
        if on and not self.frame:
            self.frames.clear()
            self.runs.clear()
            self._settling = SETTLING_FRAMES
            self.frame = Frame(perf_counter())
            gc.callbacks.append(self._note_collection)
        elif self.frame and not on:
            self.frame = None
            gc.callbacks.remove(self._note_collection)

    def begin_frame(self) -> None:
        """Finish the last frame, and start timing the next."""
        if frame := self.frame:
            frame.length = (now := perf_counter()) - frame.start
            if frame.parts and self._settling:
                self._settling -= 1
            elif frame.parts:
                frame.times = struct.pack(
                    "5f", frame.length, frame.update, frame.draw, frame.waiting, frame.hud
                )
                self.frames.append(frame)
                for name, seconds in frame.by_system().items():
                    self.runs[name].append(seconds)
                    del self.runs[name][:-RUNS_KEPT]
            self.frame = Frame(now)

    @contextmanager
    def part(self, name: Literal["update", "draw", "hud"]) -> Iterator[None]:
        start = perf_counter()
        yield
        if self.frame:
            self.frame.parts.append(span := Span(name, start, perf_counter() - start))
            setattr(self.frame, name, getattr(self.frame, name) + span.seconds)

    def run(self, system: Callable[[Any], object], world: Any, name: str | None = None) -> None:
        """Call a system and time it."""
        start, self._nested = perf_counter(), 0
        system(world)
        if self.frame:
            name = name or self._names.get(system) or system_name(system)
            self.frame.systems.append(Span(name, start, perf_counter() - start - self._nested))

    def _note_collection(self, phase: str, info: object) -> None:
        if phase == "start":
            self._collecting_since = perf_counter()
        elif self.frame:
            self.frame.collections.append(
                Span("gc", self._collecting_since, perf_counter() - self._collecting_since)
            )
