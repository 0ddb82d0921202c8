import pytest

from tools.samples import level_text


@pytest.fixture
def write(home):
    def written(name, text, folder="mods"):
        path = home / folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return str(path)

    return written


@pytest.fixture
def bed(write):
    """A level with the blocker "it" in a corner."""
    return write("it.toml", level_text(blockers=" / ".join(["it . . . . ."] + [". . . . . ."] * 5)), "levels")
