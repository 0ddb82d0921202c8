"""Things that give light."""

from collections.abc import Sequence

import numpy as np

from greenhouse.art.brush import arc, curve, heading
from greenhouse.art.colour import mix
from greenhouse.art.scenes.geometry import Pairs, evenly, one_of, scatter, scroll, through
from greenhouse.art.scenes.spot import Spot

FLAME = "#ffb04a"
_IRON = "#3a3228"


def glow(spot: Spot, colour: str = FLAME, power: float = 0.6, halo: float = 0) -> None:
    """Light with no visible source."""
    spot.lamp(0, 1, colour, power, halo)


def lantern(
    spot: Spot, colour: str = FLAME, lit: bool = False, chain: float = 14, power: float = 0.75
) -> None:
    """A lantern centred on 0. With no `chain` it stands on a foot."""
    brush = spot.shine if lit else spot.paint
    if chain:
        spot.paint.stroke([-0.7j, -chain * 1j], 0.035, _IRON)
    glass = np.array([-0.36 - 0.34j, 0.36 - 0.34j, 0.25 + 0.46j, -0.25 + 0.46j])
    brush.shape(glass, colour if lit else "#54767a", alpha=1 if lit else 0.6)
    if lit:
        for size, light in ((0.27, 0.25), (0.19, 0.55), (0.11, 1)):
            brush.discs(0.1j, size, colour, light, 1.3)
        spot.lamp(0, 3.2, colour, power, 0.28)
        spot.move("flame", 0.08j, 2.2, colour)
    iron = mix(_IRON, colour, 0.14 * lit)
    brush.stroke([[top - 0.34j, top * 0.7 + 0.46j] for top in (-0.36, -0.15, 0.15, 0.36)], 0.045, iron, -0.2)
    brush.at(-0.32j).turned(
        [(0.47, 0), (0.4, 0.07), (0.17, 0.22), (0.1, 0.36), (0.13, 0.4), (0, 0.46)], iron, 0.1, 0
    )
    foot = [(0, 0), (0.06, 0.07), (0.04, 0.12), (0.2, 0.22)] if chain else [(0.34, 0.14), (0.26, 0.22)]
    brush.at(0.74j).turned([*foot, (0.31, 0.24), (0.31, 0.3)], iron, 0, 0)


def lamp_post(spot: Spot, colour: str = FLAME, lit: bool = False, power: float = 0.9) -> None:
    spot.shadow(0, 0.16)
    spot.paint.turned(
        [(0.07, 0), (0.06, 0.08), (0.028, 0.14), (0.036, 0.2), (0.018, 0.24), (0.014, 0.72), (0.034, 0.75)],
        "#3c4a40",
        0.1,
    )
    for flip in (False, True):
        spot.paint.at(-0.68j, flip=flip).stroke(0.05 - scroll() * 0.04, 0.01, "#3c4a40")
    lantern(spot.at(-0.865j, 0.21), colour, lit, 0, power)


def keepers_lamp(spot: Spot) -> None:
    """The keeper's lantern, set down on the floor and always lit."""
    spot.shadow(0.05j, 0.5)
    spot.rays.discs(0.1j, 1.5, FLAME, squash=0.24, alpha=0.22)
    lantern(spot.at(-0.6j), lit=True, chain=0, power=1.5)


def paper_lantern(spot: Spot, colours: Sequence[str], lit: bool = False, chain: float = 30) -> None:
    colour = one_of(spot.dice, colours)
    spot.paint.stroke([-0.4j, -chain * 1j], 0.02, _IRON)
    if lit:
        for size, light in ((0.5, -0.12), (0.45, 0.05), (0.36, 0.25), (0.24, 0.55), (0.12, 0.9)):
            spot.shine.discs(0.1j * (0.5 - size), size, colour, light, 0.92)
        spot.lamp(0, 3.2, colour, 0.5, 0.36)
        spot.move("flame", 0, 2, colour)
    brush = spot.shine if lit else spot.paint
    for across in (0.5, 0.36, 0.14):
        brush.stroke(arc(0, across, 0.46), 0.016, colour if lit else "#8a8470", -0.2)
    for y in (-0.47j, 0.46j):
        brush.box(y - 0.16 - 0.04j, y + 0.16 + 0.04j, _IRON)
    brush.stroke([0.5j, 0.86j], 0.03, colour if lit else _IRON, -0.3, 3)


