"""Paints the scenery on a thread of its own, which rests while the window has a frame to make."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import NamedTuple

from greenhouse.art.scenes.setting import Setting
from greenhouse.art.scenes.spot import Motion
from greenhouse.ui.gallery import Gallery, Size
from greenhouse.ui.scenery import Reveal, Scenery

MOST_PIXELS = 2560 * 1600
"""A larger window is shown a painting of this size, enlarged."""


class Order(NamedTuple):
    scenery: Scenery
    size: Size
    ahead: tuple[Setting, ...] = ()


class Framed(NamedTuple):
    scenery: Scenery
    size: Size
    pixels: bytes
    """RGBX, from the bottom row up."""
    motions: tuple[Motion, ...]
    finished: bool
    """False for a stand-in, which shows while the scene is being painted."""


class _NotWantedError(Exception):
    pass


def _painted_size(size: Size) -> Size:
    shrink = min(1, (MOST_PIXELS / (size[0] * size[1])) ** 0.5)
    return round(size[0] * shrink), round(size[1] * shrink)


class Easel:
    """Until it is started, as with no window, nothing is painted and nothing waits for it."""

    def __init__(self) -> None:
        self.reveal, self.revealed = Reveal(), 1.0
        self.motions: tuple[Motion, ...] = ()
        self._gallery = Gallery()
        self._order: Order | None = None
        self._next_reveal = Reveal()
        self._done = SimpleQueue[Framed | Exception]()
        self._arrived: Framed | None = None
        self._shown: tuple[Scenery, Size, bool] | None = None
        self._framed: tuple[Scenery, Size, bool] | None = None
        self._spoilt: set[Setting] = set()
        self._ordered, self._free = Event(), Event()
        self._free.set()
        self._thread: Thread | None = None
        self._closed = False

    def start(self) -> None:
        if not self._thread:
            # Each call to OpenGL or SQLite lets go of the interpreter, and waits this long to get it back.
            sys.setswitchinterval(0.001)
            self._thread = Thread(target=self._work, name="easel", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._closed = True
        self._ordered.set()
        self._free.set()
        if self._thread:
            self._thread.join(1)

    @contextmanager
    def resting(self) -> Iterator[None]:
        was_free = self._free.is_set()
        self._free.clear()
        try:
            yield
        finally:
            if was_free:
                self._free.set()

    def want(self, scenery: Scenery, size: Size, reveal: Reveal, ahead: Sequence[Setting] = ()) -> None:
        self._next_reveal = reveal
        if (order := Order(scenery, size, tuple(ahead))) != self._order:
            self._order = order
            self._ordered.set()

    def has(self, setting: Setting) -> bool:
        """It could be shown at once."""
        if not (self._thread and self._order):
            return True
        return (setting, _painted_size(self._order.size)) in self._gallery or setting in self._spoilt

    @property
    def busy(self) -> bool:
        """A new picture is a moment away, or is fading in."""
        due = self._thread and self._order and (not self._shown or self._shown[:2] != self._order[:2])
        return bool(due or self._arrived or self.revealed < 1)

    @property
    def settled(self) -> bool:
        return not self.busy and (not self._shown or self._shown[2])

    def update(self, dt: float) -> bool:
        """Say whether the picture has changed. Raises what the thread could not paint."""
        changed = self.revealed < 1
        self.revealed = min(1, self.revealed + dt / self.reveal.seconds)
        with suppress(Empty):
            while isinstance(done := self._done.get_nowait(), Framed):
                self._arrived = done
            raise done
        return changed or self._arrived is not None

    def take(self) -> Framed | None:
        """A new picture for the window, which then begins to show."""
        frame, self._arrived = self._arrived, None
        if frame:
            resized = self._shown and self._shown[1] != frame.size
            self._shown = frame.scenery, frame.size, frame.finished
            self.reveal, self.revealed = self._next_reveal, float(bool(resized))
            self.motions = frame.motions if frame.scenery.on_show else ()
        return frame

    def _work(self) -> None:
        from greenhouse.art.scenes.painter import paint

        while self._ordered.wait() and not self._closed:
            self._ordered.clear()
            self._frame()
            if (job := self._next_job()) is None:
                continue
            try:
                self._gallery.hang(*job, *paint(*job, partial(self._breathe, job)))
            except _NotWantedError:
                pass
            except Exception as error:
                self._spoilt.add(job[0])
                self._done.put(error)
            self._ordered.set()

    def _next_job(self) -> tuple[Setting, Size] | None:
        if (order := self._order) is None or self._closed:
            return None
        jobs = [(setting, _painted_size(order.size)) for setting in (order.scenery.setting, *order.ahead)]
        return next((job for job in jobs if job not in self._gallery and job[0] not in self._spoilt), None)

    def _breathe(self, job: tuple[Setting, Size]) -> None:
        if not self._free.is_set():
            self._free.wait()
        if self._ordered.is_set():
            self._ordered.clear()
            self._frame()
            if self._next_job() != job:
                raise _NotWantedError

    def _frame(self) -> None:
        if (order := self._order) is None:
            return
        wanted = order.scenery, order.size, self.has(order.scenery.setting)
        if wanted != self._framed:
            self._framed = wanted
            try:
                scene, motions = self._gallery.nearest(order.scenery.setting, _painted_size(order.size))
                pixels = order.scenery.framed(scene, order.size).tobytes("raw", "RGBX", 0, -1)
                self._done.put(Framed(order.scenery, order.size, pixels, motions, wanted[2]))
            except Exception as error:
                self._done.put(error)
