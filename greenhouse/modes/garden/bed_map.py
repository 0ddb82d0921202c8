"""The map of beds: a path through the glasshouse, which comes back to life as they are won."""

import math
from collections.abc import Callable
from functools import partial

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import DOT, GLOW, Skin
from greenhouse.files.words import words
from greenhouse.levels.shelf import shipped_listing
from greenhouse.modes.garden.wings import Wing, wing_number, wings
from greenhouse.storage.profile import Record
from greenhouse.ui import theme
from greenhouse.ui.scenery import Scenery
from greenhouse.ui.screen import Pace, Screen
from greenhouse.ui.widgets import Button, Caption, Column, Label, Panel, Pressable, Row, Widget, draw_planter
from greenhouse.ui.widgets.borders import light_for

SHELF_AT = 0.83
PLANK = Skin("#5b4027", "#2c1d12", 1, "#86603a", 0.7, 0.2)
IRON = Skin("#1d3335", "#0c1a1c", 1, "#3d5c5a", 0.8, 0.2)


class BedSpot(Pressable):
    """One bed: a planter with its number, its plant, its lantern and its stars."""

    def __init__(
        self, name: str, number: int, record: Record, unlocked: bool, press: Callable[[], object]
    ) -> None:
        super().__init__(name, press)
        self.number = number
        self.stars = record.stars
        self.unlocked = unlocked
        self._gold = record.gold_stars

    def draw(self, canvas: Canvas) -> None:
        size = int(self.rect.height * 0.46)
        x = round(self.rect.centre[0])
        y = round(self.rect.y + self.rect.height * SHELF_AT - size * 0.37)
        if self.hovered or self.focused:
            canvas.stretch(GLOW, Rect(x, y - size * 0.3, 0, 0).inset(-size * 1.4), "#bfe8dc", 0.3, light=True)
        self.draw_focus(canvas)
        draw_planter(canvas, x, y, size, self.number, self.stars, self.unlocked)
        for star in range(3 if self.unlocked else 0):
            earned = icons.STAR if star < self._gold else icons.ASSISTED_STAR
            place = x + round((star - 1) * size * 0.34), y + round(size * 0.52)
            canvas.picture(earned if star < self.stars else icons.NO_STAR, *place, size * 0.31)


class Staging(Widget):
    """Beds in order along shelves, which stand on iron legs."""

    def __init__(self, spots: list[BedSpot], height: float, wing: Wing) -> None:
        self.children = self.spots = spots
        self._height, self._wing = height, wing

    def arrange(self, x: float, y: float, width: float) -> float:
        self._across = across = 4 if width > self._height else 3
        step_y = self._height / math.ceil(len(self.spots) / across)
        self._step = step_x = min(width / across, step_y * 1.05)
        height = min(step_y * 0.98, step_x * 1.15)
        for place, spot in enumerate(self.spots):
            row, col = divmod(place, across)
            centre_x = x + width / 2 + (col + 0.5 - across / 2) * step_x
            centre_y = y + (row + 0.5) * step_y
            spot.metrics = self.metrics
            spot.rect = Rect(centre_x - height * 0.43, centre_y - height / 2, height * 0.86, height)
        return self._height

    def draw(self, canvas: Canvas) -> None:
        size = self.spots[0].rect.height
        span = self._step * self._across + 2 * self.metrics.gap
        left = self.rect.centre[0] - span / 2
        tops = [s.rect.y + size * SHELF_AT for s in self.spots[:: self._across]]
        screen = Rect(
            left + size * 0.07,
            self.rect.y + self.metrics.gap / 2,
            span - size * 0.14,
            self.rect.height + size,
        )
        shade = self._wing.light.shade
        canvas.box(screen, Skin(shade, self._wing.floor[0], 0.9, "#2c4745", 0.9, 0.06), size * 0.2)
        with canvas.clipped(screen.inset(size * 0.06)):
            pitch = size * 0.36
            for step in range(int((screen.width + screen.height) / pitch) + 1):
                for x, lean in ((screen.x + step * pitch, -1), (screen.right - step * pitch, 1)):
                    canvas.line(
                        (x, screen.y),
                        (x + lean * screen.height, screen.bottom),
                        size * 0.02,
                        self._wing.trellis,
                    )
        for x in (left + size * 0.07, left + span - size * 0.07):
            leg = Rect(
                x - size * 0.022, tops[0] - size * 0.1, size * 0.044, self.rect.bottom + size - tops[0]
            )
            canvas.box(leg, IRON, size * 0.02)
            canvas.picture(DOT, x, leg.y, size * 0.075, theme.BRASS)
        for top in tops:
            canvas.stretch(
                GLOW, Rect(left - span * 0.15, top - size * 0.05, span * 1.3, size * 0.5), "#000000", 0.6
            )
            canvas.box(Rect(left, top, span, size * 0.145), PLANK, size * 0.025)
        super().draw(canvas)


