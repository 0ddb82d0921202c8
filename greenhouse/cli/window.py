"""The commands that open the window."""

import logging
import math
import signal
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from greenhouse.app.platform.launch import NoWindowError, open_window
from greenhouse.app.platform.preferences import THIS_COMPUTER
from greenhouse.app.screens.replay import ReplayScreen
from greenhouse.app.shell import Shell
from greenhouse.cli.console import fail, warn
from greenhouse.cli.levels import exit_unless_sound, level_or_exit
from greenhouse.cli.saves import checked_replay
from greenhouse.files.text import FileError
from greenhouse.formats.replays import has_todays_rules
from greenhouse.levels.packs import find_pack
from greenhouse.model import FAULTS, LevelError
from greenhouse.mods.loader import Mods


class _ToTheScreen(logging.Handler):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell

    def emit(self, record: logging.LogRecord) -> None:
        self._shell.services.warn(record.getMessage().removeprefix("greenhouse: "))


def open_menu(mods: Mods, debug: bool) -> None:
    _run(mods, lambda shell: None, debug)


def open_level(mods: Mods, name: str, seed: int | None, debug: bool) -> None:
    if pack := find_pack(name, mods.catalog):
        exit_unless_sound(pack)
        _run(mods, lambda shell: shell.screens.go("shelf", pack), debug)
        return
    level = level_or_exit(mods.catalog, name)
    _run(mods, lambda shell: shell.games.begin(level, seed), debug)


def open_editor(mods: Mods, file: str | None) -> None:
    from greenhouse.workshop.document import Document
    from greenhouse.workshop.live_file import is_hand_written

    if file and is_hand_written(file, mods.catalog):
        _run(mods, lambda shell: shell.screens.go("as_text", file))
        return
    try:
        document = Document(file, mods.catalog)
    except FileError as error:
        fail(f"{file} {error}")
    _run(mods, lambda shell: shell.screens.go("editor", document))


def open_replay(mods: Mods, path: Path) -> None:
    replay, difference = checked_replay(mods.catalog, path)
    if difference and has_todays_rules(replay, mods.catalog):
        fail(f"{path} has been edited or damaged: {difference.reason}")
    _run(mods, lambda shell: shell.screens.push(ReplayScreen(shell.services, replay, difference)))


def _run(mods: Mods, start: Callable[[Shell], object], debug: bool = False) -> None:
    shell = Shell(mods, debug, log=warn, host=THIS_COMPUTER)
    logging.getLogger("greenhouse").addHandler(_ToTheScreen(shell))
    try:
        start(shell)
        # No press can have been meant for an earlier screen.
        shell.guard.update(math.inf)
        window = open_window(shell)
        for name in {"SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"} & set(dir(signal)):
            # Under nohup, closing the terminal is to be ignored.
            if name != "SIGHUP" or signal.getsignal(signal.Signals[name]) != signal.SIG_IGN:
                signal.signal(signal.Signals[name], lambda *_: shell.services.quit())
        # Or after a fault it would stand frozen, in front of the message.
        with closing(window):
            window.run()
    except LevelError as error:
        fail(str(error))
    except NoWindowError as error:
        fail(error.advice)
    except FAULTS as error:
        fail(shell.recovery.report(error))
    finally:
        shell.close()
