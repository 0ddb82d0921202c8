"""Any list of beds, as potted plants on shelves."""

from collections.abc import Sequence

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.pictures import DOT, GLOW, Skin
from greenhouse.files.paths import stored_path
from greenhouse.files.words import words
from greenhouse.levels.shelf import Listing
from greenhouse.ui import theme
from greenhouse.ui.screen import Screen
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Label, Panel, Row, Widget
from greenhouse.ui.widgets.beds import BedSpot

PAGE = 12
SHELF_AT = 0.84
PLANK = Skin("#5b4027", "#2c1d12", 1, "#86603a", 0.7, 0.2)
IRON = Skin("#1d3335", "#0c1a1c", 1, "#3d5c5a", 0.8, 0.2)
BACKING = Skin("#030c10", "#0a1a1f", 0.9, "#2c4745", 0.9, 0.06)
TRELLIS = "#0f2a2b"


class Staging(Widget):
    """Beds in order along shelves, which stand on iron legs."""

    def __init__(self, spots: list[BedSpot], height: float) -> None:
        self.children = self.spots = spots
        self._height = height

    def arrange(self, x: float, y: float, width: float) -> float:
        self._across = across = 4 if width > self._height else 3
        step_y = self._height / (PAGE / across)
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
        rows = PAGE // self._across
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
    def __init__(self, services: Services, title: str, beds: Sequence[Listing]) -> None:
        super().__init__(services)
        self._title, self._beds, self._first = title, beds, 0

    def build(self) -> Widget:
        metrics, (width, height), paged = self.services.metrics, self.services.size, len(self._beds) > PAGE
        row = Row(
            Button(words("button.back"), self.back, icons.CROSS_OUT, wordless=True),
            Label(self._title, theme.HEADING, most_lines=1),
            Button(words("beds.more"), self._turn, icons.NEXT, wordless=True) if paged else Widget(),
            weights=(1, 6, 1),
        )
        header, gap, across = (
            Panel(row, padding=8),
            metrics.gap,
            min(width - 2 * metrics.gap, metrics.em(680)),
        )
        top = gap + header.layout(metrics, (width - across) / 2, gap, across) + gap / 2
        shown = list(enumerate(self._beds, 1))[self._first : self._first + PAGE]
        self._staging = Staging([self._spot(*numbered) for numbered in shown], height - gap - top)
        self._staging.layout(metrics, 3 * gap, top, width - 6 * gap)
        root = Widget()
        root.children = [self._staging, header]
        return root

    def _spot(self, number: int, bed: Listing) -> BedSpot:
        record = self.services.profile.record(stored_path(bed.level))
        spot = BedSpot(bed.level, number, record, True, self.screens.to("level", bed.level))
        spot.tip = bed.name
        return spot

    def _turn(self) -> None:
        self._first = self._first + PAGE if self._first + PAGE < len(self._beds) else 0
        self.rebuild()

    def right_press(self, x: float, y: float) -> None:
        self.back()
