"""Run Greenhouse from a checkout, with nothing installed but Python.

python tools/run.py             open the game
python tools/run.py test [...]  run the tests; further arguments go to pytest
python tools/run.py ARGS...     anything else goes to the greenhouse command
"""

# This file has to start under any Python 3, if only to say that it is the wrong one.
import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST, NEWEST = (3, 11), (3, 13)


def stop(message):
    sys.exit("greenhouse: " + message)


def quietly(*command):
    """Run a set-up step. If it fails, return the last line that it printed."""
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True, errors="replace")
    return done.returncode and ((done.stdout + done.stderr).strip().splitlines() or ["no output"])[-1]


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
    failure = quietly(PYTHON, "-m", "pip", "install", "--constraint", pins, "--editable", target)
    if failure:
        stop("the packages could not be installed; check the network and try again (" + failure + ")")
    stamp.write_text(wanted)


def main(arguments):
    if not OLDEST <= sys.version_info[:2] <= NEWEST:
        running = ".".join(map(str, sys.version_info[:2]))
        stop("Python 3.11, 3.12 or 3.13 is needed, and this is " + running + "; try: python3.12 tools/run.py")
    testing = arguments[:1] == ["test"]
    prepare("dev" if testing else "")
    command = (
        ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *arguments[1:]]
        if testing
        else ["greenhouse", *arguments]
    )
    if testing:
        os.chdir(ROOT)
    if os.name == "nt":
        sys.exit(subprocess.call([str(PYTHON), "-m", *command]))
    os.execv(PYTHON, [str(PYTHON), "-m", *command])


if __name__ == "__main__":
    main(sys.argv[1:])
