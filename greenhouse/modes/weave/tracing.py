"""Numberweave's gesture."""

from greenhouse.ecs import Cell
from greenhouse.model import Cells
from greenhouse.modes.weave.paths import ranks, tiles_ahead
from greenhouse.ui.gestures.tracing import Tracing


class TileTracing(Tracing):
    """Tracing a path, which may go on only to a touching tile of the same rank or the next."""

    def _may_follow(self, path: Cells, cell: Cell) -> bool:
        tiles = ranks(self.board.game.world)
        return cell in (tiles_ahead(tiles, path) if path else tiles)
