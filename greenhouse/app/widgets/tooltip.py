"""The name of a control that shows only a picture."""

from greenhouse.app import look
from greenhouse.app.widgets.base import Widget
from greenhouse.app.widgets.boxes import Panel
from greenhouse.app.widgets.text import Label
from greenhouse.art.lettering import width_of

STYLE = look.Style("sans", 16)
WIDEST, PADDING = 260, 8


def tooltip(text: str, control: Widget, style: look.Look, window: tuple[int, int]) -> Widget:
    """Under the control or, at the foot of the window, over it."""
    panel = Panel(Label(text, STYLE), PADDING, look.TOOLTIP)
    wanted = width_of(text, STYLE.face, style.size(STYLE)) + 2 * style.px(PADDING) + 4
    width = min(wanted, style.em(WIDEST), window[0] - style.gap)
    x = max(style.gap / 2, min(control.rect.centre[0] - width / 2, window[0] - width - style.gap / 2))
    height = panel.layout(style, x, 0, width)
    below = control.rect.bottom + style.px(7)
    panel.shift(below if below + height <= window[1] else control.rect.y - style.px(7) - height)
    return panel
