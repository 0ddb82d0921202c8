"""A stone hall with tall windows, and its trees."""

from collections.abc import Sequence

import numpy as np

from greenhouse.art.brush import Points, arc, curve, heading
from greenhouse.art.scenes.geometry import crack, quads, scatter, shrunk, smoothed
from greenhouse.art.scenes.props.glasshouse import plank
from greenhouse.art.scenes.props.greenery import blossoms, clump
from greenhouse.art.scenes.props.ironwork import brickwork
from greenhouse.art.scenes.spot import Spot

GILT = "#e8b850"
_BAY, _HALF, _SPRING, _CORNICE = 400, 132, 420, 640
_BAYS = range(-3 * _BAY, 4 * _BAY, _BAY)


def _opening(inset: float = 0) -> Points:
    half = _HALF - inset
    return np.array([-half - 24j, *arc(-1j * _SPRING, half, half, -90, 90, 20), half - 24j])


def stone_wall(spot: Spot, colour: str = "#f0d8b0", panel: str = "#d89070", decayed: bool = False) -> None:
    """A wall that stands on 0, with an arched opening in each bay."""
    dice, paint = spot.dice, spot.paint
    paint.box(-1400 - 1100j, 1400, colour, -0.3)
    for row in range(25):
        blocks = shrunk(
            quads(np.arange(-1400, 1500, 100) + row % 2 * 50 - 44j * np.array([[row], [row + 1]])), 0.975
        )
        paint.shape(blocks, colour, dice.normal(-0.1, 0.08 if decayed else 0.025, len(blocks)))
    for x in dice.uniform(-1100, 1100, 26 * decayed):
        scar = spot.at(complex(x, -dice.uniform(60, 800)))
        for row, wide in enumerate(dice.uniform(20, 75, 6) * np.array([0.6, 1, 1.2, 1.1, 0.9, 0.5])):
            brickwork(
                scar.at(dice.uniform(-14, 14) - 13j * row),
                -wide,
                wide,
                (-wide - 13j, wide - 13j),
                np.linspace(0, 1, 2 * int(wide / 14) + 3),
                "#a05c48",
                1,
            )
        scar.paint.stroke(crack(dice, 0, complex(dice.normal(0, 50), 170)), 3, "#302428", taper=0.2)
    for x in _BAYS:
        bay = paint.at(x)
        stones = shrunk(
            quads(
                np.array([arc(-1j * _SPRING, radius, radius, -90, 90, 13) for radius in (_HALF, _HALF + 42)])
            ),
            0.95,
        )
        bay.stroke(_opening(-14), 30, colour, 0.1)
        bay.shape(stones, colour, 0.08 + np.arange(13) % 2 * 0.1)
        bay.shape(_opening(), colour, 0.35)
        bay.shape(_opening(13) - x * 0.016, "#000000", alpha=0)
        top = -1j * (_SPRING + _HALF)
        bay.shape(top + np.array([-13 + 6j, 13 + 6j, 21 - 54j, -21 - 54j]), colour if decayed else GILT, 0.15)
        bay.discs(-800j, 92, colour, 0.15)
        bay.discs(-800j, 70, "#000000", alpha=0)
        bay.stroke(-800j + heading(np.arange(0, 180, 45))[:, None] * np.array([-72, 72]), 5, colour)
        _pilaster(spot.at(x + _BAY / 2), colour, colour if decayed else panel, colour if decayed else GILT)
    for low, high, light in (
        (-32, 0, -0.05),
        (0, 34, -0.4),
        (34, 44, 0.05),
        (44, 62, 0.22),
        (-640, -618, -0.25),
    ):
        paint.box(-1400 - 1j * (_CORNICE + low), 1400 - 1j * (_CORNICE + high), colour, light)
    teeth = np.arange(-1400, 1400, 26)[:, None] - 1j * _CORNICE + np.array([-8j, 14 - 8j, 14 - 34j, -34j])
    paint.shape(teeth[dice.random(len(teeth)) > 0.3 * decayed], colour, 0.1)


def _pilaster(spot: Spot, colour: str, panel: str, trim: str) -> None:
    paint, top = spot.paint, -1j * (_CORNICE - 32)
    paint.box(-40, 40 + top, colour, -0.3)
    paint.box(-36, 36 + top, colour, 0.06)
    paint.box(-24 - 130j, 24 + top + 70j, panel, -0.12)
    paint.stroke([[x - 136j, x + top + 76j] for x in (-12, 0, 12)], 3, panel, -0.35)
    paint.box(-45, 45 - 100j, colour, -0.05)
    paint.box(-49 - 100j, 49 - 114j, colour, 0.2)
    paint.leaves(top + 52j + np.linspace(-26, 26, 5), heading(np.linspace(-24, 24, 5)) * 52, trim, 0, 0.24)
    paint.balls(top + 12j + np.array([-42, 42]), 13, trim)


