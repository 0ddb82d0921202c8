"""The live preview of a level whose file is open in a text editor."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from greenhouse.app.as_text.problem_list import problem_list
from greenhouse.app.as_text.verdict import games, too_hard, verdict
from greenhouse.art import icons, picture_files
from greenhouse.art.canvas import Canvas
from greenhouse.files.text import FileError, printable
from greenhouse.files.toml_values import quoted
from greenhouse.game import Engine
from greenhouse.language.words import words
from greenhouse.model import Problem, mode_of
from greenhouse.play.live_board import LiveBoard
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.opening_board import OpeningBoard
from greenhouse.ui.presenter import Presenter, gems_of
from greenhouse.ui.presenters import presenter_of
from greenhouse.ui.scenery import Scenery
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Captioned, Column, Label, Panel, ProgressBar, Row, Scroll, Widget
from greenhouse.workshop.background_rating import BackgroundRating
from greenhouse.workshop.live_file import LiveFile


class AsText(Dialog):
    """Watches the file. After each save it lists the mistakes, or else shows the level and has a bot rate it."""

    covers = True
    width = 1040

    def __init__(self, services: Services, file: str) -> None:
        super().__init__(services)
        self.file = LiveFile(Path(file), services.catalog)
        self.rating = BackgroundRating(games)
        self._presenter: Presenter | None = None
        self._told: set[str] = set()
        """The warnings that have been scrolled into view once, and need not be again at each save."""
        self._show_level()
        self._opened: bool | None = None
        """Whether the system opened the file. It is None until the first frame, when there is a window to ask."""

    def _show_level(self) -> None:
        if (level := self.file.level) and not self.file.mistakes:
            presenter = presenter_of(mode_of(level))
            board = LiveBoard(Engine(level, level.random_seed), presenter.stage_systems)
            board.clock.calm = True
            board.hurry()
            self._presenter = presenter(self.services, board)
            self.rating.rate(level)

    def update(self, dt: float) -> None:
        if self._opened is None:
            self._opened = self.services.open_outside(self.file.path)
            self.screens.refresh()
        was_busy = self.rating.busy
        self.screens.dirty |= self.rating.update()
        if saved := self.file.update(dt):
            # The menu knows a level by when its text was saved, which a new picture leaves as it was.
            gems_of.cache_clear()
            self._show_level()
        if saved or was_busy != self.rating.busy:
            told = {problem.reason for problem in self._problems()}
            if self.scroll and (self.file.mistakes or told - self._told):
                self.scroll.offset = 0
            self._told = self._told | told if self.rating.busy else told
            self.screens.refresh()

    def closed(self) -> None:
        self.rating.close()

    def scenery(self) -> Scenery:
        return Scenery(self._presenter.setting()) if self._presenter else Scenery()

    def draw_behind(self, canvas: Canvas) -> None:
        """Draw no shade, so that the level's scenery shows round the panel."""

    def right_press(self, x: float, y: float) -> None:
        """A click that brings the window back to the front must not close it."""

    def take_file(self, path: Path) -> bool:
        if not path.name.lower().endswith(picture_files.ENDINGS):
            return False
        try:
            line = words("as_text.picture_line", name=quoted(self.file.take_picture(path).name))
        except (FileError, OSError) as error:
            self.services.alert(
                words(
                    "as_text.bad_picture", file=printable(path.name), cause=getattr(error, "strerror", error)
                )
            )
        else:
            self.services.clipboard.copy(line)
            self.services.tell(words("as_text.picture_taken", line=line))
        return True

    def _remedy(self) -> Problem | None:
        return too_hard(self.rating, self.file.level) if self.file.level and not self.file.mistakes else None

    def _problems(self) -> list[Problem]:
        return [*filter(None, [self._remedy()]), *self.file.problems]

    def frame(self, body: Scroll, buttons: Widget | None) -> Widget:
        """Put the file's status above the part that scrolls, so that it is always in sight."""
        return Panel(Column(self._status(), body, buttons, gap=14), padding=20)

    def _status(self) -> Widget:
        rating, count = self.rating, len(self.file.mistakes)
        if count or not self.file.level:
            icon, colour = icons.WARNING, theme.DANGER
            line = words("as_text.mistakes", count=max(1, count))
        else:
            icon, colour = (icons.WARNING, theme.ACCENT) if self._problems() else (icons.TICK, theme.GOOD)
            line = verdict(rating, self.file.level)
        label = Label(line, replace(theme.STRONG, colour=colour), align=0)
        bar = ProgressBar(lambda: rating.share_done) if rating.busy and not count else None
        return Captioned(icon, Row(label, bar, weights=(4, 1)), 26, colour)

    def body(self) -> list[Widget | None]:
        file, presenter = self.file, self._presenter
        kept = presenter and file.mistakes
        return [
            Label(words("as_text.not_opened", path=printable(str(file.path))), align=0)
            if self._opened is False
            else None,
            problem_list(self._problems(), file),
            self._tools(),
            Label(words("as_text.last_good"), replace(theme.STRONG, colour=theme.MUTED)) if kept else None,
            *(presenter.preview(OpeningBoard(presenter)) if presenter else ()),
        ]

    def _tools(self) -> Widget:
        mode = self.file.mode
        brief = presenter_of(mode).brief() if mode else ""
        return Row(
            Label(words("as_text.how", file=printable(self.file.path.name)), theme.SMALL, align=0),
            Row(
                Button(words("beds.open_folder"), partial(self.services.open_or_name, self.file.path.parent)),
                Button(words("as_text.brief"), partial(self._copy, brief, "as_text.copied_brief"))
                if brief
                else None,
                least=150,
                gap=8,
            ),
            weights=(5, 4),
            least=340,
        )

    def buttons(self) -> list[Button | None]:
        level = self.file.level
        mistakes = "\n".join(
            words("as_text.mistake_copied", mistake=mistake, text=self.file.line(mistake.line)[:200]).strip()
            for mistake in self.file.mistakes
        )
        trial = words("as_text.try_last_good" if self.file.mistakes else "as_text.try")
        return [
            Button(words("button.back"), self.back),
            Button(words("as_text.copy_mistakes"), partial(self._copy, mistakes, "as_text.copied_mistakes"))
            if mistakes
            else None,
            Button(
                words("as_text.open"), partial(self.services.open_or_name, self.file.path), primary=not level
            ),
            Button(trial, self.screens.to("trial", level), primary=True) if level else None,
        ]

    def _copy(self, text: str, told: str) -> None:
        self.services.clipboard.copy(text)
        self.services.tell(words(told))
