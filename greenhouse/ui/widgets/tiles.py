"""Panels in a grid."""

from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.boxes import Row


class Tiles(Row):
    """A row whose children are as tall as the tallest on their line, with what they hold at the top."""

    def _level_with(self, child: Widget, height: float) -> None:
        child.rect = child.rect._replace(height=height)
