"""Finds the control that an arrow key moves the focus to."""

from collections.abc import Sequence

from greenhouse.ui.widgets.base import Widget

DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
DIAGONALS = {"up_left": (-1, -1), "up_right": (-1, 1), "down_left": (1, -1), "down_right": (1, 1)}
WAYS = DIRECTIONS | DIAGONALS


def neighbour(origin: Widget, controls: Sequence[Widget], direction: str) -> Widget | None:
    """The nearest control in that direction, preferring one that is in line with `origin`."""
    down, right = DIRECTIONS[direction]
    here, scored = origin.rect, []
    for control in controls:
        there = control.rect
        dx, dy = there.centre[0] - here.centre[0], there.centre[1] - here.centre[1]
        apart_x = max(0, abs(dx) - (there.width + here.width) / 2)
        apart_y = max(0, abs(dy) - (there.height + here.height) / 2)
        if down and dy * down > min(here.height, there.height) / 2:
            scored.append((abs(dy) + 2 * apart_x + abs(dx) * 0.01, control))
        elif right and dx * right > min(here.width, there.width) / 2 and not apart_y:
            scored.append((abs(dx) + abs(dy), control))
    return min(scored, key=lambda pair: pair[0], default=(0, None))[1]


def neighbour_in_rows(origin: Widget, rows: Sequence[Sequence[Widget]], direction: str) -> Widget | None:
    """Like `neighbour`, for controls that are only roughly aligned. `rows` lists them from the top."""
    down, right = DIRECTIONS[direction]
    ordered = [sorted(row, key=lambda control: control.rect.centre[0]) for row in rows if row]
    line = next(number for number, row in enumerate(ordered) if origin in row)
    if right:
        place = ordered[line].index(origin) + right
        return ordered[line][place] if 0 <= place < len(ordered[line]) else None
    beyond = ordered[line + down] if 0 <= line + down < len(ordered) else []
    return min(beyond, key=lambda control: abs(control.rect.centre[0] - origin.rect.centre[0]), default=None)
