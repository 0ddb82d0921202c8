"""Keeps one sprite for each entity of the rules world, and animates whatever differs."""

import math
from itertools import pairwise

from greenhouse.art.pieces import piece_picture, tint_of
from greenhouse.board.queries.cover import hidden
from greenhouse.board.queries.segments import slopes
from greenhouse.components.events import Dealt, Delivered, Formed, Matched, Moved, Reshuffled, Swapped
from greenhouse.components.stage import Reflection, Show, Sprite, Stage
from greenhouse.components.traits import PIECES, Fires, Kind, Rank
from greenhouse.components.weave import Drifted, Folded, Resonated, Rose
from greenhouse.ecs.cells import BIT, Cell
from greenhouse.ecs.census import census
from greenhouse.ecs.values import Bundle
from greenhouse.effects.staging import cue, ease_in, ease_out, hold, linear, middle, overshoot, smooth, tween
from greenhouse.model.level import Level

SWAP = 0.17
CLEAR = 0.24
FALL = 0.125
"""For one cell. A fall accelerates, so four cells take twice as long."""
SQUASH = 0.13
RESHUFFLE = 0.7
RISE = 0.3
GLIDE = 0.4


def mirror(stage: Stage) -> None:
    show = stage[Show]
    if not show.changed:
        return
    show.settled_after = 0
    entities = census(show.world)
    reflections = show.reflections
    beat = _Beat(stage)
    for entity in [entity for entity in reflections if entity not in entities]:
        beat.leave(reflections.pop(entity))
    for entity, (cell, bundle) in entities.items():
        if (reflection := reflections.get(entity)) is None:
            reflections[entity] = beat.arrive(cell, bundle)
            continue
        if reflection.cell != cell:
            beat.move(reflection, cell)
        if reflection.bundle is not bundle:
            beat.change(reflection, bundle)
        if reflection.hidden != beat.hides(cell, bundle):
            reflection.hidden = not reflection.hidden
            tween(
                stage,
                reflection.sprite,
                CLEAR,
                after=show.reached.get(cell, 0),
                alpha=float(not reflection.hidden),
            )


