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
DRAFT_PIXELS = 320 * 200
PATIENCE = 0.12
"""Seconds for which a new screen waits for its own scenery, sooner than show over that of the last."""


class Order(NamedTuple):
    """The scenery to show now, and the scenes to paint ahead of need."""

    scenery: Scenery
    size: Size
    ahead: tuple[Setting, ...] = ()


class Framed(NamedTuple):
    """A picture that is ready for the window."""

    scenery: Scenery
    size: Size
    pixels: bytes
    """RGBX, from the bottom row up."""
    motions: tuple[Motion, ...]
    finished: bool
    """False for a stand-in, which shows while the scene is being painted."""


class _Job(NamedTuple):
    setting: Setting
    size: Size
    draft: bool


class _NotWantedError(Exception):
    pass


def _within(size: Size, pixels: int) -> Size:
    shrink = min(1, (pixels / (size[0] * size[1])) ** 0.5)
    return round(size[0] * shrink), round(size[1] * shrink)


class Easel:
    """The shell says what it `want`s each frame, and the window `take`s each picture when it is ready.

    Until it is started, as with no window, nothing is painted and nothing waits for it.
    """

    def __init__(self) -> None:
        self.reveal, self.revealed = Reveal(), 1.0
        self.motions: tuple[Motion, ...] = ()
        self._gallery = Gallery()
        self._order: Order | None = None
        self._next_reveal = Reveal()
        self._done = SimpleQueue[Framed | Exception]()
        self._arrived: Framed | None = None
        self._shown: tuple[Scenery, Size, bool] | None = None
        self._framed: tuple[Scenery, Size, bool, bool] | None = None
        self._spoilt: set[Setting] = set()
        self._ordered, self._free = Event(), Event()
        self._free.set()
        self._thread: Thread | None = None
        self._closed = False
        self._awaited_for = 0.0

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
        """Pause the painting, so that it does not slow the main thread down."""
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
        return (setting, _within(self._order.size, MOST_PIXELS)) in self._gallery or setting in self._spoilt

    @property
    def busy(self) -> bool:
        """A new picture is a moment away, or is fading in."""
        due = self._thread and self._order and (not self._shown or self._shown[:2] != self._order[:2])
        return bool(due or self._arrived or self.revealed < 1)

    @property
    def settled(self) -> bool:
        """The finished picture is up, and no stand-in."""
        return not self.busy and (not self._shown or self._shown[2])

    @property
    def _elsewhere(self) -> bool:
        """What shows belongs to another screen."""
        return bool(self._shown and self._order and self._shown[0].outline != self._order.scenery.outline)

    @property
    def misplaced(self) -> bool:
        """The picture has a board's frame where there is no longer a board, so it must not be shown."""
        bed = self._shown and self._shown[0].bed
        return bool(bed and self._order and bed != self._order.scenery.bed)

    @property
    def awaited(self) -> bool:
        """The window should not draw yet, since the new screen's scenery is about to arrive."""
        return self._elsewhere and not self._arrived and self._awaited_for < PATIENCE

    def update(self, dt: float) -> bool:
        """Say whether the picture has changed. Raises what the thread could not paint."""
        changed = self.revealed < 1
        self._awaited_for = self._awaited_for + dt if self._elsewhere else 0
        self.revealed = min(1, self.revealed + dt / self.reveal.seconds)
        with suppress(Empty):
            while isinstance(done := self._done.get_nowait(), Framed):
                self._arrived = done
            raise done
        return changed or self._arrived is not None

    def hurry(self) -> None:
        self.revealed = 1

    def take(self) -> Framed | None:
        """A new picture for the window, which then begins to show."""
        frame, self._arrived = self._arrived, None
        if frame:
            resized = self._shown and self._shown[1] != frame.size
            at_once = resized or self.misplaced or (self._elsewhere and self._awaited_for < PATIENCE)
            self._shown = frame.scenery, frame.size, frame.finished
            self.reveal, self.revealed = self._next_reveal, float(bool(at_once))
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
                painting = paint(job.setting, job.size, partial(self._breathe, job), job.draft)
                self._gallery.hang(job.setting, job.size, *painting)
                del painting
            except _NotWantedError:
                pass
            except Exception as error:
                self._spoilt.add(job.setting)
                self._done.put(error)
            self._ordered.set()

    def _next_job(self) -> _Job | None:
        """A place that has never been seen is drafted first, which is several times quicker."""
        if (order := self._order) is None or self._closed:
            return None
        wanted = order.scenery.setting
        jobs = [_Job(setting, _within(order.size, MOST_PIXELS), False) for setting in (wanted, *order.ahead)]
        if not self._gallery.has_place(wanted.scene):
            jobs.insert(0, _Job(wanted, _within(order.size, DRAFT_PIXELS), True))
        return next(
            (job for job in jobs if job[:2] not in self._gallery and job.setting not in self._spoilt), None
        )

    def _breathe(self, job: _Job) -> None:
        """The painter calls this often. It waits for the main thread, and drops a job that is no longer wanted."""
        if not self._free.is_set():
            self._free.wait()
        if self._ordered.is_set():
            self._ordered.clear()
            self._frame()
            if self._next_job() != job:
                raise _NotWantedError

    def _frame(self) -> None:
        """Send the window the best picture that there is so far for the order, unless it has had that one."""
        if (order := self._order) is None:
            return
        setting = order.scenery.setting
        wanted = order.scenery, order.size, self.has(setting), self._gallery.has_place(setting.scene)
        if wanted != self._framed:
            self._framed = wanted
            try:
                scene, motions = self._gallery.nearest(
                    order.scenery.setting, _within(order.size, MOST_PIXELS)
                )
                pixels = order.scenery.framed(scene, order.size).tobytes("raw", "RGBX", 0, -1)
                self._done.put(Framed(order.scenery, order.size, pixels, motions, wanted[2]))
            except Exception as error:
                self._done.put(error)
