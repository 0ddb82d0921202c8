"""The boosters that the player holds, and aiming one."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from greenhouse.art.canvas import Canvas
from greenhouse.art.pictures import Picture
from greenhouse.art.pieces import effect_picture
from greenhouse.components.moves import Boost, Move
from greenhouse.files.words import words
from greenhouse.game import beat_due
from greenhouse.model.declarations import Booster
from greenhouse.progress.campaign import boosters_in_hand, boosters_won, stars_earned
from greenhouse.ui import theme
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.boxes import Panel, Row
from greenhouse.ui.widgets.controls import Button, Pressable
from greenhouse.ui.widgets.ornaments import Captioned
from greenhouse.ui.widgets.text import Label

if TYPE_CHECKING:
    from greenhouse.app.screens.play import PlayScreen


class Pocket(Pressable):
    def __init__(self, tray: Tray, booster: Booster, picture: Picture) -> None:
        super().__init__(booster.title, partial(tray.pick, booster))
        self.tip = words("boosters.tip", title=booster.title, rule=booster.rule, stars=booster.stars)
        self._tray, self._booster, self._picture = tray, booster, picture

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.icon(46)

    def draw(self, canvas: Canvas) -> None:
        left = self._tray.left(self._booster)
        x, y = self.rect.centre
        size = self.metrics.icon(32)
        skin = (
            theme.CHOSEN
            if self._tray.armed is self._booster
            else theme.BUTTON_HOVER
            if self.hovered
            else theme.BUTTON
        )
        canvas.box(self.rect, skin, self.metrics.px(11), 1 if left else 0.4)
        canvas.picture(self._picture, round(x - size * 0.32), round(y), size, alpha=1 if left else 0.4)
        canvas.figures(str(min(left, 99)), x + size * 0.55, y, "bold", self.metrics.icon(17), theme.INK)


class Tray:
    def __init__(self, play: PlayScreen) -> None:
        self._play, self.boosters = play, play.level.catalog.boosters
        self._in_hand = boosters_in_hand(play.shell.profile, self.boosters, play.session.saved.level)
        self._stars_before = stars_earned(play.shell.profile)
        self.armed: Booster | None = None

    def left(self, booster: Booster) -> int:
        return max(
            0, self._in_hand[booster.name] - self._play.session.figures.get(f"boost.{booster.name}", 0)
        )

    def pockets(self) -> Widget | None:
        """There are none until the first is earned."""
        catalog = self._play.level.catalog
        if max(self._in_hand.values(), default=0) < 1:
            return None
        return Row(
            *(Pocket(self, booster, effect_picture(booster.paint, catalog)) for booster in self.boosters),
            least=30,
            gap=6,
        )

    def winnings(self) -> Iterator[Widget]:
        """Those that this game's stars have earned."""
        play = self._play
        for booster in boosters_won(play.shell.profile, self.boosters, self._stars_before):
            line = Label(
                words("boosters.earned", title=booster.title, rule=booster.rule), theme.SMALL, align=0
            )
            yield Panel(
                Captioned(effect_picture(booster.paint, play.level.catalog), line, 36), 10, theme.WELL
            )

    def menu_entries(self) -> list[Button]:
        def from_menu(booster: Booster) -> None:
            self._play.shell.pop()
            self.pick(booster)

        held = (booster for booster in self.boosters if self.left(booster))
        return [
            Button(
                words("boosters.entry", title=booster.title, count=self.left(booster)),
                partial(from_menu, booster),
            )
            for booster in held
        ]

    def pick(self, booster: Booster) -> None:
        play, again = self._play, booster is self.armed
        play.gesture.cancel()
        self.armed = None
        if not self.left(booster):
            play.shell.tell(words("boosters.none", title=booster.title, stars=booster.stars))
        elif not again and beat_due(play.game) is None:
            self.armed = booster

    def caption(self) -> str:
        if self.armed is None:
            return ""
        return words(
            "boosters.armed" if self.armed.cells else "boosters.again",
            title=self.armed.title,
            rule=self.armed.rule,
        )

    def update(self) -> None:
        """One that needs no cell still waits for a pick, so that a stray click never spends it."""
        if (booster := self.armed) and booster.cells < 2 and (cell := self._play.board.marks.selected):
            self._play.gesture.cancel()
            self._play.gesture.offer(Boost(booster.name, (cell,)[: booster.cells]))

    def meant(self, move: Move) -> Move:
        booster, self.armed = self.armed, None
        return Boost(booster.name, move.cells) if booster and booster.cells == len(move.cells) else move
