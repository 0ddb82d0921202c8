"""The boosters in Garden's HUD: how many the player has, choosing one, and aiming it."""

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
    """One booster's picture and count. Pressing it arms that booster."""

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
    """The player's boosters during one game. The one that is `armed` is used in place of the next move."""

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
        """The row for the HUD, or None while the player has no booster."""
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
        """A panel for each booster that this game's stars have earned, for the result card."""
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
        """Arm a booster, or disarm it if it is armed already."""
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
        """Use the armed booster once a cell is picked. One that needs no cell waits too, so a stray click
        never spends it.
        """
        self._gesture.also_reaches = self._reaches if self.armed and self.armed.cells == 2 else None
        if (booster := self.armed) and booster.cells < 2 and (cell := self._gesture.marks.selected):
            self._gesture.cancel()
            self._gesture.offer(Boost(booster.name, (cell,)[: booster.cells]))

    def _reaches(self, source: Cell, cell: Cell) -> bool:
        """Whether the armed booster allows these two cells. If a mod's check fails, the move itself will
        report that.
        """
        with suppress(*FAULTS):
            return bool(self.armed and self.armed.allowed(self._session.game.world, (source, cell)))
        return True

    def meant(self, move: Move) -> Move:
        """The move that a gesture stands for: a `Boost` if a booster is armed. This disarms it."""
        booster, self.armed = self.armed, None
        if booster and (booster.cells == len(move.cells) or (isinstance(move, Action) and not booster.cells)):
            return Boost(booster.name, move.cells[: booster.cells])
        return move
