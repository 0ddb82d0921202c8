"""A working glasshouse's furniture: pots, staging and the stove."""

from collections.abc import Sequence

import numpy as np

from greenhouse.art.botany import grow
from greenhouse.art.brush import arc, curve, heading
from greenhouse.art.pots import CLAY, pot
from greenhouse.art.scenes.geometry import one_of, scatter
from greenhouse.art.scenes.props.climbers import creeper
from greenhouse.art.scenes.props.greenery import DEAD, blossoms, clump
from greenhouse.art.scenes.props.ironwork import RUST
from greenhouse.art.scenes.props.lamps import FLAME
from greenhouse.art.scenes.spot import Spot

WOOD = "#9a6c42"
_IRON = "#30343e"
_SHELVES = ((-800, 10), (-670, 110), (-540, 210))
_FLOOR = 330


def potted(spot: Spot, names: Sequence[str], growth: int = 3, colour: str = CLAY) -> None:
    spot.shadow(0, 0.3)
    top = pot(spot.paint.at(0, 0.2), colour, light=spot.dice.uniform(-0.15, 0.1)) * 0.2
    grow(spot.paint.at(top, 0.85), one_of(spot.dice, names), growth, spot.dice)


def fallen_pot(spot: Spot) -> None:
    """A pot on its side, among spilt soil and shards."""
    dice, paint = spot.dice, spot.paint
    spot.shadow(0, 1.1)
    spill = scatter(dice, 40)
    paint.discs(
        1.1 + spill.real * 0.8 + 0.16j * spill.imag,
        dice.uniform(0.06, 0.2, 40),
        "#3c2c20",
        dice.uniform(-0.3, 0.1, 40),
        0.6,
    )
    pot(paint.at(-0.6 - 0.36j, 0.55, 97), CLAY, light=-0.1)
    shards = (
        dice.uniform(-1.6, 2.2, (5, 1)) + 0.3j * dice.random((5, 1)) + scatter(dice, 20).reshape(5, 4) * 0.26
    )
    paint.shape(shards, CLAY, dice.uniform(-0.3, 0.15, 5))


def plank(spot: Spot, wide: float = 0.06, colour: str = "#7c5c3c") -> None:
    """An upright plank that stands on 0, with a splintered top."""
    spot.paint.shape(
        [-wide / 2, wide / 2, wide / 2 - 0.93j, wide / 4 - 1j, -0.95j, -wide / 4 - 0.99j, -wide / 2 - 0.9j],
        colour,
        spot.dice.uniform(-0.2, 0.1),
    )
    spot.paint.stroke([wide * 0.42, wide * 0.42 - 0.92j], wide * 0.2, colour, -0.5)
    spot.paint.stroke([-wide * 0.1 - 0.1j, -wide * 0.16 - 0.7j], wide * 0.05, colour, -0.35)


def _snapped(spot: Spot, corners: list[complex]) -> list[list[complex]]:
    """A board in two, each part sagging to the break."""
    share, sag = spot.dice.uniform(0.4, 0.62), 1j * spot.dice.uniform(10, 34)
    left, right = (
        near + (far - near) * share + sag
        for near, far in ((corners[3], corners[0]), (corners[2], corners[1]))
    )
    gap = (corners[0] - corners[3]) * 0.05
    return [
        [corners[0], corners[1], right + gap * 2, left + gap],
        [corners[3], corners[2], right - gap, left - gap * 1.6],
    ]


def staging(
    spot: Spot,
    plants: Sequence[Sequence[str]],
    far: float = 0.47,
    near: float = 1.0,
    toppled: Sequence[Sequence[float]] = (),
) -> None:
    """Three shelves along the left wall of a nave, each with its own plants. It stands on the vanishing point.

    `toppled` says how far the far and the near end of each shelf have dropped.
    """
    dice, paint = spot.dice, spot.paint
    wood = "#7c5c3c" if toppled else WOOD
    spot.shade.shape(
        [complex(x, _FLOOR) * s for x, s in ((-900, far), (-440, far), (-440, near * 1.08), (-900, near))],
        "#000000",
        alpha=0.75,
    )
    for number, ((x, y), names) in enumerate(zip(_SHELVES, plants, strict=True)):
        sags = toppled[number] if toppled else (0, 0)
        back, front = complex(x, y + sags[0]), complex(x, y + sags[1])

        def on_it(scale: float, back: complex = back, front: complex = front) -> complex:
            return back * far + (front * near - back * far) * (scale - far) / (near - far)

        for scale in 1 / np.linspace(1 / far, 1 / near, 4):
            foot = complex(x + 52 + bool(toppled) * dice.uniform(-60, 60), _FLOOR) * scale
            paint.limb([on_it(scale) + 52 * scale, foot], 17 * scale, wood, -0.3)
        for left, right, drop, light in (
            (-66, -28, 0, 0),
            (-20, 20, 0, 0.05),
            (28, 66, 0, 0),
            (66, 66, 20, -0.3),
        ):
            corners = [
                (back + left) * far,
                (back + right + 1j * drop) * far,
                (front + right + 1j * drop) * near,
                (front + left) * near,
            ]
            for piece in _snapped(spot, corners) if toppled and number else [corners]:
                paint.shape(piece, wood, light)
            paint.box(corners[3], corners[2] + 16j * near * (not drop), wood, -0.35)
        for place, scale in enumerate(1 / np.linspace(1 / far, 1 / (near * 0.97), 4 if toppled else 9)):
            size = (215 - number * 28) * scale * dice.uniform(0.9, 1.1)
            if not toppled:
                potted(spot.at(on_it(scale), size), [names[place % len(names)]])
            elif not number:
                potted(spot.at(on_it(scale), size * 0.9, dice.normal(0, 7)), names, 0)


