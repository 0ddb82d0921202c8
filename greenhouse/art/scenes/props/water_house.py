"""A round house under a dome, with a basin for its floor."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from greenhouse.art.brush import POINTED, arc, curve, heading
from greenhouse.art.scenes.geometry import quads, scatter, shrunk
from greenhouse.art.scenes.props.climbers import creeper
from greenhouse.art.scenes.props.fernery import rock
from greenhouse.art.scenes.props.ironwork import RUST, glaze, railing
from greenhouse.art.scenes.spot import Spot

WATER = "#bfe6ff"
_FLOOR, _SPRING, _EAVES = 0.28, -0.14, -0.38
_BASIN = 0.88


def _seen(degrees: ArrayLike, down: ArrayLike, radius: ArrayLike = 1) -> Any:
    """Where a place in a round house of radius 1 appears, from the vanishing point. The angle is 0 at the far
    side.
    """
    angle = np.radians(degrees)
    return (np.sin(angle) * radius + 1j * np.asarray(down)) * 1150 / (1.3 + np.cos(angle) * radius)


def dome(spot: Spot, colour: str = "#cfe0e4", broken: bool = False) -> None:
    rises = np.radians(np.linspace(0, 80, 12))[:, None]
    around = np.linspace(-135, 135, 37) + 3.75
    shell = _seen(around, _EAVES - np.sin(rises) * 0.85, np.cos(rises))
    walls = _seen(around, np.linspace(_EAVES, _FLOOR - 0.1, 5)[:, None])
    glaze(spot, np.concatenate([quads(shell), quads(walls)]), broken)
    for lines in (shell, shell.T, walls, walls.T):
        spot.paint.stroke(lines, 1.8, colour, -0.3)
    spot.paint.limb(shell.T[1::3], 7, colour, -0.05)
    spot.paint.limb(shell[[3, 7]], 5, colour, -0.1)


def arcade(spot: Spot, colour: str = "#e4e8e0", trim: str = "#e0b050", broken: bool = False) -> None:
    """Columns and pierced arches round the wall, under a gallery."""
    dice, paint = spot.dice, spot.paint
    whole = np.linspace(-125, 125, 101)
    low = shrunk(quads(_seen(whole[::2], np.linspace(_FLOOR - 0.11, _FLOOR + 0.02, 4)[:, None])), 0.93)
    paint.shape(
        np.concatenate([_seen(whole, _FLOOR - 0.115), _seen(whole[::-1], _FLOOR + 0.03)]), "#46545c", -0.5
    )
    paint.shape(low, "#7c909c", dice.normal(-0.15, 0.08, len(low)))
    for middle in sorted(np.arange(-5, 6) * 22.5, key=abs):
        sweep, scale = np.linspace(-np.pi / 2, np.pi / 2, 21), 2.3 / (1.3 + np.cos(np.radians(middle)))
        arch = _seen(middle + np.sin(sweep) * 10.4, _SPRING - np.cos(sweep) * 0.19)
        if broken and middle in (-22.5, 45):
            for side, stump in ((-1, arch[:6]), (1, arch[:-8:-1])):
                torn = _seen(
                    middle + side * np.array([11.3, 5, 8, 6, 8.5]),
                    np.array([_EAVES, _EAVES, -0.35, -0.32, -0.3]),
                )
                paint.shape([*stump, *torn[::-1]], colour, -0.22)
                paint.limb(stump, 8 * scale, colour, 0.05)
                hanging = spot.at(_seen(middle + side * 10.5, _EAVES - 0.01), 1, -side * dice.uniform(25, 55))
                railing(hanging, -side * np.arange(0, 70, 11) + 0j, 36, colour, -0.1)
            continue
        paint.shape(
            [
                *arch,
                *_seen(
                    middle + np.array([11.3, 11.3, 0, -11.3, -11.3]),
                    np.array([_SPRING, *[_EAVES] * 3, _SPRING]),
                ),
            ],
            colour,
            -0.22,
        )
        for side in (-1, 1):
            for turn, down, size in ((8.6, -0.325, 15), (5, -0.352, 7.5), (10.2, -0.262, 5.5)):
                hole = _seen(middle + side * turn, down)
                paint.discs(hole, (size + 2.5) * scale, RUST if broken else trim)
                paint.discs(hole, size * scale, "#000000", alpha=0)
        paint.limb(arch, 8 * scale, colour, 0.05)
        paint.discs(
            _seen(middle + np.sin(sweep) * 9.5, _SPRING - np.cos(sweep) * 0.174),
            3.2 * scale,
            RUST if broken else trim,
        )
    for span in (whole[:38], whole[46:64], whole[75:]) if broken else (whole,):
        railing(spot, _seen(span, _EAVES - 0.01), 36, colour, -0.1)
        paint.limb(_seen(span, _EAVES), 15, colour)
        paint.stroke(_seen(span, _EAVES + 0.012), 3, RUST if broken else trim)
    for angle in sorted(np.arange(-5.5, 6) * 22.5, key=abs):
        foot = _seen(angle, _FLOOR + 0.02)
        column = paint.at(foot, abs(_seen(angle, _SPRING) - foot))
        column.turned(
            [(0.085, 0), (0.085, 0.2), (0.095, 0.21), (0.06, 0.25), (0.045, 0.28), (0.036, 0.86)],
            colour,
            0,
            0,
            0.1,
        )
        column.turned(
            [(0.052, 0.85), (0.04, 0.88), (0.06, 0.95), (0.1, 1), (0.1, 1.02)],
            RUST if broken else trim,
            0,
            0,
            0.25,
        )
        if broken:
            column.leaves(
                dice.uniform(-0.03, 0.03, 7) - 0.86j, 1j * dice.uniform(0.1, 0.5, 7), RUST, -0.1, 0.02
            )


def basin(spot: Spot, colour: str = "#8c9ca0", tiles: str = "#4a8898", empty: bool = True) -> None:
    """The basin's kerb, the floor round it and, while it is empty, its bottom."""
    dice, paint = spot.dice, spot.paint
    around = np.linspace(-180, 180, 97)

    def ring(rows: list[tuple[float, float]], paint_in: str, light: float, spread: float = 0.07) -> None:
        slabs = quads(np.array([_seen(around, _FLOOR + down, radius) for radius, down in rows]))
        paint.shape(slabs, paint_in, light - 0.5)
        paint.shape(shrunk(slabs, 0.94), paint_in, dice.normal(light, spread, len(slabs)))

    paint.shape([*_seen(np.linspace(-125, 125, 40), _FLOOR + 0.02, 1.04), 1000j], colour, -0.6)
    ring([(1.04, 0.02), (0.97, 0.02), (_BASIN + 0.04, 0.02)], colour, -0.3)
    if empty:
        ring([(radius, 0.12) for radius in np.linspace(_BASIN, 0.04, 12)], "#889490", -0.12, 0.06)
    around = around[12:-12]
    ring(
        [(_BASIN, down) for down in np.linspace(0, 0.12 if empty else 0.04, 5 if empty else 2)],
        tiles,
        -0.15,
        0.16,
    )
    around = np.linspace(-180, 180, 61)
    ring([(_BASIN + 0.045, -0.005), (_BASIN - 0.012, -0.005)], colour, 0.15)


