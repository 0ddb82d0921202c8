"""Which language is spoken, and what does not change with it."""

import ctypes
import os
import re
from types import SimpleNamespace

import pytest

from greenhouse import hint
from greenhouse.app.platform import preferences
from greenhouse.cli.console import warn
from greenhouse.language.language import Language
from greenhouse.language.pseudo import PSEUDO
from greenhouse.language.words import speak, spoken, words
from greenhouse.storage.schema import TABLES
from greenhouse.storage.settings import save_settings
from greenhouse.ui.host import Host
from tests.support import command
from tools.driver import Driver
from tools.proofread import plain_words
from tools.scenes import SCENES
from tools.studio import Director


def on_a_system_in(*languages):
    return Driver(host=Host(languages=lambda: languages))


@pytest.mark.parametrize(
    ("chosen", "system", "code"),
    [
        ("auto", ["de_AT.UTF-8"], "de"),
        ("auto", ["ca-ES", "es-419", "en-US"], "es"),
        ("auto", ["en-GB", "ru"], "en"),
        ("auto", ["C.UTF-8"], "en"),
        ("ru", ["de"], "ru"),
        ("DE-ch", ["ru"], "de"),
        ("fr", ["es"], "es"),
    ],
)
def test_the_setting_comes_first_and_then_the_systems_languages(chosen, system, code):
    save_settings({"language": chosen})
    assert on_a_system_in(*system).services.warnings == [] and spoken().code == code


def test_each_system_is_asked_in_its_own_way(monkeypatch):
    def on(platform):
        monkeypatch.setattr(preferences, "sys", SimpleNamespace(platform=platform))
        return preferences.languages()

    def display_languages(flags, count, names, size):
        names[:13] = "ru-RU\0en-US\0\0"

    windll = SimpleNamespace(kernel32=SimpleNamespace(GetUserPreferredUILanguages=display_languages))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(preferences, "_answer", lambda *command: '(\n    "es-MX",\n    en\n)')
    for name, value in {"LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "de_DE.UTF-8", "LANG": "fr_FR"}.items():
        monkeypatch.setenv(name, value)
    assert [on("win32"), on("darwin"), on("linux")] == [["ru-RU", "en-US"], ["es-MX", "en"], ["de_DE.UTF-8"]]
    monkeypatch.setenv("LANGUAGE", "ca:es")
    assert on("win32") == ["ca", "es"]


def test_the_setting_changes_the_page_that_it_is_on_and_is_kept():
    driver = Driver()
    driver.press("Settings")
    for _ in range(2):
        driver.control("Language").act("right")
        driver.run(0.1)
    assert {"Optionen", "Deutsch"} <= {*driver.texts().split(), *(text for text, _ in driver.lines())}
    driver.shell.close()
    assert on_a_system_in("ru").control("Settings").name == "Optionen"


@pytest.mark.parametrize(
    "scene",
    [
        "menu",
        "bed_map",
        "board",
        "lesson",
        "weave_coach",
        "pills_evening",
        "retelling",
        "flood",
        "zen",
        "lamplight",
        "editor",
    ],
)
def test_a_screen_that_is_open_keeps_no_word_of_the_language_before(scene):
    driver = Driver()
    SCENES[scene](Director(driver.shell))
    driver.draw()
    driver.services.change_settings(language=PSEUDO)
    driver.run(0.1)
    assert plain_words(driver.shell) == set()


def test_what_is_saved_is_the_same_in_every_language(monkeypatch, tmp_path):
    def saved_in(code):
        monkeypatch.setenv("GREENHOUSE_HOME", str(tmp_path / code))
        driver = on_a_system_in(code)
        for name in ("garden/01", "weave/zen", "pills/week", "garden/year"):
            director = Director(driver.shell)
            game = director.play(name, seed=3).game
            director.make(hint(game))
        director.play("garden/01", seed=3)
        director.play_out()
        rows = (
            repr([*row])
            for table in TABLES
            for row in driver.services.profile.db.execute(f"SELECT * FROM {table}")
        )
        return sorted(
            re.sub(r"[0-9a-f]{32}|\d{4}-\d\d-\d\dT[\d:.+]+", "an id or a time", row) for row in rows
        )

    assert saved_in("ru") == saved_in("en") != []


def test_the_commands_speak_english_whatever_is_chosen():
    save_settings({"language": "ru"})
    done = command("check", "garden/01", "garden/99", env=os.environ | {"LANGUAGE": "de"})
    assert "garden/01: ok" in done.stdout and "did you mean" in done.stdout + done.stderr


def test_what_the_window_tells_the_terminal_is_in_english(capsys):
    speak(Language("de"))
    warn(line := words("start.no_display"))
    assert "Bildschirm" in line and "there is no display" in capsys.readouterr().err
