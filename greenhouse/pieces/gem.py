"""The six gems, and the goal of collecting one colour."""

from collections.abc import Callable
from functools import reduce
from operator import or_

from greenhouse.modding import (
    Bundle,
    Cleared,
    Colour,
    Falls,
    Form,
    Formed,
    Goal,
    GoalType,
    Level,
    Mask,
    Pen,
    Piece,
    Plain,
    Swappable,
    Table,
    World,
    translate,
    unsealed,
)

SHADOW = "#020a0c"


def _shade(pen: Pen, outline: Form) -> None:
    """A shadow, dark enough to set a gem apart from ground that is as light as it is."""
    pen.glow(outline.grown(0.05), SHADOW, 0.15, 0.78)


def _cut(pen: Pen, outline: Form, tint: str, cuts: int, table: float) -> None:
    _shade(pen, outline)
    pen.jewel(outline, tint, cuts, table)


def _bloom(pen: Pen, tint: str) -> None:
    pen = pen.at(0, 0.04)
    petals = [pen.at(turn=turn).at(0, -0.47) for turn in (144, 216, 72, 288, 0)]
    outlines = [petal.ellipse(0, 0, 0.37, 0.38) for petal in petals]
    _shade(pen, reduce(or_, outlines))
    for petal, outline in zip(petals, outlines, strict=True):
        petal.jewel(outline, tint, cuts=5, table=0.5)
    pen.jewel(pen.circle(0, 0, 0.25), "#ff8f8a", cuts=5, table=0.55)
    pen.glint(-0.17, -0.63, 0.24)


def _droplet(pen: Pen, tint: str) -> None:
    pen = pen.at(0, 0.2)
    tip = pen.polygon((0, -1.05), (0.495, -0.365), (0, 0.45), (-0.495, -0.365)).grown(0.02)
    _cut(pen, pen.circle(0, 0, 0.635) | tip, tint, cuts=7, table=0.54)
    pen.glint(-0.27, -0.33, 0.27)


def _seed(pen: Pen, tint: str) -> None:
    pen = pen.at(-0.06, 0.16, turn=22)
    sprout = pen.curve((0, -0.6), (0, -0.75), (-0.03, -0.85), width=0.09)
    sprout |= pen.at(0.18, -0.89, turn=62).leaf(0, 0, 0.1, 0.22) | pen.at(-0.22, -0.93, turn=-64).leaf(
        0, 0, 0.11, 0.24
    )
    pen.solid(sprout, "#9bdc4c", bevel=0.08)
    _cut(pen, pen.leaf(0, 0.02, 0.49, 0.77).grown(0.02), tint, cuts=6, table=0.52)
    pen.glint(-0.29, -0.2, 0.25)


def _petal(pen: Pen, tint: str) -> None:
    _cut(pen, pen.star(4, 0.84, 0.43).grown(0.06), tint, cuts=4, table=0.44)
    pen.glint(-0.2, -0.26, 0.27)


def _leaf(pen: Pen, tint: str) -> None:
    pen = pen.at(0.03, -0.03, turn=-42)
    pen.solid(pen.line((0, 0.8), (0.03, 1.04), width=0.11), "#1d9450", bevel=0.06)
    outline = pen.leaf(0, 0, 0.57, 0.96).grown(0.015)
    _cut(pen, outline, tint, cuts=6, table=0.6)
    veins = pen.line((0, 0.9), (0, -0.74), width=0.07, taper=0.02)
    for y, reach in ((0.55, 0.4), (0.16, 0.41), (-0.22, 0.28)):
        for side in (-1, 1):
            veins |= pen.line((0, y), (side * reach, y - reach * 0.8), width=0.05, taper=0.015)
    pen.fill(veins.grown(0.016), "#075a35", 0.55)
    pen.fill(veins, "#d9ffd2", 0.9)
    pen.glint(0.24, -0.5, 0.22)


def _moonstone(pen: Pen, tint: str) -> None:
    _cut(pen, pen.circle(0, 0, 0.75), "#b4bfdd", cuts=10, table=0.7)
    crescent = pen.circle(0, 0, 0.56) - pen.circle(0.24, -0.15, 0.47)
    pen.glow(crescent, "#39457c", 0.12, 0.6)
    pen.solid(crescent, "#fffdf4", bevel=0.05, gloss=1)
    pen.fill(crescent.grown(-0.03), "#ffffff", 0.9)
    pen.glint(0.2, -0.16, 0.22)


def _read_collect(goal: Table, level: Level) -> Goal:
    colour = goal.choice("colour", level.catalog.colours)
    if colour not in level.colours and colour not in level.produced:
        raise goal.error("colour", f"{colour} is never dealt here; choose from {', '.join(level.colours)}")
    return Goal("collect", goal.integer("target"), colour)


def _collected(world: World, goal: Goal, before: int) -> int:
    gone = [event.piece for event in world.events(Cleared)]
    gone += [event.was for event in world.events(Formed) if Colour not in event.piece]
    return before + [piece.get(Colour) for piece in gone].count(Colour(goal.subject or ""))


def _of_colour(world: World, goal: Goal) -> Mask:
    return unsealed(world, Colour(goal.subject or ""))


COLLECT = GoalType(
    name="collect",
    read=_read_collect,
    measure=_collected,
    wanted=_of_colour,
    text=lambda goal, title: translate("Collect {count} × {title}", count=goal.target, title=title),
)


def _gem(name: str, title: str, tint: str, draw: Callable[[Pen, str], None]) -> Piece:
    def paint(pen: Pen, gem: Bundle) -> None:
        draw(pen, tint)

    return Piece(
        name=name,
        title=title,
        glyph=name[0],
        traits=(Colour(name), Plain(), Falls(), Swappable()),
        paint=paint,
        tint=tint,
        rule="Line up three or more to clear them.",
    )


GEMS = (
    _gem("ruby", "Ruby Bloom", "#f02848", _bloom),
    _gem("azure", "Azure Droplet", "#2490ff", _droplet),
    _gem("citrine", "Citrine Seed", "#ffc61e", _seed),
    _gem("violet", "Violet Petal", "#b04cf5", _petal),
    _gem("jade", "Jade Leaf", "#1fc56a", _leaf),
    _gem("pearl", "Pearl Moonstone", "#e8edff", _moonstone),
)
