"""Finding room for a box among things that it must not cover."""

import math
from collections.abc import Sequence

from greenhouse.art.canvas import Rect


def overlaps(one: Rect, other: Rect) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def free_place(
    width: float, height: float, room: Rect, taken: Sequence[Rect], near: tuple[float, float]
) -> Rect | None:
    """The rectangle of this size, inside `room` and clear of `taken`, whose centre is nearest to `near`."""
    xs = _starts(width, room.x, room.right, [(rect.x, rect.right) for rect in taken], near[0])
    ys = _starts(height, room.y, room.bottom, [(rect.y, rect.bottom) for rect in taken], near[1])
    places = sorted(
        (Rect(x, y, width, height) for x in xs for y in ys), key=lambda place: math.dist(place.centre, near)
    )
    return next((place for place in places if not any(overlaps(place, rect) for rect in taken)), None)


def _starts(
    length: float, low: float, high: float, spans: list[tuple[float, float]], near: float
) -> list[int]:
    """Along one axis, the best place is centred on the point, or else lies against an edge."""
    first, last = math.ceil(low), math.floor(high - length)
    starts = {max(first, min(round(near - length / 2), last))}
    starts |= {edge for start, end in spans for edge in (math.floor(start - length), math.ceil(end))}
    return sorted(start for start in starts if first <= start <= last)
