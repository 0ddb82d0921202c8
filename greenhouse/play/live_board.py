"""A game with its stage: the whole schedule of one frame."""

from __future__ import annotations

from collections.abc import Callable

from greenhouse.art.canvas import Canvas
from greenhouse.art.pictures import PLAIN_DRESS
from greenhouse.board.queries.cover import free
from greenhouse.components.moves import Swap
from greenhouse.components.particles import ParticleArrays
from greenhouse.components.stage import (
    Clock,
    Cue,
    Marks,
    Reflection,
    Show,
    Sprite,
    Stage,
    Tween,
    View,
    Withheld,
)
from greenhouse.components.traits import PIECES
from greenhouse.ecs.cells import BIT, Cell
from greenhouse.ecs.census import census, index_agrees
from greenhouse.ecs.schedule import Beat, Runner
from greenhouse.ecs.values import Event
from greenhouse.effects.staging import busy, ease_out, middle, overshoot
from greenhouse.effects.staging import tween as start_tween
from greenhouse.game import Game, beat_due, step_with, world_of
from greenhouse.model.faults import FAULTS
from greenhouse.sound.effects import REFUSE
from greenhouse.sound.output import Output
from greenhouse.systems.stage.audio import audio
from greenhouse.systems.stage.blasts import blasts
from greenhouse.systems.stage.effects import effects
from greenhouse.systems.stage.mirror import SWAP, mirror
from greenhouse.systems.stage.particles import particles
from greenhouse.systems.stage.render import render
from greenhouse.systems.stage.timing import timing
from greenhouse.systems.stage.tween import tween

# A frame runs the mode's rule systems for the beat that is due, if the stage is not busy; then these; then render.
STAGE_SYSTEMS = (timing, mirror, blasts, effects, audio, tween, particles)

REFUSAL_REACH = 0.6
_HURRIED_FRAME = 0.5


