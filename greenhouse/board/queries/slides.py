"""Where pieces go on a level that lets them slide in under obstacles."""

from greenhouse.board.queries.segments import Segment, Slopes
from greenhouse.ecs import BIT, Cell

Routes = dict[Cell, list[Cell]]
"""Each cell that a piece has passed through, keyed by the cell where it now is."""


def slide_routes(lie: Slopes) -> list[tuple[Cell, ...]]:
    """The route of each piece that moves. In one fall an inlet takes from one side only, so that no two collide."""
    routes: Routes = {
        cell: [cell] for segment in lie.segments for cell in segment.cells if not lie.gaps & BIT[cell]
    }
    for segment in lie.segments:
        _settle(routes, segment)
    for segment, donors in lie.inlets:
        donor, above = max(donors, key=lambda donor: _in_reserve(routes, *donor))
        while donor in routes and (head := segment.cells[-1]) not in routes:
            routes[head] = [*routes.pop(donor), head]
            _settle(routes, segment)
            _settle(routes, above)
    return [tuple(route) for route in routes.values() if len(route) > 1]


def _in_reserve(routes: Routes, donor: Cell, segment: Segment) -> int:
    return sum(cell in routes for cell in segment.cells[segment.cells.index(donor) :])


def _settle(routes: Routes, segment: Segment) -> None:
    cells, rest = segment.cells, 0
    for place, cell in enumerate(cells):
        if cell in routes:
            routes[cells[rest]] = [*routes.pop(cell), *reversed(cells[rest:place])]
            rest += 1
