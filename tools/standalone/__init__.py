"""The parts of the standalone build, which tools/build.py puts together."""

import platform
import sys
from pathlib import Path

from greenhouse import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
NAME = f"greenhouse-{__version__}-{SYSTEM}-{platform.machine().lower()}"
WORK = ROOT / "build" / NAME
FOLDER = ROOT / "dist" / NAME
ARCHIVE = FOLDER.with_name(NAME + (".zip" if SYSTEM == "windows" else ".tar.gz"))