class BedMap(Screen):
    """One wing at a time. It follows the player into a wing that a win has just opened."""

    _wing = _furthest = -1
    _wheeled = 0.0

    def build(self) -> Widget:
        services = self.services
        profile, campaign = services.profile, services.campaign
        width, height = self.services.size
        metrics, gap = services.metrics, services.metrics.gap
        if (furthest := wing_number(campaign.number(campaign.first_unwon()))) != self._furthest:
            self._wing = self._furthest = furthest
            self.set_focus(None)
        spots = [
            BedSpot(name, number, profile.record(name), campaign.unlocked(name), partial(self._open, name))
            for number, name in enumerate(campaign.beds, 1)
            if wing_number(number) == self._wing
        ]
        tally = words("map.stars", earned=sum(spot.stars for spot in spots), total=3 * len(spots))
        row = Row(
            Button(words("button.back"), self.back, icons.CROSS_OUT, wordless=True),
            Button(words("map.previous"), partial(self._turn, -1), icons.BACK, wordless=True),
            Column(Label(wings()[self._wing].name, theme.HEADING), Label(tally, theme.SMALL), gap=0),
            Button(words("map.next"), partial(self._turn, 1), icons.NEXT, wordless=True),
            weights=(1, 1, 6, 1),
            gap=6,
        )
        header = Panel(row, padding=8)
        across = min(width - 2 * gap, metrics.em(680))
        top = gap + header.layout(metrics, (width - across) / 2, gap, across) + gap / 2
        self._caption = Caption(metrics.em(30) + metrics.px(16))
        bottom = height - gap / 2 - self._caption.layout(metrics, gap, 0, width - 2 * gap)
        self._caption.shift(bottom)
        self._staging = Staging(spots, bottom - top, wings()[self._wing])
        self._staging.layout(metrics, 3 * gap, top, width - 6 * gap)
        root = Widget()
        root.children = [self._staging, header, self._caption]
        return root

    def first_focus(self) -> Widget | None:
        return next((spot for spot in reversed(self._staging.spots) if spot.unlocked), self._staging.spots[0])

    def _turn(self, by: int) -> None:
        self._wing = (self._wing + by) % len(wings())
        self.rebuild()

    def wheel(self, notches: float) -> None:
        """A wing for each whole notch, however many steps a trackpad sends it in."""
        self._wheeled = notches + (self._wheeled if notches * self._wheeled >= 0 else 0)
        whole = int(round(self._wheeled, 3))
        self._wheeled -= whole
        if by := max(0, min(self._wing - whole, len(wings()) - 1)) - self._wing:
            self._turn(by)

    def right_press(self, x: float, y: float) -> None:
        self.back()

    def _open(self, name: str) -> None:
        if self.services.campaign.unlocked(name):
            self.screens.go("level", name)

    def scenery(self) -> Scenery:
        return Scenery(light_for([spot.stars for spot in self._staging.spots], wings()[self._wing].light))

    def pace(self) -> Pace:
        return Pace.AMBIENT

    def draw(self, canvas: Canvas) -> None:
        spots = sorted(self._staging.spots, key=lambda spot: (spot.hovered, spot.focused))
        spot = spots[-1]
        line = words(
            "map.bed" if spot.unlocked else "map.locked",
            number=spot.number,
            name=shipped_listing(spot.name, self.services.catalog).name,
        )
        self._caption.text = line if spot.hovered or spot.focused else ""
        super().draw(canvas)
