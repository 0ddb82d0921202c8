"""Keys that repeat while they are held. Two direction keys pressed together make a diagonal."""

from collections.abc import Callable

from greenhouse.ui.widgets import DIAGONALS, WAYS

REPEAT_AFTER = 0.35
REPEAT_EVERY = {**dict.fromkeys(WAYS, 0.09), "undo": 0.16, "redo": 0.16}
TOGETHER = 0.06
"""Two direction keys pressed within this many seconds count as one diagonal."""
_NAMES = {way: name for name, way in WAYS.items()}


class KeyRepeat:
    def __init__(self, act: Callable[[str], None]) -> None:
        self._act = act
        self._keys: list[str] = []
        """The keys whose action is repeating. Releasing any of them stops it."""
        self._action, self._wait, self._unsent = "", 0.0, False

    def press(self, key: str, action: str, diagonals: bool) -> None:
        keys = [key]
        diagonals = diagonals and action in WAYS
        if self._unsent and diagonals:
            down, right = (
                max(-1, min(1, a + b)) for a, b in zip(WAYS[self._action], WAYS[action], strict=True)
            )
            if down and right:
                action = _NAMES[down, right]
                self._unsent = False
                keys = [*self._keys, key]
        self.flush()
        self._keys, self._action, self._wait, self._unsent = keys, action, TOGETHER, True
        if not diagonals or action in DIAGONALS:
            self.flush()

    def release(self, key: str) -> None:
        if any(held.rpartition("+")[2] == key.rpartition("+")[2] for held in self._keys):
            # A d-pad lets go of "up" on its way to "up_right".
            if not key.startswith("pad:"):
                self.flush()
            self._keys = []

    def flush(self) -> None:
        """Send the action now, if it was waiting for a second key."""
        if self._unsent:
            self._unsent, self._wait = False, REPEAT_AFTER
            self._act(self._action)

    def let_go(self) -> None:
        self._keys, self._unsent = [], False

    @property
    def busy(self) -> bool:
        return bool(self._keys) or self._unsent

    def update(self, dt: float) -> None:
        self._wait -= dt
        if self._wait <= 0 and self._unsent:
            self.flush()
        elif self._wait <= 0 and self._keys:
            self._wait = max(0, self._wait + REPEAT_EVERY[self._action])
            self._act(self._action)
