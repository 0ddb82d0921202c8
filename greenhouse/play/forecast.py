"""What the bed would do in answer to a swap, worked out by the real rules."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from greenhouse.components.effects import as_effect
from greenhouse.components.events import Shown
from greenhouse.components.moves import Move
from greenhouse.components.traits import PIECES
from greenhouse.ecs import Bundle, Cell, Entity, Place, Value, World
from greenhouse.game import Engine

GUESSES = 4
"""The refills are not known beforehand, so only what happens with every guess at them is foretold."""
PATIENCE = 100
"""In beats. A cascade that runs longer may never end, and a frame is waiting."""


class Flight(Value):
    """Something that is no piece, such as a moth, goes to another cell."""

    bundle: Bundle
    start: Cell
    end: Cell


class Apparition(Value):
    """An effect's picture appears in a cell, as when a moonflower opens."""

    paint: Callable[[Any], None]
    cell: Cell


def forecast(game: Engine, move: Move) -> set[Flight | Apparition]:
    """What a legal move's upkeep will bring."""
    sure = _upkeep(game.fork(seed=0), move)
    for seed in range(1, GUESSES):
        sure = sure and sure & _upkeep(game.fork(seed=seed), move)
    return sure


def _upkeep(trial: Engine, move: Move) -> set[Flight | Apparition]:
    before = _places(trial.world)
    trial.submit(move)
    for beat in islice(iter(trial.step, None), PATIENCE):
        if beat.name == "upkeep":
            flights = (
                Flight(*before[entity], end)
                for entity, (_, end) in _places(trial.world).items()
                if entity in before and before[entity][1] != end
            )
            apparitions = (
                Apparition(paint, event.cell)
                for event in beat.events
                if isinstance(event, Shown) and (paint := as_effect(event.effect).paint)
            )
            return {*flights, *apparitions}
    return set()


def _places(world: World) -> dict[Entity, tuple[Bundle, Cell]]:
    return {
        entity: (bundle, place.cell)
        for entity, place, bundle in world.query(Entity, Place, Bundle)
        if place.layer != PIECES
    }
