"""The questions and actions that the grafts are written with."""

from collections.abc import Callable, Mapping
from typing import Any

from greenhouse.modding import (
    PIECES,
    Bundle,
    Cascade,
    Cell,
    Cleared,
    Colour,
    Deed,
    Graft,
    Group,
    Kind,
    Level,
    Mask,
    Matched,
    Moved,
    MovesLeft,
    Plain,
    Scored,
    World,
    cells_of,
    convert,
    draw,
    free,
    mask_of,
    translate,
)
from greenhouse.modes.year.grafts.emblems import emblem

_TIMES = "×{times:g}"
"""It has no words, and so needs no entry in the catalogs."""


def family(name: str, tint: str) -> Callable[..., Graft]:
    """A function that declares a graft of this family. The graft's name and emblem follow from its title."""

    def member(title: str, rule: str, **parts: Any) -> Graft:
        own = title.lower().replace("-", "_").replace(" ", "_")
        return Graft(name=own, title=title, rule=rule, family=name, tint=tint, paint=emblem(own), **parts)

    return member


def matches(world: World, colour: str | None = None) -> list[Group]:
    return [event.group for event in world.events(Matched) if colour in (None, event.group.colour)]


def own_matches(world: World, colour: str | None = None) -> list[Group]:
    """The matches that the player's swap made itself. There are none in a cascade's later steps."""
    return matches(world, colour) if world[Cascade].index == 0 else []


def covering(groups: list[Group]) -> Mask:
    return sum(group.mask for group in groups)


def gone_off(world: World, kind: str) -> Mask:
    """Where specials of this kind were used up in this step."""
    return mask_of(*(event.cell for event in world.events(Cleared) if event.piece[Kind].name == kind))


def steps(world: World) -> int:
    """How many steps this move has had. `Cascade` cannot tell, since it starts again after a graft moves pieces."""
    return len(world.turn_events(Scored))


def is_a(world: World, cell: Cell, kind: str) -> bool:
    return world.the(PIECES, cell)[Kind].name == kind


def special(world: World, kind: str, colour: str) -> Bundle:
    """A new special of this kind and colour, facing at random if it can face several ways."""
    piece = world[Level].catalog[kind]
    facing = [draw(world, list(piece.glyph.values()))] if isinstance(piece.glyph, Mapping) else []
    return piece.make(*[Colour(colour)] * piece.coloured, *facing)


def random_cells(world: World, among: Mask, count: int) -> list[Cell]:
    """So many cells from a mask, or all of them if it has fewer."""
    left = cells_of(among)
    return [left.pop(draw(world, range(len(left)))) for _ in range(min(count, len(left)))]


def plant(world: World, kind: str, count: int = 1) -> Deed | None:
    """Turn some plain gems into specials."""
    for cell in (cells := random_cells(world, free(world, Plain), count)):
        convert(world, cell, special(world, kind, world.the(PIECES, cell)[Colour].name))
    return deed(mask_of(*cells))


def shorten(world: World, moves: int) -> Deed:
    """Take some moves off this month, but never its last."""
    world.put(MovesLeft(max(1, world[MovesLeft].count - moves)))
    return Deed()


def leave_special(world: World, kind: str, groups: list[Group]) -> Deed | None:
    """Put a special in a gap that each group has left."""
    cells = 0
    for group in groups:
        if gaps := cells_of(group.mask & ~world.where(PIECES)):
            world.spawn((cell := gaps[len(gaps) // 2], special(world, kind, group.colour)))
            cells |= mask_of(cell)
    return deed(cells)


def slide(world: World, line: Mask) -> Deed | None:
    """Move the free pieces of a row one cell to the right, and the last round to the start."""
    cells = cells_of(line & free(world))
    if len(cells) < 2:
        return None
    moves = tuple(zip(cells, [*cells[1:], cells[0]], strict=True))
    world.move(PIECES, moves)
    world.emit(Moved(moves))
    return Deed(mask_of(*cells))


def deed(cells: Mask, points: int = 0, times: float = 1) -> Deed | None:
    """A `Deed` at these cells, or None if there are no cells."""
    return Deed(cells, points, times) if cells else None


def times_text(times: float) -> str:
    """A multiplier for the HUD, with the decimal mark of the player's language."""
    return translate(_TIMES, times=times)


def cleared(world: World) -> Mask:
    return mask_of(*(event.cell for event in world.events(Cleared)))
