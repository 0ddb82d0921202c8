"""Putting grafts in force, and letting them act."""

from greenhouse.board.writes.tally import award
from greenhouse.checks import WrongAnswerError
from greenhouse.components.events import Scored, Triggered
from greenhouse.components.resources import Grafted
from greenhouse.ecs import World, cells_of, forget_answers, metered
from greenhouse.model import Deed, Level, grafts_of, with_grafts

MOST_POINTS = 10**15
"""The most that one deed can score, so that no product of multipliers makes a score that cannot be stored."""


def graft(world: World, *names: str) -> None:
    """Put just these grafts in force, and start each. Whatever stands in a cell that they close is removed."""
    if not all(isinstance(name, str) for name in names):
        raise TypeError('graft takes names; write graft(world, "one", "other"), or *names for a list')
    level = with_grafts(world[Level], names)
    world.put(Grafted(names))
    world.put(level)
    forget_answers(world)
    for layer in level.catalog.depths:
        world.despawn(layer, *cells_of(world.where(layer) & ~level.cells))
    let_grafts_act(world, "on_start")


def let_grafts_act(world: World, hook: str, whole_turn: bool = False) -> None:
    """Call one hook of every graft in force, and pay for what they did.

    Points are paid first. Then each multiplier applies to all that the beat, or the turn, has scored so far.
    """
    deeds = []
    for held in grafts_of(world[Level]):
        if (act := getattr(held, hook)) and (deed := metered(world, act)) is not None:
            if not isinstance(deed, Deed):
                raise WrongAnswerError(act, deed, "a Deed, or None")
            if deed.times != 1 and hook in ("on_start", "on_match"):
                raise WrongAnswerError(
                    act, deed, "a Deed with no `times`, since nothing is scored yet; use on_clear"
                )
            deeds.append((held.name, deed))
    if not deeds:
        return
    events = world.turn_events if whole_turn else world.events
    scored = sum(event.points for event in events(Scored)) + sum(event.points for event in events(Triggered))
    for name, deed in sorted(deeds, key=lambda entry: entry[1].times != 1):
        points = min(MOST_POINTS, round((scored + deed.points) * deed.times) - scored)
        scored += points
        award(world, points)
        world.emit(Triggered(name, deed.cells & world[Level].cells, points, deed.times))
