"""What one game adds to the player's statistics, counted from its events."""

from collections.abc import Iterable, Mapping

from greenhouse.components.effects import as_effect
from greenhouse.components.events import Boosted, Cleared, Damaged, Delivered, Fired, Formed, Scored
from greenhouse.components.pills import Dosed
from greenhouse.components.traits import Kind
from greenhouse.components.weave import Drifted, LevelReached, Woven
from greenhouse.ecs.values import Event


def counted(before: Mapping[str, int], events: Iterable[Event], score: int) -> dict[str, int]:
    """The figures after one more move."""
    figures = dict(before)

    def add(*names: str) -> None:
        for name in names:
            figures[name] = figures.get(name, 0) + 1

    def best(name: str, value: int) -> None:
        figures[name] = max(figures.get(name, 0), value)

    add("moves")
    figures["score"] = score
    for event in events:
        match event:
            case Cleared():
                add("cleared")
            case Formed(_, piece):
                add("formed", f"formed.{piece[Kind].name}")
            case Fired(_, _, effect):
                add("fired", f"fired.{as_effect(effect).like}")
            case Damaged(_, piece, broke=True):
                add("broken", f"broken.{piece[Kind].name}")
            case Boosted(name):
                add(f"boost.{name}")
            case Delivered():
                add("delivered")
            case Scored(points, cascade):
                best("cascade", cascade)
                best("points_at_once", points)
            case Woven(_, rank, length, links):
                add(*["folded"] * length, *["linked"] * links)
                best("rank", rank)
                best("path", length)
                best("links", links)
            case LevelReached(level):
                best("level", level)
            case Dosed(prescribed, over):
                add(*["prescribed"] * len(prescribed), *["over"] * len(over))
            case Drifted(cells):
                add(*["drifted"] * len(cells))
    return figures