def basin_water(spot: Spot, colour: str = "#14588a") -> None:
    spot.paint.shape(_seen(np.linspace(-180, 180, 97), _FLOOR + 0.022, _BASIN - 0.01), colour)


def glitter(spot: Spot, colour: str = "#e8f4ff", deep: float = 3, count: int = 170) -> None:
    """The track of a light on water, running down from 0."""
    dice = spot.dice
    down = dice.beta(2.2, 2, count)
    middles = dice.normal(0, 0.3, count) * (0.5 + down) + 1j * down * deep
    lengths = dice.uniform(0.1, 0.7, count) * (0.4 + down) / (1 + 2 * abs(middles.real))
    spot.shine.leaves(
        middles - lengths / 2, lengths, colour, dice.uniform(-0.25, 0.4, count), 0.045, POINTED, 0
    )
    spot.rays.discs(0.5j * deep, 0.6, colour, squash=deep * 0.8, alpha=0.22)
    for middle in middles[::20]:
        spot.move("twinkle", middle, 0.4, colour)


def fountain(spot: Spot, colour: str = "#d8dcd4", playing: bool = False) -> None:
    dice, paint = spot.dice, spot.paint
    colour = colour if playing else "#78847c"
    if not playing:
        spot.shadow(0.1j - 0.08, 0.5, 0.85)
        paint.at(0.1j).turned(
            [(0.33, 0), (0.33, 0.06), (0.28, 0.06), (0.28, 0.12), (0, 0.12)], colour, -0.15, 0.16, 0.08
        )
    paint.turned(
        [
            (0.24, -0.02),
            (0.24, 0.04),
            (0.19, 0.06),
            (0.13, 0.1),
            (0.08, 0.16),
            (0.11, 0.22),
            (0.06, 0.28),
        ],
        colour,
        0,
        0.14,
        0.1,
    )
    bowls = ((0.42, 0.38), (0.25, 0.64), (0.12, 0.84))
    for radius, height in bowls if playing else bowls[:2]:
        dish = paint.at(-1j * height, radius, 0 if playing or radius > 0.3 else 17)
        dish.turned([(0.14, -0.3), (0.5, -0.24), (0.82, -0.12), (0.95, -0.02)], colour, 0.12, 0.12, 0.22)
        dish.turned([(0.96, -0.03), (1.02, 0), (1, 0.04)], "#e0b858" if playing else colour, 0.15, 0.12)
        dish.discs(-0.04j, 1, colour, 0.2, 0.12)
        dish.discs(-0.04j, 0.92, "#58a8d0" if playing else "#3c4434", 0, 0.095)
        stem = [
            (0.28, 0.02),
            (0.14, 0.1),
            (0.2, 0.24),
            (0.12, 0.36),
            (0.09, 0.22 / radius if radius > 0.2 else 0.8),
        ]
        dish.turned(stem if playing or radius > 0.3 else stem[:3], colour, 0, 0.1)
    if not playing:
        for at in (0.4 + 0.1j, 0.52 + 0.07j, 0.6 + 0.12j, -0.36 + 0.13j):
            spot.shadow(at + 0.02j, 0.08)
            rock(spot.at(at, dice.uniform(0.035, 0.06)), colour, light=0.2)
        for lip, height, count in ((0.3, 0.35, 12), (0.2, 0.03, 9), (0.16, 0.62, 6)):
            stains = dice.uniform(-lip, lip * 0.6, count) - 1j * height
            paint.leaves(stains, 1j * dice.uniform(0.03, 0.09, count), "#404c38", -0.1, 0.09)
        creeper(
            spot.at(0, 0.004), [(-50, 20), (-20, -40), (-70, -90), (-100, -100)], "#58784c", 11, "ivy", 8, 46
        )
        return
    along = np.linspace(0, 1, 14)
    for (radius, height), below in zip(bowls, (0, 0.39, 0.65), strict=True):
        ways = heading(dice.uniform(70, 290, (int(radius * 130), 1)))
        lips = radius * (ways.real + 0.12j * ways.imag)
        falls = lips * (1 + 0.2 * along**0.6) - 1j * (height - (height - below) * along**1.7)
        spot.shine.stroke(falls, 0.0025, WATER, dice.uniform(-0.2, 0.6, len(falls)), 1.6, 0.55)
        drops = dice.choice(falls[:, 5:].ravel(), len(falls) * 3)
        spot.shine.discs(drops + scatter(dice, len(drops)) * 0.012, 0.003, WATER, 0.7, 1.8)
        for fall in falls[::7]:
            spot.move("fall", fall[3], 0.06, WATER, fall[-1] - fall[3])
    for reach in np.linspace(-0.22, 0.22, 10):
        jet = curve(
            -0.93j, reach * 0.35 - 1.36j + abs(reach) * 0.5j, reach * 0.95 - 1.15j, reach - 0.72j, steps=22
        )
        spot.shine.stroke(jet[: dice.integers(17, 23)], 0.009, WATER, 0.4, 0.1, 0.7)
        spot.shine.discs(dice.choice(jet[11:], 6) + scatter(dice, 6) * 0.025, 0.003, WATER, 0.8)
    foam = heading(dice.uniform(60, 300, 240)) * dice.normal(0.5, 0.02, 240)
    spot.shine.discs(foam.real + 0.13j * foam.imag, dice.uniform(0.002, 0.009, 240), WATER, 0.5)
    glitter(spot.at(0.03j, 0.3), WATER, 1, 60)
    for radius in (0.6, 0.72):
        spot.shine.stroke(arc(0, radius, radius * 0.14, 60, 300), 0.004, WATER, alpha=0.4)
    spot.lamp(-0.45j, 0.62, "#a8dcff", 0.6, 0.1)
    spot.move("ripple", 0, 0.95, WATER)


