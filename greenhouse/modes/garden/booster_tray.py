"""The boosters that the player holds, and aiming one."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from greenhouse.art.canvas import Canvas
from greenhouse.art.pictures import Picture
from greenhouse.art.pieces import effect_picture
from greenhouse.components.moves import Action, Boost, Move
from greenhouse.ecs import Cell
from greenhouse.language.words import translate, words
from greenhouse.model import FAULTS, Booster
from greenhouse.play.session import Session
from greenhouse.progress.records import rival_of
from greenhouse.ui import theme
from greenhouse.ui.gestures.gesture import Gesture
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Captioned, Label, Panel, Pressable, Row, Widget


class BoosterButton(Pressable):
    def __init__(self, tray: BoosterTray, booster: Booster, picture: Picture) -> None:
        super().__init__(translate(booster.title), partial(tray.pick, booster))
        self.tip = words(
            "boosters.tip", title=translate(booster.title), rule=translate(booster.rule), stars=booster.stars
        )
        self._tray, self._booster, self._picture = tray, booster, picture

    def arrange(self, x: float, y: float, width: float) -> float:
        return self.metrics.icon(46)

    def draw(self, canvas: Canvas) -> None:
        left = self._tray.left(self._booster)
        x, y = self.rect.centre
        size = self.metrics.icon(32)
        unarmed = theme.BUTTON_HOVER if self.hovered else theme.BUTTON
        skin = theme.CHOSEN if self._tray.armed is self._booster else unarmed
        canvas.box(self.rect, skin, self.metrics.px(11), 1 if left else 0.4)
        canvas.picture(self._picture, round(x - size * 0.32), round(y), size, alpha=1 if left else 0.4)
        canvas.figures(str(min(left, 99)), x + size * 0.55, y, "bold", self.metrics.icon(17), theme.INK)


class BoosterTray:
    def __init__(self, services: Services, session: Session, gesture: Gesture) -> None:
        self._services, self._session, self._gesture = services, session, gesture
        self._catalog, self._campaign = session.game.level.catalog, services.campaign
        # They are aimed by picking cells, as a swap is.
        self.boosters = self._catalog.boosters if "swap" in gesture.meanings.gestures else ()
        replaced = None if session.stored_as else rival_of(services.profile, session)
        self._in_hand = self._campaign.boosters_in_hand(
            self.boosters, {session.saved.id, replaced.id if replaced else ""}
        )
        self._stars_before = sum(self._campaign.stars())
        self.armed: Booster | None = None

    def left(self, booster: Booster) -> int:
        return max(0, self._in_hand[booster.name] - self._session.figures.get(f"boost.{booster.name}", 0))

    def buttons(self) -> Widget | None:
        """There are none until the first is earned."""
        if max(self._in_hand.values(), default=0) < 1:
            return None
        return Row(
            *(
                BoosterButton(self, booster, effect_picture(booster.paint, self._catalog))
                for booster in self.boosters
            ),
            least=30,
            gap=6,
        )

    def winnings(self) -> Iterator[Widget]:
        """Those that this game's stars have earned."""
        for booster in self._campaign.boosters_won(self.boosters, self._stars_before):
            line = Label(
                words("boosters.earned", title=translate(booster.title), rule=translate(booster.rule)),
                theme.SMALL,
                align=0,
            )
            yield Panel(Captioned(effect_picture(booster.paint, self._catalog), line, 36), 10, theme.WELL)

    def menu_entries(self) -> list[Button]:
        def from_menu(booster: Booster) -> None:
            self._services.screens.pop()
            self.pick(booster)

        held = (booster for booster in self.boosters if self.left(booster))
        return [
            Button(
                words("boosters.entry", title=translate(booster.title), count=self.left(booster)),
                partial(from_menu, booster),
            )
            for booster in held
        ]

    def pick(self, booster: Booster) -> None:
        again = booster is self.armed
        self._gesture.cancel()
        self.armed = None
        if not self.left(booster):
            self._services.tell(words("boosters.none", title=translate(booster.title), stars=booster.stars))
        elif not again and self._session.game.beat_due is None:
            self.armed = booster

    def caption(self) -> str:
        if self.armed is None:
            return ""
        return words(
            "boosters.armed" if self.armed.cells else "boosters.again",
            title=translate(self.armed.title),
            rule=translate(self.armed.rule),
        )

    def update(self) -> None:
        """One that needs no cell still waits for a pick, so that a stray click never spends it."""
        self._gesture.also_reaches = self._reaches if self.armed and self.armed.cells == 2 else None
        if (booster := self.armed) and booster.cells < 2 and (cell := self._gesture.marks.selected):
            self._gesture.cancel()
            self._gesture.offer(Boost(booster.name, (cell,)[: booster.cells]))

    def _reaches(self, source: Cell, cell: Cell) -> bool:
        """A mod's fault is left for the move itself to report."""
        with suppress(*FAULTS):
            return bool(self.armed and self.armed.allowed(self._session.game.world, (source, cell)))
        return True

    def meant(self, move: Move) -> Move:
        booster, self.armed = self.armed, None
        if booster and (booster.cells == len(move.cells) or (isinstance(move, Action) and not booster.cells)):
            return Boost(booster.name, move.cells[: booster.cells])
        return move
