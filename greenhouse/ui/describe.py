"""Describes a cell in words, leaving out what the player cannot see."""

from greenhouse.board.queries.cover import hidden
from greenhouse.components.traits import PIECES, Colour, Health, Plain
from greenhouse.ecs import BIT, Cell, World
from greenhouse.language.words import translate, words, words_or
from greenhouse.model import Level, mode_of


def describe(world: World, cell: Cell) -> str:
    """The names of everything in the cell, top layer first, and the rule of the most important one."""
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
            words(
                "describe.coloured",
                name=translate(piece.title),
                colour=words_or(f"colour.{colour.name}", colour.name),
            )
            if piece.coloured and colour
            else translate(piece.title)
        )
        names.append(
            words("describe.hits", name=name, hits=health.points) if health and health.points > 1 else name
        )
    chief = min(things, key=lambda thing: (Plain in thing, catalog.of(thing).glyph is None), default=None)
    if chief is None:
        return ""
    # A gem that a mod's game has borrowed may be played by quite another rule.
    mode = mode_of(world[Level])
    rule = mode.rule if mode.from_mod and Plain in chief and catalog.of(chief) not in mode.pieces else ""
    return words("describe.line", names=", ".join(names), rule=translate(rule or catalog.of(chief).rule))
