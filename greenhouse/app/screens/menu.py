"""The main menu."""

from functools import partial

from greenhouse.art import icons
from greenhouse.art.backdrop import Light
from greenhouse.art.canvas import Canvas
from greenhouse.art.lettering import gilded_text, shortened
from greenhouse.art.pen import drawing
from greenhouse.art.plants import emblem, planter
from greenhouse.files.words import words
from greenhouse.ui import theme
from greenhouse.ui.dailies import countdown
from greenhouse.ui.presenter import presenter_of
from greenhouse.ui.scenery import Scenery
from greenhouse.ui.screen import Pace, Screen
from greenhouse.ui.widgets import Button, Column, Row, Scroll, Widget
from greenhouse.ui.widgets.borders import Border, light_for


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


class MainMenu(Screen):
    def entries(self) -> list[Widget | None]:
        services, to = self.services, self.screens.to
        games = [(presenter_of(mode), mode) for mode in services.catalog.modes.values()]
        first = None
        if saved := services.profile.in_progress():
            name = words("menu.continue", name=shortened(saved[0].name, "bold", 19, 210))
            first = Button(name, to("saved_game", saved[0].id), icons.PLAY, primary=True)
        elif campaign := next((presenter for presenter, mode in games if mode.campaign), None):
            first = Button(words("menu.play"), partial(campaign.play_on, services), icons.PLAY, primary=True)
        ways_in = [button for presenter, mode in games for button in presenter.menu(services, mode)]
        ways_in.append(Button(words("beds.title"), to("my_beds"), picture=drawing(planter, True)))
        others = [
            Button(words(f"{name}.title"), to(name))
            for name in ("achievements", "statistics", "mods", "settings")
        ]
        others.append(Button(words("menu.quit"), to("quit")))
        dailies = countdown(services, "daily.next_ones") if any(mode.daily for _, mode in games) else None
        return [first, Row(*ways_in, least=215, gap=8), dailies, Row(*others, least=150, gap=8)]

    def build(self) -> Widget:
        metrics, (width, height) = self.services.metrics, self.services.size
        self._border = Border(self.services.campaign.stars(), self.services.size, metrics)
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
        uncovered = self.screens.top is self
        self._border.draw(canvas, gradually=uncovered)
        if uncovered:
            super().draw(canvas)

    def pace(self) -> Pace:
        return Pace.AMBIENT

    def back(self) -> None:
        self.set_focus(self.controls()[-1])
