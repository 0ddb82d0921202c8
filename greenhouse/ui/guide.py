"""What a game puts over its board in order to teach. The plain one shows nothing."""

from collections.abc import Sequence

from greenhouse.art.canvas import Canvas, Rect
from greenhouse.components.moves import Move
from greenhouse.ui.widgets import Button, Widget


class Guide(Widget):
    """Its children take the pointer as the HUD's do, but they are drawn after the board and not before it."""

    @property
    def teaching(self) -> bool:
        """While it is, toasts wait and the level's tip is left unsaid."""
        return False

    @property
    def moving(self) -> bool:
        return False

    def pieces_taught(self) -> set[str]:
        """The names of those that need no card."""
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
        """What it hides cannot be pressed."""
        return (super().at(x, y) or self) if self.covers(x, y) else None

    def draw(self, canvas: Canvas) -> None:
        pass

    def draw_over(self, canvas: Canvas) -> None:
        pass
