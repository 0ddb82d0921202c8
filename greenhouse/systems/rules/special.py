"""A special's life: it is formed by a match, paired by a swap, and fired by whatever reaches it."""

from collections.abc import Iterable

from greenhouse.board.queries.cover import unsealed
from greenhouse.board.queries.specials import own_reach, paired_firings, special_at, unsheltered
from greenhouse.board.writes.pieces import fire
from greenhouse.checks import WrongAnswerError, check_choice
from greenhouse.components.events import Fired, Formed, Matched, Swapped
from greenhouse.components.groups import Group
from greenhouse.components.resources import Barren, Cascade, Firing, Fuses
from greenhouse.components.traits import PIECES, Colour, Fires, Kind, Plain
from greenhouse.ecs import BIT, Cell, Component, Mask, World, cells_of, mask_of
from greenhouse.model import ANY_GEM, Level, Pair, Special

_NO_FUSES = Fuses()


def pair_specials(world: World) -> None:
    """Light the fuse of each special that was swapped."""
    for event in world.events(Swapped):
        if swapped := world.where(Fires) & (BIT[event.source] | BIT[event.target]):
            fire(world, *_pairing(world, event, cells_of(swapped)), spent=swapped)


def _pairing(world: World, event: Swapped, specials: list[Cell]) -> Iterable[Firing]:
    for own, partner in ((event.target, event.source), (event.source, event.target)):
        if own in specials:
            other = world.the(PIECES, partner)
            name = ANY_GEM if Colour in other and Fires not in other else other[Kind].name
            if pairing := special_at(world, own).pairings.get(name):
                return paired_firings(world, pairing, Pair(own, partner, event.target))
    return map(Firing, specials)


def form_specials(world: World) -> None:
    """Turn one gem of each group into the best special that the group earns."""
    for event in () if world.get(Barren) else world.events(Matched):
        group = event.group
        for piece in world[Level].forming:
            if piece.special and piece.special.forms and (earned := piece.special.forms(world, group)):
                if not isinstance(earned, bool | Component):
                    raise WrongAnswerError(piece.special.forms, earned, "True, False or a component")
                if cell := _birthplace(world, group):
                    formed = piece.make() if earned is True else piece.make(earned)
                    if piece.coloured:
                        formed = formed.changed(Colour(group.colour))
                    world.emit(Formed(cell, formed, was=world.the(PIECES, cell)))
                    world.set(cell, formed)
                break


def _birthplace(world: World, group: Group) -> Cell | None:
    swaps = world.turn_events(Swapped) if world[Cascade].index == 0 else []
    swapped = [cell for event in swaps for cell in (event.target, event.source)]
    middle = group.main[len(group.main) // 2] if group.main else None
    plain = world.where(Plain) & group.mask
    return next(
        (cell for cell in (*swapped, group.crossing, middle, *group.cells) if cell and plain & BIT[cell]),
        None,
    )


def fire_specials(world: World) -> None:
    """Set off the waiting firings, then every special that they or the groups reach, until none is new."""
    fuses = world.take(Fuses) or _NO_FUSES
    live = unsealed(world, Fires) & ~fuses.spent
    if not (live or fuses.firings):
        return
    live &= ~mask_of(*(event.cell for event in world.events(Formed)))
    reached = sum(event.group.mask for event in world.events(Matched))
    firings = list(fuses.firings)
    while True:
        for firing in firings:
            event = _resolve(world, firing, fuses.spent)
            world.emit(event)
            reached |= event.area
        if not live & reached:
            return
        firings = [Firing(cell) for cell in cells_of(live & reached)]
        live &= ~reached


def _resolve(world: World, firing: Firing, spent: Mask) -> Fired:
    area, effect = firing.area, firing.effect
    if area is None:
        area = own_reach(world, firing.cell, world.emit) | BIT[firing.cell]
        effect = effect or special_at(world, firing.cell).effect
    else:
        # The specials that it spends go, wherever they stand.
        area = unsheltered(world, firing.origin or firing.cell, area) | area & spent
    if firing.colour is not None:
        check_choice("colour", firing.colour, world[Level].catalog.colours)
    source = world.at(PIECES, firing.cell)
    own = source.get(Colour) if source else None
    return Fired(
        firing.cell,
        area & world[Level].cells,
        effect or Special.effect,
        firing.colour or (own.name if own else None),
    )
