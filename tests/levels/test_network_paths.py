"""A stranger's replay says where its level came from. A path that names a server must not be followed."""

import os

import pytest
from PIL import Image

from greenhouse.catalog import BUILT_IN
from greenhouse.files.text import FileError
from greenhouse.language.language import Language
from greenhouse.levels.beside import picture_beside
from greenhouse.levels.reader import read_level
from tools.samples import level_text

pytestmark = pytest.mark.skipif(os.name != "posix", reason="only there is //folder a local folder too")


def test_a_picture_is_not_fetched_from_a_server(tmp_path):
    (file := tmp_path / "story.toml").write_text(level_text())
    Image.new("RGB", (8, 8)).save(tmp_path / "egg.png")
    assert picture_beside(read_level(level_text(), str(file), BUILT_IN), "egg.png") == tmp_path / "egg.png"
    with pytest.raises(FileError, match="network folder"):
        picture_beside(read_level(level_text(), f"/{file}", BUILT_IN), "egg.png")


def test_nor_is_a_translation(tmp_path):
    (tmp_path / "de.po").write_text('msgid "Egg"\nmsgstr "Ei"\n')
    said = [Language("de").catalog_for(f"{start}{tmp_path}/a.toml").gettext("Egg") for start in ("", "/")]
    assert said == ["Ei", "Egg"]
