"""Pill Match's dialogs. The story's words on them come from the level file."""

from greenhouse.art import icons
from greenhouse.art.lettering import shortened
from greenhouse.art.pieces import sample_picture
from greenhouse.ecs import World
from greenhouse.language.words import words
from greenhouse.model import Level
from greenhouse.modes.pills.components import Course, Story
from greenhouse.modes.pills.story import story_line, token_title
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Column, Divider, Figure, Label, Panel, Row, Spacer, Title, Widget


def prescription(world: World) -> list[Widget | None]:
    """Widgets for the dose that is due: its time, its tokens in order, and its message."""
    story = world[Story]
    catalog = world[Level].catalog
    step = world[Course].step
    dose = story.dose_at(step)
    done = sum(story.dose_at(earlier) is dose for earlier in range(step))
    tokens = [
        Column(
            Figure(sample_picture(catalog[name], catalog), 68),
            Label(f"{place + 1}. {token_title(world[Level], name)}", theme.STRONG),
            Figure(icons.TICK, 22, story.theme.prescribed) if place < done else Spacer(22 * bool(done)),
            gap=4,
        )
        for place, name in enumerate(dose.tokens)
    ]
    return [
        Label(story_line(world, story.text["time"]), theme.STRONG),
        Panel(Row(*tokens, least=105), 16, theme.WELL),
        Label(story_line(world, dose.message), theme.FLAVOUR) if dose.message else None,
    ]


class DoseCard(Dialog):
    """The dialog that comes up when a new dose is due."""

    def __init__(self, services: Services, world: World) -> None:
        super().__init__(services)
        self._world = world

    def _line(self, key: str) -> str:
        return story_line(self._world, self._world[Story].text[key])

    def body(self) -> list[Widget | None]:
        return [Title(self._line("card")), *prescription(self._world)]

    def buttons(self) -> list[Button | None]:
        return [Button(shortened(self._line("card_ok"), "bold", 19, 600), self.back, primary=True)]


class Explanation(Dialog):
    """The dialog with the story's own "how to play", from the pause menu."""

    width = 560

    def __init__(self, services: Services, lines: Widget) -> None:
        super().__init__(services)
        self._lines = lines

    def body(self) -> list[Widget | None]:
        return [Title(words("help.story")), Divider(), self._lines]

    def buttons(self) -> list[Button | None]:
        return [Button(words("button.got_it"), self.back, primary=True)]
