"""The main menu. Its scenery is the player's own greenhouse."""

from collections.abc import Sequence

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import gilded_text
from greenhouse.art.pictures import GLOW
from greenhouse.art.scenes.setting import Setting
from greenhouse.language.words import level_words, words
from greenhouse.model import FullMode
from greenhouse.progress.daily import DailyBests, today
from greenhouse.sound.cue import Cue
from greenhouse.ui import theme
from greenhouse.ui.dailies import countdown
from greenhouse.ui.presenter import title_of
from greenhouse.ui.presenters import presenter_of
from greenhouse.ui.scenery import Scenery
from greenhouse.ui.screen import Pace, Screen
from greenhouse.ui.ways import WayIn
from greenhouse.ui.widgets import Button, Column, Panel, Row, Scroll, Widget
from greenhouse.ui.widgets.way_in import Link, MainAction, WayCard

CARD_WIDTH = 160
LINKS = {
    "my_beds": "beds.title",
    "achievements": "achievements.title",
    "statistics": "statistics.title",
    "saves": "saves.title",
    "mods": "mods.title",
    "settings": "settings.title",
}
"""The small buttons under the games: each one's route, and the key of its label."""


class Wordmark(Widget):
    """The game's title."""

    tagline = ""
    whole = True
    """Whether it is full size, with its tagline. It is not when the menu needs the room."""

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.px(140 if self.whole else 76)

    def draw(self, canvas: Canvas) -> None:
        x, top, px = round(self.rect.centre[0]), round(self.rect.y), self.metrics.px
        canvas.stretch(
            GLOW, Rect(x - px(460), top - px(90), px(920), self.rect.height + px(170)), "#040c28", 0.7
        )
        canvas.picture(
            gilded_text(words("menu.title")),
            x,
            top + px(52 if self.whole else 38),
            px(100 if self.whole else 76),
        )
        if self.whole:
            canvas.text(self.tagline, x, top + px(112), theme.FLAVOUR.face, px(25), theme.INK)


class Narrow(Widget):
    """Centres its child, and limits its width to so many units of text."""

    def __init__(self, child: Widget, units: float) -> None:
        self.children, self._units = [child], units

    def arrange(self, x: float, y: float, width: float) -> float:
        across = min(width, self.metrics.em(self._units))
        return self.children[0].layout(self.metrics, x + (width - across) / 2, y, across)


class MainMenu(Screen):
    def entries(self) -> list[Widget | None]:
        services, to = self.services, self.screens.to
        games = [(presenter_of(mode), mode) for mode in services.catalog.modes.values()]
        self._door = next(filter(None, (presenter.front_door(services) for presenter, _ in games)), None)
        way_on = self._saved_game() or (self._door.way_on if self._door else None)
        dailies = [self._daily(mode) for _, mode in games if mode.daily]
        clock = Panel(countdown(services, "daily.next_ones"), 5, theme.SHADE)
        cards = [WayCard(way) for presenter, mode in games for way in presenter.menu(services, mode)]
        links = [Link(words(title), to(name)) for name, title in (LINKS | {"quit": "menu.quit"}).items()]
        shares = [max(8, len(link.name)) + 3 for link in links]
        return [
            Narrow(MainAction(way_on), 440) if way_on else None,
            Narrow(Row(*dailies, clock, least=190, gap=8), 250 * (len(dailies) + 1)) if dailies else None,
            Narrow(Row(*cards, least=CARD_WIDTH * 0.72, gap=10), (CARD_WIDTH + 10) * len(cards)),
            Narrow(Row(*links, weights=shares, least=104, gap=6), 870),
        ]

    def _saved_game(self) -> WayIn | None:
        if (saved := next(iter(self.services.profile.in_progress()), None)) is None:
            return None
        number = self.services.campaign.number(saved.level)
        name = level_words(saved.name, saved.level)
        name = words("menu.bed", number=number, name=name) if number else name
        return WayIn(name, self.screens.to("saved_game", saved.id), words("menu.continue"))

    def _daily(self, mode: FullMode) -> Button:
        assert mode.daily
        profile, name = self.services.profile, title_of(f"{mode.name}_daily")
        done = today(profile) in DailyBests(profile, self.services.catalog, mode.daily)
        return Button(name, self.screens.to("level", mode.daily), icons.TICK if done else icons.CALENDAR)

    def build(self) -> Widget:
        metrics, (width, height) = self.services.metrics, self.services.size
        self.scroll, wordmark = Scroll(Column(*self.entries(), gap=11)), Wordmark()
        wordmark.tagline = self._door.tagline if self._door else ""
        gap, across = metrics.gap, width - 2 * metrics.gap
        needed = self.scroll.layout(metrics, gap, 0, across) + 2 * gap
        wordmark.whole = wordmark.layout(metrics, gap, gap, across) + needed <= height
        self.scroll.limit = height - wordmark.layout(metrics, gap, gap, across) - 2 * gap
        spare = self.scroll.limit - self.scroll.layout(metrics, gap, 0, across)
        # In a tall window both draw in towards the house.
        inward = min(spare / 4, max(0, height - width) * 0.22)
        wordmark.shift(inward // 1)
        self.scroll.shift((height - gap - self.scroll.rect.height - inward / 2) // 1)
        root = Widget()
        root.children = [wordmark, self.scroll]
        return root

    def first_focus(self) -> Widget | None:
        return self.controls()[0]

    def scenery(self) -> Scenery:
        return Scenery(self._door.setting, on_show=True) if self._door else Scenery()

    def settings_ahead(self) -> Sequence[Setting]:
        return [self._door.ahead] if self._door else []

    def music(self) -> Cue:
        return Cue(self._door.theme) if self._door else Cue()

    def draw(self, canvas: Canvas) -> None:
        if self.screens.top is self:
            super().draw(canvas)

    def pace(self) -> Pace:
        return Pace.AMBIENT

    def back(self) -> None:
        self.set_focus(self.controls()[-1])
