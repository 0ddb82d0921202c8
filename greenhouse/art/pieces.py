"""Pictures of pieces: calling a piece's own painter, caching the result, and surviving a painter that fails."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache

from PIL import Image

from greenhouse.art.high_contrast import add_contrast, uncover_initial
from greenhouse.art.pen import Pen, Sheet, drawing, master_size, placeholder, resized
from greenhouse.art.pictures import PLAIN_DRESS, Dress, Picture
from greenhouse.components.traits import Brittle, Colour, Health, Rank
from greenhouse.ecs import Bundle, size_of
from greenhouse.files.shipped import shipped_table
from greenhouse.files.text import printable
from greenhouse.model import FAULTS, Catalog, Piece, blame

_painter = ThreadPoolExecutor(1)
_ordered: list[Future[Image.Image]] = []


@lru_cache(maxsize=256)  # so that like pieces share one object, which the canvas finds quickest
def piece_picture(bundle: Bundle, catalog: Catalog) -> Picture:
    """A piece as it looks on the board. The size is its cell's, or its longer side's; a glow may spill beyond
    that.
    """
    return Picture(_paint, (bundle, catalog), dressed=True)


def sample_of(piece: Piece, colour: str = "azure") -> Bundle:
    """A new piece of this kind, to show on a card. It takes the colour only if it is of a kind that has one."""
    return piece.make(Colour(colour)) if piece.coloured else piece.make()


def sample_picture(piece: Piece, catalog: Catalog) -> Picture:
    return piece_picture(sample_of(piece), catalog)


def span_of(bundle: Bundle) -> int:
    return max(size_of(bundle).rows, size_of(bundle).cols)


def rank_colour(rank: int, palette: str) -> str:
    colours: list[str] = shipped_table("palettes")[palette]["colours"]
    return colours[(rank - 1) % len(colours)]


def tint_of(bundle: Bundle, catalog: Catalog, dress: Dress = PLAIN_DRESS) -> str:
    if rank := bundle.get(Rank):
        return rank_colour(rank.number, dress.palette)
    colour = bundle.get(Colour)
    return (catalog[colour.name] if colour and colour.name in catalog else catalog.of(bundle)).tint


def paint_ahead(bundles: Iterable[Bundle], catalog: Catalog, size: int, dress: Dress) -> None:
    """Paint on a thread the pieces that may soon appear, so that no frame waits for them. It cancels earlier
    requests.
    """
    while _ordered:
        _ordered.pop().cancel()
    _ordered.extend(
        _painter.submit(_master, b, catalog, master_size(size * span_of(b)), dress) for b in bundles
    )


def _paint(size: int, bundle: Bundle, catalog: Catalog, dress: Dress) -> Image.Image:
    return resized(_master(bundle, catalog, master_size(size), dress), size)


@lru_cache(maxsize=80)
def _master(bundle: Bundle, catalog: Catalog, size: int, dress: Dress) -> Image.Image:
    sheet, piece = _sheet_for(bundle, catalog, size, dress), catalog.of(bundle)
    paint_or_placeholder(sheet, lambda pen: piece.paint(pen, bundle), piece.title, catalog)
    if (health := bundle.get(Health)) and health.points > piece.stages and Brittle not in bundle:
        size_in_cells = size_of(bundle)
        sheet.pen().at(size_in_cells.cols - 0.38, 0.38 - size_in_cells.rows).badge(str(health.points))
    if dress.contrast:
        add_contrast(sheet, bundle, catalog)
        uncover_initial(sheet, bundle, catalog)
    return sheet.image()


def _sheet_for(bundle: Bundle, catalog: Catalog, size: int, dress: Dress) -> Sheet:
    sheet = Sheet(size, tint_of(bundle, catalog, dress), dress)
    sheet.span = span_of(bundle)
    if catalog.of(bundle).coloured and (colour := bundle.get(Colour)):
        gem = catalog[colour.name]
        sheet.gem = lambda pen: gem.paint(pen, gem.make())
    return sheet


def emblem_picture(bundle: Bundle, catalog: Catalog, any_colour: bool) -> Picture:
    """A picture for all the pieces of a kind, as in a goal. It shows no count and, with `any_colour`, no colour."""
    return Picture(_paint_emblem, (bundle, catalog, any_colour), dressed=True)


def _paint_emblem(size: int, bundle: Bundle, catalog: Catalog, any_colour: bool, dress: Dress) -> Image.Image:
    return resized(_emblem(bundle, catalog, any_colour, master_size(size), dress), size)


@lru_cache(maxsize=16)
def _emblem(bundle: Bundle, catalog: Catalog, any_colour: bool, size: int, dress: Dress) -> Image.Image:
    shown = bundle.changed(without=(Colour,)) if any_colour else bundle
    sheet, piece = _sheet_for(shown, catalog, size, dress), catalog.of(bundle)
    sheet.figures = piece.number is None and Health not in bundle

    def paint(pen: Pen) -> None:
        try:
            piece.paint(pen, shown)
        except KeyError:
            # A mod's painter may count on a colour. It is given one, which is then washed out.
            sheet.pixels[:] = 0
            piece.paint(pen, bundle)
            sheet.fade_colour(0)

    paint_or_placeholder(sheet, paint, piece.title, catalog)
    if dress.contrast:
        add_contrast(sheet, shown, catalog)
    return sheet.image()


def effect_picture(paint: Callable[[Pen], None], catalog: Catalog) -> Picture:
    """The picture that a booster's or an effect's painter makes."""
    return drawing(_paint_effect, paint, catalog)


def _paint_effect(pen: Pen, paint: Callable[[Pen], None], catalog: Catalog) -> None:
    paint_or_placeholder(pen._sheet, paint, "an effect", catalog)


def paint_or_placeholder(sheet: Sheet, paint: Callable[[Pen], None], title: str, catalog: Catalog) -> None:
    """Run a painter. If it is a mod's and it fails, log that and paint a placeholder."""
    try:
        paint(sheet.pen())
    except FAULTS as error:
        if (fault := blame(error, catalog)) is None:
            raise
        _warn_once(printable(title), fault, catalog)
        sheet.pixels[:] = 0
        placeholder(sheet.pen())


@lru_cache(maxsize=64)
def _warn_once(title: str, fault: str, catalog: Catalog) -> None:
    """Cached, since a piece is painted in many colours and sizes. A reload makes a new catalog, and so warns
    again.
    """
    logging.getLogger("greenhouse").warning("greenhouse: %s cannot be drawn; %s", title, fault)
