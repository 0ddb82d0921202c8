"""The level readers as programs see them: with the built-in catalog, unless another is given."""

import os

from greenhouse.catalog import BUILT_IN
from greenhouse.levels import library
from greenhouse.model import Catalog, Level


def load_level(name: str | os.PathLike[str], catalog: Catalog = BUILT_IN) -> Level:
    """Load a shipped level such as "garden/07", or a level file. Raises `LevelError`."""
    return library.load_level(name, catalog)


def parse_level(text: str, catalog: Catalog = BUILT_IN) -> Level:
    """Read a level from the text of a level file. Raises `LevelError`."""
    return library.parse_level(text, catalog)