class _Beat:
    """Chooses each motion from the events that came with the change."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.show = stage, stage[Show]
        self.level = self.show.world[Level]
        events = self.show.events
        self.hidden = hidden(self.show.world)
        self.swapped = next((event for event in events if isinstance(event, Swapped)), None)
        self.reshuffled = any(isinstance(event, Reshuffled) for event in events)
        self.moves = {source: target for e in events if isinstance(e, Moved) for source, target in e.moves}
        self.carried = bool(self.moves) and self.moves.keys() == set(self.moves.values())
        self.delivered = {event.cell for event in events if isinstance(event, Delivered)}
        formed = [event.cell for event in events if isinstance(event, Formed)]
        groups = [event.group.cells for event in events if isinstance(event, Matched)]
        self.gathers = {cell: at for at in formed for cells in groups if at in cells for cell in cells}
        self.gathers |= {e.source: e.cell for e in events if isinstance(e, Resonated)}
        self.path = next((event.path for event in events if isinstance(event, Folded)), ())
        self.risen = {cell for event in events if isinstance(event, Rose) for cell in event.cells}
        self.drifted = {cell for event in events if isinstance(event, Drifted) for cell in event.cells}
        self.drops = self._drops({cell for e in events if isinstance(e, Dealt) for cell in e.cells})

    def _drops(self, dealt: set[Cell]) -> dict[Cell, tuple[int, int]]:
        """For each dealt cell: how far its piece falls, and the row above which it is behind the frame."""
        drops = {}
        for segment in slopes(self.show.world).segments if dealt else ():
            new = [cell for cell in segment.cells if cell in dealt]
            for row, col in new:
                top = row
                while (top - 1, col) in segment.cells:
                    top -= 1
                drops[row, col] = len(new), top
        return drops

    def hides(self, cell: Cell, bundle: Bundle) -> bool:
        return bundle.layer == PIECES and bool(self.hidden & BIT[cell])

    def dress(self, sprite: Sprite, bundle: Bundle) -> None:
        sprite.picture = piece_picture(bundle, self.level.catalog)
        sprite.glow = tint_of(bundle, self.level.catalog) if Fires in bundle else None

    def arrive(self, cell: Cell, bundle: Bundle) -> Reflection:
        stage = self.stage
        x, y = middle(cell)
        concealed = self.hides(cell, bundle)
        sprite = Sprite(None, x, y, self.level.catalog.depths[bundle.layer], alpha=float(not concealed))
        self.dress(sprite, bundle)
        if bundle.layer == PIECES and cell in self.drops:
            distance, sprite.ceiling = self.drops[cell]
            sprite.y -= distance
            self._fall(sprite, cell)
        elif cell in self.risen:
            sprite.y, sprite.down = y + 0.5, 0
            tween(stage, sprite, RISE, smooth, holds=True, y=y, down=1)
        else:
            sprite.across = sprite.down = 0
            after = self.show.reached.get(cell, 0) + (RESHUFFLE / 2 if self.reshuffled else sum(cell) * 0.008)
            tween(stage, sprite, CLEAR, overshoot, after, holds=True, across=1, down=1)
        return Reflection(stage.create(sprite), sprite, cell, bundle, concealed)

    def move(self, reflection: Reflection, cell: Cell) -> None:
        stage = self.stage
        sprite = reflection.sprite
        x, y = middle(cell)
        source = reflection.cell
        reflection.cell = cell
        sprite.ceiling = None
        if self.reshuffled:
            heart_x, heart_y = self.level.cols / 2, self.level.rows / 2
            swirl_x = heart_x - (sprite.y - heart_y) * 0.35
            swirl_y = heart_y + (sprite.x - heart_x) * 0.35
            tween(stage, sprite, RESHUFFLE / 2, smooth, x=swirl_x, y=swirl_y, across=0.6, down=0.6)
            tween(
                stage, sprite, RESHUFFLE / 2, ease_out, RESHUFFLE / 2, holds=True, x=x, y=y, across=1, down=1
            )
        elif reflection.bundle.layer != PIECES:
            tween(stage, sprite, GLIDE, smooth, holds=True, x=x, y=y)
        elif self._fell(source, cell):
            self._fall(sprite, cell)
        elif not self.swapped and (self.drops or math.dist(source, cell) > 1):
            self._hop(sprite, cell)
        else:
            tween(stage, sprite, RISE if self.risen or self.carried else SWAP, smooth, holds=True, x=x, y=y)
            if self.swapped:
                swell = 1.16 if source == self.swapped.source else 0.86
                tween(stage, sprite, SWAP / 2, ease_out, across=swell, down=swell)
                tween(stage, sprite, SWAP / 2, ease_in, SWAP / 2, across=1, down=1)

    def _fell(self, source: Cell, cell: Cell) -> bool:
        """Straight down, with others that only fall: a ring of pieces that is carried round is not falling."""
        return not self.swapped and not self.carried and cell[1] == source[1] and cell[0] > source[0]

    def _hop(self, sprite: Sprite, cell: Cell) -> None:
        """It left by one place and came back by another, as through a gate."""
        stage = self.stage
        x, y = middle(cell)
        drop = 0.45 * (not self.carried)
        tween(stage, sprite, SWAP, ease_in, y=sprite.y + drop, across=0.05, down=0.05)

        def come_back() -> None:
            sprite.x, sprite.y = x, y - drop
            tween(stage, sprite, SWAP, ease_out, holds=True, y=y, across=1, down=1)

        cue(stage, SWAP + 0.001, come_back, holds=True)
        self.show.settled_after = max(self.show.settled_after, 2 * SWAP * (not self.carried))

    def _fall(self, sprite: Sprite, cell: Cell) -> float:
        x, y = middle(cell)
        duration = FALL * math.sqrt(max(0.1, abs(y - sprite.y)))
        tween(self.stage, sprite, duration, ease_in, holds=True, x=x, y=y)
        tween(self.stage, sprite, SQUASH * 0.4, ease_out, duration, across=1.09, down=0.87)
        tween(self.stage, sprite, SQUASH * 0.6, smooth, duration + SQUASH * 0.4, across=1, down=1)
        hold(self.stage, duration + SQUASH / 2)
        self.show.settled_after = max(self.show.settled_after, duration)
        return duration

    def _follow_path(self, sprite: Sprite, cell: Cell) -> float:
        """Slide along the rest of a folding path, like a bead on its thread. Returns when it arrives."""
        reached = self.show.reached
        for here, there in pairwise(self.path[self.path.index(cell) :]):
            x, y = middle(there)
            tween(self.stage, sprite, reached[there] - reached[here], linear, reached[here], x=x, y=y)
        end = reached[self.path[-1]]
        sprite.depth += 0.5
        tween(self.stage, sprite, end, ease_in, across=0.55, down=0.55)
        tween(self.stage, sprite, 0.03, linear, end, alpha=0)
        return end

    def change(self, reflection: Reflection, bundle: Bundle) -> None:
        stage = self.stage
        sprite = reflection.sprite
        cell = reflection.cell
        swell = (
            0.85
            if bundle.layer != PIECES or (bundle[Kind] == reflection.bundle[Kind] and Rank not in bundle)
            else 1.4
        )
        reflection.bundle = bundle
        gathering = cell in self.gathers.values() and bundle.layer == PIECES
        after = CLEAR * 0.6 if gathering else self.show.reached.get(cell, 0)
        after += SWAP if self.swapped else 0

        def turn_into() -> None:
            self.dress(sprite, reflection.bundle)
            sprite.across = sprite.down = swell
            tween(stage, sprite, CLEAR, overshoot, across=1, down=1)

        cue(stage, after, turn_into)
        hold(stage, after + CLEAR * 0.7)

    def leave(self, reflection: Reflection) -> None:
        stage = self.stage
        sprite = reflection.sprite
        cell = reflection.cell
        is_piece = reflection.bundle.layer == PIECES
        after = self.show.reached.get(cell, 0)
        sprite.ceiling = None
        if is_piece and cell in self.moves and cell not in self.drifted:
            cell = self.moves[cell]
            after = self._fall(sprite, cell) + SQUASH
        if is_piece and cell in self.delivered:
            tween(stage, sprite, CLEAR, ease_in, after, y=cell[0] + 1, across=0.2, down=0.2)
        elif cell in self.drifted:
            after = RISE
            tween(
                stage, sprite, after + CLEAR, ease_out, y=sprite.y - 1.6, angle=cell[1] % 3 * 25 - 30, alpha=0
            )
        elif cell in self.path:
            after = self._follow_path(sprite, cell) - CLEAR * 0.8
        elif is_piece and cell in self.gathers:
            x, y = middle(self.gathers[cell])
            after = 0
            tween(stage, sprite, CLEAR * 0.7, ease_in, x=x, y=y, across=0.6, down=0.6)
            tween(stage, sprite, CLEAR * 0.2, ease_in, CLEAR * 0.6, alpha=0)
        elif is_piece and self.show.events:
            tween(stage, sprite, CLEAR * 0.35, ease_out, after, across=1.22, down=1.22)
            tween(stage, sprite, CLEAR * 0.65, ease_out, after + CLEAR * 0.35, across=0, down=0)
        else:
            swell = 0.3 if is_piece else 1.25
            tween(stage, sprite, CLEAR, ease_out, after, across=swell, down=swell, alpha=0)
        cue(stage, after + CLEAR, lambda: stage.delete(reflection.entity), holds=True)
