"""Changing values in a TOML file while keeping its comments, order and layout."""

from collections.abc import Mapping, MutableMapping
from typing import Any

from greenhouse.files.table import canonical
from greenhouse.files.text import FileError, parse_toml


def edited_toml(text: str, changes: Mapping[str, Any]) -> str:
    """The text with these keys changed. Raises `FileError`.

    Each key keeps its spelling, place and comment. Sections are updated key by key, and None removes a key.
    """
    import tomlkit  # slow to import, and not needed at launch

    parse_toml(text)  # for its plainer errors
    try:
        document = tomlkit.parse(text.removesuffix("\n") + "\n")
    except tomlkit.exceptions.TOMLKitError as error:
        raise FileError(f"cannot be changed here: {error}") from None
    _update(document, changes)
    return tomlkit.dumps(document)


def _update(document: MutableMapping[str, Any], changes: Mapping[str, Any]) -> None:
    for name, value in changes.items():
        key = next((key for key in reversed(list(document)) if canonical(key) == name), name)
        if value is None:
            document.pop(key, None)
        elif isinstance(value, Mapping):
            if not isinstance(document.get(key), Mapping):
                document.pop(key, None)
                document[key] = {}
            _update(document[key], value)
        elif _sections(value) and isinstance(old := document.get(key), list) and _sections(old):
            _update_sections(old, value)
        elif document.get(key) != (value := list(value) if isinstance(value, tuple) else value):
            document[key] = value


def _sections(value: object) -> bool:
    """Whether the value is an array of tables, such as a level's [[goals]]."""
    return isinstance(value, list) and bool(value) and all(isinstance(item, Mapping) for item in value)


def _update_sections(old: Any, new: list[Mapping[str, Any]]) -> None:
    while len(old) > len(new):
        place = next(
            (n for n, kept in enumerate(new) if {canonical(k): v for k, v in old[n].items()} != kept),
            len(new),
        )
        # tomlkit files the comments that introduce a section under the one before it.
        following = _take_trailing_comments(old[place])
        del old[place]
        if place and following:
            _take_trailing_comments(old[place - 1])
            old[place - 1].value.body.extend(following)
    for section, keys in zip(old, new, strict=False):
        _update(section, dict.fromkeys(map(canonical, section)) | dict(keys))
    for keys in new[len(old) :]:
        following = _take_trailing_comments(old[-1])
        old.append(keys)
        if following:
            old[-1].value.body.extend(following)


def _take_trailing_comments(section: Any) -> list[Any]:
    body = [] if section.is_inline_table() else section.value.body
    taken: list[Any] = []
    while body and body[-1][0] is None:
        taken.insert(0, body.pop())
    return taken
