"""Floating points, and the banners above the board."""

from collections.abc import Sequence

from greenhouse.art.flowers import BAND, posy
from greenhouse.art.lettering import edged_text, gilded_text, shortened, width_of
from greenhouse.components.stage import EFFECT_DEPTH, Banner, Ease, Lifetime, Overlay, Sprite, Tint, Transform
from greenhouse.components.stage_resources import Clock, Headline, Scene, View
from greenhouse.ecs import Cell, Entity, Stage
from greenhouse.effects.lights import GOLD
from greenhouse.effects.staging import animate, cut_short, middle
from greenhouse.language.words import number_text
from greenhouse.model import Level

_DEPTH = EFFECT_DEPTH + 1
_CLEARANCE = 0.06


def float_points(stage: Stage, points: int, cells: Sequence[Cell], after: float = 0) -> None:
    """A number that rises from the middle of these cells and fades."""
    if not (cells and points):
        return
    x, y = (sum(axis) / len(cells) for axis in zip(*map(middle, cells), strict=True))
    y = max(y, 1)
    size, colour = (0.52, GOLD) if points >= 1000 else (0.38, "#ffffff" if points > 0 else "#ff9d94")
    sprite = Sprite(edged_text(number_text(points)), size)
    label = stage.spawn(Transform(x, y, 0, 0), sprite, Tint(colour), Overlay(), Lifetime(after + 1))
    animate(stage, label, 0.22, Ease.OVERSHOOT, after + 0.08, across=1, down=1)
    animate(stage, label, 0.9, Ease.OUT, after + 0.1, y=y - 0.7)
    animate(stage, label, 0.3, Ease.IN, after + 0.7, alpha=0)


def banner(stage: Stage, text: str, colour: str, grandeur: float = 0.5, seconds: float = 1.3) -> None:
    """A line above the board, clear of the pieces, in place of the one before. `grandeur` is from 0 to 1."""
    cut_short(stage, [entity for entity, _ in stage.query(Entity, Banner)])
    middle_x = stage[Scene].world[Level].cols / 2
    for transform, sprite in banner_parts(stage, Headline(text, colour, grandeur)):
        part = stage.spawn(transform, sprite, Tint(alpha=0), Banner(), Overlay(), Lifetime(seconds))
        animate(stage, part, 0.12, alpha=1)
        animate(stage, part, 0.3, Ease.IN, seconds - 0.3, alpha=0)
        if grandeur and not stage[Clock].calm:
            animate(
                stage, part, 0.28, Ease.OVERSHOOT, x=transform.x, across=transform.across, down=transform.down
            )
            transform.x = middle_x + (transform.x - middle_x) * 0.4
            transform.across, transform.down = transform.across * 0.4, transform.down * 0.4


def banner_parts(stage: Stage, headline: Headline) -> list[tuple[Transform, Sprite]]:
    """A ribbon, the words, and for a grand one a posy on each side. There are none if there is no room."""
    view, text, grandeur = stage[View], headline.text, headline.grandeur
    across, down = (pixels / view.cell for pixels in view.callout_room)
    if down <= 2 * _CLEARANCE:
        return []
    height, ems = down * (0.62 + 0.38 * grandeur), max(1, width_of(text, "serif", 100) / 100)
    size = min(height * 0.74, across / (ems + 3))
    x, y = stage[Scene].world[Level].cols / 2, -_CLEARANCE - (down - _CLEARANCE) / 2
    parts = [
        (Transform(x, y, min(across, size * (ems + 6)), height - _CLEARANCE), Sprite(BAND, 1, _DEPTH)),
        (Transform(x, y), Sprite(gilded_text(text, headline.colour), size, _DEPTH)),
    ]
    for side in (-1, 1) if grandeur > 0.7 else ():
        parts.append((Transform(x + side * size * (ems / 2 + 0.85), y), Sprite(posy(side), size, _DEPTH)))
    return parts


def announce_reshuffle(stage: Stage, line: str) -> None:
    banner(stage, shortened(line, "serif", 100, 3000), "#cfe6e0", seconds=1.8)
