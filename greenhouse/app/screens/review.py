"""The review of a finished game. It is worked out a little in each frame, and fills in as it goes."""

from dataclasses import replace

from greenhouse.app.screens.review_graph import ReviewGraph
from greenhouse.app.screens.turning_point import TurningPointScreen
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.lettering import LINE_HEIGHT, shortened
from greenhouse.bots.review import TURNING_POINTS, Review, TurningPoint
from greenhouse.game import Engine
from greenhouse.language.words import level_words, words
from greenhouse.model import FAULTS
from greenhouse.play.backlog import Backlog
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.screen import Pace
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Column, Label, LiveLabel, NamedFigure, Pressable, Row, Title, Widget
from greenhouse.ui.widgets.position import BETTER, PLAYED, Miniature, draw_move

ROOMY = 760
"""A window shorter than this many units gets smaller pictures."""


class PointTile(Pressable):
    """A button that shows one turning point. Which one it shows may change until the review is complete."""

    def __init__(self, card: "ReviewCard", place: int, height: float) -> None:
        super().__init__("", lambda: card.open(self._point) if self._point else None)
        self._review, self._place, self._height = card.review, place, height
        self._point: TurningPoint | None = None
        self.follow()

    def follow(self) -> None:
        point = next(iter(self._review.turning_points[self._place :]), None)
        if point and point is not self._point:
            self._miniature = Miniature(Engine.at(point.before).world)
            self.name = words("review.move", number=point.move.number)
        self._point, self.focusable = point, point is not None

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.px(self._height) + self.metrics.size(theme.SMALL) * LINE_HEIGHT

    def draw(self, canvas: Canvas) -> None:
        px, size = self.metrics.px, self.metrics.size(theme.SMALL)
        if self._point is None:
            return
        canvas.box(self.rect, theme.BUTTON_HOVER if self.hovered else theme.WELL, px(11))
        move, inner = self._point.move, self.rect.inset(px(8))
        view = self._miniature.draw(canvas, Rect(inner.x, inner.y, inner.width, inner.height - size * 1.5))
        draw_move(canvas, view, move.played, PLAYED, 0.08)
        draw_move(canvas, view, move.weighed.best, BETTER)
        amount = self._review.amount(move.weighed.cost)
        line = words("review.cost_of", move=self.name, amount=amount)
        if not amount or shortened(line, "bold", size, inner.width) != line:
            line = shortened(self.name, "bold", size, inner.width)
        canvas.text(line, inner.centre[0], inner.bottom - size / 2, "bold", size, theme.INK)
        self.draw_focus(canvas)


class ReviewCard(Dialog):
    covers = True
    width = 860

    def __init__(self, services: Services, review: Review) -> None:
        super().__init__(services)
        self.review, self.done = review, False
        self._work = Backlog({"review": review.work()})
        self._tiles: list[PointTile] = []
        self._accuracy, self._counted = "-", 0

    def body(self) -> list[Widget | None]:
        review, roomy = self.review, self.services.size[1] >= self.services.metrics.px(ROOMY)
        self._tiles = [PointTile(self, place, 180 if roomy else 150) for place in range(TURNING_POINTS)]
        verdict = Column(
            LiveLabel(self._verdict, theme.STRONG, lines=2, align=0),
            Label(words("review.scale"), theme.SMALL, align=0),
            gap=2,
        )
        accuracy = NamedFigure(
            words("review.accuracy"), lambda: self._accuracy, replace(theme.FIGURE, size=54)
        )
        return [
            Title(
                words(
                    "review.title",
                    name=shortened(level_words(review.level.name, review.level.origin), "serif", 38, 400),
                )
            ),
            Row(accuracy, verdict, weights=(1, 3.5)),
            ReviewGraph(review, 160 if roomy else 124),
            LiveLabel(self._about_points, theme.SMALL),
            Row(*self._tiles, gap=10),
        ]

    def _verdict(self) -> str:
        review = self.review
        if not self.done:
            return words(
                "review.working", number=min(review.total, len(review.moves) + 1), total=review.total
            )
        return review.sentence

    def _about_points(self) -> str:
        if self.review.cut_short:
            return words("review.cut_short", count=len(self.review.moves))
        return words(
            "review.flawless" if self.done and not self.review.turning_points else "review.turning_points"
        )

    def open(self, point: TurningPoint) -> None:
        self.screens.push(TurningPointScreen(self.services, self.review, point))

    def pace(self) -> Pace:
        return Pace.STILL if self.done else Pace.BUSY

    def update(self, dt: float) -> None:
        if self.done:
            return
        try:
            self._work.update("review")
        except FAULTS as error:
            self.back()
            self.services.report_fault(error, self.review.level.catalog, "mods.fault")
        self.done = bool(self._work.found)
        # It goes over every move, so a long game is counted less and less often.
        if (count := len(self.review.moves)) and (self.done or count > self._counted * 1.02):
            self._accuracy, self._counted = str(self.review.accuracy), count
        for tile in self._tiles:
            tile.follow()
