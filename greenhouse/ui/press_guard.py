"""Drops key presses and clicks that were meant for the previous screen."""

import math

DOUBLE_CLICK_SECONDS = 0.5
DOUBLE_CLICK_PIXELS = 12
_HARMLESS = ("up", "down", "left", "right", "next", "previous")


class PressGuard:
    """It ignores input for a moment after the screen changes, and the second half of a double click that changed it."""

    def __init__(self) -> None:
        self._deaf_for = 0.0
        self._came_back = False
        self._click: tuple[float, float] | None = None
        """Where the last click was, for as long as another could make it a double click."""
        self._click_age = 0.0
        self._click_led_away = False

    def screen_changed(self, deaf_for: float, came_back: bool) -> None:
        self._deaf_for, self._came_back, self._click_led_away = deaf_for, came_back, True

    def update(self, dt: float) -> None:
        self._deaf_for -= dt
        self._click_age += dt
        if self._click_age > DOUBLE_CLICK_SECONDS:
            self._click = None

    @property
    def clear(self) -> bool:
        """Whether every press would be allowed now."""
        return self._deaf_for <= 0 and not (self._click and self._click_led_away)

    def allows(self, action: str) -> bool:
        """Moving the focus is always allowed, and so is backing out of several cards in a row."""
        return self._deaf_for <= 0 or action in _HARMLESS or (self._came_back and action == "back")

    def allows_click(self, x: float, y: float) -> bool:
        doubled = self._click is not None and math.dist(self._click, (x, y)) <= DOUBLE_CLICK_PIXELS
        if self._deaf_for > 0 or (doubled and self._click_led_away):
            return False
        self._click, self._click_age, self._click_led_away = (x, y), 0, False
        return True
