"""Following a level file that is being edited as text in another program."""

from contextlib import suppress
from pathlib import Path

from greenhouse.art.picture_files import read_picture
from greenhouse.files.text import FileError
from greenhouse.files.watching import Watch
from greenhouse.files.writing import is_plain_name, unused_path, write_atomically
from greenhouse.levels.library import level_text, load_level
from greenhouse.levels.mistakes import hand_written_mode
from greenhouse.model import Catalog, FullMode, Level, LevelError, Problem


class LiveFile:
    """A level file that is read again each time it, or one of its pictures, is saved."""

    def __init__(self, path: Path, catalog: Catalog) -> None:
        self.path, self._catalog = path.absolute(), catalog
        self.level: Level | None = None
        """The last version that had no mistake."""
        self.mistakes: tuple[Problem, ...] = ()
        self.mode: FullMode | None = None
        self._lines: list[str] = []
        self._watch = Watch()
        self._watch.follow([self.path])
        self._read()

    @property
    def problems(self) -> tuple[Problem, ...]:
        """The file's errors or, if it has none, its warnings."""
        return self.mistakes or (self.level.warnings if self.level else ())

    def line(self, number: int | None) -> str:
        return self._lines[number - 1].strip() if number and number <= len(self._lines) else ""

    def update(self, dt: float) -> bool:
        """Read the file again if it has been saved, and say whether it had."""
        if saved := self._watch.saved(dt):
            self._read()
        return saved

    def take_picture(self, picture: Path) -> Path:
        """Copy a picture into the file's folder, overwriting nothing. Raises `FileError` or `OSError`."""
        read_picture(picture)
        raw, copy = picture.read_bytes(), self.path.with_name(picture.name)
        if not is_plain_name(copy.name) or (copy.exists() and copy.read_bytes() != raw):
            copy = unused_path(self.path.parent, picture.stem, picture.suffix.lower())
        write_atomically(copy, raw)
        return copy

    def _read(self) -> None:
        text = ""
        with suppress(FileError):
            text = level_text(self.path)
        self._lines = text.split("\n")
        mode = hand_written_mode(text, self._catalog)
        self.mode = mode or self.mode
        try:
            level = load_level(self.path, self._catalog)
        except LevelError as error:
            self.mistakes = error.problems
            if not mode and self.mode and error.problems[0].key:
                # It has been read as a bed, and what a bed would lack is beside the point.
                reason = f'the file needs the line mode = "{self.mode.name}" near its top'
                self.mistakes = (Problem("", reason if text.strip() else "the file is empty"),)
            return
        self.level, self.mistakes = level, ()
        beside = level.options.get("beside", ())
        self._watch.follow([self.path, *(self.path.with_name(name) for name in beside)])


def is_hand_written(file: str, catalog: Catalog) -> bool:
    """Whether the file is a level that is edited as text, and not painted in the editor."""
    with suppress(FileError):
        return hand_written_mode(level_text(Path(file)), catalog) is not None
    return False
