"""The props that a scene's file may name: every public function in this folder.

A prop takes a `Spot` and the keys that the file gives it, and paints itself at the spot's origin, 0.
"""

from collections.abc import Callable
from importlib import import_module
from inspect import getmembers, isfunction
from pkgutil import iter_modules
from typing import Final

PROPS: Final[dict[str, Callable[..., None]]] = {
    name: prop
    for module in iter_modules(__path__, f"{__name__}.")
    for name, prop in getmembers(import_module(module.name), isfunction)
    if prop.__module__ == module.name and not name.startswith("_")
}
