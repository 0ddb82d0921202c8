"""What keys are called on screen."""

from collections.abc import Mapping

from greenhouse.language.words import words, words_or
from greenhouse.ui.bindings import FIXED, Bindings

_renamed: dict[str, str] = {}


def rename_modifiers(names: Mapping[str, str]) -> None:
    """To what is printed on this system's keyboards. Bindings keep the same names on every system."""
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
    """The keys that really do this now."""
    keys = [key for key in (*FIXED.get(action, ()), *bindings.get(action, ())) if not key.startswith("pad:")]
    return ", ".join(map(key_label, keys)) or words("key.none")