class LiveBoard:
    def __init__(self, game: Game, run: Runner = lambda system, world: system(world)) -> None:
        self.game, self._run = game, run
        self.on_beat: Callable[[Beat], None] = lambda beat: None
        self.on_fault: Callable[[BaseException], None] | None = None
        self.frozen = False
        self.last_beat: str | None = None
        self.stage = Stage()
        self.stage.last_as_long_as(self)
        self.show = Show(world_of(game))
        self.clock = Clock()
        self.view = View()
        self.marks = Marks()
        for resource in (
            self.show,
            self.clock,
            self.view,
            self.marks,
            Withheld(),
            ParticleArrays(),
            Output(),
            PLAIN_DRESS,
        ):
            self.stage.put(resource)

    @property
    def settled(self) -> bool:
        """No turn is under way, and the picture has caught up with the last one."""
        return beat_due(self.game) is None and not self.show.changed and not busy(self.stage)

    @property
    def moving(self) -> bool:
        return not self.settled or self._playing

    @property
    def _playing(self) -> bool:
        stage = self.stage
        return bool(stage.each(Tween) or stage.each(Cue) or stage[ParticleArrays].live)

    def update(self, dt: float) -> Beat | None:
        """Run one frame, and return the beat if one ran."""
        return None if self.frozen else self._frame(dt)

    def _frame(self, dt: float, rules: bool = True, systems: int | None = None) -> Beat | None:
        self.clock.dt = dt * self.clock.speed
        self.clock.now += dt
        beat, self.show.events = None, ()
        if rules and beat_due(self.game) and not self.show.changed and not busy(self.stage):
            self.show.changed = True
            self.last_beat = beat_due(self.game)
            beat = self._step(systems)
        for system in STAGE_SYSTEMS:
            self._run(system, self.stage)
        self.show.changed = False
        return beat

    def _step(self, systems: int | None) -> Beat | None:
        logged = len(self.show.world.turn_events(Event))
        try:
            if beat := step_with(self.game, self._run, systems):
                self.on_beat(beat)
        except FAULTS as error:
            if self.on_fault is None:
                raise
            self.on_fault(error)
            return None
        self.show.events = self.show.world.turn_events(Event)[logged:]
        return beat

    def step_frame(self) -> None:
        self._frame(1 / 60)

    def step_beat(self, systems: int | None = None) -> None:
        """Run the next beat, or some of it, and show how things then stand."""
        self._come_to_rest()
        self._frame(0, systems=systems)
        self._come_to_rest()

    def step_system(self) -> None:
        self.step_beat(systems=1)

    def _come_to_rest(self) -> None:
        while self.show.changed or self._playing:
            self._frame(_HURRIED_FRAME, rules=False)

    def draw(self, canvas: Canvas) -> None:
        self.stage.put_as(Canvas, canvas)
        self._run(render, self.stage)

    def hurry(self) -> None:
        """Skip to the end of whatever is playing."""
        output = self.output
        self.stage.put(Output())
        while self.moving:
            self._frame(_HURRIED_FRAME)
        self.stage.put_as(Output, output)

    @property
    def output(self) -> Output:
        return self.stage[Output]

    def refresh(self) -> None:
        """The game was changed from outside a turn, as by undo."""
        self.show.changed = True

    def refuse(self, swap: Swap) -> None:
        """Show two pieces trying to change places and springing back. A pinned one only strains."""
        loose = free(self.show.world)
        pair = (swap.source, swap.target)
        self.output.play(REFUSE)
        reach = REFUSAL_REACH if all(loose & BIT[cell] for cell in pair) else 0.08
        for shown in self.show.reflections.values():
            if shown.cell in pair and shown.bundle.layer == PIECES:
                x, y = middle(shown.cell)
                far_x, far_y = middle(pair[shown.cell == swap.source])
                there = {"x": x + (far_x - x) * reach, "y": y + (far_y - y) * reach}
                shown.sprite.ceiling = None
                start_tween(self.stage, shown.sprite, SWAP * 0.7, ease_out, 0, False, **there)
                start_tween(self.stage, shown.sprite, SWAP * 1.2, overshoot, SWAP * 0.7, holds=True, x=x, y=y)

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell under a pixel, unless it is a hole or off the board."""
        col, row = self.view.point(x, y)
        cell = int(row // 1), int(col // 1)
        return cell if self.game.level.cells & BIT.get(cell, 0) else None

    def piece_ids(self, *cells: Cell) -> tuple[int | None, ...]:
        """Which pieces are in these cells, so as to notice later that they have moved."""
        by_cell = {r.cell: entity for entity, r in self.show.reflections.items() if r.bundle.layer == PIECES}
        return tuple(by_cell.get(cell) for cell in cells)

    def mismatches(self) -> list[str]:
        """Where the components, the index and the sprites disagree."""
        world, shown = self.show.world, self.show.reflections
        faults = [] if index_agrees(world) else ["the index differs from the components"]
        if self.show.changed:
            return faults
        if census(world) != {entity: (r.cell, r.bundle) for entity, r in shown.items()}:
            faults.append("the sprites stand for other entities than the board has")
        if not self.moving:
            sprites = {entity for entity, _ in self.stage.each(Sprite)}
            if sprites != {r.entity for r in shown.values()}:
                faults.append(f"{len(sprites)} sprites for {len(shown)} entities")
            faults += [f"the sprite at {r.cell} is out of place" for r in shown.values() if not _at_rest(r)]
        return faults


def _at_rest(shown: Reflection) -> bool:
    sprite = shown.sprite
    wanted = (*middle(shown.cell), 1, 1, float(not shown.hidden))
    actual = sprite.x, sprite.y, sprite.across, sprite.down, sprite.alpha
    return sprite.picture.details[0] is shown.bundle and all(
        abs(a - b) < 1e-6 for a, b in zip(actual, wanted, strict=True)
    )
