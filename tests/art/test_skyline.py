from random import Random

import numpy as np

from greenhouse.art.skyline import Skyline


def test_an_atlas_is_filled_with_no_overlap_and_little_waste():
    dice, room, covered = Random(1), Skyline(1408), np.zeros((1408, 1408), int)
    sizes = [(14, 22)] * 6 + [(82, 82)] * 4 + [(90, 30), (420, 84), (218, 218)]
    while corner := room.place(*(size := dice.choice(sizes))):
        covered[corner[1] : corner[1] + size[1], corner[0] : corner[0] + size[0]] += 1
    assert covered.max() == 1
    assert covered.mean() == room.use > 0.65


def test_what_is_larger_than_the_atlas_finds_no_room():
    room = Skyline(64)
    assert [room.place(*size) for size in ((65, 1), (1, 65), (64, 64), (1, 1))] == [None, None, (0, 0), None]
