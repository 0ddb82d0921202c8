"""Reading a Pill Match level file, which holds the whole story. It carries on after a mistake, to report them
all.
"""

from dataclasses import replace
from typing import Any

from greenhouse.ecs import MAX_SIDE, block
from greenhouse.files.table import Table, plain_name
from greenhouse.levels.beds import MOST_CELLS_AT_FEWEST_COLOURS
from greenhouse.levels.board import MIN_SIDE
from greenhouse.levels.mistakes import Mistakes
from greenhouse.model import Level, LevelError, Problem
from greenhouse.modes.pills.components import Story, Theme, Time
from greenhouse.modes.pills.schedule_keys import read_schedule
from greenhouse.modes.pills.token_keys import TOKEN_KEYS, read_look, warn_of_twins, with_tokens
from greenhouse.modes.pills.value_keys import PLACEHOLDERS, colour, line, names_of, section, sections

FEWEST_TOKENS, MOST_TOKENS = 3, 8
MOST_TIMES = 6
KEYS = (
    *("moves", "days", "points", "penalty", "overdose_ratio", "overdose_floor", "readouts"),
    *("board", "tokens", "times", "schedule", "theme", "text"),
)
SIDES = ("rows", "columns")
LIGHTS = ("sky", "horizon", "sun")
THEME_KEYS = ("board", "leaves", "prescribed", "over")
READOUTS = ("time", "required", "moves", "score", "taken", "danger", "preview")
RISK_PLACEHOLDERS = (*PLACEHOLDERS, "risk", "average")
ENDINGS = ("completed", "no_benefit", "overdose", "out_of_moves")
LINES = (
    *("how_to_play", "small_print"),
    *("time", "required", "moves", "score", "taken", "danger", "danger_at_floor", "preview", "reshuffled"),
    *("card", "card_ok", "prescribed", "over", "day"),
    *(f"{ending}{part}" for ending in ENDINGS for part in ("", "_why")),
)
REMEDIES = {
    "no_benefit": Problem(
        "penalty", "outweighs the points, so the score ends at 0 or below; lower it, or raise points"
    ),
    "overdose": Problem(
        "overdose_ratio",
        "is reached too soon; raise it or overdose_floor, or add a token to shorten the cascades",
    ),
}


def read_pills(file: Table, level: Level) -> Level:
    mistakes = Mistakes()
    attempt = mistakes.attempt
    mistakes.expect(file, KEYS)
    tokens = sections(file, "tokens", FEWEST_TOKENS, MOST_TOKENS, TOKEN_KEYS, mistakes)
    titles = names_of(tokens, mistakes)
    tints = [attempt(colour, token, "colour") or "" for token in tokens]
    looks = [read_look(token, level, mistakes) for token in tokens[: MOST_TOKENS + 1]]
    rows, cols = _size(file, len(tokens), mistakes)
    times = sections(file, "times", 1, MOST_TIMES, ("name", *LIGHTS), mistakes)
    time_names = names_of(times, mistakes)
    lights = [[attempt(colour, time, key) or "" for key in LIGHTS] for time in times]
    doses = read_schedule(file, titles, time_names, mistakes)
    steps = tuple((place, name) for place, dose in enumerate(doses) for name in dose.tokens)
    moves = attempt(_moves, file, len(steps))
    theme = section(file, "theme", THEME_KEYS, mistakes)
    colours = [attempt(colour, theme, key) or "" for key in THEME_KEYS] if theme else []
    settings: dict[str, Any] = {
        "reward": attempt(file.integer, "points", 1, 10**6),
        "penalty": attempt(file.integer, "penalty", 0, 10**6),
        "overdose_percent": round(100 * (attempt(file.number, "overdose_ratio", 0.01, 1000) or 0)),
        "overdose_floor": attempt(file.integer, "overdose_floor", 1, 10**6),
        "readouts": attempt(file.choices, "readouts", READOUTS, READOUTS),
        "text": _text(file, mistakes),
    }
    if mistakes.errors or not (titles and time_names):
        raise LevelError(level.origin, *mistakes.errors)
    warn_of_twins(tokens, dressed := [*zip(titles, tints, looks, strict=True)], mistakes)
    day = tuple(Time(name, *light) for name, light in zip(time_names, lights, strict=True))
    return replace(
        level,
        rows=rows,
        cols=cols,
        cells=block(range(rows), range(cols)),
        catalog=with_tokens(dressed, level.catalog),
        colours=tuple(map(plain_name, titles)),
        moves=moves,
        undo=file.flag("undo", False),
        rules=Story(doses=doses, steps=steps, times=day, theme=Theme(*colours), **settings),
        warnings=tuple(mistakes.found),
    ).with_option("beside", tuple(dict.fromkeys(look.file_name for look in looks if look.file_name)))


def _size(file: Table, tokens: int, mistakes: Mistakes) -> tuple[int, int]:
    if not (board := section(file, "board", SIDES, mistakes)):
        return 0, 0
    rows, cols = (mistakes.attempt(board.integer, key, MIN_SIDE, MAX_SIDE) or 0 for key in SIDES)
    if tokens == FEWEST_TOKENS and rows * cols > MOST_CELLS_AT_FEWEST_COLOURS:
        reason = (
            f"are only {tokens}, so a board of {rows * cols} cells cascades for minutes; "
            f"add one, or keep to {MOST_CELLS_AT_FEWEST_COLOURS} cells"
        )
        mistakes.add(file.error("tokens", reason))
    return rows, cols


def _moves(file: Table, steps: int) -> int:
    if (moves := file.integer("moves")) < steps:
        raise file.error("moves", f"is {moves}, but the schedule has {steps} steps, and each takes a move")
    return moves


def _text(file: Table, mistakes: Mistakes) -> dict[str, str]:
    if not (text := section(file, "text", (*LINES, "preview_risk"), mistakes)):
        return {}
    lines = {key: mistakes.attempt(line, text, key) or "" for key in LINES}
    return lines | {"preview_risk": mistakes.attempt(line, text, "preview_risk", "", RISK_PLACEHOLDERS) or ""}
