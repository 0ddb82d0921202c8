"""The look of each firing."""

from greenhouse.art.pieces import effect_picture, tint_of
from greenhouse.components.effects import as_effect
from greenhouse.components.events import Cleared, Converted, Fired, Shown, Swapped
from greenhouse.components.stage import Blast, Ease, Lifetime, Sprite, Tint, Transform
from greenhouse.components.stage_resources import Scene, Timing
from greenhouse.ecs import Stage, mask_of
from greenhouse.effects.flourishes import FIRING
from greenhouse.effects.lights import GOLD, thread
from greenhouse.effects.staging import animate, hold, middle
from greenhouse.model import Level


def blasts(stage: Stage) -> None:
    """Time each firing's effect for the moment when the chain reaches it."""
    events, catalog = stage[Scene].events, stage[Scene].world[Level].catalog
    tints = {event.cell: tint_of(event.piece, catalog) for event in events if isinstance(event, Cleared)}
    for event in events:
        if isinstance(event, Fired):
            _start(stage, event, tints.get(event.cell, GOLD))
        elif isinstance(event, Shown):
            _start(stage, Fired(event.cell, mask_of(event.cell), event.effect), GOLD)
        elif isinstance(event, Converted) and isinstance(swap := events[0], Swapped):
            thread(stage, swap.target, event.cell, tint_of(event.piece, catalog))


def _start(stage: Stage, event: Fired, tint: str) -> None:
    reached, effect = stage[Timing].reached, as_effect(event.effect)
    after = reached.get(event.cell, 0)
    stage.spawn(Lifetime(after), Blast(event, effect.colour or tint))
    hold(stage, after + FIRING * (effect.like != "twinkle"))
    if effect.paint:
        picture = effect_picture(effect.paint, stage[Scene].world[Level].catalog)
        for cell in event.cells:
            start = reached.get(cell, 0)
            bloom = stage.spawn(
                Transform(*middle(cell), 0, 0), Sprite(picture), Tint(), Lifetime(start + 0.55)
            )
            animate(stage, bloom, 0.3, Ease.OVERSHOOT, start, across=1, down=1)
            animate(stage, bloom, 0.25, Ease.IN, start + 0.3, alpha=0)
