import math

from greenhouse.components.effects import as_effect
from greenhouse.components.events import Fired
from greenhouse.components.stage import Show, Stage
from greenhouse.components.weave import Folded

WIND_UP = 0.07
SECONDS_A_CELL = 0.028
TAKE_OFF = 0.3
LATEST_FIRING = 0.55
SECONDS_A_TILE = 0.075
LONGEST_FOLD = 0.5


def timing(stage: Stage) -> None:
    """Work out when each blast or fold arrives where, so that a chain reaction can be followed link by link."""
    show = stage[Show]
    show.reached = {}
    start = 0.0
    for event in show.events:
        if isinstance(event, Folded):
            pace = min(SECONDS_A_TILE, LONGEST_FOLD / len(event.path))
            show.reached |= {cell: number * pace for number, cell in enumerate(event.path)}
        elif isinstance(event, Fired):
            start = show.reached.setdefault(event.cell, start + 0.04 if show.reached else 0)
            start = show.reached[event.cell] = min(start, LATEST_FIRING)
            flies = as_effect(event.effect).like == "flight"
            for cell in event.cells:
                distance = math.dist(cell, event.cell)
                show.reached.setdefault(
                    cell, start + WIND_UP + distance * SECONDS_A_CELL + TAKE_OFF * (flies and distance > 1)
                )
