"""The features of generated beds. Each function adds one of the later pieces to a bed that is otherwise
complete.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from greenhouse.board.writes.stream import draw, shuffled
from greenhouse.components.traits import BLOCKERS, PIECES
from greenhouse.ecs import Cell, World
from greenhouse.levels.draft import Draft
from greenhouse.levels.tokens import ANY

MOST_GOALS = 3


def _twin(draft: Draft, cell: Cell) -> Cell:
    """The cell's mirror image, from left to right."""
    return cell[0], draft.cols - 1 - cell[1]


def _bare(draft: Draft) -> list[Cell]:
    """The cells of the left half that hold only a dealt gem."""
    return [cell for cell in draft.cells if cell < _twin(draft, cell) and draft.token(BLOCKERS, cell) == ANY]


def _mirrored(draft: Draft, layer: str, cells: list[Cell], token: str) -> Draft:
    tokens = {(layer, at): token for cell in cells for at in (cell, _twin(draft, cell))}
    return replace(draft, tokens={**draft.tokens, **tokens})


def _with_goal(draft: Draft, **goal: object) -> Draft:
    return draft.with_keys(goals=[goal, *draft.keys["goals"]][:MOST_GOALS])


def gates(dice: World, draft: Draft) -> Draft:
    """Add gates that lead from the foot of an outer column to the head of an inner one."""
    outer = draw(dice, (0, 1))
    foot = max(cell for cell in draft.cells if cell[1] == outer)
    head = min(cell for cell in draft.cells if cell[1] == 2)
    for number, (way_in, way_out) in enumerate(((foot, head), (_twin(draft, foot), _twin(draft, head))), 1):
        draft = draft.with_token("gates", way_in, f"i{number}").with_token("gates", way_out, f"o{number}")
    return draft


def rills(dice: World, draft: Draft) -> Draft:
    for row, arrow in zip(shuffled(dice, range(1, draft.rows - 1)), "><", strict=False):
        draft = _mirrored(draft, "rills", [cell for cell in draft.cells if cell[0] == row], arrow)
    return draft


def moths(dice: World, draft: Draft) -> Draft:
    perch, *flowers = shuffled(dice, [cell for cell in _bare(draft) if cell[0] > 0])[:3]
    draft = _mirrored(_mirrored(draft, "moths", [perch], "m"), BLOCKERS, flowers, "O")
    return _with_goal(draft, type="moonflowers", target="all")


def dandelions(dice: World, draft: Draft) -> Draft:
    cells = shuffled(dice, [cell for cell in _bare(draft) if cell[1] > 0 and cell[0] < draft.rows - 2])[:2]
    return _with_goal(_mirrored(draft, PIECES, cells, ".d16"), type="dandelions", target=2 * len(cells))


def trellises(dice: World, draft: Draft) -> Draft:
    row = draw(dice, range(2, draft.rows - 3))
    return _mirrored(
        draft, "trellises", [cell for cell in _bare(draft) if cell[0] == row and cell[1] < 3], "v"
    )


def shells(dice: World, draft: Draft) -> Draft:
    draft = _mirrored(draft, PIECES, shuffled(dice, _bare(draft))[:4], "&")
    return _with_goal(draft, type="blockers", kind="shell", target="all")


def pumpkins(dice: World, draft: Draft) -> Draft:
    bare = _bare(draft)
    squares = ([(row + down, col + right) for down in (0, 1) for right in (0, 1)] for row, col in bare if row)
    if not (roomy := [square for square in squares if all(cell in bare for cell in square)]):
        return shells(dice, draft)
    draft = _mirrored(draft, BLOCKERS, draw(dice, roomy), "P")
    return _with_goal(draft, type="blockers", kind="pumpkin", target="all")


def beehives(dice: World, draft: Draft) -> Draft:
    hive = draw(dice, [cell for cell in _bare(draft) if cell[0] > 1 and cell[1] > 0])
    return _with_goal(_mirrored(draft, BLOCKERS, [hive], "H"), type="bees", target=draw(dice, (12, 16)))


def upside_down(dice: World, draft: Draft) -> Draft:
    return draft.with_keys(gravity="up")


FEATURES: Final[tuple[Callable[[World, Draft], Draft], ...]] = (
    gates, rills, moths, dandelions, trellises, shells, pumpkins, beehives, upside_down,
)  # fmt: skip
