"""Paints a whole plant, at one of its four stages of growth."""

import numpy as np

from greenhouse.art.botany.flora import Part, Species, species
from greenhouse.art.botany.organs import stamp
from greenhouse.art.botany.stems import Stems, sprout
from greenhouse.art.brush import UP, Dice, Paintbrush, Shapes, heading, tangents
from greenhouse.art.colour import Field

_HALF_WIDTH, _HEIGHT, _SPILL = 0.615, 0.995, 0.19
_DEAD_LEAVES = [("#b8935a", "#d0b278", "#8a6238"), ("#9c7044", "#c0a068", "#7c5834")]
_DEAD_HEADS = [("#a87448", "#7c5834", "#c0a068")]
_DEAD_STEM = "#b09060"

# By growth.
_STATURE = (0.84, 0.84, 0.92, 1)
_LEAFY = (0.55, 0.72, 0.88, 1)
_FLOWERING = (0.5, 0.22, 0.62, 1)
_BLOOM_SIZE = (0.66, 0.88, 0.94, 1)


def grow(brush: Paintbrush, name: str, growth: int, dice: Dice) -> None:
    """Paint a plant rooted at 0, at most 1 tall and 0.62 to either side.

    `growth` is 0 for withered, 1 for green, 2 for in flower and 3 for full bloom.
    """
    plant, stalks, foliage = species()[name], Paintbrush(), Paintbrush()
    hand = 1 if dice.random() < 0.5 else -1
    for part in plant.parts:
        share = (_FLOWERING if part.bloom else _LEAFY)[growth]
        if part.tips or part.fan or part.mound:
            bearer, stems = part, sprout(part, hand, dice)
            if not part.wood:
                stems = stems.first(share)
                stems = stems if growth else stems.wilted()
            _paint_stems(foliage if part.blade else stalks, plant, part, stems, growth)
        # Its own dice, so that one seed is the same plant however many leaves it has.
        own = np.random.default_rng(dice.integers(1 << 32))
        # Fruit, and whatever has no stalk of its own, falls from a dead plant.
        falls = part.falls or (part.bloom and (bearer.wood or not bearer.stem))
        if part.form and (growth or not falls):
            foliage.marks.append(_borne(plant, part, stems, growth, share if bearer.wood else 1, own))
    _fit(brush, stalks.marks + foliage.marks, _STATURE[growth])


def _paint_stems(brush: Paintbrush, plant: Species, part: Part, stems: Stems, growth: int) -> None:
    lights = part.light + 0.12 - 0.4 * stems.depths
    colour = (part.bark or plant.leaf[0]) if growth else _DEAD_STEM
    if part.blade:
        along = np.linspace(0, 1, 25)
        spine = stems.at(along)[0]
        widths = _profile(part.widths, along) * (1 + part.ripple / 100 * np.cos(along * 50))
        side = tangents(spine) * part.blade * widths * (0.5j if growth else 0.36j)
        side *= np.where(spine[:, -1:].real < 0, -1, 1)
        edges = spine[:, None] + side[:, None] * np.array([1.2, 1, 0, -1.2, 0, -1])[:, None]
        outlines = np.concatenate([edges[:, :3], edges[:, 3:, ::-1]], axis=2)
        brush.shape(outlines.reshape(-1, 50), colour, np.add.outer(lights, (-0.45, -0.12, 0.12)).ravel())
    elif part.stem > 3:
        width = part.stem if growth or part.wood else part.stem * 0.75
        brush.limb(stems.paths, width, colour, lights, part.taper / 100)
    elif part.stem:
        width = part.stem if growth else part.stem + 0.3
        brush.stroke(stems.paths, width, colour, lights + 0.05, part.taper / 100)


def _profile(hundredths: tuple[float, ...], along: Field) -> Field:
    return np.interp(along, np.linspace(0, 1, len(hundredths)), hundredths) / 100


def _borne(plant: Species, part: Part, stems: Stems, growth: int, share: float, dice: Dice) -> Shapes:
    """The leaves or flowers on these stems. `share` is how many of them have grown, from 0 to 1."""
    numbers = np.repeat(np.arange(part.each), 1 + part.paired)
    along = numbers / max(1, part.each - 1)
    places, ways = stems.at(_profile(part.along, along))
    if part.aim is not None:
        ways = heading(np.where(places.real < 0, -part.aim, part.aim))
    turn, swell, glint, luck = dice.uniform(-1, 1, (4, *places.shape))
    sides = (-1) ** (np.arange(len(numbers)) + stems.ranks[:, None])
    ways = ways * np.exp(1j * np.radians(sides * part.angle + turn * part.loose))
    mirrored = (places if part.aim is not None else ways).real < 0
    sizes = part.size * _profile(part.sizes, along) * (1 + 0.09 * swell)
    sizes *= _BLOOM_SIZE[growth] if part.bloom else 1
    shade = 0.08 if part.bloom else 0.5 if growth else 0.3
    lights = part.light + shade * (0.3 - stems.depths[:, None] + 0.3 * glint)
    if growth:
        colours = part.colours or (plant.flower if part.bloom else plant.leaf)
        palettes = [colours, *((first, *colours[1:]) for first in part.mixed)]
    else:
        palettes = [*(_DEAD_HEADS if part.bloom else _DEAD_LEAVES)]
        sagging = ways - UP * 0.7 + (0.45 * np.sign(places.real) if part.bloom else 0)
        ways = sagging / np.abs(sagging)
    kept = luck <= np.sort(luck, axis=None)[int(share * (luck.size - 1))]
    kinds = np.broadcast_to(stems.ranks[:, None], places.shape)
    # What faces us squarely keeps its lit side to the light.
    mirrored &= part.aim != 0
    stamps = (each[kept] for each in (places, ways * sizes, mirrored, lights, kinds))
    return stamp(part.form, palettes, not growth, *stamps)


def _fit(brush: Paintbrush, sketch: list[Shapes], stature: float) -> None:
    """Copy the shapes to the brush, squeezed if the plant has grown out of bounds."""
    points = np.concatenate([marks.outlines.ravel() for marks in sketch])
    across = stature * min(0.01, _HALF_WIDTH / np.abs(points.real).max())
    above = stature * min(0.01, _HEIGHT / -points.imag.min())
    below = min(above, _SPILL / max(1, points.imag.max()))
    for outlines, inks in sketch:
        fitted = outlines.real * across + 1j * outlines.imag * np.where(outlines.imag < 0, above, below)
        brush.marks.append(Shapes(brush.place(fitted).astype(np.complex64), inks))
