"""What one game adds to the player's statistics, counted from its events."""

from collections.abc import Iterable, Mapping

from greenhouse.components.effects import as_effect
from greenhouse.components.events import Boosted, Cleared, Damaged, Delivered, Ended, Fired, Formed, Scored
from greenhouse.components.traits import Kind
from greenhouse.ecs import Event
from greenhouse.game import Game
from greenhouse.model import Figures, mode_of

WHOLE = "whole."
"""Prefixes a second set of figures, kept by a game that repeats another's first moves.

The plain set leaves those moves out, so that totals count them once. This one has them all, for the result card.
"""


def of_whole_game(figures: Mapping[str, int]) -> dict[str, int]:
    """The figures to show for a game, with any repeated moves counted."""
    whole = {name.removeprefix(WHOLE): count for name, count in figures.items() if name.startswith(WHOLE)}
    return whole or dict(figures)


def counted(
    before: Mapping[str, int], events: Iterable[Event], game: Game, moved: bool = True, repeated: bool = False
) -> dict[str, int]:
    """The figures after one more turn, which may have been only time passing."""
    turn, own = list(events), {name: count for name, count in before.items() if not name.startswith(WHOLE)}
    has_two_sets = repeated or len(own) < len(before)
    whole = _after(of_whole_game(before), turn, game, moved) if has_two_sets else {}
    own = own if repeated else _after(own, turn, game, moved)
    return own | {WHOLE + name: count for name, count in whole.items()}


def _after(before: Mapping[str, int], events: Iterable[Event], game: Game, moved: bool) -> dict[str, int]:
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
