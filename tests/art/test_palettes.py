import colorsys
from functools import cache
from itertools import combinations

import numpy as np
import pytest

from greenhouse.art.colour import rgb
from greenhouse.art.pictures import Dress
from greenhouse.art.pieces import piece_picture, rank_colour
from greenhouse.catalog import BUILT_IN
from greenhouse.components.traits import Rank
from greenhouse.files.shipped import shipped_table
from greenhouse.modes.weave.tile import RANKS_A_BAND, TILE
from tests.colour_difference import ciede2000
from tests.vision import EYES, lab

PALETTES = shipped_table("palettes")
BANDS = [range(first, first + RANKS_A_BAND) for first in range(1, 3 * RANKS_A_BAND, RANKS_A_BAND)]


@cache
def painted(rank, palette, contrast=False):
    """At 40 pixels a cell, which with its margin is a picture of 50."""
    picture = piece_picture(TILE.make(Rank(rank)), BUILT_IN.for_mode("weave"))
    return np.asarray(picture.image(40, Dress(contrast, palette))) / 255


def face_colour(rank, palette):
    """Above and below the numeral, and inside the smallest face."""
    y, x = np.mgrid[:50, :50] - 24.5
    return np.median(painted(rank, palette)[(np.hypot(x, y) < 13) & (abs(y) > 8), :3], axis=0)


@pytest.mark.parametrize(
    ("one", "other", "published"),
    [
        ((50, 2.6772, -79.7751), (50, 0, -82.7485), 2.0425),
        ((50, 2.5, 0), (73, 25, -18), 27.1492),
        ((60.2574, -34.0099, 36.2677), (60.4626, -34.1751, 39.4387), 1.2644),
    ],
)
def test_the_measure_gives_the_published_differences(one, other, published):
    assert ciede2000(one, other) == pytest.approx(published, abs=1e-4)


@pytest.mark.parametrize("palette", PALETTES)
@pytest.mark.parametrize("eye", ["typical", "protanopia", "deuteranopia", "tritanopia"])
def test_every_two_ranks_of_a_band_differ_plainly_in_colour(palette, eye, monkeypatch):
    monkeypatch.setitem(EYES, "typical", np.eye(3))
    least = 19 if eye == "typical" else 15 if palette == "signal" else 10
    seen = {rank: lab(face_colour(rank, palette), eye) for band in BANDS for rank in band}
    pairs = (pair for band in BANDS for pair in combinations(band, 2))
    gaps = {(one, other): ciede2000(seen[one], seen[other]) for one, other in pairs}
    assert {pair: gap for pair, gap in gaps.items() if gap < least} == {}


@pytest.mark.parametrize("palette", PALETTES)
def test_a_colour_comes_round_again_only_in_the_next_band(palette):
    assert len(PALETTES[palette]["colours"]) == RANKS_A_BAND


@pytest.mark.parametrize("contrast", [False, True])
def test_ranks_of_different_bands_differ_in_outline(contrast):
    outlines = [painted(band[0], "prism", contrast)[..., 3] > 0.85 for band in BANDS]
    for one, other in combinations(outlines, 2):
        assert (one ^ other).sum() > 0.06 * (one | other).sum()


@pytest.mark.parametrize("eye", ["protanopia", "deuteranopia", "tritanopia"])
def test_signal_keeps_adjacent_ranks_apart_for_colour_blind_eyes(eye):
    seen = lab([rgb(rank_colour(rank, "signal")) for rank in range(1, 101)], eye)
    assert np.linalg.norm(np.diff(seen, axis=0), axis=1).min() >= 39


def test_in_the_default_palette_neighbouring_ranks_lie_about_40_degrees_apart():
    hues = [360 * colorsys.rgb_to_hsv(*rgb(rank_colour(rank, Dress().palette)))[0] for rank in range(1, 21)]
    assert -np.diff(hues) % 360 == pytest.approx(40, abs=2)


@pytest.mark.parametrize("palette", PALETTES)
@pytest.mark.parametrize("rank", [2, 8, 100])
def test_the_numeral_is_light_on_a_dark_edge_in_any_palette(palette, rank):
    catalog = BUILT_IN.for_mode("weave")
    image = piece_picture(TILE.make(Rank(rank)), catalog).image(40, Dress(palette=palette))
    face = np.asarray(image.convert("RGBA").convert("L"))[17:33, 12:38]
    assert (face > 225).sum() >= 30 and (face < 70).sum() >= 30
