"""How heavy a beat is, and when each part of it happens. It asks what events did, and never which piece did it."""

import math
from collections.abc import Sequence

from greenhouse.components.effects import as_effect
from greenhouse.components.events import Cleared, Damaged, Fired, Formed, Matched, Swapped
from greenhouse.components.stage_resources import Clock, Scene, Timing
from greenhouse.components.traits import Fires
from greenhouse.ecs import BIT, Cell, Event, Size, Stage, footprint
from greenhouse.model import Level

HEAVIEST = 64
A_SPECIAL = 3
"""Both in cells struck."""
LEAD = 0.07
SECONDS_A_CELL = 0.028
NEXT_FIRING = 0.07
TAKE_OFF = 0.3
LATEST_FIRING = 0.55


def timing(stage: Stage) -> None:
    """Work out when each blast arrives where, so that a chain reaction can be followed link by link."""
    events, swapped = stage[Scene].events, stage[Timing].swapped
    hits = [event for event in events if isinstance(event, Cleared | Damaged)]
    firings = [event for event in events if isinstance(event, Fired)]
    specials = {hit.cell for hit in hits if Fires in hit.piece}
    formed = [event.cell for event in events if isinstance(event, Formed)]
    groups = [event.group.cells for event in events if isinstance(event, Matched)]
    bed = stage[Scene].world[Level].cells.bit_count()
    widest = max((firing.area.bit_count() for firing in firings), default=0) / bed
    struck = len({hit.cell for hit in hits}) + A_SPECIAL * (len(specials) + len(formed))
    beat = Timing(
        weight=min(1, max(widest, struck / HEAVIEST)),
        swapped=_swapped(events),
        pair=swapped if firings and specials.issuperset(swapped) else (),
        gathers={cell: at for at in formed for cells in groups if at in cells for cell in cells},
    )
    if firings and firings[0].cell in specials and not stage[Clock].calm:
        beat.wind_up = _wind_up(beat, widest, by_the_player=bool(swapped))
    if firings:
        beat.reached = {cell: 0 for cells in groups for cell in cells if cell not in specials}
        _follow(beat, firings, SECONDS_A_CELL * (1 + 1.5 * widest**2))
    for hit in hits if firings else ():
        if Size in hit.piece and (
            times := [t for c, t in beat.reached.items() if footprint(hit.cell, hit.piece) & BIT[c]]
        ):
            beat.reached[hit.cell] = min(times)
    stage.put(beat)


def _swapped(events: Sequence[Event]) -> tuple[Cell, ...]:
    return next(((event.source, event.target) for event in events if isinstance(event, Swapped)), ())


def _wind_up(beat: Timing, widest: float, by_the_player: bool) -> float:
    """`widest` is the share of the bed that one blast covers."""
    if beat.pair:
        return 0.3 + 0.3 * beat.weight + 0.8 * widest**3
    return 0.08 + 0.6 * min(beat.weight, 0.4) if by_the_player else 0.1


def _follow(beat: Timing, firings: Sequence[Fired], seconds_a_cell: float) -> None:
    reached, start = beat.reached, beat.wind_up - NEXT_FIRING
    reached |= dict.fromkeys(beat.pair, beat.wind_up)
    for firing in firings:
        start = reached.get(firing.cell, start + NEXT_FIRING)
        start = reached[firing.cell] = min(start, beat.wind_up + LATEST_FIRING)
        flies = as_effect(firing.effect).like == "flight"
        for cell in firing.cells:
            distance = math.dist(cell, firing.cell)
            reached.setdefault(
                cell, start + LEAD + distance * seconds_a_cell + TAKE_OFF * (flies and distance > 1)
            )
