"""Work that comes out the same in every test, and so is done only once in each worker."""

from functools import cache, lru_cache

from greenhouse.art import pieces
from greenhouse.catalog import BUILT_IN
from greenhouse.components.traits import Colour, Kind
from greenhouse.language import language
from greenhouse.language.catalogs import FOLDER, compiled, read_catalog
from greenhouse.mods.loader import load_all

_plain_catalogs, _lookups = {}, {}
_read_shipped = cache(read_catalog)
_paint = pieces._master
_paint_built_in = lru_cache(maxsize=400)(_paint.__wrapped__)


def _mods_with_a_shared_catalog():
    """The game caches levels and pictures by catalog, so drivers that have no mod switched on share one."""
    mods = load_all()
    if mods.catalog.mods:
        return mods
    return mods._replace(catalog=_plain_catalogs.setdefault((*mods.catalog.absent.items(),), mods.catalog))


def _read(path):
    return (_read_shipped if FOLDER in path.parents else read_catalog)(path)


def _compiled(messages):
    key = tuple((message.context, message.id, message.string) for message in messages)
    if key not in _lookups:
        _lookups[key] = compiled(messages)
    return _lookups[key]


def _master(bundle, catalog, size, dress):
    """A built-in piece looks the same in every catalog, except for the initial that high contrast adds."""
    names = [part.name for part in (bundle.get(Kind), bundle.get(Colour)) if part]
    if dress.contrast or not all(n in BUILT_IN and n in catalog and BUILT_IN[n] is catalog[n] for n in names):
        return _paint(bundle, catalog, size, dress)
    return _paint_built_in(bundle, BUILT_IN, size, dress)


def install(monkeypatch):
    monkeypatch.setattr("tools.driver.load_all", _mods_with_a_shared_catalog)
    monkeypatch.setattr(pieces, "_master", _master)
    monkeypatch.setattr(language, "read_catalog", _read)
    monkeypatch.setattr(language, "compiled", _compiled)
    monkeypatch.setattr(language, "_pseudo", cache(language._pseudo))
