"""Importing a mod from its file, and finding a declaration again in another process so that a game can be
pickled.
"""

import sys
from contextlib import redirect_stdout
from importlib import import_module, invalidate_caches
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar, Self

MOD_PREFIX = "greenhouse_mod_"
"""The start of the module name of a mod that was loaded from its file, which a plain `import` cannot find."""


class _Helpers(MetaPathFinder):
    """An import hook for a mod's helper files, whose names begin with an underscore. Installed modules come
    first.
    """

    folders: ClassVar[list[str]] = []
    names: ClassVar[set[str]] = set()

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, self.folders) if name.startswith("_") and path is None else None
        if spec:
            self.names.add(name)
        return spec


_HELPERS = _Helpers()


def _forget(name: str) -> None:
    for stale in [loaded for loaded in sys.modules if f"{loaded}.".startswith(f"{name}.")]:
        del sys.modules[stale]


def forget_helpers() -> None:
    """Unload the mods' helper files, so that the next load of the mods reads them again."""
    while _HELPERS.names:
        _forget(_HELPERS.names.pop())
    _HELPERS.folders.clear()
    invalidate_caches()


def import_file(name: str, file: str) -> ModuleType:
    """Run a file as the module with this name. No bytecode is cached, or a quick reload would run the old code."""
    _forget(name)
    folder = str(Path(file).parent)
    _HELPERS.folders.insert(0, folder)
    if _HELPERS not in sys.meta_path:
        sys.meta_path.append(_HELPERS)
    spec = spec_from_file_location(name, file, submodule_search_locations=[folder])
    assert spec and spec.loader
    module = sys.modules[name] = module_from_spec(spec)
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        spec.loader.exec_module(module)
    finally:
        sys.dont_write_bytecode = before
    return module


class Reference:
    """A pickled pointer: it unpickles as the object at this path of attributes and indexes in a module."""

    def __init__(self, module: str, *path: str | int) -> None:
        self._module, self._path = module, path

    @classmethod
    def to_class(cls, kind: type) -> Self:
        """A pointer to a class. Unlike pickle's own, it still works after the class's mod has been reloaded."""
        return cls(kind.__module__, *kind.__qualname__.split("."))

    def within(self, *path: str | int) -> Self:
        return type(self)(self._module, *self._path, *path)

    def __reduce__(self) -> tuple[object, ...]:
        top = self._module.partition(".")[0]
        file = sys.modules[top].__file__ if top.startswith(MOD_PREFIX) else None
        return _resolve, (self._module, file, self._path)


def _resolve(module: str, file: str | None, path: tuple[str | int, ...]) -> object:
    top = module.partition(".")[0]
    with redirect_stdout(sys.stderr):
        if file and top not in sys.modules:
            import_file(top, file)
        found: Any = import_module(module)
    for step in path:
        found = found[step] if isinstance(step, int) else getattr(found, step)
    return found
