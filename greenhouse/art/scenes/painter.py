"""Paints a scene. Every prop records its shapes and lamps, and then each layer is lit and laid over those
behind it.
"""

import math
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

import numpy as np
from PIL import Image, ImageChops, ImageFilter

from greenhouse.art.brush import Paintbrush, Pause
from greenhouse.art.colour import Field, mix
from greenhouse.art.scenes.plan import Layer, plan_of, prop_keys
from greenhouse.art.scenes.props import PROPS
from greenhouse.art.scenes.setting import Setting
from greenhouse.art.scenes.sky import sky
from greenhouse.art.scenes.soft import STEP, Grid, as_image, tint
from greenhouse.art.scenes.spot import Motion, Spot, Surroundings
from greenhouse.art.scenes.vista import Vista

Box = tuple[int, int, int, int]
_BAND = 64
_FORESHORTENED = 0.72
_CONTRAST_CURVE = [
    round(value - 11 * math.sin(value / 255 * math.tau) + 7 * math.sin(value / 255 * math.pi))
    for value in range(256)
] * 3
_SMOOTH = Image.Resampling.BILINEAR


class Painting(NamedTuple):
    """A finished scene, and the small things that move over it."""

    image: Image.Image
    motions: tuple[Motion, ...]


def paint(
    setting: Setting, size: tuple[int, int], pause: Pause = lambda: None, draft: bool = False
) -> Painting:
    """Paint a scene for a window of this size. A `draft` is quicker: it has only the layers that are marked
    as such.
    """
    plan, view = plan_of(setting.scene), Vista.of(size)
    around = Surroundings(setting, view, view.fitted(plan.path))
    layers = [layer for layer in plan.layers if layer.draft or not draft]
    spots = [_set_out(layer, around, pause) for layer in layers]
    picture = _Picture(sky(setting.light, plan.skyline, view, size), around, pause)
    for layer in layers:
        picture.add(layer, spots.pop(0))
    return Painting(picture.finished(), tuple(around.motions))


def _set_out(layer: Layer, around: Surroundings, pause: Pause) -> Spot:
    """Run the layer's props, which record their shapes on the spot's brushes."""
    spot = Spot(around, np.random.default_rng(0), *(Paintbrush(pause) for _ in range(5)))
    for prop in layer.props:
        if (keys := prop_keys(prop, around.setting.facts)) is None:
            continue
        name, seed = keys.pop("is"), keys.pop("seed", 0)
        for x, y, size, *turn in keys.pop("at", [[0, 0, 1]]):
            # Seeded by what and where it is, so that a repair changes nothing but itself.
            dice = np.random.default_rng(crc32(f"{name} {x} {y} {seed}".encode()))
            place = around.view.by_the_edge(complex(x, y)) if layer.framing else complex(x, y)
            PROPS[name](replace(spot, dice=dice).at(place, abs(size), sum(turn), size < 0), **keys)
    return spot


