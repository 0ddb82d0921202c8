"""Starts the look of each firing, fold and link."""

from functools import partial

from greenhouse.art.pictures import Dress
from greenhouse.art.pieces import effect_picture, rank_colour, tint_of
from greenhouse.components.effects import as_effect
from greenhouse.components.events import Cleared, Converted, Fired, Shown, Swapped
from greenhouse.components.stage import Show, Sprite, Stage
from greenhouse.components.weave import Folded, Resonated
from greenhouse.ecs.cells import mask_of
from greenhouse.effects.flourishes import EFFECTS, FIRING, GOLD, chime, thread
from greenhouse.effects.staging import cue, ease_in, fleeting, hold, middle, overshoot, tween
from greenhouse.model.level import Level


def blasts(stage: Stage) -> None:
    """Start each firing's effect at the moment when the chain reaches it."""
    show = stage[Show]
    if not show.events:
        return
    catalog = show.world[Level].catalog
    tints = {event.cell: tint_of(event.piece, catalog) for event in show.events if isinstance(event, Cleared)}
    for event in show.events:
        if isinstance(event, Fired):
            _start(stage, event, tints.get(event.cell, GOLD))
        elif isinstance(event, Shown):
            _start(stage, Fired(event.cell, mask_of(event.cell), event.effect), GOLD)
        elif isinstance(event, Folded):
            cue(stage, show.reached[event.path[-1]], partial(chime, stage, event.path[-1], event.rank, 0))
        elif isinstance(event, Resonated):
            thread(stage, event.source, event.cell, rank_colour(event.rank - 1, stage[Dress].palette))
            cue(stage, 0.14, partial(chime, stage, event.cell, event.rank, event.link))
        elif isinstance(event, Converted) and isinstance(swap := show.events[0], Swapped):
            thread(stage, swap.target, event.cell, tint_of(event.piece, catalog))


def _start(stage: Stage, event: Fired, tint: str) -> None:
    reached = stage[Show].reached
    effect = as_effect(event.effect)
    after = reached.get(event.cell, 0)
    cue(stage, after, partial(EFFECTS[effect.like], stage, event, effect.colour or tint))
    hold(stage, after + FIRING * (effect.like != "twinkle"))
    if effect.paint:
        for cell in event.cells:
            start = reached.get(cell, 0)
            bloom = Sprite(
                effect_picture(effect.paint, stage[Show].world[Level].catalog),
                *middle(cell),
                across=0,
                down=0,
            )
            tween(stage, fleeting(stage, bloom, start + 0.55), 0.3, overshoot, start, across=1, down=1)
            tween(stage, bloom, 0.25, ease_in, start + 0.3, alpha=0)
