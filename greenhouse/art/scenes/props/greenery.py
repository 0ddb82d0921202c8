"""Foliage: bushes, trees, ferns and palms."""

from collections.abc import Sequence

import numpy as np

from greenhouse.art.botany import grow
from greenhouse.art.brush import (
    NARROW,
    POINTED,
    Points,
    curve,
    facing,
    half_leaf,
    heading,
    tangents,
)
from greenhouse.art.scenes.geometry import one_of, scatter, scroll
from greenhouse.art.scenes.spot import Spot

DEAD = "#c08440"
_TOOTHED = half_leaf(*(width * (1 - step / 13) for step in range(12) for width in [(1.15, 0.42)[step % 2]]))


def blossoms(spot: Spot, places: Points, size: float, colour: str, eye: str = "#ffd75e") -> None:
    turns = heading(spot.dice.uniform(0, 72, (len(places), 1)) + np.arange(5) * 72)
    sizes = spot.dice.uniform(0.7, 1.15, (len(places), 1)) * size
    lights = spot.dice.uniform(-0.12, 0.25, (len(places), 1)) + facing(turns) * 0.14
    spot.paint.discs(
        (places[:, None] + turns * sizes * 0.55).ravel(), np.repeat(sizes * 0.46, 5), colour, lights.ravel()
    )
    spot.paint.discs(places, sizes * 0.26, eye)


def clump(spot: Spot, at: complex, radius: float, leaf: float, colour: str, light: float = 0) -> None:
    """A ball of leaves, lit from above."""
    dice = spot.dice
    count = int(min(420, 9 * (radius / leaf) ** 2 + 6))
    places = scatter(dice, count)
    lights = light - 0.2 + facing(places) * np.abs(places) * 0.34 + dice.normal(0, 0.1, count)
    order = np.argsort(lights)
    ways = places / (np.abs(places) + 0.35) + 0.25j + scatter(dice, count) * 0.7
    reaches = ways / np.abs(ways) * leaf * dice.uniform(0.75, 1.2, count)
    spot.paint.discs(at, radius * 0.8, colour, light - 0.72)
    spot.paint.leaves(
        at + places[order] * radius * 0.88, reaches[order], colour, lights[order], 0.27, POINTED, 0.06
    )


def bush(
    spot: Spot, colour: str = "", leaf: float = 0.11, bloom: str = "", blooms: int = 26, wide: float = 1
) -> None:
    colour, dice = colour or spot.around.setting.leaf, spot.dice
    spot.shadow(0, 0.75 * wide)
    for height, count, light in ((0.66, 2, 0.05), (0.42, 3, 0), (0.2, 4, -0.1)):
        for across in np.linspace(-1, 1, round(count * wide)) * (0.65 - height * 0.7) * wide:
            clump(
                spot,
                complex(across, -height) + scatter(dice, 1)[0] * 0.08,
                dice.uniform(0.22, 0.3),
                leaf,
                colour,
                light,
            )
    if bloom:
        places = scatter(dice, blooms)
        blossoms(spot, places.real * 0.62 * wide + 1j * (places.imag * 0.36 - 0.45), leaf * 0.5, bloom)


def woods(spot: Spot, colour: str = "#1c4a44", wide: float = 12, firs: float = 0.25) -> None:
    """A line of distant trees."""
    dice, paint = spot.dice, spot.paint
    paint.box(complex(-wide, -0.2), complex(wide, 1), colour, -0.4)
    for x in dice.uniform(-wide, wide, int(wide * 7)):
        height = dice.uniform(0.45, 1)
        if dice.random() < firs:
            rises = dice.uniform(0, 1, 90)
            places = x + dice.uniform(-1, 1, 90) * 0.13 * (1.02 - rises) ** 0.6 - 1j * rises * height * 1.3
            paint.leaves(places, -0.16j, colour, -0.4 + (places.real - x) * -1.5, 0.25, NARROW, 0)
        else:
            places = scatter(dice, 110)
            crown = complex(x, -height * 0.55) + (places.real * 0.42 + 0.48j * places.imag) * height
            paint.discs(
                crown, dice.uniform(0.03, 0.085, 110), colour, -0.3 + facing(places) * np.abs(places) * 0.2
            )


def frond(
    spot: Spot, stem: Points, blade: float, colour: str, light: float, toothed: bool = True, droop: float = 0
) -> None:
    count = len(stem) - 3
    along, ways = np.linspace(0.06, 1, count), tangents(stem)[3:]
    lengths = blade * np.sin(np.pi * (0.1 + 0.86 * along**0.8)) ** 0.9
    girth = np.abs(np.diff(stem)).mean() / blade * (0.8 if toothed else 0.5)
    for side in (-1, 1):
        reaches = (
            ways * np.exp(1j * side * (1.3 - 0.6 * along)) + 1j * droop + scatter(spot.dice, count) * 0.07
        )
        lights = light + along * 0.2 + facing(reaches) * 0.12
        spot.paint.leaves(
            stem[3:],
            reaches / np.abs(reaches) * lengths,
            colour,
            lights,
            girth,
            _TOOTHED if toothed else NARROW,
            0.05,
        )
    spot.paint.stroke(stem, blade * 0.06, colour, light + 0.15, 0.3)


def _arching(lean: float, length: float, sag: float, steps: int) -> Points:
    way = heading(lean)
    return curve(0, (way * 0.55 - 0.22j) * length, (way + 1j * sag * abs(way.real)) * length, steps=steps)


