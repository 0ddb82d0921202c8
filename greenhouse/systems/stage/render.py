"""Puts the stage on the canvas: marks, sprites by depth, then particles."""

import math
from itertools import groupby
from operator import attrgetter

import numpy as np

from greenhouse.art import icons, pictures
from greenhouse.art.canvas import COLUMNS, LIGHT_ALPHA, Canvas, Rect
from greenhouse.art.lettering import edged_text
from greenhouse.components.particles import ParticleArrays
from greenhouse.components.stage import EFFECT_DEPTH, Clock, Marks, Show, Sprite, Stage, View
from greenhouse.components.traits import PIECES
from greenhouse.ecs.cells import cells_of
from greenhouse.effects.sparks import Speck
from greenhouse.effects.staging import middle
from greenhouse.model.level import Level

SELECTED, HINTED = "#ffd77a", "#b6fff0"
_LOOKS = {
    Speck.SPARK: pictures.SPARK,
    Speck.GLOW: pictures.GLOW,
    Speck.SHARD: pictures.SHARD,
    Speck.PETAL: pictures.PETAL,
}
_PARTICLE_TEXTURE = 40
GLINT_EVERY, GLINT_LASTS = 1.3, 0.7
_FAR = 100_000


def render(stage: Stage) -> None:
    canvas, view, clock = stage[Canvas], stage[View], stage[Clock]
    left = float(view.left)
    top = float(view.top)
    cell = view.cell
    if view.shake and not clock.calm:
        left += math.sin(clock.now * 71) * view.shake * cell
        top += math.cos(clock.now * 53) * view.shake * cell

    sprites = sorted((sprite for _, sprite in stage.each(Sprite)), key=attrgetter("depth"))
    entering = [s for s in sprites if s.ceiling is not None and s.y - 0.5 < s.ceiling - 0.01]
    pieces_at = stage[Show].world[Level].catalog.depths[PIECES]
    nudges = _nudges(stage)
    pulse = 0 if clock.calm or clock.thrifty else 0.3 + 0.14 * math.sin(clock.now * 3)

    def draw(sprite: Sprite) -> None:
        if sprite.alpha <= 0 or sprite.across <= 0 or not sprite.size:
            return
        x = left + sprite.x * cell
        y = top + sprite.y * cell
        across = sprite.across
        down = sprite.down
        if sprite in nudges:
            dx, dy, swell = nudges[sprite]
            x += dx * cell
            y += dy * cell
            across *= swell
            down *= swell
        if sprite.glow and pulse:
            size = 1.7 * across
            canvas.picture(
                pictures.GLOW,
                x,
                y,
                cell,
                sprite.glow,
                pulse * sprite.alpha,
                across=size,
                down=size,
                light=True,
            )
        canvas.picture(
            sprite.picture, x, y, sprite.size * cell, sprite.colour, sprite.alpha,
            across=across, down=down, angle=sprite.angle, light=sprite.light,
        )  # fmt: skip

    for sprite in sprites:
        if sprite.depth < pieces_at:
            draw(sprite)
    _marks_beneath(stage)
    for ceiling, group in groupby(sorted(entering, key=attrgetter("ceiling")), attrgetter("ceiling")):
        with canvas.clipped(Rect(0, view.top + (ceiling - 0.04) * cell, _FAR, _FAR)):
            for sprite in group:
                draw(sprite)
    behind_frame = set(entering)
    for sprite in sprites:
        if pieces_at <= sprite.depth <= EFFECT_DEPTH and sprite not in behind_frame:
            draw(sprite)
    for shaded in cells_of(stage[Marks].shaded):
        canvas.picture(icons.TILE, *view.pixel(*middle(shaded)), cell, "#ffd98a", 0.14, light=True)
    draw_cursor(canvas, view, stage[Marks])
    if stage[Marks].coordinates:
        _coordinates(stage)
    if not clock.calm:
        _glint(stage)
    _particles(stage)
    for sprite in sprites:
        if sprite.depth > EFFECT_DEPTH:
            draw(sprite)


