"""Garden's presenter, which ties its HUD, boosters, scenery and cards to the shared screens."""

from dataclasses import replace
from functools import cached_property, partial

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.art.scenes.setting import Setting
from greenhouse.components.moves import Move
from greenhouse.ecs import Cell
from greenhouse.language.words import words
from greenhouse.model import FullMode
from greenhouse.modes.garden.almanac import Almanac
from greenhouse.modes.garden.booster_tray import BoosterTray
from greenhouse.modes.garden.celebrations import uncelebrated
from greenhouse.modes.garden.front_door import WALLED_GARDEN, front_door, map_card, to_the_map, walled_card
from greenhouse.modes.garden.gauges import NamePlate
from greenhouse.modes.garden.hud import GardenHud
from greenhouse.modes.garden.missing_specials import MissingSpecialsNotice
from greenhouse.modes.garden.restoration import Restoration
from greenhouse.modes.garden.results import cause_of_loss, why_stuck, win_summary
from greenhouse.modes.garden.stage import STAGE_SYSTEMS
from greenhouse.modes.garden.wings import wing_of, wings
from greenhouse.ui import theme
from greenhouse.ui.plain_presenter import PlainPresenter
from greenhouse.ui.presenter import Cause
from greenhouse.ui.services import Services
from greenhouse.ui.ways import FrontDoor, WayIn
from greenhouse.ui.widgets import (
    Button,
    Label,
    Widget,
)


class GardenPresenter(PlainPresenter):
    """Shows a bed in its wing of the glasshouse, with Garden's HUD and the player's boosters."""

    stage_systems = STAGE_SYSTEMS

    @classmethod
    def menu(cls, services: Services, mode: FullMode) -> list[WayIn]:
        return [map_card(services), *walled_card(services)]

    @classmethod
    def front_door(cls, services: Services) -> FrontDoor:
        return front_door(services)

    @cached_property
    def _number(self) -> int | None:
        """The bed's number in the campaign, or None for any other bed."""
        return self.services.campaign.number(self.level.origin)

    @cached_property
    def _tray(self) -> BoosterTray | None:
        return BoosterTray(self.services, self.controller.session, self.gesture) if self.controller else None

    @cached_property
    def _missing_specials(self) -> MissingSpecialsNotice | None:
        return MissingSpecialsNotice(self.services, self.controller.session) if self.controller else None

    @cached_property
    def _hud(self) -> GardenHud:
        return GardenHud(self.board, self.goals, lambda: self.shown_score)

    @cached_property
    def _setting(self) -> Setting:
        restoration = Restoration(self.services)
        return restoration.house("morning") if self._outdoors else restoration.setting(wing_of(self._number))

    @property
    def _outdoors(self) -> bool:
        return self.trail.pack is not None and self.trail.pack.name == WALLED_GARDEN

    def setting(self) -> Setting:
        return self._setting

    def theme(self) -> str:
        return "dawn" if self._outdoors else wing_of(self._number).scene

    def floor(self) -> tuple[str, str]:
        return wing_of(self._number).floor

    def usual_size(self) -> tuple[int, int]:
        return 9, 11

    def heading(self) -> Widget:
        return NamePlate(self.trail.number(self.key), self.name)

    def hud(self, wide: bool) -> Widget:
        return self._hud.widget(wide, self._tray.buttons() if self._tray else None)

    def laid_out(self) -> None:
        super().laid_out()
        self._hud.update()

    def draw_beneath(self, canvas: Canvas) -> None:
        self._hud.draw_beneath(canvas)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._tray:
            self._tray.update()
        if self._missing_specials:
            self._missing_specials.update()

    def _boosting(self) -> bool:
        return bool(self._tray and self._tray.armed)

    def foresee(self, selected: Cell | None, pointed_at: Cell | None) -> None:
        if self._boosting():
            self._foresight.aim(selected, pointed_at, boosted=True)
        else:
            super().foresee(selected, pointed_at)

    def extras(self) -> list[Button]:
        almanac = Button(words("almanac.title"), lambda: self.screens.push(Almanac(self.services)))
        return [*super().extras(), *(self._tray.menu_entries() if self._tray else ()), almanac]

    def caption(self) -> str:
        return (self._tray.caption() if self._tray else "") or super().caption()

    def meant(self, move: Move) -> Move:
        return self._tray.meant(move) if self._tray else move

    def act(self, action: str) -> bool:
        if (tray := self._tray) is None:
            return False
        if action in ("back", "hint") and tray.armed:
            # A hint is a swap, and following it must not spend the booster.
            tray.pick(tray.armed)
            return action == "back"
        for number, booster in enumerate(tray.boosters, 1):
            if action == f"booster_{number}":
                tray.pick(booster)
                return True
        return False

    def intro(self) -> list[Widget | None]:
        return [
            *super().intro(),
            Label(words("map.hard"), replace(theme.STRONG, colour=theme.DANGER))
            if self._number in wing_of(self._number).hard
            else None,
        ]

    @property
    def _counts(self) -> bool:
        """Whether this is a real game of a campaign bed, and not a replay or a trial in the editor."""
        return bool(self._number and self.controller and self.controller.saver)

    def sequel(self) -> WayIn | None:
        wing = wing_of(self._number)
        if not self._counts or self._number != wing.beds[-1]:
            return None
        if uncelebrated(self.services, Restoration(self.services)) != wing:
            return None
        title = words("occasion.dawn" if wing == wings()[-1] else "button.continue")
        return WayIn(title, partial(to_the_map, self.services))

    def _repair_in_reach(self) -> Button | None:
        wing = wing_of(self._number)
        if not self._counts or self.sequel() or not Restoration(self.services).affordable(wing):
            return None
        return Button(words("repair.go"), partial(to_the_map, self.services, wing), icons.HAMMER)

    def cause(self) -> Cause:
        return cause_of_loss(self.game, self.verdict())

    def result(self) -> list[Widget | None]:
        score = super().result()
        if self.game.outcome != "won":
            return [why_stuck(self.game), *score]
        winnings = self._tray.winnings() if self._tray else ()
        return [win_summary(self.game, self._number, score), *winnings, self._repair_in_reach()]
