"""The high-contrast setting, applied to a piece's finished picture, so that it works for a mod's pieces too."""

from itertools import product

import numpy as np

from greenhouse.art.light import blurred
from greenhouse.art.pen import INITIAL_AT, Sheet
from greenhouse.components.traits import GROUND, PIECES, Colour, Hides, Solid
from greenhouse.ecs import Bundle, size_of
from greenhouse.model import Catalog

_DISC = 0.3
CORNER = (-0.6, -0.6)


def add_contrast(sheet: Sheet, bundle: Bundle, catalog: Catalog) -> None:
    """Outline a piece, and mark a colour with its initial. Ground is made grey, so that no gem shares its hue."""
    if bundle.layer == PIECES:
        _edge(sheet)
    if (colour := bundle.get(Colour)) and sheet.initial_at:
        pen = sheet.pen().at(*(CORNER if _lets_a_gem_show(bundle, catalog) else sheet.initial_at))
        pen.fill(pen.circle(0, 0, _DISC), "#000000")
        pen.text(str(catalog[colour.name].glyph or colour.name)[0].upper(), size=0.56, edge=None)
    elif bundle.layer == GROUND:
        sheet.fade_colour(0.2)


def uncover_initial(sheet: Sheet, bundle: Bundle, catalog: Catalog) -> None:
    """Cut a hole in a see-through cover, so that the initial on the gem beneath it shows."""
    if _lets_a_gem_show(bundle, catalog):
        size = size_of(bundle)
        for x, y in product(range(1 - size.cols, size.cols, 2), range(1 - size.rows, size.rows, 2)):
            sheet.pixels *= 1 - sheet.cover(sheet.pen().at(x, y).circle(*INITIAL_AT, _DISC + 0.05)._distance)


def _lets_a_gem_show(bundle: Bundle, catalog: Catalog) -> bool:
    over = catalog.depths[bundle.layer] > catalog.depths[PIECES]
    return over and Hides not in bundle and Solid not in bundle


def _edge(sheet: Sheet) -> None:
    """A black line round the body, and a heavy white one round that, in place of any shadow or glow."""
    body = np.clip((sheet.pixels[3] - 0.8) * 8, 0, 1)
    spread = blurred(body, sheet.size / 36)
    dark, light = np.clip((spread - 0.36) * 20, 0, 1), np.clip((spread - 0.07) * 40, 0, 1)
    sheet.pixels *= body
    sheet.pixels[:3] += (light - dark) * (1 - body)
    sheet.pixels[3] = np.maximum(body, light)
