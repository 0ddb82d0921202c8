"""Playing a draft."""

from __future__ import annotations

from typing import TYPE_CHECKING

from greenhouse.app.screens.play import PlayScreen
from greenhouse.model.level import Level
from greenhouse.play.session import Session

if TYPE_CHECKING:
    from greenhouse.app.shell import Shell


class Trial(PlayScreen):
    """Nothing of it reaches the profile."""

    def _keep(self) -> None:
        self._enable_buttons()

    def start_again(self, level: Level) -> None:
        self.shell.push(trial_of(self.shell, level))

    def act(self, action: str) -> None:
        if action == "try_out":
            self.leave()
        else:
            super().act(action)


def trial_of(shell: Shell, level: Level) -> Trial:
    return Trial(shell, Session.start(level, None, shell.profile.now(), ranked=False), None)
