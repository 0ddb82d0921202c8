"""Which modules, files and native libraries go into the build."""

import pkgutil
import re
import sys
import sysconfig
import tomllib
from importlib.metadata import distribution, packages_distributions
from importlib.util import find_spec
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from greenhouse import __version__
from tools.standalone import ROOT, WORK

SITE = Path(sysconfig.get_path("platlib")).resolve()
# Toolkits, Python's own tools and tests, and what would bring in a library under the GPL.
LEFT_OUT = {
    *("tkinter", "_tkinter", "turtle", "turtledemo", "idlelib", "curses", "_curses", "_curses_panel"),
    *("test", "ensurepip", "venv", "lib2to3", "distutils", "pydoc_data", "antigravity", "this"),
    *("readline", "_pyrepl", "_dbm", "_gdbm", "nis", "crypt", "_crypt", "ossaudiodev"),
    *("PIL.AvifImagePlugin", "PIL._avif", "PIL.ImageTk", "PIL.ImageQt", "PIL._imagingtk"),
}
# Imported by name, or there for mods.
WHOLE_PACKAGES = ("greenhouse", "pyglet", "babel", "PIL", "fontpkg_nunito", "fontpkg_cormorant_garamond")

# On Linux the graphics driver would load our copy of any library that it shares with us, and may need a newer one.
# So only these are taken from the machine, and the rest, from libstdc++ to libX11, are the player's own.
_TAKEN_ON_LINUX = re.compile(r"lib(python|ffi|sqlite3|bz2|ssl|crypto|mpdec)")
_PART_OF_WINDOWS = re.compile(r"api-ms-win-|ucrtbase|bcryptprimitives", re.IGNORECASE)


def packages():
    """The game's dependencies, and theirs."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    found, waiting = {}, list(project["dependencies"])
    while waiting:
        wanted = Requirement(waiting.pop())
        name = canonicalize_name(wanted.name)
        if name not in found and (not wanted.marker or wanted.marker.evaluate({"extra": ""})):
            found[name] = distribution(name)
            waiting += found[name].requires or ()
    return found


def excluded_modules():
    """Whatever else is installed too, so that the build does not depend on it."""
    needed = {*packages(), "greenhouse"}
    owners = packages_distributions()
    installed = {module.name for module in pkgutil.iter_modules([str(SITE)])} - sys.stdlib_module_names
    others = {
        name for name in installed & owners.keys() if needed.isdisjoint(map(canonicalize_name, owners[name]))
    }
    return sorted(LEFT_OUT | others)


def _with_submodules(name, spec):
    """Found without importing them, since some want a display or another system."""
    if spec is None or name in LEFT_OUT or name.rpartition(".")[2] in ("__main__", "test", "tests"):
        return
    yield name
    for module in pkgutil.iter_modules(spec.submodule_search_locations or (), f"{name}."):
        yield from _with_submodules(module.name, module.module_finder.find_spec(module.name))


def hidden_modules():
    tops = (*sorted(sys.stdlib_module_names), *WHOLE_PACKAGES)
    return [name for top in tops for name in _with_submodules(top, find_spec(top))]


def data_files():
    """Each as its path and its folder in the build."""
    game = [path for path in _files_in(ROOT / "greenhouse") if path.suffix != ".py"]
    files = [(path, path.parent.relative_to(ROOT)) for path in game]
    files += [(path, "greenhouse" / path.parent.relative_to(ROOT)) for path in _files_in(ROOT / "data")]
    for package in (name for name in WHOLE_PACKAGES if name.startswith("fontpkg")):
        files.append((Path(find_spec(package).origin).with_name("files"), f"{package}/files"))
    # An error report reads the version from here.
    (metadata := WORK / "METADATA").write_text(f"Name: greenhouse\nVersion: {__version__}\n")
    files.append((metadata, f"greenhouse-{__version__}.dist-info"))
    return [(str(source), str(folder)) for source, folder in files]


def _files_in(folder):
    return [path for path in sorted(folder.rglob("*")) if path.is_file() and "__pycache__" not in path.parts]


def is_from_a_package(source):
    return Path(source).resolve().is_relative_to(SITE)


def is_left_to_the_system(name, source, kind):
    if kind != "BINARY" or is_from_a_package(source):
        return False
    if sys.platform == "linux":
        return not _TAKEN_ON_LINUX.match(name)
    return bool(_PART_OF_WINDOWS.match(name))


def is_a_rare_locale(name):
    """Babel's formats for languages with no two-letter code, which would add 8 MB."""
    path = Path(name)
    return path.parent.name == "locale-data" and bool(re.fullmatch(r"[a-z]{3}(_\w+)?\.dat", path.name))
