"""Animals. Each faces left, and stands on 0."""

import numpy as np

from greenhouse.art.brush import Paintbrush, arc, curve, heading
from greenhouse.art.scenes.geometry import scatter, smoothed
from greenhouse.art.scenes.spot import Spot


def _body(paint: Paintbrush, corners: list[complex], colour: str, light: float = 0) -> None:
    outline = smoothed(corners)
    high = outline.mean() - 0.3 * np.ptp(outline.imag) * (0.4 + 1j)
    for share, shade in ((1, -0.25), (0.9, -0.08), (0.66, 0.06)):
        paint.shape(high + (outline - high) * share, colour, light + shade)


def cat(spot: Spot, colour: str = "#e89040") -> None:
    """A cat asleep on a cushion."""
    paint = spot.paint
    spot.shadow(0, 0.95)
    _body(paint, [-0.95 - 0.2j, -0.3j, 0.95 - 0.2j, 1 + 0.08j, 0.16j, -1 + 0.08j], "#3c7890")
    _body(paint, [-0.5 - 0.05j, -0.45 - 0.6j, 0.2 - 0.85j, 0.8 - 0.55j, 0.75 - 0.02j], colour)
    for x in (-0.05, 0.15, 0.35):
        paint.stroke(curve(x - 0.72j + x * 0.2j, x + 0.14 - 0.58j, x + 0.1 - 0.42j), 0.07, colour, -0.35, 0.2)
    paint.limb(curve(0.66 - 0.22j, 0.7 + 0.02j, 0.2 + 0.02j, -0.2 - 0.06j), 0.17, colour, 0.05, 0.8)
    paint.discs(-0.2 - 0.06j, 0.07, "#fff0dc")
    head = paint.at(-0.46 - 0.3j, 0.27, -12)
    for side in (-1, 1):
        head.shape([side * 0.95 - 0.2j, side * 0.9 - 1.3j, side * 0.15 - 0.75j], colour, -0.05)
        head.shape([side * 0.78 - 0.5j, side * 0.78 - 1.05j, side * 0.4 - 0.72j], "#f0a8a0")
    head.discs(0, 1, colour, 0.1, 0.84)
    head.discs(0.42j, 0.44, "#fff0dc", 0, 0.75)
    head.stroke([arc(side * 0.44 - 0.08j, 0.22, 0.14, 100, 260, 6) for side in (-1, 1)], 0.08, "#402010")
    head.shape([-0.12 + 0.22j, 0.12 + 0.22j, 0.38j], "#d86868")


def hare(spot: Spot, colour: str = "#c8c8b8") -> None:
    """A stone hare on a plinth, looking up."""
    spot.shadow(0, 0.35)
    spot.paint.turned(
        [(0.26, 0), (0.26, 0.05), (0.2, 0.07), (0.2, 0.22), (0.25, 0.25), (0.25, 0.28), (0, 0.28)],
        colour,
        -0.15,
    )
    paint = spot.paint.at(-0.27j, 0.75)
    paint.balls(0.27 - 0.07j, 0.06, colour)
    paint.leaves(-0.06 - 0.68j, heading(np.array([28, 52])) * 0.42, colour, [0, -0.15], 0.14)
    _body(
        paint, [-0.16 + 0.03j, -0.22 - 0.4j, -0.08 - 0.68j, 0.08 - 0.46j, 0.34 - 0.25j, 0.28 + 0.04j], colour
    )
    paint.limb([-0.15 - 0.34j, -0.17 - 0.02j, -0.25], 0.07, colour)
    _body(paint, [0.04 - 0.62j, -0.02 - 0.78j, -0.3 - 0.84j, -0.33 - 0.74j, -0.14 - 0.54j], colour, 0.1)
    paint.discs(-0.14 - 0.72j, 0.018, colour, -0.8)


def heron(spot: Spot) -> None:
    paint = spot.paint
    paint.stroke([[0.02, 0.05 - 0.2j, 0.02 - 0.42j], [0.1, 0.13 - 0.2j, 0.06 - 0.42j]], 0.014, "#c8a050")
    _body(
        paint, [-0.14 - 0.62j, 0.04 - 0.68j, 0.22 - 0.5j, 0.34 - 0.3j, 0.06 - 0.36j, -0.12 - 0.46j], "#e8eef0"
    )
    paint.leaves(
        np.linspace(-0.04 - 0.6j, 0.06 - 0.52j, 4), 0.27 + 0.22j, "#8ca4bc", [0.1, 0, -0.1, -0.2], 0.17
    )
    paint.limb(curve(-0.08 - 0.54j, -0.28 - 0.7j, 0.06 - 0.82j, -0.09 - 0.94j), 0.075, "#f4f6f4", 0.1, 0.5)
    paint.shape([-0.14 - 0.96j, -0.33 - 0.9j, -0.13 - 0.92j], "#f0b840")
    paint.discs(-0.11 - 0.945j, 0.045, "#f4f6f4", 0.1, 0.7)
    paint.stroke(curve(-0.12 - 0.965j, -0.03 - 0.98j, 0.05 - 0.9j), 0.016, "#20283c", taper=0.2)
    paint.discs(-0.125 - 0.948j, 0.007, "#101010")
    spot.move("ripple", 0.05, 0.3, "#bfe6ff")