def tall_windows(spot: Spot, colour: str = "#f6ecd8") -> None:
    """Window frames for the openings of a `stone_wall` at the same place."""
    for x in _BAYS:
        paint, half, hub = spot.paint.at(x - x * 0.016), _HALF - 12, -1j * _SPRING
        paint.stroke([[across - 24j, across + hub] for across in (-half / 2, half / 2)], 3.5, colour, -0.2)
        paint.stroke([[-half + y, half + y] for y in np.linspace(-24j, hub, 6)], 3.5, colour, -0.2)
        paint.stroke(
            hub + heading(np.linspace(-60, 60, 5))[:, None] * np.array([44, half]), 3.5, colour, -0.2
        )
        paint.stroke([arc(hub, radius, radius, -90, 90) for radius in (44, 86)], 3.5, colour, -0.2)
        paint.stroke([[-half + hub, half + hub], [-24j, hub]], 9, colour, -0.1)
        paint.stroke(_opening(14), 10, colour, -0.1)


def shutters(spot: Spot, colour: str = "#78988c") -> None:
    """Shutters for those windows. A few hang from one hinge."""
    dice, half = spot.dice, _HALF - 6
    for x in _BAYS:
        for side in (-1, 1):
            if (x, side) == (0, 1):
                continue
            askew = (x, side) in ((-400, -1), (400, 1))
            leaf = spot.paint.at(complex(x + side * half, -422 + 30 * askew), 1, side * -9 * askew)
            wide, slats = -side * half * 0.985, np.arange(14, 390, 15)
            slats = slats[dice.random(len(slats)) > 0.07]
            leaf.box(0, wide + 398j, colour, -0.45)
            leaf.box(wide * 0.1 + 12j, wide * 0.9 + 386j, "#000000", alpha=0)
            leaf.stroke(
                wide * np.array([0.08, 0.92]) + 1j * slats[:, None],
                13.2,
                colour,
                dice.normal(-0.15, 0.08, len(slats)),
            )
            leaf.stroke([200j, wide + 200j], 20, colour, -0.3)
        for y, turn in zip((-460, -500), dice.normal(90, 9, 2), strict=True):
            plank(spot.at(complex(x - half - 14, y + (90 - turn) * 2), 2 * half + 30, turn), 0.11)


def window_light(
    spot: Spot,
    sun: float,
    colour: str = "#ffc070",
    bays: Sequence[int] = (-2, -1, 0, 1, 2),
    wide: float = 1,
) -> None:
    """The patches of light that the tall windows throw on the floor, from a sun this far to the right of 0."""
    source = complex(sun, -150)
    for bay in bays:
        sills = bay * _BAY + np.linspace(-_HALF + 16, _HALF - 16, 5) * wide
        panes = shrunk(
            quads(source + (sills - source) * np.array([1.04, 1.3, 1.65, 2.1, 2.7, 3.5, 4.6])[:, None]), 0.9
        )
        for row in range(6):
            spot.pools.shape(panes[row * 4 : row * 4 + 4], colour, alpha=1 - row * 0.13)


def hills(spot: Spot, colour: str, height: float = 40) -> None:
    across = np.linspace(-1400, 1400, 24)
    ridge = smoothed(across - 1j * spot.dice.uniform(0, height, 24), closed=False)
    spot.paint.shape([*ridge, 1400 + 300j, -1400 + 300j], colour)


def tub(spot: Spot, colour: str = "#3f8a78", split: bool = False) -> None:
    """A square tree tub, 1 high, with a ball on each post."""
    dice, paint = spot.dice, spot.paint
    colour = "#587868" if split else colour
    spot.shadow(0.02j, 0.85, 0.75)
    inward = (800 - spot.paint.place(0).real) / 2400 - 0.13j
    near = np.sign(inward.real) * 0.5
    paint.shape([near - 0.06j, near + inward - 0.06j, near + inward - 0.94j, near - 0.94j], colour, -0.4)
    paint.stroke([near + inward, near + inward - 1.02j], 0.09, colour, -0.25)
    paint.balls(near + inward - 1.07j, 0.07, colour if split else GILT, -0.1)
    paint.shape(np.array([-0.5, 0.5, 0.5 + inward, -0.5 + inward]) - 0.94j, "#3c281c")
    paint.box(-0.48 - 0.08j, 0.48 - 0.96j, "#5c4030")
    crumbs = dice.uniform(-0.42, 0.42, 40) - 1j * dice.uniform(0.1, 0.92, 40)
    paint.discs(crumbs, 0.05, "#5c4030", dice.uniform(-0.4, 0.2, 40))
    for number, x in enumerate(np.linspace(-0.4, 0.4, 6)):
        burst = split and number in (2, 3, 5)
        board = paint.at(x - 0.08j, 1, dice.uniform(8, 24) * (-1) ** (number + 1) * burst)
        board.box(
            -0.075,
            0.075 - 1j * (dice.uniform(0.45, 0.75) if burst else 0.84),
            colour,
            dice.normal(-0.08 - x * 0.2, 0.04),
        )
    for y in (-0.2j,) if split else (-0.2j, -0.78j):
        paint.stroke([y - 0.5, y + 0.5], 0.07, colour, -0.45)
        paint.discs(y + np.linspace(-0.36, 0.36, 5), 0.017, GILT)
    if split:
        for left in (-0.3, 0.15, 0.7):
            plank(spot.at(left + 0.16j, 0.7, 84 + left * 30), 0.17, colour)
        paint.discs(0.1 + scatter(dice, 16).real * 0.5, dice.uniform(0.06, 0.16, 16), "#3c2c20", -0.1, 0.6)
    else:
        paint.stroke([-0.5 - 0.93j, 0.5 - 0.93j], 0.07, colour, 0.2)
        paint.stroke(arc(-0.5j, 0.1, 0.1), 0.028, GILT)
    for side in (-1, 1):
        post = paint.at(side * 0.5, 1, 9 * split * (side > 0))
        post.box(-0.06, 0.06 - 1.02j, colour, 0.05 - side * 0.15)
        post.balls(-1.09j, 0.085, colour if split else GILT)


