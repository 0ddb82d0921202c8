"""When each frame begins. arcade's own timer draws 60 a second at most, and loses a little on each."""

from collections.abc import Callable
from typing import Any

from greenhouse.ui.screen import Pace

RATES = {Pace.BUSY: None, Pace.AMBIENT: 30, Pace.STILL: 6}
THRIFTY_RATES = {Pace.BUSY: 60, Pace.AMBIENT: 15, Pace.STILL: 6}
"""Frames a second, at high and at low quality. None is one for each refresh of the monitor.

A still frame runs the update, so that clocks and background work go on, but is not drawn.
"""


def frame_length(pace: Pace, refresh_rate: float, thrifty: bool) -> float:
    """In seconds. It is a whole number of refreshes, since any other length would judder."""
    wanted = (THRIFTY_RATES if thrifty else RATES)[pace] or refresh_rate
    return max(1, round(refresh_rate / wanted)) / refresh_rate


class Pacer:
    """The frame timer. Every `length` seconds of a pyglet clock, it calls `frame` with the time since the last."""

    def __init__(self, clock: Any, frame: Callable[[float], None], length: float) -> None:
        self._clock, self._frame, self._length = clock, frame, length
        self._began = self._due = clock.time()
        self._running, self._in_frame = True, False
        clock.schedule_once(self._tick, 0)

    def keep(self, length: float) -> None:
        """Set the frame length. A shorter one takes effect at once, so that input never waits for a slow frame."""
        sooner, self._length = length < self._length, length
        if sooner and self._running and not self._in_frame:
            self._clock.unschedule(self._tick)
            self._due = self._clock.time()
            self._clock.schedule_once(self._tick, 0)

    def lap(self) -> float:
        """The seconds since the last frame, which the next frame will then not be given."""
        before, self._began = self._began, self._clock.time()
        return float(self._began - before)

    def stop(self) -> None:
        self._running = False
        self._clock.unschedule(self._tick)

    def _tick(self, _: float) -> None:
        self._in_frame = True
        try:
            self._frame(self.lap())
        finally:
            self._in_frame = False
        # Counted from when it was due, so that lateness does not add up; but frames that were missed are not made up.
        self._due = max(self._due + self._length, self._began + self._length / 2)
        if self._running:
            # pyglet counts a delay from the start of its own tick.
            self._clock.schedule_once(self._tick, self._due - self._began)
