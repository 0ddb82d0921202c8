"""Checking that a level's lesson can be followed on the level's own seed."""

from contextlib import suppress

from greenhouse.components.moves import IllegalMove, Move, Swap
from greenhouse.game import Game
from greenhouse.levels.lesson import lesson_of
from greenhouse.model import FAULTS, Level, Problem


def lesson_problems(level: Level) -> tuple[Problem, ...]:
    """A warning for the first step that cannot be played.

    A swap may be made from either end, and the two can leave different boards, so both are tried.
    """
    steps = lesson_of(level)
    as_written = [Game(level)] if steps else []
    turned: list[Game] = []
    # A mod's fault, or a cascade that never ends, is for play to report.
    with suppress(*FAULTS):
        for number, step in enumerate(steps, 1):
            for games, when in (
                (as_written, ""),
                (turned, " after an earlier swap made the other way round"),
            ):
                if refusal := next(filter(None, (_refusal(game, step.move) for game in games)), None):
                    reason = f"the lesson stops here{when}, with this level's seed: {refusal}"
                    return (Problem(f"lesson[{number}].move", reason, warning=True),)
            if number < len(steps):
                back = Swap(*step.move.cells[::-1]) if isinstance(step.move, Swap) else step.move
                turned = [_after(game, back) for game in (*as_written, *turned)] + [
                    _after(game, step.move) for game in turned
                ]
                as_written = [_after(as_written[0], step.move)]
    return ()


def _refusal(game: Game, move: Move) -> str | None:
    try:
        game.fork().submit(move)
    except IllegalMove as error:
        return str(error)
    return None


def _after(game: Game, move: Move) -> Game:
    (fork := game.fork()).play(move)
    return fork
