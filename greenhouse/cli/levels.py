"""Loading and checking levels for the commands."""

from greenhouse.cli.console import fail, say
from greenhouse.components.catalog import Catalog
from greenhouse.components.level import Level, LevelError
from greenhouse.levels.library import load_level


def level_or_exit(catalog: Catalog, name: str) -> Level:
    try:
        return load_level(name, catalog)
    except LevelError as error:
        fail(str(error))


def check_levels(catalog: Catalog, names: list[str]) -> None:
    refused = False
    for name in names:
        try:
            level = load_level(name, catalog)
        except LevelError as error:
            refused = True
            for problem in error.problems:
                say(f"{error.origin}: error: {problem}")
            continue
        for warning in level.warnings:
            say(f"{level.origin}: warning: {warning}")
        say(f'{level.origin}: ok, "{level.name}"')
    if refused:
        raise SystemExit(1)
