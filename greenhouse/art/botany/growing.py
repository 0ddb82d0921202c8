"""Puts a plant together, at one of its four growths."""

import numpy as np

from greenhouse.art.botany.flora import Part, Species, species
from greenhouse.art.botany.organs import stamp
from greenhouse.art.botany.stems import Stems, sprout
from greenhouse.art.brush import UP, Brush, Dice, Marks, heading, tangents

_HALF_WIDTH, _HEIGHT, _SPILL = 0.615, 0.995, 0.19
_DEAD = ("#b08a52", "#c9a86c", "#8a6238")
_DEAD_STEM = "#a08055"

# By growth.
_STATURE = (0.9, 0.8, 0.9, 1)
_LEAFY = (0.5, 0.7, 0.86, 1)
_FLOWERING = (0.6, 0.22, 0.62, 1)
_BLOOM_SIZE = (0.55, 0.88, 0.94, 1)


def grow(brush: Brush, name: str, growth: int, dice: Dice) -> None:
    """Rooted at 0, at most 1 tall and 0.62 to either side. Growth is 0 withered, 1 green, 2 in flower or 3 glorious."""
    plant, stalks, sketch = species()[name], Brush(), Brush()
    for part in plant.parts:
        if part.tips or part.fan or part.mound:
            stems = sprout(part, dice)
            bare = part.wood
            if not part.wood:
                stems = stems.first((_FLOWERING if part.bloom else _LEAFY)[growth])
                stems = stems if growth else stems.wilted()
            _paint_stems(sketch if part.blade else stalks, plant, part, stems, growth)
        # Its own dice, so that one seed is the same plant however many leaves it has.
        own = np.random.default_rng(dice.integers(1 << 32))
        if part.form:
            sketch.marks.append(_borne(plant, part, stems, growth, bare, own))
    _fit(brush, stalks.marks + sketch.marks, _STATURE[growth])


def _paint_stems(brush: Brush, plant: Species, part: Part, stems: Stems, growth: int) -> None:
    lights = part.light + 0.12 - 0.4 * stems.depths
    green = (part.bark or plant.leaf[0]) if growth else _DEAD_STEM
    if part.blade:
        along = np.linspace(0, 1, 25)
        spine = stems.at(along)[0]
        widths = np.interp(along, (0, 0.3, 0.6, 0.85, 1), (0.4, 0.9, 1, 0.65, 0)) * (1 if growth else 0.65)
        side = tangents(spine) * 0.5j * part.blade * widths * (1 + part.ripple / 100 * np.cos(along * 50))
        side *= np.where(spine[:, -1:].real < 0, -1, 1)
        edges = np.stack([side * 1.2, side, -side * 0.05, -side * 1.2, -side * 0.05, -side], axis=1)
        strips = spine[:, None] + edges
        outlines = np.concatenate([strips[:, :3], strips[:, 3:, ::-1]], axis=2)
        brush.shape(outlines.reshape(-1, 50), green, np.add.outer(lights, (-0.45, -0.12, 0.12)).ravel())
    elif part.stem > 3:
        brush.limb(stems.paths, part.stem, green, lights, 0.6)
    elif part.stem:
        brush.stroke(stems.paths, part.stem, green, lights + 0.05, 0.6)


def _borne(plant: Species, part: Part, stems: Stems, growth: int, thinned: bool, dice: Dice) -> Marks:
    """The leaves or flowers on some stems. Wood is all there from the first, so what it bears is `thinned` instead."""
    numbers = np.repeat(np.arange(part.each), 1 + part.paired)
    shares = numbers / max(1, part.each - 1)
    places, ways = stems.at((part.along[0] + shares * (part.along[1] - part.along[0])) / 100)
    sides = (-1) ** (np.arange(len(numbers)) + stems.ranks[:, None])
    if part.aim is not None:
        ways = heading(np.where(places.real < 0, -part.aim, part.aim))
    chance = dice.uniform(-1, 1, (4, *places.shape))
    ways = ways * np.exp(1j * np.radians(sides * part.angle + chance[0] * part.loose))
    sizes = part.size * np.interp(shares, np.linspace(0, 1, len(part.sizes)), part.sizes) / 100
    sizes = sizes * (1 + 0.09 * chance[1]) * (_BLOOM_SIZE[growth] if part.bloom else 1)
    shade = (0.12 if part.bloom else 0.5) if growth else 0.3
    lights = part.light + shade * (0.35 - stems.depths[:, None] + 0.2 * chance[2])
    colours = part.colours or (plant.flower if part.bloom else plant.leaf)
    palettes = [colours, *((first, *colours[1:]) for first in part.mixed)]
    share = (_FLOWERING if part.bloom else _LEAFY)[growth] if thinned else 1
    if not growth:
        ways = ways - UP * 1.1
        ways, palettes = ways / np.abs(ways), [_DEAD, _DEAD[::-1]]
    kept = chance[3] <= np.quantile(chance[3], share) if share < 1 else np.ones(places.shape, bool)
    kinds = np.broadcast_to(stems.ranks[:, None], places.shape)
    return stamp(
        part.form, palettes, not growth, places[kept], (ways * sizes)[kept], lights[kept], kinds[kept]
    )


def _fit(brush: Brush, sketch: list[Marks], stature: float) -> None:
    """Copies the sketch, squeezed where chance has taken it out of bounds."""
    points = np.concatenate([marks.outlines.ravel() for marks in sketch])
    across = stature * min(0.01, _HALF_WIDTH / np.abs(points.real).max())
    above = stature * min(0.01, _HEIGHT / -points.imag.min())
    below = min(above, _SPILL / max(1, points.imag.max()))
    for outlines, inks in sketch:
        fitted = outlines.real * across + 1j * outlines.imag * np.where(outlines.imag < 0, above, below)
        brush.marks.append(Marks(brush.place(fitted).astype(np.complex64), inks))
