"""Geometry that many props need."""

from collections.abc import Sequence

import numpy as np

from greenhouse.art.brush import Dice, Points, heading

Pairs = Sequence[Sequence[float]]


def points(pairs: Pairs) -> Points:
    return np.array([complex(*pair) for pair in pairs])


def scatter(dice: Dice, count: int) -> Points:
    """Random points, spread evenly over a disc of radius 1."""
    return np.asarray(heading(dice.uniform(0, 360, count)) * np.sqrt(dice.random(count)))


def smoothed(corners: Points | Sequence[complex], closed: bool = True, times: int = 3) -> Points:
    """A smooth curve, made by cutting the path's corners so many times."""
    path = np.asarray(corners, complex)
    for _ in range(times):
        here, following = (path, np.roll(path, -1)) if closed else (path[:-1], path[1:])
        cut = np.stack([0.75 * here + 0.25 * following, 0.25 * here + 0.75 * following], axis=1).ravel()
        path = cut if closed else np.concatenate([path[:1], cut, path[-1:]])
    return path


def through(pairs: Pairs) -> Points:
    return smoothed(points(pairs), closed=False)


def evenly(path: Points, apart: float) -> Points:
    """Points along a path, about this far apart."""
    travelled = np.concatenate([[0], np.cumsum(np.abs(np.diff(path)))])
    stops = np.linspace(0, travelled[-1], max(2, round(travelled[-1] / apart) + 1))
    return np.asarray(np.interp(stops, travelled, path))


def mirrored(half: Points) -> Points:
    """A left half, and then its reflection on the right."""
    return np.concatenate([half, -half[-2::-1].conjugate()])


def quads(grid: Points) -> Points:
    """The cells of a grid of points, one in each row."""
    return np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=-1).reshape(-1, 4)


def shrunk(outlines: Points, share: float) -> Points:
    """Each outline, scaled about its own middle."""
    middles = outlines.mean(axis=-1, keepdims=True)
    return np.asarray(middles + (outlines - middles) * share)


def one_of(dice: Dice, choices: Sequence[str]) -> str:
    return choices[int(dice.integers(len(choices)))]


def scroll(turns: float = 1.6) -> Points:
    """A curl of iron about 0, from 1 inwards."""
    along = np.linspace(0, 1, 30)
    return np.asarray(np.exp(2j * np.pi * turns * along) * (1 - 0.88 * along))


def crack(dice: Dice, start: complex, way: complex, steps: int = 7) -> Points:
    return np.cumsum([start, *(way / steps * (1 + scatter(dice, steps) * 1.1))])
