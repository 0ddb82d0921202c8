from greenhouse.components.stage_resources import Clock
from greenhouse.ecs import Stage


def pace(stage: Stage) -> None:
    """Decide how much of this frame's time the stage sees: none in a moment of stillness, and more at a quick tempo."""
    clock = stage[Clock]
    stilled = min(clock.still, clock.dt)
    clock.still -= stilled
    clock.dt = (clock.dt - stilled) * clock.tempo
