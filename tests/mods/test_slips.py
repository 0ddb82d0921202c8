"""A modder's slips are named, with their line."""

import re
import subprocess
import sys
from time import sleep

import pytest

from greenhouse import Game, IllegalMove, LevelError, catalog_with, load_level, parse_level
from greenhouse.formats.replays import first_difference
from greenhouse.modding import BLOCKERS, Boost, Booster, Health, Mod, Piece, Pins, System, award
from greenhouse.mods import watchdog
from greenhouse.mods.loader import load_all, load_mods
from greenhouse.play.session import Session
from greenhouse.testing import Bench
from tests.mods.writing import HEAD, blocker, errors
from tests.support import command
from tools.samples import level_text, play_at_random, state

UPKEEP = "systems=(System(act, 'upkeep', 'act'),)"
MEMO = "class Memo(Component):\n    count: int = 0"


def acting(line, before=""):
    """The mod "it", whose one system is this line: the third of its file."""
    return blocker("it", f"def act(world):\n    {line}\n{before}", UPKEEP)


def goal(read="Goal('fed', 9)", text="lambda goal, title: 'Feed it'"):
    return f"GoalType(name='fed', read=lambda table, level: {read}, measure=lambda *_: 0, text={text})"


def special(pairing):
    return f"special=Special(reach=lambda world, cell: 0, pairings={{'prism': {pairing}}})"


def complaint_of_a_move(bed):
    game = Game(load_level(bed, load_mods()))
    before = state(game)
    with pytest.raises(BaseException, match=r".") as raised:
        game.play(game.legal_moves()[0])
    assert state(game) == before
    return raised.value.__notes__[0]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("world.put(Memo(3 / 2))", "Memo could not be saved.*`int`, got `float`.*count"),
        ("world.set((0, 0), IT.make(Health(2.5)))", "Health could not be saved"),
        ("world.where('it')", r'ask for Kind\("it"\)'),
        ("world.query(Place, 'it')", r'ask for Kind\("it"\)'),
        ("world.set((0, 0), IT.make(Health(0)))", "give it 1 or more, or despawn it"),
        ("world.emit(Moved(((0, 0), (0, 1))))", r"Moved takes \(source, target\) pairs"),
        ("world.spawn(((9, 0), IT.make()))", r"\(9, 0\), which is off the board"),
        ("world.spawn(((-1, 0), IT.make()))", r"\(-1, 0\), which is off the board"),
        ("world.emit(Moved((((0, 0), (9, 9)),)))", r"\(9, 9\), which is off the board"),
        ("draw(world, world.where(Plain))", r"for a mask, write cells_of\(mask\)"),
        ("hit(world, PIECES, [(0, 0)])", r"write mask_of\(\*cells\)"),
        ("beside((1, 1))", r"write mask_of\(\(1, 1\)\)"),
        ("cells_of([(1, 1)])", r"write mask_of\(\*cells\)"),
        ("world.at((0, 0), PIECES)", "the layer comes before the cell"),
        ("IT.make()[Colour]", r"has no Colour; .get\(Colour\)"),
        ("graft(world, 'dew')", 'the game "garden" has no grafts'),
        ("world.set((0, 0), IT)", r"write .make\(\) after the Piece"),
    ],
)
def test_a_slip_in_a_system_undoes_the_move_and_is_explained(write, bed, line, complaint):
    write("it.py", acting(line, MEMO))
    assert re.search(f"it.py, line 3: .*{complaint}", complaint_of_a_move(bed))


def test_a_function_that_never_returns_is_stopped_at_its_line(write, bed, monkeypatch):
    monkeypatch.setattr(watchdog, "PATIENCE", 2)
    write("it.py", acting("while world: pass"))
    assert re.search(r"it.py, line 3: .*running", complaint_of_a_move(bed))


def test_watching_a_busy_thread_does_not_crash_python_when_garbage_is_collected():
    code = """
import gc, pathlib, time
from greenhouse.mods import watchdog

def dive(depth):
    return dive(depth - 1) if depth else time.sleep(0.001)

watchdog.LOOK_EVERY = 0.0003
watchdog.watch(pathlib.Path("mods"))
gc.callbacks.append(lambda *_: time.sleep(0.001))
gc.set_threshold(20)
for _ in range(100):
    dive(400)
    time.sleep(0.001)
"""
    assert subprocess.run([sys.executable, "-c", code], timeout=60).returncode == 0


