"""The map of beds: a path through the glasshouse, which comes back to life as they are won."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise

from greenhouse.app import look
from greenhouse.app.screen import Pace, Screen
from greenhouse.app.widgets.base import Widget
from greenhouse.app.widgets.boxes import Panel, Row
from greenhouse.app.widgets.controls import Button, Pressable
from greenhouse.app.widgets.text import Caption, Label
from greenhouse.art import icons
from greenhouse.art.backdrop import lantern
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import edged_text
from greenhouse.art.pen import drawing
from greenhouse.art.pictures import DOT, GLOW
from greenhouse.art.plants import plant, planter
from greenhouse.files.words import words
from greenhouse.levels.library import shipped_title
from greenhouse.storage.campaign import beds, unlocked
from greenhouse.storage.profile import Record


class BedSpot(Pressable):
    """One bed: a planter with its number, its plant, its lantern and its stars."""

    def __init__(
        self, name: str, number: int, record: Record, unlocked: bool, press: Callable[[], object]
    ) -> None:
        super().__init__(name, press)
        self.number, self.stars, self.unlocked = number, record.stars, unlocked
        self._unassisted = record.unassisted_stars

    def draw(self, canvas: Canvas) -> None:
        size, x = int(self.rect.height * 0.44), round(self.rect.centre[0])
        y, won = round(self.rect.y + self.rect.height * 0.66), self.stars > 0
        if self.unlocked:
            strength = 0.42 if won else 0.25
            canvas.stretch(
                GLOW, Rect(x, y - size * 0.3, 0, 0).inset(-size * 1.7), "#ffab48", strength, light=True
            )
        if self.hovered or self.focused:
            canvas.box(self.rect, look.WELL, self.look.px(15), 0.55)
        self.draw_focus(canvas)
        canvas.picture(drawing(plant, self.number, self.stars), x, y - round(size * 0.8), size * 1.25)
        canvas.picture(drawing(planter, self.unlocked), x, y, size)
        canvas.picture(drawing(lantern, won), x + round(size * 0.62), y + round(size * 0.16), size * 0.48)
        if not self.unlocked:
            canvas.picture(icons.LOCK, x, y + round(size * 0.08), size * 0.36, look.MUTED)
            return
        canvas.picture(
            edged_text(str(self.number), "serif"), x, y + round(size * 0.08), size * 0.42, look.INK
        )
        for star in range(3):
            picture = (
                icons.STAR
                if star < self._unassisted
                else icons.ASSISTED_STAR
                if star < self.stars
                else icons.NO_STAR
            )
            canvas.picture(picture, x + round((star - 1) * size * 0.34), y + round(size * 0.56), size * 0.31)


class Path(Widget):
    """Beds in rows that wind back and forth, joined by stepping stones."""

    def __init__(self, spots: list[BedSpot], height: float) -> None:
        self.children = self.spots = spots
        self._height = height

    def arrange(self, x: float, y: float, width: float) -> float:
        across = 4 if width > self._height else 3
        down = math.ceil(len(self.spots) / across)
        step_x, step_y = min(width / across, self._height / down * 1.4), self._height / down
        height = min(step_y * 0.94, step_x * 1.1)
        for place, spot in enumerate(self.spots):
            row, col = divmod(place, across)
            col = across - 1 - col if row % 2 else col
            centre_x, centre_y = x + width / 2 + (col + 0.5 - across / 2) * step_x, y + (row + 0.5) * step_y
            spot.look, spot.rect = (
                self.look,
                Rect(centre_x - height * 0.4, centre_y - height / 2, height * 0.8, height),
            )
        return self._height

    def draw(self, canvas: Canvas) -> None:
        for before, after in pairwise(self.spots):
            size = before.rect.height
            (x0, y0), (x1, y1) = ((s.rect.centre[0], s.rect.y + size * 0.78) for s in (before, after))
            turn = 0 if x0 != x1 else math.copysign(size * 0.62, x0 - self.rect.centre[0])
            stones = 11 if turn else 9
            for stone in range(2, stones - 1):
                share = stone / stones
                x = x0 + (x1 - x0) * share + turn * math.sin(math.pi * share) ** 0.7
                y = y0 + (y1 - y0) * share + (0 if turn else math.sin(math.tau * share) * size * 0.03)
                colour = "#e8c27a" if after.unlocked else "#46615f"
                canvas.picture(DOT, x, y, size * 0.075, colour, 0.8, down=0.6)
        super().draw(canvas)


class BedMap(Screen):
    def build(self) -> Widget:
        shell, profile, (width, height) = self.shell, self.shell.profile, self.shell.size
        style, gap = shell.look, shell.look.gap
        spots = [
            BedSpot(name, number, profile.record(name), unlocked(profile, name), partial(self._open, name))
            for number, name in enumerate(beds(), 1)
        ]
        tally = words("map.stars", earned=sum(spot.stars for spot in spots), total=3 * len(spots))
        back = Button(words("button.back"), self.back, icons.BACK, wordless=True)
        header = Panel(
            Row(back, Label(words("map.title"), look.HEADING), Label(tally), weights=(1, 5, 3)), padding=10
        )
        across = min(width - 2 * gap, style.em(680))
        top = gap + header.layout(style, (width - across) / 2, gap, across) + gap / 2
        self._caption = Caption(style.em(30) + style.px(16))
        bottom = height - gap / 2 - self._caption.layout(style, gap, 0, width - 2 * gap)
        self._caption.shift(bottom)
        self._path = Path(spots, bottom - top)
        self._path.layout(style, 3 * gap, top, width - 6 * gap)
        root = Widget()
        root.children = [self._path, header, self._caption]
        return root

    def first_focus(self) -> Widget | None:
        return [spot for spot in self._path.spots if spot.unlocked][-1]

    def _open(self, name: str) -> None:
        if unlocked(self.shell.profile, name):
            self.shell.games.open(name)

    def pace(self) -> Pace:
        return Pace.AMBIENT

    def draw(self, canvas: Canvas) -> None:
        spots = sorted(self._path.spots, key=lambda spot: (spot.hovered, spot.focused))
        spot = spots[-1]
        line = words(
            "map.bed" if spot.unlocked else "map.locked", number=spot.number, name=shipped_title(spot.name)
        )
        self._caption.text = line if spot.hovered or spot.focused else ""
        super().draw(canvas)
