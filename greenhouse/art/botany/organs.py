"""Leaves, flowers and fruit. Each form is painted once, then stamped wherever a plant bears it."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from greenhouse.art.botany.flora import Whorl, flora
from greenhouse.art.brush import UP, Paintbrush, Points, Shapes, facing, heading
from greenhouse.art.colour import Field

# Shade takes more red than blue, so that what lies behind turns cool.
_SHADING = np.array([1.15, 0.9, 0.65, 0], np.float32)


def _rounded(line: Points) -> Points:
    """The line with its corners cut off, and its ends left where they were."""
    cuts = np.stack([0.75 * line[:-1] + 0.25 * line[1:], 0.25 * line[:-1] + 0.75 * line[1:]], axis=1)
    return np.concatenate([line[:1], cuts.ravel()[1:-1], line[-1:]])


def _side(whorl: Whorl) -> Points:
    """One side of the whorl's shape, running from 0 to 1."""
    side = np.array([complex(*spot) for spot in flora().outlines[whorl.shape]]) / 100
    if len(side) > 3:
        side = _rounded(_rounded(side))
    if steps := max(whorl.teeth * 2, int(abs(whorl.curl) / 16) + 8 if whorl.curl else 0):
        walked = np.cumsum(np.abs(np.diff(side.real + 0.3j * side.imag, prepend=side[0].real)))
        side = np.interp(np.linspace(0, walked[-1], steps + 1), walked, side)
    gaps = np.arange(len(side)) % 2 * (whorl.notch / 100 if whorl.teeth else 0)
    return np.asarray(side.real + 1j * side.imag * (1 - gaps) * whorl.girth / 100)


def _curled(outline: Points, degrees: float) -> Points:
    """The outline, bent ever more tightly towards its tip."""
    if not degrees:
        return outline
    along = np.linspace(0, 1, 65)
    ways = np.exp(1j * np.radians(degrees) * along**2)
    spine = np.interp(outline.real, along, np.cumsum(ways) / len(along))
    return np.asarray(spine + 1j * outline.imag * np.interp(outline.real, along, ways))


def _layers(whorl: Whorl) -> list[tuple[Points, float]]:
    """The outlines that make one of the whorl's shapes, each with its lightness."""
    if whorl.shape:
        side = _side(whorl)
        whole = _curled(np.concatenate([side, side[-2:0:-1].conjugate()]), whorl.curl)
        half = _curled(
            np.concatenate([side.conjugate(), side.real[-2:0:-2] if whorl.curl else []]), whorl.curl
        )
    else:
        corners = whorl.teeth * (6 if whorl.teeth < 9 else 4) or int(np.clip(whorl.size * 0.6, 10, 30))
        angles = np.linspace(0, 2 * np.pi, corners, endpoint=False)
        gaps = 1 - np.abs(np.cos((angles - np.pi) * whorl.teeth / 2)) ** 0.8
        whole = np.asarray(np.exp(1j * angles) * (1 - gaps * whorl.notch / 100), complex)
        half = whole * 0.76 + 0.13 - 0.1j
    middle = whole.mean()
    return [
        *([(middle + (whole - middle) * 1.09, -0.55)] if whorl.edge else []),
        (whole, -whorl.fold / 2),
        *([(half, whorl.fold / 2)] if whorl.fold else []),
    ]


def _paint(brush: Paintbrush, whorl: Whorl, colours: tuple[str, ...]) -> None:
    rows, places = np.divmod(np.arange(whorl.rows * whorl.count), whorl.count)
    if whorl.spread == 360:
        angles = (places + rows % 2 * (whorl.count > 1) / 2) * 360 / whorl.count
    else:
        # Outermost first, so that the middle one lies in front.
        slots = np.linspace(-0.5, 0.5, whorl.count)
        angles = slots[np.argsort(-np.abs(slots))][places] * whorl.spread
    ways = heading(angles + whorl.turn)
    layers = _layers(whorl)
    shapes = _stacked([outline[None] for outline, _ in layers])
    shapes = np.where((angles < 0)[:, None, None], shapes.conjugate(), shapes)
    shapes = (shapes * whorl.size + whorl.out) * (ways * (whorl.shrink / 100) ** rows)[:, None, None]
    centres = whorl.at[0] + UP * (whorl.at[1] + rows * whorl.rise)
    shapes = shapes.real + 1j * shapes.imag * whorl.squash / 100 + centres[:, None, None]
    lights = whorl.light + rows * whorl.glow + (0.1 * facing(ways) if whorl.count > 1 else 0)
    brush.shape(
        shapes.reshape(-1, shapes.shape[-1]) / 100,
        whorl.paint if isinstance(whorl.paint, str) else colours[whorl.paint % len(colours)],
        np.add.outer(lights, [light for _, light in layers]).ravel(),
    )


def _stacked(batches: list[Points]) -> Points:
    """The outlines as one array. The shorter ones repeat their last corner."""
    corners = np.arange(max(batch.shape[1] for batch in batches))
    return np.concatenate([batch.take(corners, axis=1, mode="clip") for batch in batches])


@cache
def _pattern(form: str, colours: tuple[str, ...], dead: bool) -> Shapes:
    brush = Paintbrush()
    for whorl in flora().forms[form]:
        if not (dead and isinstance(whorl.paint, str)):
            _paint(brush, whorl, colours)
    return Shapes(
        _stacked([marks.outlines for marks in brush.marks]),
        np.concatenate([marks.inks for marks in brush.marks]),
    )


def stamp(
    form: str,
    palettes: list[tuple[str, ...]],
    dead: bool,
    places: Points,
    reaches: Points,
    mirrored: NDArray[np.bool_],
    lights: Field,
    kinds: NDArray[np.intp],
) -> Shapes:
    """A copy of the form at each place. `kinds` picks each one's palette, and `dead` shrivels them."""
    patterns = [_pattern(form, colours, dead) for colours in palettes]
    upright = patterns[0].outlines
    if dead:
        upright = upright.real * (0.76 + 0.12 * np.sin(upright.imag * 11)) + 1j * upright.imag
        upright += 0.12 * upright.imag**2
    outlines = np.array([upright, -upright.conjugate()])[mirrored.astype(int)]
    outlines = places[:, None, None] + outlines * (reaches / UP)[:, None, None]
    inks = np.array([pattern.inks for pattern in patterns])[kinds % len(patterns)]
    shaded = np.clip(inks * (1 + lights[:, None, None] * _SHADING), 0, 255).astype(np.uint8)
    return Shapes(outlines.reshape(-1, upright.shape[1]), shaded.reshape(-1, 4))
