"""What a win's spare moves were worth."""

from itertools import dropwhile

from greenhouse.components.events import CashedIn, Scored
from greenhouse.ecs import Event, World


def windfall(world: World) -> int:
    """The points that this turn paid for spare moves, and those scored by the specials that they became."""
    since = dropwhile(lambda event: not isinstance(event, CashedIn), world.turn_events(Event))
    return sum(event.points for event in since if isinstance(event, CashedIn | Scored))
