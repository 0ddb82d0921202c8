"""One game, with no window: `Game` as programs see it, and `Engine` as the rest of Greenhouse does."""

from collections.abc import Callable
from operator import index
from typing import Any, Self, TypeVar

from greenhouse.board.queries.moves import moves_of
from greenhouse.board.writes.deal import deal_hidden
from greenhouse.board.writes.stream import MAX_SEED
from greenhouse.components.moves import IllegalMove, Move
from greenhouse.components.resources import MovesLeft, Outcome, Progress, Request, Score, Stream, Verdict
from greenhouse.ecs import Beat, Event, RuleSystem, Runner, Schedule, Snapshot, Stop, Turn, Value, World
from greenhouse.levels.board import write_layers
from greenhouse.levels.reader import read_level
from greenhouse.model import (
    FAULTS,
    Catalog,
    Level,
    audit,
    blame,
    empty_world,
    mode_of,
    schedule_of,
    world_for,
)

T = TypeVar("T")


class GoalProgress(Value):
    """How far one of a level's goals has come."""

    type: str
    subject: str | None
    progress: int
    target: int


class _UnderWay(Value):
    """How far a turn has come, so that a copy of the game can play it again to the same beat."""

    move: Move
    beats: int
    seeds: tuple[tuple[int, int], ...]
    """Each seed that a fork was given during it, after so many beats."""


class Game:
    """A level being played. A seed overrides the level's; a catalog, the one that it was loaded with."""

    def __init__(self, level: Level, seed: int | None = None, *, catalog: Catalog | None = None) -> None:
        if not isinstance(level, Level):
            raise TypeError(f"Game needs a level, such as load_level gives, not {level!r}")
        if catalog is not None and catalog.for_mode(level.mode) is not level.catalog:
            level = read_level(level.source, level.origin, catalog, level.balance)
        self._attach(empty_world(level, level.random_seed if seed is None else _checked_seed(seed)))
        with self._world:
            self._mode.open(self._world)

    def _attach(self, world: World) -> None:
        self._world = world
        self._mode = mode_of(self.level)
        self._schedule = schedule_of(self.level)
        self._moves = moves_of(self.level)
        self._turn: Turn | None = None

    @classmethod
    def _resumed(cls, snapshot: Snapshot, under_way: _UnderWay | None = None) -> Self:
        """A new game at a snapshot. A turn script cannot be copied, so a turn under way is run again."""
        game = cls.__new__(cls)
        game._attach(snapshot.restore(world_for(snapshot.resources[Level])))
        if under_way:
            turn = game._begin(under_way.move)
            for beats, seed in (*under_way.seeds, (under_way.beats, None)):
                while len(turn.beats_run) < beats:
                    game.step()
                if seed is not None:
                    game._reseed(seed)
        return game

    def _state(self) -> tuple[Snapshot, _UnderWay | None]:
        if self._turn is None:
            return Snapshot(self._world), None
        return self._settled, _UnderWay(self._world[Request].move, len(self._turn.beats_run), self._seeds)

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
        return self._moves.legal(self._world)

    def play(self, move: Move | None) -> list[Event]:
        """Play a whole turn and return its events. Raises `IllegalMove` and changes nothing, as for `hint`'s None."""
        turn = self._begin(move)
        self._guarded(turn, turn.finish)
        return turn.events

    def submit(self, move: Move | None) -> None:
        """Start a turn, for `step` to run. Raises `IllegalMove` and changes nothing."""
        self._begin(move)

    def step(self) -> Beat | None:
        """Run one beat of the turn under way and return it, or return None once the turn is over."""
        turn = self._turn
        return None if turn is None else self._guarded(turn, turn.step)

    def fork(self, seed: int | None = None) -> Self:
        """An independent copy. With a seed, its refills differ and hidden gems are dealt afresh."""
        fork = self._resumed(*self._state())
        if seed is not None:
            fork._reseed(_checked_seed(seed))
        return fork

    def __copy__(self) -> Self:
        return self.fork()

    def __deepcopy__(self, memo: object) -> Self:
        return self.fork()

    def __reduce__(self) -> tuple[object, ...]:
        return self._resumed, self._state()

    def _reseed(self, seed: int) -> None:
        self._world.put(Stream(seed))
        deal_hidden(self._world)
        if self._turn:
            self._seeds += ((len(self._turn.beats_run), seed),)

    def _begin(self, move: Move | None) -> Turn:
        if self._turn is not None:
            raise IllegalMove("a turn is under way; call step() until it returns None")
        if self.outcome != "playing":
            raise IllegalMove(f"the game is over: it was {self.outcome}")
        if move is None:
            raise IllegalMove("None is no move")
        world = self._world
        request = Request(self._moves.checked(world, move))
        self._settled = Snapshot(world)
        self._seeds: tuple[tuple[int, int], ...] = ()
        world.put(request)
        self._turn = Turn(world, self._schedule, self._mode.turn(world))
        return self._turn

    def _guarded(self, turn: Turn, run: Callable[[], T]) -> T:
        """Run some of a turn. If a system raises, go back to before the move, so that no half turn is left."""
        try:
            with self._world:
                result = run()
            audit(self._world)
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


class Engine(Game):
    """A `Game` that also shows its world and its turn, for the window and the bots. What it adds is not public."""

    @classmethod
    def copy_of(cls, game: Game) -> Self:
        return cls._resumed(*game._state())

    @classmethod
    def at(cls, snapshot: Snapshot) -> Self:
        """A game that goes on from a snapshot taken between turns."""
        return cls._resumed(snapshot)

    @property
    def world(self) -> World:
        return self._world

    @property
    def schedule(self) -> Schedule:
        return self._schedule

    @property
    def beat_due(self) -> str | None:
        return None if self._turn is None else self._turn.due

    @property
    def system_due(self) -> RuleSystem | None:
        return None if self._turn is None else self._turn.system_due

    def step_with(self, runner: Runner, systems: int | None = None) -> Beat | None:
        """As `step`, but `runner` calls each system, and it may stop after so many."""
        turn = self._turn
        return None if turn is None else self._guarded(turn, lambda: turn.step(runner, systems))

    def play_until(self, move: Move, stop: Stop) -> list[Event]:
        """As `play`, but the turn may be left under way."""
        turn = self._begin(move)
        self._guarded(turn, lambda: turn.finish(stop))
        return turn.events

    def rewind(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot taken between turns, dropping any turn under way."""
        self._turn = None
        snapshot.restore(self._world)

    def rewind_for_trial(self, snapshot: Snapshot, seed: int) -> None:
        """A quicker `rewind` for a game that nothing is drawing. The seed acts as for `fork`."""
        self._turn = None
        snapshot.restore(self._world, recycle=True)
        self._reseed(seed)


def _checked_seed(seed: int) -> int:
    if not 0 <= index(seed) <= MAX_SEED:
        raise ValueError(f"a seed is a whole number from 0 to {MAX_SEED}, not {seed}")
    return index(seed)
