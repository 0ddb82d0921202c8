"""The interface's text, all of which lives in data/text.toml."""

from functools import cache

from greenhouse.files.shipped import shipped_table


@cache
def all_words() -> dict[str, str]:
    sections = shipped_table("text")
    return {f"{section}.{key}": line for section, keys in sections.items() for key, line in keys.items()}


def words(key: str, /, **values: object) -> str:
    """The line for a key such as "hud.moves", with its {placeholders} filled in."""
    return all_words()[key].format(**values)
