"""Finding shapes in bit masks, for every colour at once."""

from functools import cache

from greenhouse.components.groups import REACH, Shape
from greenhouse.components.traits import PIECES, Colour, Seals
from greenhouse.ecs import STRIDE, Mask, Value, World, remembered, stacked
from greenhouse.model import Level

SIDES = (-STRIDE, STRIDE, -1, 1)
"""Up, down, left and right, as distances between bits."""

_HEADROOM = (REACH + 1) * STRIDE


class Stack(Value):
    """Each colour's board under the last in one integer, an empty row apart, so one shift serves them all."""

    bits: int
    height: int

    def flatten(self, bits: int) -> Mask:
        """The cells that are set on any colour's board."""
        mask, height = 0, self.height
        while bits:
            mask |= bits
            bits >>= height
        return mask & ((1 << height) - 1)


@remembered
def colour_stack(world: World) -> Stack:
    """The unsealed pieces of every colour."""
    height = (world[Level].rows + 1) * STRIDE
    bits = stacked(world, Colour, PIECES, height)
    if sealed := world.where(Seals):
        for shift in range(0, bits.bit_length(), height):
            bits &= ~(sealed << shift)
    return Stack(bits, height)


@cache
def offsets(shape: Shape) -> tuple[int, ...]:
    return tuple(row * STRIDE + col for row, col in shape.cells)


def corners(bits: int, shape: Shape) -> int:
    """The top left corner of each place where the whole shape is set."""
    found = -1
    for offset in offsets(shape):
        found &= bits >> offset
    return found


def one_short(bits: int, shapes: tuple[Shape, ...]) -> list[int]:
    """For each of `SIDES`: the cells where a piece arriving from that side would complete a shape."""
    by_side = [0, 0, 0, 0]
    raised = bits << _HEADROOM  # so that cells above and to the left are reached by right shifts too
    for shifts, sides in _gaps(shapes):
        gap = -1
        for shift in shifts:
            gap &= raised >> shift
        for side in sides:
            by_side[side] |= gap
    return by_side


def completing(bits: int, shapes: tuple[Shape, ...]) -> int:
    """The cells where a new piece would complete a shape."""
    up, down, left, right = one_short(bits, shapes)
    return up | down | left | right


@cache
def _gaps(shapes: tuple[Shape, ...]) -> list[tuple[list[int], list[int]]]:
    """For each cell of each shape: the shifts that reach the other cells, and the sides that are open."""
    gaps = []
    for shape in shapes:
        for gap in offsets(shape):
            others = [offset - gap for offset in offsets(shape) if offset != gap]
            sides = [side for side, distance in enumerate(SIDES) if distance not in others]
            gaps.append(([_HEADROOM + other for other in others], sides))
    return gaps
