"""What My beds and a pack's page share: a list of levels, a page at a time."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from greenhouse.app.beds.chores import Chores
from greenhouse.app.beds.glance import Thumbnail, glance_at
from greenhouse.app.editor.messages import plainly
from greenhouse.art import icons, tool_icons
from greenhouse.files.paths import stored_path
from greenhouse.files.text import printable
from greenhouse.language.words import explained, words
from greenhouse.levels.shelf import Listing
from greenhouse.model import Problem
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Captioned, Column, Label, Panel, Row, Widget

PAGE = 8
Entries = Sequence[tuple[str, Callable[[], Widget]]]
"""Each with the path that it stands for. Only those on the page are made."""


def trouble(text: str, problem: Problem) -> Widget:
    line = Label(text, theme.SMALL, align=0, most_lines=3)
    return Captioned(icons.WARNING, line, 22, theme.ACCENT if problem.warning else theme.DANGER)


def entry(thumbnail: Thumbnail, name: str, about: Widget | None, *buttons: Button | None) -> Widget:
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
        self.chores = Chores(services, self.show)
        self._skip, self._count, self._wanted = 0, 0, ""
        self._rows: dict[str, Widget] = {}

    def show(self, path: Path) -> None:
        """At the next rebuild."""
        self._wanted = str(path)

    def page(self, entries: Entries) -> Widget:
        paths, self._count = [path for path, _ in entries], len(entries)
        place = (
            paths.index(self._wanted) if self._wanted in paths else min(self._skip, max(0, len(paths) - 1))
        )
        self._skip = place // PAGE * PAGE
        self._rows = {path: make() for path, make in entries[self._skip : self._skip + PAGE]}
        return Column(*self._rows.values(), gap=6)

    def rebuild(self) -> None:
        """Rows come, go and move, so the focus goes by name: in the row that is wanted, or else where it is unique."""
        name = getattr(self.focus, "name", "")
        super().rebuild()
        row, self._wanted = self._rows.get(self._wanted), ""
        controls = [widget for widget in (row or self.root).walk() if widget.focusable]
        namesakes = [control for control in controls if getattr(control, "name", "") == name]
        if row or len(namesakes) == 1:
            self.set_focus((namesakes or controls)[0], reveal=bool(row))

    def more(self) -> Button | None:
        def turn() -> None:
            self._skip = self._skip + PAGE if self._skip + PAGE < self._count else 0
            self.rebuild()

        line = words("beds.page", number=self._skip // PAGE + 1, pages=-(-self._count // PAGE))
        return Button(line, turn) if self._count > PAGE else None

    def level_entry(self, bed: Listing, name: str, about: Widget | None = None, *more: Button) -> Widget:
        services, to = self.services, self.screens.to
        glance = glance_at(bed, services.catalog)
        painted = services.catalog.has_beds(bed.mode)
        if glance.problem:
            about = trouble(plainly(glance.problem) if painted else explained(glance.problem), glance.problem)
        stars = (
            services.profile.record(stored_path(bed.level)).stars
            if glance.level and glance.level.stars
            else 0
        )
        line = words("beds.stars", stars=stars) if stars else printable(Path(bed.level).name)
        edit = (
            partial(self.chores.edit, bed.level) if painted and glance.picture else to("as_text", bed.level)
        )
        return entry(
            Thumbnail(glance),
            name,
            about or Label(line, theme.SMALL, align=0, most_lines=1),
            *more,
            Button(words("button.play"), to("level", bed.level), enabled=bool(glance.level)),
            Button(words("beds.edit"), edit),
            None
            if more
            else Button(words("beds.share"), to("share_code", glance.level), enabled=bool(glance.level)),
            Button(
                words("beds.more_to_do"), partial(self.chores.for_level, bed), tool_icons.DOTS, wordless=True
            ),
        )

    def frame(self, body: Widget, buttons: Widget | None) -> Widget:
        """The way to take back a deletion stands with the buttons, where it cannot be scrolled out of sight."""
        undo = None
        if gone := self.chores.last_deleted:
            said = Label(words("beds.was_deleted", name=gone[0]), align=0, most_lines=2)
            button = Button(words("beds.take_back"), partial(self.chores.take_back, *gone), icons.UNDO)
            undo = Panel(Row(said, button, weights=(2, 1)), 12, theme.CHOSEN)
        return Panel(Column(body, undo, buttons, gap=14), padding=22)

    def act(self, action: str) -> None:
        if action == "undo" and self.chores.last_deleted:
            self.chores.take_back(*self.chores.last_deleted)
        else:
            super().act(action)
