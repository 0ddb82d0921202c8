"""Draws the stage on the canvas: sprites by depth, the player's marks, and particles."""

import math

import numpy as np

from greenhouse.art import icons, pictures
from greenhouse.art.canvas import COLUMNS, Canvas, Rect
from greenhouse.art.lettering import edged_text
from greenhouse.components.particles import ParticleArrays
from greenhouse.components.stage import (
    Additive,
    Ceiling,
    Glow,
    Mirrors,
    Overlay,
    Speck,
    Sprite,
    Tint,
    Transform,
)
from greenhouse.components.stage_resources import Clock, Marks, Scene, View
from greenhouse.components.traits import PIECES
from greenhouse.ecs import Cell, Entity, Stage, cells_of
from greenhouse.effects.cursor import HINTED, HINTED_IN_CONTRAST, SELECTED, draw_cursor
from greenhouse.effects.jolts import jolts
from greenhouse.effects.lights import GOLD
from greenhouse.effects.sliding import in_hand
from greenhouse.effects.staging import middle
from greenhouse.model import Level

_SPECKS = {
    Speck.SPARK: pictures.SPARK,
    Speck.GLOW: pictures.GLOW,
    Speck.SHARD: pictures.SHARD,
    Speck.PETAL: pictures.PETAL,
}
_PARTICLE_TEXTURE = 40
GLINT_EVERY, GLINT_LASTS = 1.3, 0.7
_FAR = 100_000
_Drawable = tuple[Entity, Transform, Sprite, Tint]

_SHADE = "#04161a"
"""Beneath a hint, which would otherwise be lost on a pale ground."""


def render(stage: Stage) -> None:
    """Draw the board from the bottom up. Drawing changes nothing on the stage."""
    canvas, view, clock, marks = stage[Canvas], stage[View], stage[Clock], stage[Marks]
    sprites, shaken = _SpriteDrawer(stage), _shaken_corner(view, clock)
    beneath, entering, board, overlay = _layers(stage)
    sprites.draw(beneath, *shaken)
    _marks_beneath(stage)
    for inside, drawables in entering.items():
        with canvas.clipped(inside):
            sprites.draw(drawables, *shaken)
    sprites.draw(board, *shaken)
    for shaded in cells_of(marks.shaded):
        canvas.picture(icons.TILE, *view.pixel(*middle(shaded)), view.cell, GOLD, 0.14, light=True)
    draw_cursor(canvas, view, marks)
    if marks.coordinates:
        _coordinates(stage)
    if clock.liveliness and not clock.calm:
        _glint(stage)
    _particles(stage)
    sprites.draw(overlay, view.left, view.top)


def _shaken_corner(view: View, clock: Clock) -> tuple[float, float]:
    """Where the board's top left corner is drawn in this frame."""
    reach = 0 if clock.calm or clock.still else view.shake * view.cell
    return view.left + math.sin(clock.now * 71) * reach, view.top + math.cos(clock.now * 53) * reach


class _SpriteDrawer:
    """Draws sprites with what this frame adds to them: nudges, jolts and the glow of a special."""

    def __init__(self, stage: Stage) -> None:
        clock = stage[Clock]
        self._canvas, self._cell = stage[Canvas], stage[View].cell
        self._pulse = 0 if clock.calm or clock.thrifty else 0.3 + 0.14 * clock.wave(3)
        self._glows = dict(stage.query(Entity, Glow)) if self._pulse else {}
        self._lights = dict(stage.query(Entity, Additive))
        self._nudges, self._jolts = _nudges(stage), jolts(stage)

    def draw(self, drawables: list[_Drawable], left: float, top: float) -> None:
        picture, cell = self._canvas.picture, self._cell
        for entity, transform, sprite, tint in drawables:
            x, y = left + transform.x * cell, top + transform.y * cell
            across, down, alpha, lit = transform.across, transform.down, tint.alpha, 0.0
            if entity in self._nudges:
                dx, dy, swell = self._nudges[entity]
                x, y, across, down = x + dx * cell, y + dy * cell, across * swell, down * swell
            if entity in self._jolts:
                dx, dy, lit = self._jolts[entity]
                x, y, alpha = x + dx * cell, y + dy * cell, alpha * min(1, 1 + lit)
            if entity in self._glows:
                size, colour = 1.7 * across, self._glows[entity].colour
                picture(
                    pictures.GLOW, x, y, cell, colour, self._pulse * alpha, across=size, down=size, light=True
                )
            picture(
                sprite.picture, x, y, sprite.size * cell, tint.colour, alpha,
                across=across, down=down, angle=transform.angle, light=entity in self._lights,
            )  # fmt: skip
            if lit > 0.02:
                picture(
                    sprite.picture, x, y, sprite.size * cell, tint.colour, alpha * min(1, lit),
                    across=across, down=down, angle=transform.angle, light=True,
                )  # fmt: skip


def _layers(
    stage: Stage,
) -> tuple[list[_Drawable], dict[Rect, list[_Drawable]], list[_Drawable], list[_Drawable]]:
    """The visible sprites by depth, in four lots: under the pieces, still entering (by clip), on the board, and overlays."""
    beneath, board, overlay = [], [], []
    entering: dict[Rect, list[_Drawable]] = {}
    ceilings, overlays = dict(stage.query(Entity, Ceiling)), dict(stage.query(Entity, Overlay))
    pieces_at = stage[Scene].world[Level].catalog.depths[PIECES]
    for drawable in sorted(stage.query(Entity, Transform, Sprite, Tint), key=lambda row: row[2].depth):
        entity, transform, sprite, tint = drawable
        if tint.alpha <= 0 or transform.across <= 0:
            continue
        if entity in overlays:
            overlay.append(drawable)
        elif entity in ceilings and _behind(transform, ceilings[entity]):
            entering.setdefault(_inside(ceilings[entity], stage[View]), []).append(drawable)
        elif sprite.depth < pieces_at:
            beneath.append(drawable)
        else:
            board.append(drawable)
    return beneath, entering, board, overlay


