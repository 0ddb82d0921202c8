"""The numbers that any HUD may show besides its own: a clock, and the readouts that its game and mods declare."""

import math
from functools import partial

from greenhouse.components.resources import TimeLeft
from greenhouse.files.text import printable
from greenhouse.language.words import number_text, translate, words
from greenhouse.model import DEFAULT_MODE, FAULTS, Catalog, Level, Readout, mode_of, used_mods
from greenhouse.play.live_board import LiveBoard
from greenhouse.ui import theme
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import NamedFigure, Row, Widget

LONGEST_VALUE = 12
FEW_SECONDS = 10


def readouts_of(level: Level, catalog: Catalog) -> list[Readout]:
    """The readouts of the game and the level's mods. A mod with nothing for a level to use shows on every bed."""
    used = used_mods(level)
    for mod in (m.mod for m in catalog.mods if level.mode == DEFAULT_MODE and m.mod not in used):
        if not (mod.pieces or mod.goals or mod.moves or mod.modes or mod.grafts):
            used.append(mod)
    return [*mode_of(level).readouts, *(readout for mod in used for readout in mod.readouts)]


class ExtraFigures:
    def __init__(self, services: Services, board: LiveBoard, clock: bool) -> None:
        self._services, self._board, self._clock = services, board, clock
        self._values = dict.fromkeys(readouts_of(board.game.level, services.catalog), "")
        self._broken: set[Readout] = set()
        self._read_at: object = None
        self.update()

    def shown(self) -> object:
        """The readouts as they stand, and the whole seconds on any clock."""
        timed = self._board.game.world.get(TimeLeft) is not None
        return [*self._values.values()], timed and math.ceil(seconds_left(self._board))

    def update(self) -> None:
        """Read the readouts again. That is done between turns and on a copy, so that none can change the game."""
        game = self._board.game
        moment = self._board.changes, game.world.get(TimeLeft)
        if not self._values or game.beat_due or moment == self._read_at:
            return
        self._read_at, world = moment, game.fork().world
        for readout in self._values.keys() - self._broken:
            try:
                self._values[readout] = shown_value(readout.value(world))
            except FAULTS as error:
                self._values[readout] = "?"
                self._broken.add(readout)
                self._services.report_fault(error, self._services.catalog, "mods.fault")

    def widget(self) -> Widget | None:
        figures = [
            NamedFigure(
                printable(translate(readout.title)), partial(self._values.__getitem__, readout), theme.HEADING
            )
            for readout in self._values
        ]
        if self._clock and self._board.game.world.get(TimeLeft) is not None:
            figures.insert(0, clock_figure(self._board))
        return Row(*figures, least=90, gap=6) if figures else None


def seconds_left(board: LiveBoard) -> float:
    return (
        (board.controller.time_left or 0)
        if board.controller
        else board.game.world[TimeLeft].milliseconds / 1000
    )


def clock_figure(board: LiveBoard) -> NamedFigure:
    return NamedFigure(
        words("hud.time"),
        lambda: "{}:{:02}".format(*divmod(math.ceil(seconds_left(board)), 60)),
        alarming=lambda: seconds_left(board) <= FEW_SECONDS,
    )


def shown_value(value: object) -> str:
    if isinstance(value, int | float) and not isinstance(value, bool):
        value = number_text(round(value, 2))
    text = "-" if value is None else translate(str(value))
    return printable(text if len(text) <= LONGEST_VALUE else f"{text[: LONGEST_VALUE - 1]}…")
