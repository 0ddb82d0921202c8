"""The systems through which a frame drives the game and its controller."""

from contextlib import nullcontext

from greenhouse.components.moves import IllegalMove
from greenhouse.components.stage_resources import Scene
from greenhouse.ecs import Event, Runner, Stage
from greenhouse.effects.refusal import refuse
from greenhouse.game import Engine
from greenhouse.play.controller import Controller


def take_move(stage: Stage) -> None:
    """Begin the turn of the move that a gesture has queued."""
    controller = stage[Controller]
    if move := controller.queued:
        try:
            controller.start_queued()
        except IllegalMove:
            refuse(stage, move)


def run_beat(stage: Stage, run: Runner, most: int | None) -> None:
    """Run the beat that is due, or at most so many of its systems, and give its events to the stage."""
    game, scene, controller = stage[Engine], stage[Scene], stage.get(Controller)
    logged = len(game.world.turn_events(Event))
    scene.changed, scene.last_beat = True, game.beat_due
    with controller.taking_back_faults() if controller else nullcontext():
        game.step_with(run, most)
    scene.events = game.world.turn_events(Event)[logged:]


def saving(stage: Stage) -> None:
    """Record and save the turn that has just ended."""
    stage[Controller].finish_turn()
    # A move that could not be saved has been taken back, and its events with it.
    if not stage[Scene].world.turn_events(Event):
        stage[Scene].events = ()


def hints(stage: Stage) -> None:
    """Work on the hint that was asked for."""
    stage[Controller].think()
