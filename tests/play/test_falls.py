"""How the stage shows turned gravity and slides."""

import math

import pytest

from greenhouse.components.stage import Mirrors, Transform
from greenhouse.game import Engine
from greenhouse.modding import Boost
from greenhouse.play.live_board import LiveBoard
from greenhouse.testing import Bench
from tools.samples import random_level


def tracks(bench, cell):
    """For the piece that ends in each cell: where it is drawn in each frame, once this cell has been hit."""
    board = LiveBoard(game := bench.game, {})
    board.hurry()
    game.submit(Boost("trowel", (cell,)))
    seen, ends = {}, {}
    while not seen or not board.settled:
        board.update(1 / 120)
        for shown, transform in board.stage.query(Mirrors, Transform):
            if shown.bundle.layer == "pieces":
                seen.setdefault(shown.entity, []).append((transform.x, transform.y))
                ends[shown.cell] = shown.entity
    return {cell: seen[entity] for cell, entity in ends.items()}


@pytest.mark.parametrize(
    ("way", "cell", "start"),
    [
        ("down", (0, 1), (1.5, -0.5)),
        ("up", (2, 1), (1.5, 3.5)),
        ("left", (1, 2), (3.5, 1.5)),
        ("right", (1, 0), (-0.5, 1.5)),
    ],
)
def test_a_new_piece_comes_in_from_upstream(way, cell, start):
    track = tracks(Bench("@ . . / . . . / . . .", level=f'gravity = "{way}"'), (1, 1))[cell]
    assert track[0] == pytest.approx(start, abs=0.05) and track[-1] == (cell[1] + 0.5, cell[0] + 0.5)


def test_a_piece_goes_round_a_corner_and_not_across_it():
    bench = Bench("@ . . / # # _ / # # .", gravity="> > v / . . v / . . v")
    track = tracks(bench, (2, 2))[1, 2]
    assert track[0] == (1.5, 0.5) and all(y == 0.5 or x == 2.5 for x, y in track)


def test_a_piece_slides_in_aslant_and_then_falls_straight():
    bench = Bench(". _ / @ _ / . .", blockers=". R9 / . . / . .", level="diagonal_slide = true")
    track = tracks(bench, (2, 1))[2, 1]
    assert track[0] == (0.5, 0.5) and any(0.7 < x < 1.3 for x, _ in track)
    assert all(math.isclose(x, y) or x == 1.5 for x, y in track)


@pytest.mark.parametrize("seed", range(12))
def test_on_any_level_each_sprite_comes_to_rest_in_its_cell(seed):
    board = LiveBoard(game := Engine(random_level(seed)), {})
    board.hurry()
    for move in game.legal_moves()[:1]:
        game.submit(move)
        while game.beat_due or not board.settled:
            board.update(0.1)
    assert board.mismatches() == []
