"""Choosing a palette for the tiles. Achievements unlock most of them."""

from dataclasses import replace
from functools import partial

from greenhouse.art import icons
from greenhouse.art.canvas import Canvas
from greenhouse.art.pictures import Skin
from greenhouse.files.shipped import shipped_table
from greenhouse.language.words import translate, words, words_or
from greenhouse.modes.weave.strand import Strand, tile_picture
from greenhouse.modes.weave.tile import RANKS_A_BAND, TILE
from greenhouse.progress.achievements import AchievementTracker, achievements, open_palettes
from greenhouse.sound.effects import REFUSE
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Label, Panel, Pressable, ProgressBar, Row, Title, Widget

_IN_USE = Skin("#1d2415", "#10170f", 0.9, theme.ACCENT, 1, 0.2)
_OPEN = Skin("#030b0d", "#051114", 0.72, "#4c7a78", 0.9)
_POINTED_AT = Skin("#12292d", "#051114", 0.9, "#86b3ac", 1)


def palette_title(palette: str) -> str:
    return translate(shipped_table("palettes")[palette]["title"])


def palettes_button(services: Services) -> Button:
    return Button(words("palettes.title"), lambda: services.screens.push(PalettePage(services)))


class PaletteCard(Pressable):
    """A button that previews a palette's tiles. A locked one takes the focus too, so that keys can scroll to it."""

    def __init__(
        self, services: Services, palette: str, heading: str, *notes: Widget, locked: bool = False
    ) -> None:
        super().__init__(palette_title(palette), partial(services.change_settings, palette=palette))
        self._feedback, self._locked = services.feedback, locked
        self._in_use = services.settings.palette == palette
        state = "in_use" if self._in_use else "locked" if locked else "use"
        colour = {"in_use": theme.GOOD, "locked": theme.MUTED, "use": theme.INK}[state]
        self._icon = {"in_use": icons.TICK, "locked": icons.LOCK, "use": icons.NEXT}[state], colour
        self._state = Label(words(f"palettes.{state}"), theme.Style("bold", 16, colour), align=1)
        title = replace(theme.HEADING, colour=theme.MUTED) if locked else theme.HEADING
        catalog = services.catalog.for_mode(TILE.mode)
        self.preview = Strand([tile_picture(rank + 1, catalog, palette) for rank in range(RANKS_A_BAND)])
        self._panel = Panel(
            Column(
                Row(Label(heading, title, align=0), self._state, Widget(), weights=(11, 3.4, 1), gap=4),
                self.preview,
                *notes,
                gap=4,
            ),
            10,
        )
        self.children = [self._panel]

    def arrange(self, x: float, y: float, width: float) -> float:
        return self._panel.layout(self.metrics, x, y, width)

    def act(self, action: str) -> bool:
        if self._locked and action == "confirm":
            self._feedback.play(REFUSE)
            return False
        return super().act(action)

    def draw(self, canvas: Canvas) -> None:
        choosable = _POINTED_AT if self.hovered else _OPEN
        self._panel.skin = _IN_USE if self._in_use else theme.WELL if self._locked else choosable
        super().draw(canvas)
        self.draw_focus(canvas)
        (icon, colour), state, size = self._icon, self._state.rect, self.metrics.icon(16)
        canvas.picture(icon, round(state.right + size * 0.8), round(state.centre[1]), size, colour)


class PalettePage(Dialog):
    """A dialog with every palette, and the progress towards each locked one."""

    width = 940

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._cards: dict[str, PaletteCard] = {}

    def body(self) -> list[Widget | None]:
        services, every = self.services, shipped_table("palettes")
        unlocked = open_palettes(services.profile)
        tracker = AchievementTracker(services.profile, services.catalog)
        opening = not self._cards
        self._cards = {name: self._card(name, name not in unlocked, tracker) for name in every}
        for card in self._cards.values():
            card.preview.can_wait = opening
        return [
            Column(
                Title(words("palettes.title")),
                Label(words("palettes.tally", open=len(unlocked), total=len(every)), theme.SMALL),
                gap=0,
            ),
            Row(*self._cards.values(), least=360, gap=7),
        ]

    def _card(self, palette: str, locked: bool, tracker: AchievementTracker) -> PaletteCard:
        card = partial(PaletteCard, self.services, palette, palette_title(palette), locked=locked)
        goal = next((goal for goal in achievements().values() if goal.palette == palette), None)
        if goal is None:
            line = words_or(f"palettes.{palette}", "") or words("palettes.free")
            return card(Label(line, theme.SMALL, align=0))
        done = min(goal.target, tracker.progress_with_saves(goal))
        count = Label(words("achievements.progress", progress=done, target=goal.target), theme.SMALL, align=1)
        return card(
            Row(
                Label(translate(goal.text), theme.SMALL, align=0),
                count if locked else None,
                ProgressBar(lambda: done / goal.target) if locked else None,
                weights=(13, 4, 3.5),
                gap=6,
            )
        )

    def first_focus(self) -> Widget | None:
        return self._cards[self.services.settings.palette]
