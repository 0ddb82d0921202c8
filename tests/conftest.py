import compileall
import gc
import os
import shutil
from random import Random

import pytest
from hypothesis import HealthCheck, settings

import greenhouse
from greenhouse.language.language import Language
from greenhouse.language.words import speak
from greenhouse.storage.profile import Profile
from tests import caches
from tools import display

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


def pytest_sessionstart():
    """Many tests start a process, and where Python is told to write no bytecode each would compile the whole game."""
    compileall.compile_dir(greenhouse.__path__[0], quiet=2)


def pytest_collection_finish():
    """Spare the garbage collector: imports last for good, and most of what a game allocates frees itself."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def shared_work():
    with pytest.MonkeyPatch.context() as patch:
        caches.install(patch)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the developer's own profile, settings, mods, language or downloads."""
    monkeypatch.setenv("GREENHOUSE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    speak(Language())
    for name in ("downloads", "desktop", "documents"):
        monkeypatch.setattr(f"platformdirs.user_{name}_path", lambda name=name: tmp_path / name.title())
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def fresh_deals(monkeypatch):
    """The same ones in every run: one Pill Match week in a hundred is lost within two hinted moves."""
    monkeypatch.setattr("secrets.randbits", Random(1).getrandbits)


@pytest.fixture(scope="session")
def x_display():
    """A private display, so that no test clicks on the developer's desktop."""
    if not (display.available() and shutil.which("xdotool")):
        give_up = pytest.fail if os.environ.get("GREENHOUSE_NEEDS_DISPLAY") else pytest.skip
        give_up("window tests need Xvfb and xdotool")
    display.use_virtual_display()
    return os.environ["DISPLAY"]


@pytest.fixture
def told():
    """The messages that the player was given."""
    return []


@pytest.fixture
def profile(home, told):
    opened = Profile(told.append)
    yield opened
    opened.db.close()
