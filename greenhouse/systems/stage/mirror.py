from greenhouse.board.queries.cover import hidden
from greenhouse.components.stage import (
    Arrived,
    Ceiling,
    Changed,
    Departed,
    Displaced,
    Mirrors,
    Tint,
    Transform,
)
from greenhouse.components.stage_resources import Scene, Timing
from greenhouse.components.traits import PIECES
from greenhouse.ecs import BIT, Bundle, Entity, Place, Stage
from greenhouse.effects.staging import CLEAR, animate, centre, dress


def mirror(stage: Stage) -> None:
    """Keep one sprite for each entity of the rules world, and mark each sprite whose entity differs from it."""
    world = stage[Scene].world
    covered = hidden(world)
    sprites = {shown.entity: (sprite, shown) for sprite, shown in stage.query(Entity, Mirrors)}
    for entity, place, bundle in world.query(Entity, Place, Bundle):
        unseen = place.layer == PIECES and bool(covered & BIT[place.cell])
        if entity not in sprites:
            shown = Mirrors(entity, place.cell, bundle, unseen)
            tint = Tint(alpha=float(not unseen))
            dress(stage, stage.spawn(shown, Transform(*centre(place.cell, bundle)), tint, Arrived()), bundle)
            continue
        sprite, shown = sprites.pop(entity)
        if shown.cell != place.cell:
            stage.remove(sprite, Ceiling)
            stage.add(sprite, Displaced(shown.cell))
        if shown.bundle is not bundle:
            stage.add(sprite, Changed(shown.bundle))
        if shown.hidden != unseen:
            animate(
                stage, sprite, CLEAR, after=stage[Timing].reached.get(place.cell, 0), alpha=float(not unseen)
            )
        shown.cell, shown.bundle, shown.hidden = place.cell, bundle, unseen
    for sprite, shown in sprites.values():
        stage.remove(sprite, Ceiling)
        stage.remove(sprite, Mirrors)
        stage.add(sprite, Departed(shown.cell, shown.bundle))
