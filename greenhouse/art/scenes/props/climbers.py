"""Climbing and trailing plants, and their flowers."""

from typing import Literal

import numpy as np

from greenhouse.art.brush import (
    HEART,
    IVY,
    POINTED,
    Points,
    heading,
    tangents,
)
from greenhouse.art.colour import mix
from greenhouse.art.scenes.geometry import Pairs, evenly, scatter, through
from greenhouse.art.scenes.props.greenery import blossoms
from greenhouse.art.scenes.spot import Spot

_OUTLINES = {"pointed": POINTED, "heart": HEART, "ivy": IVY}


def creeper(
    spot: Spot,
    along: Pairs,
    colour: str = "",
    leaf: float = 20,
    outline: str = "pointed",
    thick: float = 26,
    trails: float = 0,
    bloom: str = "",
    form: Literal["open", "rose", "raceme", "berries"] = "open",
    every: float = 40,
) -> None:
    """A climber that passes through these points. `trails` is how far its loose ends hang."""
    dice, colour = spot.dice, colour or spot.around.setting.leaf
    stem, shape = through(along), _OUTLINES[outline]
    girth = 0.26 if outline == "pointed" else 0.45
    twine = evenly(stem, 6)
    for phase in (0, 2.5):
        spot.paint.limb(
            twine + tangents(twine) * 1j * np.sin(np.arange(len(twine)) * 0.3 + phase) * thick * 0.25,
            4,
            "#5c4630",
        )
    for start in evenly(stem, 34) if trails else ():
        drop = np.arange(0, trails * dice.uniform(0.15, 1) + leaf * 2, leaf * 0.5)
        strand = start + 1j * drop + np.sin(drop / 31 + dice.uniform(0, 6)) * 6
        ways = heading(180 + (-1) ** np.arange(len(drop)) * dice.uniform(25, 75, len(drop)))
        spot.paint.stroke(strand, 1.4, colour, -0.4)
        spot.paint.leaves(
            strand,
            ways * leaf * np.linspace(1, 0.5, len(drop)),
            colour,
            dice.uniform(-0.45, 0.1, len(drop)),
            girth,
            shape,
        )
    stalks = evenly(stem, leaf**2 / thick / 7)
    offsets = scatter(dice, len(stalks))
    lights = -0.22 - offsets.imag * 0.22 + dice.normal(0, 0.14, len(stalks))
    order, swell = np.argsort(lights), 1 + 0.45 * np.sin(np.arange(len(stalks)) * leaf**2 / thick / 160)
    ways = heading(dice.normal(180, 75, len(stalks))) * dice.uniform(0.7, 1.15, len(stalks))
    spot.paint.leaves(
        (stalks + offsets * thick * swell)[order], ways * leaf, colour, lights[order], girth, shape, 0.07
    )
    if bloom:
        places = evenly(stem, every)
        _FLOWERINGS[form](spot, places + scatter(dice, len(places)) * thick, leaf, bloom)


def _roses(spot: Spot, places: Points, leaf: float, colour: str) -> None:
    for place in places:
        head, light = (
            spot.paint.at(place, leaf * spot.dice.uniform(0.5, 0.85), spot.dice.uniform(0, 360)),
            spot.dice.uniform(-0.1, 0.3),
        )
        for reach, shade in ((0.56, -0.12), (0.3, 0.1), (0.12, -0.05)):
            petals = heading(np.arange(5) * 72 + reach * 130) * reach
            head.discs(petals, reach * 0.62 + 0.15, colour, light + shade - 0.25)
            head.discs(petals * 1.1, reach * 0.56 + 0.1, colour, light + shade)
        head.discs(0, 0.12, colour, -0.45)


def _racemes(spot: Spot, places: Points, leaf: float, colour: str) -> None:
    dice, down = spot.dice, np.linspace(1, 0, 64)
    for place in dice.permutation(places):
        length = leaf * dice.uniform(3, 6.5)
        across = dice.uniform(-1, 1, 64) * (1.05 - down) ** 0.7
        lights = dice.uniform(-0.15, 0.15) + 0.3 - down * 0.5 - across * 0.18 + dice.normal(0, 0.12, 64)
        spot.paint.discs(
            place + across * leaf * 0.66 + 1j * down * length, leaf * (0.25 - 0.13 * down), colour, lights
        )


def _berries(spot: Spot, places: Points, leaf: float, colour: str) -> None:
    bunch = np.array(
        [complex(col - row / 2, 4.5 - row * 0.85) for row in range(5) for col in range(min(row + 1, 5))]
    )
    for place in places:
        for berry in bunch:
            spot.paint.balls(
                place + (berry + 1j) * leaf * 0.32, leaf * 0.2, colour, spot.dice.uniform(-0.15, 0.1)
            )


def _open_flowers(spot: Spot, places: Points, leaf: float, colour: str) -> None:
    blossoms(spot, places, leaf * 0.48, colour, mix(colour, "#e0b030", 0.7))


_FLOWERINGS = {"open": _open_flowers, "rose": _roses, "raceme": _racemes, "berries": _berries}
