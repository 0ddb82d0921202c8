"""What a special would hit, worked out by the real rules."""

from greenhouse.board.queries.specials import own_reach
from greenhouse.components.events import Converted, Fired
from greenhouse.components.moves import Swap
from greenhouse.components.traits import PIECES, Fires
from greenhouse.ecs import BIT, Cell, Mask, mask_of
from greenhouse.game import Engine


def is_legal(game: Engine, swap: Swap) -> bool:
    """The swap is a legal move, whichever way round its cells are given."""
    return not {swap, Swap(swap.target, swap.source)}.isdisjoint(game.legal_moves())


def reach_of(game: Engine, cell: Cell, partner: Cell | None = None) -> Mask:
    """What the special in a cell would hit: alone, or if it were swapped with a neighbour."""
    world = game.world
    bundle = world.at(PIECES, cell)
    if bundle is None or Fires not in bundle:
        return 0
    if partner is None or not is_legal(game, Swap(cell, partner)):
        return own_reach(world, cell) | BIT[cell]
    trial = game.fork(seed=0)
    trial.submit(Swap(cell, partner))
    events = [event for beat in (trial.step(), trial.step()) if beat for event in beat.events]
    # Which way a converted piece will face is not known beforehand.
    if converted := [event.cell for event in events if isinstance(event, Converted)]:
        return mask_of(cell, partner, *converted)
    return mask_of(*(hit for event in events if isinstance(event, Fired) for hit in event.cells))
