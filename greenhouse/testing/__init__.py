"""Run one system alone on a board written as text.

>>> from greenhouse.systems.rules.gravity import gravity
>>> bench = Bench("r a / _ j / _ _")
>>> events = bench.run(gravity)
>>> print(bench.pieces)
_ _
_ a
r j
"""

from greenhouse.components.stage import Particle, Tint, Transform
from greenhouse.levels.sketch import board
from greenhouse.testing.rules import Bench
from greenhouse.testing.stage import StageBench

__all__ = ["Bench", "Particle", "StageBench", "Tint", "Transform", "board"]