def string_of_lights(spot: Spot, along: Pairs, colour: str = "#ffd98a") -> None:
    wire = through(along)
    spot.paint.stroke(wire, 1.5, _IRON)
    bulbs = evenly(wire, 36) + 6j
    spot.rays.discs(bulbs, 13, colour, alpha=0.7)
    spot.shine.discs(bulbs, 4.2, colour, 0.6)
    for bulb in bulbs[::3]:
        spot.move("twinkle", bulb, 30, colour)


def glow_worms(spot: Spot, colour: str = "#7ff0ff", count: int = 70, squash: float = 0.45) -> None:
    """Glow-worms on threads, hanging from a roof."""
    dice = spot.dice
    disc = scatter(dice, count)
    places = disc.real + 1j * disc.imag * squash
    lengths = dice.uniform(0.05, 0.5, count) ** 1.5
    spot.shine.stroke(np.stack([places, places + 1j * lengths], axis=1), 0.004, colour, alpha=0.3)
    beads = (places[:, None] + 1j * lengths[:, None] * np.array([0, 0.55, 1])).ravel()
    spot.shine.discs(beads, dice.uniform(0.005, 0.016, len(beads)), colour, 0.55)
    spot.rays.discs(beads[::2], 0.05, colour, alpha=0.5)
    spot.lamp(0.1j, 1.1, colour, 0.8, 0.2)
    for bead in beads[::19]:
        spot.move("twinkle", bead, 0.2, colour)


def candle(spot: Spot, colour: str = FLAME) -> None:
    spot.shine.box(-0.13 - 0.7j, 0.13, "#f4dcae", -0.05)
    spot.shine.leaves(-0.72j, -0.55j, colour, 0.75, 0.24, fold=0)
    spot.rays.discs(-1j, 0.6, colour, alpha=0.75)
    spot.move("flame", -1j, 2.6, colour)


def floating_light(spot: Spot, colour: str = "#ffc0a0") -> None:
    spot.paint.leaves(0, heading(np.linspace(-84, 84, 7)) * 0.6, colour, 0.2, 0.3)
    spot.shine.stroke(
        [[-wide + 1j * y, wide + 1j * y] for y, wide in ((0.3, 0.4), (0.55, 0.26), (0.8, 0.32), (1.1, 0.14))],
        0.07,
        FLAME,
        alpha=0.6,
    )
    spot.lamp(-0.3j, 1.8, FLAME, 0.9, 0.3)
    candle(spot.at(-0.1j, 0.55))


def chandelier(spot: Spot, colour: str = "#d8a848") -> None:
    paint = spot.paint
    paint.stroke([-0.5j, -9j], 0.02, colour, -0.3)
    for reach in (-0.2, 0.2, -0.62, 0.62, -0.42, 0.42):
        cup = reach + 0.1j * (0.5 - abs(reach)) * (1 if abs(reach) > 0.3 else -3)
        paint.limb(curve(0.1j, reach * 0.5 + 0.5j, reach + 0.35j, cup), 0.03, colour)
        paint.discs(cup, 0.07, colour, 0.2, 0.3)
        drops = curve(-0.5j, reach * 0.3, cup, steps=9)
        spot.shine.discs([*drops[1:-1], cup + 0.3j, cup + 0.36j], 0.013, "#fff2d8")
        candle(spot.at(cup, 0.17))
    paint.at(0.48j).turned(
        [(0, 0), (0.05, 0.05), (0.02, 0.12), (0.12, 0.26), (0.03, 0.42), (0.06, 0.6), (0.02, 0.8), (0.08, 1)],
        colour,
        0.1,
        0,
    )
    spot.lamp(0, 1.3, FLAME, 0.3, 0.06)
