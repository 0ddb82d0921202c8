"""The interface's text, from data/text.toml and each game's text.toml."""

from functools import cache

from greenhouse.files.shipped import DATA, games_tables, shipped_table


@cache
def all_words() -> dict[str, str]:
    return {
        f"{section}.{key}": line
        for table in (*(shipped_table(path.stem) for path in sorted(DATA.glob("text*.toml"))), *games_tables("text"))
        for section, keys in table.items()
        for key, line in keys.items()
    }


def words(key: str, /, **values: object) -> str:
    """The line for a key such as "hud.moves", with its {placeholders} filled in."""
    return all_words()[key].format(**values)
