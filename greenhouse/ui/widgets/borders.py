"""The menu's garden: each bed won lights a lantern overhead and grows a plant below."""

import math
from collections.abc import Sequence

from greenhouse.art.backdrop import LANTERNS, Light, lantern
from greenhouse.art.canvas import Canvas
from greenhouse.art.colour import mix
from greenhouse.art.pen import drawing
from greenhouse.art.pictures import GLOW
from greenhouse.art.plants import plant_picture
from greenhouse.ui.theme import Metrics
from greenhouse.ui.widgets.base import Widget

SPAN = 0.618
"""Successive beds land this far apart along the border, so that any number of them spread evenly."""


STRIDE = 29
"""Likewise for lanterns, in places along their wire. It shares no factor with the number of beds."""


def light_for(stars: Sequence[int], full: Light) -> Light:
    """Overgrown and dark at first, and brighter with each bed won."""
    share = math.ceil(len(LANTERNS) * math.sqrt(sum(map(bool, stars)) / len(stars))) / len(LANTERNS)
    dusk = 0.4 * (1 - share)
    horizon, leaf = mix(full.horizon, full.zenith, dusk), mix(full.leaf, full.shade, dusk)
    return Light(
        full.zenith, horizon, full.shade, leaf, full.orb, full.orb_at, lanterns=round(share * len(LANTERNS))
    )


class Border(Widget):
    def __init__(self, stars: Sequence[int], size: tuple[int, int], metrics: Metrics) -> None:
        self.stars, self._size, self.metrics = stars, size, metrics

    def draw(self, canvas: Canvas, gradually: bool = False) -> None:
        self._draw_lanterns(canvas)
        width, height = self._size
        size = self.metrics.px(150)
        for number, stars in enumerate(self.stars):
            if stars:
                picture = plant_picture(number + 1, stars)
                new = not canvas.has(picture, size)
                sunk = size * (0.42 - 0.16 * (number * 0.37 % 1))
                canvas.picture(
                    picture,
                    round(width * ((0.08 + number * SPAN) % 1)),
                    round(height - sunk),
                    size,
                    "#b9c9d6",
                )
                # They come up one a frame, so that the first frame waits for none of them.
                if new and gradually:
                    return

    def _draw_lanterns(self, canvas: Canvas) -> None:
        px, count = self.metrics.px, len(self.stars)

        def wire(share: float) -> tuple[float, float]:
            return self._size[0] * share, px(4) + px(26) * abs(math.sin(share * 4 * math.pi))

        for step in range(64):
            canvas.line(wire(step / 64), wire((step + 1) / 64), 2, "#030c10")
        for number, stars in enumerate(self.stars):
            x, y = wire((number * STRIDE % count + 0.5) / count)
            size = px(30 if count < 24 else 22)
            if stars:
                canvas.picture(GLOW, x, y + size / 2, size * 3.4, "#ffa23c", 0.5, light=True)
            canvas.picture(drawing(lantern, stars > 0), round(x), round(y + size * 0.45), size)
