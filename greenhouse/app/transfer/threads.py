"""Runs slow file work on a thread while a `Waiting` dialog shows."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Event, Thread
from typing import TypeVar

from greenhouse.app.screens.waiting import Waiting
from greenhouse.model import Thinking
from greenhouse.ui.services import Services

T = TypeVar("T")
_A_STEP = 0.02


def on_a_thread(work: Callable[[], T]) -> Thinking[Future[T]]:
    """Run `work` on a thread, from the first step until it ends. Unlike an executor's, it does not delay quitting."""
    outcome = Future[T]()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    while wait([outcome], _A_STEP).not_done:
        yield
    return outcome


class WaitingForWrite(Waiting[Future[T]]):
    """Waits for work that writes. Cancel only sets the work's stop event, so the player learns what was really done."""

    def __init__(
        self, services: Services, work: Callable[[Event], T], then: Callable[[Future[T]], object], line: str
    ) -> None:
        self._stop, self._over = Event(), False
        super().__init__(services, self._run(work), then, line)

    def _run(self, work: Callable[[Event], T]) -> Thinking[Future[T]]:
        outcome = yield from on_a_thread(lambda: work(self._stop))
        self._over = True
        return outcome

    def back(self) -> None:
        self._stop.set()
        if self._over:
            super().back()

    def closed(self) -> None:
        self._stop.set()
