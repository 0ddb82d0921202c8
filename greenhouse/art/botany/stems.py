"""The curves that a plant's stems follow."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from greenhouse.art.botany.flora import Part
from greenhouse.art.brush import UP, Dice, Points, heading
from greenhouse.art.colour import Field
from greenhouse.art.forms import Point

_ALONG = np.linspace(0, 1, 13)
_BEZIER = np.array([1, 3, 3, 1])[:, None] * [_ALONG**n * (1 - _ALONG) ** (3 - n) for n in range(4)]
_GOLDEN = 0.618034


class Stems(NamedTuple):
    """The stems of one part of a plant, ordered from the back to the front."""

    paths: Points
    depths: Field
    """From 1 at the back to 0 in front."""
    ranks: NDArray[np.intp]
    """The order in which they grow."""

    def first(self, share: float) -> "Stems":
        """This share of the stems: those that grow earliest."""
        kept = self.ranks < max(1, round(share * len(self.ranks)))
        return Stems(self.paths[kept], self.depths[kept], self.ranks[kept])

    def wilted(self) -> "Stems":
        """The same stems, drooping towards the ground, most of all at their tips."""
        steps = np.diff(self.paths)
        angles = np.angle(steps / UP)
        sides = np.where(steps.real.sum(axis=1, keepdims=True) < 0, -1, 1)
        droop = (0.3 + 0.55 * (self.ranks[:, None] * _GOLDEN % 1)) * _ALONG[1:] ** 4
        bent = np.abs(steps) * UP * np.exp(1j * (angles + (sides * np.pi - angles) * droop))
        paths = np.cumsum(np.concatenate([self.paths[:, :1], bent], axis=1), axis=1)
        return self._replace(paths=paths)

    def at(self, shares: Field) -> tuple[Points, Points]:
        """The points so far along every stem, and the stem's direction at each."""
        steps = shares * (len(_ALONG) - 1)
        before = np.minimum(steps.astype(int), len(_ALONG) - 2)
        ways = self.paths[:, before + 1] - self.paths[:, before]
        return self.paths[:, before] + ways * (steps - before), ways / (np.abs(ways) + 1e-9)


def _points(spots: tuple[Point, ...]) -> Points:
    return np.array([across + UP * up for across, up in spots])


def _tips(part: Part, dice: Dice) -> tuple[Points, Field]:
    """Where the stems end, in the order of growing, and how far back in the plant each one is."""
    if part.tips:
        tips = _points(part.tips)
        return tips, -tips.imag
    numbers = np.arange(part.count)
    scattered = np.argsort((numbers - part.count // 2) * _GOLDEN % 1)
    if part.fan:
        height, across, up, angle = part.fan
        unit = heading(np.linspace(-angle, angle, part.count))[scattered]
        behind = -unit.imag + scattered % 2 * 0.7
    else:
        assert part.mound
        height, across, up = part.mound
        turns = numbers * _GOLDEN + dice.random()
        unit = (np.sqrt((numbers + 0.4) / part.count) * heading(turns * 360))[
            np.argsort(numbers * 0.4142 % 1)
        ]
        behind = np.abs(unit - (0.3j - 0.15))
    return unit.real * across + 1j * unit.imag * up + UP * height, behind


def sprout(part: Part, hand: int, dice: Dice) -> Stems:
    """Make a part's stems. A `hand` of -1 mirrors them."""
    tips, behind = _tips(part, dice)
    roots = np.resize(_points(part.roots), len(tips))
    tips, roots = (points.real * hand + 1j * points.imag for points in (tips, roots))
    sides = np.where(tips.real < roots.real, -1, 1)
    chance = dice.uniform(-1, 1, (3, len(tips))) * (0.25 if part.wood else 1)
    tips = tips + (tips - roots) * 0.06 * (chance[0] + 1j * chance[1])
    roots = roots + (tips - roots).real * (0 if part.wood else part.foot / 100)
    reach = tips - roots
    bend = UP * np.abs(reach.real) * part.arch / 100 - reach.real * part.sweep / 400 + sides * part.bow
    wander = reach * 0.04j * chance[2]
    controls = [roots, roots + reach / 3 + bend + wander, tips - reach / 3 + bend - wander, tips]
    order = np.argsort(-behind)
    depths = (behind - behind.min()) / (np.ptp(behind) + 1e-9) * min(1, len(tips) / 7)
    return Stems((np.array(controls).T @ _BEZIER)[order], depths[order], order)
