"""Finding mods, without running them."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import entry_points
from pathlib import Path
from typing import Literal

from greenhouse.files.folders import mods_folder
from greenhouse.files.shipped import DATA
from greenhouse.files.table import canonical
from greenhouse.model import Mod
from greenhouse.storage.settings import mod_switches

Source = Literal["example", "installed", "yours"]


@dataclass
class Found:
    """A mod that has been found on disk or installed. The loader fills in `mod` or `error`."""

    key: str
    """The name by which it is switched on and off: that of its file, folder or entry point."""
    source: Source
    home: Path | None
    entry: str = ""
    """An entry point's "module" or "module:name"."""
    on: bool = False
    mod: Mod | None = None
    error: str | None = None
    files: Sequence[Path] = ()
    doubts: tuple[str, ...] = ()
    """Likely mistakes that do not stop it from loading."""

    @property
    def about(self) -> str:
        """The first line of the mod's docstring, read without running it."""
        with suppress(OSError, SyntaxError, ValueError, RecursionError, MemoryError):
            if self.home:
                docstring = ast.get_docstring(ast.parse(main_file(self.home).read_bytes())) or ""
                return docstring.partition("\n")[0]
        return ""


def find_mods() -> list[Found]:
    """Every mod in loading order: the examples, installed ones, then the player's, each sorted by name.

    A later mod hides an earlier one of the same name.
    """
    points = sorted(entry_points(group="greenhouse.mods"), key=lambda point: point.name)
    every = [
        *_in_folder(DATA / "mods", "example"),
        *(Found(point.name, "installed", None, point.value) for point in points),
        *_in_folder(mods_folder(), "yours"),
    ]
    latest = {found.key: found for found in every}
    switches = mod_switches()
    for found in every:
        found.on = switches.get(canonical(found.key), found.source != "example")
    return [found for found in every if latest[found.key] is found]


def _in_folder(folder: Path, source: Source) -> Iterator[Found]:
    with suppress(OSError):
        for path in sorted(folder.iterdir()):
            ours = not path.name.startswith(("test_", "_", ".")) and path.name != "conftest.py"
            if ours and (path.suffix == ".py" or path.is_dir()) and main_file(path).is_file():
                yield Found(path.stem, source, path)
            elif ours and path.name.lower().endswith(".py.txt") and not path.with_suffix("").exists():
                yield Found(
                    path.name[:-7],
                    source,
                    path,
                    error=f'its file ends in ".txt"; rename {path.name} to {path.stem}',
                )


def main_file(home: Path) -> Path:
    return home / "__init__.py" if home.is_dir() else home
