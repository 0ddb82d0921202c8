"""What the executables run. The bots' workers begin here too."""

import multiprocessing
import os
import sys

from greenhouse.cli import main
from greenhouse.cli.console import mend_streams


def hide_the_bundle_from_other_programs():
    """An editor must not load our libraries. This process has read the variable by now, and a worker sets it anew."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if before := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = before


if __name__ == "__main__":
    hide_the_bundle_from_other_programs()
    mend_streams()
    multiprocessing.freeze_support()
    main()
