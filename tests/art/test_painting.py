from threading import Event as Flag

from greenhouse.art import pieces
from greenhouse.art.pictures import Dress
from greenhouse.catalog import BUILT_IN


def test_orders_for_painting_ahead_do_not_pile_up(monkeypatch):
    busy, painted = Flag(), []
    monkeypatch.setattr(pieces, "_master", lambda bundle, *rest: painted.append(bundle))
    pieces.paint_ahead([], BUILT_IN, 40, Dress())
    pieces._painter.submit(busy.wait)
    for order in ("ruby", "jade"):
        pieces.paint_ahead([BUILT_IN[order].make()], BUILT_IN, 40, Dress())
    busy.set()
    pieces._painter.submit(print).result()
    assert painted == [BUILT_IN["jade"].make()]