def test_a_program_that_is_slow_between_moves_is_left_alone(write, bed, monkeypatch):
    monkeypatch.setattr(watchdog, "PATIENCE", 1)
    write("it.py", acting("pass"))
    game = Game(load_level(bed, load_mods()))
    sleep(2 * watchdog.LOOK_EVERY)
    assert game.play(game.legal_moves()[0])


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (acting("world.where(Kind('mosss'))"), r'line 3: .*Kind\("mosss"\).*did you mean "moss"'),
        (acting("IT.make()[Kind].name == 'mosss'"), 'line 3: .*did you mean "moss"'),
        (acting("random.random()", "import random"), "line 3: it chooses with `random`"),
        (acting("choice([1])", "from random import choice"), "line 3: it chooses with `random`"),
        (blocker("it", paint="lambda pen: None"), "`paint` of it"),
        (blocker("it", piece=f"goals=({goal(text='lambda goal: 1')},)"), r"`text` of fed .*\(goal, title\)"),
        (blocker("it", piece="special=Special(reach=lambda cell: 0)"), r"`reach` of it .*\(world, cell\)"),
        (blocker("it", piece=special("lambda pair: []")), r"pairing of it with prism .*\(world, pair\)"),
        (blocker("it", "class Fed(Component):\n    eaten = 0"), "line 3: .*write eaten: int = 0"),
        (blocker("it", piece="produces=('rooot',)"), 'did you mean "root"'),
    ],
)
def test_a_likely_mistake_is_a_warning_and_the_mod_still_loads(write, text, doubt):
    write("it.py", text)
    mods = load_all()
    assert re.search(doubt, "\n".join(mods.complaints)) and "it" in mods.catalog.mod_versions


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("world.where(Kind('mos' + 'ss'))", 'did you mean "moss"'),
        ("world.at('blocker', (0, 0))", 'did you mean "blockers"'),
        ("world.where(Kind('of_another_mod'))", None),
    ],
)
def test_a_name_that_is_nearly_known_is_warned_of_once_in_play(write, bed, caplog, line, warning):
    write("it.py", acting(line))
    play_at_random(Game(load_level(bed, load_mods())), 2)
    assert [bool(re.search(f"it.py, line 3: .*{warning}", said)) for said in caplog.messages] == [
        True
    ] * bool(warning)


FED = level_text(keys='goals = [{type = "fed"}]', moves=2)


def test_a_goal_of_no_known_type_is_blamed_on_the_line_that_reads_it(write):
    write("it.py", blocker("it", piece=f"goals=({goal('Goal(str(), 9)')},)"))
    with pytest.raises(LevelError, match=r'it.py, line 3: .*must return Goal\("fed"'):
        parse_level(FED, load_mods())


def test_a_goal_about_no_known_piece_is_warned_of(write):
    write(
        "it.py",
        blocker("it", "NAME = 'mosss'", piece=f"goals=({goal('Goal(*FED)')},)") + "FED = 'fed', 9, NAME",
    )
    assert 'did you mean "moss"' in str(*parse_level(FED, load_mods()).warnings)


@pytest.mark.parametrize("broken", ["text", "pairing"])
def test_the_mod_test_calls_what_only_the_window_or_a_rare_swap_would(write, broken):
    text, pairing = (f"lambda a, b: {'1 / 0' if part == broken else '[]'}" for part in ("text", "pairing"))
    piece = (
        f"Piece(name='it', title='It', glyph='it', traits=(Swappable(),), paint=print, {special(pairing)})"
    )
    level = f'mods = ["it"]\n{FED}'
    mod = f"pieces=({piece},), goals=({goal(text=text)},), levels={{'one': {level!r}}}"
    write("it.py", f"{HEAD}MOD = Mod(name='it', version='1', api=1, {mod})")
    done = command("mods", "test", "it")
    assert done.returncode and "it.py, line 2: ZeroDivisionError" in done.stdout + done.stderr


def test_a_module_or_a_mod_in_the_wrong_place_is_explained():
    with pytest.raises(ValueError, match=r"write re\.MOD"):
        catalog_with(re)
    with pytest.raises(TypeError, match=r"catalog_with\(MOD\)"):
        Bench("r", catalog=Mod(name="it", version="1", api=1))


def test_a_painter_may_use_random(write):
    write("it.py", blocker("it", "import random", paint="lambda pen, it: random.random()"))
    assert load_all().complaints == []


def test_a_mod_imports_a_helper_beside_it_afresh_at_each_load(write):
    write("it.py", blocker("it", "from _helper import VERSION").replace("version='1'", "version=VERSION"))
    for version in ("1", "2"):
        write("_helper.py", f"VERSION = '{version}'")
        assert (load_mods().mod_versions, errors()) == ({"it": version}, {})


