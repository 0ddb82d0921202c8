import pytest


@pytest.fixture
def key():
    """pyglet's names for keys. Until arcade has been imported, pyglet wants a display."""
    pytest.importorskip("arcade", reason="OpenGL's libraries are missing", exc_type=ImportError)
    return pytest.importorskip("pyglet.window.key")
