"""The rays and falling petals behind a result card."""

import math
from random import Random

from greenhouse.art.canvas import Canvas
from greenhouse.art.florals import RAYS
from greenhouse.art.pictures import PETAL

SECONDS = 7.0
_PETALS = 56
_TINTS = ("#ff8fa6", "#ffd36b", "#fff1dc", "#ff6f8b")
_RAYS_PAINTED = 256


class Celebration:
    """An animation that ends after `SECONDS`, so that a card left open needs no more frames."""

    def __init__(self) -> None:
        self.age = 0.0
        dice = Random(0)
        self._petals = [(dice.random(), dice.random(), dice.random()) for _ in range(_PETALS)]

    @property
    def over(self) -> bool:
        return self.age >= SECONDS

    def draw_rays(self, canvas: Canvas, x: float, y: float, reach: float, still: bool) -> None:
        turned = 0 if still else 30 * (1 - min(1, self.age / SECONDS)) ** 2
        scale = 2 * reach / _RAYS_PAINTED
        canvas.picture(
            RAYS, x, y, _RAYS_PAINTED, "#ffb545", 0.62, across=scale, down=scale, angle=-turned, light=True
        )

    def draw_petals(self, canvas: Canvas, window: tuple[int, int], unit: float) -> None:
        for number, (across, late, near) in enumerate(self._petals):
            falls_for = SECONDS * (0.62 - 0.2 * near)
            fallen = (self.age - late * (SECONDS - falls_for)) / falls_for
            if 0 < fallen < 1:
                swing, scale = self.age * (1.6 + near) + number, 0.55 + 0.45 * near
                canvas.picture(
                    PETAL,
                    window[0] * across + math.sin(swing) * 34 * unit,
                    window[1] * (1.1 * fallen - 0.05),
                    26 * unit,
                    _TINTS[number % len(_TINTS)],
                    0.6 + 0.4 * near,
                    across=scale * (0.95 + 0.35 * math.sin(swing * 1.7)),
                    down=scale,
                    angle=number * 47 + math.cos(swing) * 50,
                )
