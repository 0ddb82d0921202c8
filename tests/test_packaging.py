"""tools/run.py, and the parts of the standalone build that need no PyInstaller. tools/try_build.py tries the whole."""

import tarfile
from types import SimpleNamespace

import pytest

from tools import build, run
from tools.standalone import contents, licences


@pytest.mark.parametrize(
    ("platform", "version", "installed", "command"),
    [
        ("win32", (3, 15), ["py", "-3.13"], "py -3.13 tools/run.py"),
        ("win32", (3, 10), ["py"], "py -3.14 tools/run.py"),
        ("darwin", (3, 9), [], "python3.14 tools/run.py"),
        ("linux", (3, 10), ["python3.11", "python3.12", "uv"], "python3.12 tools/run.py"),
        ("linux", (3, 10), [], "uv run greenhouse"),
    ],
)
def test_an_unsupported_python_is_told_one_command(platform, version, installed, command, monkeypatch):
    monkeypatch.setattr(
        run, "sys", SimpleNamespace(platform=platform, version_info=version, exit=run.sys.exit)
    )
    monkeypatch.setattr(run, "shutil", SimpleNamespace(which=installed.__contains__))
    monkeypatch.setattr(run, "quietly", lambda *words: not {*words[:-1]} <= {*installed})
    with pytest.raises(SystemExit, match=rf"this is 3\.{version[1]};.* run: {command}$"):
        run.main([])


def test_a_build_is_packed_only_if_it_is_small_enough(tmp_path, monkeypatch):
    (folder := tmp_path / "game-1.0").mkdir()
    (folder / "program").write_bytes(bytes(2000))
    archive = tmp_path / "game-1.0.tar.gz"
    monkeypatch.setattr(build, "MOST_MEGABYTES", 0.001)
    with pytest.raises(SystemExit, match="must be under"):
        build.pack(folder, archive)
    assert not archive.exists()
    monkeypatch.setattr(build, "MOST_MEGABYTES", 0.003)
    build.pack(folder, archive)
    with tarfile.open(archive) as packed:
        assert "game-1.0/program" in packed.getnames()


def test_the_build_has_what_is_imported_by_name_and_no_developers_tool():
    hidden, excluded = set(contents.hidden_modules()), set(contents.excluded_modules())
    assert {"greenhouse.modes.pills.presenter", "babel.messages.pofile", "xml.dom.minidom"} <= hidden
    assert {"pytest", "tkinter"} <= excluded - hidden and not {"numpy", "cffi", "PIL"} & excluded


def test_on_linux_the_graphics_drivers_libraries_are_left_to_the_system(monkeypatch):
    monkeypatch.setattr(contents, "sys", SimpleNamespace(platform="linux"))
    names = ["libstdc++.so.6", "libgcc_s.so.1", "libX11.so.6", "libz.so.1", "libsqlite3.so.0"]
    kept = [name for name in names if not contents.is_left_to_the_system(name, f"/lib/{name}", "BINARY")]
    assert kept == ["libsqlite3.so.0"]


def test_a_library_with_no_notice_is_found():
    names = ["libcrypto-3.dll", "Python.framework/Versions/3.11/Python", "libreadline.so.8"]
    assert licences.without_a_notice(names) == ["libreadline.so.8"]
    assert set(licences.LIBRARIES) <= {path.stem for path in licences.NOTICES.iterdir()}


def test_a_packages_licence_covers_the_native_libraries_inside_it():
    packages = contents.packages()
    assert "libmpg123" in licences.licence_of(packages["soundfile"])
    assert "Permission is hereby granted" in licences.licence_of(packages["arcade"])
