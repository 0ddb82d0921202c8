"""The built-in games. A game or a piece exists where a catalog lists it: importing one registers nothing."""

from importlib import import_module

from greenhouse.model import Catalog

GAMES = (
    "garden",
    "year",
    "zen",
    "lamplight",
    "weave",
    "pills",
)
BUILT_IN = Catalog(tuple(import_module(f"greenhouse.modes.{name}").MODE for name in GAMES))
