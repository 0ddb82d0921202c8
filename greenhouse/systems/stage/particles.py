import numpy as np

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
    arrays.speed[:, used] *= max(0, 1 - DRAG * dt)
    arrays.speed[1, used] += arrays.weight[used] * dt
    arrays.place[:, used] += arrays.speed[:, used] * dt
    arrays.life[used] -= arrays.decay[used] * dt
    spent = np.flatnonzero((arrays.life[used] <= 0) & (arrays.entity[used] > 0))
    for entity in arrays.entity[spent].tolist():
        stage.despawn(entity)
    arrays.entity[spent] = 0
    arrays.live -= spent.size
    if not arrays.live:
        arrays.used = 0
