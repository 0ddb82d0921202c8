"""A private X display, for the tests and tools that need a real window."""

import atexit
import os
import shutil
import subprocess
from contextlib import contextmanager


def available():
    return bool(shutil.which("Xvfb"))


def xdotool(*arguments):
    subprocess.run(["xdotool", *map(str, arguments)], check=True, timeout=20)


@contextmanager
def virtual_display(size="1920x1280", *options):
    """Start Xvfb and give the name of its display."""
    read, write = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(write),
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
        *options,
    ]
    server = subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL)
    os.close(write)
    try:
        with os.fdopen(read) as pipe:
            number = pipe.readline().strip()
        if not number:
            raise RuntimeError("Xvfb did not start")
        yield f":{number}"
    finally:
        server.terminate()
        server.wait()


def use_virtual_display(*options):
    """Point this process at a private display for the rest of its life, if Xvfb is installed."""
    if available():
        context = virtual_display(*options)
        os.environ["DISPLAY"] = context.__enter__()
        atexit.register(context.__exit__, None, None, None)
