import math

from greenhouse.components.events import Fired
from greenhouse.components.stage import Show, Stage

WIND_UP = 0.07
SECONDS_A_CELL = 0.028
LATEST_FIRING = 0.55


def timing(stage: Stage) -> None:
    """Work out when each blast arrives where, so that a chain reaction can be followed link by link."""
    show = stage[Show]
    show.reached = {}
    start = 0.0
    for event in show.events:
        if isinstance(event, Fired):
            start = show.reached.setdefault(event.cell, start + 0.04 if show.reached else 0)
            start = show.reached[event.cell] = min(start, LATEST_FIRING)
            for cell in event.cells:
                show.reached.setdefault(cell, start + WIND_UP + math.dist(cell, event.cell) * SECONDS_A_CELL)
