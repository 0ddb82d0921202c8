"""An unexpected error costs the screens that are open, but neither the game nor the window."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from greenhouse.app.screens.board import BoardScreen
from greenhouse.language.words import joined, words
from greenhouse.model import FAULTS, blame, describe_fault
from greenhouse.storage.reports import write_report
from greenhouse.ui.services import Services

HOPELESS_ERRORS, HOPELESS_SECONDS = 5, 2
"""So many in so short a time mean that the menu itself is failing."""


class Recovery:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._times: deque[float] = deque(maxlen=HOPELESS_ERRORS)

    @contextmanager
    def surviving(self) -> Iterator[None]:
        """On an error, write a report, go back to the menu and tell the player. If that keeps failing, raise it."""
        try:
            yield
        except FAULTS as error:
            self._times.append(self._services.now)
            if len(self._times) == HOPELESS_ERRORS and self._times[-1] - self._times[0] < HOPELESS_SECONDS:
                raise
            message = self.report(error)
            stack = self._services.screens.stack
            while len(stack) > 1:
                with suppress(*FAULTS):
                    stack.pop().closed()
            self._services.screens.close(stack[0])
            self._services.warn(message)

    def report(self, error: BaseException) -> str:
        """Write the report, and return what to tell the player."""
        services = self._services
        stack = services.screens.stack
        facts = {
            "screens": ", ".join(type(screen).__name__ for screen in stack),
            "levels": ", ".join(screen.level.origin for screen in stack if isinstance(screen, BoardScreen)),
            "mods": dict(services.catalog.mod_versions),
            "window": services.size,
        }
        cause = blame(error, services.catalog) or describe_fault(error, None)
        kept = "fault.unexpected_unsaved" if services.profile.store.trouble else "fault.unexpected"
        return joined(" ", words(kept, cause=cause), write_report(error, facts))
