"""Rock and running water."""

import numpy as np

from greenhouse.art.brush import NARROW, arc, facing, heading
from greenhouse.art.scenes.geometry import Pairs, evenly, points, scatter, smoothed
from greenhouse.art.scenes.spot import Spot

STONE = "#7c8280"


def rock(spot: Spot, colour: str = STONE, moss: str = "", light: float = 0, squash: float = 0.62) -> None:
    """A rock centred on 0, with a radius of 1."""
    dice, paint = spot.dice, spot.paint
    ring = heading(np.arange(8) * 45 + 22 + dice.uniform(-15, 15, 8)) * dice.uniform(0.85, 1.15, 8)
    outer = ring.real + 1j * np.clip(ring.imag, -0.86, 0.8) * squash
    inner = outer * dice.uniform(0.55, 0.8, 8) - 0.06 + 0.04j
    sides = np.stack([outer, np.roll(outer, -1), np.roll(inner, -1), inner], axis=1)
    paint.shape(outer * 1.05 + 0.1j, colour, -0.88)
    paint.shape(
        sides, colour, light - 0.22 + facing(sides.mean(axis=1) + 0.2) * 0.36 + dice.normal(0, 0.04, 8)
    )
    paint.shape([inner[[0, 1, 2, 3, 4]], inner[[4, 5, 6, 7, 0]]], colour, light + np.array([-0.28, -0.17]))
    # The same dice are thrown with or without moss, so that it grows on the very same rocks.
    top = evenly(outer[[6, 7, 0, 1]], 0.016)
    sunk = dice.random(len(top)) ** 2 * (0.3 + 0.22 * np.sin(top.real * 7 + dice.uniform(0, 6)))
    sizes, speckle, bare = (
        dice.uniform(0.035, 0.085, len(top)),
        dice.normal(0, 0.07, len(top)),
        dice.random() < 0.15,
    )
    if moss and not bare:
        order = np.argsort(-sunk)
        paint.discs((top + 1j * sunk)[order], sizes, moss, (light + 0.1 - sunk * 1.3 + speckle)[order])


def crag(
    spot: Spot, outline: Pairs, size: float = 62, colour: str = STONE, moss: str = "", light: float = 0
) -> None:
    """An outline, heaped full of rocks."""
    dice, edge = spot.dice, points(outline)
    spot.paint.shape(edge, colour, -0.85)
    ys = np.arange(edge.imag.min(), edge.imag.max(), size * 0.72)
    grid = (
        np.arange(edge.real.min(), edge.real.max(), size * 1.45)
        + 1j * ys[:, None]
        + (np.arange(len(ys)) % 2)[:, None] * size * 0.7
    )
    places = grid.ravel() + scatter(dice, grid.size) * size * 0.3
    winding = np.angle((np.roll(edge, -1) - places[:, None]) / (edge - places[:, None])).sum(axis=1)
    places = np.concatenate([places[np.abs(winding) > 3], evenly(np.append(edge, edge[0]), size * 1.25)])
    for place in places[np.argsort(-places.imag + dice.normal(0, size * 0.5, len(places)))]:
        stone = spot.at(place, size * dice.uniform(0.7, 1.4), dice.normal(0, 9))
        rock(stone, colour, moss, light + dice.normal(0, 0.07), dice.uniform(0.5, 0.8))


def hollow(spot: Spot, outline: Pairs, colour: str = "#16242a") -> None:
    """The dark of a cave."""
    edge = smoothed(points(outline))
    for step in range(6):
        spot.paint.shape(
            edge.mean() + 20j * step / 6 + (edge - edge.mean()) * (1 - step * 0.12), colour, -step * 0.14
        )


def pool(spot: Spot, colour: str = "#2a8c8c", squash: float = 0.2) -> None:
    outline = smoothed(arc(0, 1, squash, steps=12)[:-1] * spot.dice.uniform(0.95, 1.1, 12))
    for step in range(7):
        spot.paint.shape(outline * (1 - step * 0.11) - 0.008j * step, colour, -0.6 + step * 0.09)


def waterfall(spot: Spot, drop: float, wide: float, spread: float = 1.4, colour: str = "#9fe4ec") -> None:
    """Water that falls from a lip at 0."""
    dice, shine, down = spot.dice, spot.shine, np.linspace(0, 1, 12)

    def strands(across: np.ndarray, start: np.ndarray, end: np.ndarray) -> np.ndarray:
        along = start[:, None] + (end - start)[:, None] * down
        return np.asarray(
            across[:, None] * wide / 2 * (1 + (spread - 1) * along**0.7)
            + 1j * (along**1.5 * drop + across[:, None] ** 2 * 9 + np.sin(across[:, None] * 5) * 3)
        )

    across = np.linspace(-1, 1, 15) + dice.normal(0, 0.05, 15)
    shine.stroke(
        strands(across, across * 0, across * 0 + 1),
        wide / 11,
        colour,
        dice.uniform(-0.38, -0.15, 15),
        spread * 1.3,
        0.9,
    )
    for count, width, light, alpha in ((26, 2.4, -0.15, 0.7), (22, 1.5, 0.2, 0.8), (9, 1.1, 0.8, 0.95)):
        start = dice.uniform(-0.2, 0.8, count).clip(0)
        end = (start + dice.uniform(0.35, 0.8, count)).clip(0, 1)
        shine.stroke(
            strands(dice.uniform(-1.06, 1.06, count), start, end), width * 1.2, colour, light, 0.3, alpha
        )
    foot, half = 1j * drop, wide * spread * 0.62
    foam = scatter(dice, 150)
    shine.discs(
        foot + foam.real * half + 11j * foam.imag,
        dice.uniform(2, 8, 150) * (1.2 - abs(foam.real)),
        colour,
        0.4 - foam.imag * 0.45,
    )
    spray = scatter(dice, 70)
    shine.discs(
        foot + spray.real * half * 1.3 - 42j * abs(spray.imag), dice.uniform(0.5, 1.5, 70), colour, 0.8
    )
    for size, alpha in ((1.7, 0.12), (1.3, 0.26), (0.9, 0.45)):
        spot.rays.discs(foot - 12j, half * size, colour, squash=0.45, alpha=alpha)
    spot.lamp(foot * 0.7, 170, colour, 0.36, 0.06)
    for x in np.linspace(-0.42, 0.42, int(wide / 11)):
        spot.move("fall", x * wide, 34, "#e8ffff", foot + x * wide * (spread - 1))
    spot.move("ripple", foot + 10j, half * 1.7, colour)


def toadstools(spot: Spot, colour: str = "#ffb060") -> None:
    """A cluster of glowing toadstools."""
    for x, height in ((-0.42, 0.5), (0.1, 1), (0.5, 0.62), (-0.12, 0.34)):
        one = spot.shine.at(x, height, x * 34)
        one.limb([0, -0.8j], 0.13, "#f0e4c8", -0.15, 0.7)
        one.discs(-0.76j, 0.42, colour, 0.7, 0.2)
        one.at(-0.8j).turned([(0.44, 0), (0.38, 0.14), (0.22, 0.28), (0, 0.33)], colour, 0.1, 0.04)
        one.discs(np.array([-0.2 - 0.92j, 0.04 - 1.02j, 0.22 - 0.9j]), 0.045, "#fff6e0")
    spot.paint.leaves(
        np.linspace(-0.6, 0.6, 9) + 0.1j, heading(np.linspace(-50, 50, 9)) * 0.3, "#4a9a44", 0, 0.15, NARROW
    )
    spot.lamp(-0.5j, 1.7, colour, 0.8, 0.3)
    spot.move("twinkle", -0.8j, 1.6, colour)