def lily_pad(spot: Spot, colour: str = "#62b04e", rim: float = 0.11) -> None:
    """A floating leaf. With a `rim` it is the giant kind, turned up at the edge."""
    paint, light = spot.paint, spot.dice.uniform(-0.15, 0.05)
    edge = arc(0, 1, 0.3, steps=36)
    spot.shadow(0.1j, 1.1, 0.55)
    if not rim:
        paint.shape([0, *arc(0, 1, 0.34, 20, 360)], colour, light)
        return
    wall = quads(np.array([edge, edge * 1.03 - 1j * rim]))
    paint.shape(wall, colour, light - 0.3 + np.arange(36) % 2 * 0.06)
    paint.shape(
        np.stack([edge[:-1] * 0, edge[:-1], edge[1:]], axis=1),
        colour,
        light + np.arange(36) // 2 % 2 * 0.07 - edge[1:].real * 0.1,
    )
    paint.stroke(np.stack([edge[::2] * 0.04, edge[::2] * 0.96], axis=1), 0.012, colour, light + 0.25, 0.3)
    paint.shape(wall[9:27], "#b0485c", light - 0.1 + np.arange(18) % 2 * 0.14)
    paint.stroke(edge * 1.03 - 1j * rim, 0.02, "#c8e080", light)


