"""A file chooser for profiles and replays. It lists those in the likely folders, or takes a path."""

import os
from concurrent.futures import Future
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from greenhouse.app.screens.history import local_time
from greenhouse.app.screens.waiting import Waiting
from greenhouse.app.transfer.complaints import name_of
from greenhouse.app.transfer.threads import on_a_thread
from greenhouse.art.canvas import Canvas
from greenhouse.files.folders import exports_folders, replays_folder, usual_folders
from greenhouse.files.text import printable
from greenhouse.language.words import words
from greenhouse.storage.recognising import FoundFile, Kind, files_of
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.pager import Pager
from greenhouse.ui.prompt import Prompt
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Label, Pressable, Row, Title, Widget

PAGE = 10
LONGEST_PATH = 1000


def choose(services: Services, kind: Kind, folder: Path | None = None) -> None:
    def look() -> list[FoundFile]:
        folders = [folder] if folder else [*exports_folders(), replays_folder(), *usual_folders()]
        return files_of(kind, folders, services.profile.path)

    def show(found: Future[list[FoundFile]]) -> None:
        services.screens.push(Chooser(services, kind, found.result(), folder))

    services.screens.push(Waiting(services, on_a_thread(look), show, "saves.looking"))


def path_in(text: str) -> Path | None:
    """The existing path that the text names, if any. It may be quoted, be a file URL, or have escaped spaces."""
    text = text.strip()
    spellings = [text, text.strip("\"'"), text.replace("\\ ", " ")]
    if text.startswith("file:///"):
        spellings.append(url2pathname(urlsplit(text).path))
    # Unlike a `Path`'s methods, these raise nothing, whatever was typed.
    paths = (os.path.expanduser(spelling) for spelling in spellings)  # noqa: PTH111
    return next((Path(path).absolute() for path in paths if os.path.exists(path)), None)  # noqa: PTH110


class FileRow(Pressable):
    def __init__(self, file: FoundFile, chooser: "Chooser") -> None:
        super().__init__(name_of(file.path), partial(chooser.take, file.path))
        where = Label(name_of(file.path.parent), theme.SMALL, align=0, most_lines=1)
        when = Label(_when(file.changed), theme.SMALL, align=1)
        name = Label(self.name, theme.STRONG, align=0, most_lines=2)
        self.children = [Column(name, Row(where, when), gap=0)]

    def arrange(self, x: float, y: float, width: float) -> float:
        across, down = self.metrics.px(14), self.metrics.px(8)
        return self.children[0].layout(self.metrics, x + across, y + down, width - 2 * across) + 2 * down

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, theme.BUTTON_HOVER if self.hovered else theme.BUTTON, self.metrics.px(11))
        self.draw_focus(canvas)
        super().draw(canvas)


def _when(changed: float) -> str:
    try:
        return local_time(datetime.fromtimestamp(changed, UTC).isoformat())
    except (ValueError, OverflowError, OSError):
        return ""


class Chooser(Dialog):
    width = 680
    starts_at_the_top = True

    def __init__(self, services: Services, kind: Kind, files: list[FoundFile], folder: Path | None) -> None:
        super().__init__(services)
        self._kind, self._files, self._folder = kind, files, folder
        self._pager = Pager(self, PAGE)

    def body(self) -> list[Widget | None]:
        where = (
            words("saves.in_folder", path=printable(str(self._folder)))
            if self._folder
            else words("saves.in_usual_folders")
        )
        rows = [FileRow(file, self) for file in self._pager.page_of(self._files)]
        return [
            Title(words(f"saves.choose_{self._kind}")),
            Label(where, theme.SMALL),
            Column(*rows, gap=8) if rows else Label(words(f"saves.no_{self._kind}")),
        ]

    def buttons(self) -> list[Button | None]:
        return [
            Button(words("button.back"), self.back),
            Button(words("saves.elsewhere"), self._ask_for_a_path),
            self._pager.numbered_button(),
        ]

    def _ask_for_a_path(self) -> None:
        def complaint(text: str) -> str | None:
            return None if path_in(text) else words("saves.nothing_there")

        self.screens.push(
            Prompt(self.services, words("saves.type_a_path"), "", complaint, LONGEST_PATH, self._take_text)
        )

    def take_key(self, key: str) -> bool:
        if key == "ctrl+v":
            self._take_text(self.services.clipboard.paste().strip().partition("\n")[0][:LONGEST_PATH])
        return key == "ctrl+v"

    def _take_text(self, text: str) -> None:
        if path := path_in(text):
            self.take(path)
        else:
            self.services.tell(words("saves.nothing_there"))

    def take(self, path: Path) -> None:
        """Open a file, or list a folder. The chooser stays open beneath a replay, ready for the next one."""
        is_folder = os.path.isdir(path)  # noqa: PTH112
        if is_folder or self._kind == "profile":
            self.back()
        if is_folder:
            choose(self.services, self._kind, path)
        else:
            self.screens.go("open_file", path)
