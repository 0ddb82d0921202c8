"""The base class of the editor's forms."""

from greenhouse.app.editor.fields import Fields
from greenhouse.app.editor.messages import plainly
from greenhouse.art import icons
from greenhouse.language.words import words
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.widgets import Captioned, Column, Panel, Scroll, Widget
from greenhouse.ui.widgets.text import Fitted


class EditorForm(Dialog):
    starts_at_the_top = True
    width = 640

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields.services)
        self.fields, self.document = fields, fields.document

    def frame(self, body: Scroll, buttons: Widget | None) -> Widget:
        """Show the draft's first problem under the form, in a strip of fixed height so that the fields never move."""
        problems = sorted(self.document.problems, key=lambda problem: (problem.warning, bool(problem.cell)))
        icon, colour, line = icons.TICK, theme.GOOD, words("editor.sound")
        if problems:
            icon, line = icons.WARNING, plainly(problems[0])
            colour = theme.ACCENT if problems[0].warning else theme.DANGER
        return Panel(
            Column(body, Captioned(icon, Fitted(lambda: line, 2), 26, colour), buttons, gap=10), padding=22
        )
