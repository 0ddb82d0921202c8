"""The goals that a bed could have, each as its [[goals]] section with a target to start from."""

from collections.abc import Mapping
from typing import Any

from greenhouse.components.traits import GROUND, Health, Immune
from greenhouse.levels.beds import usual_colours
from greenhouse.levels.draft import Draft
from greenhouse.model import Catalog, Piece
from greenhouse.workshop.brushes import things_on


def _placed(draft: Draft, catalog: Catalog) -> set[str]:
    things = (thing for layer in catalog.depths for thing in things_on(draft, layer, catalog).values())
    return {catalog.of(thing).name for thing in things}


def _produced(draft: Draft, catalog: Catalog) -> set[str]:
    """By a piece, or by a key of the file."""
    keyed = {"seed": draft.entries, "dandelion": draft.at("dandelions")}
    made = {name for placed in _placed(draft, catalog) for name in catalog[placed].produces}
    return made | {name for name, written in keyed.items() if written}


def goal_choices(draft: Draft, catalog: Catalog) -> list[dict[str, Any]]:
    only_produced = _produced(draft, catalog) - _placed(draft, catalog)
    colours = [str(colour).lower() for colour in draft.value("colours", list(usual_colours(catalog)))]
    usual: dict[str, list[dict[str, Any]]] = {
        "score": [{"target": 8000}],
        "collect": [{"colour": colour, "target": 25} for colour in colours[:50]],
        "blockers": [
            {"kind": p.name, "target": 5 if p.name in only_produced else "all"}
            for p in catalog.pieces
            if Health in p.make() and Immune not in p.make() and p.layer != GROUND
        ],
        "bees": [{"target": 10}],
        "moss": [{"target": "all"}],
        "moonflowers": [{"target": "all"}],
    }
    return [
        {"type": name, **keys} for name in catalog.goal_types for keys in usual.get(name, [{"target": 3}])
    ]


def subject_of(goal: Mapping[str, Any], catalog: Catalog) -> Piece | None:
    """The piece that it names, or else the one that its type belongs to."""
    kind, named = (str(word).lower() for word in (goal.get("type"), goal.get("colour") or goal.get("kind")))
    owners = (piece for piece in catalog.pieces if any(own.name == kind for own in piece.goals))
    return catalog[named] if named in catalog else next(owners, None)


def is_on_the_bed(goal: Mapping[str, Any], draft: Draft, catalog: Catalog) -> bool:
    piece = subject_of(goal, catalog)
    return not piece or "colour" in goal or piece.name in _placed(draft, catalog) | _produced(draft, catalog)
