"""Iron and glass. A hall's origin is its vanishing point, so multiplying a part of it brings that part nearer."""

from collections.abc import Sequence

import numpy as np

from greenhouse.art.brush import Points, arc, curve, heading
from greenhouse.art.colour import Field
from greenhouse.art.scenes.geometry import evenly, mirrored, quads, scatter, scroll, shrunk
from greenhouse.art.scenes.spot import Spot

RUST = "#8a5236"


def glaze(spot: Spot, panes: Points, broken: bool) -> None:
    dice, paint = spot.dice, spot.paint
    luck = dice.random(len(panes))
    if not broken:
        for low, high, alpha in ((0.4, 0.78, 0.04), (0.78, 0.93, 0.07), (0.93, 1, 0.11)):
            paint.shape(panes[(luck >= low) & (luck < high)], "#d6f0f0", alpha=alpha)
        return
    for low, high, colour, alpha in (
        (0.42, 0.72, "#a8c0b8", 0.2),
        (0.72, 0.94, "#8ca890", 0.36),
        (0.94, 1, "#46543c", 0.6),
    ):
        paint.shape(panes[(luck >= low) & (luck < high)], colour, alpha=alpha)
    smashed = panes[luck < 0.3]
    for corner in range(4):
        here, ahead, behind = (smashed[:, (corner + turn) % 4] for turn in (0, 1, -1))
        reach = dice.uniform(0.15, 0.95, (3, len(smashed)))
        tip = here + (smashed.mean(axis=1) - here) * reach[2] * 0.9
        shards = np.stack(
            [here, here + (ahead - here) * reach[0], tip, here + (behind - here) * reach[1]], axis=1
        )
        paint.shape(shards[dice.random(len(shards)) < 0.6], "#d0f0ec", 0.4, alpha=0.55)


def breach(spot: Spot, colour: str = "#38464c") -> None:
    """A hole that is cut through whatever glass and bars its layer has so far."""
    dice = spot.dice
    corners = np.array(
        [
            -1.2 - 0.3j,
            -0.7 - 0.42j,
            -0.62 - 0.95j,
            0.1 - 0.8j,
            0.75 - 1.1j,
            0.8 - 0.4j,
            1.15 + 0.2j,
            0.5 + 0.45j,
            0.3 + 1j,
            -0.5 + 0.62j,
            -0.95 + 0.7j,
        ]
    )
    edge = corners + scatter(dice, len(corners)) * 0.12
    spot.paint.shape(edge, "#000000", alpha=0)
    for here, there in zip(edge, np.roll(edge, -1), strict=True):
        spot.paint.stroke([here, there], 0.035, colour)
        shard = [here, here + (there - here) * dice.uniform(0.3, 0.8), here * dice.uniform(0.55, 0.85)]
        spot.paint.shape(shard, "#d0f0ec", 0.4, alpha=0.5)
    for start in edge[[1, 4, 6]]:
        spot.paint.stroke(curve(start, start * 0.7, start * 0.62 + 0.4j, steps=6), 0.035, colour, taper=0.6)


def brickwork(
    spot: Spot,
    start: complex,
    end: complex,
    tops: tuple[complex, complex],
    columns: Field,
    colour: str,
    rows: int = 7,
) -> None:
    """A wall from `start` to `end`, with its joints at these shares of the way along."""
    spot.paint.shape([start, end, tops[1], tops[0]], colour, -0.6)
    foot, top = start + (end - start) * columns, tops[0] + (tops[1] - tops[0]) * columns
    for row in range(rows):
        course = foot + (top - foot) * np.array([[row], [row + 1]]) / rows
        bricks = shrunk(quads(course[:, row % 2 :: 2]), 0.88)
        spot.paint.shape(bricks, colour, spot.dice.normal(-0.1, 0.11, len(bricks)))


def _section(wide: float, floor: float, spring: float, top: float, point: float) -> Points:
    rise = top - spring
    bend = complex(-wide, -spring - rise * 0.6), complex(-wide * 0.5, -top + rise * point)
    return mirrored(
        np.array([complex(-wide, floor), *curve(complex(-wide, -spring), *bend, -1j * top, steps=16)])
    )