def stove(spot: Spot, lit: bool = False) -> None:
    paint = spot.paint
    spot.shadow(0.02j, 0.75)
    paint.at(0.07j).turned([(0.62, 0), (0.62, 0.06), (0, 0.06)], "#a8604a", -0.1, 0.16, 0.12)
    flue = [
        (0.062, 0),
        *(
            (r, h + up)
            for h in (0.3, 0.75, 1.2, 1.65, 2.1)
            for r, up in ((0.062, 0), (0.076, 0.005), (0.076, 0.03), (0.062, 0.035))
        ),
        (0.062, 4),
    ]
    if lit:
        paint.at(-0.95j).turned([(r * 0.75, h) for r, h in flue], "#54484c", -0.1, 0)
        for height in (0.3, 0.75, 1.2, 1.65):
            paint.at(-1j * (0.95 + height)).turned([(0.06, 0), (0.06, 0.035)], "#e0b060", 0, 0)
    else:
        paint.at(-0.95j).turned(flue[:5], _IRON, 0, 0)
        paint.at(0.42 + 0.02j, 0.75, 38).turned(flue[:9], "#7a5a48", -0.1, 0)
    for side in (-1, 1):
        paint.limb(
            curve(side * 0.2 - 0.2j, side * 0.4 - 0.16j, side * 0.24 - 0.04j, side * 0.35),
            0.065,
            _IRON,
            taper=0.6,
        )
    belly = [
        (0.24 + 0.11 * np.sin(share * np.pi) ** 0.9, 0.22 + share * 0.54) for share in np.linspace(0, 1, 11)
    ]
    body = [
        (0.3, 0.14),
        (0.3, 0.19),
        *belly,
        (0.33, 0.78),
        (0.33, 0.82),
        (0.2, 0.86),
        (0.15, 0.93),
        (0.09, 0.97),
    ]
    paint.turned(body, _IRON if lit else "#34383e", 0, 0.1, 0.07)
    for radius, height in ((0.305, 0.18), (0.335, 0.8)):
        paint.stroke(arc(-1j * height, radius, radius * 0.1, 90, 270), 0.022, "#e0b060" if lit else "#6a6a50")
    door = np.array([-0.18 - 0.27j, *arc(-0.48j, 0.18, 0.17, -90, 90, 12), 0.18 - 0.27j])
    paint.stroke([*door, door[0]], 0.06, "#e0b060" if lit else "#585848", -0.1)
    paint.shape(door, "#08080a")
    if not lit:
        hanging = paint.at(-0.36 + 0.04j, 0.95, 9)
        hanging.shape(door, "#141418")
        hanging.stroke([*door, door[0]], 0.05, "#585c64")
        hanging.stroke([[x - 0.28j, x - 0.6j] for x in np.linspace(-0.1, 0.1, 4)], 0.02, "#585c64", -0.1)
        ash = scatter(spot.dice, 90)
        paint.discs(
            0.03j + ash.real * 0.26 + 0.04j * ash.imag, 0.02, "#686664", spot.dice.uniform(-0.4, 0.2, 90), 0.6
        )
        rust = spot.dice.uniform(-0.26, 0.26, 14) - 0.77j
        paint.leaves(rust, 1j * spot.dice.uniform(0.04, 0.12, 14), RUST, -0.1, 0.12)
        return
    spot.shine.shape(door, "#e8501a")
    for colour, height in (("#ff9426", 0.32), ("#ffd060", 0.23), ("#fff6d0", 0.13)):
        across = np.linspace(-0.12, 0.12, 5)
        spot.shine.leaves(
            across * height * 3 - 0.275j, -1j * height * (1 - abs(across) * 3.4), colour, 0, 0.2, fold=0
        )
    spot.shine.stroke([[x - 0.26j, x - 0.39j] for x in np.linspace(-0.14, 0.14, 5)], 0.014, "#301408")
    spot.shine.stroke([-0.18 - 0.38j, 0.18 - 0.38j], 0.014, "#301408")
    spot.lamp(-0.36j, 1.15, "#ff8a30", 1.3, 0.36)
    spot.lamp(0.3j, 0.9, FLAME, 1.6, 0.1)
    spot.rays.discs(0.22j, 0.9, "#ff9040", squash=0.26, alpha=0.2)
    spot.move("flame", -0.4j, 1.1, "#ff8a30")
    kettle = paint.at(-0.44 + 0.04j, 0.1)
    kettle.limb(curve(0.6 - 0.3j, 1.3 - 0.5j, 1.4 - 1.2j), 0.3, "#d88040", taper=0.5)
    kettle.stroke(arc(-1j, 0.6, 0.8, -90, 90), 0.12, "#d88040")
    kettle.turned([(0.8, 0), (0.95, 0.4), (0.8, 0.85), (0.4, 1.15), (0, 1.3)], "#d88040", 0.2, 0.1)


