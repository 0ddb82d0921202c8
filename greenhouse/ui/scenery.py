"""What stands still behind a screen. The window paints it once and copies it in each frame."""

import math
from threading import Thread

from PIL import Image

from greenhouse.art.backdrop import Light, backdrop
from greenhouse.art.bed import bed_image, margin
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import GLOW
from greenhouse.ecs import Mask, Value

FIREFLIES = 14


class Bed(Value):
    cells: Mask
    rows: int
    cols: int
    left: int
    top: int
    cell: int
    floor: tuple[str, str]


class Scenery(Value):
    light: Light = Light()
    bed: Bed | None = None
    contrast: bool = False

    def image(self, width: int, height: int) -> Image.Image:
        scene = backdrop(width, height, self.light)
        if self.contrast:
            scene = scene.point([value // 4 for value in range(256)] * 3)
        if bed := self.bed:
            floor = ("#000000", "#101010") if self.contrast else bed.floor
            raised = bed_image(bed.cells, bed.rows, bed.cols, bed.cell, floor)
            scene.paste(raised, (bed.left - margin(bed.cell), bed.top - margin(bed.cell)), raised)
        return scene


class Curtain:
    """At launch the menu is up and usable at once, and the glasshouse fades in behind it when it is painted."""

    COLOUR, SECONDS = "#061419", 0.5

    def __init__(self, closed: bool = False) -> None:
        self.cover = float(closed)
        self._painter: Thread | None = None

    def update(self, dt: float) -> None:
        if self._painter and not self._painter.is_alive():
            self.cover = max(0, self.cover - dt / self.SECONDS)

    def draw(self, canvas: Canvas, size: tuple[int, int]) -> None:
        if self.cover:
            canvas.fill(Rect(0, 0, *size), self.COLOUR, self.cover)

    def paint_behind(self, scenery: Scenery, size: tuple[int, int]) -> None:
        if self.cover and not self._painter:
            self._painter = Thread(target=backdrop, args=(*size, scenery.light))
            self._painter.start()


def draw_fireflies(canvas: Canvas, size: tuple[int, int], now: float, unit: float) -> None:
    for number in range(FIREFLIES):
        seed = number * 12.9898
        x = size[0] * (
            (number * 0.618) % 1 + 0.04 * math.sin(now * 0.21 + seed) + 0.012 * math.sin(now * 0.9 + seed * 3)
        )
        y = size[1] * (0.45 + (number * 0.377) % 0.5 + 0.05 * math.cos(now * 0.17 + seed * 2))
        glow = max(0, math.sin(now * 0.6 + seed * 5)) ** 2
        canvas.picture(GLOW, x, y, 38 * unit, "#b8e060", glow * 0.4, light=True)
        canvas.picture(GLOW, x, y, 9 * unit, "#f6ffc0", glow, light=True)
