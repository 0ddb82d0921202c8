import math

from greenhouse.components.particles import ParticleArrays
from greenhouse.components.stage_resources import Clock
from greenhouse.ecs import Stage

DRAG = 2.2


def particles(stage: Stage) -> None:
    """Move every particle at once, and delete the entities of those that have burnt out."""
    arrays, dt = stage[ParticleArrays], stage[Clock].dt
    if not arrays.live:
        return
    used = slice(arrays.used)
    # Solved exactly, so that they fly as far at any frame rate.
    kept = math.exp(-DRAG * dt)
    coasted = (1 - kept) / DRAG
    arrays.place[:, used] += arrays.speed[:, used] * coasted
    arrays.place[1, used] += arrays.weight[used] * ((dt - coasted) / DRAG)
    arrays.speed[:, used] *= kept
    arrays.speed[1, used] += arrays.weight[used] * coasted
    arrays.life[used] -= arrays.decay[used] * dt
    (spent,) = ((arrays.life[used] <= 0) & (arrays.entity[used] > 0)).nonzero()
    for entity in arrays.entity[spent].tolist():
        stage.despawn(entity)
    arrays.entity[spent] = 0
    arrays.live -= spent.size
    if not arrays.live:
        arrays.used = 0
