"""The base class of an overlay that teaches the player, such as a lesson."""

from collections.abc import Sequence

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.components.moves import Move
from greenhouse.ui.widgets import Button, Widget


class Guide(Widget):
    """This one shows nothing. Its children take the pointer like the HUD's, but are drawn over the board."""

    @property
    def teaching(self) -> bool:
        """Whether it is teaching now. Toasts then wait, and the level's tip is not shown."""
        return False

    @property
    def moving(self) -> bool:
        return False

    def pieces_taught(self) -> set[str]:
        """The names of the pieces that it demonstrates, which then need no card."""
        return set()

    def refuses(self, move: Move) -> bool:
        return False

    def caption(self) -> str:
        return ""

    def menu_entries(self) -> list[Button]:
        return []

    def update(self, dt: float) -> None:
        pass

    def lay_out_among(self, hud: Sequence[Rect], caption: Rect) -> None:
        pass

    def covers(self, x: float, y: float) -> bool:
        return any(child.rect.holds(x, y) for child in self.children)

    def at(self, x: float, y: float) -> Widget | None:
        """It takes any click on its children, so that a control hidden beneath them cannot be pressed."""
        return (super().at(x, y) or self) if self.covers(x, y) else None

    def draw(self, canvas: Canvas) -> None:
        pass

    def draw_over(self, canvas: Canvas) -> None:
        pass