def fern(spot: Spot, colour: str = "", fronds: int = 11, spread: float = 75, dead: bool = False) -> None:
    dice, colour = spot.dice, DEAD if dead else colour or spot.around.setting.leaf
    leans = dice.permutation(np.linspace(-spread, spread, fronds)) + dice.normal(0, 5, fronds)
    for number, lean in enumerate(leans[: fronds * 2 // 3] if dead else leans):
        stem = _arching(lean * (1.2 if dead else 1), dice.uniform(0.72, 1), 0.45 if dead else 0.22, 19)
        frond(spot, stem, 0.1 if dead else 0.15, colour, -0.68 + 0.72 * number / fronds, droop=1.3 * dead)


def _trunk(spot: Spot, lean: float, width: float, colour: str) -> complex:
    stem = curve(0, -0.4j + lean * 0.1, lean - 0.72j, steps=46)
    spot.shadow(0, width * 2)
    spot.paint.limb(stem, width, colour, -0.1, 0.72)
    across = spot.dice.uniform(-0.46, 0.46, (47, 5))
    scales = stem[:, None] + across * width * np.linspace(1, 0.72, 47)[:, None]
    spot.paint.leaves(
        scales.ravel(),
        width * (across.ravel() * 0.3 - 0.5j),
        colour,
        -0.2 - across.ravel() * 0.6,
        0.3,
        NARROW,
        0.15,
    )
    return complex(stem[-1])


def tree_fern(spot: Spot, colour: str = "", lean: float = 0.08, dead: bool = False) -> None:
    dice, crown = spot.dice, spot.at(_trunk(spot, lean, 0.052, "#54402e"))
    for lean in np.linspace(-1, 1, 6):
        hanging = curve(0, lean * 0.2 - 0.07j, lean * 0.24 + dice.uniform(0.14, 0.3) * 1j, steps=22)
        frond(
            crown,
            hanging * (1.1 if dead else 0.5),
            0.055 if dead else 0.03,
            DEAD,
            dice.uniform(-0.55, -0.1),
            droop=0.7,
        )
    if dead:
        crown.paint.limb([0, *(0.012 - 0.055j - scroll() * 0.016)], 0.008, "#7c9850")
        return
    for count, light in ((8, -0.62), (7, -0.12)):
        for lean in np.linspace(-88, 88, count) + dice.normal(0, 6, count):
            length = dice.uniform(0.42, 0.52) * (0.5 + 0.5 * abs(np.sin(np.radians(lean))))
            stem = _arching(lean, length, 0.42, 23)
            frond(
                crown,
                stem,
                0.058,
                colour or spot.around.setting.leaf,
                light + dice.uniform(-0.1, 0.15),
                droop=0.3,
            )


def palm(spot: Spot, colour: str = "", lean: float = 0.1, dead: bool = False) -> None:
    dice, crown = spot.dice, spot.at(_trunk(spot, lean, 0.032, "#6a5844"))
    colour = "#74603c" if dead else colour or spot.around.setting.leaf
    for count, light in ((5, -0.3),) if dead else ((6, -0.6), (5, -0.12)):
        for lean in np.linspace(-100, 100, count) + dice.normal(0, 9, count):
            stem = _arching(lean + 30 * dead, dice.uniform(0.27, 0.37), 1 if dead else 0.4, 18)
            frond(crown, stem, 0.085, colour, light + dice.uniform(-0.1, 0.12), False, 0.6 + dead * 0.3)


def broad_leaves(
    spot: Spot, colour: str = "", count: int = 7, spread: float = 55, girth: float = 0.2
) -> None:
    """Great ribbed leaves on stalks, like a banana's."""
    dice, colour = spot.dice, colour or spot.around.setting.leaf
    for number, lean in enumerate(dice.permutation(np.linspace(-spread, spread, count))):
        length, light = dice.uniform(0.7, 1), -0.45 + 0.5 * number / count
        stem = _arching(lean, length, 0.25, 29)
        rib, along = stem[7:], np.linspace(0, 1, 23)
        widths = girth * length * np.sin(np.pi * along**0.75) ** 0.8
        for side in (-1, 1):
            edge = rib + tangents(rib) * (side * 1j + 0.45) * widths * 0.8
            slats = np.stack([rib[:-1], rib[1:], edge[1:], edge[:-1]], axis=1)
            lights = light + facing(edge - rib)[1:] * 0.16 + np.arange(22) % 2 * 0.06 + along[1:] * 0.1
            spot.paint.shape(slats, colour, lights)
            spot.paint.stroke(edge, 0.005, colour, light + 0.4)
        spot.paint.stroke(stem, 0.014, colour, light + 0.3, 0.2)


def grass(spot: Spot, colour: str = "", wide: float = 0.3, blades: int = 26) -> None:
    dice = spot.dice
    roots = dice.uniform(-wide, wide, (blades, 1))
    tips = heading(dice.normal(0, 20, (blades, 1))) * dice.uniform(0.4, 1, (blades, 1))
    along = np.linspace(0, 1, 6)
    paths = roots + tips.real * along**2 * 1.4 + 1j * tips.imag * along
    spot.paint.stroke(paths, 0.045, colour or spot.around.setting.leaf, np.linspace(-0.5, 0.2, blades), 0.1)


def plant(spot: Spot, names: Sequence[str], growth: int = 3) -> None:
    """One of the named species, planted straight in the ground."""
    spot.shadow(0, 0.4)
    grow(spot.paint, one_of(spot.dice, names), growth, spot.dice)
