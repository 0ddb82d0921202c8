"""The base class of My beds and a pack's page: a list of levels, shown a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from greenhouse.app.beds.file_actions import FileActions
from greenhouse.app.beds.level_preview import Thumbnail, preview_of
from greenhouse.app.editor.messages import plainly
from greenhouse.art import icons, tool_icons
from greenhouse.files.paths import stored_path
from greenhouse.files.text import printable
from greenhouse.language.words import explained, words
from greenhouse.levels.shelf import Listing
from greenhouse.model import Problem
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.pager import Pager
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Captioned, Column, Label, Panel, Row, Widget

PAGE = 8
Entries = Sequence[tuple[str, Callable[[], Widget]]]
"""For each row, its path and a function that builds it. Only the rows on the current page are built."""


def trouble(text: str, problem: Problem) -> Widget:
    """A line with a warning sign, in the colour for a warning or for an error."""
    line = Label(text, theme.SMALL, align=0, most_lines=3)
    return Captioned(icons.WARNING, line, 22, theme.ACCENT if problem.warning else theme.DANGER)


def entry(thumbnail: Thumbnail, name: str, about: Widget | None, *buttons: Button | None) -> Widget:
    """One row of the list."""
    lines = Column(Label(name, theme.STRONG, align=0, most_lines=2), about, gap=2)
    shares = [1 if button and button.tip else 1.7 for button in buttons]
    controls = Row(*buttons, weights=shares, gap=5)
    row = Row(
        Row(thumbnail, lines, weights=(1, 3.4), gap=10),
        controls,
        weights=(9, max(7, sum(shares))),
        least=260,
        gap=8,
    )
    return Panel(row, 8, theme.WELL)


class BedList(Dialog):
    width = 860

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.files = FileActions(services, self.show)
        self.pager, self._wanted = Pager(self, PAGE), ""
        self._rows: dict[str, Widget] = {}

    def show(self, path: Path) -> None:
        """Turn to this file's row, and focus it, at the next rebuild."""
        self._wanted = str(path)

    def page(self, entries: Entries) -> Widget:
        paths = [path for path, _ in entries]
        if self._wanted in paths:
            self.pager.turn_to(paths.index(self._wanted))
        self._rows = {path: make() for path, make in self.pager.page_of(entries)}
        return Column(*self._rows.values(), gap=6)

    def rebuild(self) -> None:
        """Keep the focus by the control's name, since rows come, go and move."""
        name = getattr(self.focus, "name", "")
        super().rebuild()
        row, self._wanted = self._rows.get(self._wanted), ""
        controls = [widget for widget in (row or self.root).walk() if widget.focusable]
        namesakes = [control for control in controls if getattr(control, "name", "") == name]
        if row or len(namesakes) == 1:
            self.set_focus((namesakes or controls)[0], reveal=bool(row))

    def level_entry(self, bed: Listing, name: str, about: Widget | None = None, *more: Button) -> Widget:
        services, to = self.services, self.screens.to
        preview = preview_of(bed, services.catalog)
        painted = services.catalog.has_beds(bed.mode)
        if preview.problem:
            about = trouble(
                plainly(preview.problem) if painted else explained(preview.problem), preview.problem
            )
        stars = (
            services.profile.record(stored_path(bed.level)).stars
            if preview.level and preview.level.stars
            else 0
        )
        line = words("beds.stars", stars=stars) if stars else printable(Path(bed.level).name)
        edit = (
            partial(self.files.edit, bed.level) if painted and preview.picture else to("as_text", bed.level)
        )
        return entry(
            Thumbnail(preview),
            name,
            about or Label(line, theme.SMALL, align=0, most_lines=1),
            *more,
            Button(words("button.play"), to("level", bed.level), enabled=bool(preview.level)),
            Button(words("beds.edit"), edit),
            None
            if more
            else Button(words("beds.share"), to("share_code", preview.level), enabled=bool(preview.level)),
            Button(
                words("beds.more_to_do"), partial(self.files.for_level, bed), tool_icons.DOTS, wordless=True
            ),
        )

    def frame(self, body: Widget, buttons: Widget | None) -> Widget:
        """Put the button that undoes a deletion with the other buttons, where it cannot scroll out of sight."""
        undo = None
        if gone := self.files.last_deleted:
            said = Label(words("beds.was_deleted", name=gone[0]), align=0, most_lines=2)
            button = Button(words("beds.take_back"), partial(self.files.take_back, *gone), icons.UNDO)
            undo = Panel(Row(said, button, weights=(2, 1)), 12, theme.CHOSEN)
        return Panel(Column(body, undo, buttons, gap=14), padding=22)

    def act(self, action: str) -> None:
        if action == "undo" and self.files.last_deleted:
            self.files.take_back(*self.files.last_deleted)
        else:
            super().act(action)
