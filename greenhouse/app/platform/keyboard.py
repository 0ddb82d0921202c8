"""Names for the keys that pyglet reports, under any keyboard layout."""

import sys

from pyglet.window import key

_ALIASES = {
    "return": "enter",
    "num_enter": "enter",
    "num_up": "up",
    "num_down": "down",
    "num_left": "left",
    "num_right": "right",
    **{f"num_{digit}": way for digit, way in (("8", "up"), ("2", "down"), ("4", "left"), ("6", "right"))},
    **{
        f"num_{name}": f"num_{digit}"
        for name, digit in (
            ("home", 7),
            ("page_up", 9),
            ("end", 1),
            ("page_down", 3),
            ("prior", 9),
            ("next", 3),
        )
    },
}
_MODIFIERS = {
    *(getattr(key, side + name) for side in "LR" for name in ("SHIFT", "CTRL", "ALT", "WINDOWS", "COMMAND", "META", "OPTION")),
    key.CAPSLOCK,
    key.NUMLOCK,
    key.SCROLLLOCK,
    key.MODESWITCH,
}  # fmt: skip
# pyglet has no name for AltGr on X11, so it comes as its key's code, and is held as if it were Scroll Lock.
_X11_ALTGR = 92, 108
_ALT = key.MOD_ALT | key.MOD_OPTION | (key.MOD_SCROLLLOCK if sys.platform == "linux" else 0)
_HELD = {
    "ctrl+": key.MOD_CTRL | key.MOD_COMMAND,
    "alt+": _ALT,
    "super+": key.MOD_WINDOWS,
    "shift+": key.MOD_SHIFT,
}

# Under a layout with no Latin letters X11 gives only the key's code. Such keyboards print the US letter on the key too.
_X11_LETTERS = {
    first + place: key.symbol_string(ord(letter)).lower().lstrip("_")
    for first, row in ((10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (52, "zxcvbnm,./"))
    for place, letter in enumerate(row)
}
_X11_SHIFT_TAB = 23


TEXT_MOTIONS = {
    key.MOTION_BACKSPACE: "backspace",
    key.MOTION_DELETE: "delete",
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_BEGINNING_OF_LINE: "home",
    key.MOTION_END_OF_LINE: "end",
}


def key_name(symbol: int, modifiers: int) -> str | None:
    """Such as "w", "space", "ctrl+z" or "alt+enter". None for a modifier alone."""
    if symbol in _MODIFIERS or (sys.platform == "linux" and symbol >> 32 in _X11_ALTGR):
        return None
    if code := symbol >> 32:
        known = {**_X11_LETTERS, _X11_SHIFT_TAB: "tab"} if sys.platform == "linux" else {}
        name = known.get(code, f"key{code}")
    else:
        name = key.symbol_string(symbol).lower().lstrip("_")
    return "".join(prefix for prefix, held in _HELD.items() if modifiers & held) + _ALIASES.get(name, name)
