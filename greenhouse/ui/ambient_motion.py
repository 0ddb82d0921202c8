"""Motion that is only decoration: birds, fireflies, pulses and demos. It dies away when the player does nothing.

Once it has, nothing changes from frame to frame, and the window stops drawing.
"""

import math
from collections.abc import Callable

LINGERS = 8.4
"""Seconds after the last input at which it begins to fade."""
FADE_OUT, FADE_IN = 1.3, 0.5


class AmbientMotion:
    """Whatever moves for ever reads its strength or its time from here, and a board from its `Clock`."""

    def __init__(self, reduced: Callable[[], bool]) -> None:
        """With `reduced` motion, which is a setting, there is none at all."""
        self.seconds_left = LINGERS
        """Until it begins to fade."""
        self.now = 0.0
        """A time that slows to a stop as it fades, and goes on from there."""
        self._level, self._reduced = 1.0, reduced

    @property
    def liveliness(self) -> float:
        """From 1 down to 0, eased at both ends."""
        return 0 if self._reduced() else self._level**2 * (3 - 2 * self._level)

    @property
    def at_rest(self) -> bool:
        return not self._level

    @property
    def waking(self) -> bool:
        return bool(self.seconds_left) and self._level < 1

    def wave(self, speed: float) -> float:
        """A sine wave of so many radians a second, which dies away to 0."""
        return math.sin(self.now * speed) * self.liveliness

    def wake(self) -> None:
        self.seconds_left = LINGERS

    def update(self, dt: float, wanted: bool, held: bool) -> None:
        """It fades early on a screen where it is not `wanted`, and not at all while it is `held`."""
        self.seconds_left = max(0, self.seconds_left - dt)
        if wanted and self.seconds_left:
            self._level = min(1, self._level + dt / FADE_IN)
        elif not held:
            self._level = max(0, self._level - dt / FADE_OUT)
        self.now += dt * self.liveliness
