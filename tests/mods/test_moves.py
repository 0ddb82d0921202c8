"""Declared moves and their stock gestures, by mouse, keyboard and controller."""

import pickle
from time import sleep

import pytest

from greenhouse import Action, Game, IllegalMove, hint, load_level, parse_level
from greenhouse.components.stage import Mirrors, Transform
from greenhouse.ecs import cells_of
from greenhouse.effects.sliding import in_hand
from greenhouse.formats.replays import first_difference
from greenhouse.modding import Acted, Fired, Mod, MoveType, may_swap, would_match
from greenhouse.mods.loader import catalog_with, load_mods
from greenhouse.storage.settings import save_settings
from greenhouse.testing import Bench, board
from greenhouse.workshop import background_rating
from tests.mods.writing import HEAD, recipe
from tools.driver import Driver
from tools.samples import FAR_GOAL, level_text, resumed, session_on, state

TAPS = 'move_types = ["swap", "tap"]'
WITH_A_BEAM = " / ".join([". . . . . ."] * 3 + [". . . .- . ."] + [". . . . . ."] * 2)
MIDDLE = (3, 3)


def test_a_tap_fires_a_special_where_it_stands_for_one_move():
    bench = Bench("a r- j / . . .", level=f"{TAPS}\nmoves = 5")
    events = bench.act("tap", (0, 1))
    assert events[0] == Acted("tap", ((0, 1),))
    assert (bench.events(Fired)[0].cell, bench.game.moves_left) == ((0, 1), 4)


def test_only_a_free_special_can_be_tapped_and_only_where_the_level_says_so():
    bench = Bench("a r- j|", blockers=". . V", level='move_types = ["tap"]')
    assert bench.game.legal_moves() == [Action("tap", ((0, 1),))]
    for cell in ((0, 0), (0, 2), (5, 5)):
        with pytest.raises(IllegalMove):
            bench.act("tap", cell)
    with pytest.raises(IllegalMove, match="played with Swap"):
        Bench("a r- j").act("tap", (0, 1))


def test_a_move_can_be_tried_out_without_making_it():
    world = Bench("r r a / j c r", trellises=". . . / > . .").world
    assert would_match(world, [((1, 2), (0, 2))]) and not would_match(world, [((1, 2), (0, 1))])
    assert [may_swap(world, (1, 1), other) for other in ((1, 0), (1, 2), (0, 0))] == [False, True, False]


@pytest.mark.parametrize("answer", [5, [((0, 0), (0, 1))], [((9, 9),)]])
def test_a_wrong_answer_from_legal_says_what_was_wanted(answer):
    poke = MoveType(name="poke", gesture="tap", legal=lambda world: answer, play=lambda world, cells: None)
    catalog = catalog_with(Mod(name="poke", version="1", api=1, moves=(poke,)))
    with pytest.raises(Exception, match="each the cells of one tap"):
        Bench("r a", level='move_types = ["poke"]', catalog=catalog).game.legal_moves()


def by_keys(driver, device, *names):
    select, prefix = ("pad:a", "pad:") if device == "pad" else ("enter", "")
    for name in names:
        driver.keys(select if name == "select" else prefix + name)
        driver.run(0.1)


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_a_special_is_tapped(device):
    driver = Driver()
    play = driver.play(parse_level(level_text(WITH_A_BEAM, f"{FAR_GOAL}\n{TAPS}")))
    if device == "mouse":
        driver.click_cells(MIDDLE)
    else:
        by_keys(driver, device, "select", "select")
    driver.settle()
    assert [line.split()[:2] for line in play.session.replay().moves] == [["tap", "3,3"]]


RECORDER = """
def play(world, cells):
    award(world, 1)
MOVE = MoveType(name='mine', gesture='{gesture}', legal=lambda world: [{cells}], play=play)
MOD = Mod(name='it', version='1', api=1, moves=(MOVE,))
"""
GESTURES = {
    "tap": (((3, 4),), "right select"),
    "swap": ((MIDDLE, (1, 4)), "select up up right select"),
    "path": ((MIDDLE, (3, 4), (2, 4)), "select right up select"),
    "slide": ((MIDDLE, (3, 1)), "select left left select"),
}


def declared(write, gesture):
    write("it.py", HEAD + RECORDER.format(gesture=gesture, cells=GESTURES[gesture][0]))
    driver = Driver()
    return driver, driver.play(
        write("it.toml", level_text(keys=f'{FAR_GOAL}\nmove_types = ["mine"]'), "levels")
    )


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
@pytest.mark.parametrize("gesture", GESTURES)
def test_each_stock_gesture_makes_its_move_and_the_move_replays(write, gesture, device):
    driver, play = declared(write, gesture)
    cells, presses = GESTURES[gesture]
    if device == "mouse":
        driver.drag(*cells)
    else:
        by_keys(driver, device, *presses.split())
    driver.settle()
    replay = play.session.replay()
    (line,) = replay.moves
    assert line.startswith(" ".join(["mine", *(f"{row},{col}" for row, col in cells)]))
    assert (play.game.score, first_difference(replay, driver.services.catalog)) == (1, None)


