"""What a swap would take from the pills that are on the board now, found by playing it without refills."""

from greenhouse.bots.trials import Trials
from greenhouse.components.events import Moved, Swapped
from greenhouse.components.moves import Move
from greenhouse.ecs import Cell, Value
from greenhouse.modes.pills.components import Dosed


class InSight(Value):
    """What a swap would visibly take, by the cells where those pills are now."""

    prescribed: tuple[Cell, ...]
    over: tuple[Cell, ...]
    points: int
    refilled: frozenset[int]
    """The columns into which new pills would fall."""


def in_sight(trials: Trials, swap: Move) -> InSight:
    """Play the swap on a copy, and trace each cleared pill back to its cell. Raises `IllegalMove`."""
    came_from: dict[Cell, Cell] = {}
    seen = InSight((), (), 0, frozenset())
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
                seen = InSight(
                    seen.prescribed + good,
                    seen.over + bad,
                    seen.points + reward - penalty,
                    seen.refilled | {col for _, col in prescribed + over},
                )
    return seen
