"""The arrays behind the particle entities."""

from typing import Final

import numpy as np

CAPACITY: Final = 16384


class ParticleArrays:
    """A resource with one slot for each particle, so that numpy can move them all at once."""

    def __init__(self) -> None:
        self.entity = np.zeros(CAPACITY, np.int64)
        """0 for a free slot."""
        self.place = np.zeros((3, CAPACITY), np.float32)
        """x, y and angle."""
        self.speed = np.zeros((3, CAPACITY), np.float32)
        self.weight = np.zeros(CAPACITY, np.float32)
        self.life = np.zeros(CAPACITY, np.float32)
        """From 1 down to 0."""
        self.decay = np.zeros(CAPACITY, np.float32)
        self.size = np.zeros(CAPACITY, np.float32)
        self.colour = np.zeros((3, CAPACITY), np.float32)
        self.speck = np.zeros(CAPACITY, np.intp)
        self.used = 0
        """No slot from here on is alive."""
        self.live = 0
        self.dice = np.random.default_rng(0)