def _rib(spot: Spot, outer: Points, inner: Points, colour: str, rusty: bool) -> None:
    paint = spot.paint
    rings = evenly((outer[1:-1] + inner[1:-1]) / 2, 47)
    paint.stroke(rings[:, None] + arc(0, 20, 20, steps=14), 5, colour, -0.15)
    paint.limb(inner[1:-1], 11, colour)
    paint.limb(outer, 20, colour, -0.05)
    for flip in (False, True):
        post = paint.at(complex(inner[0].real * (-1 if flip else 1), inner[0].imag), flip=flip)
        height = inner[0].imag - inner[1].imag
        shaft = [
            (26, 0),
            (26, 60),
            (15, 76),
            (11, 100),
            (10, height - 50),
            (16, height - 44),
            (11, height - 34),
            (28, height),
            (28, height + 9),
        ]
        post.turned(shaft, colour, 0.05, 0)
        corner = -1j * height
        post.stroke(corner + 62 - 66j - scroll() * 44, 6, colour, taper=0.6)
        post.stroke(corner + 34 + 34j + scroll().conjugate() * -24, 5, colour, -0.1, 0.6)
    if rusty:
        stains = spot.dice.choice(evenly(outer, 9), 70)
        paint.leaves(stains, 1j * spot.dice.uniform(12, 40, 70), RUST, -0.1, 0.14)


def nave(
    spot: Spot,
    ribs: Sequence[float],
    colour: str = "#dfe6d8",
    wide: float = 900,
    floor: float = 330,
    spring: float = 230,
    top: float = 930,
    point: float = 0.16,
    wall: str = "#9a5540",
    broken: bool = False,
) -> None:
    """A long hall of arches, seen from inside. `ribs` gives the scale of each, from the end wall forwards."""
    paint, sill = spot.paint, floor - 150
    outer, inner = (
        _section(wide, floor, spring, top, point),
        _section(wide - 50, floor, spring, top - 52, point),
    )
    down = np.linspace(complex(-wide, sill), outer[1], 4)[:-1]
    purlins = mirrored(np.concatenate([down, outer[1:18:2]]))
    distances = 1 / np.array(ribs)
    bars = 1 / np.interp(np.arange(len(ribs) * 3 - 2) / 3, np.arange(len(ribs)), distances)
    _end_wall(spot.at(0, ribs[0]), outer, sill, colour, broken)
    glaze(spot, quads(bars[:, None] * purlins), broken)
    for scale in bars:
        paint.stroke(outer * scale, 3.6 * scale, colour, -0.25)
    paint.stroke(np.stack([purlins * bars[0], purlins * bars[-1]], axis=1), 2.4, colour, -0.2, 3.5)
    along = (1 / np.linspace(distances[0], distances[-1], 60) - ribs[0]) / (ribs[-1] - ribs[0])
    left, right, up = complex(-wide, floor), complex(wide, floor), 1j * (sill - floor)
    far, near = ribs[0], ribs[-1]
    walls = [(left * far, right * far, up * far, up * far, np.linspace(0, 1, 61))]
    walls += [(foot * far, foot * near, up * far, up * near, along) for foot in (left, right)]
    for start, end, start_up, end_up, joints in walls:
        brickwork(spot, start, end, (start + start_up, end + end_up), joints, wall)
        paint.stroke([start + start_up, end + end_up], 7, "#b8b0a0", -0.1, abs(end_up / start_up))
    for scale in ribs:
        _rib(spot.at(0, scale), outer, inner, colour, broken)