def citrus_tree(spot: Spot, fruit: str = "", colour: str = "#3c8c3c") -> None:
    """A tree rooted at 0. With no `fruit` colour it is bare."""
    dice, paint, bark = spot.dice, spot.paint, "#6a4c38" if fruit else "#1c1410"
    twigs = [
        (-0.36j, complex(heading(lean)) * (0.24 if fruit else 0.2), 0.028) for lean in (-40, -14, 16, 40)
    ]
    paint.limb(curve(0.05j, -0.2j + dice.normal(0, 0.03), -0.37j), 0.052, bark, taper=0.75)
    for start, reach, width in twigs:
        paint.limb(
            curve(start, start + reach * (0.5 + dice.normal(0, 0.2) * 1j), start + reach, steps=4),
            width,
            bark,
            taper=0.66,
        )
        if width > (1 if fruit else 0.006):
            turns = dice.normal((-0.5, 0.45), 0.2)
            twigs += [
                (start + reach, reach * np.exp(1j * turn) * dice.uniform(0.6, 0.85), width * 0.64)
                for turn in turns
            ]
    if not fruit:
        last = dice.choice(np.array([start + reach for start, reach, _ in twigs[-50:]]), 16)
        paint.leaves(last, heading(dice.normal(180, 25, 16)) * 0.05, "#6c5038", 0)
        paint.balls(last[:3] + 0.02j, 0.019, "#a86428")
        return
    middle = -0.68j
    for lobe, light in (
        (-0.1 - 0.24j, 0.15),
        (0.15 - 0.16j, 0.05),
        (0, -0.15),
        (-0.25 - 0.03j, 0.05),
        (0.27 + 0.05j, -0.05),
        (-0.17 + 0.13j, -0.1),
        (0.1 + 0.13j, -0.12),
    ):
        centre = middle + lobe + scatter(dice, 1)[0] * 0.02
        for place in centre + heading(np.arange(3) * 120 + 60) * 0.06:
            clump(spot, place, dice.uniform(0.09, 0.115), 0.052, colour, light)
        blossoms(spot, centre + scatter(dice, 7) * 0.14, 0.013, "#fffaf0")
        places = (
            centre + 0.02j + heading(np.arange(5) * 72 + dice.normal(0, 14, 5)) * dice.uniform(0.06, 0.13, 5)
        )
        paint.balls(places, dice.uniform(0.023, 0.031, 5), fruit, 0.15)


def sundial(spot: Spot, whole: bool = False) -> None:
    """An armillary sphere on a baluster."""
    spot.shadow(0, 0.3, 0.7)
    baluster = [
        (0.2, 0),
        (0.2, 0.04),
        (0.15, 0.05),
        (0.15, 0.09),
        (0.07, 0.13),
        (0.11, 0.22),
        (0.1, 0.28),
        (0.05, 0.42),
        (0.07, 0.46),
        (0.14, 0.49),
        (0.14, 0.52),
        (0, 0.52),
    ]
    spot.paint.turned(baluster if whole else baluster[:6], "#c8b098" if whole else "#988c80", 0, 0.14)
    if not whole:
        spot.paint.shape(
            [-0.11 - 0.21j, -0.09 - 0.31j, -0.04 - 0.26j, 0.01 - 0.34j, 0.05 - 0.24j, 0.11 - 0.21j],
            "#988c80",
            -0.15,
        )
        spot.paint.at(0.2 - 0.02j, 1, 80).turned(
            [(radius, height - 0.28) for radius, height in baluster[6:]], "#988c80", 0, 0.14
        )
    sphere = spot.paint.at(-0.76j, 0.24, 28) if whole else spot.paint.at(-0.36 - 0.1j, 0.22, 100)
    spot.shadow(-0.36 + 0.12j, 0 if whole else 0.26)
    metal = "#603814" if whole else "#b88438"
    for across, down, width in ((0.45, 1, 0.06), (1, 0.34, 0.15), (1, 1, 0.1)):
        sphere.limb(arc(0, across, down, steps=32), width, metal, -0.1)
    sphere.limb([1.35j, -1.35j], 0.06, metal)
    sphere.shape([-1.62j, 0.14 - 1.28j, -0.14 - 1.28j], metal)
    sphere.balls(0, 0.17, metal)
