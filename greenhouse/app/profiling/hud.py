"""The frame-stats HUD: its panel, its keys and its buttons."""

import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from greenhouse.app.profiling.pages import (
    LETTERS,
    board_lines,
    cut_to,
    frame_lines,
    matching,
    row,
    system_names,
)
from greenhouse.app.screens.board import BoardScreen
from greenhouse.app.screens.play import PlayScreen
from greenhouse.art.canvas import Canvas, Recording, Rect
from greenhouse.art.lettering import width_of
from greenhouse.art.pictures import Skin
from greenhouse.ecs import neighbours
from greenhouse.files.folders import data_folder
from greenhouse.files.writing import unused_path, write_atomically
from greenhouse.language.words import words
from greenhouse.play.live_board import LiveBoard
from greenhouse.ui import theme
from greenhouse.ui.key_labels import key_label
from greenhouse.ui.profiler import Frame, chrome_trace, percentiles
from greenhouse.ui.services import Services

REFRESH_EVERY = 0.25
BUDGET = 1 / 60
LINES = 52
NAME_LETTERS = 14
GRAPHED = 120
SLOW_MS = 4
"""A quarter of the budget. No bar is red below it."""
_PARTS = {"update": "#7fd4ff", "draw": "#8fe6a0"}
_PANEL = Skin("#040e11", "#040e11", 0.95)


