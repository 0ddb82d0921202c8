"""Shows a long list one page at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from greenhouse.art.pictures import Picture
from greenhouse.language.words import words
from greenhouse.ui.screen import Screen
from greenhouse.ui.widgets import Button

T = TypeVar("T")


class Pager:
    """Remembers which page of a list a screen is on, and makes the buttons that turn it.

    Each time the screen is built, it calls `page_of` before it asks for a button.
    """

    def __init__(self, screen: Screen, size: int) -> None:
        self._screen, self._size = screen, size
        self.page, self.pages = 0, 1
        self._buttons: dict[int, Button] = {}

    @property
    def first(self) -> int:
        """The index of the first item on the page."""
        return self.page * self._size

    def turn_to(self, index: int) -> None:
        """Go to the page that holds the item with this index."""
        self.page = index // self._size

    def page_of(self, items: Sequence[T]) -> Sequence[T]:
        self.pages = max(1, -(-len(items) // self._size))
        self.page = min(self.page, self.pages - 1)
        self._buttons = {}
        return items[self.first : self.first + self._size]

    def button(self, name: str, by: int = 1, icon: Picture | None = None) -> Button:
        """A button that turns `by` pages. After the last page comes the first."""
        self._buttons[by] = Button(name, partial(self._turn, by), icon, wordless=icon is not None)
        return self._buttons[by]

    def numbered_button(self) -> Button | None:
        """A button that shows the page number and turns to the next page, if there is more than one."""
        if self.pages == 1:
            return None
        return self.button(words("beds.page", number=self.page + 1, pages=self.pages))

    def _turn(self, by: int) -> None:
        """The new page starts at its top, and the focus stays on the button, however many rows the page has."""
        self.page = (self.page + by) % self.pages
        self._screen.scroll = None
        self._screen.rebuild()
        if button := self._buttons.get(by) or self._buttons.get(-by):
            self._screen.set_focus(button)