def test_a_level_is_given_by_a_path_in_a_string(write, bed):
    write("it.py", blocker("it", mod="levels={'one': '../levels/it.toml'}"))
    assert load_level("it/one", load_mods()).name == "Test"


def piece(name, **more):
    return Piece(
        name=name, title=name, layer=BLOCKERS, glyph=name, traits=(Health(), Pins()), paint=print, **more
    )


def test_a_goal_may_ask_for_what_only_a_spawner_on_the_board_produces():
    catalog = catalog_with(
        Mod(name="sweet", version="1", api=1, pieces=(piece("choco"), piece("pot", produces=("choco",))))
    )
    goal = 'goals = [{type = "blockers", kind = "choco", target = 9}]'
    level = parse_level(
        level_text(keys=goal, blockers=" / ".join(["pot . . . . ."] + [". . . . . ."] * 5)), catalog
    )
    assert (level.targets, level.warnings) == ((9,), ())
    with pytest.raises(LevelError, match="no choco"):
        parse_level(level_text(keys=goal), catalog)


def test_a_bench_runs_only_the_systems_of_the_mods_that_its_board_uses():
    tithe = piece("tithe", systems=(System(lambda world: award(world, 7), "upkeep", "act"),))
    catalog = catalog_with(Mod(name="tithe", version="1", api=1, pieces=(tithe,)))
    scores = []
    for more in ({}, {"blockers": "tithe ."}, {"level": 'mods = ["tithe"]'}):
        (bench := Bench("r a", catalog=catalog, **more)).beat("upkeep")
        scores.append(bench.game.score)
    assert scores == [0, 7, 7]


def test_a_boosters_mod_is_needed_only_once_it_has_been_used(write):
    booster = "Booster(name='tip', title='Tip', rule='', paint=lambda pen: None, stars=1, cells=0, use=lambda world, cells: award(world, 5))"
    write("it.py", f"{HEAD}MOD = Mod(name='it', version='1', api=1, boosters=({booster},))")
    session = Session.start(load_level("garden/12", load_mods()), 1, "")
    session.play(session.game.legal_moves()[0])
    assert session.replay().setup.mods == {} and first_difference(session.replay(), catalog_with()) is None
    session.play(Boost("tip", ()))
    assert (
        session.replay().setup.mods == {"it": "1"} and first_difference(session.replay(), load_mods()) is None
    )
    session.undo()
    assert session.replay().setup.mods == {}


def test_a_booster_that_says_what_it_allows_is_not_held_to_neighbours():
    def bench(**more):
        far = Booster(
            name="far",
            title="Far",
            rule="",
            paint=lambda pen: None,
            stars=1,
            cells=2,
            use=lambda world, cells: award(world, 5),
            **more,
        )
        return Bench("r a j @", catalog=catalog_with(Mod(name="far", version="1", api=1, boosters=(far,))))

    (free := bench(allowed=lambda world, cells: True)).boost("far", (0, 0), (0, 2))
    assert free.game.score == 5
    with pytest.raises(IllegalMove):
        bench().boost("far", (0, 0), (0, 2))


@pytest.mark.parametrize(("name", "glyph"), [("pumpkin", "squash"), ("pie", "P"), ("hay", "H")])
def test_a_released_mod_keeps_a_name_or_glyph_that_a_newer_piece_has(write, name, glyph):
    write("it.py", blocker(name, glyph=glyph))
    text = level_text(blockers=" / ".join([f"{glyph} . . . . ."] + [". . . . . ."] * 5))
    level = parse_level(text, load_mods())
    ((_, bundle),) = level.starting(Health)
    assert (errors(), level.catalog.of(bundle).title) == ({}, "It")


def test_mods_test_passes_a_sound_mod_even_when_it_is_switched_off():
    result = command("mods", "test", "toadstool")
    assert result.returncode == 0 and "toadstool/ring" in result.stdout


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (acting("SEEN.append(1); award(world, len(SEEN))", "SEEN = []"), "move 1 plays out differently"),
        (acting("award(world, os.getpid())", "import os"), "in another process"),
        (
            blocker(
                "it",
                "def act(world):\n    world.where(Kind('zzz'))",
                UPKEEP,
                paint="lambda pen, it: pen.picture('gone.png')",
            ),
            '(?s)gone.png.*note: .*line 3: it asks for "zzz"',
        ),
    ],
)
def test_mods_test_finds_what_does_not_repeat_or_paint(write, bed, text, complaint):
    write("it.py", text)
    write(
        "it.toml", level_text(moves=2, blockers=" / ".join(["it . . . . ."] + [". . . . . ."] * 5)), "levels"
    )
    result = command("mods", "test", "it")
    assert result.returncode == 1 and re.search(complaint, result.stdout)
