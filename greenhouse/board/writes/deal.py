"""Dealing gems so that nothing matches: for an opening, a hard reshuffle, or a guess at what is hidden."""

from greenhouse.board.queries.cover import colour_masks, hidden
from greenhouse.board.queries.moves import can_move
from greenhouse.board.queries.runs import standing
from greenhouse.board.queries.shapes import completing
from greenhouse.board.writes.stream import draw
from greenhouse.components.traits import PIECES, Colour, Seals, Solid
from greenhouse.ecs import BIT, Mask, World, cells_of
from greenhouse.model import Level, LevelError, Problem


def playable(world: World) -> bool:
    """Whether nothing matches and there is a move to make."""
    return not standing(world) and can_move(world)


def deal(world: World, cells: Mask) -> bool:
    """Deal these cells afresh, in reading order. If some cell has no candidate, say so and deal none."""
    level, sealed = world[Level], world.where(Seals)
    masks = colour_masks(world)
    held = {gem: masks.get(gem[Colour], 0) & ~cells for gem in level.gems}
    barred = {gem: completing(mask, level.shapes) for gem, mask in held.items()}
    dealt = []
    for cell in cells_of(cells):
        bit = BIT[cell] & ~sealed
        candidates = [gem for gem in level.gems if not barred[gem] & bit]
        if not candidates:
            return False
        gem = draw(world, candidates)
        dealt.append((cell, gem))
        held[gem] |= bit
        barred[gem] = completing(held[gem], level.shapes)
    world.despawn(PIECES, *cells_of(cells & world.where(PIECES)))
    world.spawn(*dealt)
    return True


def deal_opening(world: World) -> None:
    """Lay out the level and fill it. Raises `LevelError` if no try gives a playable board."""
    level = world[Level]
    world.spawn(*level.layout)
    uncoloured = sorted(
        (
            placed
            for placed in level.layout
            if level.catalog.of(placed[1]).coloured and Colour not in placed[1]
        ),
        key=lambda placed: placed[0],
    )
    empty = level.cells & ~world.where(PIECES) & ~world.where(Solid) & ~level.options.get("left_empty", 0)
    tries = level.balance["opening.tries"]
    for _ in range(tries):
        for cell, piece in uncoloured:
            world.set(cell, piece.changed(Colour(draw(world, level.colours))))
        if deal(world, empty) and playable(world):
            return
    reason = (
        f"{tries} deals gave no opening with a legal {' or '.join(level.move_types)} and no match standing; "
        "break up any written match, or free more cells"
    )
    raise LevelError(level.origin, Problem("board", reason))


def deal_hidden(world: World) -> None:
    """Replace every piece that the player cannot see with a guess."""
    for cell in cells_of(hidden(world)):
        world.set(cell, draw(world, world[Level].gems))
