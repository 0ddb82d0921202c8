"""The licence of everything in the build, a file each."""

import re
import shutil
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from tools.standalone import HERE, ROOT
from tools.standalone.contents import packages

NOTICES = HERE / "notices"
"""For what comes with no text of its own: Python's libraries, libsndfile's codecs, and what arcade carries."""
LIBRARIES = {
    "bzip2": "bz2",
    "Expat": "expat",
    "libffi": "ffi",
    "liblzma": "lzma",
    "mpdecimal": "mpdec",
    "OpenSSL": "ssl|crypto",
    "SQLite": "sqlite3",
    "Visual-C++-runtime": "vcruntime140|msvcp140",
    "zlib": r"zlib|z\.",
    "Zstandard": "zstd",
}
"""Each notice, and how its library's file name begins."""
_LICENCE_FILE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)


def without_a_notice(libraries):
    known = re.compile(f"(lib)?(python|{'|'.join(LIBRARIES.values())})", re.IGNORECASE)
    return [name for name in libraries if not known.match(Path(name).name)]


def licence_of(package):
    """A wheel's own text covers the native libraries inside it."""
    about = package.metadata
    parts = [f"{package.name} {package.version}", about.get("License-Expression") or about.get("License")]
    for file in package.files:
        # arcade's sample assets are not in the build.
        if _LICENCE_FILE.search(str(file)) and not (file.suffix in (".py", ".pyc") or "assets" in file.parts):
            parts += [f"==== {file}", file.read_binary().decode(errors="replace")]
    if not any(parts[1:]):
        sys.exit(f"{package.name} states no licence")
    return "\n\n".join(filter(None, parts)) + "\n"


def _pythons_licence():
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        for name in ("LICENSE_PYTHON.txt", "LICENSE.txt"):
            if (path := Path(folder, name)).is_file():
                return path
    sys.exit("this Python has no LICENSE.txt")


def write_licences(folder):
    shutil.copytree(NOTICES, folder)
    shutil.copyfile(ROOT / "LICENSE", folder / "Greenhouse.txt")
    shutil.copyfile(_pythons_licence(), folder / "Python.txt")
    # The executables are PyInstaller's loader.
    for name, package in (packages() | {"pyinstaller": distribution("pyinstaller")}).items():
        (folder / f"{name}.txt").write_bytes(licence_of(package).encode())
