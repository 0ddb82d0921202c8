"""Throwing particles."""

from enum import IntEnum

import numpy as np

from greenhouse.components.particles import ParticleArrays
from greenhouse.components.stage import Clock, Particle, Stage


class Speck(IntEnum):
    SPARK = 0
    GLOW = 1
    SHARD = 2
    PETAL = 3


_WEIGHTS = {Speck.SPARK: 1.5, Speck.GLOW: -0.8, Speck.SHARD: 15, Speck.PETAL: 3}


def scatter(
    stage: Stage,
    x: float,
    y: float,
    colour: tuple[float, float, float],
    count: int,
    look: Speck = Speck.SPARK,
    speed: float = 3,
    size: float = 0.3,
    life: float = 0.6,
) -> None:
    """Throw particles outwards from a point. Each is an entity."""
    arrays = stage[ParticleArrays]
    count = (count + 1) // 2 if stage[Clock].thrifty else count
    slots = np.flatnonzero(arrays.entity[: arrays.used + count] == 0)[:count]
    if stage[Clock].calm or not slots.size:
        return
    heading, pace, spin, bulk, stamina = arrays.dice.random((5, slots.size), np.float32)
    heading *= 2 * np.pi
    pace = (0.3 + 0.7 * pace) * speed
    across, down = np.cos(heading), np.sin(heading)
    arrays.place[:, slots] = x + across * 0.12, y + down * 0.12, spin * 360
    arrays.speed[:, slots] = across * pace, down * pace - _WEIGHTS[look] * 0.14, (spin - 0.5) * 700
    arrays.weight[slots] = _WEIGHTS[look]
    arrays.life[slots] = 1
    arrays.decay[slots] = 1 / (life * (0.6 + 0.4 * stamina))
    arrays.size[slots] = size * (0.5 + 0.7 * bulk)
    arrays.colour[:, slots] = np.array(colour, np.float32)[:, None]
    arrays.look[slots] = look
    arrays.entity[slots] = [stage.create(Particle(slot)) for slot in slots.tolist()]
    arrays.used = max(arrays.used, int(slots[-1]) + 1)
    arrays.live += slots.size
