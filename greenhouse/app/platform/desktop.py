"""Handing a file or a folder to the program that the system opens it with."""

from pathlib import Path


def open_outside(path: Path) -> bool:
    """Says whether there was anything to hand it to."""
    from typer import launch

    return launch(str(path.absolute())) == 0
