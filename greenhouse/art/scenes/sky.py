"""The sky behind every scene."""

import numpy as np
from PIL import Image

from greenhouse.art.brush import Paintbrush
from greenhouse.art.colour import mix
from greenhouse.art.scenes.setting import Light
from greenhouse.art.scenes.soft import Grid, as_image, tint
from greenhouse.art.scenes.vista import Vista

_SEAS = (
    (-0.35 - 0.25j, 0.26),
    (0.1 - 0.42j, 0.17),
    (0.32 + 0.05j, 0.24),
    (-0.2 + 0.4j, 0.12),
    (-0.05 - 0.1j, 0.16),
)


def sky(light: Light, skyline: float, view: Vista, size: tuple[int, int]) -> Image.Image:
    grid, orb = Grid(view), complex(*light.orb_at)
    low = np.clip((grid.y + 100) / (skyline + 100), 0, 1) ** 1.7
    colour = tint(light.zenith) * (1 - low) + tint(light.horizon) * low
    near = grid.falloff(orb, light.orb_size * 4.5, 2 - light.night)
    colour = colour + (1 - colour) * near * tint(mix(light.orb, light.horizon, 0.35)) * (
        1 - 0.35 * light.night
    )
    image = as_image(colour).resize(size, Image.Resampling.BILINEAR)

    lights = _stars_and_orb(light, skyline).image(view.corner, size, view.scale)
    image.paste(lights, mask=lights)

    heaped = grid.clouds(420, 105, 4) + light.cloud * 1.5 - 0.9
    cover = np.clip(heaped * 1.7, 0, 0.9) * (1 - 0.9 * grid.falloff(orb, light.orb_size * 2.2))
    underside = np.clip(0.45 + (heaped - np.roll(heaped, -3, axis=0)) * 1.6, 0, 1)
    lining = tint(mix(light.horizon, light.orb, 0.5)) * (0.16 + 0.22 * (1 - light.night) + near * 0.6)
    cloud = colour * 0.72 + lining * underside * (1 - 0.4 * colour)
    mask = Image.fromarray((cover * 255).astype(np.uint8))
    image.paste(
        as_image(cloud).resize(size, Image.Resampling.BICUBIC),
        mask=mask.resize(size, Image.Resampling.BICUBIC),
    )
    return image


def _stars_and_orb(light: Light, skyline: float) -> Paintbrush:
    brush, dice = Paintbrush(), np.random.default_rng(7)
    for count, radius, strength in ((700, 0.5, 0.4), (160, 0.9, 0.7), (26, 1.5, 1)):
        places = dice.uniform(-300, 1900, count) + 1j * dice.uniform(-400, skyline - 120, count)
        brush.discs(places, radius, "#dcecff", alpha=strength * light.night**2)
    orb = brush.at(complex(*light.orb_at), light.orb_size)
    orb.discs(0, 1, light.orb, 0.75 - 0.35 * light.night)
    if light.night > 0.5:
        for spread, shade in ((1.3, 0.08), (1, 0.16), (0.6, 0.22)):
            for at, radius in _SEAS:
                orb.discs(at, radius * spread, mix(light.orb, "#7890a8", shade))
    return brush
