"""A cache of the scenes that were painted most recently."""

from io import BytesIO

from PIL import Image, ImageOps

from greenhouse.art.scenes.setting import Setting
from greenhouse.art.scenes.spot import Motion

Size = tuple[int, int]
KEPT = 12


class Gallery:
    """It keeps them as JPEG, which takes a tenth of the memory."""

    def __init__(self) -> None:
        self._hung: dict[tuple[Setting, Size], tuple[bytes, tuple[Motion, ...]]] = {}

    def __contains__(self, key: tuple[Setting, Size]) -> bool:
        return key in self._hung

    def has_place(self, scene: str) -> bool:
        return any(setting.scene == scene for setting, _ in self._hung)

    def hang(self, setting: Setting, size: Size, image: Image.Image, motions: tuple[Motion, ...]) -> None:
        image.save(packed := BytesIO(), "JPEG", quality=95, subsampling=0)
        self._hung[setting, size] = packed.getvalue(), motions
        for oldest in list(self._hung)[:-KEPT]:
            del self._hung[oldest]

    def nearest(self, setting: Setting, size: Size) -> tuple[Image.Image, tuple[Motion, ...]]:
        """The best picture to hand: this one, the same place in another state or size, or a gradient of its sky."""
        alike = [key for key in reversed(self._hung) if key[0].scene == setting.scene]
        if not alike:
            sky = Image.linear_gradient("L").resize((64, 64)).point(lambda value: value // 3)
            return ImageOps.colorize(sky, setting.light.zenith, setting.light.horizon), ()
        key = min(alike, key=lambda key: (key[1] != size, key[0] != setting, -key[1][0]))
        packed, motions = self._hung[key] = self._hung.pop(key)
        image = Image.open(BytesIO(packed), formats=["JPEG"])
        return (
            (image, motions) if key[1] == size else (ImageOps.fit(image, size, Image.Resampling.BILINEAR), ())
        )
