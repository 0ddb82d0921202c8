"""The usual way in which a piece arrives, moves, changes and departs."""

import math
from collections import Counter
from collections.abc import Sequence

from greenhouse.components.events import Delivered, Moved, Reshuffled, Swapped
from greenhouse.components.stage import (
    Arrived,
    Changed,
    Departed,
    Displaced,
    Ease,
    Lifetime,
    Mirrors,
    Reskin,
    Route,
    Transform,
    Tween,
)
from greenhouse.components.stage_resources import Scene, Timing
from greenhouse.components.traits import PIECES, Kind, Rank
from greenhouse.ecs import Bundle, Cell, Entity, Stage
from greenhouse.effects.falls import Falling, is_unbroken
from greenhouse.effects.staging import CLEAR, POP, SWAP, animate, centre, hold, middle, retire
from greenhouse.model import Level

FALL = 0.125
"""For one cell. A fall accelerates, so four cells take twice as long."""
SQUASH = 0.13
RESHUFFLE = 0.7
CARRY = 0.3
GLIDE = 0.4
DRAGGED_THERE = 0.6
"""In cells: a slide has brought the piece so near its new one."""


def motion(stage: Stage) -> None:
    """Animate every difference that the mirror has marked, and that the game's own systems have left."""
    beat = _Beat(stage)
    for sprite, departed, transform in stage.query(Entity, Departed, Transform):
        retire(stage, sprite, beat.depart(sprite, transform, departed) + CLEAR)
    for sprite, _, shown, transform in stage.query(Entity, Arrived, Mirrors, Transform):
        stage.remove(sprite, Arrived)
        beat.arrive(sprite, transform, shown)
    for sprite, displaced, shown, transform in stage.query(Entity, Displaced, Mirrors, Transform):
        stage.remove(sprite, Displaced)
        beat.move(sprite, transform, shown, displaced.source)
    for sprite, changed, shown in stage.query(Entity, Changed, Mirrors):
        stage.remove(sprite, Changed)
        beat.change(sprite, shown, changed.was)
    if beat.lasts:
        hold(stage, beat.lasts)


