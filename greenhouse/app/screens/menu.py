"""The main menu."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from greenhouse.app.screens.achievements import Achievements
from greenhouse.app.screens.bed_map import BedMap
from greenhouse.app.screens.mods import ModsScreen
from greenhouse.app.screens.my_beds import MyBeds
from greenhouse.app.screens.settings import SettingsScreen
from greenhouse.app.screens.statistics import Statistics
from greenhouse.app.screens.weave_menu import WeaveMenu
from greenhouse.art import icons
from greenhouse.art.backdrop import Light
from greenhouse.art.canvas import Canvas
from greenhouse.art.lettering import gilded_text, shortened
from greenhouse.art.pen import drawing
from greenhouse.art.pictures import Picture
from greenhouse.art.pieces import piece_picture
from greenhouse.art.plants import emblem, planter
from greenhouse.components.traits import Rank
from greenhouse.files.words import words
from greenhouse.levels.library import DAILY_BED, load_level, shipped_names
from greenhouse.levels.shelf import Listing, own_levels, shipped_listing
from greenhouse.model.catalog import Catalog
from greenhouse.model.level import LevelError
from greenhouse.progress.campaign import beds, first_unwon
from greenhouse.ui import theme
from greenhouse.ui.scenery import Scenery
from greenhouse.ui.screen import Pace, Screen
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.borders import Border, light_for
from greenhouse.ui.widgets.boxes import Column, Row, Scroll
from greenhouse.ui.widgets.controls import Button

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell


class Wordmark(Widget):
    whole = True
    """With its emblem and tagline, which give way where the menu needs the room."""

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.px(235 if self.whole else 84)

    def draw(self, canvas: Canvas) -> None:
        x, top, px = round(self.rect.centre[0]), round(self.rect.y), self.metrics.px
        canvas.picture(gilded_text(words("menu.title")), x, top + px(152 if self.whole else 44), px(96))
        if self.whole:
            canvas.picture(drawing(emblem), x, top + px(58), px(116))
            canvas.text(words("menu.tagline"), x, top + px(212), theme.FLAVOUR.face, px(23), theme.MUTED)


@lru_cache(maxsize=64)
def _first_token(listing: Listing, catalog: Catalog) -> Picture:
    try:
        level = load_level(listing.level, catalog)
    except LevelError:
        return icons.WARNING
    return piece_picture(level.gems[0], level.catalog)


class MainMenu(Screen):
    def entries(self) -> list[Widget | None]:
        shell = self.shell
        saved = shell.profile.in_progress()
        if saved:
            name = shortened(saved[0].name, "bold", 19, 210)
            first = Button(
                words("menu.continue", name=name),
                lambda: shell.games.resume(saved[0].level),
                icons.PLAY,
                primary=True,
            )
        else:
            first = Button(words("menu.play"), self._play_on, icons.PLAY, primary=True)
        garden, weave = shell.catalog.for_mode("garden"), shell.catalog.for_mode("weave")
        games: list[Button | None] = [
            Button(
                words("menu.garden"),
                self._opener(BedMap),
                picture=piece_picture(garden["ruby"].make(), garden),
            ),
            Button(
                words("menu.daily"),
                partial(shell.games.open, DAILY_BED),
                picture=piece_picture(garden["seed"].make(), garden),
            ),
            Button(
                words("menu.weave"),
                self._opener(WeaveMenu),
                picture=piece_picture(weave.tile.make(Rank(3)), weave),
            ),
            *map(
                self._story,
                (*map(shipped_listing, sorted(shipped_names("pills"), reverse=True)), *own_levels()),
            ),
            Button(words("beds.title"), self._opener(MyBeds), picture=drawing(planter, True)),
        ]
        others = [
            Button(words("achievements.title"), self._opener(Achievements)),
            Button(words("statistics.title"), self._opener(Statistics)),
            Button(words("mods.title"), self._opener(ModsScreen)),
            Button(words("settings.title"), self._opener(SettingsScreen)),
            Button(words("menu.quit"), shell.quit),
        ]
        return [first, Row(*games, least=215, gap=8), Row(*others, least=150, gap=8)]

    def _story(self, listing: Listing) -> Button | None:
        """Pill Match, and each retelling of it."""
        if listing.mode != "pills":
            return None
        picture = _first_token(listing, self.shell.catalog)
        name = shortened(listing.name, "bold", 19, 280)
        return Button(name, partial(self.shell.games.open, listing.level), picture=picture)

    def _opener(self, screen: Callable[[Shell], Screen]) -> Callable[[], None]:
        return lambda: self.shell.push(screen(self.shell))

    def _play_on(self) -> None:
        self.shell.push(BedMap(self.shell))
        self.shell.games.open(first_unwon(self.shell.profile))

    def build(self) -> Widget:
        metrics, (width, height) = self.shell.metrics, self.shell.size
        self._border = Border(
            [self.shell.profile.record(bed).stars for bed in beds()], self.shell.size, metrics
        )
        self.scroll = Scroll(Column(*self.entries()))
        column = Column(wordmark := Wordmark(), self.scroll, gap=26)
        across = min(metrics.em(490), width - 4 * metrics.gap)
        room = height - 2 * metrics.gap
        excess = column.layout(metrics, (width - across) / 2, 0, across) - room
        if excess > 0:
            wordmark.whole = False
            excess = column.layout(metrics, (width - across) / 2, 0, across) - room
        if excess > 0:
            self.scroll.limit = self.scroll.rect.height - excess
            column.layout(metrics, (width - across) / 2, 0, across)
        column.shift(max(metrics.gap, (height - column.rect.height) * 0.4) // 1)
        return column

    def scenery(self) -> Scenery:
        return Scenery(light_for(self._border.stars, Light()))

    def draw(self, canvas: Canvas) -> None:
        uncovered = self.shell.top is self
        self._border.draw(canvas, gradually=uncovered)
        if uncovered:
            super().draw(canvas)

    def pace(self) -> Pace:
        return Pace.AMBIENT

    def back(self) -> None:
        self.set_focus(self.controls()[-1])
