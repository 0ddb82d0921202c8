"""Text over the board: floating points, and banners."""

from collections.abc import Sequence

from greenhouse.art.lettering import edged_text, gilded_text, shortened, width_of
from greenhouse.art.pictures import GLOW
from greenhouse.components.stage import EFFECT_DEPTH, Banner, Ease, Lifetime, Overlay, Sprite, Tint, Transform
from greenhouse.components.stage_resources import Scene
from greenhouse.ecs import Cell, Entity, Stage
from greenhouse.effects.flourishes import GOLD
from greenhouse.effects.staging import animate, middle
from greenhouse.model import Level

_DEPTH = EFFECT_DEPTH + 1


def float_points(stage: Stage, points: int, cells: Sequence[Cell], after: float = 0) -> None:
    """From the middle of these cells."""
    if not (cells and points):
        return
    x, y = (sum(axis) / len(cells) for axis in zip(*map(middle, cells), strict=True))
    y = max(y, 0.9)
    size, colour = (0.52, GOLD) if points >= 1000 else (0.38, "#ffffff" if points > 0 else "#ff9d94")
    sprite = Sprite(edged_text(f"{points:,}"), size)
    label = stage.spawn(Transform(x, y, 0, 0), sprite, Tint(colour), Overlay(), Lifetime(after + 1))
    animate(stage, label, 0.22, Ease.OVERSHOOT, after + 0.08, across=1, down=1)
    animate(stage, label, 0.9, Ease.OUT, after + 0.1, y=y - 0.7)
    animate(stage, label, 0.3, Ease.IN, after + 0.7, alpha=0)


def banner(stage: Stage, text: str, colour: str) -> None:
    """A line across the top of the board, over any points. It takes the place of the one before."""
    for entity, _ in stage.query(Entity, Banner):
        stage.despawn(entity)
    level = stage[Scene].world[Level]
    size = min(0.66, level.cols * 0.92 / max(1, width_of(text, "serif", 100) / 100))
    x, y = level.cols / 2, min(1.0, level.rows / 4)
    shade = stage.spawn(Transform(x, y, level.cols * 1.3, 2.2), Sprite(GLOW, 1, _DEPTH), Tint("#000000", 0))
    label = stage.spawn(
        Transform(x, y, 0.7, 0.7), Sprite(gilded_text(text, colour), size, _DEPTH), Tint(alpha=0)
    )
    animate(stage, label, 0.25, Ease.OVERSHOOT, across=1, down=1)
    for part in (shade, label):
        stage.add(part, Banner(), Overlay(), Lifetime(1.3))
        animate(stage, part, 0.12, alpha=1)
        animate(stage, part, 0.3, Ease.IN, 1.0, alpha=0)


def announce_reshuffle(stage: Stage, line: str) -> None:
    banner(stage, shortened(line, "serif", 100, 3000), "#cfe6e0")
