"""Onyx: a seventh gem, and a new kind of goal that asks for long matches."""

from pathlib import Path

from greenhouse.modding import (
    Bundle,
    Colour,
    Falls,
    Goal,
    GoalType,
    Matched,
    Mod,
    Pen,
    Piece,
    Plain,
    Swappable,
    translate,
)


def paint(pen: Pen, onyx: Bundle) -> None:
    outline = pen.box(0, 0, 0.6, 0.74, 0.08) & pen.at(turn=45).box(0, 0, 0.8, 0.8)
    pen.fill(outline.grown(0.07), "#d9c9a0")
    pen.jewel(outline, "#4a4658", cuts=4)
    pen.glint(-0.25, -0.35)


ONYX = Piece(
    name="onyx",
    title="Onyx Pod",
    glyph="o",
    traits=(Colour("onyx"), Plain(), Falls(), Swappable()),
    paint=paint,
    tint="#8a84a0",
    rule="Line up three or more to clear them.",
)
BOUQUETS = GoalType(
    name="bouquets",
    read=lambda section, level: Goal("bouquets", section.integer("target")),
    measure=lambda world, goal, before: (
        before + sum(len(match.group.cells) > 3 for match in world.events(Matched))
    ),
    text=lambda goal, title: translate(
        "Make {count} {count:match|matches} of four or more", count=goal.target
    ),
)
LEVELS = {"bouquets": Path(__file__).with_suffix(".toml")}
MOD = Mod(name="onyx", version="1.0", api=1, pieces=(ONYX,), goals=(BOUQUETS,), levels=LEVELS)
