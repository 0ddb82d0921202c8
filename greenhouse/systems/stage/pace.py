from greenhouse.components.stage_resources import Clock
from greenhouse.ecs import Stage


def pace(stage: Stage) -> None:
    """Scale this frame's time for the stage: none passes during a hit-stop, and more at a quick tempo."""
    clock = stage[Clock]
    stilled = min(clock.still, clock.dt)
    clock.still -= stilled
    clock.dt = (clock.dt - stilled) * clock.tempo
