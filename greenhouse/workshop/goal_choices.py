"""The goals that the editor offers for a bed, each as a [[goals]] section with a default target."""

from collections.abc import Mapping
from typing import Any

from greenhouse.components.traits import GROUND, Health, Immune
from greenhouse.levels.beds import usual_colours
from greenhouse.levels.draft import Draft
from greenhouse.model import Catalog, Piece
from greenhouse.workshop.brushes import everything_on


def _placed(draft: Draft, catalog: Catalog) -> set[str]:
    return {catalog.of(thing).name for _, thing in everything_on(draft, catalog)}


def _produced(placed: set[str], draft: Draft, catalog: Catalog) -> set[str]:
    """The pieces that appear during play, made by a placed piece or by a key of the file."""
    keyed = {"seed": draft.entries, "dandelion": draft.at("dandelions")}
    made = {name for maker in placed for name in catalog[maker].produces}
    return made | {name for name, written in keyed.items() if written}


def goal_choices(draft: Draft, catalog: Catalog) -> list[dict[str, Any]]:
    placed = _placed(draft, catalog)
    only_produced = _produced(placed, draft, catalog) - placed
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
    """The piece that a goal names, or else the piece that declares its type."""
    kind, named = (str(word).lower() for word in (goal.get("type"), goal.get("colour") or goal.get("kind")))
    owners = (piece for piece in catalog.pieces if any(own.name == kind for own in piece.goals))
    return catalog[named] if named in catalog else next(owners, None)


def on_the_bed(goals: list[dict[str, Any]], draft: Draft, catalog: Catalog) -> list[dict[str, Any]]:
    """The goals that can be met with what is on the bed already."""
    placed = _placed(draft, catalog)
    there = placed | _produced(placed, draft, catalog)
    return [
        goal
        for goal in goals
        if not (piece := subject_of(goal, catalog)) or "colour" in goal or piece.name in there
    ]
