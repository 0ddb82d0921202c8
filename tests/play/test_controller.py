"""A game being played, with no window and no stage."""

import subprocess
import sys

import pytest

from greenhouse import IllegalMove, Swap, hint, load_level
from greenhouse.play.controller import Controller
from greenhouse.play.session import Session
from tools.samples import state


class Notes(list):
    def save(self):
        self.append("save")

    def finish(self):
        self.append("finish")


def controller_of(saver=None):
    return Controller(Session.start(load_level("garden/12"), 1, "2027-01-01"), saver)


def test_a_whole_move_is_saved_and_so_are_undo_and_redo():
    controller = controller_of(saved := Notes())
    opening = state(controller.game)
    controller.queue(hint(controller.game))
    controller.start_queued()
    controller.game.step()
    assert saved == [] and not controller.turn_ended
    controller.finish_turn()
    after = state(controller.game)
    assert (controller.undo(), state(controller.game), controller.undo()) == (True, opening, False)
    assert (controller.redo(), state(controller.game)) == (True, after)
    controller.end()
    assert saved == ["save", "save", "save", "finish"]


def test_with_no_saver_it_plays_to_the_end_and_writes_nothing(home):
    controller = controller_of()
    while controller.game.outcome == "playing":
        controller.play(controller.game.legal_moves()[0])
    controller.end()
    assert controller.session.replay().moves and not home.exists()


def test_a_queued_move_is_dropped_if_its_pieces_have_gone():
    controller = controller_of()
    move = hint(controller.game)
    controller.queue(move)
    controller.start_queued()
    controller.queue(move)
    controller.finish_turn()
    controller.start_queued()
    assert (controller.queued, controller.game.beat_due, controller.session.saved.position) == (None, None, 1)


def test_an_illegal_move_changes_and_saves_nothing():
    controller = controller_of(saved := Notes())
    before = state(controller.game)
    with pytest.raises(IllegalMove):
        controller.play(Swap((0, 0), (5, 5)))
    assert (state(controller.game), saved) == (before, [])


def test_a_hint_is_worked_out_in_slices_and_forgotten_after_a_move():
    controller = controller_of()
    controller.hints.ask()
    while controller.hints.busy:
        controller.think()
    assert controller.hints.move == hint(controller.game)
    controller.play(controller.hints.move)
    assert controller.hints.move is None


def test_it_loads_no_interface():
    code = "import sys, greenhouse.play.controller, greenhouse.catalog; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert [name for name in loaded if name.startswith(("arcade", "greenhouse.ui", "greenhouse.app"))] == []
