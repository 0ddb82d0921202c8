"""The screens that there are: where a window fits on them, and how often each refreshes."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from greenhouse.storage.placement import Placement

USUAL_SIZE = 1280, 800
USUAL_RATE = 60.0
SLOWEST_RATE, FASTEST_RATE = 24, 500


class Monitor(NamedTuple):
    """Its area of the desktop, and its refresh rate in hertz."""

    place: Placement
    rate: float


def monitors_of(display: Any) -> list[Monitor]:
    """On X11 this probes the hardware, which is too slow to do each time that the window moves."""
    return [Monitor(Placement(s.x, s.y, s.width, s.height), _rate_of(s)) for s in display.get_screens()]


def _rate_of(screen: Any) -> float:
    """An unknown refresh rate comes as 0, as 1, as no mode at all, or as an error."""
    with suppress(Exception):
        if SLOWEST_RATE <= round(rate := screen.get_mode().rate) <= FASTEST_RATE:
            return float(rate)
    return USUAL_RATE


def rate_under(window: Placement, monitors: Sequence[Monitor]) -> float:
    """The refresh rate of the monitor that shows most of the window."""

    def shared(monitor: Monitor) -> int:
        x, y, width, height = monitor.place
        across = min(x + width, window.x + window.width) - max(x, window.x)
        down = min(y + height, window.y + window.height) - max(y, window.y)
        return max(0, across) * max(0, down)

    return max(monitors, key=shared).rate if monitors else USUAL_RATE


def fitting_size(screen: Any, density: float) -> tuple[int, int]:
    """The size of the first window: scaled up for a dense screen, and down to fit a small one."""
    scale = min(max(1, density), screen.width / USUAL_SIZE[0], screen.height * 0.9 / USUAL_SIZE[1])
    return round(USUAL_SIZE[0] * scale), round(USUAL_SIZE[1] * scale)
