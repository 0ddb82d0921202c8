"""Which control the arrow keys lead to."""

from collections.abc import Sequence

from greenhouse.ui.widgets.base import Widget

DIRECTIONS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
DIAGONALS = {"up_left": (-1, -1), "up_right": (-1, 1), "down_left": (1, -1), "down_right": (1, 1)}
WAYS = DIRECTIONS | DIAGONALS


def neighbour(origin: Widget, controls: Sequence[Widget], direction: str) -> Widget | None:
    """The nearest control that way, preferring one that is in line."""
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


def nearest_towards(origin: Widget, controls: Sequence[Widget], direction: str) -> Widget | None:
    """For controls that are scattered: the nearest that lies more or less that way."""
    down, right = DIRECTIONS[direction]
    scored = []
    for control in controls:
        step = (complex(*control.rect.centre) - complex(*origin.rect.centre)) / complex(right, down)
        if step.real > abs(step.imag) * 0.4:
            scored.append((step.real + 2 * abs(step.imag), control))
    return min(scored, key=lambda pair: pair[0], default=(0, None))[1]
