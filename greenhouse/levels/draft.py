"""The editor's model of a level file, which can hold a bed that is unfinished or wrong."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, TypeVar

import tomlkit

from greenhouse.components.traits import PIECES, STEPS, Way
from greenhouse.ecs import EVERYWHERE, MAX_SIDE, Cell, cells_of, mask_of
from greenhouse.files.editing import edited_toml
from greenhouse.files.table import Table, canonical, plain_name
from greenhouse.files.text import FileError, parse_toml
from greenhouse.levels.board import MIN_SIDE
from greenhouse.levels.reader import FORMAT
from greenhouse.levels.tokens import ANY, HOLE, token_rows
from greenhouse.model import DEFAULT_MODE
from greenhouse.model.falling import Edges, FallMap

T = TypeVar("T")
Tokens = Mapping[tuple[str, Cell], str]
_ARROWS: dict[str, Way] = {">": "right", "v": "down", "<": "left", "^": "up"}


@dataclass(frozen=True)
class Draft:
    """A bed's keys and tokens, unchecked. It is immutable: each change returns a new draft."""

    keys: Mapping[str, Any]
    """Everything but the board, as the file has it, under canonical keys."""
    rows: int
    cols: int
    tokens: Tokens
    """The board's tokens, by layer and cell. Dots are left out."""

    @property
    def mode(self) -> str:
        return plain_name(str(self.keys.get("mode", DEFAULT_MODE)))

    @classmethod
    def read(cls, text: str) -> Draft:
        """Raises `FileError` if the text is not TOML, is from a newer version, or has no usable board."""
        keys = _canonical(parse_toml(text))
        file = Table(keys)
        if file.integer("format", default=FORMAT) > FORMAT:
            raise FileError("is from a newer Greenhouse")
        board = file.table("board", {})
        grids = {layer: token_rows(board.text(layer)) for layer in keys.pop("board", {})}
        tokens = {
            (layer, (row, col)): token
            for layer, grid in grids.items()
            for row, line in enumerate(grid)
            for col, token in enumerate(line)
        }
        rows, cols = (max([MIN_SIDE, *(cell[axis] + 1 for _, cell in tokens)]) for axis in (0, 1))
        if max(rows, cols) > MAX_SIDE:
            raise FileError(f"has a board larger than {MAX_SIDE}x{MAX_SIDE}")
        return cls(keys, rows, cols, {place: token for place, token in tokens.items() if token != ANY})

    def written_over(self, original: str) -> str:
        """The level file, with the comments, order and spelling of the text that this draft came from."""
        before = Draft.read(original)
        changes: dict[str, Any] = {
            key: _over(before.keys.get(key), self.keys.get(key))
            for key in (*before.keys, *self.keys)
            if self.keys.get(key) != before.keys.get(key)
        }
        written = _canonical(parse_toml(original)).get("board", {})
        layers = dict.fromkeys((PIECES, *written, *(layer for layer, _ in self.tokens)))
        for layer in layers:
            if token_rows(written.get(layer, "")) != self._grid(layer):
                changes.setdefault("board", {})[layer] = self._layer_text(layer)
        with suppress(FileError):
            if Draft.read(text := edited_toml(original, changes)).keys == self.keys:
                return text
        # Some layout that tomlkit cannot edit in place. The bed matters more than its comments.
        return tomlkit.dumps({**self.keys, "board": {layer: self._layer_text(layer) for layer in layers}})

    def _grid(self, layer: str) -> list[list[str]]:
        return [[self.token(layer, (row, col)) for col in range(self.cols)] for row in range(self.rows)]

    def _layer_text(self, layer: str) -> str:
        grid = self._grid(layer)
        width = max(len(token) for row in grid for token in row)
        lines = (" ".join(token.ljust(width) for token in row).rstrip() for row in grid)
        return tomlkit.string("\n".join(("", *lines, "")), multiline=True)

    def token(self, layer: str, cell: Cell) -> str:
        return self.tokens.get((layer, cell), ANY)

    @property
    def cells(self) -> list[Cell]:
        """The cells that are not holes."""
        return [
            cell for cell in product(range(self.rows), range(self.cols)) if self.token(PIECES, cell) != HOLE
        ]

    def at(self, path: str) -> Any:
        """What the file has for a key such as "moves" or "sun_seeds.at_once", or None."""
        found: Any = self.keys
        for key in path.split("."):
            found = found.get(key) if isinstance(found, Mapping) else None
        return found

    def flag(self, path: str, default: bool) -> bool:
        with suppress(FileError):
            return Table({path: self.at(path)}).flag(path)
        return default

    def value(self, path: str, default: T) -> T:
        """The value of a key, or the default if it is missing or of another type."""
        found = self.at(path)
        if (
            isinstance(default, int)
            and isinstance(found, str)
            and found.strip().isascii()
            and found.strip()[:12].isdigit()
        ):
            found = int(found.strip()[:12])
        return found if isinstance(found, type(default)) else default

    def with_keys(self, **changes: Any) -> Draft:
        return replace(
            self, keys={key: value for key, value in {**self.keys, **changes}.items() if value is not None}
        )

    def with_key(self, path: str, value: object) -> Draft:
        """Set a key such as "sun_seeds.at_once".

        None removes it, and its section too if that is then empty.
        """
        section, _, key = path.rpartition(".")
        if not section:
            return self.with_keys(**{key: value})
        keys = {
            name: kept for name, kept in {**self.value(section, {}), key: value}.items() if kept is not None
        }
        return self.with_key(section, keys or None)

    def with_token(self, layer: str, cell: Cell, token: str) -> Draft:
        tokens = {**self.tokens, (layer, cell): token}
        return replace(self, tokens={place: token for place, token in tokens.items() if token != ANY})

    def cleared(self, cells: Collection[Cell]) -> Draft:
        bare = replace(
            self, tokens={place: token for place, token in self.tokens.items() if place[1] not in cells}
        )
        exits = [cell for cell in self.listed_exits if cell not in cells]
        return bare if exits == self.listed_exits else bare.with_seeds(exits=exits)

    def resized(self, rows: int, cols: int) -> Draft:
        """Rows and columns are added or removed at the bottom and the right."""
        rows, cols = (max(MIN_SIDE, min(side, MAX_SIDE)) for side in (rows, cols))
        tokens = {
            place: token for place, token in self.tokens.items() if place[1][0] < rows and place[1][1] < cols
        }
        draft = Draft(self.keys, rows, cols, tokens)
        if self.entries:
            draft = draft.with_seeds(columns=[col for col in self.entries if col < draft.lane((rows, cols))])
        if self.listed_exits:
            draft = draft.with_seeds(exits=[cell for cell in self.listed_exits if cell in draft.cells])
        return draft

    @property
    def _seeds(self) -> dict[str, Any]:
        return self.value("sun_seeds", {})

    @property
    def entries(self) -> list[int]:
        """The lanes by which sun seeds enter."""
        with suppress(FileError):
            section = Table(self._seeds)
            return [section.as_integer("columns", col, 0) for col in section.items("columns")]
        return []

    @property
    def listed_exits(self) -> list[Cell]:
        """The sun seeds' exits, if the file lists them cell by cell."""
        with suppress(FileError):
            return Table(self._seeds).cells("exits", EVERYWHERE)
        return []

    @property
    def exits(self) -> list[Cell]:
        """The sun seeds' exits, whether they are listed or given as "bottom"."""
        if isinstance(self._seeds.get("exits"), str):
            return cells_of(self._falls.bottom)
        return self.listed_exits

    @property
    def gravity(self) -> Way:
        """The direction in which pieces fall, in any cell that has no arrow of its own."""
        return next((way for way in STEPS if way == plain_name(self.value("gravity", ""))), "down")

    def way_at(self, cell: Cell) -> Way:
        return _ARROWS.get(self.token("gravity", cell), self.gravity)

    @property
    def _falls(self) -> FallMap:
        pulls = [(self.way_at(cell), mask_of(cell)) for cell in self.cells]
        return FallMap(mask_of(*self.cells), pulls, (), Edges())

    def lane(self, cell: Cell) -> int:
        """The cell's column, or its row if the whole bed falls sideways."""
        return cell[self.gravity not in ("left", "right")]

    @property
    def entry_cells(self) -> list[Cell]:
        tops = {self.lane(cell): cell for cell in reversed(cells_of(self._falls.top))}
        return [tops[lane] for lane in self.entries if lane in tops]

    def with_seeds(
        self, columns: Iterable[int] | None = None, exits: Iterable[Cell] | str | None = None
    ) -> Draft:
        section = dict(self._seeds)
        if columns is not None:
            section["columns"] = sorted(set(columns))
        if exits is not None:
            section["exits"] = (
                exits if isinstance(exits, str) else [list(cell) for cell in sorted(set(exits))]
            )
        return self.with_keys(sun_seeds=section)


def _over(old: object, new: object) -> object:
    """The change from `old` to `new` in the form that `edited_toml` takes, with None for a removed key."""
    return dict.fromkeys(old) | new if isinstance(old, dict) and isinstance(new, dict) else new


def _canonical(value: Any, depth: int = 3) -> Any:
    if depth and isinstance(value, dict):
        return {canonical(key): _canonical(item, depth - 1) for key, item in value.items()}
    return [_canonical(item, depth - 1) for item in value] if depth and isinstance(value, list) else value
