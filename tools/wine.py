"""Runs the suite, or makes the standalone build, on Windows CPython under Wine.

python -m tools.wine FOLDER [pytest's arguments]
python -m tools.wine FOLDER build, or try-build [its arguments]

FOLDER keeps the interpreter and Wine's prefix between runs. It needs wine, Xvfb, binutils and micromamba.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path, PureWindowsPath

from tools.display import virtual_display
from tools.run import TASKS

ROOT = Path(__file__).resolve().parent.parent
PYTHON = "3.11"
PROGRAMS = ("wine", "wineserver", "Xvfb", "micromamba", "ld")
OVERRIDES = {
    "mscoree,mshtml": "",  # or a new prefix offers to download them
    "winedbg.exe": "",  # or a crash waits for a click
    "winemenubuilder.exe": "",  # or it writes to the developer's own menus
    "xinput1_4": "",  # Wine 8's lacks an entry that pyglet asks for by number
    "ucrtbase": "n,b",  # and its C library lacks functions that numpy calls
}


def run(*command, **options):
    subprocess.run(list(map(str, command)), check=True, **options)


def as_wine_sees(path):
    return str(PureWindowsPath("Z:", path))


def make_interpreter(home):
    shutil.rmtree(home, ignore_errors=True)
    wanted = ("--platform", "win-64", "--channel", "conda-forge", f"python={PYTHON}")
    run("micromamba", "create", "--quiet", "--yes", "--prefix", home, *wanted)
    # These are laid out for the host, and Wine would take lib for Lib.
    for folder in ("lib", "bin"):
        shutil.rmtree(home / folder, ignore_errors=True)
    # Rust's standard library imports this, which Wine 8 lacks. A linker alone can make a library that only forwards.
    exports = home / "bcryptprimitives.def"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    filler = ("--format=binary", exports, "--format=default")
    run("ld", "-mi386pep", "--shared", "--entry=0", "-o", exports.with_suffix(".dll"), *filler, exports)


def requirements():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    # pip judges markers by the host, and so would leave out what only Windows needs.
    extras = project["optional-dependencies"]
    return [
        *project["dependencies"],
        *extras["dev"],
        *extras["build"],
        "colorama",
        "pefile",
        "pywin32-ctypes",
    ]


def install(home):
    """Afresh whenever the requirements or their pins have changed. The game itself is run from this tree."""
    packages, stamp, pins = home / "Lib/site-packages", home / "installed.txt", ROOT / "constraints.txt"
    wanted = "\n".join([*requirements(), pins.read_text(encoding="utf-8")])
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        make_interpreter(home)
        wheels = ("--platform=win_amd64", f"--python-version={PYTHON}", "--only-binary=:all:", "--no-compile")
        run(
            sys.executable, "-m", "pip", "install", "-q", *wheels, "-t", packages, "-c", pins, *requirements()
        )
        stamp.write_text(wanted, encoding="utf-8")
    (packages / "greenhouse.pth").write_text(as_wine_sees(ROOT), encoding="utf-8")


def environment(folder, display):
    home = folder / "python"
    return {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")} | {
        "DISPLAY": display,
        "LC_ALL": "C.UTF-8",
        # Bytecode that pytest has rewritten names its file, so the host's and Wine's are kept apart.
        "PYTHONPYCACHEPREFIX": as_wine_sees(folder / "bytecode"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": ";".join(f"{names}={order}" for names, order in OVERRIDES.items()),
        "WINEPATH": f"{as_wine_sees(home)};{as_wine_sees(home / 'Library/bin')}",
        "WINEPREFIX": str(folder / "prefix"),
    }


def wine(env, *command):
    """Through a pipe, since Python under Wine cannot write to a host's file that it has inherited."""
    with subprocess.Popen(
        ["wine", *map(str, command)],
        cwd=ROOT,
        env=env,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        while chunk := process.stdout.read1():
            sys.stdout.buffer.write(chunk)
            sys.stdout.flush()
    return process.returncode


def task(first=None, *rest):
    if first in ("build", "try-build"):
        return [*TASKS[first][1], *rest]
    return ["pytest", "-p", "no:cacheprovider", *filter(None, [first]), *rest]


def main(folder, arguments):
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"not installed: {', '.join(missing)}")
    install(folder / "python")
    with virtual_display("1920x1080") as display:
        env = environment(folder, display)
        try:
            # It makes the prefix too, if there is none.
            if failure := wine(env, "winecfg", "-v", "win10"):
                return failure
            # A standalone build looks for these where Windows has them.
            for library in ("bcryptprimitives.dll", "ucrtbase.dll"):
                shutil.copyfile(
                    folder / "python" / library, folder / "prefix/drive_c/windows/system32" / library
                )
            return wine(env, folder / "python/python.exe", "-m", *task(*arguments))
        finally:
            subprocess.run(["wineserver", "--kill"], env=env, check=False)


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1].startswith("-"):
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
