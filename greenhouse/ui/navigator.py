"""The stack of open screens, and opening any screen by name."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, Protocol, TypeVar


class Stackable(Protocol):
    covers: bool

    def rebuild(self) -> None: ...

    def covered(self) -> None: ...

    def closed(self) -> None: ...


S = TypeVar("S", bound=Stackable)


class Navigator(Generic[S]):
    """It imports no screen: the app fills `routes` with a function for each name."""

    def __init__(self, on_change: Callable[[bool], object]) -> None:
        """`on_change` is called when the top screen changes, with True if that was by going back."""
        self.stack: list[S] = []
        self.routes: Mapping[str, Callable[..., object]] = {}
        self.dirty = True
        """Set when something has changed, so that a still screen is drawn again."""
        self._on_change = on_change

    @property
    def top(self) -> S:
        return self.stack[-1]

    def visible(self) -> list[S]:
        """The topmost screen that fills the window, and the dialogs above it."""
        return self.stack[max(place for place, screen in enumerate(self.stack) if screen.covers) :]

    def go(self, name: str, *arguments: object, **options: object) -> None:
        self.routes[name](*arguments, **options)

    def to(self, name: str, *arguments: object) -> Callable[[], None]:
        """A function that goes there when it is called, as a button needs."""
        return partial(self.go, name, *arguments)

    def push(self, screen: S) -> None:
        if self.stack:
            self.top.covered()
        self.stack.append(screen)
        self._on_change(False)
        self.refresh()

    def pop(self) -> None:
        self.close(self.top)

    def close(self, screen: S) -> None:
        """Close a screen and every screen above it. The first screen is never closed."""
        while screen in self.stack[1:]:
            self.stack.pop().closed()
        self._on_change(True)
        self.refresh()

    def home(self) -> None:
        """Close every screen but the first."""
        for screen in self.stack[1:2]:
            self.close(screen)

    def refresh(self) -> None:
        self.dirty = True
        for screen in self.visible():
            screen.rebuild()
