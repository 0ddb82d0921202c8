"""Running rule systems alone."""

from types import ModuleType
from typing import TypeVar

from greenhouse.board.queries.moves import moves_of
from greenhouse.catalog import BUILT_IN
from greenhouse.checks import check_choice
from greenhouse.components.moves import Action, Boost, Move, Swap, Weave
from greenhouse.components.resources import Request
from greenhouse.components.traits import BLOCKERS, GROUND, PIECES
from greenhouse.ecs import Cell, Event, RuleSystem, Snapshot, Turn, begin_beat, begin_turn
from greenhouse.game import Engine
from greenhouse.levels.board import write_layers
from greenhouse.levels.sketch import sketch
from greenhouse.model import Catalog, Level, audit, mode_of, schedule_of

E = TypeVar("E", bound=Event)


class Bench:
    """A world built from text, in the tokens of a level file, with no opening dealt and nothing checked.

    `_` is an empty cell, and `.` a piece that falls, swaps and clears but never matches. `level` holds any
    other keys of a level file, as TOML. With another `mode`, the rest are those of its usual level. A mod's
    own layers are passed by name.
    """

    def __init__(self, pieces: str, *, level: str = "", catalog: Catalog = BUILT_IN, **layers: str) -> None:
        if not isinstance(catalog, Catalog):
            raise TypeError("catalog must be a catalog; for a mod, write catalog=catalog_with(MOD)")
        self.world = sketch(pieces, level, catalog, layers)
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
        audit(self.world)
        return self._log[start:]

    def beat(self, name: str) -> list[Event]:
        """Run every system of one beat, the pieces' own included."""
        level = self.world[Level]
        beats = schedule_of(level).beats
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

    def act(self, name: str, *cells: Cell) -> list[Event]:
        """Play a move of a declared type as a whole turn."""
        return self._turn(Action(name, cells))

    def _turn(self, move: Move) -> list[Event]:
        self.request(move)
        level = self.world[Level]
        turn = Turn(self.world, schedule_of(level), mode_of(level).turn(self.world))
        self._log = turn.events
        turn.finish()
        audit(self.world)
        return list(turn.events)

    def request(self, move: Move) -> None:
        """Begin a turn with this move, and run nothing. Systems such as `swap` and `fold` need one."""
        self.world.put(Request(moves_of(self.world[Level]).checked(self.world, move)))
        self._log = begin_turn(self.world)

    def events(self, kind: type[E]) -> list[E]:
        """This turn's events of one type."""
        return self.world.turn_events(kind)

    @property
    def game(self) -> Engine:
        """A copy of the bench as a game, for its score, goals, outcome and legal moves."""
        return Engine.at(Snapshot(self.world))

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
