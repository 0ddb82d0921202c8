"""What a move would do, as far as the player can know. Each answer comes from the real rules."""

from greenhouse.board.queries.specials import own_reach
from greenhouse.bots.trials import Trials
from greenhouse.components.events import Converted, Fired, Moved, Swapped
from greenhouse.components.moves import Move, Swap, Weave
from greenhouse.components.pills import Dosed
from greenhouse.components.traits import PIECES, Fires
from greenhouse.components.weave import Resonated, Woven
from greenhouse.ecs.cells import BIT, Cell, Mask, mask_of, neighbours
from greenhouse.ecs.values import Event, Value
from greenhouse.game import Game, world_of


def reach_of(game: Game, cell: Cell, partner: Cell | None = None) -> Mask:
    """What the special in a cell would hit: alone, or if it were swapped with a neighbour."""
    world = world_of(game)
    bundle = world.at(PIECES, cell)
    if bundle is None or Fires not in bundle:
        return 0
    if partner not in neighbours(cell) or not {Swap(cell, partner), Swap(partner, cell)} & set(
        game.legal_moves()
    ):
        return own_reach(world, cell) | BIT[cell]
    trial = game.fork(seed=0)
    trial.submit(Swap(cell, partner))
    events = [event for beat in (trial.step(), trial.step()) if beat for event in beat.events]
    # Which way a converted piece will face is not known beforehand.
    if converted := [event.cell for event in events if isinstance(event, Converted)]:
        return mask_of(cell, partner, *converted)
    return mask_of(*(hit for event in events if isinstance(event, Fired) for hit in event.cells))


class Ghost(Value):
    """What a path would become."""

    cell: Cell
    """Where it comes to rest, before any rise."""
    rank: int
    links: tuple[Cell, ...]
    points: int


def ghost_of(game: Game, path: Weave) -> Ghost:
    """Raises `IllegalMove`."""
    trial = game.fork(seed=0)
    trial.submit(path)
    events: list[Event] = []
    while (beat := trial.step()) and beat.name != "rise":
        events += beat.events
    woven = next(event for event in events if isinstance(event, Woven))
    falls = dict(move for event in events if isinstance(event, Moved) for move in event.moves)
    links = tuple(event.source for event in events if isinstance(event, Resonated))
    return Ghost(falls.get(woven.cell, woven.cell), woven.rank, links, trial.score - game.score)


class InSight(Value):
    """What a swap would visibly take, by the cells where those pills are now."""

    prescribed: tuple[Cell, ...]
    over: tuple[Cell, ...]
    points: int


def in_sight(trials: Trials, swap: Move) -> InSight:
    """Raises `IllegalMove`."""
    came_from: dict[Cell, Cell] = {}
    seen = InSight((), (), 0)
    for event in trials.without_refills(swap):
        match event:
            case Swapped(source, target):
                came_from = {source: target, target: source}
            case Moved(moves):
                came_from |= {target: came_from.get(source, source) for source, target in moves}
            case Dosed(prescribed, over, reward, penalty):
                good, bad = (
                    tuple(came_from.get(cell, cell) for cell in cells) for cells in (prescribed, over)
                )
                seen = InSight(seen.prescribed + good, seen.over + bad, seen.points + reward - penalty)
    return seen
