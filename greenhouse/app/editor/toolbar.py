"""The editor's rows of icon buttons."""

from collections.abc import Callable, Iterable
from functools import partial

from greenhouse.app.editor.swatch import Tool
from greenhouse.art import icons, tool_icons
from greenhouse.language.words import words
from greenhouse.ui.widgets import Row, Widget

ICONS = {
    "back": icons.BACK,
    "undo": icons.UNDO,
    "redo": icons.REDO,
    "save": icons.SAVE,
    "try_out": icons.PLAY,
    "paint": tool_icons.BRUSH,
    "rectangle": tool_icons.RECTANGLE,
    "fill": tool_icons.BUCKET,
    "pick": tool_icons.DROPPER,
    "select": tool_icons.MARQUEE,
    "copy": tool_icons.COPY,
    "cut": tool_icons.CUT,
    "paste": tool_icons.PASTE,
    "flip_across": tool_icons.FLIP_ACROSS,
    "flip_down": tool_icons.FLIP_DOWN,
    "clear": tool_icons.BIN,
}


def toolbar(actions: Iterable[str], chosen: str, do: Callable[[str], object]) -> Widget:
    """A button for each action, which calls `do` with it. The `chosen` one is lit."""

    def button(action: str) -> Tool:
        name = words("button.back" if action == "back" else f"action.{action}")
        tool = Tool(name, partial(do, action), ICONS[action], action == chosen)
        tool.shortcut = action
        return tool

    return Row(*map(button, actions), gap=4)
