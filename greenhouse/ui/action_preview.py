"""Previews a half-made tap, path or slide by playing it on a copy of the game."""

from itertools import pairwise

from greenhouse.art.canvas import Canvas
from greenhouse.components.events import Cleared, Damaged, Fired
from greenhouse.components.moves import Action
from greenhouse.ecs import Cell, Mask, footprint, mask_of
from greenhouse.effects.cursor import HINTED, SELECTED, draw_arrows
from greenhouse.effects.staging import middle
from greenhouse.game import Engine
from greenhouse.model import Cells
from greenhouse.ui.gestures.gesture import Gesture

UNFINISHED, SHADOW = "#b8c4c4", "#04100e"


def hit_by(game: Engine, move: Action) -> Mask:
    """The cells that the move hits before anything falls. No refill can change them."""
    trial, cells = game.fork(seed=0), 0
    trial.submit(move)
    while trial.beat_due in ("action", "clear") and (beat := trial.step()):
        for event in beat.events:
            if isinstance(event, Cleared | Damaged):
                cells |= footprint(event.cell, event.piece)
            elif isinstance(event, Fired):
                cells |= event.area
    return cells


class ActionPreview:
    """Shades the cells that the move being aimed would hit, and draws the path that is being traced."""

    def __init__(self, gesture: Gesture) -> None:
        self._gesture, self._board = gesture, gesture.board
        self.legal = False

    def aim(self, pointed_at: Cell | None) -> None:
        """Work out the preview. It adds to the cells that are shaded already."""
        marks, game, meanings = self._board.marks, self._board.game, self._gesture.meanings
        name, cells = self._gesture.half_made(pointed_at)
        settled = bool(cells) and self._board.settled
        move = meanings.legal(name, cells) if settled else None
        self.legal, marks.shifted = move is not None, {}
        if isinstance(move, Action):
            marks.shaded |= hit_by(game, move) or mask_of(*cells)
        if settled and name == "slide":
            marks.shifted = meanings.shifted_by(meanings.meant(name, cells))

    def draw(self, canvas: Canvas) -> None:
        marks, gestures = self._board.marks, self._gesture.meanings.gestures
        if marks.path:
            self._draw_thread(canvas, marks.path, SELECTED if self.legal else UNFINISHED)
        elif gestures & {"path", "slide"} and not marks.selected:
            self._draw_thread(canvas, marks.hinted, HINTED)

    def _draw_thread(self, canvas: Canvas, cells: Cells, colour: str) -> None:
        view = self._board.view
        for width, paint in ((0.14, SHADOW), (0.07, colour)):
            for start, end in pairwise(cells):
                canvas.line(view.pixel(*middle(start)), view.pixel(*middle(end)), view.cell * width, paint)
        draw_arrows(canvas, view, pairwise(cells), colour)
