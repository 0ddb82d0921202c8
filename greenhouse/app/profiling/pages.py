"""What the HUD's two pages say."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from greenhouse.app.screens.board import BoardScreen
from greenhouse.board.queries.runs import groups
from greenhouse.components.events import Matched
from greenhouse.components.groups import Group
from greenhouse.components.particles import ParticleArrays
from greenhouse.components.resources import Cascade
from greenhouse.components.stage import Mirrors, Tween
from greenhouse.components.traits import Kind
from greenhouse.ecs import Cell
from greenhouse.play.frame import AFTER_RENDER, BEFORE_RENDER, running_order
from greenhouse.play.live_board import LiveBoard
from greenhouse.ui.profiler import Frame, percentiles, row_names, system_name, times_of

LETTERS = 40
"""The panel's width."""
_TIMES = "whole frame", " update", " draw", " waiting", " this HUD"


def system_names(board: LiveBoard | None) -> list[str]:
    """In running order. With no board, there is only the drawing."""
    order = running_order(board.game, board.own) if board else [*BEFORE_RENDER, *AFTER_RENDER]
    return [*dict.fromkeys(row_names(order).values())]


def cut_to(name: str, letters: int) -> str:
    """A long name keeps both its ends: its mod, and what tells it from the mod's others."""
    return name if len(name) <= letters else f"{name[: letters // 2]}…{name[-((letters - 1) // 2) :]}"


def row(name: str, figures: Iterable[str]) -> str:
    """Figures in columns against the right edge."""
    columns = "".join(f"{figure:>8}" for figure in figures)
    room = LETTERS - len(columns)
    return f"{cut_to(name, room):<{room}}{columns}"


def frame_lines(
    frames: Sequence[Frame], board: LiveBoard | None, atlas_use: float, memory: float | None
) -> list[str]:
    """The table of times, and counts of what is on the stage. A single frame has one column of times."""
    columns = {"max": ""} if len(frames) == 1 else {"p50": "median", "p99": "99th", "max": "worst"}

    def timed(name: str, seconds: Iterable[float]) -> str:
        ms = percentiles(seconds)
        return row(name, [f"{ms[column]:.2f}" for column in columns])

    pauses = [span.seconds for frame in frames for span in frame.collections]
    lines = [
        row("ms", columns.values()),
        *map(timed, _TIMES, np.sort(times_of(frames)).tolist()),
        timed(f"{len(pauses)} gc pauses", pauses),
        f"{frames[-1].sprites} sprites in {frames[-1].draw_calls} draw calls",
        f"atlas {atlas_use:.0%} full" + (f", memory {memory:.0f} MB" if memory else ""),
    ]
    if board:
        kinds = Counter[str]()
        for bundle, count in Counter([shown.bundle for (shown,) in board.stage.query(Mirrors)]).items():
            kinds[bundle[Kind].name] += count
        lines.append(f"{board.stage.count(Tween)} tweens, {board.stage[ParticleArrays].live} particles")
        lines.append(
            f"{kinds.total()} entities: "
            + ", ".join(f"{count} {kind}" for kind, count in kinds.most_common())
        )
    return lines


def matching(board: LiveBoard) -> list[Group]:
    """The groups that this beat has found, or else those that stand on the board."""
    world = board.game.world
    return [event.group for event in world.events(Matched)] or groups(world)


def board_lines(screen: BoardScreen, pointed_at: Cell | None) -> list[str]:
    """The board page: where the turn has got to, a check of the board, and the components in one cell."""
    board = screen.board
    game = screen.game
    world = game.world
    state = "frozen" if board.frozen else "settled" if board.settled else "moving"
    system = game.system_due
    faults = board.mismatches()
    lines = [
        f"state      {game.outcome}, {state}",
        f"last beat  {board.scene.last_beat or '-'}",
        f"next       {f'{game.beat_due}: {system_name(system)}' if system else '-'}",
        f"cursor     {board.marks.cursor or '-'}",
        f"selection  {board.marks.selected or ' '.join(f'{down},{col}' for down, col in board.marks.path) or '-'}",
        f"seed       {screen.dealt_from}",
        f"moves      {len(game.legal_moves())} legal",
        f"cascade    {world[Cascade].index}",
        f"groups     {', '.join(f'{len(group.cells)} {group.colour}' for group in matching(board)) or '-'}",
        f"FAULT: {'; '.join(faults)}" if faults else "components, index and sprites agree",
        "",
        f"cell {pointed_at}" if pointed_at else "point at a cell for its components",
    ]
    for layer in game.level.catalog.depths:
        if pointed_at and (bundle := world.at(layer, pointed_at)):
            lines.append(f"{layer}: {' '.join(repr(part).removesuffix('()') for part in bundle.components)}")
    return lines
