"""The picture of anything on the board."""

from functools import lru_cache

from PIL import Image

from greenhouse.art.pen import Sheet, master_size, resized
from greenhouse.art.pictures import Picture
from greenhouse.components.catalog import Catalog
from greenhouse.components.traits import Colour
from greenhouse.ecs.values import Bundle


def piece_picture(bundle: Bundle, catalog: Catalog) -> Picture:
    """Its size is that of the cell; the image is a little larger."""
    return Picture(_paint, (bundle, catalog))


def tint_of(bundle: Bundle, catalog: Catalog) -> str:
    colour = bundle.get(Colour)
    return (catalog[colour.name] if colour and colour.name in catalog else catalog.of(bundle)).tint


def _paint(size: int, bundle: Bundle, catalog: Catalog) -> Image.Image:
    return resized(_master(bundle, catalog, master_size(size)), size)


@lru_cache(maxsize=96)
def _master(bundle: Bundle, catalog: Catalog, size: int) -> Image.Image:
    sheet, piece = Sheet(size, tint_of(bundle, catalog)), catalog.of(bundle)
    if piece.coloured and (colour := bundle.get(Colour)):
        gem = catalog[colour.name]
        sheet.gem = lambda pen: gem.paint(pen, gem.make())
    piece.paint(sheet.pen(), bundle)
    return sheet.image()
