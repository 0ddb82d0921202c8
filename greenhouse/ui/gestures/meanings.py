"""Works out which move a gesture over some cells stands for."""

from collections.abc import Iterator
from contextlib import suppress

from greenhouse.board.queries.moves import moves_of
from greenhouse.components.events import Moved
from greenhouse.components.moves import Action, Move
from greenhouse.ecs import Cell, Mask, begin_turn, column_of, row_of
from greenhouse.game import Engine
from greenhouse.model import FAULTS, Cells


class Meanings:
    """Looks gestures up among a level's move types. It ignores a mod's errors, which the real move will report."""

    def __init__(self, game: Engine) -> None:
        self._game, self._moves = game, moves_of(game.level)
        self.gestures = {rules.gesture for rules in self._moves.by_gesture}

    def _readings(self, gesture: str, cells: Cells) -> list[Move]:
        orders = (cells, cells[::-1]) if gesture == "swap" else (cells,)
        types = [rules for rules in self._moves.by_gesture if rules.gesture == gesture]
        return [move for order in orders for rules in types if (move := rules.read("", order))]

    def legal(self, gesture: str, cells: Cells) -> Move | None:
        """The legal move that the gesture stands for, or None during a turn. A slide may start anywhere on its line."""
        game = self._game
        if game.beat_due or game.outcome != "playing" or not (readings := self._readings(gesture, cells)):
            return None
        with suppress(*FAULTS):
            found = next((move for move in readings if self._moves.allow(game.world, move)), None)
            if found or gesture != "slide":
                return found
            slides = [move for move in game.legal_moves() if move in self._readings(gesture, move.cells)]
            return next((move for tried in readings for move in self._alike(tried, slides)), None)
        return None

    def _alike(self, tried: Move, slides: list[Move]) -> Iterator[Move]:
        """The slides that move the same pieces to the same cells as `tried`. One that moves none must go as far."""
        line, far = _shift(tried.cells)
        in_line = [move for move in slides if _shift(move.cells)[0] == line]
        wanted = self.shifted_by(tried) if in_line else {}
        for move in in_line:
            shifted = self.shifted_by(move)
            if (shifted == wanted) if shifted else (_shift(move.cells)[1] == far):
                yield move

    def shifted_by(self, slide: Move | None) -> dict[Cell, Cell]:
        """The cell that each piece would go to in this slide, whether or not it is legal."""
        if not isinstance(slide, Action):
            return {}
        world = self._game.fork(seed=0).world
        begin_turn(world)
        with suppress(*FAULTS):
            self._game.level.catalog.move_types[slide.name].play(world, slide.cells)
        return {source: target for moved in world.events(Moved) for source, target in moved.moves}

    def meant(self, gesture: str, cells: Cells) -> Move | None:
        """The legal move if there is one. Otherwise an illegal one, so that the player sees it refused."""
        return self.legal(gesture, cells) or next(iter(self._readings(gesture, cells)), None)


def _shift(cells: Cells) -> tuple[Mask, int]:
    """A slide's line, and how far along it goes."""
    (row, col), (to_row, to_col) = cells
    return (row_of(cells[0]), to_col - col) if row == to_row else (column_of(cells[0]), to_row - row)
