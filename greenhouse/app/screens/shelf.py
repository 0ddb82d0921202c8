"""A pack's beds, as potted plants on shelves."""

from functools import partial

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import DOT, GLOW, Skin
from greenhouse.art.scenes.setting import Setting
from greenhouse.files.paths import real_path, stored_path
from greenhouse.language.words import level_words, translate, words
from greenhouse.levels.packs import Pack, folder_pack, pack_title
from greenhouse.levels.shelf import named_listing
from greenhouse.progress.trail import Trail
from greenhouse.ui import theme
from greenhouse.ui.pager import Pager
from greenhouse.ui.scenery import Scenery
from greenhouse.ui.screen import Screen
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Label, Panel, Row, Widget
from greenhouse.ui.widgets.beds import BedSpot

PAGE = 12
SHELF_AT = 0.84
PLANK = Skin("#5b4027", "#2c1d12", 1, "#86603a", 0.7, 0.2)
IRON = Skin("#1d3335", "#0c1a1c", 1, "#3d5c5a", 0.8, 0.2)
BACKING = Skin("#030c10", "#0a1a1f", 0.9, "#2c4745", 0.9, 0.06)
TRELLIS = "#0f2a2b"


class Shelving(Widget):
    """Lays the beds out in order along shelves, and draws the shelves and the trellis behind them."""

    def __init__(self, spots: list[BedSpot], height: float) -> None:
        self.children = self.spots = spots
        self._height = height

    def arrange(self, x: float, y: float, width: float) -> float:
        count = len(self.spots)
        self._across = across = 4 if width > self._height and count > 6 else 3
        self._rows = max(2, -(-count // across))
        step_y = self._height / self._rows
        self._step = step_x = min(width / across, step_y * 1.05)
        height = min(step_y * 0.98, step_x * 1.15)
        for place, spot in enumerate(self.spots):
            row, col = divmod(place, across)
            centre_x = x + width / 2 + (col + 0.5 - across / 2) * step_x
            centre_y = y + (row + 0.5) * step_y
            spot.stand(self.metrics, centre_x, centre_y - height / 2, height)
        return self._height

    def draw(self, canvas: Canvas) -> None:
        size = self.spots[0].rect.height
        span = self._step * self._across + 2 * self.metrics.gap
        left = self.rect.centre[0] - span / 2
        rows = self._rows
        tops = [self.spots[0].rect.y + size * SHELF_AT + row * self._height / rows for row in range(rows)]
        screen = Rect(
            left + size * 0.07,
            self.rect.y + self.metrics.gap / 2,
            span - size * 0.14,
            self.rect.height + size,
        )
        canvas.box(screen, BACKING, size * 0.2)
        with canvas.clipped(screen.inset(size * 0.06)):
            pitch = size * 0.36
            for step in range(int((screen.width + screen.height) / pitch) + 1):
                for x, lean in ((screen.x + step * pitch, -1), (screen.right - step * pitch, 1)):
                    canvas.line(
                        (x, screen.y),
                        (x + lean * screen.height, screen.bottom),
                        size * 0.02,
                        TRELLIS,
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


class Shelf(Screen):
    """The screen for choosing a bed of a pack. It turns to the page of the next bed to play whenever that changes."""

    def __init__(self, services: Services, pack: Pack, setting: Setting | None = None) -> None:
        super().__init__(services)
        self._setting = setting
        self._pack, self._pager, self._next = pack, Pager(self, PAGE), ""

    def build(self) -> Widget:
        services, (width, height) = self.services, self.services.size
        metrics = services.metrics
        if self._pack.folder:
            # A newer version may have been dropped on the window.
            self._pack = folder_pack(self._pack.folder, services.catalog)
        self._trail = trail = Trail.through(self._pack, services.profile, services.catalog)
        self._names = {stored_path(bed.level): level_words(bed.name, bed.level) for bed in self._pack.beds}
        if trail.beds and self._next != (upcoming := trail.next_to_play()):
            self._next = upcoming
            self._pager.turn_to(trail.beds.index(upcoming))
            self.set_focus(None)
        shown = self._pager.page_of(list(enumerate(trail.beds, 1)))
        header, gap = self._header(), metrics.gap
        across = min(width - 2 * gap, metrics.em(680))
        top = gap + header.layout(metrics, (width - across) / 2, gap, across) + gap / 2
        self._spots = [self._spot(*numbered) for numbered in shown]
        shelving = Shelving(self._spots, height - gap - top)
        shelving.layout(metrics, 3 * gap, top, width - 6 * gap)
        root = Widget()
        root.children = [shelving, header] if shown else [header]
        return root

    def _header(self) -> Widget:
        pack, beds = self._pack, len(self._trail.beds)
        tally = (
            words("shelf.stars", stars=sum(self._trail.stars()), most=3 * beds)
            if beds
            else words("shelf.empty")
        )
        about = words("shelf.by", author=pack.author, rest=tally) if pack.author else tally
        if left_out := len(pack.beds) - beds:
            about = words("shelf.left_out", rest=about, count=left_out)
        titles = Column(
            Label(pack_title(pack), theme.HEADING, most_lines=1),
            Label(about, theme.SMALL, most_lines=2),
            gap=0,
        )
        row = Row(
            Button(words("button.back"), self.back, icons.CROSS_OUT, wordless=True),
            titles,
            self._pager.button(words("beds.more"), icon=icons.NEXT) if beds > PAGE else Widget(),
            weights=(1, 6, 1),
        )
        return Panel(row, padding=8)

    def _spot(self, number: int, bed: str) -> BedSpot:
        unlocked = self._trail.unlocked(bed)
        refusal = "" if unlocked else self._why_shut(number)
        press = (
            self.screens.to("level", real_path(bed))
            if unlocked
            else partial(self.services.toasts.put_first, refusal)
        )
        spot = BedSpot(bed, number, self.services.profile.record(bed), unlocked, press)
        spot.tip = "\n".join(filter(None, (self._names[bed], refusal)))
        spot.beckons = 0 if bed == self._next and unlocked and not spot.stars else None
        return spot

    def _why_shut(self, number: int) -> str:
        if self._trail.open:
            return words("shelf.shut", number=number - 1)
        return words(
            "shelf.not_open",
            name=translate(named_listing(self._pack.opens_after, self.services.catalog).name),
        )

    def scenery(self) -> Scenery:
        return Scenery(self._setting) if self._setting else Scenery()

    def first_focus(self) -> Widget | None:
        return next((spot for spot in self._spots if spot.name == self._next), super().first_focus())

    def right_press(self, x: float, y: float) -> None:
        self.back()