def _behind(transform: Transform, ceiling: Ceiling) -> bool:
    """The sprite has not yet come all the way into the cell where it enters."""
    (x, y), (down, right) = middle(ceiling.cell), ceiling.step
    dx, dy = transform.x - x, transform.y - y
    return dx * right + dy * down < -0.01 and abs(dx * down + dy * right) < 0.5


def _inside(ceiling: Ceiling, view: View) -> Rect:
    """The clip for entering sprites: all of the window on the board's side of the edge that they cross."""
    (x, y), (down, right) = middle(ceiling.cell), ceiling.step
    edge_x, edge_y = view.pixel(x - right * 0.54, y - down * 0.54)
    left, width = (edge_x, _FAR) if right > 0 else (0, edge_x if right else _FAR)
    top, height = (edge_y, _FAR) if down > 0 else (0, edge_y if down else _FAR)
    return Rect(left, top, width, height)


def _coordinates(stage: Stage) -> None:
    canvas = stage[Canvas]
    view = stage[View]
    level = stage[Scene].world[Level]
    places = [(row, -0.13, row + 0.5) for row in range(level.rows)] + [
        (col, col + 0.5, -0.13) for col in range(level.cols)
    ]
    for number, x, y in places:
        pixel_x, pixel_y = view.pixel(x, y)
        canvas.picture(edged_text(str(number)), round(pixel_x), round(pixel_y), max(13, view.cell * 0.26))


def _glint(stage: Stage) -> None:
    """Now and then the light catches one piece."""
    turn, age = divmod(stage[Clock].now, GLINT_EVERY)
    if age >= GLINT_LASTS or not (sprites := stage.query(Mirrors, Transform, Tint)):
        return
    shown, transform, tint = sprites[int(turn) * 37 % len(sprites)]
    if shown.bundle.layer == PIECES:
        view = stage[View]
        size = 0.7 * math.sin(math.pi * age / GLINT_LASTS) * tint.alpha * transform.across
        size *= stage[Clock].liveliness
        x, y = view.pixel(transform.x - 0.13, transform.y - 0.16)
        stage[Canvas].picture(
            pictures.SPARK, x, y, view.cell, across=size, down=size, angle=age * 110, light=True
        )


def _nudges(stage: Stage) -> dict[Entity, tuple[float, float, float]]:
    """The selected piece swells, the two of a hint lean towards each other, and a half-made move is tried on."""
    marks, clock = stage[Marks], stage[Clock]
    if not (marks.selected or marks.hinted):
        return {}
    sway = 0 if clock.calm else max(0, clock.wave(5)) ** 2
    by_cell: dict[Cell | None, tuple[float, float, float]] = {marks.selected: (0, 0, 1.08 + 0.04 * sway)}
    by_cell.update(in_hand(marks).items())
    if len(marks.hinted) == 2 and not marks.drifting:
        for own, other in (marks.hinted, marks.hinted[::-1]):
            by_cell.setdefault(own, ((other[1] - own[1]) * 0.09 * sway, (other[0] - own[0]) * 0.09 * sway, 1))
    return {
        sprite: by_cell[shown.cell]
        for sprite, shown in stage.query(Entity, Mirrors)
        if shown.cell in by_cell and shown.bundle.layer == PIECES
    }


def _marks_beneath(stage: Stage) -> None:
    """Shaded cells, and the halos under a hint and under the selected piece."""
    canvas, view, marks = stage[Canvas], stage[View], stage[Marks]
    halo = icons.TILE if canvas.dress.contrast else icons.HALO
    for cell in cells_of(marks.shaded):
        canvas.picture(icons.TILE, *view.pixel(*middle(cell)), view.cell, GOLD, 0.38)
    hinted = HINTED_IN_CONTRAST if canvas.dress.contrast else HINTED
    for cell in marks.hinted if len(marks.hinted) < 3 and not (marks.faint and marks.drifting) else ():
        place, strength = view.pixel(*middle(cell)), 0.45 if marks.faint else 0.85
        canvas.picture(icons.TILE, *place, view.cell, _SHADE, 0.8 * strength)
        canvas.picture(halo, *place, view.cell, hinted, strength)
    if marks.selected:
        (x, y), (across, down, _) = middle(marks.selected), in_hand(marks).get(marks.selected, (0, 0, 1))
        canvas.picture(halo, *view.pixel(x + across, y + down), view.cell, SELECTED)


def _particles(stage: Stage) -> None:
    """All at once, as one array of the canvas's rows."""
    arrays, canvas, view = stage[ParticleArrays], stage[Canvas], stage[View]
    if not arrays.live:
        return
    alive = arrays.entity[: arrays.used].nonzero()[0]
    textures = np.array([canvas.texture(picture, _PARTICLE_TEXTURE)[0] for picture in _SPECKS.values()])
    speck = arrays.speck[alive]
    fade = np.minimum(1, arrays.life[alive] * 2.2)
    rows = np.empty((COLUMNS, alive.size), np.float32)
    rows[:3] = arrays.place.take(alive, axis=1)
    rows[0] = rows[0] * view.cell + view.left
    rows[1] = rows[1] * view.cell + view.top
    rows[3] = rows[4] = arrays.size[alive] * (0.4 + 0.6 * fade) * view.cell
    rows[5:8] = arrays.colour.take(alive, axis=1) * fade
    rows[8] = fade * (speck > Speck.GLOW)  # Sparks and glows are light.
    rows[9] = textures[speck]
    canvas.block(rows.T)
