"""Saying what is in a cell, as far as the player can see, and why a match made nothing."""

from itertools import takewhile

from greenhouse.board.queries.cover import hidden
from greenhouse.components.events import Dealt, Matched, Moved
from greenhouse.components.traits import PIECES, Colour, Health, Plain
from greenhouse.ecs import BIT, Cell, Event, World
from greenhouse.files.words import words
from greenhouse.model import Level


def describe(world: World, cell: Cell) -> str:
    """Everything there by name, top first, and the rule of the one that matters most."""
    catalog = world[Level].catalog
    unseen = hidden(world) & BIT[cell]
    things = [
        bundle
        for layer in catalog.depths
        if (bundle := world.at(layer, cell)) and not (unseen and layer == PIECES)
    ]
    names = []
    for thing in things:
        piece = catalog.of(thing)
        colour = thing.get(Colour)
        health = thing.get(Health)
        name = (
            words("describe.coloured", name=piece.title, colour=colour.name)
            if piece.coloured and colour
            else piece.title
        )
        names.append(
            words("describe.hits", name=name, hits=health.points) if health and health.points > 1 else name
        )
    chief = min(things, key=lambda thing: (Plain in thing, catalog.of(thing).glyph is None), default=None)
    return words("describe.line", names=", ".join(names), rule=catalog.of(chief).rule) if chief else ""


def unmade(world: World) -> str:
    """A word on the special that the player's own match would have made on another bed."""
    level = world[Level]
    if len(level.forming) == len(level.catalog.specials):
        return ""
    for event in takewhile(lambda event: not isinstance(event, Moved | Dealt), world.turn_events(Event)):
        if isinstance(event, Matched):
            earned = [
                piece
                for piece in level.catalog.specials
                if piece.special and piece.special.forms and piece.special.forms(world, event.group)
            ]
            if earned and not any(piece in level.forming for piece in earned):
                return words("describe.unmade", title=earned[0].title)
    return ""
