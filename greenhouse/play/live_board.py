"""A game with its stage, run a frame at a time. It needs no window."""

import math
from collections.abc import Iterable

from greenhouse.art.canvas import Canvas
from greenhouse.art.pictures import PLAIN_DRESS
from greenhouse.components.moves import Move
from greenhouse.components.particles import ParticleArrays
from greenhouse.components.stage import Lasting, Mirrors, Sprite, Tint, Transform
from greenhouse.components.stage_resources import Clock, Expected, Marks, Scene, Timing, View
from greenhouse.ecs import BIT, Bundle, Cell, Entity, Event, Place, Runner, Snapshot, Stage, World
from greenhouse.ecs.audit import index_agrees
from greenhouse.effects.staging import centre
from greenhouse.game import Engine
from greenhouse.play.controller import Controller
from greenhouse.play.frame import (
    DRAW,
    HINTS,
    INPUT,
    RULES,
    UPDATE,
    OwnSystems,
    Phase,
    a_move_waits,
    is_playing,
    run_phases,
    seconds_until_ready,
    stage_is_ready,
)
from greenhouse.sound.output import Output

SHORTEST_BEAT = 1 / 60
"""Seconds. It bounds the work in a frame, and keeps a run of beats with nothing to show from going at the monitor's pace."""
_HURRIED_FRAME = 0.5
_MOST_HURRIED_FRAMES = 24
_UNATTENDED = [phase for phase in UPDATE if phase not in (INPUT, HINTS)]
_WITH_A_BEAT = [phase for phase in UPDATE if phase is not INPUT]
_BETWEEN_BEATS = [phase for phase in _WITH_A_BEAT if phase is not RULES]
_STAGE_ONLY = [phase for phase in _UNATTENDED if phase is not RULES]


def new_stage(world: World) -> Stage:
    stage = Stage()
    for resource in (
        Scene(world),
        Timing(),
        Clock(),
        View(),
        Marks(),
        Expected(),
        ParticleArrays(),
        Output(),
        PLAIN_DRESS,
    ):
        stage.put(resource)
    return stage