def draw_cursor(canvas: Canvas, view: View, marks: Marks) -> None:
    """In high contrast every piece has a white edge, among which a thin or white mark is lost."""
    if marks.cursor:
        colour = (
            SELECTED if marks.cursor == marks.selected else "#00f0ff" if canvas.dress.contrast else "#ffffff"
        )
        canvas.picture(icons.CURSOR, *view.pixel(*middle(marks.cursor)), view.cell, colour)


def _coordinates(stage: Stage) -> None:
    canvas = stage[Canvas]
    view = stage[View]
    level = stage[Show].world[Level]
    places = [(row, -0.13, row + 0.5) for row in range(level.rows)] + [
        (col, col + 0.5, -0.13) for col in range(level.cols)
    ]
    for number, x, y in places:
        pixel_x, pixel_y = view.pixel(x, y)
        canvas.picture(edged_text(str(number)), round(pixel_x), round(pixel_y), max(13, view.cell * 0.26))


def _glint(stage: Stage) -> None:
    """Now and then the light catches one piece."""
    turn, age = divmod(stage[Clock].now, GLINT_EVERY)
    shown = list(stage[Show].reflections.values())
    if shown and age < GLINT_LASTS and (lit := shown[int(turn) * 37 % len(shown)]).bundle.layer == PIECES:
        view = stage[View]
        size = 0.7 * math.sin(math.pi * age / GLINT_LASTS) * lit.sprite.alpha * lit.sprite.across
        x, y = view.pixel(lit.sprite.x - 0.13, lit.sprite.y - 0.16)
        stage[Canvas].picture(
            pictures.SPARK, x, y, view.cell, across=size, down=size, angle=age * 110, light=True
        )


def _nudges(stage: Stage) -> dict[Sprite, tuple[float, float, float]]:
    """The selected piece swells, and the two of a hint lean towards each other."""
    marks, clock = stage[Marks], stage[Clock]
    if not (marks.selected or marks.hinted):
        return {}
    sway = 0 if clock.calm else max(0, math.sin(clock.now * 5)) ** 2
    by_cell = {marks.selected: (0.0, 0.0, 1.08 + 0.04 * sway)}
    if len(marks.hinted) == 2:
        for own, other in (marks.hinted, marks.hinted[::-1]):
            by_cell.setdefault(own, ((other[1] - own[1]) * 0.09 * sway, (other[0] - own[0]) * 0.09 * sway, 1))
    shown = stage[Show].reflections.values()
    return {r.sprite: by_cell[r.cell] for r in shown if r.cell in by_cell and r.bundle.layer == PIECES}


def _marks_beneath(stage: Stage) -> None:
    canvas, view, marks = stage[Canvas], stage[View], stage[Marks]
    halo = icons.TILE if canvas.dress.contrast else icons.HALO
    for cell in cells_of(marks.shaded):
        canvas.picture(icons.TILE, *view.pixel(*middle(cell)), view.cell, "#ffd98a", 0.38)
    for cell in marks.hinted if len(marks.hinted) < 3 else ():
        canvas.picture(halo, *view.pixel(*middle(cell)), view.cell, HINTED, 0.85)
    if marks.selected:
        canvas.picture(halo, *view.pixel(*middle(marks.selected)), view.cell, SELECTED)


def _particles(stage: Stage) -> None:
    arrays, canvas, view = stage[ParticleArrays], stage[Canvas], stage[View]
    if not arrays.live:
        return
    alive = np.flatnonzero(arrays.entity[: arrays.used])
    textures = np.array([canvas.texture(picture, _PARTICLE_TEXTURE)[0] for picture in _LOOKS.values()])
    look = arrays.look[alive]
    fade = np.minimum(1, arrays.life[alive] * 2.2)
    rows = np.empty((COLUMNS, alive.size), np.float32)
    rows[:3] = arrays.place[:, alive]
    rows[0] = rows[0] * view.cell + view.left
    rows[1] = rows[1] * view.cell + view.top
    rows[3] = rows[4] = arrays.size[alive] * (0.4 + 0.6 * fade) * view.cell
    rows[5:8] = arrays.colour[:, alive] * fade
    rows[8] = np.where(look <= Speck.GLOW, LIGHT_ALPHA, fade)
    rows[9] = textures[look]
    canvas.block(rows.T)
