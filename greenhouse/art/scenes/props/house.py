"""The whole glasshouse, from its garden."""

from dataclasses import replace

import numpy as np

from greenhouse.art.brush import Paintbrush, Points, arc, heading
from greenhouse.art.colour import mix
from greenhouse.art.scenes.geometry import quads, scatter, shrunk
from greenhouse.art.scenes.props.greenery import clump, palm, tree_fern
from greenhouse.art.scenes.props.ironwork import railing
from greenhouse.art.scenes.spot import Spot

_IRON = "#e8ece4"
_FULLY_MENDED = 8


def _storey(wide: float, wall: float, roof: float, neck: float, bars: int) -> Points:
    """A grid over straight walls, and a roof that curves in to this width."""
    bend = np.linspace(0, np.pi / 2, 7)[1:]
    widths = np.concatenate([[wide] * 3, neck + (wide - neck) * np.cos(bend)])
    heights = np.concatenate([np.array([0, 0.62, 1]) * wall, wall + roof * np.sin(bend)])
    across = np.linspace(-1, 1, bars + 1)
    return np.asarray(
        widths[:, None] * (0.45 * across + 0.55 * np.sin(across * np.pi / 2)) - 1j * heights[:, None]
    )


def _mended(spot: Spot, wing: str) -> float:
    """The share of this wing's repairs that have been made, or of all four wings' if none is named."""
    done = sum(fact.startswith(wing) and "/" in fact for fact in spot.around.setting.facts)
    return min(1, done / _FULLY_MENDED / (1 if wing else 4))


def pavilion(
    spot: Spot, storeys: list[list[float]], wing: str = "", colour: str = "#ffc060", grows: str = "palm"
) -> None:
    """One hall, which lights up as its wing is repaired, or as all are. A storey is its width, wall, roof and
    neck.
    """
    dice, share, foot = spot.dice, _mended(spot, wing), 0j
    grids = []
    for wide, wall, roof, neck in storeys:
        grids.append(foot + _storey(wide, wall, roof, neck, 2 * round(wide / 13)))
        foot -= 1j * (wall + roof)
    height, wide = -foot.imag, storeys[0][0]
    panes = np.concatenate([quads(grid) for grid in grids])
    middles, luck = panes.mean(axis=1), dice.random(len(panes))
    spot.paint.shape(
        panes, "#508890", -0.3 + middles.real / wide * 0.2 + luck * 0.2 - middles.imag / height * 0.3
    )
    spot.paint.shape(shrunk(panes[luck < 0.13 * (1 - share)], 0.9), "#040a10")
    # The keeper's lamp never went out, so the middle of the house is never quite dark.
    glow = (share if wing else max(0.16, share)) * (0.3 + 0.7 * spot.around.setting.light.night)
    out = np.abs(middles.real / wide * 0.62 + 1j * (middles.imag / height + 0.12))
    strength = np.clip(glow**0.6 * 1.12 - out * 0.95 + luck * 0.16, 0, 1)
    for step in np.linspace(0.1, 1, 10):
        spot.shine.shape(
            panes[np.abs(strength - step) <= 0.051], colour, step * 1.1 - 0.55, min(1, step * 1.25)
        )
    if share:
        _inside(
            spot, grows, colour, wide, storeys[0][1] + storeys[0][2] * 0.8 if wing else height * 0.72, share
        )
    for grid in grids:
        _frame(spot.paint, grid, _IRON, 0)
        if glow:
            _frame(spot.shine, grid, mix(spot.around.setting.light.ambient, _IRON, 0.1), -0.25 * glow)
    spot.paint.at(foot).turned(
        [(storeys[-1][3] + 3, 0), (4, 7), (2, 16), (5, 21), (1.4, 26), (0, 48)], "#e0b860", 0.2, 0
    )
    if glow:
        spot.lamp(-0.2j * height, wide * 1.25, colour, 0.9 * glow, 0.5 * glow)
        spot.move("flame", -0.22j * height, wide * 0.9 * glow, colour)


def _inside(spot: Spot, grows: str, colour: str, wide: float, height: float, share: float) -> None:
    """The silhouettes of plants behind the lit glass."""
    against = replace(spot, paint=spot.shine)
    dark = mix("#1c5030", colour, 0.12)
    for x, size in ((0, 1), (-0.52, 0.72), (0.52, 0.78))[: 1 + round(2 * share)]:
        one = against.at(x * wide, min(height * size, wide * 1.5))
        if grows == "trees":
            one.paint.stroke([0, -0.4j], 0.04, dark, -0.4)
            clump(one, -0.52j, 0.24, 0.08, dark)
            one.paint.discs(-0.52j + scatter(spot.dice, 12) * 0.22, 0.022, "#ff9020")
        else:
            (tree_fern if grows == "ferns" else palm)(one.at(0, 0.9), dark, x * 0.1)
    for x in np.linspace(-0.85, 0.85, 9):
        clump(against, x * wide - 6j, 15 * share + 2, 7, dark)


def _frame(brush: Paintbrush, grid: Points, colour: str, light: float) -> None:
    brush.stroke(grid.T, 0.9, colour, light - 0.12)
    brush.stroke(grid, 0.8, colour, light - 0.15)
    brush.stroke(grid.T[::2, :3], 2.4, colour, light)
    brush.stroke(grid.T[[0, -1]], 3, colour, light)
    brush.stroke(grid[[0, 2, -1]], 4.5, colour, light + 0.1)
    posts = grid[1, ::2]
    halves = np.diff(posts.real) / 2
    rise = (grid[1, 0] - grid[2, 0]).imag * 0.8
    brush.stroke(
        [arc(post + half, half, rise, -90, 90, 8) for post, half in zip(posts, halves, strict=False)],
        1.7,
        colour,
        light,
    )
    brush.leaves(grid[2], heading(0) * 7, colour, light, 0.25, fold=0)


def terrace(spot: Spot, wide: float = 640, colour: str = "#b8b4a4") -> None:
    """A terrace with steps down to the water."""
    paint = spot.paint
    paint.box(-wide, wide + 34j, colour, -0.55)
    blocks = shrunk(quads(np.arange(-wide, wide + 1, 32) + 1j * np.array([[0], [11], [22], [34]])), 0.92)
    paint.shape(blocks, colour, spot.dice.normal(-0.25, 0.06, len(blocks)))
    for step in range(7):
        half = 52 + step * 9
        paint.box(complex(-half, step * 6), complex(half, step * 6 + 6), colour, -0.3)
        paint.box(complex(-half, step * 6), complex(half, step * 6 + 2.5), colour, 0.15)
    for side in (-1, 1):
        railing(spot, side * np.arange(64, wide, 7) + 0j, 17, colour)


def lake(spot: Spot, colour: str = "#14405c") -> None:
    spot.paint.box(-1400, 1400 + 900j, colour)


def great_tree(spot: Spot, colour: str = "#2c6448") -> None:
    dice = spot.dice
    turns = np.arange(1, 47)
    places = heading(turns * 137.5) * np.sqrt(turns / 46) + scatter(dice, 46) * 0.14
    places = places.real * 0.36 + 1j * (places.imag * 0.3 - 0.64)
    spot.paint.limb([0.02j, -0.25j + 0.01, -0.55j], 0.06, "#54443a", taper=0.5)
    spot.paint.limb(
        [[-0.25j, place.real * 0.6 - 0.4j, place] for place in places[:7]], 0.022, "#54443a", taper=0.3
    )
    for place in sorted(places, key=lambda place: place.imag):
        clump(spot, place, dice.uniform(0.06, 0.1), 0.022, colour, -0.4 - place.imag * 0.6)
