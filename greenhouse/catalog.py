"""The catalog of the built-in games and their pieces. Importing a game registers nothing: only this list does."""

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
