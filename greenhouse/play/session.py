"""A game with its history. Undo, redo, saving and replays are written here once, for every mode."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from uuid import uuid4

import msgspec

from greenhouse.board.queries.moves import BOOST
from greenhouse.components.moves import Boost, Move, Wait
from greenhouse.ecs import Event
from greenhouse.files.paths import stored_path
from greenhouse.formats.packing import decode
from greenhouse.formats.replays import FORMAT, VERSION, Replay, is_wait, move_line
from greenhouse.formats.setup import Setup
from greenhouse.formats.states import load_state, save_state
from greenhouse.game import Engine
from greenhouse.levels.library import shipped_names
from greenhouse.levels.past_days import past_day
from greenhouse.levels.reader import with_boosters
from greenhouse.model import Catalog, Level, mode_of, spare_mods
from greenhouse.play.figures import counted


class Step(msgspec.Struct, frozen=True, array_like=True):
    """The game after a move. The first step is the opening, and has no line."""

    line: str
    figures: str
    state: bytes


class SavedGame(msgspec.Struct):
    """A game in progress, as the profile and its export hold it."""

    level: str
    name: str
    setup: Setup
    started: str
    steps: list[Step]
    played: str = ""
    position: int = 0
    """The step that is on the board. Any after it can be redone."""
    assisted: bool = False
    ranked: bool = True
    """It may earn stars and records."""
    hints_only: bool = False
    """It is assisted by nothing but hints and boosters, which leave its stars gold."""
    id: str = ""
    """Unique to this game. It stays the same in its result, and through exports and imports."""

    @property
    def lines(self) -> list[str]:
        """The moves that lead to the board as it stands."""
        return [step.line for step in self.steps[1 : self.position + 1]]


def is_a_days(level: Level) -> bool:
    """It is a daily, played on its day or late."""
    return level.origin == mode_of(level).daily or past_day(level.origin, level.catalog) is not None


def level_key(level: Level) -> str:
    """The name under which the profile stores a level: its shipped name, or its full path."""
    named = level.origin in shipped_names() or level.origin in level.catalog.levels or is_a_days(level)
    return level.origin if named else stored_path(str(Path(level.origin).absolute()))


class Session:
    """A game, with the saved state after each of its moves."""

    def __init__(self, game: Engine, saved: SavedGame) -> None:
        self.game, self.saved = game, saved
        self.figures = decode(saved.steps[saved.position].figures, dict[str, int])
        self.steps_stored = 0
        """How many steps the profile is known to hold as they are here."""
        self.filed_at: tuple[str, ...] = ()
        """The times at which this session has stored the game as a result."""
        self.replaces: str | None = None
        """The id of a saved game that is given up when this one's first move is made."""
        self.stored_as: str | None = None
        """The mark on the profile's saved game when this session last read or wrote it."""

    @classmethod
    def start(cls, level: Level, seed: int | None, started: str, ranked: bool = True) -> Session:
        seed = level.random_seed if seed is None else seed
        game = Engine(level, seed)
        first = Step("", "{}", save_state(game.world))
        setup = Setup.of(level, seed)
        return cls(
            game,
            SavedGame(level_key(level), level.name, setup, started, [first], ranked=ranked, id=uuid4().hex),
        )

    @classmethod
    def resume(cls, saved: SavedGame, catalog: Catalog) -> Session:
        """Raises `FileError` or `LevelError`."""
        # Pictures lie beside the file, whose name at the start may have been relative to another folder.
        origin = saved.level if Path(saved.level).is_absolute() else saved.setup.origin
        level = msgspec.structs.replace(saved.setup, origin=origin).level(catalog)
        if not is_a_days(level):
            level = with_boosters(level, catalog)
        return cls(Engine.at(load_state(saved.steps[saved.position].state, level)), saved)

    def record(self, move: Move, events: Iterable[Event], repeated: bool = False) -> None:
        """Add a turn that has just ended, and count its events. Whatever could have been redone is dropped."""
        state = save_state(self.game.world)
        saved = self.saved
        self.figures = counted(self.figures, events, self.game, not isinstance(move, Wait), repeated)
        saved.position += 1
        if isinstance(move, Boost):
            self.assist(gold=True)
            self._require_mod_of(move.name)
        saved.steps[saved.position :] = [
            Step(move_line(move, self.game), msgspec.json.encode(self.figures).decode(), state)
        ]
        self.steps_stored = min(self.steps_stored, saved.position)

    def _require_mod_of(self, booster: str) -> None:
        setup = self.saved.setup
        owners = (m.mod for m in self.game.level.catalog.mods if booster in (b.name for b in m.mod.boosters))
        mods = setup.mods | {mod.name: mod.version for mod in owners if mod.name not in setup.mods}
        self.saved.setup = msgspec.structs.replace(setup, mods=mods)

    def assist(self, gold: bool = False) -> None:
        """Mark the game as assisted, so that it can set no record. With `gold`, as for a hint or a booster, its stars stay gold."""
        saved = self.saved
        saved.hints_only = gold and (saved.hints_only or not saved.assisted)
        saved.assisted = True

    def play(self, move: Move) -> None:
        self.record(move, self.game.play(move))

    @property
    def boosted(self) -> bool:
        return any(line.startswith(f"{BOOST.name}.") for line in self.saved.lines)

    @property
    def can_undo(self) -> bool:
        return self.game.level.undo and self.saved.position > 0 and self.game.outcome != "won"

    @property
    def can_redo(self) -> bool:
        return self.saved.position + 1 < len(self.saved.steps)

    def undo(self) -> None:
        """Raises `FileError` if that step of a resumed game is damaged."""
        if self.can_undo:
            moves = (step for step in range(self.saved.position, 0, -1) if not self._is_wait(step))
            self._go_to(next(moves, 1) - 1)
            self.assist()

    def _is_wait(self, step: int) -> bool:
        """The time that has passed since a move is taken back with it."""
        return is_wait(self.saved.steps[step].line)

    def redo(self) -> None:
        if self.can_redo:
            later = range(self.saved.position + 2, end := len(self.saved.steps))
            self._go_to(next((step for step in later if not self._is_wait(step)), end) - 1)

    def restore(self) -> None:
        """Go back to the last whole move."""
        self._go_to(self.saved.position)

    def _go_to(self, position: int) -> None:
        step = self.saved.steps[position]
        snapshot = load_state(step.state, self.game.level)
        self.figures = decode(step.figures, dict[str, int])
        self.game.rewind(snapshot)
        self.saved.position = position

    def replay(self) -> Replay:
        """The moves that lead to the present position."""
        lines = self.saved.lines
        return Replay(FORMAT, VERSION, self.game.outcome, self.game.score, self._setup_for(lines), lines)

    def _setup_for(self, lines: list[str]) -> Setup:
        """Without the mod of a booster whose only use has been undone."""
        level, setup = self.game.level, self.saved.setup
        words = {line.partition(" ")[0] for line in lines}
        used = (
            m.mod.name
            for m in level.catalog.mods
            for b in m.mod.boosters
            if f"{BOOST.name}.{b.name}" in words
        )
        unused = {*spare_mods(level)}.difference(used)
        return msgspec.structs.replace(
            setup, mods={mod: at for mod, at in setup.mods.items() if mod not in unused}
        )
