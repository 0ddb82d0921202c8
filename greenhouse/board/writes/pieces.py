"""Hitting, converting, firing and spreading."""

from greenhouse.board.writes.stream import draw
from greenhouse.components.events import Cleared, Converted, Damaged, Spread
from greenhouse.components.resources import Firing, Fuses
from greenhouse.components.traits import PIECES, Brittle, Health, Kind, Unbreakable
from greenhouse.ecs import (
    BIT,
    Bundle,
    Cell,
    Mask,
    Place,
    World,
    cells_of,
    corners_of,
    footprint,
    has_none,
    mask_of,
    neighbours,
    not_a_mask,
)

_HARDY = Health, Unbreakable


def hit(world: World, layer: str, cells: Mask, matched: Mask = 0) -> None:
    """Hit each thing in these cells of one layer once. What has health loses a point; a piece without it is cleared."""
    if not isinstance(cells, int):
        raise not_a_mask("hit", cells)
    hardy = 0 if has_none(world, _HARDY) else world.where(Health, layer) | world.where(Unbreakable, layer)
    for cell in corners_of(world, layer, cells_of(cells & hardy)) if cells & hardy else ():
        thing = world.the(layer, cell)
        if Unbreakable in thing:
            world.emit(Damaged(cell, thing, broke=False))
            continue
        left = 0 if Brittle in thing else thing[Health].points - 1
        if left:
            world.set(cell, thing.changed(Health(left)))
        else:
            world.despawn(layer, cell)
        world.emit(Damaged(cell, thing, broke=not left))
    if layer == PIECES:
        going = cells_of(cells & ~hardy & world.where(PIECES))
        gone = zip(going, world.despawn(PIECES, *going), strict=True)
        world.emit(*[Cleared(cell, piece, bool(matched & BIT[cell])) for cell, piece in gone])


def convert(world: World, cell: Cell, piece: Bundle) -> None:
    """Turn what is in a cell into something else. It stays the same entity."""
    world.set(cell, piece)
    world.emit(Converted(cell, piece))


def fire(world: World, *firings: Firing, spent: Mask = 0) -> None:
    """Queue firings for the next clear step. The specials in their cells are spent, and so are `spent`."""
    fuses = world.get(Fuses) or Fuses()
    spent |= fuses.spent | mask_of(*(firing.cell for firing in firings))
    world.put(Fuses(fuses.firings + firings, spent))


def spread(world: World, patch: Bundle, onto: Mask) -> None:
    """Put one more patch on a cell of `onto`, drawn from those beside the patches of its kind."""
    near = (cell for place, _ in world.query(Place, patch[Kind]) for cell in neighbours(place.cell))
    onto &= ~world.where(patch.layer)
    if candidates := [
        cell for cell in dict.fromkeys(near) if cell in BIT and not footprint(cell, patch) & ~onto
    ]:
        cell = draw(world, candidates)
        world.spawn((cell, patch))
        world.emit(Spread(cell, patch))
