"""Placing Moon Gates on a draft. They come in pairs, and each pair is given a free number."""

from collections.abc import Iterable, Mapping

from greenhouse.ecs import Bundle, Cell
from greenhouse.levels.draft import Draft
from greenhouse.levels.tokens import ANY, write_token
from greenhouse.model import Catalog
from greenhouse.pieces.gate import GATE, Twin, Way
from greenhouse.workshop.brushes import images, things_on


def gates_on(draft: Draft, catalog: Catalog) -> dict[Cell, Bundle]:
    return {
        at: gate for at, gate in things_on(draft, GATE.layer, catalog).items() if catalog.of(gate) is GATE
    }


def _other_end(gate: Bundle) -> Bundle:
    return gate.changed(Way(not gate[Way].inward))


def _free_numbers(gates: Iterable[Bundle]) -> list[Twin]:
    taken = {gate[Twin] for gate in gates}
    return [Twin(number) for number in range(1, GATE.most + 1) if Twin(number) not in taken]


def _put(draft: Draft, ends: Mapping[Cell, Bundle | None], catalog: Catalog) -> Draft:
    for cell, gate in ends.items():
        draft = draft.with_token(GATE.layer, cell, write_token(gate, catalog) if gate else ANY)
    return draft


def with_gates(draft: Draft, start: Cell, end: Cell, mirror: str, catalog: Catalog) -> Draft:
    """The draft after a drag from `start` to `end` with the gate brush.

    A drag lays a pair. A click lays one end: the one that is missing, or else a new way in. On an existing
    gate, a drag moves it and a click removes its pair.
    """
    before = gates_on(draft, catalog)
    missing = [_other_end(gate) for gate in before.values() if _other_end(gate) not in before.values()]
    missing.sort(key=lambda gate: gate[Twin].number)
    for one, other in dict(
        zip(images(draft, start, mirror), images(draft, end, mirror), strict=True)
    ).items():
        gates = gates_on(draft, catalog)
        room, number = {*draft.cells} - {*gates}, _free_numbers(gates.values())[:1]
        if start in before and one in gates:
            if one == other:
                draft = _put(
                    draft, {at: None for at in gates if gates[at][Twin] == gates[one][Twin]}, catalog
                )
            elif other in room:
                draft = _put(draft, {one: None, other: gates[one]}, catalog)
        elif start not in before and {one, other} <= room:
            if one == other and missing:
                draft = _put(draft, {one: missing.pop(0)}, catalog)
            elif number:
                way_in = GATE.make(*number)
                draft = _put(draft, {other: _other_end(way_in)} | {one: way_in}, catalog)
    return draft


def with_copied_gates(draft: Draft, copied: Mapping[Cell, Bundle], catalog: Catalog) -> Draft:
    """The draft with pasted gates.

    A pair whose number is in use gets another, or is left out if none is free.
    """
    there = gates_on(draft, catalog).values()
    clashing = sorted({gate[Twin] for gate in copied.values() if gate in there}, key=lambda twin: twin.number)
    numbers = {gate[Twin]: gate[Twin] for gate in copied.values() if gate[Twin] not in clashing}
    numbers |= zip(clashing, _free_numbers((*there, *copied.values())), strict=False)
    return _put(
        draft, {at: g.changed(numbers[g[Twin]]) for at, g in copied.items() if g[Twin] in numbers}, catalog
    )
