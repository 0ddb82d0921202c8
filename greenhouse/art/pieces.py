"""The picture of anything on the board."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

import numpy as np
from PIL import Image

from greenhouse.art.light import blurred
from greenhouse.art.pen import Pen, Sheet, drawing, master_size, resized
from greenhouse.art.pictures import PLAIN_DRESS, Dress, Picture
from greenhouse.components.traits import PIECES, Brittle, Colour, Health, Rank
from greenhouse.ecs import Bundle
from greenhouse.files.shipped import shipped_table
from greenhouse.files.text import printable
from greenhouse.model import FAULTS, Catalog, blame

_painter = ThreadPoolExecutor(1)
_ordered: list[Future[Image.Image]] = []


def piece_picture(bundle: Bundle, catalog: Catalog) -> Picture:
    """Its size is that of the cell; the image is a little larger."""
    return Picture(_paint, (bundle, catalog), dressed=True)


def rank_colour(rank: int, palette: str) -> str:
    colours: list[str] = shipped_table("palettes")[palette]["colours"]
    return colours[(rank - 1) % len(colours)]


def tint_of(bundle: Bundle, catalog: Catalog, dress: Dress = PLAIN_DRESS) -> str:
    if rank := bundle.get(Rank):
        return rank_colour(rank.number, dress.palette)
    colour = bundle.get(Colour)
    return (catalog[colour.name] if colour and colour.name in catalog else catalog.of(bundle)).tint


def paint_ahead(bundles: Iterable[Bundle], catalog: Catalog, size: int, dress: Dress) -> None:
    """Paint in the background what may soon appear, so that no frame has to wait for it. Earlier orders lapse."""
    while _ordered:
        _ordered.pop().cancel()
    _ordered.extend(_painter.submit(_master, bundle, catalog, master_size(size), dress) for bundle in bundles)


def _paint(size: int, bundle: Bundle, catalog: Catalog, dress: Dress) -> Image.Image:
    return resized(_master(bundle, catalog, master_size(size), dress), size)


@lru_cache(maxsize=80)
def _master(bundle: Bundle, catalog: Catalog, size: int, dress: Dress) -> Image.Image:
    sheet = Sheet(size, tint_of(bundle, catalog, dress), dress)
    piece = catalog.of(bundle)
    colour = bundle.get(Colour)
    if piece.coloured and colour:
        gem = catalog[colour.name]
        sheet.gem = lambda pen: gem.paint(pen, gem.make())
    paint_or_mark(sheet, lambda pen: piece.paint(pen, bundle), piece.title, catalog)
    if (health := bundle.get(Health)) and health.points > piece.stages and Brittle not in bundle:
        sheet.pen().at(0.62, -0.62).badge(str(health.points))
    if dress.contrast:
        if bundle.layer == PIECES:
            _edge(sheet)
        if colour:
            pen = sheet.pen()
            pen.fill(pen.circle(0, 0.04, 0.3), "#000000", 0.85)
            pen.at(0, 0.04).text(
                str(catalog[colour.name].glyph or colour.name)[0].upper(), size=0.56, edge=None
            )
    return sheet.image()


def effect_picture(paint: Callable[[Pen], None], catalog: Catalog) -> Picture:
    return drawing(_paint_effect, paint, catalog)


def _paint_effect(pen: Pen, paint: Callable[[Pen], None], catalog: Catalog) -> None:
    paint_or_mark(pen._sheet, paint, "an effect", catalog)


def paint_or_mark(sheet: Sheet, paint: Callable[[Pen], None], title: str, catalog: Catalog) -> None:
    """A painter that fails leaves a placeholder."""
    try:
        paint(sheet.pen())
    except FAULTS as error:
        if (fault := blame(error, catalog)) is None:
            raise
        _warn_once(printable(title), fault, catalog)
        sheet.pixels[:] = 0
        pen = sheet.pen()
        pen.fill(pen.box(0, 0, 0.8, 0.8, 0.2).edge(0.14), "#ff4fd8")
        pen.text("?", "#ff4fd8")


@lru_cache(maxsize=64)
def _warn_once(title: str, fault: str, catalog: Catalog) -> None:
    """A piece is painted in many colours and sizes. After a reload the catalog is another."""
    logging.getLogger("greenhouse").warning("greenhouse: %s cannot be drawn; %s", title, fault)


def _edge(sheet: Sheet) -> None:
    """A black line round the body, and a heavy white one round that, in place of any shadow or glow."""
    body = np.clip((sheet.pixels[3] - 0.8) * 8, 0, 1)
    spread = blurred(body, sheet.size / 36)
    dark, light = np.clip((spread - 0.36) * 20, 0, 1), np.clip((spread - 0.07) * 40, 0, 1)
    sheet.pixels *= body
    sheet.pixels[:3] += (light - dark) * (1 - body)
    sheet.pixels[3] = np.maximum(body, light)
