"""Game controllers through pyglet. Their buttons reach the shell as keys, such as "pad:a"."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any

PUSHED, RELEASED = 0.6, 0.35
"""How far a stick must lean to count, and how far back it must come to stop counting."""

_COMPASS = ("right", "up_right", "up", "up_left", "left", "down_left", "down", "down_right")


class Controllers:
    """Every connected controller, as one. Where the system has no support for them, there are simply none."""

    def __init__(
        self, down: Callable[[str], None], up: Callable[[str], None], diagonals: Callable[[], bool]
    ) -> None:
        """`down` and `up` are given the keys' names. `diagonals` says whether the screen has eight directions."""
        self._down, self._up, self._diagonals = down, up, diagonals
        self.connected: list[Any] = []
        self._leaning: str | None = None
        self._manager: Any = None

    def start(self, manager: Any = None) -> None:
        # pyglet raises all sorts where there are no input devices.
        with suppress(Exception):
            if manager is None:
                from pyglet.input import ControllerManager

                manager = ControllerManager()
            self._manager = manager
            manager.push_handlers(on_connect=self.on_connect, on_disconnect=self.on_disconnect)
            for controller in manager.get_controllers():
                self.on_connect(controller)

    def on_connect(self, controller: Any) -> None:
        with suppress(Exception):
            controller.open()
            controller.push_handlers(self)
            self.connected.append(controller)

    def on_disconnect(self, controller: Any) -> None:
        if controller in self.connected:
            self.connected.remove(controller)
            controller.remove_handlers(self)
            self._lean(None)

    def on_button_press(self, controller: Any, button: str) -> None:
        self._down(f"pad:{button}")

    def on_button_release(self, controller: Any, button: str) -> None:
        self._up(f"pad:{button}")

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        if stick == "leftstick":
            self._push(vector, may_roll=False)

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        self._push(vector, may_roll=True)

    def _push(self, vector: Any, may_roll: bool) -> None:
        """With eight ways, one push is one step. But a d-pad's diagonal begins as one of its two halves."""
        reach = math.hypot(vector.x, vector.y)
        ways = 8 if self._diagonals() else 4
        way = _COMPASS[round(math.atan2(vector.y, vector.x) / math.tau * ways) % ways * 8 // ways]
        if reach < RELEASED:
            self._lean(None)
        elif reach >= PUSHED and (ways == 4 or not self._leaning or (may_roll and "_" in way)):
            self._lean(f"pad:{way}")

    def _lean(self, key: str | None) -> None:
        """Hold this direction's key in place of the last."""
        if key != self._leaning:
            if self._leaning:
                self._up(self._leaning)
            self._leaning = key
            if key:
                self._down(key)

    def rumble(self, strength: float, seconds: float) -> None:
        for controller in self.connected:
            with suppress(Exception):
                (controller.rumble_play_strong if strength > 0.4 else controller.rumble_play_weak)(
                    strength, seconds
                )
