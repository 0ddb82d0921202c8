"""What one game adds to the player's statistics, counted from its events."""

from collections.abc import Iterable, Mapping

from greenhouse.components.effects import as_effect
from greenhouse.components.events import Boosted, Cleared, Damaged, Delivered, Ended, Fired, Formed, Scored
from greenhouse.components.traits import Kind
from greenhouse.ecs import Event
from greenhouse.game import Game
from greenhouse.model import Figures, mode_of


def counted(
    before: Mapping[str, int], events: Iterable[Event], game: Game, moved: bool = True
) -> dict[str, int]:
    """The figures after one more turn, which may have been only time passing."""
    figures, count_its_own = Figures(before), mode_of(game.level).count
    add, best = figures.add, figures.best
    add("moves", count=moved)
    figures["score"] = game.score
    for event in events:
        match event:
            case Ended("won"):
                # A finale is not the player's doing.
                break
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
        count_its_own(figures, event)
    return dict(figures)
