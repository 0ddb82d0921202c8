"""The interface's text, all of which lives in data/text.toml."""

import tomllib
from functools import cache

from greenhouse.files.shipped import DATA


@cache
def all_words() -> dict[str, str]:
    sections = tomllib.loads((DATA / "text.toml").read_text(encoding="utf-8"))
    return {f"{section}.{key}": line for section, keys in sections.items() for key, line in keys.items()}


def words(key: str, /, **values: object) -> str:
    """The line for a key such as "hud.moves", with its {placeholders} filled in."""
    return all_words()[key].format(**values)
