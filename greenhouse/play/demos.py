"""The tiny board on a piece's card. It is an ordinary game, played by the real engine."""

from greenhouse.components.moves import Swap
from greenhouse.components.traits import BLOCKERS, PIECES, Colour, Solid, Swappable
from greenhouse.ecs import Snapshot
from greenhouse.game import Engine
from greenhouse.levels.reader import shipped_balance
from greenhouse.levels.sketch import board, sketch
from greenhouse.levels.tokens import ANY, read_token, write_token
from greenhouse.model import Catalog, Demo, Piece

_BACKGROUND = "acvjp"


def demo_game(piece: Piece, catalog: Catalog) -> tuple[Engine, Swap]:
    demo = piece.demo or _usual_demo(piece, catalog)
    rows = [row.split() for row in board(demo.pieces).splitlines()]
    covers = [row.split() for row in board(demo.layers.get(BLOCKERS, "")).splitlines()]

    def filled(row: int, col: int) -> str:
        """Dots become a pattern without rubies in which nothing matches."""
        cover = covers[row][col] if covers else ANY
        solid = cover != ANY and Solid in read_token(cover, BLOCKERS, catalog, shipped_balance())
        return _BACKGROUND[(col + 2 * row) % 5] if rows[row][col] == ANY and not solid else rows[row][col]

    pieces = "\n".join(" ".join(filled(row, col) for col in range(len(rows[0]))) for row in range(len(rows)))
    return Engine.at(Snapshot(sketch(pieces, demo.level, catalog, demo.layers))), Swap(*demo.swap)


def _usual_demo(piece: Piece, catalog: Catalog) -> Demo:
    """For a piece that declares none: a special is swapped, and anything else has a match made on or beside it."""
    made = piece.make(Colour("ruby")) if piece.coloured else piece.make()
    token = write_token(made, catalog)
    if piece.special and Swappable in made:
        return Demo(f". . . . . / . {token} . . . / . . . . .", ((1, 1), (1, 2)))
    if piece.layer == PIECES:
        gem = token if Colour in made and not piece.coloured else "r"
        return Demo(
            f". . {gem} . . / . {gem} . {token if Colour in made else gem} . / . . {'.' if Colour in made else token} . .",
            ((0, 2), (1, 2)),
        )
    empty, placed = ". . . . .", f". . {token} . ."
    rows = (
        [empty, placed, empty]
        if catalog.depths[piece.layer] < catalog.depths[PIECES]
        else [empty, empty, placed]
    )
    return Demo(". . r . . / . r . r . / . . . . .", ((0, 2), (1, 2)), {piece.layer: " / ".join(rows)})
