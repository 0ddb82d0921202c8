"""Names for the keys that pyglet reports, under any keyboard layout."""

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
    key.FUNCTION,
}  # fmt: skip
_HELD = {
    "ctrl+": key.MOD_CTRL | key.MOD_COMMAND,
    "alt+": key.MOD_ALT | key.MOD_OPTION,
    "super+": key.MOD_WINDOWS,
    "shift+": key.MOD_SHIFT,
}

TEXT_MOTIONS = {
    key.MOTION_BACKSPACE: "backspace",
    key.MOTION_DELETE: "delete",
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_BEGINNING_OF_LINE: "home",
    key.MOTION_END_OF_LINE: "end",
}


def key_name(symbol: int | None, modifiers: int) -> str | None:
    """Such as "w", "space", "ctrl+z" or "alt+enter". None for a modifier alone, or a key that is not known."""
    if symbol is None or symbol in _MODIFIERS:
        return None
    name = f"key{code}" if (code := symbol >> 32) else key.symbol_string(symbol).lower().lstrip("_")
    return "".join(prefix for prefix, held in _HELD.items() if modifiers & held) + _ALIASES.get(name, name)
