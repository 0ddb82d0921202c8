"""The frame-stats HUD: its keys and buttons, and what goes on its panel."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial

from greenhouse.app.memory import resident_megabytes
from greenhouse.app.profiling.pages import board_lines, frame_lines, matching, row, system_names
from greenhouse.app.profiling.panel import GRAPHED, SLOW_MS, HudPanel, panel_rect
from greenhouse.app.screens.board import BoardScreen
from greenhouse.app.screens.play import PlayScreen
from greenhouse.art.canvas import Canvas, Recording, Rect
from greenhouse.ecs import neighbours
from greenhouse.files.folders import data_folder
from greenhouse.files.writing import unused_path, write_atomically
from greenhouse.language.words import words
from greenhouse.play.live_board import LiveBoard
from greenhouse.ui import theme
from greenhouse.ui.key_labels import key_label
from greenhouse.ui.profiler import Frame, chrome_trace, median, times_of
from greenhouse.ui.services import Services

REFRESH_EVERY = 0.25
"""Seconds. In the frames between, the panel is shown again as it was."""
PLAYS_THE_RULES = "hints", "take_move"
"""A slow rule makes these systems slow too, and is named before them."""
IN_SPARE_TIME = "paint_ahead"
"""It is meant to be slow, and runs only while nothing moves, so it is never named."""


@lru_cache(maxsize=1)
def _memory_in(second: int) -> float | None:
    """Asking the system takes a tenth of a redraw, so it is asked once a second."""
    return resident_megabytes()


class Hud:
    """Shows the profiler's figures on one page and the board's state on another, and can pause and step the board."""

    def __init__(self, services: Services) -> None:
        self._services, self._profiler = services, services.profiler
        self.on_board_page = False
        self.held: Frame | None = None
        """The frame whose breakdown is on show in place of the running figures."""
        self._round_the_held: list[Frame] = []
        self._pointer = (0.0, 0.0)
        self._buttons: list[tuple[Rect, Callable[[], None]]] = []
        self._recording: Recording | None = None
        self.drawn_at = 0.0
        self._names = system_names(None)
        self._named_for: object = None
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
    def rect(self) -> Rect:
        return panel_rect(self._services.size)

    @property
    def _screen(self) -> BoardScreen | None:
        return next(
            (screen for screen in reversed(self._services.screens.stack) if isinstance(screen, BoardScreen)),
            None,
        )

    def take_key(self, key: str) -> None:
        if key in self._commands:
            self._commands[key][1]()
            self._recording = None

    def point(self, x: float, y: float) -> None:
        self._pointer = x, y

    def take_press(self, x: float, y: float) -> bool:
        """Say whether the press was on one of its buttons."""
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
        self._recording = canvas.recorded(self._recording, self._draw_panel)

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
        panel, screen = HudPanel(canvas, self._services.size), self._screen
        places = panel.buttons([f"{key_label(key)} {name}" for key, (name, _) in self._commands.items()])
        self._buttons = list(zip(places, (command for _, command in self._commands.values()), strict=True))
        if self.on_board_page:
            panel.write(board_lines(screen, screen.board.cell_at(*self._pointer)) if screen else ["no board"])
        elif frames := list(self._profiler.frames):
            board, recent = screen.board if screen else None, frames[-30:]
            rate = f"{len(recent) / sum(frame.length for frame in recent):.1f} frames a second"
            panel.write(["HOLDING THE WORST FRAME" if self.held else rate], theme.ACCENT)
            if self.held:
                frames = [self.held]
                panel.graph(times_of(self._round_the_held), self._round_the_held.index(self.held))
            else:
                panel.graph(times_of(frames[-GRAPHED:]))
            panel.write(frame_lines(frames, board, canvas.atlas_use, _memory_in(int(self._services.now))))
            self._draw_systems(panel, self._system_names(board))

    def _system_names(self, board: LiveBoard | None) -> list[str]:
        """They are the same until the screen changes, or a graft does the rules."""
        if (rules := board and (board.game.level, board.game.schedule)) != self._named_for:
            self._names, self._named_for = system_names(board), rules
        return self._names

    def _draw_systems(self, panel: HudPanel, order: Sequence[str]) -> None:
        runs: Mapping[str, Sequence[float]] = self._profiler.runs
        if self.held:
            runs = {name: [seconds] for name, seconds in self.held.by_system().items()}
        medians = {name: 1000 * median(runs[name]) for name in order if name in runs}
        ranked = sorted(
            (name for name in medians if name != IN_SPARE_TIME), key=medians.__getitem__, reverse=True
        )
        slow_itself = [name for name in ranked if name not in PLAYS_THE_RULES and medians[name] >= SLOW_MS]
        culprits = dict.fromkeys(slow_itself[:1] + ranked[:1])
        panel.strip(0.3)
        panel.write([row("slowest system", ("median", "worst"))], theme.ACCENT)
        panel.write(row(name, (f"{medians[name]:.2f}", f"{1000 * max(runs[name]):.2f}")) for name in culprits)
        panel.strip(0.3)
        panel.write(["each system in order, median ms"], theme.ACCENT)
        panel.systems({name: medians.get(name) for name in order}, culprits)
