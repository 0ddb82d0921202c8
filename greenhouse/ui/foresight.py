"""Previews a half-made swap: what it would set off, what would fly where, and what would appear."""

import math

from greenhouse.art.canvas import WHITE, Canvas
from greenhouse.art.forms import Form
from greenhouse.art.pen import Pen, drawing
from greenhouse.art.pictures import Picture
from greenhouse.art.pieces import effect_picture, piece_picture, tint_of
from greenhouse.components.moves import Swap
from greenhouse.ecs import Cell, neighbours
from greenhouse.effects.staging import middle
from greenhouse.play.forecast import Apparition, Flight, forecast
from greenhouse.play.live_board import LiveBoard
from greenhouse.play.reach import is_legal, reach_of

STRIDE = 1 / 3
CLEAR_OF_INITIALS = 0.3
"""In cells: the distance between the marks of a trail, and the least from any mark to the middle of a cell."""
GHOSTLY, ONE_OF_SEVERAL = 0.8, 0.6
AMONG_WHITE_EDGES = "#ffe838"


def _edged(pen: Pen, mark: Form) -> None:
    pen.fill(mark.grown(0.07), "#04100e")
    pen.fill(mark, "#ffffff")


ARROWHEAD = drawing(lambda pen: _edged(pen, pen.polygon((-0.17, -0.3), (0.23, 0), (-0.17, 0.3), (-0.1, 0))))
LANDING = drawing(lambda pen: _edged(pen, pen.repeated(10).line((-0.15, -1.02), (0.15, -1.02), width=0.19)))


class Foresight:
    def __init__(self, board: LiveBoard) -> None:
        self._board = board
        self._foreseen: dict[Flight | Apparition, float] = {}
        """Each thing that is forecast, and the opacity that it is drawn with."""

    def aim(self, selected: Cell | None, pointed_at: Cell | None, boosted: bool) -> None:
        """Forecast the swap of the selected piece with the neighbour that is pointed at.

        Until one is, all its legal swaps are forecast, since a drag never points. Nothing on the board reacts
        to a booster, so when `boosted` only a special's reach is shown.
        """
        game = self._board.game
        self._board.marks.shaded = reach_of(game, selected, pointed_at) if selected else 0
        self._foreseen = {}
        if selected and not boosted:
            partners = [pointed_at] if pointed_at in neighbours(selected) else neighbours(selected)
            swaps = (Swap(selected, to) for to in partners)
            forecasts = [forecast(game, swap) for swap in swaps if is_legal(game, swap)]
            self._foreseen = {
                part: 1 if all(part in other for other in forecasts) else ONE_OF_SEVERAL
                for parts in forecasts
                for part in parts
            }

    def draw(self, canvas: Canvas) -> None:
        """Draw what will appear, then the flight paths, then the pieces that will fly."""
        view, catalog = self._board.view, self._board.game.level.catalog

        def put(picture: Picture, cell: Cell, alpha: float, colour: str = WHITE) -> None:
            canvas.picture(picture, *view.pixel(*middle(cell)), view.cell, colour, alpha)

        flights = {part: alpha for part, alpha in self._foreseen.items() if isinstance(part, Flight)}
        for part, alpha in self._foreseen.items():
            if isinstance(part, Apparition):
                put(effect_picture(part.paint, catalog), part.cell, alpha * GHOSTLY)
        for flight, alpha in flights.items():
            colour = AMONG_WHITE_EDGES if canvas.dress.contrast else tint_of(flight.bundle, catalog)
            angle = math.degrees(math.atan2(flight.end[0] - flight.start[0], flight.end[1] - flight.start[1]))
            for place in _trail(flight):
                canvas.picture(ARROWHEAD, *view.pixel(*place), view.cell, colour, alpha, angle=angle)
            put(LANDING, flight.end, alpha, colour)
        for flight in flights:
            put(piece_picture(flight.bundle, catalog), flight.start, 1)


def _trail(flight: Flight) -> list[tuple[float, float]]:
    (x0, y0), (x1, y1) = middle(flight.start), middle(flight.end)
    steps = round(math.dist(flight.start, flight.end) / STRIDE)
    places = [(x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps) for step in range(1, steps)]
    return [(x, y) for x, y in places if math.hypot(x % 1 - 0.5, y % 1 - 0.5) >= CLEAR_OF_INITIALS]