def songbird(spot: Spot, colour: str = "#f4f0ec", breast: str = "#f4f0ec") -> None:
    paint = spot.paint
    paint.stroke([[-0.05, -0.03 - 0.25j], [0.08, 0.08 - 0.25j]], 0.035, "#b06848")
    paint.leaves(0.25 - 0.38j, 0.62 + 0.24j, colour, -0.2, 0.15)
    _body(paint, [-0.42 - 0.75j, -0.1 - 0.78j, 0.56 - 0.34j, 0.1 - 0.08j, -0.44 - 0.3j], breast, 0.1)
    paint.leaves(-0.14 - 0.6j, 0.72 + 0.3j, colour, -0.1, 0.24)
    paint.shape([-0.44 - 0.86j, -0.64 - 0.77j, -0.44 - 0.73j], "#e8a040")
    paint.discs(-0.28 - 0.8j, 0.2, colour, 0.12)
    paint.discs(-0.35 - 0.84j, 0.035, "#101010")


def flight(spot: Spot, colour: str = "#fff4e8", reach: float = 9) -> None:
    """A bird that wheels about 0."""
    spot.move("fly", 0, 1, colour, complex(reach, reach * 0.22))


def fish(spot: Spot, colour: str = "#ff7a30", reach: float = 2.2) -> None:
    """A fish that swims round 0."""
    spot.move("swim", 0, 1, colour, complex(reach, reach * 0.2))


def koi(spot: Spot, colour: str = "#ff7020", patch: str = "#fff4e8") -> None:
    """A carp at rest under the water, centred on 0."""
    paint, bend = spot.paint.at(0, 1, spot.dice.normal(0, 9)), spot.dice.uniform(-0.2, 0.2)
    spine = curve(-0.5, 1j * bend, 0.36 - 0.5j * bend, steps=10)
    paint.leaves(spine[2], heading(np.array([40, 140])) * 0.19, patch, -0.25, 0.3)
    paint.leaves(spine[-2], heading(np.array([66, 114])) * 0.27, colour, -0.1, 0.25)
    paint.discs(spine, 0.11 * np.sin(np.linspace(0.8, 2.9, 11)), colour)
    paint.stroke(spine[3:], 0.19, colour, taper=0.2)
    paint.discs(spine[[1, 4, 5]] + scatter(spot.dice, 3) * 0.03, np.array([0.065, 0.07, 0.05]), patch, 0, 0.8)
    spot.paint.stroke(arc(-0.5, 0.3, 0.09), 0.008, "#bfe6ff")


def birdcage(spot: Spot, bird: str, colour: str = "#c89840") -> None:
    """A hanging cage, with its floor on 0."""
    paint = spot.paint
    paint.stroke([-1j, -9j], 0.012, colour, -0.3)
    songbird(spot.at(-0.06 - 0.2j, 0.42), bird, "#f0d030")
    paint.stroke([-0.36 - 0.2j, 0.36 - 0.2j], 0.02, colour, -0.2)
    for across in np.sin(np.linspace(-1.5, 1.5, 8)) * 0.36:
        paint.stroke(curve(across, across - 0.6j, across * 1.1 - 0.9j, -0.95j), 0.014, colour, -0.1)
    paint.stroke(arc(-0.5j, 0.365, 0.04), 0.022, colour)
    paint.at(0.16j).turned(
        [(0, 0), (0.05, 0.05), (0.3, 0.1), (0.4, 0.13), (0.4, 0.19)], colour, 0, 0.08, 0.15
    )
    paint.balls(-0.98j, 0.045, colour)


def peacock(spot: Spot) -> None:
    paint, dice = spot.paint, spot.dice
    spot.shadow(0.3 + 0.02j, 0.75, 0.9)
    paint.stroke([[-0.11, -0.04, -0.02 - 0.3j], [0, 0.07, 0.05 - 0.3j]], 0.02, "#584434")
    for reach in np.linspace(1, 0.25, 7):
        eyes = (
            0.12
            - 0.42j
            + heading(np.linspace(104 + 5 * reach, 116 + 22 * (1 - reach), 4) + dice.normal(0, 1.2, 4))
            * reach
        )
        paint.leaves(
            0.1 - 0.44j, (eyes - 0.1 + 0.44j) * 1.13, "#2c9468", dice.uniform(-0.25, 0.15, 4), 0.055 / reach
        )
        for size, colour in ((0.043, "#d8b040"), (0.03, "#28c0c0"), (0.017, "#182c90")):
            paint.discs(eyes, size, colour, squash=0.75)
    _body(paint, [-0.22 - 0.52j, -0.02 - 0.58j, 0.34 - 0.42j, 0.1 - 0.2j, -0.18 - 0.28j], "#1c60d0")
    paint.leaves(-0.06 - 0.48j, 0.38 + 0.16j, "#c09860", 0, 0.24)
    paint.limb(curve(-0.12 - 0.42j, -0.26 - 0.6j, -0.1 - 0.72j, -0.18 - 0.85j), 0.13, "#1c70e0", 0.1, 0.42)
    paint.shape([-0.22 - 0.88j, -0.31 - 0.84j, -0.22 - 0.83j], "#d8c8a0")
    paint.discs(-0.19 - 0.86j, 0.048, "#1c70e0", 0.15, 0.8)
    paint.discs(-0.205 - 0.865j, 0.011, "#ffffff")
    crest = -0.18 - 0.89j + heading(np.linspace(-15, 45, 4)) * 0.1
    paint.stroke([[-0.18 - 0.89j, tip] for tip in crest], 0.005, "#1c70e0")
    paint.discs(crest, 0.013, "#28c0c0")
