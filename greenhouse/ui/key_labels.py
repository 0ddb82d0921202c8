"""The names of keys as they are shown on screen."""

from collections.abc import Mapping

from greenhouse.language.words import words, words_or
from greenhouse.ui.bindings import FIXED, Bindings

_renamed: dict[str, str] = {}


def rename_modifiers(names: Mapping[str, str]) -> None:
    """Show modifier keys by this system's names for them. Bindings keep the same names on every system."""
    _renamed.clear()
    _renamed.update(names)


def key_label(key: str) -> str:
    parts = (_renamed.get(part, part) for part in key.removeprefix("pad:").split("+"))
    section = "pad" if key.startswith("pad:") else "key"
    return "+".join(_named(section, part) for part in parts)


def _named(section: str, name: str) -> str:
    if name.startswith("num_") and name[4:].isdigit():
        return words("key.keypad", digit=name[4:])
    return words_or(f"{section}.{name}", name.replace("_", " ").title())


def keys_label(action: str, bindings: Bindings) -> str:
    """The keyboard keys that are now bound to an action, as text."""
    keys = [key for key in (*FIXED.get(action, ()), *bindings.get(action, ())) if not key.startswith("pad:")]
    return ", ".join(map(key_label, keys)) or words("key.none")
