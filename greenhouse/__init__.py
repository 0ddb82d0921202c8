"""Greenhouse: a match-3 engine and its games. The rules need no window.

>>> import greenhouse
>>> game = greenhouse.Game(greenhouse.load_level("garden/01"))
>>> events = game.play(greenhouse.hint(game))
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from greenhouse.api import load_level, parse_level
    from greenhouse.bots.hints import hint
    from greenhouse.components.moves import Action, Boost, IllegalMove, Pick, Swap, Wait, Weave
    from greenhouse.game import Game
    from greenhouse.model.problems import LevelError
    from greenhouse.mods.loader import catalog_with, load_mods

__version__ = "0.1.0"
__all__ = [
    "Action",
    "Boost",
    "Game",
    "IllegalMove",
    "LevelError",
    "Pick",
    "Swap",
    "Wait",
    "Weave",
    "catalog_with",
    "hint",
    "load_level",
    "load_mods",
    "parse_level",
]

# Imported on first use, so that `greenhouse --help` does not wait for numpy.
_HOMES = {
    "Action": "components.moves",
    "Boost": "components.moves",
    "Game": "game",
    "IllegalMove": "components.moves",
    "LevelError": "model.problems",
    "Pick": "components.moves",
    "Swap": "components.moves",
    "Wait": "components.moves",
    "Weave": "components.moves",
    "catalog_with": "mods.loader",
    "hint": "bots.hints",
    "load_level": "api",
    "load_mods": "mods.loader",
    "parse_level": "api",
}

if not TYPE_CHECKING:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'greenhouse' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"greenhouse.{_HOMES[name]}"), name)
        return value

    def __dir__():
        return [*__all__, "__version__"]