class LiveBoard:
    """Runs `FRAME` on a game's stage. With no controller it only shows the game, as for a replay.

    `own` is the game's own stage systems, and `run` calls each system, which is how the profiler times them.
    """

    def __init__(
        self,
        game: Engine,
        own: OwnSystems,
        controller: Controller | None = None,
        run: Runner = lambda system, world: system(world),
    ) -> None:
        self.game, self.own, self.controller, self._run = game, own, controller, run
        self.frozen = False
        self._beat_left = 0.0
        self.changes = 0
        """How many frames have brought a change to the board."""
        self.stage = stage = new_stage(game.world)
        self.scene, self.clock, self.view, self.marks = stage[Scene], stage[Clock], stage[View], stage[Marks]
        stage.put(game)
        if controller:
            stage.put(controller)

    @property
    def settled(self) -> bool:
        """No turn is under way, and the picture has caught up with the last one."""
        return self.game.beat_due is None and stage_is_ready(self.stage)

    @property
    def playing_out(self) -> bool:
        """The game is won, and there is still something to watch."""
        return self.game.outcome == "won" and not self.settled

    @property
    def moving(self) -> bool:
        """Frames are needed: something is moving, or is about to."""
        return not self.settled or is_playing(self.stage) or a_move_waits(self.stage)

    def offer(self, move: Move) -> None:
        """Queue the player's move. It starts at once if it can, so that two moves made between frames both count."""
        self.stage[Controller].queue(move)
        run_phases(self.stage, [INPUT], self.own, self._run)

    def update(self, dt: float) -> None:
        """Run a frame of `dt` seconds. While `frozen`, only moves and hints are taken."""
        if self.frozen:
            run_phases(self.stage, [INPUT, HINTS], self.own, self._run)
        else:
            self._play_for(dt)

    def _play_for(self, dt: float) -> None:
        """A frame is cut where one beat gives way to the next, so that a turn takes as long at any frame rate."""
        events: list[Event] = []
        run_phases(self.stage, [INPUT], self.own, self._run)
        while True:
            due = self.game.beat_due is not None
            if begins := due and self._beat_left <= 0 and stage_is_ready(self.stage):
                self._beat_left = SHORTEST_BEAT
            part = min(dt, max(self._beat_left, seconds_until_ready(self.stage))) if due else dt
            self._frame(part, _WITH_A_BEAT if begins else _BETWEEN_BEATS)
            events += self.scene.events
            self._beat_left, dt = self._beat_left - part, dt - part
            if dt <= 0:
                break
        self.scene.events = events

    def draw(self, canvas: Canvas) -> None:
        if self.controller and not self.stage.get(Canvas):
            canvas.make_room()
        self.stage.put_as(Canvas, canvas)
        run_phases(self.stage, DRAW, self.own, self._run)

    def _frame(self, dt: float, phases: Iterable[Phase], most: int | None = None) -> None:
        self.clock.dt = dt * self.clock.speed
        self.clock.now += dt
        self.scene.events = ()
        run_phases(self.stage, phases, self.own, self._run, most)
        self.changes += self.scene.changed
        self.scene.changed = False

    def step_frame(self) -> None:
        self._frame(1 / 60, UPDATE)

    def step_beat(self, systems: int | None = None) -> None:
        """Run the next beat, or some of it, and show how things then stand."""
        self._come_to_rest()
        self._frame(0, _UNATTENDED, systems)
        self._come_to_rest()

    def step_system(self) -> None:
        self.step_beat(systems=1)

    def _come_to_rest(self) -> None:
        while is_playing(self.stage):
            self._frame(_HURRIED_FRAME, _STAGE_ONLY)

    def hurry(self) -> None:
        """Skip to the end of whatever is playing, in silence. A queued move stays queued."""
        output = self.output
        self.stage.put(Output())
        frames = 0
        while self.game.beat_due or is_playing(self.stage):
            if (frames := frames + 1) == _MOST_HURRIED_FRAMES:
                self._finish_unseen()
            self._frame(_HURRIED_FRAME, _UNATTENDED)
        self.stage.put_as(Output, output)

    def _finish_unseen(self) -> None:
        """Staging a cascade of hundreds of beats, even at speed, would take many seconds."""
        if self.controller:
            self.controller.finish_turn()
        while self.game.step():
            pass
        self.refresh()

    @property
    def output(self) -> Output:
        return self.stage[Output]

    def refresh(self) -> None:
        """The game was changed from outside a turn, as by undo."""
        self.scene.changed = True

    def rewind(self, snapshot: Snapshot) -> None:
        self.hurry()
        self.game.rewind(snapshot)
        self.refresh()

    def cell_at(self, x: float, y: float) -> Cell | None:
        """The cell under a pixel, unless it is a hole or off the board."""
        col, row = self.view.point(x, y)
        cell = int(row // 1), int(col // 1)
        return cell if self.game.level.cells & BIT.get(cell, 0) else None

    def mismatches(self) -> list[str]:
        """A check for the HUD and for tests: each way in which the components, the index and the sprites disagree."""
        world, sprites = self.game.world, self.stage.query(Mirrors, Transform, Sprite, Tint)
        faults = [] if index_agrees(world) else ["the index differs from the components"]
        if self.scene.changed:
            return faults
        placed = {
            entity: (place.cell, bundle) for entity, place, bundle in world.query(Entity, Place, Bundle)
        }
        if placed != {shown.entity: (shown.cell, shown.bundle) for shown, _, _, _ in sprites}:
            faults.append("the sprites stand for other entities than the board has")
        if not self.moving:
            if (count := self.stage.count(Sprite) - self.stage.count(Lasting)) != len(sprites):
                faults.append(f"{count} sprites for {len(sprites)} entities")
            faults += [
                f"the sprite at {row[0].cell} is out of place" for row in sprites if not _at_rest(*row)
            ]
        return faults


def _at_rest(shown: Mirrors, transform: Transform, sprite: Sprite, tint: Tint) -> bool:
    wanted = (*centre(shown.cell, shown.bundle), 1, 1, float(not shown.hidden))
    actual = transform.x, transform.y, transform.across, transform.down, tint.alpha
    return sprite.picture.details[0] is shown.bundle and math.dist(actual, wanted) < 1e-6
