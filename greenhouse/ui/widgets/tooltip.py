"""The tooltip that names a control which shows only a picture."""

from greenhouse.art.lettering import width_of
from greenhouse.ui import theme
from greenhouse.ui.widgets.base import Widget
from greenhouse.ui.widgets.boxes import Panel
from greenhouse.ui.widgets.text import Label

STYLE = theme.Style("sans", 16)
WIDEST, PADDING = 260, 8


def tooltip(text: str, control: Widget, metrics: theme.Metrics, window: tuple[int, int]) -> Widget:
    """A tooltip laid out under the control, or above it if there is no room below."""
    panel = Panel(Label(text, STYLE), PADDING, theme.TOOLTIP)
    wanted = width_of(text, STYLE.face, metrics.size(STYLE)) + 2 * metrics.px(PADDING) + 4
    width = min(wanted, metrics.em(WIDEST), window[0] - metrics.gap)
    x = max(metrics.gap / 2, min(control.rect.centre[0] - width / 2, window[0] - width - metrics.gap / 2))
    height = panel.layout(metrics, x, 0, width)
    below = control.rect.bottom + metrics.px(7)
    panel.shift(below if below + height <= window[1] else control.rect.y - metrics.px(7) - height)
    return panel