def _end_wall(spot: Spot, outer: Points, sill: float, colour: str, broken: bool) -> None:
    arch, wide = outer[1:-1], outer[-1].real
    hub = 1j * arch[0].imag
    fan = hub + (arch[::2] - hub) * np.array([[0.24], [0.52], [0.78], [1]])
    lights = np.linspace(-wide, wide, 15) + 1j * np.linspace(hub.imag, sill, 4)[:, None]
    glaze(spot, np.concatenate([quads(fan), quads(lights)]), broken)
    for lines in (fan.T, lights, lights.T):
        spot.paint.stroke(lines, 6, colour, -0.2)
    for share, width in ((0.24, 14), (0.52, 7), (0.78, 12)):
        spot.paint.stroke(hub + (arch - hub) * share, width, colour, -0.1)
    spot.paint.stroke((hub + (arch[1::2] - hub) * 0.89)[:, None] + arc(0, 44, 44, steps=14), 6, colour, -0.15)
    spot.paint.leaves(hub, heading(np.linspace(-72, 72, 7)) * 150, colour, -0.1, 0.13)
    spot.paint.limb([arch[0], arch[-1]], 22, colour)


def railing(spot: Spot, foot: Points, height: float, colour: str, light: float = 0) -> None:
    up = -1j * height
    spot.paint.stroke(np.stack([foot, foot + up], axis=1), height * 0.045, colour, light - 0.15)
    middles = (foot[1:] + foot[:-1]) / 2 + up * 0.78
    spot.paint.stroke(
        middles[:, None] + arc(0, height * 0.1, height * 0.12, steps=8), height * 0.035, colour, light - 0.1
    )
    spot.paint.stroke(foot + up * 0.6, height * 0.04, colour, light - 0.1)
    spot.paint.limb(foot + up, height * 0.11, colour, light + 0.1)


def spiral_stair(spot: Spot, colour: str = "#e8e4d4", treads: int = 30) -> None:
    """A spiral stair. Thirty treads make its full height, 1."""
    paint, radius = spot.paint, 0.2
    angles = np.radians(200 - np.arange(treads * 2 + 1) * 12.0)
    heights = np.arange(treads * 2 + 1) / 60
    edge = radius * (np.sin(angles) + 0.2j * np.cos(angles)) - 1j * heights
    spot.shadow(0, 0.26)
    for front in (False, True):
        steps = [step for step in range(treads) if (np.cos(angles[2 * step + 1]) > 0) == front]
        for step in steps:
            ends, hub, light = (
                edge[2 * step : 2 * step + 3],
                -1j * heights[2 * step + 2],
                0 if front else -0.3,
            )
            flat = ends - 1j * (heights[2 * step + 2] - heights[2 * step : 2 * step + 3])
            paint.shape([hub, flat[0], flat[0] + 0.012j, hub + 0.012j], colour, light - 0.5)
            paint.shape([hub, *flat], colour, light + 0.1)
            paint.stroke(ends + 0.002j, 0.03, colour, light - 0.16)
            paint.discs(ends[1], 0.007, colour, -0.75)
            railing(spot, ends - 0.012j, 0.115, colour, light)
        if not front:
            height = treads / 30 + 0.13
            paint.turned(
                [
                    (0.045, 0),
                    (0.04, 0.03),
                    (0.016, 0.06),
                    (0.014, height),
                    (0.026, height + 0.02),
                    (0, height + 0.06),
                ],
                colour,
            )


def fallen_treads(spot: Spot, colour: str = "#b09c84") -> None:
    spot.shadow(0, 1)
    for at, turn in ((-0.9, 4), (0.2 - 0.02j, -24), (-0.3 + 0.16j, 10)):
        tread = spot.paint.at(at, 0.9, turn)
        tread.shape([0, 1 - 0.1j, 0.95 + 0.16j, 0.06j], colour, -0.5)
        tread.shape([0, 1 - 0.18j, 0.95 + 0.06j], colour)
    railing(spot.at(0.3 - 0.05j, 1, 32), np.linspace(-0.5, 0.3, 6) + 0j, 0.55, colour)


def gallery(spot: Spot, long: float, colour: str = "#e8e4d4") -> None:
    """A walk that runs to the right from 0."""
    foot = np.arange(0, long, 15) + 0j
    railing(spot, foot, 66, colour)
    spot.paint.box(0, long + 17j, colour, -0.25)
    spot.paint.box(-3j, long + 3j, colour, 0.1)
    for x in np.arange(40, long, 60):
        spot.paint.stroke(x + 34j + scroll() * 17j * -1, 3.5, colour, -0.2)
