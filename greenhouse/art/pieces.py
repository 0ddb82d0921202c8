"""The picture of anything on the board."""

from functools import lru_cache

from PIL import Image

from greenhouse.art.pen import Sheet
from greenhouse.components.catalog import Catalog
from greenhouse.components.traits import Colour
from greenhouse.ecs.values import Bundle


def tint_of(bundle: Bundle, catalog: Catalog) -> str:
    colour = bundle.get(Colour)
    return (catalog[colour.name] if colour and colour.name in catalog else catalog.of(bundle)).tint


@lru_cache(maxsize=96)
def piece_image(bundle: Bundle, catalog: Catalog, size: int) -> Image.Image:
    sheet, piece = Sheet(size), catalog.of(bundle)
    if piece.coloured and (colour := bundle.get(Colour)):
        gem = catalog[colour.name]
        sheet.gem = lambda pen: gem.paint(pen, gem.make())
    piece.paint(sheet.pen(), bundle)
    return sheet.image()
