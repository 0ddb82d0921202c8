"""Run Greenhouse from a checkout, with nothing installed but Python.

python tools/run.py             open the game
python tools/run.py test [...]  run the tests; further arguments go to pytest
python tools/run.py build       make the standalone folder and its archive under dist/
python tools/run.py try-build   unpack that archive and try it
python tools/run.py ARGS...     anything else goes to the greenhouse command
"""

# This file has to start under any Python 3, if only to say that it is the wrong one.
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST, NEWEST = (3, 11), (3, 14)
TASKS = {
    "test": ("dev", ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]),
    "build": ("build", ["tools.build"]),
    "try-build": ("build", ["tools.try_build"]),
}


def stop(message):
    sys.exit("greenhouse: " + message)


def quietly(*command):
    """Run a set-up step. If it fails, return the last line that it printed."""
    done = subprocess.run([str(part) for part in command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    lines = done.stdout.decode(errors="replace").strip().splitlines()
    return done.returncode and (lines or ["no output"])[-1]


def prepare(extra):
    """Make the environment, unless it was made from these very pins in this very folder."""
    pins = ROOT / "constraints.txt"
    wanted = hashlib.sha256(
        pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    ).hexdigest()
    stamp = ENVIRONMENT / ("greenhouse-" + (extra or "game") + ".stamp")
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up .venv; this happens once, and takes a minute.", file=sys.stderr)
    if not PYTHON.exists() or quietly(PYTHON, "-m", "pip", "--version"):
        failure = quietly(sys.executable, "-m", "venv", ENVIRONMENT)
        if failure:
            stop(
                "Python could not make an environment; on Debian or Ubuntu, run: sudo apt install python3-venv"
            )
    target = str(ROOT) + ("[" + extra + "]" if extra else "")
    how = ["--constraint", pins]
    if quietly(PYTHON, "-c", "import sys; sys.exit(sys.version_info >= (3, 14))"):
        # arcade asks for a pymunk that has no wheels for 3.14. The pins name a newer one, and all else that is needed.
        how = ["--no-deps", "--ignore-requires-python", "--requirement", pins]
    failure = quietly(PYTHON, "-m", "pip", "install", *how, "--editable", target)
    if failure:
        stop("the packages could not be installed; check the network and try again (" + failure + ")")
    stamp.write_text(wanted)


def with_another_python():
    """One command, which names a Python that is installed if there is one."""
    for minor in range(NEWEST[1], OLDEST[1] - 1, -1):
        python = "py -3." + str(minor) if sys.platform == "win32" else "python3." + str(minor)
        if shutil.which(python.split()[0]) and not quietly(*python.split(), "--version"):
            return "run: " + python + " tools/run.py"
    if shutil.which("uv"):
        return "run: uv run greenhouse"
    if sys.platform == "win32":
        return "install Python 3.14 from python.org, and run: py -3.14 tools/run.py"
    if sys.platform == "darwin":
        return "install Python 3.14 from python.org, and run: python3.14 tools/run.py"
    return "install uv, which fetches one, and run: uv run greenhouse"


def main(arguments):
    if not OLDEST <= sys.version_info[:2] <= NEWEST:
        running = ".".join(map(str, sys.version_info[:2]))
        stop("Python 3.11 to 3.14 is needed, and this is " + running + "; " + with_another_python())
    task = arguments[0] if arguments else ""
    if task in TASKS:
        extra, command = TASKS[task]
        command = command + arguments[1:]
        os.chdir(ROOT)
    else:
        extra, command = "", ["greenhouse", *arguments]
    prepare(extra)
    if os.name == "nt":
        sys.exit(subprocess.call([str(PYTHON), "-m", *command]))
    os.execv(PYTHON, [str(PYTHON), "-m", *command])


if __name__ == "__main__":
    main(sys.argv[1:])