class Hud:
    def __init__(self, services: Services) -> None:
        self._services, self._profiler = services, services.profiler
        self.on_board_page = False
        self.held: Frame | None = None
        self._round_the_held: list[Frame] = []
        self._pointer = (0.0, 0.0)
        self._buttons: list[tuple[Rect, Callable[[], None]]] = []
        self._recording: Recording | None = None
        self.drawn_at = 0.0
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
                lambda: services.change_settings(grid_coordinates=not services.settings.grid_coordinates),
            ),
            "ctrl+d": ("Deal", self._deal_again),
        }

    @property
    def _size(self) -> int:
        return max(9, min(22, int(self._services.size[1] / LINES / 1.17)))

    @property
    def rect(self) -> Rect:
        width = width_of("0", "mono", self._size) * (LETTERS + 2)
        return Rect(self._services.size[0] - round(width), 0, round(width), self._services.size[1])

    @property
    def _screen(self) -> BoardScreen | None:
        return next(
            (screen for screen in reversed(self._services.screens.stack) if isinstance(screen, BoardScreen)),
            None,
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
        frames = list(self._profiler.frames)
        self.held = None if self.held else max(frames, key=lambda frame: frame.python, default=None)
        if self.held:
            self._round_the_held = frames[max(0, frames.index(self.held) - GRAPHED // 2) :][:GRAPHED]

    def _freeze(self) -> None:
        if screen := self._screen:
            screen.board.frozen = not screen.board.frozen

    def _step(self, step: Callable[[LiveBoard], None]) -> None:
        if screen := self._screen:
            screen.board.frozen = True
            step(screen.board)

    def _deal_again(self) -> None:
        if isinstance(screen := self._screen, PlayScreen):
            self._services.screens.go("new_deal", screen)

    def _write_trace(self) -> None:
        path = unused_path(data_folder() / "traces", "frames", ".json")
        try:
            write_atomically(path, chrome_trace(list(self._profiler.frames)))
            self._services.tell(words("files.saved", file=path))
        except OSError as error:
            self._services.alert(f"{path}: {error.strerror}")

    def draw(self, canvas: Canvas) -> None:
        if self.on_board_page and (screen := self._screen):
            self._outline_groups(canvas, screen.board)
        if self._services.now - self.drawn_at >= REFRESH_EVERY:
            self._recording, self.drawn_at = None, self._services.now
        self._recording = canvas.recorded(self._recording, lambda: self._draw_panel(canvas))

    def _outline_groups(self, canvas: Canvas, board: LiveBoard) -> None:
        for group in matching(board):
            for line, col in group.cells:
                corners = [board.view.pixel(col + x, line + y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
                for other, ends in zip(
                    neighbours((line, col)), ((0, 1), (2, 3), (3, 0), (1, 2)), strict=True
                ):
                    if other not in group.cells:
                        canvas.line(corners[ends[0]], corners[ends[1]], 3, "#ff4fd8")

    def _draw_panel(self, canvas: Canvas) -> None:
        frames = list(self._profiler.frames)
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
            self._write(canvas, ["HOLDING THE WORST FRAME" if self.held else rate], theme.ACCENT)
            self._draw_graph(canvas, self._round_the_held if self.held else frames[-GRAPHED:])
            self._write(canvas, frame_lines([self.held] if self.held else frames, board, canvas.atlas_use))
            self._draw_systems(canvas, system_names(board))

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

    def _write(self, canvas: Canvas, lines: list[str], colour: str = theme.INK) -> None:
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
                    theme.DANGER if line.startswith("FAULT") else colour,
                    0,
                )

    def _draw_buttons(self, canvas: Canvas) -> None:
        self._buttons = []
        for place, (key, (name, command)) in enumerate(self._commands.items()):
            if place % 3 == 0:
                line = self._line(1.45)
            rect = Rect(line.x + line.width / 3 * (place % 3), line.y, line.width / 3, line.height).inset(1.5)
            canvas.box(rect, theme.BUTTON, 4)
            canvas.text(f"{key_label(key)} {name}", *rect.centre, "sans", self._size - 1, theme.INK)
            self._buttons.append((rect, command))
        self._line(0.3)

    def _draw_graph(self, canvas: Canvas, frames: Sequence[Frame]) -> None:
        """The game's work in colour, over each frame's whole length in grey. The line is the 60 Hz budget."""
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
                canvas.fill(
                    Rect(x, floor, width, height).within(area), theme.DANGER if frame is self.held else colour
                )
        canvas.fill(Rect(area.x, round(area.bottom - BUDGET * scale), area.width, 1), theme.ACCENT)
        legend = self._line(1.3)
        for place, (name, colour) in enumerate((*_PARTS.items(), ("16.7 ms", theme.ACCENT))):
            canvas.text(
                name,
                legend.x + legend.width * (place + 0.5) / 3,
                legend.centre[1],
                "mono",
                self._size,
                colour,
            )

    def _draw_systems(self, canvas: Canvas, order: list[str]) -> None:
        runs: Mapping[str, Iterable[float]] = self._profiler.runs
        if self.held:
            runs = {name: [seconds] for name, seconds in self.held.by_system().items()}
        figures = {name: percentiles(runs.get(name, ())) for name in order}
        ranked = sorted(figures, key=lambda name: -figures[name]["p50"])
        slowest = figures[ranked[0]]
        # These play the rules, so a slow rule makes them slow too, and is named before them.
        others = [name for name in ranked if name not in ("hints", "take_move")][:1]
        culprits = dict.fromkeys([*(name for name in others if figures[name]["p50"] >= SLOW_MS), ranked[0]])
        self._line(0.3)
        self._write(canvas, [row("slowest system", ("median", "worst"))], theme.ACCENT)
        for name in culprits:
            self._write(canvas, [row(name, (f"{figures[name]['p50']:.2f}", f"{figures[name]['max']:.2f}"))])
        self._line(0.3)
        self._write(canvas, ["each system in order, median ms"], theme.ACCENT)
        rows = -(-len(order) // 2)
        squeeze = max(0.5, min(1, (self.rect.bottom - self._y) / (self._size * 1.17 * (rows + 0.3))))
        lines, size = [self._line(squeeze) for _ in range(rows)], round(self._size * squeeze)
        for place, (name, ms) in enumerate(figures.items()):
            side, down = divmod(place, len(lines))
            line = lines[down]
            cell = Rect(line.x + side * line.width * 0.515, line.y, line.width * 0.485, line.height)
            bar = cell._replace(width=cell.width * min(1, ms["p50"] / max(SLOW_MS, slowest["p50"])))
            canvas.fill(bar.inset(0.5), "#8a3a30" if name in culprits and ms["p50"] >= SLOW_MS else "#1f5560")
            canvas.text(cut_to(name, NAME_LETTERS), cell.x, cell.centre[1], "mono", size, theme.INK, 0)
            median = f"{ms['p50']:.2f}" if name in runs else "-"
            canvas.figures(median, cell.right, cell.centre[1], "mono", size, theme.INK, 1)
