"""Work that comes out the same in every test, and so is done only once in each worker."""

from functools import cache

from greenhouse.language import language
from greenhouse.language.catalogs import FOLDER, compiled, read_catalog
from greenhouse.mods.loader import load_all

_plain_catalogs, _lookups = {}, {}
_read_shipped = cache(read_catalog)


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


def install(monkeypatch):
    monkeypatch.setattr("tools.driver.load_all", _mods_with_a_shared_catalog)
    monkeypatch.setattr(language, "read_catalog", _read)
    monkeypatch.setattr(language, "compiled", _compiled)
    monkeypatch.setattr(language, "_pseudo", cache(language._pseudo))
