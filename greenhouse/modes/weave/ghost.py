"""The preview of a path: the tile that it would become, found by playing it on a copy of the game."""

from greenhouse.components.events import Moved
from greenhouse.components.moves import Weave
from greenhouse.ecs import Cell, Event, Value
from greenhouse.game import Engine
from greenhouse.modes.weave.components import Resonated, Woven


class Ghost(Value):
    """The tile that a path would become, the neighbours that it would take in, and its points."""

    cell: Cell
    """Where it comes to rest, before any rise."""
    rank: int
    links: tuple[Cell, ...]
    points: int


def ghost_of(game: Engine, path: Weave) -> Ghost:
    """Play the path on a copy, up to any rise. Raises `IllegalMove`."""
    trial = game.fork(seed=0)
    trial.submit(path)
    events: list[Event] = []
    while (beat := trial.step()) and beat.name != "rise":
        events += beat.events
    woven = next(event for event in events if isinstance(event, Woven))
    falls = dict(move for event in events if isinstance(event, Moved) for move in event.moves)
    links = tuple(event.source for event in events if isinstance(event, Resonated))
    return Ghost(falls.get(woven.cell, woven.cell), woven.rank, links, trial.score - game.score)
