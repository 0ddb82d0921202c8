import math

from greenhouse.components.effects import as_effect
from greenhouse.components.events import Fired, Formed, Matched
from greenhouse.components.stage_resources import Scene, Timing
from greenhouse.ecs import Stage

WIND_UP = 0.07
SECONDS_A_CELL = 0.028
TAKE_OFF = 0.3
LATEST_FIRING = 0.55


def timing(stage: Stage) -> None:
    """Work out when each blast arrives where, so that a chain reaction can be followed link by link."""
    events = stage[Scene].events
    formed = [event.cell for event in events if isinstance(event, Formed)]
    groups = [event.group.cells for event in events if isinstance(event, Matched)]
    stage.put(
        Timing(gathers={cell: at for at in formed for cells in groups if at in cells for cell in cells})
    )
    reached, start = stage[Timing].reached, 0.0
    for event in events:
        if isinstance(event, Fired):
            start = reached.setdefault(event.cell, start + 0.04 if reached else 0)
            start = reached[event.cell] = min(start, LATEST_FIRING)
            flies = as_effect(event.effect).like == "flight"
            for cell in event.cells:
                distance = math.dist(cell, event.cell)
                reached.setdefault(
                    cell, start + WIND_UP + distance * SECONDS_A_CELL + TAKE_OFF * (flies and distance > 1)
                )
