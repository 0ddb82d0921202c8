"""The commands that open the window."""

import signal
from collections.abc import Callable
from pathlib import Path

from greenhouse.app.launch import NoWindowError, open_window
from greenhouse.app.screens.replay import ReplayScreen
from greenhouse.app.shell import Shell
from greenhouse.cli.console import fail, warn
from greenhouse.cli.levels import level_or_exit
from greenhouse.cli.saves import checked_replay
from greenhouse.components.level import LevelError
from greenhouse.storage.setup import RULES


def open_menu(debug: bool) -> None:
    _run(lambda shell: None, debug)


def open_level(name: str, seed: int | None, debug: bool) -> None:
    level = level_or_exit(name)
    _run(lambda shell: shell.games.begin(level, seed), debug)


def open_replay(path: Path) -> None:
    replay, difference = checked_replay(path)
    if difference and replay.setup.rules == RULES:
        fail(f"{path} has been edited or damaged: {difference.reason}")
    _run(lambda shell: shell.push(ReplayScreen(shell, replay, difference)))


def _run(start: Callable[[Shell], None], debug: bool = False) -> None:
    shell = Shell(debug, log=warn)
    try:
        start(shell)
        window = open_window(shell)
        for interruption in (signal.SIGINT, signal.SIGTERM):
            signal.signal(interruption, lambda *_: shell.quit())
        window.run()
    except (LevelError, NoWindowError) as error:
        fail(str(error))
    finally:
        shell.close()
