"""A bed's lesson: a line to read and a move to make for each of its first few moves. The rules ignore it."""

import hashlib

from greenhouse.board.queries.moves import moves_of
from greenhouse.components.moves import Action, Move, Swap
from greenhouse.ecs import EVERYWHERE, Mask, Value, mask_of, neighbours
from greenhouse.files.table import Table
from greenhouse.files.text import one_line
from greenhouse.model import Level

MOST_STEPS = 4
LONGEST_STEP = 160


class LessonStep(Value):
    """One line of a lesson, and the move that it asks for."""

    line: str
    move: Move
    light: Mask = 0
    """Cells to highlight, besides those that the move touches."""

    def asks_for(self, move: Move) -> bool:
        """Whether this is the step's move. A swap may be made from either end."""
        taught = self.move
        return move == taught or (isinstance(taught, Swap) and move == Swap(taught.target, taught.source))


def lesson_of(level: Level) -> tuple[LessonStep, ...]:
    steps: tuple[LessonStep, ...] = level.options.get("lesson", ())
    return steps


def lesson_on(level: Level, seed: int) -> tuple[LessonStep, ...]:
    """The lesson for a game with this seed. It is written for the level's own seed, so any other has none."""
    return lesson_of(level) if seed == level.random_seed else ()


def lesson_key(level: Level) -> str:
    """The key under which the profile remembers the lesson. Changing a line or a move changes it."""
    text = "\n".join(f"{step.line} {sorted(step.move.cells)}" for step in lesson_of(level))
    return f"lesson.{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:16]}"


def read_lesson(file: Table, level: Level) -> Level:
    sections = file.tables("lesson", [])
    if len(sections) > MOST_STEPS:
        raise file.error("lesson", f"has {len(sections)} steps; the limit is {MOST_STEPS}")
    steps = tuple(_step(section, level) for section in sections)
    return level.with_option("lesson", steps) if steps else level


def _step(section: Table, level: Level) -> LessonStep:
    if not (line := one_line(section.text("line", longest=LONGEST_STEP))):
        raise section.error("line", "is empty; say what the move shows")
    # A cell that the board lacks only earns a warning, so that a bed can be reshaped and keep its lesson.
    cells = section.cells("move", EVERYWHERE)
    taps = [rules.name for rules in moves_of(level).by_gesture if rules.gesture == "tap"]
    move: Move
    if len(cells) == 1 and taps:
        move = Action(taps[0], tuple(cells))
    elif len(cells) == 2 and cells[1] in neighbours(cells[0]):
        move = Swap(*cells)
    else:
        tap = ", or one cell to tap" * bool(taps)
        raise section.error("move", f"must be two cells side by side, such as [[2, 3], [2, 4]]{tap}")
    light = mask_of(*section.cells("light", EVERYWHERE, []))
    section.finish()
    return LessonStep(line, move, light)
