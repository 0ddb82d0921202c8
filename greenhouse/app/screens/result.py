"""The card that ends a game: a garland for a win, a wilted sprig for a loss, a medal in a game without stars."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from greenhouse.app.screens.calendar import day_summary
from greenhouse.app.screens.cards import Answer, Card
from greenhouse.art import icons
from greenhouse.art.canvas import Canvas, Rect
from greenhouse.art.colour import mix
from greenhouse.art.pictures import Picture
from greenhouse.art.pieces import piece_picture
from greenhouse.components.traits import PIECES, Rank
from greenhouse.files.paths import real_path
from greenhouse.language.words import words
from greenhouse.play.session import Session
from greenhouse.progress.daily import day_of
from greenhouse.progress.trail import LOSSES_TO_PASS
from greenhouse.sound.effects import STAR
from greenhouse.ui import theme
from greenhouse.ui.celebration import Celebration
from greenhouse.ui.dailies import countdown
from greenhouse.ui.presenter import Presenter
from greenhouse.ui.screen import Pace
from greenhouse.ui.widgets import Button, Column, Label, Row, Scroll, Stars, Title, Widget
from greenhouse.ui.widgets.crested import CardColours, Crested
from greenhouse.ui.widgets.crests import Garland, Medal, WiltedSprig

STARS_A_SECOND = 2.6
WARM = CardColours("#55290f", "#2a1109", theme.ACCENT, edge_width=0.16)
COOL = CardColours("#1c2a40", "#101826", "#7d93b5", edge_width=0.04, radius=26)
ROOMY = 620
"""A window shorter than this many units of text gets a smaller crest."""


class ResultCard(Card):
    deaf_for = 0.7
    primary_weight = 1.6

    def __init__(self, presenter: Presenter, session: Session, answer: Callable[[Answer], None]) -> None:
        super().__init__(presenter, session, answer)
        self._stars = Stars(0)
        self._won = self.game.outcome == "won"
        self.look = "medal" if not self.game.level.stars else "garland" if self._won else "sprig"
        self.width = {
            "garland": 600,
            "medal": 560 if self.game.outcome == "lost" and session.can_undo else 520,
            "sprig": 560,
        }[self.look]
        self._celebration = Celebration() if self.look == "garland" or self._new_best else None

    def frame(self, body: Scroll, buttons: Widget | None) -> Widget:
        scale = 1 if self.services.size[1] >= self.services.metrics.em(ROOMY) else 0.62
        content = Column(body, buttons, gap=16)
        if self.look == "sprig":
            return Crested(WiltedSprig(scale), content, COOL)
        if self.look == "garland":
            shown, self._stars = self._stars.shown, Stars(0, 84 * scale)
            self._stars.shown = shown
            return Crested(Garland(self.presenter.verdict(), self._stars, scale, self._age), content, WARM)
        floor, honoured = self.presenter.floor()[0], self._won or self.mode.for_score
        top = mix(floor, self.presenter.setting().light.horizon, 0.3)
        colours = CardColours.darkened(top, floor, theme.BRASS, edge_width=0.25, radius=8)
        return Crested(
            Medal(self.presenter.medal() or self._highest_piece(), colours.bottom, honoured, scale),
            content,
            colours,
        )

    def _highest_piece(self) -> Picture:
        level = self.game.level
        cells = ((row, col) for row in range(level.rows) for col in range(level.cols))
        pieces = [piece for cell in cells if (piece := self.game.world.at(PIECES, cell))]
        highest = max(pieces, key=lambda piece: (piece.get(Rank) or Rank()).number, default=None)
        return piece_picture(highest, level.catalog) if highest else icons.STAR

    def body(self) -> list[Widget | None]:
        session = self.session
        quiet = (
            Button(words("button.undo"), partial(self.answer, "undo"), icons.UNDO, quiet=True)
            if session.can_undo
            else None,
            Button(words("result.look"), partial(self.answer, "look"), icons.EYE, quiet=True)
            if self.game.outcome == "lost"
            else None,
            Button(
                words("button.watch"),
                lambda: self.screens.go("replay", session.replay()),
                icons.PLAY,
                quiet=True,
            ),
            Button(
                words("review.button"),
                lambda: self.screens.go("review", session.replay()),
                icons.GRAPH,
                quiet=True,
            )
            if session.saved.position
            else None,
        )
        weights = [len(button.name) + 8 if button else 0 for button in quiet]
        extras = Row(*quiet, weights=weights, least=130, gap=4)
        style = replace(theme.TITLE, size=34, colour=theme.SILVER) if self.look == "sprig" else theme.TITLE
        return [
            None if self.look == "garland" else Title(self.presenter.verdict(), style),
            self._way_round(),
            *self.presenter.result(),
            self._remark(),
            self._summary(),
            countdown(self.services) if self.daily else self.lateness(),
            extras,
        ]

    @property
    def _counts(self) -> bool:
        return self.mode.keeps_best and (self._won or self.mode.for_score)

    @property
    def _new_best(self) -> bool:
        saved, before = self.session.saved, self.presenter.best_before
        fair = saved.ranked and not (saved.assisted or saved.hints_only)
        return self._counts and fair and before is not None and self.game.score > before

    def _remark(self) -> Label | None:
        saved = self.session.saved
        if not self._counts:
            return None
        if not saved.ranked:
            return Label(
                words("result.unranked" if self.game.level.stars else "result.unrecorded"), theme.SMALL
            )
        if saved.hints_only:
            return Label(words("result.helped" if self.game.stars else "result.hinted"), theme.SMALL)
        if saved.assisted:
            return Label(words("result.assisted" if self.game.stars else "result.no_record"), theme.SMALL)
        return None if self.presenter.tells_new_best else self._against_the_best()

    def _against_the_best(self) -> Label | None:
        best, score = self.presenter.best_before, self.game.score
        if self._new_best:
            return Label(words("result.new_best"), theme.HEADING)
        if not self.mode.for_score or score == best:
            return None
        return Label(
            words("result.first_best") if best is None else words("result.short_of_best", by=best - score)
        )

    def _way_round(self) -> Widget | None:
        """After several losses on a bed, say that the next is about to open, or offer to go on to it."""
        bed, trail = self.presenter.key, self.presenter.trail
        in_the_way = trail.in_turn and bed in trail.beds[:-1]
        if self._won or not in_the_way or self.services.profile.record(bed).stars:
            return None
        if not (onward := trail.bed_after(bed)):
            near = self.services.profile.losses(bed) == LOSSES_TO_PASS - 1
            return Label(words("result.way_round_ahead"), theme.SMALL) if near else None
        go_on = Button(words("button.next"), partial(self._go_on, onward))
        return Row(Label(words("result.way_round"), align=0), go_on, weights=(2, 1), least=118)

    def _summary(self) -> Widget | None:
        saved = self.session.saved
        return day_summary(self.services, saved.level, day_of(saved.started)) if self.daily else None

    def buttons(self) -> list[Button | None]:
        if sequel := self._won and self.presenter.sequel():
            return [Button(sequel.title, sequel.go, primary=True)]
        trial = not (self.presenter.controller and self.presenter.controller.saver)
        onward = self._won and not trial and self.presenter.trail.bed_after(self.presenter.key)
        dealt_afresh = self.mode.fresh_seeds and self.session.saved.ranked and not (self.daily or self.late)
        again = words("button.play_again" if dealt_afresh else "button.retry")
        return [
            Button(words("button.leave"), self.back, primary=self._won and not onward),
            Button(words("result.new_deal"), partial(self.answer, "new_deal"))
            if not (self._won or self.daily or self.late or self.mode.fresh_seeds)
            else None,
            Button(again, partial(self.answer, "restart"), primary=not self._won),
            Button(words("button.next"), lambda: self._go_on(onward), primary=True) if onward else None,
        ]

    def _go_on(self, name: str) -> None:
        self.answer("leave")
        self.screens.go("level", real_path(name))

    @property
    def _celebrating(self) -> bool:
        settings = self.services.settings
        calm = settings.reduced_motion or settings.high_contrast
        return bool(self._celebration and not self._celebration.over and not calm)

    def _age(self) -> float:
        return self._celebration.age if self._celebration and self._celebrating else math.inf

    def pace(self) -> Pace:
        return Pace.BUSY if self._stars.shown < self.game.stars or self._celebrating else Pace.STILL

    def draw_behind(self, canvas: Canvas) -> None:
        services = self.services
        shade = {"garland": "#140802", "medal": "#02080a", "sprig": "#060c18"}[self.look]
        canvas.fill(Rect(0, 0, *services.size), shade, 0.76 if self.look == "sprig" else 0.68)
        if self._celebration and not services.settings.high_contrast:
            reach = services.metrics.px(420 if services.thrifty else 640)
            self._celebration.draw_rays(
                canvas, *self.root.children[0].rect.centre, reach, not self._celebrating
            )
            if self._celebrating:
                self._celebration.draw_petals(canvas, services.size, services.metrics.unit)

    def update(self, dt: float) -> None:
        if self._celebration:
            self._celebration.age += dt
        landed = int(self._stars.shown)
        settings = self.services.settings
        pace = math.inf if settings.reduced_motion else STARS_A_SECOND * settings.animation_speed / 100
        self._stars.shown = min(self.game.stars, self._stars.shown + max(dt, 1e-3) * pace)
        if int(self._stars.shown) > landed:
            self.services.feedback.play(STAR, 2 * landed)

    def act(self, action: str) -> None:
        if action == "restart":
            self.answer("restart")
        elif action == "try_out":
            self.answer("try_out")
        elif action == "undo" and self.session.can_undo:
            self.answer("undo")
        else:
            super().act(action)

    def right_press(self, x: float, y: float) -> None:
        """There is nothing to cancel, and leaving would end the chance to undo a loss."""

    def back(self) -> None:
        if sequel := self._won and self.presenter.sequel():
            sequel.go()
        else:
            self.answer("leave")
