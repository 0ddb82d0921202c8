from greenhouse.board.writes.tally import award
from greenhouse.components.events import Cleared, Damaged, Delivered, Fired, Formed, Matched, Scored
from greenhouse.components.groups import ACROSS
from greenhouse.components.resources import Cascade, Multiplier
from greenhouse.components.traits import GROUND
from greenhouse.ecs import World, has_reported
from greenhouse.model import Level

_SCORING = (Matched, Formed, Fired, Cleared, Damaged, Delivered)
_SHORTEST_RUN = len(ACROSS.cells)
_ONCE = Multiplier(1)


def score(world: World) -> None:
    """Add up this beat's events, multiply by the cascade, and round once, halves up."""
    if not has_reported(world, _SCORING):
        return
    worth = world[Level].balance
    points = (
        worth["points.special_formed"] * len(world.events(Formed))
        + worth["points.firing"] * len(world.events(Fired))
        + worth["points.delivery"] * len(world.events(Delivered))
    )
    for match in world.events(Matched):
        further = len(match.group.cells) - _SHORTEST_RUN
        points += worth["points.matched_cell"] * _SHORTEST_RUN + worth["points.further_cell"] * further
    for cleared in world.events(Cleared):
        if not cleared.matched:
            points += worth["points.blasted_piece"]
    for damaged in world.events(Damaged):
        if damaged.piece.layer == GROUND:
            points += worth["points.ground_layer"]
        else:
            points += worth["points.blocker_hit"] + worth["points.blocker_broken"] * damaged.broke
    if points:
        index = world[Cascade].index
        points = (points * (100 + worth["cascade.percent_a_step"] * index) + 50) // 100
        points *= (world.get(Multiplier) or _ONCE).times
        award(world, points)
        world.emit(Scored(points, index))