class _Picture:
    """The image while its layers are being lit and laid on it, from the farthest to the nearest."""

    def __init__(self, image: Image.Image, around: Surroundings, pause: Pause) -> None:
        self._image, self._pause = image, pause
        self._view, self._light, self._grid = around.view, around.setting.light, Grid(around.view)
        self._lamplight = np.zeros((3, *self._grid.size[::-1]), np.float32)
        self._halos = self._lamplight.copy()
        for lamp in around.lamps:
            self._lamplight += tint(lamp.colour) * (self._grid.falloff(lamp.at, lamp.reach) * lamp.power)
            self._halos += tint(lamp.colour) * (self._grid.falloff(lamp.at, lamp.reach * 0.3) * lamp.halo)
            pause()
        self._grain = self._mottling()

    def _mottling(self) -> Image.Image:
        dice, view, total = np.random.default_rng(3), self._view, None
        for across, down in ((34, 26), (9, 6), (2.4, 2.4)):
            cells = dice.integers(0, 256, (round(view.height / down), round(view.width / across)), np.uint8)
            finer = Image.fromarray(cells).resize(self._image.size, _SMOOTH)
            total = Image.blend(total, finer, 0.38) if total else finer
            self._pause()
        assert total
        return total

    def add(self, layer: Layer, spot: Spot) -> None:
        if spot.shade.marks:
            self._darken(self._softly(spot.shade, 1.4).getchannel(3))
        if box := self._box(spot.paint):
            shapes = self._sharply(spot.paint, box)
            if layer.blur:
                shapes = shapes.filter(ImageFilter.BoxBlur(layer.blur * self._view.scale))
            if layer.shadow:
                self._cast_shadow(shapes, box, layer.shadow)
            behind = self._image.copy() if layer.mirror else None
            self._lay(shapes, box, layer, self._light_on(layer, spot.pools))
            if behind and layer.mirror:
                self._reflect(behind, layer.mirror, shapes.getchannel(3), box)
        if box := self._box(spot.shine):
            shapes = self._sharply(spot.shine, box)
            self._image.paste(shapes, box, shapes)
        if spot.rays.marks:
            self._brighten(Image.merge("RGB", self._softly(spot.rays, 1.5).split()[:3]))

    def _box(self, brush: Paintbrush) -> Box | None:
        """The box of pixels that the brush's shapes touch, if any are in view."""
        if not brush.marks:
            return None
        (left, top), (right, bottom) = map(self._view.pixel, brush.bounds())
        width, height = self._image.size
        box = (
            max(0, int(left) - 8),
            max(0, int(top) - 8),
            min(width, int(right) + 8),
            min(height, int(bottom) + 8),
        )
        return box if box[0] < box[2] and box[1] < box[3] else None

    def _sharply(self, brush: Paintbrush, box: Box) -> Image.Image:
        view = self._view
        corner = view.corner + complex(*box[:2]) / view.scale
        fineness = 3 if view.scale < 0.7 else 2
        return brush.image(corner, (box[2] - box[0], box[3] - box[1]), view.scale, fineness)

    def _softly(self, brush: Paintbrush, blur: float) -> Image.Image:
        small = brush.image(self._view.corner, self._grid.size, 1 / STEP)
        return small.filter(ImageFilter.GaussianBlur(blur))

    def _light_on(self, layer: Layer, pools: Paintbrush) -> Field:
        light = self._light
        from_the_orb = self._grid.falloff(complex(*light.orb_at), 900)
        total = (
            tint(light.ambient) * (0.85 + 0.7 * from_the_orb) * layer.ambient + self._lamplight * layer.lamps
        )
        if pools.marks:
            total += np.asarray(self._softly(pools, 0.7), np.float32).transpose(2, 0, 1)[:3] / 200
        # Many lamps together must not burn the colours out.
        return np.asarray(1.5 * np.tanh(total / 1.5), np.float32)

    def _lay(self, shapes: Image.Image, box: Box, layer: Layer, light: Field) -> None:
        left, top, _, bottom = box
        step = self._grid.size[0] / self._image.width, self._grid.size[1] / self._image.height
        channels = [Image.fromarray(channel) for channel in light]
        haze = tint(mix(self._light.horizon, self._light.zenith, 0.2)) * layer.haze
        rim_colour = tint(mix(self._light.orb, self._light.horizon, 0.4)) * layer.rim
        rim = self._rim(shapes.getchannel(3)) if layer.rim else None
        for y in range(top, bottom, _BAND):
            self._pause()
            band = shapes.crop((0, y - top, shapes.width, min(y + _BAND, bottom) - top))
            if (used := band.getchannel(3).getbbox()) is None:
                continue
            band = band.crop(used)
            here = left + used[0], y + used[1], left + used[2], y + used[3]
            coarse = here[0] * step[0], here[1] * step[1], here[2] * step[0] - 1e-3, here[3] * step[1] - 1e-3
            *colours, alpha = (np.asarray(channel, np.float32) for channel in band.split())
            falling = np.array([channel.resize(band.size, _SMOOTH, coarse) for channel in channels])
            grain = 1 + (np.asarray(self._grain.crop(here), np.float32) - 128) * (layer.grain / 40)
            lit = falling * (grain * (1 - layer.haze)) * colours + haze * alpha
            if rim:
                edge = rim.crop((used[0], here[1] - top, used[2], here[3] - top))
                lit += rim_colour * np.asarray(edge, np.float32)
            done = [*np.clip(lit, 0, alpha).astype(np.uint8), alpha.astype(np.uint8)]
            band = Image.merge("RGBa", [Image.fromarray(channel) for channel in done])
            self._image.paste(band, here, band)

    def _rim(self, alpha: Image.Image) -> Image.Image:
        """The edges that face the sun or the moon."""
        by = max(1, round(1.5 * self._view.scale))
        shifted = alpha.copy()
        shifted.paste(alpha, (-by if self._light.orb_at[0] > 800 else by, by))
        return ImageChops.subtract(alpha, shifted)

    def _cast_shadow(self, shapes: Image.Image, box: Box, depth: float) -> None:
        mask = Image.new("L", self._image.size)
        mask.paste(shapes.getchannel(3), (box[0], box[1] + round(10 * self._view.scale)))
        small = mask.resize(self._grid.size, Image.Resampling.BOX).filter(ImageFilter.GaussianBlur(3.5))
        self._darken(small.point(lambda value: value * depth))

    def _darken(self, small: Image.Image) -> None:
        self._image.paste(
            mix(self._light.zenith, "#000000", 0.8), mask=small.resize(self._image.size, _SMOOTH)
        )

    def _brighten(self, small: Image.Image) -> None:
        whole = small.resize(self._image.size, _SMOOTH)
        for top in range(0, whole.height, 2 * _BAND):
            self._pause()
            band = 0, top, whole.width, top + 2 * _BAND
            self._image.paste(ImageChops.screen(self._image.crop(band), whole.crop(band)), band)

    def _rippled(self, image: Image.Image, line: int, rows: int) -> Image.Image:
        """The reflection in water of what is above the line."""
        pixels, scale = np.asarray(image), self._view.scale
        dice, depth = np.random.default_rng(5), np.arange(rows) / scale
        phase = np.sqrt(depth + 20) * 9
        sway = np.interp(phase, np.arange(400), dice.uniform(-1, 1, 400)) * (2 + depth * 0.04) * scale
        sources = np.clip(
            line - np.arange(rows) / _FORESHORTENED + np.sin(phase * 1.7) * depth * 0.04 * scale, 0, line - 1
        )
        water = np.empty((rows, *pixels.shape[1:]), np.uint8)
        columns = np.arange(image.width)
        for row in range(rows):
            water[row] = pixels[int(sources[row])].take(columns + round(sway[row]), axis=0, mode="clip")
            if not row % _BAND:
                self._pause()
        return Image.fromarray(water).filter(ImageFilter.BoxBlur((2.2 * scale, 0.6 * scale)))

    def _reflect(self, behind: Image.Image, shore: float, water: Image.Image, box: Box) -> None:
        line = round(self._view.pixel(1j * shore)[1])
        if 0 < line < box[3]:
            mask = water.crop((-box[0], line - box[1], behind.width - box[0], water.height))
            mirrored = self._rippled(behind.crop((0, 0, behind.width, line)), line, mask.height)
            self._image.paste(mirrored, (0, line), mask.point(lambda value: value * 0.62))

    def finished(self) -> Image.Image:
        """The image with bloom round whatever is bright, a vignette, and more contrast."""
        grid, view = self._grid, self._view
        small = self._image.resize(grid.size, Image.Resampling.BOX)
        bright = small.point([max(0, value - 150) * 2 for value in range(256)] * 3)
        bloom = sum(
            np.asarray(bright.filter(ImageFilter.GaussianBlur(reach)), np.float32) for reach in (2, 11)
        )
        self._brighten(as_image(np.transpose(bloom, (2, 0, 1)) * (0.24 / 255) + self._halos))
        out = ((grid.x - 800) / view.width) ** 2 + ((grid.y - 500) / view.height) ** 2
        self._darken(Image.fromarray((np.clip(out * 1.25 - 0.14, 0, 1) * 255).astype(np.uint8)))
        return self._image.point(_CONTRAST_CURVE)
