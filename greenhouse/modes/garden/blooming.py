"""The effect after a finale: from the middle of the bed outwards, each gem opens into a flower."""

import math

import numpy as np

from greenhouse.art.brush import Dice
from greenhouse.art.flowers import FLOWERS, ROSETTE
from greenhouse.art.pictures import Picture
from greenhouse.components.resources import Finale, Verdict
from greenhouse.components.stage import (
    EFFECT_DEPTH,
    Burst,
    Ease,
    Lasting,
    Lifetime,
    Mirrors,
    Speck,
    Sprite,
    Tint,
    Transform,
)
from greenhouse.components.stage_resources import Clock, Expected, Headline, Scene
from greenhouse.components.traits import PIECES, Colour
from greenhouse.ecs import Cell, Entity, Stage, Value, cells_of
from greenhouse.effects.callouts import banner
from greenhouse.effects.lights import sunburst
from greenhouse.effects.staging import animate, cut_short, hold, middle, play
from greenhouse.language.words import words
from greenhouse.model import Level
from greenhouse.sound.effects import FLOWERING

SPREADING = 0.8
UNFOLDING = 0.55
ADMIRING = 0.35
BLOSSOM_SIZE = 1.25
_PETALS = ("#ff8fa6", "#ffd36b", "#fff1dc")


class Blossom(Value):
    """Marks a stage entity as one of these flowers, or as its leaves."""


def blooming(stage: Stage) -> None:
    """A stage system. It reads the game's state and no event, so a skip ends in flowers too, and a rewind
    removes them.
    """
    cut_short(stage, {blossom for blossom, _ in stage.query(Entity, Blossom)})
    world, calm = stage[Scene].world, stage[Clock].calm
    level = world[Level]
    playing_out = world.get(Finale) is not None
    if world[Verdict].outcome != "won" or playing_out or not level.options.get("finale"):
        return
    heart, dice = (level.cols / 2, level.rows / 2), np.random.default_rng(0)
    distances = {cell: math.dist(middle(cell), heart) for cell in cells_of(level.cells)}
    seconds_a_cell = 0 if calm else SPREADING / max(1, *distances.values())
    for cell, distance in distances.items():
        _flower(stage, cell, distance * seconds_a_cell, dice)
    for sprite, shown in stage.query(Entity, Mirrors):
        if shown.bundle.layer == PIECES:
            shown.hidden = True
            animate(stage, sprite, 0.3, Ease.IN, distances[shown.cell] * seconds_a_cell, alpha=0)
    sunburst(stage, *heart, max(heart), SPREADING + UNFOLDING)
    banner(stage, *_headline(), 2.2)
    play(stage, FLOWERING, rumble=0.5)
    hold(stage, SPREADING * (not calm) + UNFOLDING + ADMIRING)


def expect_blooming(stage: Stage) -> None:
    stage[Expected].headlines.add(_headline())
    stage[Expected].pictures.update((picture, BLOSSOM_SIZE) for picture in (ROSETTE, *FLOWERS))


def _headline() -> Headline:
    return Headline(words("finale.bloom"), "#ff9ec0", 1)


def _flower(stage: Stage, cell: Cell, after: float, dice: Dice) -> None:
    world, (x, y) = stage[Scene].world, middle(cell)
    piece = world.at(PIECES, cell)
    colour, colours = piece.get(Colour) if piece else None, world[Level].catalog.colours
    kind = colours.index(colour.name) if colour else int(dice.integers(len(FLOWERS)))
    size = dice.uniform(0.7, 1)
    _unfold(stage, ROSETTE, Transform(x, y, 1, 1, dice.uniform(0, 90)), EFFECT_DEPTH - 2, after)
    head = Transform(x + dice.uniform(-0.12, 0.12), y + dice.uniform(-0.12, 0.12), size, size)
    head.angle = dice.uniform(0, 360)
    _unfold(stage, FLOWERS[kind % len(FLOWERS)], head, EFFECT_DEPTH - 2 + size, after + 0.08)
    petals = Burst(_PETALS[sum(cell) % len(_PETALS)], 2, Speck.PETAL, 4, 0.3, 1.5)
    stage.spawn(Transform(x, y), Lifetime(after + 0.25), petals)


def _unfold(stage: Stage, picture: Picture, place: Transform, depth: float, after: float) -> None:
    """Spawn one part of a flower, which turns as it opens. With reduced motion, it fades in."""
    calm = stage[Clock].calm
    part = stage.spawn(
        place, Sprite(picture, BLOSSOM_SIZE, depth), Tint(alpha=float(not calm)), Blossom(), Lasting()
    )
    if calm:
        animate(stage, part, UNFOLDING, after=after, alpha=1)
    else:
        animate(stage, part, UNFOLDING, Ease.OVERSHOOT, after, across=place.across, down=place.down)
        animate(stage, part, UNFOLDING * 1.6, Ease.OUT, after, angle=place.angle + 80)
        place.across = place.down = 0
