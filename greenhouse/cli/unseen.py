"""Showing a failure in a message box, when the game was started with no terminal."""

import ctypes
import os
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from greenhouse.cli.console import Failure

_STDERR = 2


@contextmanager
def failures_shown() -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        failed = not isinstance(error, SystemExit) or error.code
        if not (failed and _nobody_reads()):
            raise
        _show(error)
        if isinstance(error, SystemExit):
            raise
        # The Windows build would follow a traceback with a second box of its own.
        sys.excepthook(type(error), error, error.__traceback__)
        sys.exit(1)


def _nobody_reads() -> bool:
    """Whether stderr goes unseen.

    A script may be running a command or reading a pipe, so neither gets a box.
    """
    if sys.platform == "win32" and sys.__stderr__ is None:
        return True
    if len(sys.argv) > 1 or stat.S_ISFIFO(os.fstat(_STDERR).st_mode):
        return False
    if sys.platform == "win32":
        # A console that no shell shares was opened by a double click, and closes with the game.
        return bool(ctypes.windll.kernel32.GetConsoleProcessList((ctypes.c_ulong * 2)(), 2) == 1)
    return not os.isatty(_STDERR)


def _show(error: BaseException) -> None:
    from greenhouse.app.platform.message_box import show_message

    try:
        title, text = _in_words(error)
    except Exception:
        # The game's own text may be what is missing.
        title, text = "Greenhouse", error.message if isinstance(error, Failure) else repr(error)
    show_message(title, text)


def _in_words(error: BaseException) -> tuple[str, str]:
    from greenhouse.app.platform.preferences import languages
    from greenhouse.language.language import Language, best_code
    from greenhouse.language.words import explained, joined, speak, words
    from greenhouse.storage.reports import write_report
    from greenhouse.ui.settings import chosen_language

    speak(Language(best_code(chosen_language(), languages)))
    if isinstance(error, Failure):
        text = explained(error.message)
    elif isinstance(error, SystemExit):
        text = words("start.no_console")
    else:
        cause = f"{type(error).__name__}: {str(error)[:300]}"
        text = joined("\n\n", words("fault.unexpected_unsaved", cause=cause), write_report(error, {}))
    return words("start.failed"), text
