"""Changing values in a TOML document that a person wrote, and nothing else in it."""

from collections.abc import Mapping, MutableMapping
from typing import Any

from greenhouse.files.table import canonical


def update_toml(document: MutableMapping[str, Any], changes: Mapping[str, Any]) -> None:
    """Each key keeps its spelling, place and comment. Sections are updated key by key, and None removes a key."""
    for name, value in changes.items():
        key = next((key for key in reversed(list(document)) if canonical(key) == name), name)
        if value is None:
            document.pop(key, None)
        elif isinstance(value, Mapping):
            if not isinstance(document.get(key), Mapping):
                document.pop(key, None)
                document[key] = {}
            update_toml(document[key], value)
        elif _sections(value) and isinstance(old := document.get(key), list) and _sections(old):
            del old[len(value) :]
            for section, new in zip(old, value, strict=False):
                update_toml(section, dict.fromkeys(map(canonical, section)) | new)
            for new in value[len(old) :]:
                old.append(new)
        elif document.get(key) != (value := list(value) if isinstance(value, tuple) else value):
            document[key] = value


def _sections(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, Mapping) for item in value)
