"""Choosing a Numberweave path."""

import math
from collections.abc import Callable, Iterator
from itertools import count

from greenhouse.bots.trials import Trials
from greenhouse.components.moves import Move, Weave
from greenhouse.components.resources import Score, Verdict
from greenhouse.ecs import Cell, World, neighbours
from greenhouse.game import Engine
from greenhouse.model import Level, Player, Thinking
from greenhouse.modes.weave.components import WeaveRules
from greenhouse.modes.weave.paths import Ranks, heights, next_tiles, ranks, two_tile_paths

Path = tuple[Cell, ...]

VISITS_A_START = 200
HINT_VISITS_A_START = 60
SHORTLIST = 24
A_LINK = 0.02
OVERFLOW = -3.0


def paths_from(tiles: Ranks, start: Cell, visits: int) -> Iterator[Path]:
    """Depth first, the start alone included, until so many tiles have been visited."""
    waiting: list[Path] = [(start,)]
    for _ in range(visits):
        if waiting:
            yield (path := waiting.pop())
            waiting += [(*path, cell) for cell in reversed(next_tiles(tiles, path[-1])) if cell not in path]


def longest(game: Engine, cap: int) -> Weave:
    """The reference player: the longest path that it finds, up to a cap, looking from the bottom row up."""
    tiles = ranks(game.world)
    best: Path = ()
    for start in sorted(tiles, key=lambda cell: (-cell[0], cell[1])):
        for path in paths_from(tiles, start, VISITS_A_START):
            if len(path) > len(best):
                best = path
            if len(best) >= cap:
                return Weave(best)
    return Weave(best)


def capped(cap: int) -> Player:
    return lambda game, dice: longest(game, cap)


def shortlist(game: Engine) -> Thinking[list[Weave]]:
    """Long paths, and those that end beside their equal."""
    world = game.world
    tiles, rules = ranks(world), world[WeaveRules]
    promising: dict[tuple[Cell, int], tuple[float, Path]] = {}
    for start in tiles:
        for path in paths_from(tiles, start, HINT_VISITS_A_START):
            if len(path) > 1:
                rank = tiles[path[-1]] + rules.gain(len(path))
                around = [tiles.get(cell) for cell in neighbours(path[-1]) if cell not in path]
                echoes = next(step for step in count() if rank + step not in around)
                promise = (len(path) + 3 * echoes + rank / 2, path)
                promising[path[-1], rank] = max(promise, promising.get((path[-1], rank), promise))
        yield
    return [Weave(path) for _, path in sorted(promising.values(), reverse=True)[:SHORTLIST]]


def suggest(game: Engine) -> Thinking[Move]:
    """Try each of the shortlist by the real rules."""
    trials, worth = Trials(game), {}
    for move in (yield from shortlist(game)):
        trials.glimpse(move)
        worth[move] = _worth(trials.world, trials.game.score - game.score)
        yield
    return max(worth, key=lambda move: worth[move])


def _worth(world: World, points: int) -> float:
    """Points, less a cost for each column that grows steeply as it nears the ceiling."""
    rows = world[Level].rows
    # `sum` rounds floats differently from Python 3.12 on, which would break ties another way.
    crowding = math.fsum(2 * (height / rows) + 6 * (height / rows) ** 5 for height in heights(world))
    return math.log(points) - crowding


def appraiser(start: World) -> Callable[[World], float]:
    """The luck of a rise is in how many of its tiles can be woven."""
    before = start[Score].points

    def worth(world: World) -> float:
        ahead = OVERFLOW if world[Verdict].outcome == "lost" else A_LINK * len(two_tile_paths(world))
        return _worth(world, max(1, world[Score].points - before)) + ahead

    return worth
