"""Run one system alone on a board written as text.

>>> from greenhouse.systems.rules.gravity import gravity
>>> bench = Bench("r a / _ j / _ _")
>>> events = bench.run(gravity)
>>> print(bench.pieces)
_ _
_ a
r j
"""

from __future__ import annotations

from dataclasses import replace
from types import ModuleType
from typing import TypeVar

from greenhouse.catalog import BUILT_IN
from greenhouse.checks import check_choice
from greenhouse.components.moves import Boost, Move, Swap, Weave
from greenhouse.components.resources import Request
from greenhouse.components.traits import BLOCKERS, GROUND, PIECES, Falls, Solid, Swappable
from greenhouse.ecs.cells import Cell, cells_of, mask_of
from greenhouse.ecs.schedule import RuleSystem, Turn, begin_beat, begin_turn
from greenhouse.ecs.snapshots import Snapshot
from greenhouse.ecs.values import Event
from greenhouse.files.table import BadKeyError, Table
from greenhouse.files.text import parse_toml
from greenhouse.game import Game, game_from
from greenhouse.levels.board import Grid, read_layers, write_layers
from greenhouse.levels.garden import read_pieces_and_goals
from greenhouse.levels.library import load_level
from greenhouse.levels.reader import READERS, read_common, shipped_balance
from greenhouse.levels.tokens import ANY
from greenhouse.model.catalog import Catalog
from greenhouse.model.declarations import Piece
from greenhouse.model.level import Level, LevelError, Problem
from greenhouse.modes import MODES, empty_world
from greenhouse.modes.mode import schedule_for

__all__ = ["Bench", "board"]

E = TypeVar("E", bound=Event)

_PEBBLE = Piece(
    name="pebble", title="Pebble", glyph=ANY, traits=(Falls(), Swappable()), paint=lambda pen, piece: None
)
_USUAL = {"weave": "weave/endless", "pills": "pills/week"}
_OUT_OF_REACH = {"type": "score", "target": 10**15}


def board(text: str) -> str:
    """A board in the form that `Bench` prints: a row a line, however it was indented or split by " / "."""
    rows = (row.split() for row in text.replace(" / ", "\n").splitlines())
    return "\n".join(" ".join(row) for row in rows if row)


def _like_the_usual(file: Table, section: Table, catalog: Catalog) -> tuple[Level, Grid]:
    level = read_common(file, "", "<bench>", catalog, shipped_balance())
    level = READERS[level.mode](file, level)
    file.finish()
    return read_layers(section, replace(level, catalog=level.catalog.with_pieces(_PEBBLE)), min_side=1)


def _bed(file: Table, section: Table, catalog: Catalog) -> tuple[Level, Grid]:
    level = Level(
        mode="garden",
        name="Bench",
        origin="<bench>",
        source="",
        catalog=catalog.for_mode(file.choice("mode", MODES, "garden")).with_pieces(_PEBBLE),
        balance=shipped_balance(),
        moves=file.integer("moves", default=20),
        random_seed=file.integer("random_seed", 0, 2**32 - 1, default=1),
        stars=tuple(file.items("stars", [])),
    )
    level, tokens = read_layers(section, level, min_side=1)
    level = read_pieces_and_goals(file, level)
    file.finish()
    return level, tokens


class Bench:
    """A world built from text, in the tokens of a level file, with no opening dealt and nothing checked.

    `_` is an empty cell, and `.` a piece that falls, swaps and clears but never matches. `level` holds any
    other keys of a level file, as TOML. With another `mode`, the rest are those of its usual level. A mod's
    own layers are passed by name.
    """

    def __init__(self, pieces: str, *, level: str = "", catalog: Catalog = BUILT_IN, **layers: str) -> None:
        keys = parse_toml(level)
        section = Table({layer: board(text) for layer, text in {PIECES: pieces, **layers}.items()})
        try:
            mode = Table(keys).choice("mode", MODES, "garden")
            if mode in _USUAL:
                usual = parse_toml(load_level(_USUAL[mode]).source)
                made, tokens = _like_the_usual(Table({**usual, **keys}), section, catalog)
            else:
                made, tokens = _bed(Table({"goals": [_OUT_OF_REACH], **keys}), section, catalog)
        except BadKeyError as error:
            raise LevelError("<bench>", Problem(error.key, error.reason)) from None
        unwritten = mask_of(*(cell for cell, token in tokens.items() if token == ANY)) & ~made.where(Solid)
        made = made.with_pieces(*((cell, _PEBBLE.make()) for cell in cells_of(unwritten)))
        self.world = empty_world(made, made.random_seed)
        self.world.spawn(*made.layout)
        self._log = begin_turn(self.world)

    def run(self, *systems: RuleSystem) -> list[Event]:
        """Run these systems once, in order, and return what they report. Earlier events stay readable."""
        start = len(self._log)
        for system in systems:
            if isinstance(system, ModuleType):
                raise TypeError(f"{system.__name__} is a module; import the system from inside it")
            try:
                system(self.world)
            except KeyError as error:
                if Request.__name__ in str(error):
                    error.add_note("This system plays a move: call bench.request(move) first.")
                raise
        return self._log[start:]

    def beat(self, name: str) -> list[Event]:
        """Run every system of one beat, the pieces' own included."""
        level = self.world[Level]
        beats = schedule_for(MODES[level.mode], level.catalog).beats
        check_choice("beat", name, beats)
        begin_beat(self.world)
        return self.run(*beats[name])

    def swap(self, source: Cell, target: Cell) -> list[Event]:
        """Run the `swap` beat and the `clear` beat, and stop before anything falls."""
        self.request(Swap(source, target))
        return self.beat("swap") + self.beat("clear")

    def play(self, source: Cell, target: Cell) -> list[Event]:
        """Play a swap as a whole turn."""
        return self._turn(Swap(source, target))

    def weave(self, *path: Cell) -> list[Event]:
        """Play a path as a whole turn."""
        return self._turn(Weave(path))

    def boost(self, name: str, *cells: Cell) -> list[Event]:
        """Use a booster as a whole turn."""
        return self._turn(Boost(name, cells))

    def _turn(self, move: Move) -> list[Event]:
        self.request(move)
        level = self.world[Level]
        mode = MODES[level.mode]
        turn = Turn(self.world, schedule_for(mode, level.catalog), mode.turn(self.world))
        self._log = turn.events
        turn.finish()
        return list(turn.events)

    def request(self, move: Move) -> None:
        """Begin a turn with this move, and run nothing. Systems such as `swap` and `fold` need one."""
        self.world.put(Request(MODES[self.world[Level].mode].checked(self.world, move)))
        self._log = begin_turn(self.world)

    def events(self, kind: type[E]) -> list[E]:
        """This turn's events of one type."""
        return self.world.turn_events(kind)

    @property
    def game(self) -> Game:
        """A copy of the bench as a game, for its score, goals, outcome and legal moves."""
        return game_from(Snapshot(self.world))

    def layer(self, name: str) -> str:
        return "\n".join(write_layers(self.world).get(name, ()))

    @property
    def pieces(self) -> str:
        return self.layer(PIECES)

    @property
    def blockers(self) -> str:
        return self.layer(BLOCKERS)

    @property
    def ground(self) -> str:
        return self.layer(GROUND)
