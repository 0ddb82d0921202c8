"""A report of an unexpected error, for the player to pass on."""

import platform
import traceback
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from importlib.metadata import PackageNotFoundError, version

from greenhouse.files.folders import data_folder
from greenhouse.files.text import printable
from greenhouse.files.writing import unused_path, write_atomically
from greenhouse.language.words import words

REPORTS_KEPT = 20


def write_report(error: BaseException, facts: Mapping[str, object]) -> str:
    """Write the traceback to a file, and return a sentence that tells the player where it is."""
    folder, now = data_folder() / "reports", datetime.now(UTC)
    lines = [f"{now:%Y-%m-%d %H:%M:%S} UTC", f"Python {platform.python_version()} on {platform.platform()}"]
    with suppress(PackageNotFoundError):
        lines.append(f"Greenhouse {version('greenhouse')}")
    lines += [f"{name}: {value}" for name, value in facts.items()]
    lines += ["", *"".join(traceback.format_exception(error)).splitlines(), ""]
    try:
        path = unused_path(folder, f"error {now:%Y%m%d %H%M%S}", ".txt")
        write_atomically(path, "\n".join(map(printable, lines)).encode())
        for stale in sorted(set(folder.glob("error-*.txt")) - {path}, reverse=True)[REPORTS_KEPT - 1 :]:
            stale.unlink(missing_ok=True)
    except OSError as failure:
        return words("fault.no_report", cause=failure.strerror)
    return words("fault.report", file=path)
