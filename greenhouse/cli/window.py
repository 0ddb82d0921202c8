"""The commands that open the window."""

from greenhouse.app.launch import NoWindowError, open_window
from greenhouse.app.screens.play import start_level
from greenhouse.app.shell import Shell
from greenhouse.cli.console import fail
from greenhouse.cli.levels import level_or_exit
from greenhouse.components.level import LevelError


def open_menu(debug: bool) -> None:
    _run(Shell(debug))


def open_level(name: str, seed: int | None, debug: bool) -> None:
    level, shell = level_or_exit(name), Shell(debug)
    try:
        start_level(shell, level, seed)
    except LevelError as error:
        fail(str(error))
    _run(shell)


def _run(shell: Shell) -> None:
    try:
        window = open_window(shell)
    except NoWindowError as error:
        fail(str(error))
    window.run()
