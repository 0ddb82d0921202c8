from greenhouse.board.writes.pieces import hit
from greenhouse.components.events import Fired, Formed, Matched
from greenhouse.components.traits import (
    PIECES,
    Choosy,
    Colour,
    Health,
    HurtByNeighbours,
    Immune,
    Pins,
    Seals,
    Shields,
    Unbreakable,
)
from greenhouse.ecs import BIT, Mask, World, beside, has_none, occupied
from greenhouse.model import Level

_GUARDS = Shields, Seals, HurtByNeighbours, Choosy, Immune
"""Whatever changes which cells a hit reaches."""


def damage(world: World) -> None:
    """Hit every reached cell once, from the top layer down, until something stops the hit."""
    matched = 0
    for match in world.events(Matched):
        matched |= match.group.mask
    reached = matched
    for firing in world.events(Fired):
        reached |= firing.area
    protected = 0
    for formed in world.events(Formed):
        protected |= BIT[formed.cell]

    bare, covered = has_none(world, _GUARDS), 0
    for layer in occupied(world, world[Level].catalog.depths):
        if bare:
            hit(world, layer, reached & ~protected if layer == PIECES else reached, matched)
            continue
        struck = reached & world.where(layer)
        shields = world.where(Shields, layer)
        stops = shields | world.where(Seals, layer)
        if touchy := world.where(HurtByNeighbours, layer):
            # A piece that went from under its cover would leave a cell that nothing could fall into.
            struck |= touchy & beside(matched) & ~(covered if layer == PIECES else 0)
        if choosy := world.where(Choosy, layer):
            struck &= ~choosy | _hit_by_their_own_colour(world, layer)
        if layer == PIECES:
            hardy = shields and world.where(Health, layer) | world.where(Unbreakable, layer)
            struck &= ~protected & ~(shields & ~hardy)
        if struck := struck & ~world.where(Immune, layer):
            hit(world, layer, struck, matched)
        reached &= ~stops
        covered |= stops | world.where(Pins, layer)


def _hit_by_their_own_colour(world: World, layer: str) -> Mask:
    struck = 0
    for colour, theirs in world.split(Colour, layer).items():
        matched = sum(
            match.group.mask for match in world.events(Matched) if match.group.colour == colour.name
        )
        struck |= theirs & (matched | beside(matched) & world.where(HurtByNeighbours, layer))
        for firing in world.events(Fired):
            struck |= theirs & firing.area * (firing.colour == colour.name)
    return struck
