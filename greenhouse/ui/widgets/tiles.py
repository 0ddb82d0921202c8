"""Panels in a grid."""

from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.boxes import Row


class Tiles(Row):
    """A row that stretches each child to the height of the tallest on its line."""

    def _level_with(self, child: Widget, height: float) -> None:
        child.rect = child.rect._replace(height=height)
