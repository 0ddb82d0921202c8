"""Which key does what. Keys go by names such as "space", "w" or "ctrl+z", and controller buttons by "pad:a"."""

import re
from collections.abc import Mapping
from typing import Final

Bindings = Mapping[str, tuple[str, ...]]

# These always work, so that no rebinding can lock the player out of the menus.
FIXED: Final[Bindings] = {
    **{way: (way, f"pad:{way}") for way in ("up", "down", "left", "right")},
    **{way: (f"pad:{way}",) for way in ("up_left", "up_right", "down_left", "down_right")},
    "confirm": ("enter", "pad:a"),
    "back": ("escape", "pad:b"),
    "pause": ("pad:start",),
    "hint": ("pad:y",),
    "undo": ("pad:leftshoulder",),
    "redo": ("pad:rightshoulder",),
    "next": ("tab", "pad:x"),
    "previous": ("shift+tab",),
    "full_screen": ("alt+enter",),
}

GROUPS: Final[Mapping[str, Bindings]] = {
    "playing": {
        "up": ("w",),
        "down": ("s",),
        "left": ("a",),
        "right": ("d",),
        "confirm": ("space",),
        "hint": ("h",),
        "undo": ("u", "ctrl+z"),
        "redo": ("y", "ctrl+y", "ctrl+shift+z"),
        "pause": ("p",),
        "restart": ("r",),
        **{f"booster_{number}": (str(number),) for number in (1, 2, 3)},
    },
    "diagonals": {
        "up_left": ("q", "num_7"),
        "up_right": ("e", "num_9"),
        "down_left": ("z", "num_1"),
        "down_right": ("c", "num_3"),
    },
    "editor": {
        "try_out": ("t",),
        "save": ("ctrl+s",),
        "previous_brush": ("b",),
        "next_brush": ("n",),
        "paint": ("l",),
        "rectangle": ("o",),
        "fill": ("f",),
        "pick": ("i",),
        "select": ("v",),
        "select_all": ("ctrl+a",),
        "copy": ("ctrl+c",),
        "cut": ("ctrl+x",),
        "paste": ("ctrl+v",),
        "flip_across": ("x",),
        "flip_down": ("shift+x",),
        "clear": ("delete", "backspace"),
    },
    "window": {"help": ("f1",), "mute": ("m",), "full_screen": ("f11",), "stats": ("f3",), "reload": ("f5",)},
}
DEFAULTS: Final[Bindings] = {action: keys for group in GROUPS.values() for action, keys in group.items()}

_MODIFIER = r"[lr]?(shift|ctrl|alt|altgr|super|windows|command|meta|option)|(caps|num|scroll)lock|modeswitch"
_KEY = re.compile(rf"(ctrl\+)?(shift\+)?(?!({_MODIFIER})$)[a-z0-9_]{{1,24}}")


def bindable(key: str) -> bool:
    return bool(_KEY.fullmatch(key)) and not any(key in keys for keys in FIXED.values())


def action_for(key: str, bindings: Bindings) -> str | None:
    """The action that a key is bound to. Shift is ignored unless a binding names it."""
    for name in (key, key.removeprefix("shift+")):
        for action, keys in (*FIXED.items(), *bindings.items()):
            if name in keys:
                return action
    return None


def rebound(bindings: Bindings, action: str, key: str) -> Bindings:
    """Give an action one new key. An action that loses its only key gets the old ones in exchange."""
    spare = tuple(old for old in bindings[action] if old != key)
    kept = {
        other: tuple(k for k in keys if k != key) or (spare if keys else ())
        for other, keys in bindings.items()
    }
    return {**kept, action: (key,)}
