"""What plants stand in."""

from typing import Final

from greenhouse.art.brush import Brush

CLAY: Final = "#c06c42"


def pot(brush: Brush, colour: str = CLAY, filling: str = "#2c2018", light: float = 0) -> complex:
    """Standing on 0, with a rim of radius 1. Returns the middle of its soil."""
    brush.turned([(0.62, 0), (0.9, 1.05), (1, 1.08), (1.03, 1.36)], colour, light)
    brush.discs(-1.36j, 1.03, colour, light + 0.2, 0.2)
    brush.discs(-1.35j, 0.88, filling, squash=0.17)
    return -1.35j