def dead_pad(spot: Spot) -> None:
    """A dead lily pad, torn and curled at the edges."""
    dice = spot.dice
    spot.shadow(0.06j, 1)
    for at, size in ((0, 0.8), (0.6 + 0.1j, 0.4), (-0.6 + 0.06j, 0.45)):
        edge = (
            at + arc(0, 1, 0.3, steps=14) * dice.uniform(0.55, 1.1, 15) * size - 0.14j * dice.random(15) ** 3
        )
        spot.paint.shape(
            np.stack([edge[:-1] * 0 + at, edge[:-1], edge[1:]], axis=1),
            "#a08c50",
            dice.uniform(-0.35, 0.05, 14),
        )
        spot.paint.stroke(np.stack([edge * 0 + at, edge], axis=1), 0.025, "#d0b878", taper=0.3)
        spot.paint.stroke(edge[3:11], 0.05, "#9c7848", -0.1, 0.2)


def water_lily(spot: Spot, colour: str = "#fff0f0") -> None:
    for count, spread, length, light in ((9, 92, 1, -0.28), (8, 64, 0.98, -0.08), (5, 34, 0.9, 0.1)):
        spot.paint.leaves(
            0, heading(np.linspace(-spread, spread, count)) * length, colour, light, 0.2, fold=0.07
        )
    spot.paint.leaves(-0.1j, heading(np.linspace(-28, 28, 7)) * 0.56, "#ffd040", 0.2, 0.1)
    spot.paint.leaves(
        0.04j,
        heading(np.array([-104, 104, -66, 66, -30, 30])) * np.repeat([0.9, 0.7, 0.48], 2),
        colour,
        0.22,
        0.24,
        fold=0.07,
    )
    spot.lamp(-0.3j, 1.2, colour, 0.55, 0.1)