def logs(spot: Spot) -> None:
    spot.shadow(0, 0.8)
    for row, count in enumerate((4, 3, 2)):
        ends = (np.arange(count) - (count - 1) / 2) * 0.33 - 1j * (0.16 + row * 0.28)
        for size, colour, light in (
            (0.175, "#4a3020", 0),
            (0.14, "#d8a868", 0),
            (0.08, "#d8a868", -0.15),
            (0.05, "#d8a868", 0),
        ):
            spot.paint.discs(ends, size, colour, light)


def watering_can(spot: Spot, colour: str = "#6f9c94") -> None:
    paint = spot.paint
    spot.shadow(0, 0.6)
    paint.limb([0.25 - 0.15j, 0.9 - 0.8j], 0.12, colour, taper=0.6)
    paint.at(0.86 - 0.76j, 1, 45).turned([(0.04, 0), (0.13, 0.12), (0, 0.15)], "#d8b060")
    paint.stroke(arc(-0.3 - 0.42j, 0.3, 0.27, 180, 380), 0.06, colour, -0.1)
    paint.turned(
        [(0.36, 0), (0.36, 0.05), (0.34, 0.06), (0.3, 0.68), (0.32, 0.7), (0.2, 0.78), (0, 0.8)], colour, 0.1
    )


def basket(spot: Spot, blooms: Sequence[str] = (), colour: str = "#4a9a4c") -> None:
    """A hanging basket, with its rim on 0. With no blooms its plant is dead."""
    dice = spot.dice
    spot.paint.stroke([[side * 0.42, -1.1j] for side in (-1, 0, 1)] + [[-1.1j, -12j]], 0.018, "#4a4030")
    spot.paint.at(0.42j).turned([(0.1, 0), (0.3, 0.1), (0.42, 0.26), (0.46, 0.42)], "#8a6434", 0, 0, 0.2)
    trailing = spot.at(0, 0.01)
    creeper(trailing, [(-44, 2), (0, 8), (44, 2)], colour if blooms else DEAD, 15, "ivy", 9, 105)
    for place in (-0.3 - 0.08j, 0.3 - 0.08j, -0.2j) if blooms else ():
        clump(spot, place, 0.28, 0.14, colour, 0.1)
    for bloom in blooms:
        places = scatter(dice, 22)
        blossoms(spot, places.real * 0.58 + 1j * (places.imag * 0.3 - 0.1), 0.08, bloom)
        blossoms(spot, dice.uniform(-0.45, 0.45, 6) + 1j * dice.uniform(0.2, 0.9, 6), 0.06, bloom)


def cobweb(spot: Spot) -> None:
    """A web in a corner at 0, opening to the lower right."""
    spokes = heading(np.linspace(90, 180, 7)) * spot.dice.uniform(0.85, 1.1, 7)
    spot.shine.stroke(np.stack([spokes * 0, spokes], axis=1), 0.004, "#b8d0d8", alpha=0.3)
    sagging = np.stack([spokes[:-1], (spokes[:-1] + spokes[1:]) * 0.46], axis=1).ravel()
    spot.shine.stroke(
        np.linspace(0.2, 0.9, 7)[:, None] * np.append(sagging, spokes[-1]), 0.003, "#b8d0d8", alpha=0.3
    )
