"""What a list shows of one level: its thumbnail, and its first problem."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from greenhouse.app.editor.draft_picture import DraftPicture, view_in
from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.files.text import FileError
from greenhouse.game import Engine
from greenhouse.levels.draft import Draft
from greenhouse.levels.library import level_text, load_level
from greenhouse.levels.shelf import Listing
from greenhouse.model import Catalog, Level, LevelError, Problem
from greenhouse.ui import theme
from greenhouse.ui.widgets import Widget
from greenhouse.ui.widgets.position import Miniature

SIDE = 84


class LevelPreview:
    """A bed is pictured as it was painted, even if it is unfinished. Any other level is pictured as it is dealt."""

    def __init__(self, listing: Listing, catalog: Catalog) -> None:
        self.level: Level | None = None
        self.problem: Problem | None = None
        self.picture: DraftPicture | Miniature | None = None
        try:
            self.level = load_level(listing.level, catalog, quick=True)
            self.problem = next((problem for problem in self.level.warnings if not problem.key), None)
        except LevelError as error:
            self.problem = error.problems[0]
        if not catalog.has_beds(listing.mode):
            self.picture = Miniature(Engine(self.level).world) if self.level else None
            return
        with suppress(FileError):
            self.picture = DraftPicture(
                Draft.read(level_text(Path(listing.level))), catalog.for_mode(listing.mode)
            )


@lru_cache(maxsize=128)
def preview_of(listing: Listing, catalog: Catalog) -> LevelPreview:
    return LevelPreview(listing, catalog)


class Thumbnail(Widget):
    """A level's picture. For a pack, it is the first level's, drawn on top of a `pile`."""

    def __init__(self, preview: LevelPreview | None, pile: bool = False) -> None:
        self._picture, self._pile = preview.picture if preview else None, pile

    def arrange(self, x: float, y: float, width: float) -> float:
        return min(width, self.metrics.px(SIDE))

    def draw(self, canvas: Canvas) -> None:
        step, side = self.metrics.px(4), self.rect.height
        room = self.rect._replace(x=self.rect.centre[0] - side / 2, width=side).inset(step * self._pile)
        for back in (1, 0) if self._pile else ():
            canvas.box(
                room._replace(x=room.x + (back + 1) * step, y=room.y - (back + 1) * step),
                theme.BUTTON,
                2 * step,
            )
        canvas.box(room, theme.TOOLTIP if self._pile else theme.SHADE, 2 * step)
        if isinstance(self._picture, DraftPicture):
            self._picture.draw(canvas, view_in(room, self._picture.draft, side / 5), small=True)
        elif self._picture:
            self._picture.draw(canvas, room.inset(step))
        else:
            canvas.picture(icons.DASHED, *room.centre, side / 2, theme.MUTED)
