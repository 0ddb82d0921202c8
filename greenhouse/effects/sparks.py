"""Throwing particles."""

import numpy as np

from greenhouse.art.colour import rgb
from greenhouse.components.particles import ParticleArrays
from greenhouse.components.stage import Burst, Particle, Speck
from greenhouse.components.stage_resources import Clock
from greenhouse.ecs import Stage

_WEIGHTS = {Speck.SPARK: 1.5, Speck.GLOW: -0.8, Speck.SHARD: 15, Speck.PETAL: 3}


def scatter(stage: Stage, x: float, y: float, burst: Burst) -> None:
    """Throw particles outwards from a point. Each is an entity."""
    arrays = stage[ParticleArrays]
    count = (burst.count + 1) // 2 if stage[Clock].thrifty else burst.count
    slots = np.flatnonzero(arrays.entity[: arrays.used + count] == 0)[:count]
    if stage[Clock].calm or not slots.size:
        return
    heading, pace, spin, bulk, stamina = arrays.dice.random((5, slots.size), np.float32)
    heading *= 2 * np.pi
    pace = (0.3 + 0.7 * pace) * burst.speed
    across, down = np.cos(heading), np.sin(heading)
    arrays.place[:, slots] = x + across * 0.12, y + down * 0.12, spin * 360
    arrays.speed[:, slots] = across * pace, down * pace - _WEIGHTS[burst.speck] * 0.14, (spin - 0.5) * 700
    arrays.weight[slots] = _WEIGHTS[burst.speck]
    arrays.life[slots] = 1
    arrays.decay[slots] = 1 / (burst.life * (0.6 + 0.4 * stamina))
    arrays.size[slots] = burst.size * (0.5 + 0.7 * bulk)
    arrays.colour[:, slots] = np.array(rgb(burst.colour), np.float32)[:, None]
    arrays.speck[slots] = burst.speck
    arrays.entity[slots] = [stage.spawn(Particle(slot)) for slot in slots.tolist()]
    arrays.used = max(arrays.used, int(slots[-1]) + 1)
    arrays.live += slots.size
