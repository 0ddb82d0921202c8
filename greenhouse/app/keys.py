"""Which key does what. Keys go by names such as "space", "w" or "ctrl+z"."""

from typing import Final

BINDINGS: Final[dict[str, tuple[str, ...]]] = {
    "up": ("up", "w"),
    "down": ("down", "s"),
    "left": ("left", "a"),
    "right": ("right", "d"),
    "confirm": ("space", "enter"),
    "back": ("escape",),
    "pause": ("p",),
    "restart": ("r",),
    "hint": ("h",),
    "undo": ("u", "ctrl+z"),
    "redo": ("y", "ctrl+y", "ctrl+shift+z"),
    "next": ("tab",),
    "previous": ("shift+tab",),
    "stats": ("f3",),
}


def action_for(key: str) -> str | None:
    for name in (key, key.removeprefix("shift+")):
        for action, keys in BINDINGS.items():
            if name in keys:
                return action
    return None
