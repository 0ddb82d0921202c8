"""The frame-stats HUD: its panel, its keys and its buttons."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from greenhouse.app import look
from greenhouse.app.live_board import LiveBoard
from greenhouse.app.profiling.meter import Frame, chrome_trace, percentiles, system_percentiles
from greenhouse.app.profiling.pages import board_lines, frame_lines, matching, running_order
from greenhouse.app.screens.board import BoardScreen
from greenhouse.app.screens.play import PlayScreen
from greenhouse.art.canvas import Canvas, Recording, Rect
from greenhouse.art.lettering import width_of
from greenhouse.art.pictures import Skin
from greenhouse.ecs.cells import neighbours
from greenhouse.files.folders import data_folder
from greenhouse.files.words import words
from greenhouse.files.writing import unused_path, write_atomically

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell

REFRESH_EVERY = 0.25
BUDGET = 1 / 60
LETTERS, LINES = 40, 54
GRAPHED = 120
_PARTS = {"update": "#7fd4ff", "draw": "#8fe6a0", "hud": "#c9a4ff"}
_PANEL = Skin("#040e11", "#040e11", 0.95)


class Hud:
    def __init__(self, shell: Shell) -> None:
        self._shell, self._meter = shell, shell.meter
        self.on_board_page = False
        self.held: Frame | None = None
        self._pointer = (0.0, 0.0)
        self._buttons: list[tuple[Rect, Callable[[], None]]] = []
        self._recording: Recording | None = None
        self._drawn_at = 0.0
        self._y = 0.0
        self._commands: dict[str, tuple[str, Callable[[], None]]] = {
            "f4": ("Page", self._turn_page),
            "f2": ("Hold worst", self._hold),
            "f10": ("Trace", self._write_trace),
            "f6": ("Pause", self._freeze),
            "f7": ("Frame", partial(self._step, LiveBoard.step_frame)),
            "f8": ("Beat", partial(self._step, LiveBoard.step_beat)),
            "f9": ("System", partial(self._step, LiveBoard.step_system)),
            "ctrl+g": (
                "Grid",
                lambda: shell.change_settings(grid_coordinates=not shell.settings.grid_coordinates),
            ),
            "ctrl+d": ("Deal", self._deal_again),
        }

    @property
    def _size(self) -> int:
        return max(9, min(22, int(self._shell.size[1] / LINES / 1.17)))

    @property
    def rect(self) -> Rect:
        width = width_of("0", "mono", self._size) * (LETTERS + 2)
        return Rect(self._shell.size[0] - round(width), 0, round(width), self._shell.size[1])

    @property
    def _screen(self) -> BoardScreen | None:
        return next(
            (screen for screen in reversed(self._shell.stack) if isinstance(screen, BoardScreen)), None
        )

    def take_key(self, key: str) -> bool:
        if key in self._commands:
            self._commands[key][1]()
            self._recording = None
        return key in self._commands

    def point(self, x: float, y: float) -> None:
        self._pointer = x, y

    def take_press(self, x: float, y: float) -> bool:
        command = next((command for rect, command in self._buttons if rect.holds(x, y)), None)
        if command:
            command()
            self._recording = None
        return command is not None

    def closed(self) -> None:
        if screen := self._screen:
            screen.board.frozen = False

    def _turn_page(self) -> None:
        self.on_board_page = not self.on_board_page

    def _hold(self) -> None:
        self.held = (
            None if self.held else max(self._meter.frames, key=lambda frame: frame.python, default=None)
        )

    def _freeze(self) -> None:
        if screen := self._screen:
            screen.board.frozen = not screen.board.frozen

    def _step(self, step: Callable[[LiveBoard], None]) -> None:
        if screen := self._screen:
            screen.board.frozen = True
            step(screen.board)

    def _deal_again(self) -> None:
        if isinstance(screen := self._screen, PlayScreen):
            self._shell.games.deal_again(screen)

    def _write_trace(self) -> None:
        path = unused_path(data_folder() / "traces", "frames", ".json")
        try:
            write_atomically(path, chrome_trace(list(self._meter.frames)))
            self._shell.tell(words("files.saved", file=path))
        except OSError as error:
            self._shell.alert(f"{path}: {error.strerror}")

    def draw(self, canvas: Canvas) -> None:
        if self.on_board_page and (screen := self._screen):
            self._outline_groups(canvas, screen.board)
        if self._shell.now - self._drawn_at >= REFRESH_EVERY:
            self._recording, self._drawn_at = None, self._shell.now
        self._recording = canvas.recorded(self._recording, lambda: self._draw_panel(canvas))

    def _outline_groups(self, canvas: Canvas, board: LiveBoard) -> None:
        for group in matching(board):
            for row, col in group.cells:
                corners = [board.view.pixel(col + x, row + y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
                for other, ends in zip(neighbours((row, col)), ((0, 1), (2, 3), (3, 0), (1, 2)), strict=True):
                    if other not in group.cells:
                        canvas.line(corners[ends[0]], corners[ends[1]], 3, "#ff4fd8")

    def _draw_panel(self, canvas: Canvas) -> None:
        frames = list(self._meter.frames)
        screen = self._screen
        board = screen.board if screen else None
        canvas.box(self.rect, _PANEL, 1)
        self._y = self._size * 0.4
        self._draw_buttons(canvas)
        if self.on_board_page:
            self._write(
                canvas, board_lines(screen, screen.board.cell_at(*self._pointer)) if screen else ["no board"]
            )
        elif frames:
            recent = frames[-30:]
            rate = f"{len(recent) / sum(frame.length for frame in recent):.1f} frames a second"
            self._write(canvas, ["HOLDING THE WORST FRAME" if self.held else rate], look.ACCENT)
            self._draw_graph(canvas, frames[-GRAPHED:])
            shown = [self.held] if self.held else frames
            self._write(canvas, frame_lines(shown, board, canvas.atlas_use))
            self._draw_systems(canvas, shown, running_order(board))

    def _line(self, count: float = 1) -> Rect:
        """The next strip of the panel."""
        area = Rect(
            self.rect.x + self._size * 0.6,
            self._y,
            self.rect.width - self._size * 1.2,
            self._size * 1.17 * count,
        )
        self._y = area.bottom
        return area

    def _write(self, canvas: Canvas, lines: list[str], colour: str = look.INK) -> None:
        for line in lines:
            for piece in (
                [line]
                if len(line) <= LETTERS
                else textwrap.wrap(line, LETTERS, subsequent_indent=" ", max_lines=6)
            ):
                area = self._line()
                canvas.figures(
                    piece,
                    area.x,
                    area.centre[1],
                    "mono",
                    self._size,
                    look.DANGER if line.startswith("FAULT") else colour,
                    0,
                )

    def _draw_buttons(self, canvas: Canvas) -> None:
        self._buttons = []
        for place, (key, (name, command)) in enumerate(self._commands.items()):
            if place % 3 == 0:
                line = self._line(1.45)
            rect = Rect(line.x + line.width / 3 * (place % 3), line.y, line.width / 3, line.height).inset(1.5)
            canvas.box(rect, look.BUTTON, 4)
            canvas.text(f"{key.title()} {name}", *rect.centre, "sans", self._size - 1, look.INK)
            self._buttons.append((rect, command))
        self._line(0.3)

    def _draw_graph(self, canvas: Canvas, frames: Sequence[Frame]) -> None:
        """Each frame's parts stacked in colour over its whole length in grey. The line is the 60 Hz budget."""
        area = self._line(4)
        scale = area.height / (2.2 * BUDGET)
        width = area.width / GRAPHED
        canvas.fill(area, "#0d1f24")
        for place, frame in enumerate(frames):
            x, floor = area.x + place * width, area.bottom
            canvas.fill(
                Rect(x, floor - frame.length * scale, width, frame.length * scale).within(area), "#2c4348"
            )
            for name, colour in _PARTS.items():
                floor -= (height := frame.part(name) * scale)
                canvas.fill(Rect(x, floor, width, height).within(area), colour)
        canvas.fill(Rect(area.x, round(area.bottom - BUDGET * scale), area.width, 1), look.ACCENT)
        legend = self._line(1.3)
        for place, (name, colour) in enumerate((*_PARTS.items(), ("16.7 ms", look.ACCENT))):
            canvas.text(
                name,
                legend.x + legend.width * (place + 0.5) / 4,
                legend.centre[1],
                "mono",
                self._size,
                colour,
            )

    def _draw_systems(self, canvas: Canvas, frames: Sequence[Frame], order: list[str]) -> None:
        figures = {name: percentiles([]) for name in order} | system_percentiles(frames)
        slowest = max(figures, key=lambda name: figures[name]["p50"])
        self._line(0.3)
        self._write(canvas, [f"{'systems, when they run':<24}{'median':>8}{'worst':>8}"], look.ACCENT)
        room = (self.rect.height - self._y) / (self._size * 1.17) - 0.3
        # Where they do not all fit, the quickest are left out.
        kept = sorted(figures, key=lambda name: -figures[name]["max"])[: int(room)]
        for name, ms in figures.items():
            if name in kept:
                bar = self._line()
                self._y = bar.y
                share = ms["p50"] / max(4, figures[slowest]["p50"])
                canvas.fill(
                    bar._replace(width=bar.width * share).inset(0.5),
                    "#8a3a30" if name == slowest else "#1f5560",
                )
                self._write(canvas, [f"{name[-24:]:<24}{ms['p50']:8.2f}{ms['max']:8.2f}"])
