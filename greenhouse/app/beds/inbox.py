"""Adds levels and packs that are pasted or dropped on the window."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from greenhouse.app.beds.bed_list import BedList
from greenhouse.app.screens.alert import Question
from greenhouse.files.folders import levels_folder
from greenhouse.files.text import FileError, printable
from greenhouse.language.words import explained, words
from greenhouse.storage.recognising import kind_of
from greenhouse.ui.services import Services
from greenhouse.workshop.codes import MOST_CODES, codes_in
from greenhouse.workshop.receiving import Held, PackParcel, Parcel, codes_at, parcel_of

MOST_SAVES = 5


class Inbox:
    """Works through them one at a time. It asks when one clashes with the player's own, and reports at the end."""

    def __init__(self, services: Services, show: Callable[[Path], None]) -> None:
        """`show` is called with the path of each one that has arrived."""
        self._services, self._screens, self._show = services, services.screens, show
        self._waiting: deque[tuple[str, str]] = deque()
        self._news: list[str] = []
        self._complaints: list[str] = []
        self._new = 0
        self._advice: list[str] = []

    def take_text(self, text: str) -> None:
        self._queue(words("inbox.that"), partial(codes_in, text))
        self._go_on()

    def take_files(self, paths: list[str]) -> None:
        for path in map(Path, paths[:MOST_CODES]):
            self._queue(printable(path.name), partial(codes_at, path, self._services.catalog))
        self._complaints += [words("inbox.too_many", most=MOST_CODES)] * (len(paths) > MOST_CODES)
        self._advice = [words("saves.what_drops")]
        self._go_on()

    def _queue(self, subject: str, codes: Callable[[], Iterable[str]]) -> None:
        try:
            self._waiting += ((subject, code) for code in codes())
        except FileError as error:
            self._complaints.append(f"{subject} {explained(error)}.")

    def _go_on(self) -> None:
        """Add what is waiting, until there is a question to ask."""
        while self._waiting:
            subject, code = self._waiting.popleft()
            try:
                parcel = parcel_of(code, self._services.catalog)
            except FileError as error:
                self._complaints.append(f"{subject} {explained(error)}.")
                continue
            if (held := parcel.held(self._services.catalog)) is None:
                self._put(parcel)
            elif held.same:
                self._arrived(parcel, held.path, "inbox.have")
            else:
                self._screens.push(_WhichToKeep(self._services, parcel, held, self._put, self._go_on))
                return
        self._report()

    def _put(self, parcel: Parcel, over: Path | None = None) -> None:
        try:
            self._arrived(parcel, parcel.put(over), "inbox.replaced" if over else "inbox.added")
            self._new += 1
        except OSError as error:
            self._complaints.append(words("editor.not_saved", cause=error.strerror or error))

    def _arrived(self, parcel: Parcel, path: Path, line: str) -> None:
        self._news.append(
            words(line, name=parcel.title, file=printable(path.relative_to(levels_folder()).as_posix()))
        )
        self._complaints += [words("inbox.lacks", name=parcel.title, lack=parcel.lack)] * bool(parcel.lack)
        self._show(path)

    def _report(self) -> None:
        if self._news:
            self._services.tell(
                words("beds.added", count=self._new, had=len(self._news) - self._new)
                if self._news[1:]
                else self._news[0]
            )
        self._screens.refresh()
        if self._complaints:
            self._services.alert("\n\n".join(self._complaints[:5] + self._advice * (not self._news)))


class _WhichToKeep(Question):
    """Asks whether to replace the player's version or keep both. After any answer, or none, it calls `then`."""

    def __init__(
        self,
        services: Services,
        parcel: Parcel,
        held: Held,
        put: Callable[..., None],
        then: Callable[[], None],
    ) -> None:
        kind = (
            "inbox.other_level"
            if not isinstance(parcel, PackParcel)
            else "inbox.older"
            if held.later
            else "inbox.newer"
        )
        answers = {
            words("inbox.keep_both"): partial(put, parcel),
            words("inbox.replace"): partial(put, parcel, held.path),
        }
        # Replacing is the default, unless the one that has arrived is the older.
        super().__init__(services, words(kind, name=parcel.title), answers, default=1 if held.later else 2)
        self._then = then

    def back(self) -> None:
        super().back()
        self._then()

    def _answer(self, then: Callable[[], object]) -> None:
        then()
        self.back()


def dropped(services: Services, paths: list[str]) -> None:
    """Open files that were dropped on the window. From the main menu, a bed also opens My beds.

    Profiles and replays wait beneath any question about a bed, and each opens when its turn comes.
    """
    screens = services.screens
    paths = [path for path in paths if not screens.top.take_file(Path(path))]
    saves = [path for path in paths[:MOST_CODES] if kind_of(Path(path), services.profile.path)]
    beds = [path for path in paths if path not in saves]
    if beds and not screens.stack[1:]:
        screens.go("my_beds")
    top = screens.top
    for path in reversed(saves[:MOST_SAVES]):
        screens.go("open_file", Path(path))
    if saves[MOST_SAVES:]:
        services.alert(words("saves.too_many", most=MOST_SAVES))
    Inbox(services, top.show if isinstance(top, BedList) else lambda path: None).take_files(beds)