class _Beat:
    """Chooses each motion from the events that came with the difference."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.timing, self.level = stage, stage[Timing], stage[Scene].world[Level]
        self.events = events = stage[Scene].events
        self.swapped = next((event for event in events if isinstance(event, Swapped)), None)
        self.reshuffled = any(isinstance(event, Reshuffled) for event in events)
        self.moves = {source: target for e in events if isinstance(e, Moved) for source, target in e.moves}
        self.carried = bool(self.moves) and self.moves.keys() == set(self.moves.values())
        self.delivered = {event.cell for event in events if isinstance(event, Delivered)}
        self.falling = Falling(stage[Scene].world, events)
        self.lasts = 0.0
        """The seconds until the last piece has landed or changed, for which the rules wait."""

    def arrive(self, sprite: Entity, transform: Transform, shown: Mirrors) -> None:
        stage, cell = self.stage, shown.cell
        if shown.bundle.layer == PIECES and cell in self.falling.arrivals:
            way, ceiling = self.falling.arrivals[cell]
            transform.x, transform.y = middle(way[0])
            stage.add(sprite, ceiling)
            self._fall(sprite, transform, way)
        else:
            transform.across = transform.down = 0
            after = self.timing.reached.get(cell, 0) + (
                RESHUFFLE / 2 if self.reshuffled else sum(cell) * 0.008
            )
            animate(stage, sprite, CLEAR, Ease.OVERSHOOT, after, holds=True, across=1, down=1)

    def move(self, sprite: Entity, transform: Transform, shown: Mirrors, source: Cell) -> None:
        stage, cell = self.stage, shown.cell
        x, y = centre(cell, shown.bundle)
        if self.reshuffled:
            heart_x, heart_y, half = self.level.cols / 2, self.level.rows / 2, RESHUFFLE / 2
            swirl_x = heart_x - (transform.y - heart_y) * 0.35
            swirl_y = heart_y + (transform.x - heart_x) * 0.35
            animate(stage, sprite, half, x=swirl_x, y=swirl_y, across=0.6, down=0.6)
            animate(stage, sprite, half, Ease.OUT, half, holds=True, x=x, y=y, across=1, down=1)
        elif shown.bundle.layer != PIECES:
            animate(stage, sprite, GLIDE, holds=True, x=x, y=y)
        elif self.swapped:
            swell = 1.16 if source == self.swapped.source else 0.86
            animate(stage, sprite, CARRY if self.carried else SWAP, holds=True, x=x, y=y)
            animate(stage, sprite, SWAP / 2, Ease.OUT, across=swell, down=swell)
            animate(stage, sprite, SWAP / 2, Ease.IN, SWAP / 2, across=1, down=1)
        # A ring of pieces that is carried round is not falling, though some of them go straight down.
        elif not self.carried and (way := self.falling.between(source, cell)):
            if is_unbroken(way):
                self._fall(sprite, transform, way)
            else:
                self._hop(sprite, transform, source, cell)
        elif math.dist((transform.x, transform.y), (x, y)) < DRAGGED_THERE:
            animate(stage, sprite, SWAP, Ease.OUT, holds=True, x=x, y=y)
        elif self._goes_straight(source, cell):
            animate(stage, sprite, self._travel(math.dist(source, cell)), holds=True, x=x, y=y)
        else:
            self._hop(sprite, transform, source, cell)

    def _goes_straight(self, source: Cell, cell: Cell) -> bool:
        """Of a ring that is carried several cells along, the few that wrap round do not."""
        if math.dist(source, cell) < 2:
            return True
        if not self.carried:
            return source[0] == cell[0] or source[1] == cell[1]
        return len(self.moves) == 2 or self._usual_shift() == (cell[0] - source[0], cell[1] - source[1])

    def _usual_shift(self) -> Cell:
        return Counter((to[0] - at[0], to[1] - at[1]) for at, to in self.moves.items()).most_common(1)[0][0]

    def _travel(self, cells: float) -> float:
        return (CARRY if self.carried else SWAP) * math.pow(max(1, cells), 0.3)

    def _hop(self, sprite: Entity, transform: Transform, source: Cell, cell: Cell) -> None:
        """It shrinks away in one place and grows again in another, as through a gate."""
        stage, drop = self.stage, 0.45 * (not self.carried)
        (x, y), (down, right) = middle(cell), self.falling.step_at(source)
        sunk = {"x": transform.x + right * drop, "y": transform.y + down * drop}
        animate(stage, sprite, SWAP, Ease.IN, 0, False, None, across=0.05, down=0.05, **sunk)
        down, right = self.falling.step_at(cell)
        # In a ring it comes back only as the others leave its place.
        away = max(SWAP, self._travel(math.hypot(*self._usual_shift())) - SWAP) if self.carried else SWAP
        animate(stage, sprite, 0, after=SWAP, x=x - right * drop, y=y - down * drop)
        animate(stage, sprite, SWAP, Ease.OUT, away, holds=True, x=x, y=y, across=1, down=1)
        self.timing.settled_after = max(self.timing.settled_after, 2 * SWAP * (not self.carried))

    def _fall(self, sprite: Entity, transform: Transform, way: Sequence[Cell]) -> float:
        """All fall at one rate, so those that share a way keep their distance round its corners."""
        stage, (x, y) = self.stage, middle(way[-1])
        if math.dist(way[0], way[-1]) >= len(way) - 1 and (
            way[0][0] == way[-1][0] or way[0][1] == way[-1][1]
        ):
            duration = FALL * math.sqrt(max(0.1, math.dist((x, y), (transform.x, transform.y))))
            animate(stage, sprite, duration, Ease.IN, x=x, y=y)
        else:
            duration = FALL * math.sqrt(len(way) - 1)
            stage.spawn(Tween(sprite, duration, Ease.IN), Route(tuple(map(middle, way))))
        across, down = (0.87, 1.09) if way[-1][0] == way[-2][0] else (1.09, 0.87)
        animate(stage, sprite, SQUASH * 0.4, Ease.OUT, duration, across=across, down=down)
        animate(stage, sprite, SQUASH * 0.6, after=duration + SQUASH * 0.4, across=1, down=1)
        self.lasts = max(self.lasts, duration + SQUASH / 2)
        self.timing.settled_after = max(self.timing.settled_after, duration)
        return duration

    def change(self, sprite: Entity, shown: Mirrors, was: Bundle) -> None:
        bundle = shown.bundle
        worn = bundle.layer != PIECES or (bundle[Kind] == was[Kind] and Rank not in bundle)
        gathering = shown.cell in self.timing.gathers.values() and bundle.layer == PIECES
        after = CLEAR * 0.6 if gathering else self.timing.reached.get(shown.cell, 0)
        after += SWAP if self.swapped else 0
        self.stage.spawn(Lifetime(after), Reskin(sprite, 0.85 if worn else 1.55))
        self.lasts = max(self.lasts, after + CLEAR * 0.7)

    def depart(self, sprite: Entity, transform: Transform, departed: Departed) -> float:
        """Animate a piece's way out. Returns the seconds until it begins to go."""
        stage, cell, is_piece = self.stage, departed.cell, departed.bundle.layer == PIECES
        after = self.timing.reached.get(cell, 0)
        if is_piece and cell in self.moves:
            way, cell = self.falling.between(cell, self.moves[cell]), self.moves[cell]
            after = (
                self._fall(sprite, transform, way if way and is_unbroken(way) else (departed.cell, cell))
                + SQUASH
            )
        if is_piece and cell in self.delivered:
            (x, y), (down, right) = middle(cell), self.falling.step_at(cell)
            animate(
                stage, sprite, CLEAR, Ease.IN, after, x=x + right / 2, y=y + down / 2, across=0.2, down=0.2
            )
        elif is_piece and cell in self.timing.gathers:
            x, y = middle(self.timing.gathers[cell])
            after = 0
            animate(stage, sprite, CLEAR * 0.7, Ease.BACK_IN, x=x, y=y, across=0.6, down=0.6)
            animate(stage, sprite, CLEAR * 0.2, Ease.IN, CLEAR * 0.6, alpha=0)
        elif is_piece and self.events:
            animate(stage, sprite, POP, Ease.OUT, after, across=1.32, down=1.32)
            animate(stage, sprite, CLEAR - POP, Ease.OUT, after + POP, across=0, down=0)
        else:
            swell = 0.3 if is_piece else 1.25
            animate(stage, sprite, CLEAR, Ease.OUT, after, across=swell, down=swell, alpha=0)
        return after
