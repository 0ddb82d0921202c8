"""Divides the editor's window between its two side panels and the bed."""

from dataclasses import replace

from greenhouse.art.canvas import Rect
from greenhouse.ui.theme import Metrics
from greenhouse.ui.widgets import Panel, Scroll, Widget

PANELS = (306, 0.32), (246, 0.26)
"""For the left panel and the right: its usual width, and the largest share of the window that it may take."""
PADDING = 12


class EditorLayout:
    """The panels stand on either side of the bed. In a `tall` window they stand side by side above it."""

    def __init__(self, metrics: Metrics, width: int, height: int) -> None:
        self._metrics, gap = metrics, metrics.gap
        self.tall = height > 1.05 * width
        if self.tall:
            left, right, deep = (width - 3 * gap) * 0.57, (width - 3 * gap) * 0.43, height * 0.46 - 2 * gap
            self.bed = Rect(gap, deep + 2 * gap, width - 2 * gap, height - deep - 3 * gap)
        else:
            left, right = (min(metrics.icon(units), width * share) for units, share in PANELS)
            deep = height - 2 * gap
            self.bed = Rect(left + 2 * gap, gap, width - left - right - 4 * gap, deep)
        self._sides = Rect(gap, gap, left, deep), Rect(width - gap - right, gap, right, deep)

    def panel(self, side: int, scroll: Scroll) -> Widget:
        """Lay out the left panel (0) or the right (1), with text no larger than its width can hold."""
        metrics, room = self._metrics, self._sides[side]
        scale = max(1, min(metrics.text_scale, room.width / metrics.px(PANELS[side][0] * 0.85)))
        scroll.limit = room.height - 2 * metrics.px(PADDING)
        panel = Panel(scroll, PADDING)
        panel.layout(replace(metrics, text_scale=scale), room.x, room.y, room.width)
        return panel
