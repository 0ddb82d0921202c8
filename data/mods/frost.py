"""Frost: a blocker that holds its gem still until matches thaw it."""

from pathlib import Path

from greenhouse.modding import BLOCKERS, Bundle, Health, HurtByNeighbours, Mod, Pen, Piece, Pins


def paint(pen: Pen, frost: Bundle) -> None:
    pen.solid(pen.box(0, 0, 0.88, 0.88, 0.2), "#bfe9ff", gloss=1, alpha=0.25 + 0.2 * frost[Health].points)
    pen.fill(pen.at(0.5, -0.5).repeated(6).line((0, 0), (0, -0.3), width=0.06), "#ffffff")


FROST = Piece(
    name="frost",
    title="Frost",
    layer=BLOCKERS,
    glyph="F",
    most=3,
    traits=(Health(1), Pins(), HurtByNeighbours()),
    paint=paint,
    tint="#bfe9ff",
    rule="Holds its gem still. A match on it or beside it thaws one layer.",
)
LEVELS = {"rink": Path(__file__).with_suffix(".toml")}
MOD = Mod(name="frost", version="1.0", api=1, pieces=(FROST,), levels=LEVELS)
