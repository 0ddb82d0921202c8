"""The tiny board on a piece's card. It is an ordinary game, played by the real engine."""

from contextlib import suppress

from greenhouse.components.events import Cleared, Damaged, Fired, Formed, Matched
from greenhouse.components.moves import Swap
from greenhouse.components.traits import BLOCKERS, PIECES, Colour, Kind, Solid, Swappable
from greenhouse.ecs import Event, Snapshot, mask_of
from greenhouse.game import Engine
from greenhouse.levels.reader import shipped_balance
from greenhouse.levels.sketch import board, sketch
from greenhouse.levels.tokens import ANY, read_token, write_token
from greenhouse.model import FAULTS, Catalog, Demo, Piece

_BACKGROUND = "acvjp"
_SEEDS_TRIED = 12


def demo_game(piece: Piece, catalog: Catalog) -> tuple[Engine, Swap]:
    """The board for a piece's card, and the swap that shows what the piece does."""
    demo = piece.demo or _usual_demo(piece, catalog)
    return staged(demo, catalog), Swap(*demo.swap)


def staged(demo: Demo, catalog: Catalog) -> Engine:
    """A game on a demo's board."""
    rows = [row.split() for row in board(demo.pieces).splitlines()]
    covers = [row.split() for row in board(demo.layers.get(BLOCKERS, "")).splitlines()]

    def filled(row: int, col: int) -> str:
        """Dots become a pattern without rubies in which nothing matches."""
        cover = covers[row][col] if covers else ANY
        solid = cover != ANY and Solid in read_token(cover, BLOCKERS, catalog, shipped_balance())
        return _BACKGROUND[(col + 2 * row) % 5] if rows[row][col] == ANY and not solid else rows[row][col]

    pieces = "\n".join(" ".join(filled(row, col) for col in range(len(rows[0]))) for row in range(len(rows)))
    return Engine.at(Snapshot(sketch(pieces, demo.level, catalog, demo.layers)))


def _events(game: Engine, swap: Swap) -> list[Event]:
    """A mod's fault is for the board on the card to report."""
    with suppress(*FAULTS):
        return game.fork().play(swap)
    return []


def calmest(game: Engine, swap: Swap) -> Engine:
    """The game with whichever of a few seeds adds the fewest chance matches to the swap."""
    forks = (game.fork(seed) for seed in range(_SEEDS_TRIED))
    return min(forks, key=lambda fork: sum(isinstance(event, Matched) for event in _events(fork, swap)))


def encore(game: Engine, swap: Swap, piece: Piece) -> Swap | None:
    """If the swap makes this special, the swap that then uses it: the one that hits most and matches least."""
    if not any(
        isinstance(event, Formed) and event.piece[Kind].name == piece.name for event in _events(game, swap)
    ):
        return None
    (after := game.fork()).play(swap)
    made = after.world.where(Kind(piece.name))

    def worth(move: Swap) -> tuple[int, int]:
        kinds = [type(event) for event in _events(after, move)]
        return -kinds.count(Matched) - kinds.count(Fired), kinds.count(Cleared) + kinds.count(Damaged)

    swaps = [
        Swap(*sorted(move.cells, key=lambda cell: not made & mask_of(cell)))
        for move in after.legal_moves()
        if made & mask_of(*move.cells)
    ]
    return max(swaps, key=worth, default=None)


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
