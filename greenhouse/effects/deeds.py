"""How a graft is seen to act: its cells light up, and its medallion rises from them with what it added."""

from collections.abc import Sequence

from greenhouse.art import icons
from greenhouse.art.colour import mix
from greenhouse.art.lettering import edged_text
from greenhouse.art.medallions import medallion
from greenhouse.art.pen import drawing
from greenhouse.components.events import Triggered
from greenhouse.components.sounds import Note, Sound
from greenhouse.components.stage import Ease, Lifetime, Overlay, Plays, Sprite, Tint, Transform, Withholds
from greenhouse.components.stage_resources import Clock, Expected, Scene, Timing
from greenhouse.ecs import Stage, cells_of
from greenhouse.effects.lights import light
from greenhouse.effects.staging import animate, cascade_rise, hold, middle
from greenhouse.language.words import number_text
from greenhouse.model import Level
from greenhouse.model.level import grafts_of

APART = 0.13
"""Seconds between one graft and the next."""
LASTS = 1.0
MOST_LIT = 24
MEDALLION, SHADOW = 0.7, 1.35
"""Their sizes, in cells."""
CHIME = Sound((Note("glass", 6, length=0.3), Note("wood", 6, length=0.05, volume=0.5)), 0.4)

_SHADOW = drawing(lambda pen: pen.glow(pen.circle(0, 0, 0.55), "#04080c", 0.7, 0.85))


def expect_deeds(stage: Stage) -> None:
    """Have the medallions of the grafts in force painted ahead of need."""
    level = stage[Scene].world[Level]
    for graft in grafts_of(level):
        stage[Expected].pictures |= {(medallion(graft, level.catalog), MEDALLION), (_SHADOW, SHADOW)}


def show_deeds(stage: Stage, events: Sequence[Triggered]) -> None:
    """Show the grafts that acted, side by side and one after another. Each appears once, with its total."""
    level, start = stage[Scene].world[Level], stage[Timing].wind_up + 0.1
    deeds: dict[str, Triggered] = {}
    for event in events:
        before = deeds.get(event.graft, Triggered(event.graft))
        deeds[event.graft] = Triggered(
            event.graft, before.cells | event.cells, before.points + event.points, before.times * event.times
        )
    places = [middle(cell) for event in events for cell in cells_of(event.cells)] or [(level.cols / 2, 1.5)]
    x, y = (sum(axis) / len(places) for axis in zip(*places, strict=True))
    across = min(1.15 * len(deeds), level.cols)
    left = max(0, min(x - across / 2, level.cols - across))
    # The step's own points float up from the middle of its cells, so these keep out of their way.
    y = y + 1 if y < level.rows - 1.8 else y - 1.7
    for number, deed in enumerate(deeds.values()):
        after = start + number * APART
        _light_cells(stage, deed, after)
        _raise_medallion(stage, deed, left + (number + 0.5) * across / len(deeds), y, after)
        stage.spawn(Lifetime(after), Withholds(deed.points))
        stage.spawn(Lifetime(after), Plays(CHIME, min(9, cascade_rise(stage) + number), 0))
    hold(stage, start + len(deeds) * APART)


def _light_cells(stage: Stage, deed: Triggered, after: float) -> None:
    colour = stage[Scene].world[Level].catalog.grafts[deed.graft].tint
    # Light at every step of a cascade would flicker.
    if deed.times != 1 or stage[Clock].calm:
        return
    for cell in cells_of(deed.cells)[:MOST_LIT]:
        tile = light(stage, Transform(*middle(cell)), Sprite(icons.TILE), Tint(colour, 0), after + 0.7)
        animate(stage, tile, 0.15, after=after, alpha=0.5)
        animate(stage, tile, 0.45, Ease.IN, after + 0.25, alpha=0)


def _raise_medallion(stage: Stage, deed: Triggered, x: float, y: float, after: float) -> None:
    catalog = stage[Scene].world[Level].catalog
    graft = catalog.grafts[deed.graft]
    parts = [
        (Sprite(_SHADOW, SHADOW), Tint(), 0.16),
        (Sprite(medallion(graft, catalog), MEDALLION), Tint(), 0.0),
    ]
    if deed.times != 1 or deed.points:
        text = "×" + number_text(deed.times, ".3g") if deed.times != 1 else number_text(deed.points, "+,")
        colour = "#ff9d94" if deed.points < 0 else mix(graft.tint, "#ffffff", 0.7)
        parts.append((Sprite(edged_text(text), 0.36), Tint(colour), 0.52))
    for sprite, tint, below in parts:
        part = stage.spawn(Transform(x, y + below, 0, 0), sprite, tint, Overlay(), Lifetime(after + LASTS))
        animate(stage, part, 0.2, Ease.OVERSHOOT, after, across=1, down=1)
        animate(stage, part, LASTS, Ease.OUT, after, y=y + below - 0.3)
        animate(stage, part, 0.25, Ease.IN, after + LASTS - 0.25, alpha=0)
