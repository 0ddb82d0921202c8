import os
import sys

import pytest

from greenhouse.cli.launcher import quoted
from tests.support import command


@pytest.mark.skipif(sys.platform != "linux", reason="freedesktop")
def test_a_launcher_is_added_and_removed(tmp_path):
    env = {**os.environ, "XDG_DATA_HOME": str(tmp_path)}
    assert command("launcher", "add", env=env).returncode == 0
    assert (
        f'Exec="{sys.executable}" -m greenhouse' in (tmp_path / "applications/greenhouse.desktop").read_text()
    )
    assert (tmp_path / "icons/hicolor/256x256/apps/greenhouse.png").exists()
    assert command("launcher", "remove", env=env).returncode == 0
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_an_odd_path_is_quoted():
    assert quoted('/a b/100%/$"') == '"/a b/100%%/\\\\$\\\\""'
