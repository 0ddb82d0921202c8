"""A dialog with a progress bar, shown while something slow is worked out."""

from collections.abc import Callable
from time import perf_counter
from typing import Generic, TypeVar

from greenhouse.language.words import words
from greenhouse.model import Thinking
from greenhouse.ui import theme
from greenhouse.ui.dialog import Dialog
from greenhouse.ui.screen import Pace
from greenhouse.ui.services import Services
from greenhouse.ui.widgets import Button, Label, ProgressBar, Widget

T = TypeVar("T")
SECONDS_A_FRAME = 0.06
USUAL_STEPS = 700


class Waiting(Dialog, Generic[T]):
    """Runs the generator `work` for a part of each frame. When that ends, it closes and calls `then` with the result."""

    def __init__(
        self, services: Services, work: Thinking[T], then: Callable[[T], object], line: str = "daily.growing"
    ) -> None:
        super().__init__(services)
        self._work, self._then, self._steps, self._line = work, then, 0, line

    def body(self) -> list[Widget | None]:
        return [
            Label(words(self._line), theme.HEADING),
            ProgressBar(lambda: self._steps / (self._steps + USUAL_STEPS / 2)),
        ]

    def buttons(self) -> list[Button | None]:
        return [Button(words("button.cancel"), self.back)]

    def pace(self) -> Pace:
        return Pace.BUSY

    def update(self, dt: float) -> None:
        deadline = perf_counter() + SECONDS_A_FRAME
        try:
            while perf_counter() < deadline:
                next(self._work)
                self._steps += 1
        except StopIteration as done:
            self.back()
            self._then(done.value)
