"""What import-linter cannot hold of the structure."""

import ast
import re
import shutil
import subprocess
import sys
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from greenhouse.catalog import GAMES
from greenhouse.files.shipped import shipped_table
from greenhouse.language.words import all_words
from tests.manual import examples
from tests.support import command
from tools.driver import Driver

ROOT = Path(__file__).parent.parent


@cache
def source():
    return {path: ast.parse(path.read_text("utf-8")) for path in (ROOT / "greenhouse").rglob("*.py")}


def test_no_module_is_in_an_import_circle():
    graph = grimp.build_graph("greenhouse", "tools", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 300


def test_no_class_name_means_two_things():
    names = Counter(
        node.name for tree in source().values() for node in tree.body if isinstance(node, ast.ClassDef)
    )
    assert [name for name, count in names.items() if count > 1 and not name.startswith("_")] == []


def test_saved_data_never_uses_pickle():
    graph = grimp.build_graph("greenhouse", include_external_packages=True, cache_dir=None)
    assert not {"pickle", "shelve", "marshal"} & graph.modules


def test_shared_code_names_no_game():
    named = {
        (path.name, node.value)
        for path, tree in source().items()
        for node in ast.walk(tree)
        if "modes" not in path.parts and isinstance(node, ast.Constant)
        if re.match(rf"({'|'.join(GAMES)})\b", str(node.value))
    }
    # The level format says that a level with no `mode` is a bed, and the mod API that a graft is the Year's.
    assert named == {
        *(("catalog.py", name) for name in GAMES),
        ("declarations.py", "garden"),
        ("grafts.py", "year"),
    }


def test_every_place_that_a_screen_goes_to_has_a_route():
    text = "".join(path.read_text("utf-8") for path in source())
    asked = set(re.findall(r'(?:\.go|\bto)\(\s*"(\w+)"', text))
    assert len(asked) > 12 and asked <= Driver().shell.screens.routes.keys()


PLAY_SAVE_AND_REPLAY = """
import sys
from greenhouse import hint
from greenhouse.formats.replays import first_difference
from tools.driver import Driver, Proofreader

driver = Driver()
print(*(control.name for control in driver.top.controls()), sep="|")
for name in ("Achievements", "Statistics", "My beds"):
    driver.press(name)
    driver.keys("escape")
for level in sys.argv[1:]:
    game = driver.play(level).game
    for _ in range(2):
        driver.make([hint(game)])
    driver.shell.close()
    driver = Driver()
    driver.shell.games.resume(driver.services.profile.saved_game(level).id)
    play = driver.top
    assert play.game.layers() == game.layers() and play.session.saved.position == 2
    while play.game.outcome == "playing":
        play.gesture.offer(play.game.legal_moves()[0])
        play.board.hurry()
    driver.run(2)
    driver.shell.draw(Proofreader())
    driver.press("Watch again")
    driver.run(2)
    assert driver.top.done and not first_difference(play.session.replay(), driver.services.catalog)
    play.leave()
    driver.shell.screens.go("past_games", level)
    assert "Watch again" in [control.name for control in driver.top.controls()]
    driver.keys("escape")
"""


@pytest.fixture
def copy(tmp_path):
    for folder in ("greenhouse", "data", "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    return tmp_path


def menu_after_playing(copy, *levels):
    done = subprocess.run(
        [sys.executable, "-c", PLAY_SAVE_AND_REPLAY, *levels], cwd=copy, capture_output=True, text=True
    )
    assert done.stderr == ""
    return done.stdout.split("|")


def edit_the_list(copy, old, new):
    catalog = copy / "greenhouse/catalog.py"
    catalog.write_text(catalog.read_text("utf-8").replace(old, new), "utf-8")


@pytest.mark.parametrize(
    ("game", "title", "others"),
    [
        ("pills", "Pill Match", ["garden/01", "weave/endless"]),
        ("weave", "Numberweave", ["garden/01"]),
    ],
)
def test_without_one_games_folder_and_line_the_others_play_save_and_replay(copy, game, title, others):
    shutil.rmtree(copy / "greenhouse/modes" / game)
    edit_the_list(copy, f'    "{game}",\n', "")
    menu = menu_after_playing(copy, *others)
    assert "Map and repairs" in menu and title not in menu


def test_the_manuals_fourth_game_is_one_folder_and_one_line(copy):
    (code,), (level,) = examples("adding-a-game.md"), examples("adding-a-game.md", "toml")
    for path, text in (
        ("greenhouse/modes/sprint/text.toml", '[statistics_sprint]\ntotal_games = "Games"'),
        ("greenhouse/modes/sprint/__init__.py", code),
        ("data/levels/sprint/first.toml", level),
    ):
        (copy / path).parent.mkdir(exist_ok=True)
        (copy / path).write_text(text, "utf-8")
    edit_the_list(copy, '    "pills",\n', '    "pills",\n    "sprint",\n')
    assert "Ten Moves" in menu_after_playing(copy, "sprint/first")
    bench = "from greenhouse.testing import Bench; print(Bench('r a', level='mode = \"sprint\"').pieces)"
    assert subprocess.check_output([sys.executable, "-c", bench], cwd=copy, text=True) == "r a\n"
    assert "random" in command("rate", "sprint/first", "--games", 1, cwd=copy).stdout


def test_the_manuals_screen_opens_from_the_menu(copy):
    (text,), (code,), (route, test) = (
        examples("adding-a-screen.md", kind) for kind in ("toml", "python", "text")
    )
    (copy / "greenhouse/app/screens/credits.py").write_text(code, "utf-8")
    for path, old, new in (
        ("data/text.toml", "[menu]\n", text),
        ("greenhouse/app/routes.py", "def routes(", "from greenhouse.app.screens.credits import Credits\n"),
        ("greenhouse/app/routes.py", '"menu": ', route),
        ("greenhouse/app/screens/menu.py", '"my_beds": ', '"credits": "credits.title", '),
    ):
        (copy / path).write_text((copy / path).read_text("utf-8").replace(old, new + old, 1), "utf-8")
    script = f"{test}\ntest_the_credits_name_the_fonts()\nfrom tools.scenes import SCENES\nSCENES['credits']"
    done = subprocess.run([sys.executable, "-c", script], cwd=copy, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_shared_code_uses_no_games_words():
    shared = {f"{section}.{key}" for section, keys in shipped_table("text").items() for key in keys}
    used = {
        node.value
        for path, tree in source().items()
        for node in ast.walk(tree)
        if "modes" not in path.parts and isinstance(node, ast.Constant) and node.value in all_words()
    }
    assert len(used) > 100 and used - shared == set()
