"""What must hold of any settled Garden board, worked out without the engine's bit masks."""

from greenhouse.components.traits import PIECES, Colour, Seals, Solid
from greenhouse.ecs.audit import index_agrees
from greenhouse.ecs.cells import cells_of


def check_settled(game):
    world = game.world
    assert index_agrees(world)
    cells, sealed = cells_of(game.level.cells), set(cells_of(world.where(Seals)))
    empty = {cell for cell in cells if world.at(PIECES, cell) is None}
    assert empty == set(cells_of(world.where(Solid))), "a cell is unfilled, or a root holds a piece"
    colours = {cell: world.the(PIECES, cell).get(Colour) for cell in cells if cell not in empty | sealed}
    for (row, col), colour in colours.items():
        for down, right in ((0, 1), (1, 0)):
            line = [colours.get((row + down * step, col + right * step)) for step in (1, 2)]
            assert colour is None or line != [colour, colour], f"a run stands at {row}, {col}"
    assert bool(game.legal_moves()) == (game.outcome == "playing")
    assert all(0 <= goal.progress <= goal.target for goal in game.goals)
