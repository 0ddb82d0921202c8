import pytest

from greenhouse.app.editor.screen import Editor
from greenhouse.workshop.document import Document
from tests.workshop.editing import BY_HAND
from tools.driver import Driver


@pytest.fixture
def file(tmp_path):
    (tmp_path / "plot.toml").write_text(BY_HAND)
    return tmp_path / "plot.toml"


@pytest.fixture
def editing():
    drivers = []

    def opened(file=None):
        drivers.append(driver := Driver())
        driver.shell.screens.push(
            Editor(driver.shell.services, Document(file and str(file), driver.services.catalog))
        )
        return driver, driver.top.document

    yield opened
    for driver in drivers:
        driver.shell.close()
