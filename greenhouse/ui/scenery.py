"""What stands still behind a screen. The easel paints it once, and the window copies it in each frame."""

import math

from PIL import Image, ImageFilter

from greenhouse.art.bed import bed_image, margin
from greenhouse.art.scenes.setting import PLAIN_ROOM, Setting
from greenhouse.ecs import Mask, Value

BRIGHTEST_BEHIND = 104
"""Of 255, for any colour of a scene that stands behind a board."""
_DIMMED = [round(BRIGHTEST_BEHIND * math.tanh(value / 135)) for value in range(256)] * 3


class Bed(Value):
    cells: Mask
    rows: int
    cols: int
    left: int
    top: int
    cell: int
    floor: tuple[str, str]


class Reveal(Value):
    seconds: float = 0.22
    origin: tuple[float, float] | None = None
    """A pixel from which the new picture spreads, behind a ring of light. With none, it fades in."""


class Scenery(Value):
    setting: Setting = PLAIN_ROOM
    bed: Bed | None = None
    on_show: bool = False
    """The scene is what the player has come to see. Otherwise it is dimmed, and still."""
    contrast: bool = False

    @property
    def outline(self) -> object:
        """What it has in common with itself in another state or light."""
        return self.setting.scene, self.bed, self.on_show

    def framed(self, scene: Image.Image, size: tuple[int, int]) -> Image.Image:
        if not self.on_show:
            scene = scene.point(_DIMMED).filter(ImageFilter.BoxBlur(scene.height / 700))
        if self.contrast:
            scene = scene.point([round(value * (0.7 if self.on_show else 0.4)) for value in range(256)] * 3)
        scene = scene.resize(size, Image.Resampling.BICUBIC)
        if bed := self.bed:
            floor = ("#000000", "#101010") if self.contrast else bed.floor
            raised = bed_image(bed.cells, bed.rows, bed.cols, bed.cell, floor)
            scene.paste(raised, (bed.left - margin(bed.cell), bed.top - margin(bed.cell)), raised)
        return scene
