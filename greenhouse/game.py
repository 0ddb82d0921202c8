"""One game, headless. The window, the bots and the replays all drive this."""

from __future__ import annotations

from collections.abc import Callable
from operator import index
from typing import Any, TypeVar

from greenhouse.board.writes.deal import deal_hidden
from greenhouse.board.writes.stream import MAX_SEED
from greenhouse.components.moves import IllegalMove, Move
from greenhouse.components.resources import MovesLeft, Outcome, Progress, Request, Score, Stream, Verdict
from greenhouse.ecs.cells import cells_of
from greenhouse.ecs.schedule import Beat, RuleSystem, Runner, Turn
from greenhouse.ecs.snapshots import Snapshot
from greenhouse.ecs.values import Event, Value
from greenhouse.ecs.world import World
from greenhouse.levels.board import write_layers
from greenhouse.levels.reader import read_level
from greenhouse.model.catalog import Catalog
from greenhouse.model.faults import FAULTS, blame
from greenhouse.model.level import Level
from greenhouse.modes import MODES, empty_world
from greenhouse.modes.mode import schedule_for

T = TypeVar("T")


class GoalProgress(Value):
    type: str
    subject: str | None
    progress: int
    target: int


class Game:
    """A level being played. A seed overrides the level's; a catalog, the one that it was loaded with."""

    def __init__(self, level: Level, seed: int | None = None, *, catalog: Catalog | None = None) -> None:
        if not isinstance(level, Level):
            raise TypeError(f"Game needs a level, such as load_level('garden/01'), not {level!r}")
        if catalog is not None and catalog.for_mode(level.mode) is not level.catalog:
            level = read_level(level.source, level.origin, catalog, level.balance)
        self._attach(empty_world(level, level.random_seed if seed is None else _checked_seed(seed)))
        self._mode.open(self._world)

    def _attach(self, world: World) -> None:
        self._world = world
        self._mode = MODES[self.level.mode]
        self._schedule = schedule_for(self._mode, self.level.catalog)
        self._turn: Turn | None = None

    @property
    def level(self) -> Level:
        return self._world[Level]

    @property
    def score(self) -> int:
        return self._world[Score].points

    @property
    def moves_left(self) -> int | None:
        moves = self._world.get(MovesLeft)
        return None if moves is None else moves.count

    @property
    def outcome(self) -> Outcome:
        return self._world[Verdict].outcome

    @property
    def stars(self) -> int:
        return self._world[Verdict].stars

    @property
    def goals(self) -> list[GoalProgress]:
        pairs = zip(self.level.goals, self._world[Progress].counts, strict=True)
        return [GoalProgress(goal.type, goal.subject, count, goal.target) for goal, count in pairs]

    def status(self) -> dict[str, Any]:
        """The mode's own figures."""
        return self._mode.status(self._world)

    def layers(self) -> dict[str, list[str]]:
        """The board as text, in the tokens of a level file."""
        return write_layers(self._world)

    def legal_moves(self) -> list[Move]:
        """Empty while a turn is under way, and once the game is over."""
        if self._turn is not None or self.outcome != "playing":
            return []
        return list(self._mode.legal_moves(self._world))

    def play(self, move: Move) -> list[Event]:
        """Play a whole turn and return its events. Raises `IllegalMove` and changes nothing."""
        turn = self._begin(move)
        self._guarded(turn, turn.finish)
        return turn.events

    def submit(self, move: Move) -> None:
        """Start a turn, for `step` to run. Raises `IllegalMove` and changes nothing."""
        self._begin(move)

    def step(self) -> Beat | None:
        """Run one beat of the turn under way and return it, or return None once the turn is over."""
        return step_with(self, None)

    def fork(self, seed: int | None = None) -> Game:
        """An independent copy. With a seed, its refills differ and hidden gems are dealt afresh."""
        if self._turn is None:
            fork = game_from(Snapshot(self._world))
        else:
            # A turn script cannot be copied, but it can be run again to the same beat.
            fork = game_from(self._settled)
            fork.submit(self._world[Request].move)
            for _ in range(self._turn.beats_run):
                fork.step()
        if seed is not None:
            _reseed(fork._world, _checked_seed(seed))
        return fork

    def __copy__(self) -> Game:
        return self.fork()

    def __deepcopy__(self, memo: object) -> Game:
        return self.fork()

    def _begin(self, move: Move) -> Turn:
        if self._turn is not None:
            raise IllegalMove("a turn is under way; call step() until it returns None")
        if self.outcome != "playing":
            raise IllegalMove(f"the game is over: it was {self.outcome}")
        world = self._world
        request = Request(self._mode.checked(world, move))
        self._settled = Snapshot(world)
        world.put(request)
        self._turn = Turn(world, self._schedule, self._mode.turn(world))
        return self._turn

    def _guarded(self, turn: Turn, run: Callable[[], T]) -> T:
        """A system that raises must not leave half a turn behind."""
        try:
            result = run()
            if self.level.catalog.mods:
                _refuse_strays(self._world)
        except BaseException as error:
            if isinstance(error, FAULTS) and (fault := blame(error, self.level.catalog)):
                error.add_note(fault)
            self._turn = None
            self._settled.restore(self._world)
            raise
        if turn.due is None:
            self._turn = None
            self._world.take(Request)
        return result


def _refuse_strays(world: World) -> None:
    level = world[Level]
    for layer in level.catalog.depths:
        for cell in cells_of(world.where(layer) & ~level.cells):
            raise ValueError(f"something on the {layer} layer was put at {cell}, which is off the board")


def _checked_seed(seed: int) -> int:
    if not 0 <= index(seed) <= MAX_SEED:
        raise ValueError(f"a seed is a whole number from 0 to {MAX_SEED}, not {seed}")
    return index(seed)


def _reseed(world: World, seed: int) -> None:
    world.put(Stream(seed))
    deal_hidden(world)


# The engine's own ways in. They are functions so that `Game` shows only what is promised to programs.


def world_of(game: Game) -> World:
    return game._world


def game_from(snapshot: Snapshot) -> Game:
    """A game that goes on from a settled snapshot."""
    game = Game.__new__(Game)
    game._attach(snapshot.restore(World()))
    return game


def rewind(game: Game, snapshot: Snapshot, seed: int | None = None) -> None:
    """Put a game back to a settled snapshot, dropping any turn under way. A seed acts as for `fork`."""
    game._turn = None
    snapshot.restore(game._world)
    if seed is not None:
        _reseed(game._world, seed)


def beat_due(game: Game) -> str | None:
    return None if game._turn is None else game._turn.due


def system_due(game: Game) -> RuleSystem | None:
    return None if game._turn is None else game._turn.system_due


def step_with(game: Game, runner: Runner | None, systems: int | None = None) -> Beat | None:
    turn = game._turn
    return None if turn is None else game._guarded(turn, lambda: turn.step(runner, systems))
