"""Which of a level's moves a gesture over some cells stands for."""

from contextlib import suppress

from greenhouse.board.queries.moves import moves_of
from greenhouse.components.moves import Move
from greenhouse.game import Engine
from greenhouse.model import FAULTS, Cells


class Meanings:
    """A mod's fault is left for the move itself to report."""

    def __init__(self, game: Engine) -> None:
        self._game, self._moves = game, moves_of(game.level)
        self.gestures = {rules.gesture for rules in self._moves.by_gesture}

    def _readings(self, gesture: str, cells: Cells) -> list[Move]:
        orders = (cells, cells[::-1]) if gesture == "swap" else (cells,)
        types = [rules for rules in self._moves.by_gesture if rules.gesture == gesture]
        return [move for order in orders for rules in types if (move := rules.read("", order))]

    def legal(self, gesture: str, cells: Cells) -> Move | None:
        """None in the middle of a turn too. A slide may be made from any cell of its line."""
        game = self._game
        if game.beat_due or game.outcome != "playing" or not (readings := self._readings(gesture, cells)):
            return None
        with suppress(*FAULTS):
            found = next((move for move in readings if self._moves.allow(game.world, move)), None)
            if found or gesture != "slide":
                return found
            slides = [move for move in game.legal_moves() if move in self._readings(gesture, move.cells)]
            # Where a line can be slid both ways round, only the one way is usually listed.
            for wrapping in (False, True):
                for move in slides:
                    if self._shift(move.cells, wrapping) == self._shift(cells, wrapping):
                        return move
        return None

    def _shift(self, cells: Cells, wrapping: bool = False) -> tuple[bool, int, int]:
        """Whether it is along a row, which one, and how far."""
        (row, col), (to_row, to_col), level = cells[0], cells[1], self._game.level
        line, far, length = (
            (row, to_col - col, level.cols) if row == to_row else (col, to_row - row, level.rows)
        )
        return row == to_row, line, far % length if wrapping else far

    def meant(self, gesture: str, cells: Cells) -> Move | None:
        """A legal move if there is one, or else one to be refused."""
        return self.legal(gesture, cells) or next(iter(self._readings(gesture, cells)), None)
