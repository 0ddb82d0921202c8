"""What the window asks of the system that it is on. `x11.py`, `windows.py` and `macos.py` each answer for one."""

from collections.abc import Mapping
from typing import Any, Literal

from greenhouse.app.platform.keyboard import key_name


class OperatingSystem:
    """The usual answers. Each system's subclass overrides those that differ there."""

    dpi_scaling: Literal["real", "stretch"] = "real"
    """With "real", pyglet measures the window in pixels. Either way every pixel is drawn, and the shell scales its own layout."""
    icon_size = 48
    icon_channels = "RGBA"
    """The order that pyglet hands to the system. It is slow to convert from any other."""

    @property
    def modifier_names(self) -> Mapping[str, str]:
        """The modifier keys that have another name on this system's keyboards."""
        return {}

    def adopt(self, window: Any) -> None:
        """Hook into the system's own events. It is called once, when the window has opened."""

    def set_up_native_window(self, window: Any) -> None:
        """Called after the first frame, and after each change to or from full screen."""

    def scale_of(self, screen: Any) -> float:
        """The screen's scale factor: 1 at ordinary density, and 2 at double."""
        return float(screen.get_scale())

    def key_name(self, symbol: int | None, modifiers: int) -> str | None:
        return key_name(symbol, modifiers)

    def reports_release(self, modifiers: int) -> bool:
        """Whether the system will report the release of a key that was pressed with these modifiers."""
        return True

    def notches(self, scroll: float) -> float:
        """A scroll event as notches of a mouse wheel. Away from the player is positive."""
        return scroll
