"""Linux and the BSDs."""

from pyglet.window import key

from greenhouse.app.platform.keyboard import key_name
from greenhouse.app.platform.system import OperatingSystem

# pyglet has no name for AltGr, so it comes as its key's code, and is held as if it were Scroll Lock.
_ALTGR = 92, 108
# Under a layout with no Latin letters there is only the key's code. Such keyboards print the US letter on the key too.
_SYMBOLS = {
    first + place: ord(letter)
    for first, row in ((10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (52, "zxcvbnm,./"))
    for place, letter in enumerate(row)
} | {23: key.TAB}  # with Shift


class X11(OperatingSystem):
    icon_channels = "BGRAAAAA"

    def key_name(self, symbol: int | None, modifiers: int) -> str | None:
        if symbol is None or (code := symbol >> 32) in _ALTGR:
            return None
        alt = key.MOD_ALT if modifiers & key.MOD_SCROLLLOCK else 0
        return key_name(_SYMBOLS.get(code, symbol), modifiers | alt)
