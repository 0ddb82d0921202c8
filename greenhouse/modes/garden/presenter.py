"""Garden's HUD and cards."""

from dataclasses import replace
from functools import cached_property, partial

from greenhouse.art import icons
from greenhouse.art.pictures import Picture
from greenhouse.art.pieces import piece_picture
from greenhouse.art.scenes.setting import Setting
from greenhouse.board.queries.goals import goal_line, still_wanted
from greenhouse.components.moves import Move
from greenhouse.components.traits import Colour, Health, Kind
from greenhouse.ecs import Bundle, Cell
from greenhouse.effects.staging import in_flight, withheld
from greenhouse.files.words import words
from greenhouse.model import Goal, Level, Mode, looks_of
from greenhouse.modes.garden.almanac import Almanac
from greenhouse.modes.garden.describe import describe
from greenhouse.modes.garden.front_door import front_door, map_card, to_the_map
from greenhouse.modes.garden.occasions import uncelebrated
from greenhouse.modes.garden.reach import reach_of
from greenhouse.modes.garden.restoration import Restoration
from greenhouse.modes.garden.tray import Tray
from greenhouse.modes.garden.wings import wing_of, wings
from greenhouse.ui import theme
from greenhouse.ui.presenter import FEW_MOVES, Presenter
from greenhouse.ui.services import Services
from greenhouse.ui.ways import FrontDoor, WayIn
from greenhouse.ui.widgets import (
    Button,
    Captioned,
    Column,
    GoalChip,
    Label,
    Panel,
    ProgressBar,
    Readout,
    Row,
    Widget,
)
from greenhouse.ui.widgets.beds import PottedPlant

METER_HEADROOM = 1.08


def goal_picture(level: Level, goal: Goal) -> Picture:
    if goal.subject is None:
        return icons.STAR
    placed = [bundle for _, bundle in level.starting(Kind(goal.subject))] or [
        level.catalog[goal.subject].make()
    ]
    return piece_picture(
        max(placed, key=lambda bundle: (bundle.get(Health) or Health()).points), level.catalog
    )


def goal_list(level: Level) -> Widget:
    lines = (
        Captioned(goal_picture(level, goal), Label(goal_line(level, goal), align=0)) for goal in level.goals
    )
    return Panel(Column(*lines, gap=8), padding=14, skin=theme.WELL)


