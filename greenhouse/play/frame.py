"""One frame, in running order. The frame-stats HUD lists this same table."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from greenhouse.components.particles import ParticleArrays
from greenhouse.components.stage import BlocksRules, Lifetime, Tween
from greenhouse.components.stage_resources import Clock, Expected, Scene
from greenhouse.ecs import Runner, Stage
from greenhouse.game import Engine
from greenhouse.play.controller import Controller
from greenhouse.play.turn_systems import hints, run_beat, saving, take_move
from greenhouse.systems.stage.audio import audio
from greenhouse.systems.stage.blasts import blasts
from greenhouse.systems.stage.effects import effects, expect_effects
from greenhouse.systems.stage.expiry import bursts, flourishes, lifetimes, playback, reskins, sweep
from greenhouse.systems.stage.impact import impact
from greenhouse.systems.stage.mirror import mirror
from greenhouse.systems.stage.motion import motion
from greenhouse.systems.stage.pace import pace
from greenhouse.systems.stage.paint_ahead import paint_ahead
from greenhouse.systems.stage.particles import particles
from greenhouse.systems.stage.render import render
from greenhouse.systems.stage.timing import timing
from greenhouse.systems.stage.tween import tween
from greenhouse.systems.stage.wind_up import wind_up

StageSystem = Callable[[Stage], None]
OwnSystems = Mapping[str, Sequence[StageSystem]]
"""A game's own stage systems, by phase. They run after that phase's shared ones."""


class Phase(NamedTuple):
    """Systems that run one after another, if `when` holds."""

    name: str
    systems: tuple[StageSystem, ...]
    when: Callable[[Stage], bool] = lambda stage: True


def stage_is_ready(stage: Stage) -> bool:
    """The picture has caught up with the rules, and nothing that the player should see is still moving."""
    return not stage[Scene].changed and not stage.count(BlocksRules)


def is_playing(stage: Stage) -> bool:
    """Something is still to be shown, even if only a spark that the rules need not wait for."""
    return bool(
        stage[Scene].changed or stage[ParticleArrays].live or stage.count(Tween) or stage.count(Lifetime)
    )


def seconds_until_ready(stage: Stage) -> float:
    """The real seconds for which the rules will be kept waiting, and a hair more against rounding."""
    waits = [lifetime.left for _, lifetime in stage.query(BlocksRules, Lifetime)]
    waits += [motion.duration - motion.age for _, motion in stage.query(BlocksRules, Tween)]
    clock = stage[Clock]
    return (clock.still + max(waits) / clock.tempo) / clock.speed + 1e-9 if waits else 0


def a_move_waits(stage: Stage) -> bool:
    controller = stage.get(Controller)
    return bool(controller and controller.queued) and not stage[Engine].beat_due and stage_is_ready(stage)


def a_beat_is_due(stage: Stage) -> bool:
    return stage[Engine].beat_due is not None and stage_is_ready(stage)


def a_turn_ended(stage: Stage) -> bool:
    controller = stage.get(Controller)
    return controller is not None and controller.turn_ended


def a_hint_is_wanted(stage: Stage) -> bool:
    controller = stage.get(Controller)
    return controller is not None and controller.hints.busy and not stage[Engine].beat_due


def the_board_changed(stage: Stage) -> bool:
    return stage[Scene].changed


def a_move_is_awaited(stage: Stage) -> bool:
    """The board has just come to a position in which the player will think."""
    return stage[Scene].changed and not stage[Engine].beat_due and stage[Engine].outcome == "playing"


def there_is_time_to_paint(stage: Stage) -> bool:
    expected = stage[Expected]
    return bool(expected.headlines or expected.pictures) and not (stage[Engine].beat_due or is_playing(stage))


FRAME = (
    INPUT := Phase("input", (take_move,), when=a_move_waits),
    # The systems of the one beat that is due, from the table of the game being played: see modes/NAME/__init__.py.
    RULES := Phase("rules", (), when=a_beat_is_due),
    Phase("saving", (saving,), when=a_turn_ended),
    HINTS := Phase("hints", (hints,), when=a_hint_is_wanted),
    Phase("mirror", (timing, mirror), when=the_board_changed),
    Phase("react", (wind_up, impact, motion, blasts, effects, audio), when=the_board_changed),
    Phase("expect", (expect_effects,), when=a_move_is_awaited),
    Phase("time", (pace, tween, particles, lifetimes)),
    Phase("expiry", (flourishes, bursts, reskins, playback)),
    Phase("sweep", (sweep,)),
    RENDER := Phase("render", (render,)),
    Phase("prepare", (paint_ahead,), when=there_is_time_to_paint),
)
UPDATE, DRAW = FRAME[: FRAME.index(RENDER)], FRAME[FRAME.index(RENDER) :]
# The window draws these beneath the board, and then hands the frame's sprites to OpenGL.
BEFORE_RENDER, AFTER_RENDER = ("scenery", "widgets"), ("batches",)


def run_phases(
    stage: Stage, phases: Iterable[Phase], own: OwnSystems, run: Runner, most: int | None = None
) -> None:
    """`run` calls each system. The HUD may stop a beat after `most` of them."""
    with stage:
        for phase in phases:
            if phase.when(stage):
                if phase is RULES:
                    run_beat(stage, run, most)
                for system in (*phase.systems, *own.get(phase.name, ())):
                    run(system, stage)


def _called_by_systems(game: Engine) -> Iterator[object]:
    """The functions of mods that the rules time apart from the system that calls them."""
    catalog = game.level.catalog
    specials = [piece.special for piece in catalog.pieces if piece.special]
    functions = (
        *(catalog.move_types[name].play for name in game.level.move_types if name in catalog.move_types),
        *(booster.use for booster in catalog.boosters),
        *(function for special in specials for function in (special.reach, *special.pairings.values())),
        *(catalog.goal_types[goal.type].measure for goal in game.level.goals),
    )
    return (f for f in functions if not str(getattr(f, "__module__", "")).startswith("greenhouse."))


def running_order(game: Engine, own: OwnSystems) -> list[object]:
    """All that a frame of this game may run."""
    order: list[object] = []
    for phase in FRAME:
        order += (*chain(*game.schedule.beats.values()), *_called_by_systems(game)) if phase is RULES else ()
        order += BEFORE_RENDER if phase is RENDER else ()
        order += (*phase.systems, *own.get(phase.name, ()))
    return [*dict.fromkeys(order), *AFTER_RENDER]
