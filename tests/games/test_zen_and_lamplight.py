import pytest

from greenhouse import Action, LevelError, Wait, load_level, parse_level
from greenhouse.bots.players import at_random, play_out
from greenhouse.game import Engine
from greenhouse.modding import Cascade, Fired, Multiplier, Score, TimeLeft
from greenhouse.modes.lamplight.rules import OIL_IN_THE_CAN, Flame, Oiled
from greenhouse.modes.zen.rules import SHAPES
from greenhouse.play.session import Session
from greenhouse.testing import Bench
from tools.invariants import check_settled
from tools.samples import state


@pytest.mark.parametrize("name", ["garden/year", "garden/zen", "garden/timed"])
def test_a_tap_fires_a_special(name):
    game = Engine(load_level(name))
    game.world.set((4, 4), game.level.catalog["prism"].make())
    assert Action("tap", ((4, 4),)) in game.legal_moves()
    assert any(isinstance(event, Fired) for event in game.play(Action("tap", ((4, 4),))))


def test_zen_takes_each_shape_in_turn_and_never_ends():
    game, shapes = Engine(load_level("garden/zen")), set()
    for plants in range(1, len(SHAPES) + 1):
        game.world.put(Score(40_000 * plants))
        game.play(game.legal_moves()[0])
        check_settled(game)
        shapes.add(game.level.cells)
    assert (len(shapes), game.outcome, game.moves_left, game.goals) == (len(SHAPES), "playing", None, [])


def test_a_special_in_a_cell_that_closes_is_kept_and_undo_brings_the_old_shape_back():
    session = Session.start(load_level("garden/zen"), 2, "")
    game, before = session.game, state(session.game)
    cells = game.level.cells
    game.world.put(Score(40_000))
    session.play(game.legal_moves()[0])
    assert game.level.cells != cells
    session.undo()
    assert (state(game), game.level.cells) == (before, cells)

    bench = Bench(" / ".join([". . . . @ . . . .", *["r . . . . . . . ."] * 8]), level='mode = "zen"')
    bench.world.put(Score(40_000))
    bench.beat("upkeep")
    assert bench.pieces.split()[4] == "#" and bench.pieces.count("@") == 1


def test_zen_needs_a_whole_board_and_lamplight_a_clock():
    with pytest.raises(LevelError, match="9 by 9"):
        parse_level(load_level("garden/zen").source.replace(". . . . . . . . .", "# . . . . . . . .", 1))
    with pytest.raises(LevelError, match="time_limit: is missing"):
        parse_level(load_level("garden/timed").source.replace("time_limit = 90", ""))


def lamplight(pieces, left=50_000):
    bench = Bench(pieces, level='mode = "lamplight"')
    bench.world.put(TimeLeft(left))
    return bench


@pytest.mark.parametrize(
    ("pieces", "left", "poured", "after"),
    [
        (". r . / r . r", 50_000, 0, 50_000),
        (". r . / r- . r", 50_000, 0, 51_500),
        (". r . / r- . r", 50_000, OIL_IN_THE_CAN // 2, 50_750),
        (". r . / r- . r", 50_000, OIL_IN_THE_CAN, 50_000),
        (". r . / r- . r", 89_900, 0, 90_000),
    ],
)
def test_a_special_adds_oil_while_there_is_room_and_some_in_the_can(pieces, left, poured, after):
    bench = lamplight(pieces, left)
    bench.world.put(Flame(poured=poured))
    bench.swap((0, 1), (1, 1))
    assert bench.world[TimeLeft].milliseconds == after


def test_a_cascade_adds_oil():
    bench = lamplight(". a . / a _ a")
    bench.beat("fall")
    bench.world.put(Cascade(1))
    assert Oiled(700) in bench.beat("clear")


def test_quick_moves_in_a_row_raise_the_multiplier_and_a_slow_one_drops_it():
    game, seen = Engine(load_level("garden/timed")), []
    for waits in [(2999,)] * 14 + [(2000, 1000)]:
        game.play(game.legal_moves()[0])
        for milliseconds in waits:
            game.play(Wait(milliseconds))
        seen.append(game.status()["multiplier"])
    assert seen == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 1] and game.world.get(Multiplier) is None


def test_the_multiplier_multiplies():
    bench = lamplight(". r . / r . r")
    bench.world.put(Flame(streak=6))
    bench.swap((0, 1), (1, 1))
    assert bench.world[Score].points == 3 * 180


def test_the_lantern_burns_for_ninety_seconds_and_what_is_left_goes_off():
    game = Engine(load_level("garden/timed"))
    game.world.set((4, 4), game.level.catalog["prism"].make())
    game.play(Wait(89_999))
    assert (game.outcome, game.score) == ("playing", 0)
    game.play(Wait(1))
    assert game.outcome == "lost" and game.score > 0 and game.world[TimeLeft].milliseconds == 0


def test_a_bot_that_takes_two_seconds_a_move_runs_out_of_oil():
    game = Engine(load_level("garden/timed"))
    assert 90 <= len(list(play_out(game, at_random))) <= 220 and game.outcome == "lost"
