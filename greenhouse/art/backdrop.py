"""The glasshouse in a given light, cut to the shape of the window."""

from functools import lru_cache
from threading import Lock
from typing import Final

import numpy as np
from PIL import Image, ImageChops

from greenhouse.art.colour import mix, rgb
from greenhouse.art.glasshouse import HEIGHT, WIDTH, Pencil, masks, rim
from greenhouse.art.light import noise
from greenhouse.art.pen import Pen, drawing
from greenhouse.ecs import Value

LANTERNS: Final = ((330, 300), (1270, 330), (430, 520), (1180, 540), (120, 470), (1480, 490))


class Light(Value):
    zenith: str = "#050d1f"
    horizon: str = "#14474e"
    shade: str = "#030c10"
    """The darkest colour: near ironwork and leaves."""
    leaf: str = "#0c3a33"
    orb: str = "#e9f1dc"
    """The moon, or the sun."""
    orb_at: tuple[int, int] = (1205, 175)
    starry: bool = True
    lanterns: int = len(LANTERNS)
    """How many are lit."""


_painting = Lock()


def backdrop(width: int, height: int, light: Light) -> Image.Image:
    needed = max(width, height * WIDTH / HEIGHT)
    with _painting:
        scene = _scene(next((size for size in (1280, 1920) if needed <= size * 1.05), 2560), light)
    scale = min(scene.width / width, scene.height / height)
    left, top = (scene.width - width * scale) / 2, (scene.height - height * scale) * 0.4
    left, top = max(0, left), max(0, top)
    return scene.resize(
        (width, height),
        Image.Resampling.BILINEAR,
        (left, top, scene.width - left, min(scene.height, top + height * scale)),
    )


def lantern(pen: Pen, lit: bool) -> None:
    glass = pen.polygon((-0.42, -0.38), (0.42, -0.38), (0.3, 0.6), (-0.3, 0.6))
    if lit:
        pen.glow(glass, "#ffb04a", 0.6, 0.5)
    pen.fill(glass, "#f59e3c" if lit else "#1b3438", 0.92)
    if lit:
        pen.glow(pen.leaf(0, 0.2, 0.1, 0.24), "#fff6d0", 0.36)
    iron = (
        glass.edge(0.08)
        | pen.line((-0.16, -0.38), (-0.11, 0.6), width=0.035)
        | pen.line((0.16, -0.38), (0.11, 0.6), width=0.035)
    )
    iron |= pen.polygon((-0.56, -0.36), (-0.12, -0.72), (0.12, -0.72), (0.56, -0.36)) | pen.circle(
        0, -0.85, 0.13
    ).edge(0.06)
    iron |= pen.box(0, 0.66, 0.36, 0.06, 0.03) | pen.polygon((-0.14, 0.7), (0.14, 0.7), (0, 0.92))
    pen.solid(iron, "#4a3a24" if lit else "#22383a", bevel=0.06, gloss=0.2)


@lru_cache(maxsize=2)
def _scene(width: int, light: Light) -> Image.Image:
    shapes, scale = masks(width), width / WIDTH
    sky, lamplight = _soft_light(light)
    scene = sky.resize(shapes.iron.size, Image.Resampling.BILINEAR)
    if light.starry:
        scene.paste("#cfe4ee", mask=shapes.stars)
    orb = drawing(_orb, light.orb, light.starry).image(round(104 * scale)).convert("RGBA")
    scene.paste(
        orb,
        (round(light.orb_at[0] * scale - orb.width / 2), round(light.orb_at[1] * scale - orb.height / 2)),
        orb,
    )
    scene.paste(mix(light.horizon, light.orb, 0.35), mask=shapes.panes)

    far, middle, near = shapes.foliage
    layers = (
        (shapes.iron, light.shade, mix(light.horizon, light.orb, 0.1)),
        (far, mix(light.leaf, light.shade, 0.22), None),
        (middle, mix(light.leaf, light.shade, 0.42), mix(light.leaf, light.orb, 0.08)),
        (near, light.shade, mix(light.leaf, light.orb, 0.03)),
    )
    for mask, colour, edge in layers:
        scene.paste(colour, mask=mask)
        if edge:
            scene.paste(edge, mask=rim(mask, round(1.4 * scale)))

    chains = Pencil(width)
    for x, y in LANTERNS:
        chains.line([(x, 0), (x, y - 22)], 1.5, 220)
    scene.paste(light.shade, mask=chains.mask)
    for number, (x, y) in enumerate(LANTERNS):
        lamp = drawing(lantern, number < light.lanterns).image(round(50 * scale)).convert("RGBA")
        scene.paste(lamp, (round(x * scale - lamp.width / 2), round(y * scale - lamp.height / 2)), lamp)
    return ImageChops.add(scene, lamplight.resize(scene.size, Image.Resampling.BILINEAR))


def _soft_light(light: Light) -> tuple[Image.Image, Image.Image]:
    """The sky and the lanterns' glow, both small, since they have no edges."""
    width, height = WIDTH // 5, HEIGHT // 5
    x, y = np.meshgrid(np.arange(width, dtype=np.float32) * 5, np.arange(height, dtype=np.float32) * 5)

    def halo(at: tuple[int, int], reach: float, colour: str) -> np.ndarray:
        falloff = 1 / (1 + ((x - at[0]) ** 2 + (y - at[1]) ** 2) / reach**2) ** 1.4
        glow: np.ndarray = falloff[..., None] * np.array(rgb(colour), np.float32)
        return glow

    low = np.clip(y / 820, 0, 1) ** 1.25 * (1 - 0.45 * ((x - 800) / 800) ** 2)
    cloud = noise(width // 4, height, 3, seed=2).repeat(4, axis=1) + noise(width, height, 11, seed=3) * 0.4
    low = np.clip(low + cloud * 0.06, 0, 1)[..., None]
    sky = np.array(rgb(light.zenith)) * (1 - low) + np.array(rgb(light.horizon)) * low
    sky += 0.3 * halo(light.orb_at, 120, mix(light.orb, light.horizon, 0.35))
    lamps = sum((0.3 * halo(at, 62, "#ff9a38") for at in LANTERNS[: light.lanterns]), np.zeros_like(sky))
    sky_image, lamp_image = (
        Image.fromarray((np.clip(part, 0, 1) * 255).astype(np.uint8)) for part in (sky, lamps)
    )
    return sky_image, lamp_image


def _orb(pen: Pen, colour: str, cratered: bool) -> None:
    disc = pen.circle(0, 0, 0.85)
    pen.glow(disc, colour, 0.4, 0.3)
    pen.fill(disc, colour, 0.8)
    if cratered:
        for x, y, radius in (
            (-0.3, -0.25, 0.17),
            (0.18, -0.4, 0.1),
            (0.3, 0.15, 0.2),
            (-0.2, 0.42, 0.08),
            (0, -0.1, 0.1),
        ):
            pen.glow(pen.circle(x, y, radius), "#6d8a94", 0.2, 0.25)
