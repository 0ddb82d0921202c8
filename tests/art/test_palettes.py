import colorsys

import numpy as np
import pytest

from greenhouse.art.colour import rgb
from greenhouse.art.pictures import Dress
from greenhouse.art.pieces import piece_picture, rank_colour
from greenhouse.catalog import BUILT_IN
from greenhouse.components.traits import Rank
from greenhouse.files.shipped import shipped_table
from greenhouse.modes.weave.tile import TILE
from tests.vision import lab


@pytest.mark.parametrize("eye", ["protanopia", "deuteranopia", "tritanopia"])
def test_signal_keeps_adjacent_ranks_apart_for_colour_blind_eyes(eye):
    seen = lab([rgb(rank_colour(rank, "signal")) for rank in range(1, 101)], eye)
    assert np.linalg.norm(np.diff(seen, axis=0), axis=1).min() >= 39


def test_in_the_default_palette_neighbouring_ranks_lie_about_40_degrees_apart():
    hues = [360 * colorsys.rgb_to_hsv(*rgb(rank_colour(rank, Dress().palette)))[0] for rank in range(1, 21)]
    assert -np.diff(hues) % 360 == pytest.approx(40, abs=2)


@pytest.mark.parametrize("palette", shipped_table("palettes"))
@pytest.mark.parametrize("rank", [2, 8, 100])
def test_the_numeral_is_light_on_a_dark_edge_in_any_palette(palette, rank):
    catalog = BUILT_IN.for_mode("weave")
    image = piece_picture(TILE.make(Rank(rank)), catalog).image(40, Dress(palette=palette))
    face = np.asarray(image.convert("RGBA").convert("L"))[17:33, 12:38]
    assert (face > 225).sum() >= 30 and (face < 70).sum() >= 30
