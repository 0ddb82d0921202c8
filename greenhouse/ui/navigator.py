"""The stack of open screens, and the way to any other by name."""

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
    """It knows no screen. The app fills in `routes`."""

    def __init__(self, on_change: Callable[[bool], object]) -> None:
        """`on_change` is told whether the top screen is one that has been come back to."""
        self.stack: list[S] = []
        self.routes: Mapping[str, Callable[..., object]] = {}
        self.dirty = True
        """Something has changed that a still screen has to be drawn again for."""
        self._on_change = on_change

    @property
    def top(self) -> S:
        return self.stack[-1]

    def visible(self) -> list[S]:
        return self.stack[max(place for place, screen in enumerate(self.stack) if screen.covers) :]

    def go(self, name: str, *arguments: object, **options: object) -> None:
        self.routes[name](*arguments, **options)

    def to(self, name: str, *arguments: object) -> Callable[[], None]:
        """For a button that goes there."""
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
        """And every screen above it. The first always stays."""
        while screen in self.stack[1:]:
            self.stack.pop().closed()
        self._on_change(True)
        self.refresh()

    def home(self) -> None:
        """Back to the first screen."""
        for screen in self.stack[1:2]:
            self.close(screen)

    def refresh(self) -> None:
        self.dirty = True
        for screen in self.visible():
            screen.rebuild()
