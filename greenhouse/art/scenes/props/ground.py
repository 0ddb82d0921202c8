"""Floors, and what lies on them."""

from collections.abc import Sequence
from typing import Literal

import numpy as np

from greenhouse.art.brush import Points, arc, heading, tangents
from greenhouse.art.scenes.geometry import Pairs, crack, evenly, points, quads, scatter, shrunk, smoothed
from greenhouse.art.scenes.props.greenery import grass
from greenhouse.art.scenes.spot import Spot

_EYE = 460
"""How far below the vanishing point the floor lies at a distance of 1."""


def paving(
    spot: Spot,
    far: float,
    colours: Sequence[str],
    pattern: Literal["diamond", "brick", "flags"] = "diamond",
    tile: float = 0.2,
    earth: str = "#3a3026",
    missing: float = 0,
    weeds: str = "",
) -> None:
    """A tiled floor in perspective. Its vanishing point is 0, and its far edge is `far` below that."""
    dice, paint, farthest = spot.dice, spot.paint, _EYE / far
    paint.box(complex(-1300, far), 1300 + 1000j, earth)
    across = np.arange(-int(2.7 * farthest / tile), int(2.7 * farthest / tile) + 1)
    rows = np.arange(int(farthest * (4 if pattern != "flags" else 2) / tile) + 1)[:, None]
    if pattern == "flags":
        grid = across + rows % 2 * 0.35 + 1j * rows
        tiles = quads(grid + scatter(dice, grid.size).reshape(grid.shape) * 0.36)
        tiles = np.stack(
            [0.82 * tiles + 0.18 * np.roll(tiles, turn, axis=1) for turn in (1, -1)], axis=-1
        ).reshape(-1, 8)
        shades = dice.integers(len(colours), size=len(tiles))
    else:
        corners = (
            [-0.5, -0.5j, 0.5, 0.5j]
            if pattern == "diamond"
            else [-0.5 - 0.25j, 0.5 - 0.25j, 0.5 + 0.25j, -0.5 + 0.25j]
        )
        middles = across + rows % 2 / 2 + 0.5j * rows
        tiles = middles.reshape(-1, 1) + np.array(corners)
        chequered = np.broadcast_to(rows % len(colours), middles.shape).ravel()
        shades = chequered if pattern == "diamond" else dice.integers(len(colours), size=len(tiles))
    tiles = shrunk(tiles, 0.95 if pattern == "diamond" else 0.9)
    if missing:
        tiles = tiles + scatter(dice, tiles.size).reshape(tiles.shape) * 0.07
    distances = np.clip(tiles.imag * tile / 2, 0.3, farthest)
    seen = (tiles.real * tile + 1j) * _EYE / distances
    middle = seen.mean(axis=1)
    showing = (np.abs(middle.real) < 1300) & (middle.imag < 1050)
    patchy = np.sin(tiles[:, 0].real * 0.7 + np.sin(tiles[:, 0].imag * 0.6) * 2) * 0.3 + dice.random(
        len(tiles)
    )
    gone = showing & (patchy < missing) & bool(missing)
    for number, colour in enumerate(colours):
        laid = seen[showing & ~gone & (shades == number)]
        lights = dice.normal(-0.05, 0.06 + missing * 0.2, len(laid))
        paint.shape(laid + 0.006j * laid.imag, colour, lights - 0.45)
        paint.shape(laid, colour, lights)
    for place in middle[gone][:: max(1, gone.sum() // 110)] if weeds else ():
        grass(spot.at(place, place.imag * dice.uniform(0.05, 0.13)), weeds, 0.5, 12)


def _nearness(places: Points) -> np.ndarray:
    return np.clip(0.62 + (places.imag - 700) / 620, 0.55, 1.25)


def _route(spot: Spot) -> Points:
    """A smooth path through every bed, from just before the first."""
    beds = np.array(spot.around.path)
    beds = np.concatenate(
        [[beds[0] + np.sign(beds[0].real - 800) * 260 + 110j], beds, [beds[-1] + (beds[-1] - beds[-2]) * 0.3]]
    )
    ways = tangents(beds) * np.abs(np.diff(beds)).mean() * 0.25
    return smoothed(np.stack([beds - ways, beds + ways], axis=1).ravel(), closed=False)


def gravel(spot: Spot, colour: str = "#8c8768") -> None:
    """A gravel walk along the beds' path."""
    route = evenly(_route(spot), 1.2)
    spread = scatter(spot.dice, len(route))
    spot.paint.stroke(route[::12], 40, colour, -0.2)
    spot.paint.discs(
        route + spread.real * 34 + 26j * spread.imag, 4, colour, spot.dice.normal(-0.1, 0.12, len(route)), 0.6
    )


def stepping_stones(spot: Spot, colour: str = "#9aa39a", ripples: str = "") -> None:
    """A broad stone under each bed, and smaller ones between."""
    dice, beds = spot.dice, np.array(spot.around.path)
    between = [
        place
        for place in evenly(_route(spot), 40)
        if np.abs((beds - place).real + 1.9j * (beds - place).imag).min() > 58
    ]
    stones = [(place, 22) for place in between] + [(place, 56) for place in beds]
    spot.pools.stroke(_route(spot), 70, colour, alpha=0.55)
    for place, size in sorted(stones, key=lambda stone: stone[0].imag):
        size *= _nearness(np.array(place))
        outline = smoothed(arc(0, size, size * 0.42, steps=8)[:-1] * dice.uniform(0.92, 1.22, 8), times=2)
        if ripples:
            spot.paint.stroke(place + 7j + outline[[*range(32), 0]] * 1.25, 1.3, ripples, alpha=0.5)
        spot.shadow(place + 10j, size * 1.25, 0.5)
        light = dice.uniform(-0.15, 0.05)
        for drop, share, shade in ((9, 1, -0.62), (4, 1.01, -0.42), (0, 1, 0.12), (0.8, 0.93, 0)):
            spot.paint.shape(place + outline * share + 1j * drop * (size / 40) ** 0.5, colour, light + shade)


def runner(spot: Spot, colour: str = "#d8c8a4", edge: str = "#7a3428", missing: float = 0) -> None:
    """A band of pale stone let into the floor, from bed to bed."""
    route = evenly(_route(spot), 34)
    out = tangents(route) * 1j
    out = (out.real * 58 + 27j * out.imag) * _nearness(route)
    laid = spot.dice.random(len(route) - 1) >= missing
    spot.pools.stroke(route, 56, colour, alpha=0.4)
    for near, far, paint in ((-1.22, 1.22, edge), (-1, 0, colour), (0, 1, colour)):
        slabs = shrunk(
            quads(np.array([route + out * near, route + out * far])), 1 if paint == edge else 0.95
        )[laid]
        spot.paint.shape(slabs, paint, spot.dice.normal(-0.04, 0.05, len(slabs)))


def litter(
    spot: Spot,
    colours: Sequence[str],
    wide: float = 900,
    deep: float = 200,
    count: int = 200,
    size: float = 15,
) -> None:
    """Fallen leaves or petals, in drifts."""
    dice = spot.dice
    for colour in colours:
        drifts = dice.choice(scatter(dice, 22), count) + scatter(dice, count) * dice.uniform(0, 0.3, count)
        ways = heading(dice.uniform(0, 360, count))
        reaches = (ways.real + 0.5j * ways.imag) * size * (1 + 0.3 * drifts.imag)
        spot.paint.leaves(
            drifts.real * wide + 1j * drifts.imag * deep,
            reaches,
            colour,
            dice.uniform(-0.4, 0.2, count),
            0.27,
        )


def puddle(spot: Spot, colour: str = "#6898b0") -> None:
    """A puddle with a drip falling into it."""
    for at, size in ((0, 1), (0.7 + 0.12j, 0.45), (-0.8 - 0.06j, 0.4)):
        outline = smoothed(arc(0, 1, 0.2, steps=14)[:-1] * spot.dice.uniform(0.5, 1.2, 14))
        spot.shine.shape(at + outline * size, colour, -0.25, 0.42)
    spot.shine.leaves(
        np.array([-0.2 - 0.04j, -0.1 + 0.02j, -0.16 + 0.07j]), np.array([0.42, 0.3, 0.2]), colour, 0.5, 0.025
    )
    spot.move("ripple", 0, 0.45, "#b8d8e8")
    spot.move("fall", -3.2j, 0.1, "#9cc4d8", 3.2j)


def cracks(spot: Spot, colour: str = "#78848c", squash: float = 0.35, count: int = 5) -> None:
    """Cracks that spread from 0. `colour` is that of their lit edges."""
    for way in heading(spot.dice.uniform(0, 50, count) + np.arange(count) * 360 / count):
        main = crack(spot.dice, 0, way, 12)
        for line, width in ((main, 0.013), (crack(spot.dice, main[5], way * (0.25 + 0.3j)), 0.007)):
            for drop, light in ((0.007j, 0.1), (0, -0.85)):
                spot.paint.stroke(line.real + 1j * line.imag * squash + drop, width, colour, light, 0.1)


def fissure(spot: Spot) -> None:
    """A wide crack, from 0 to the right."""
    line = crack(spot.dice, 0, 1 + 0.5j, 12) + 0.035j * (-1) ** np.arange(13)
    line = line.real + 0.45j * line.imag
    gape = 1j * np.sin(np.linspace(0, np.pi, 13)) * spot.dice.uniform(0.015, 0.04, 13)
    for start in line[2::3]:
        branch = crack(spot.dice, 0, complex(0.15, spot.dice.choice((-0.3, 0.3))), 5)
        spot.paint.stroke(start + branch.real + 0.45j * branch.imag, 0.016, "#060a12", taper=0.1)
    spot.paint.shape([*(line - gape * 1.3), *(line + gape * 1.6)[::-1]], "#a0b0c0")
    spot.paint.shape([*(line - gape), *(line + gape)[::-1]], "#141c28")
    spot.paint.shape([*(line - gape * 0.2), *(line + gape)[::-1]], "#060a12")


def long_shadow(spot: Spot, to: Sequence[float], wide: float) -> None:
    """The shadow that a tree at 0 throws from a low sun."""
    end = complex(*to)
    spot.shade.stroke([0, end * 0.6], wide * 0.5, "#000000", taper=0.5, alpha=0.45)
    crown = scatter(spot.dice, 40)
    spot.shade.discs(
        end + crown.real * wide + 0.4j * crown.imag * wide, wide * 0.22, "#000000", squash=0.4, alpha=0.4
    )


def beam(spot: Spot, to: Pairs, colour: str = "#9fd0e0", strength: float = 0.2, wide: float = 50) -> None:
    """Shafts of light from 0. Each is a few streaks, which come and go along their length."""
    along = np.linspace(0, 1, 21)
    fading = np.minimum(1, along * 5) * np.minimum(1, (1 - along) * 4) * (1 - along * 0.45)
    for end in points(to):
        side = end / abs(end) * 1j * wide * (0.3 + along * 1.2)
        edges = np.linspace(-0.5, 0.5, 6)
        for left, right, own in zip(edges, edges[1:], (0.5, 1.5, 0.6, 1.3, 0.35), strict=False):
            slabs = quads(np.array([end * along + side * left, end * along + side * right]))
            for share, slab in zip(fading, slabs, strict=False):
                spot.rays.shape(slab, colour, alpha=strength * own * share)
        spot.lamp(end * 0.9, wide * 2, colour, strength * 3, 0)


def mist(spot: Spot, colour: str = "#7fb0b8", strength: float = 0.2) -> None:
    for size, share in ((1, 0.25), (0.82, 0.5), (0.62, 0.75), (0.4, 1)):
        spot.rays.discs(
            np.array([-0.4, 0.03j, 0.45 - 0.02j]), size * 0.7, colour, squash=0.2, alpha=strength * share
        )


def drifting(spot: Spot, colour: str, fall: Sequence[float] = (-4, 30)) -> None:
    """A leaf or a petal on its way down."""
    spot.move("drift", 0, 1, colour, complex(*fall))