class GardenPresenter(Presenter):
    @classmethod
    def menu(cls, services: Services, mode: Mode) -> list[WayIn]:
        return [map_card(services)]

    @classmethod
    def front_door(cls, services: Services) -> FrontDoor:
        return front_door(services)

    @cached_property
    def _number(self) -> int | None:
        return self.services.campaign.number(self.level.origin)

    @cached_property
    def _tray(self) -> Tray | None:
        return Tray(self.services, self.controller.session, self.gesture) if self.controller else None

    @cached_property
    def _setting(self) -> Setting:
        return Restoration(self.services).setting(wing_of(self._number))

    def setting(self) -> Setting:
        return self._setting

    def theme(self) -> str:
        return wing_of(self._number).scene

    def floor(self) -> tuple[str, str]:
        return wing_of(self._number).floor

    def may_appear(self) -> list[Bundle]:
        level, bundles = self.level, []
        for piece in level.forming:
            looks = [[look] for look in looks_of(piece)] or [[]]
            colours = [[Colour(name)] for name in level.colours] if piece.coloured else [[]]
            bundles += [piece.make(*look, *colour) for look in looks for colour in colours]
        hardy = {bundle for _, bundle in level.starting(Health)}
        return bundles + [
            bundle.changed(Health(n)) for bundle in hardy for n in range(1, bundle[Health].points)
        ]

    def hud(self, wide: bool) -> Widget:
        level = self.level
        top = self.level.stars[-1] * METER_HEADROOM
        self._moves = Readout(
            words("hud.moves"),
            lambda: str(self._moves_shown()),
            replace(theme.FIGURE, size=52),
            alarming=lambda: self._moves_shown() <= FEW_MOVES and self.game.outcome != "won",
        )
        score = Column(
            Readout(words("hud.score"), lambda: f"{self.shown_score:,}", replace(theme.FIGURE, size=30)),
            ProgressBar(lambda: self.shown_score / top, [need / top for need in level.stars]),
            gap=4,
        )
        self._chips = [
            GoalChip(goal_picture(level, goal), partial(self._wanted, n))
            for n, goal in enumerate(level.goals)
        ]
        goals = Row(*self._chips, least=92, gap=6)
        pockets = self._tray.pockets() if self._tray else None
        if wide:
            return Column(Row(self._moves, score, pockets, weights=(1, 2, 2)), goals, gap=8)
        return Column(
            self._moves, score, Column(Label(words("hud.goals"), theme.SMALL), goals, gap=4), pockets
        )

    def _moves_shown(self) -> int:
        if self.game.outcome == "won":
            return withheld(self.board.stage).moves
        return self.game.moves_left or 0

    def _wanted(self, place: int) -> int:
        goal = self.game.goals[place]
        if goal.type == "score":
            return max(0, goal.target - self.shown_score) if goal.progress < goal.target else 0
        flying = in_flight(self.board.stage, goal.subject or "")
        wanted = still_wanted(self.game.world)[place]
        return min(max(goal.target, wanted), wanted + flying)

    def laid_out(self) -> None:
        self._targets = {
            g.subject: chip.target for g, chip in zip(self.level.goals, self._chips, strict=True) if g.subject
        }
        self._aim()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._tray:
            self._tray.update()
        self._aim()

    def _aim(self) -> None:
        """Pieces fly only to a goal that still wants them."""
        wanted = {
            goal.subject: self._targets[goal.subject]
            for goal in self.game.goals
            if goal.subject and goal.progress < goal.target
        }
        self.board.view.targets = {**wanted, "moves": self._moves.rect.centre}

    def about(self, cell: Cell) -> str:
        return describe(self.game.world, cell)

    def foresee(self, selected: Cell | None, pointed_at: Cell | None) -> None:
        self.board.marks.shaded = reach_of(self.game, selected, pointed_at) if selected else 0

    def extras(self) -> list[Button]:
        almanac = Button(words("almanac.title"), lambda: self.screens.push(Almanac(self.services)))
        return [*(self._tray.menu_entries() if self._tray else ()), almanac]

    def caption(self) -> str:
        return self._tray.caption() if self._tray else ""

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
        level = self.level
        return [
            *super().intro(),
            goal_list(level),
            Label(words("intro.moves", moves=level.moves), theme.STRONG),
            Label(words("map.hard"), replace(theme.STRONG, colour=theme.DANGER))
            if self._number in wing_of(self._number).hard
            else None,
        ]

    @property
    def _counts(self) -> bool:
        """It is a bed of the campaign, and not the editor's trial of one."""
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

    def result(self) -> list[Widget | None]:
        game, level = self.game, self.level
        score = super().result()
        if game.outcome == "won":
            ahead = level.stars[game.stars :]
            next_star = Label(words("result.next_star", score=ahead[0]), theme.SMALL) if ahead else None
            plant = (
                PottedPlant(self._number, game.stars, wing_of(self._number).pots) if self._number else None
            )
            return [
                Row(plant, Column(*score, next_star), weights=(2, 3)),
                *(self._tray.winnings() if self._tray else ()),
                self._repair_in_reach(),
            ]
        unmet = [
            Captioned(
                goal_picture(level, goal),
                Label(words("result.short", goal=goal_line(level, goal), count=wanted), align=0),
            )
            for goal, wanted in zip(level.goals, still_wanted(self.game.world), strict=True)
            if wanted
        ]
        stuck = Label(words("result.stuck")) if game.status()["reason"] == "stuck" else None
        return [stuck, Panel(Column(*unmet, gap=8), padding=14, skin=theme.WELL) if unmet else None, *score]