SHORT_ROW = "# v r j p # / p r v c c p / c r a j c a / r c r c j a"


@pytest.fixture
def shunting(write):
    """The top row matches if it goes one cell to the left."""
    write("shunt.py", recipe("shunt"))
    driver = Driver()
    return driver, driver.play(
        write("it.toml", level_text(SHORT_ROW, f'{FAR_GOAL}\nmove_types = ["shunt"]'), "levels")
    )


@pytest.mark.parametrize(
    ("columns", "made"), [((2, 1), 1), ((4, 3), 1), ((1, 4), 1), ((4, 1), 0), ((1, 2), 0)]
)
def test_a_slide_stands_for_the_listed_one_that_moves_the_same_pieces(shunting, columns, made):
    driver, play = shunting
    driver.drag(*((0, col) for col in columns))
    driver.settle()
    assert (play.session.saved.position, play.board.mismatches()) == (made, [])


def test_a_row_follows_the_pointer_and_goes_on_from_where_it_was_let_go(shunting):
    driver, play = shunting
    (x, y), cell = driver.pixel((0, 3)), play.board.view.cell
    (ruby,) = (at for shown, at in play.board.stage.query(Mirrors, Transform) if shown.cell == (0, 2))
    play.press(x, y)
    for far, size in ((0.3, 0.4), (0.8, 0.6)):
        play.drag(x - far * cell, y)
        driver.run(0.04)
        held = in_hand(play.board.marks)
        assert (held[0, 2], held[0, 1][2]) == (pytest.approx((-far, 0, 1)), pytest.approx(size))
    play.release(x - far * cell, y)
    for _ in range(5):
        driver.run(1 / 30)
        assert 1.5 <= ruby.x <= 1.7
    assert play.game.moves_left == 19


def test_a_special_is_previewed_in_a_mods_game_of_swaps(write):
    write("it.py", f"{HEAD}MOD = Mod(name='it', version='1', api=1, modes=(Mode(name='it'),))")
    driver = Driver()
    play = driver.play(write("it.toml", level_text(WITH_A_BEAM, 'mode = "it"'), "levels"))
    driver.click_cells(MIDDLE)
    driver.run(0.1)
    assert cells_of(play.board.marks.shaded) == [(3, col) for col in range(6)]


def test_a_piece_that_only_carries_a_rule_tells_it_before_the_game(write):
    write("seesaw.py", recipe("seesaw"))
    driver = Driver()
    bed = write("it.toml", level_text(keys=f"{FAR_GOAL}\nseesaw = true"), "levels")
    driver.shell.games.begin(load_level(bed, driver.services.catalog), None)
    assert "tips the other way" in driver.texts()


def test_a_mod_carries_a_blast_further_within_its_step(write):
    write("lens.py", recipe("lens"))
    bench = Bench(
        ". . a- . / r- . _ . / . . . . / . . . .",
        blockers=". . . . / . . lens . / . . . . / . . . .",
        catalog=load_mods(),
    )
    bench.swap((1, 0), (1, 1))
    assert bench.pieces == board("_ _ _ _ / _ _ _ _ / . . _ . / . . _ .") and len(bench.events(Fired)) == 3


@pytest.fixture
def pop():
    save_settings({"mods": {"pop": True}})
    return load_mods()


def test_a_mods_game_is_saved_undone_replayed_and_pickled(pop, profile):
    session = session_on(profile, load_level("pop/first", pop), moves=3)
    again = resumed(profile, "pop/first", pop)
    assert state(again.game) == state(session.game) == state(pickle.loads(pickle.dumps(session.game)))
    assert first_difference(session.replay(), pop) is None
    for _ in range(3):
        again.undo()
    assert state(again.game) == state(Game(again.game.level, again.saved.setup.seed))


def test_a_mods_game_is_played_from_the_menu_to_its_result(pop):
    driver = Driver()
    driver.press("Pop")
    driver.keys("enter", "enter")
    play = driver.top
    assert play.level.origin == "pop/first"
    while play.game.outcome == "playing":
        driver.click_cells(*hint(play.game).cells)
        driver.settle()
    assert driver.screen == "ResultCard" and play.board.mismatches() == []


def test_what_a_tap_would_hit_is_shaded(pop):
    driver = Driver()
    play = driver.play("pop/first")
    (cell,) = hint(play.game).cells
    before = play.game.world.where("pieces").bit_count()
    driver.shell.point(*driver.pixel(cell))
    driver.run(0.2)
    shaded = play.board.marks.shaded.bit_count()
    driver.click_cells(cell)
    driver.settle()
    assert shaded == before - play.game.world.where("pieces").bit_count() >= 2


def test_the_editors_bots_rate_a_mods_game(pop, monkeypatch):
    monkeypatch.setattr(background_rating, "GAMES_WITH_PLAIN_BOTS", {"random": 1, "hint": 1})
    rating = background_rating.BackgroundRating()
    rating.rate(load_level("pop/first", pop))
    while rating.busy:
        rating.update()
        sleep(0.02)
    assert (rating.trouble, rating.report.bots.keys()) == ("", {"random", "hint"})
    rating.close()
