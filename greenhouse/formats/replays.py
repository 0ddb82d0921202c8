"""The replay format, and checking that a replay still plays out as it was recorded."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Final

import msgspec

from greenhouse.board.queries.moves import WAIT, moves_of
from greenhouse.components.moves import IllegalMove, Move
from greenhouse.components.resources import Outcome
from greenhouse.files.text import KIB, FileError, read_text, shown
from greenhouse.files.writing import write_atomically
from greenhouse.formats.packing import decode_file
from greenhouse.formats.setup import RULES, Setup
from greenhouse.formats.states import checksum
from greenhouse.game import Engine
from greenhouse.model import FAULTS, Catalog, Level, blame

FORMAT: Final = "greenhouse-replay"
VERSION: Final = 1
LARGEST_FILE: Final = 16 * KIB**2

_LINE = re.compile(
    r"(?P<kind>[\w.-]{1,120})(?P<cells>(?: \d{1,2},\d{1,2}){0,256}) = (?P<score>-?\d{1,30}) (?P<board>[0-9a-f]{8})"
)


class Replay(msgspec.Struct, frozen=True):
    """A game's setup, its result, and each move with the score and a checksum of the board after it."""

    format: str
    version: int
    outcome: Outcome
    score: int
    setup: Setup
    moves: list[str]
    """One line a move, such as "swap 3,4 3,5 = 1260 9f3a61c0"."""


def is_wait(line: str) -> bool:
    """Whether the line records time passing, which does not count as one of the player's moves."""
    return line.startswith(f"{WAIT.name}.")


def moves_made(lines: Iterable[str]) -> int:
    return sum(not is_wait(line) for line in lines)


def move_text(move: Move, level: Level) -> str:
    return " ".join((moves_of(level).word(move), *(f"{row},{col}" for row, col in move.cells)))


def move_line(move: Move, game: Engine) -> str:
    """The replay's line for a move that has just been played."""
    return f"{move_text(move, game.level)} = {game.score} {checksum(game)}"


def move_of(line: str, level: Level) -> Move:
    """The move that a replay's line records. Raises `FileError`."""
    if found := _LINE.fullmatch(line):
        cells = tuple((int(row), int(col)) for row, col in re.findall(r"(\d+),(\d+)", found["cells"]))
        if move := moves_of(level).read(found["kind"], cells):
            return move
    raise FileError(f"cannot be read: {shown(line)}")


def read_replay(path: Path) -> Replay:
    """Raises `FileError`."""
    return decode_file(read_text(path, LARGEST_FILE), Replay, FORMAT, VERSION)


def write_replay(replay: Replay, path: Path) -> None:
    write_atomically(path, msgspec.json.format(msgspec.json.encode(replay), indent=1) + b"\n")


class Difference(msgspec.Struct, frozen=True):
    """Where a replay stops playing out as recorded."""

    faithful_moves: int
    reason: str


def opening(replay: Replay, catalog: Catalog) -> Engine:
    """The replay's game before its first move. Raises `FileError` or `LevelError`."""
    return Engine(replay.setup.level(catalog), replay.setup.seed)


def has_todays_rules(replay: Replay, catalog: Catalog) -> bool:
    """Whether it was recorded with the rules and mods now in use.

    If so, a difference means damage or an edit.
    """
    return replay.setup.rules == RULES and replay.setup.mods.items() <= catalog.mod_versions.items()


def first_difference(replay: Replay, catalog: Catalog) -> Difference | None:
    return next(filter(None, checks(replay, catalog)), None)


def checks(replay: Replay, catalog: Catalog) -> Iterator[Difference | None]:
    """Play the replay, yielding None or a `Difference` for each move.

    Only the first difference means anything.
    """
    game = opening(replay, catalog)
    why = (
        ""
        if replay.setup.rules == RULES
        else f"; it was recorded under version {replay.setup.rules} of the rules"
    )
    for name, version in replay.setup.mods.items():
        if catalog.mod_versions[name] != version:
            why += f"; it was recorded with version {shown(version)} of the mod {name}"
    for done, line in enumerate(replay.moves):
        fault = _fault_in(line, game, why)
        yield Difference(done, f"move {done + 1} {fault}") if fault else None
    if (game.outcome, game.score) != (replay.outcome, replay.score):
        ending = f"{game.outcome} with {game.score}, not {replay.outcome} with {replay.score}"
        yield Difference(
            len(replay.moves), f"the result differs: after move {len(replay.moves)} it is {ending}{why}"
        )


def _fault_in(line: str, game: Engine, why: str) -> str | None:
    """Play the line's move, and say how the result differs from the record, if it does."""
    try:
        game.play(move := move_of(line, game.level))
    except FileError as error:
        return str(error)
    except IllegalMove as error:
        return f"is illegal: {error}{why}"
    except FAULTS as error:
        if fault := blame(error, game.level.catalog):
            return f"cannot be played: {fault}"
        raise
    if (played := move_line(move, game)) == line:
        return None
    recorded = int(line.split()[-2])
    what = "leaves another board" if recorded == game.score else f"scores {game.score}, not {recorded}"
    return f"({played.partition(' = ')[0]}) differs: it {what}{why}"
