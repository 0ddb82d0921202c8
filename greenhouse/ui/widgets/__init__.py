"""The widgets that every screen shares. They work by pointer, keyboard and controller alike."""

from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.boxes import Column, Panel, Row, Scroll, Spacer
from greenhouse.ui.widgets.controls import Button, Pressable
from greenhouse.ui.widgets.focus import DIAGONALS, DIRECTIONS, WAYS, neighbour
from greenhouse.ui.widgets.options import Option
from greenhouse.ui.widgets.ornaments import Captioned, Divider, Figure, Stars
from greenhouse.ui.widgets.readouts import GoalChip, NamedFigure, ProgressBar, fitted_size
from greenhouse.ui.widgets.text import Caption, Label, LiveLabel, Title
from greenhouse.ui.widgets.tooltip import tooltip

__all__ = [
    "DIAGONALS",
    "DIRECTIONS",
    "WAYS",
    "Button",
    "Caption",
    "Captioned",
    "Column",
    "Divider",
    "Figure",
    "GoalChip",
    "Label",
    "LiveLabel",
    "NamedFigure",
    "Option",
    "Panel",
    "Pressable",
    "ProgressBar",
    "Row",
    "Scroll",
    "Spacer",
    "Stars",
    "Title",
    "Widget",
    "fitted_size",
    "neighbour",
    "tooltip",
]  # fmt: skip
