"""What the window asks of the system that it is on. `x11.py`, `windows.py` and `macos.py` each answer for one."""

from collections.abc import Mapping
from typing import Any, Literal

from greenhouse.app.platform.keyboard import key_name


class OperatingSystem:
    dpi_scaling: Literal["real", "stretch"] = "real"
    """With "real", pyglet measures the window in pixels. Either way every pixel is drawn, and the shell scales its own layout."""
    icon_size = 48

    @property
    def modifier_names(self) -> Mapping[str, str]:
        """Those that are printed otherwise on this system's keyboards."""
        return {}

    def adopt(self, window: Any) -> None:
        """Called once, when the window has opened."""

    def set_up_frame(self, window: Any) -> None:
        """Called then too, and after each change to or from full screen."""

    def scale_of(self, screen: Any) -> float:
        """How many of the screen's units make one at ordinary density."""
        return float(screen.get_scale())

    def key_name(self, symbol: int | None, modifiers: int) -> str | None:
        return key_name(symbol, modifiers)

    def tells_of_release(self, modifiers: int) -> bool:
        """Whether a key that was pressed with these will be heard to come up."""
        return True

    def notches(self, scroll: float) -> float:
        """Of a wheel, away from the player."""
        return scroll
