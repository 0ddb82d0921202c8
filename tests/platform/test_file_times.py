"""On Windows a file's `st_ctime` is when it was made, and a new file of the same name may inherit it."""

import os
from datetime import datetime
from pathlib import Path

import pytest

from greenhouse.catalog import BUILT_IN
from greenhouse.language.words import words
from greenhouse.levels.shelf import file_listing
from greenhouse.workshop.own_files import delete, deleted, set_aside
from tests.workshop.editing import easy_bed, pack_in
from tools.driver import Driver

LONG_AGO = 10**9


class MadeLongAgo:
    st_ctime, st_ctime_ns = LONG_AGO, LONG_AGO * 10**9

    def __init__(self, status):
        self._status = status

    def __getattr__(self, name):
        return getattr(self._status, name)


@pytest.fixture(autouse=True)
def _times_as_on_windows(monkeypatch):
    monkeypatch.setattr(Path, "stat", lambda path, **how: MadeLongAgo(os.stat(path, **how)))  # noqa: PTH116
    monkeypatch.setattr(Path, "lstat", lambda path: MadeLongAgo(os.lstat(path)))


def test_a_level_replaced_by_one_of_the_same_size_and_time_is_listed_anew(tmp_path):
    for name in ("old", "new"):
        (tmp_path / name).write_text(easy_bed(name))
        os.utime(tmp_path / name, (LONG_AGO, LONG_AGO))
    for name in ("old", "new"):
        assert file_listing((tmp_path / name).replace(tmp_path / "bed.toml"), BUILT_IN).name == name


def test_deleted_things_are_dated_and_ordered_by_when_they_were_deleted(home):
    levels = pack_in(home / "levels", None, "a", "b")
    pack_in(levels / "tour", None, "c")
    for path in levels.iterdir():
        os.utime(path, (LONG_AGO, LONG_AGO))
    driver = Driver()
    earlier = set_aside(levels / "a.toml")
    os.utime(earlier, (earlier.stat().st_mtime - 60,) * 2)
    later = {delete(levels / name, driver.services.profile) for name in ("b.toml", "tour")}
    assert (set(deleted()[:2]), deleted()[2]) == (later, earlier)
    for name in ("My beds", "Deleted"):
        driver.press(name)
    when = datetime.fromtimestamp(earlier.stat().st_mtime).astimezone()
    assert words("beds.deleted_level", name="a", when=when) == driver.top.controls()[2].name
